"""The place reached in an animation, and the clock that moves it."""

import time

from PySide6.QtCore import QObject, Qt, QTimer, Signal

SPEEDS = (1, 2, 5, 15, 40, 120, 400, 1200, 4000)
"""Steps a second."""
FRAME_SECONDS = 0.016

_COMFORTABLE_SECONDS = 30
# Unless the user asks for more, a frame has about as little to paint on any size of maze.
_OPENING_SPEEDS = (5, 15, 40, 120)
# After a stall the animation carries on from where it was, instead of leaping ahead.
_LONGEST_FRAME_SECONDS = 0.1


class Playhead(QObject):
    """`position` counts the steps taken, from 0 to `length`."""

    moved = Signal()
    changed = Signal()
    """The length or the speed changed, or it started or stopped playing."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.length = 0
        self.position = 0
        self.speed = _OPENING_SPEEDS[0]
        self._part_step = 0.0
        self._last_frame = 0.0
        self._timer = QTimer(self, timerType=Qt.TimerType.PreciseTimer)
        self._timer.setInterval(round(1000 * FRAME_SECONDS))
        self._timer.timeout.connect(self._on_frame)

    @property
    def is_playing(self) -> bool:
        return self._timer.isActive()

    @property
    def is_at_end(self) -> bool:
        return self.position == self.length

    def reset(self, length: int) -> None:
        """Paused at the beginning, at a speed that suits the length."""
        self._timer.stop()
        self.length, self.position = length, 0
        quick_enough = (s for s in _OPENING_SPEEDS if length <= s * _COMFORTABLE_SECONDS)
        self.set_speed(next(quick_enough, _OPENING_SPEEDS[-1]))
        self.moved.emit()

    def set_speed(self, speed: int) -> None:
        self.speed = speed
        self.changed.emit()

    def shift_speed(self, notches: int) -> None:
        notch = SPEEDS.index(self.speed) + notches
        self.set_speed(SPEEDS[max(0, min(notch, len(SPEEDS) - 1))])

    def play(self) -> None:
        """At the end, it begins again."""
        if not self.length:
            return
        if self.is_at_end:
            self._move_to(0)
        self._part_step, self._last_frame = 0, time.monotonic()
        self._timer.start()
        self.changed.emit()

    def pause(self) -> None:
        if self.is_playing:
            self._timer.stop()
            self.changed.emit()

    def toggle(self) -> None:
        if self.is_playing:
            self.pause()
        else:
            self.play()

    def seek(self, position: int) -> None:
        """Pauses, so that what the user went to look at stays there."""
        self.pause()
        self._move_to(position)

    def step(self, steps: int) -> None:
        self.seek(self.position + steps)

    def advance(self, seconds: float) -> None:
        steps, self._part_step = divmod(self._part_step + seconds * self.speed, 1)
        self._move_to(self.position + int(steps))
        if self.is_at_end:
            self.pause()

    def _move_to(self, position: int) -> None:
        position = max(0, min(position, self.length))
        if position != self.position:
            self.position = position
            self.moved.emit()

    def _on_frame(self) -> None:
        before, self._last_frame = self._last_frame, time.monotonic()
        self.advance(min(self._last_frame - before, _LONGEST_FRAME_SECONDS))
