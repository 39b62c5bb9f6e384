"""A progress bar and a Cancel button that appear only when a job is slow."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QFrame, QProgressBar, QWidget

from mazedesk.language import tr
from mazedesk.ui.app.worker import Worker
from mazedesk.ui.widgets.controls import button, label
from mazedesk.ui.widgets.layouts import row

_PATIENCE_MS = 300
_REFRESH_MS = 100
_WIDEST = 440


class ProgressStrip(QFrame):
    """Floats at the foot of the widget it is put over, so that nothing moves when it appears."""

    def __init__(self, worker: Worker, over: QWidget, text: str) -> None:
        super().__init__(over)
        self.setProperty("role", "card")
        self._worker = worker
        self._over = over
        self.caption = label(text)
        self._bar = QProgressBar(textVisible=False)
        self._bar.setAccessibleName(tr("Progress"))
        self._bar.setMinimumWidth(40)
        self.cancel_button = button(tr("Cancel"), worker.cancel)
        layout = row(self.caption, self._bar, self.cancel_button, gap=12)
        layout.setContentsMargins(14, 8, 8, 8)
        self.setLayout(layout)
        self.hide()
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._refresh)
        worker.busy_changed.connect(self._follow)

    def _follow(self, is_busy: bool) -> None:
        if is_busy:
            self._timer.start(_PATIENCE_MS)
        else:
            self._timer.stop()
            self.hide()

    def _refresh(self) -> None:
        self._timer.setInterval(_REFRESH_MS)
        self._bar.setValue(round(100 * self._worker.progress))
        hint = self.sizeHint()
        width = min(max(_WIDEST, hint.width()), self._over.width() - 16)
        top = self._over.height() - hint.height() - 16
        self.setGeometry((self._over.width() - width) // 2, top, width, hint.height())
        self.show()
        self.raise_()
