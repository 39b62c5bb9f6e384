"""The About box."""

from PySide6.QtCore import Qt, qVersion
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QLabel, QPlainTextEdit, QWidget

from mazedesk.assets import license_file, resource
from mazedesk.language import tr
from mazedesk.maze.checksum import EDITION
from mazedesk.ui.widgets.controls import label
from mazedesk.ui.widgets.dialog import PlainDialog
from mazedesk.ui.widgets.layouts import SECTION_GAP, column, row
from mazedesk.version import VERSION

_ICON_SIZE = 72


class AboutDialog(PlainDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, tr("About MazeDesk"))
        icon = QLabel(alignment=Qt.AlignmentFlag.AlignTop)
        icon.setPixmap(QIcon(str(resource("icons", "mazedesk.png"))).pixmap(_ICON_SIZE))
        icon.setFixedWidth(_ICON_SIZE)
        version = tr(
            "Version {version} · Maze code edition {edition}", version=VERSION, edition=EDITION
        )
        words = column(
            label("MazeDesk", "figure"),
            label(version, "muted", wrap=True),
            label(tr("Makes mazes to print and to play. Nothing leaves this computer."), wrap=True),
        )
        notices = QPlainTextEdit(_notices(), readOnly=True, tabChangesFocus=True)
        notices.setAccessibleName(tr("Credits and licenses"))
        self.fill(column(row(icon, words, gap=16), notices, gap=SECTION_GAP), 560, 400)


def _notices() -> str:
    credits = [
        tr("MazeDesk is free, under the MIT license. The mazes you make are yours."),
        tr("The Spanish translation was made by a language model."),
        tr("MazeDesk uses Qt {version} and PySide6 under the LGPL, version 3.", version=qVersion()),
    ]
    # Only a bundle carries other people's libraries; every copy carries the fonts.
    bundled = resource("THIRD-PARTY-NOTICES.txt")
    fonts = sorted(resource("fonts").glob("*.txt"))
    files = [bundled] if bundled.exists() else [license_file(), *fonts]
    return "\n\n".join([*credits, *(file.read_text(encoding="utf-8") for file in files)])
