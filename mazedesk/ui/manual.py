"""The offline manual: a Markdown file a topic and language, under resources/help."""

from PySide6.QtGui import QKeySequence, QTextCursor, QTextTable, QTextTableFormat
from PySide6.QtWidgets import QListWidget, QTextBrowser, QWidget

from mazedesk.assets import resource
from mazedesk.language import tr
from mazedesk.ui.actions import MENUS
from mazedesk.ui.controls import SECTION_GAP, row
from mazedesk.ui.dialog import PlainDialog
from mazedesk.ui.translation import current_language

TOPICS = ("make", "play", "print", "sheets", "book", "keys", "figures")
_MENU_KEYS = "{menu keys}"


def show_manual(window: QWidget, topic: str) -> None:
    manual = window.findChild(Manual) or Manual(window)
    manual.topics.setCurrentRow(TOPICS.index(topic))
    manual.show()
    manual.raise_()
    manual.activateWindow()


class Manual(PlainDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, tr("MazeDesk manual"))
        self._pages = [_page(topic) for topic in TOPICS]
        self.topics = QListWidget()
        self.topics.setAccessibleName(tr("Topics"))
        self.topics.setSpacing(2)
        self.topics.addItems([page.splitlines()[0].removeprefix("# ") for page in self._pages])
        self.topics.ensurePolished()
        self.topics.setFixedWidth(self.topics.sizeHintForColumn(0) + 32)
        self.text = QTextBrowser(openLinks=False)
        self.text.setAccessibleName(tr("Manual"))
        self.topics.currentRowChanged.connect(self._show_page)
        self.fill(row(self.topics, self.text, gap=SECTION_GAP), 860, 600)

    def _show_page(self, index: int) -> None:
        self.text.setMarkdown(self._pages[index])
        document = self.text.document()
        document.setDocumentMargin(16)
        document.setIndentWidth(20)
        for frame in document.rootFrame().childFrames():
            if isinstance(frame, QTextTable):
                roomy = QTextTableFormat()
                roomy.setCellPadding(4)
                roomy.setBottomMargin(10)
                frame.setFormat(roomy)
        block = document.begin()
        while block.isValid():
            spacing = block.blockFormat()
            if spacing.headingLevel():
                spacing.setTopMargin(14)
                spacing.setBottomMargin(6)
                QTextCursor(block).setBlockFormat(spacing)
            block = block.next()


def _page(topic: str) -> str:
    text = resource("help", current_language(), f"{topic}.md").read_text(encoding="utf-8")
    return text.replace(_MENU_KEYS, _menu_keys())


def _menu_keys() -> str:
    """Rows of a table, read from the menus themselves so that they cannot disagree."""
    rows = []
    for commands in MENUS.values():
        for command in filter(None, commands):
            for key in command.shortcuts()[:1]:
                keys = key.toString(QKeySequence.SequenceFormat.NativeText)
                rows.append(f"| {keys} | {tr(command.label).replace('&', '').rstrip('…')} |")
    return "\n".join(rows)
