"""Makes films on a worker and plays them in step, above a caption and a transport."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QWidget

from mazedesk.language import tr
from mazedesk.progress import Watch
from mazedesk.ui.controls import add, announce, column, label
from mazedesk.ui.desk import Desk
from mazedesk.ui.events import event_handler
from mazedesk.ui.progress_strip import ProgressStrip
from mazedesk.ui.screen import Commands
from mazedesk.ui.watch.film import Film
from mazedesk.ui.watch.film_view import FilmView
from mazedesk.ui.watch.playhead import Playhead
from mazedesk.ui.watch.transport import Transport
from mazedesk.ui.worker import Worker


class Theater(QWidget):
    loaded = Signal()
    abandoned = Signal()
    """The films were cancelled, or could not be made."""

    def __init__(self, desk: Desk, *displays: QWidget) -> None:
        """`displays` hold the views. Their owner shows one at a time."""
        super().__init__()
        self._desk = desk
        self.views: Sequence[FilmView] = ()
        self.films: Sequence[Film] = ()
        self.playhead = Playhead(self)
        self.transport = Transport(desk, self.playhead)
        self.caption = label(role="strong", wrap=True)
        self.caption.setAlignment(Qt.AlignmentFlag.AlignCenter)
        layout = column()
        for display in displays:
            layout.addWidget(display, 1)
        add(layout, self.caption, self.transport)
        self.setLayout(layout)
        self.worker = Worker(desk)
        self.progress = ProgressStrip(self.worker, self, tr("Getting ready…"))
        self.worker.cancelled.connect(self.abandoned)
        self.playhead.moved.connect(self._show_position)

    def load(self, views: Sequence[FilmView], make: Callable[[Watch], Sequence[Film]]) -> None:
        """`make` runs on the worker, and gives a film for each view."""
        for view in self.views:
            view.show_film(None)
        self.views, self.films = views, ()
        self.playhead.reset(0)
        self.worker.start(make, self._begin, self._give_up)

    def zoom_commands(self) -> Commands:
        """For all the views together."""
        return {name: partial(self._zoom, name) for name in ("zoom_in", "zoom_out", "fit")}

    @event_handler
    def hideEvent(self, event: QHideEvent) -> None:
        self.playhead.pause()

    def _zoom(self, command: str) -> None:
        for view in self.views:
            view.zoom_commands()[command]()

    def _begin(self, films: Sequence[Film]) -> None:
        self.films = films
        for view, film in zip(self.views, films, strict=True):
            view.show_film(film)
        self.playhead.reset(max(film.length for film in films))
        self.loaded.emit()
        is_seen = self.isVisible() and not self.window().isMinimized()
        if is_seen and not self._desk.reduced_motion:
            self.playhead.play()

    def _give_up(self, error: Exception) -> None:
        self._desk.report(error)
        self.abandoned.emit()

    def _show_position(self) -> None:
        playhead = self.playhead
        for view in self.views:
            view.show_position(playhead.position)
        self.caption.setText(self.films[0].caption(playhead.position) if self.films else "")
        if self.films and (playhead.is_at_end or not playhead.is_playing):
            announce(self, self.caption.text())
            for view in self.views:
                view.reveal_head()
