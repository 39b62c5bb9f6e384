"""Help for a dialog, behind which the menu's F1 cannot be reached."""

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QPushButton, QWidget

from mazedesk.language import tr
from mazedesk.ui.app.context import AppContext
from mazedesk.ui.widgets.controls import button


def help_button(context: AppContext, dialog: QWidget, topic: str) -> QPushButton:
    """It and F1 open the manual at `topic`, in front of the dialog."""
    widget = button(tr("Help"), lambda: context.help_requested.emit(dialog, topic))
    QShortcut(QKeySequence("F1"), dialog).activated.connect(widget.click)
    return widget
