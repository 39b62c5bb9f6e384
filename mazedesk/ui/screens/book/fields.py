"""Text fields that edit one setting of the recipe as it is typed."""

from PySide6.QtCore import QRegularExpression
from PySide6.QtGui import QRegularExpressionValidator
from PySide6.QtWidgets import QLineEdit

from mazedesk import limits
from mazedesk.read.text import clean_text
from mazedesk.ui.screens.book.model import BookModel
from mazedesk.ui.widgets.controls import text_field


def words_field(model: BookModel, key: str, name: str) -> QLineEdit:
    field = text_field(name, longest=limits.LONGEST_TITLE)

    def show() -> None:
        # A space just typed must stay, though the recipe drops it.
        if clean_text(field.text()) != (words := getattr(model.recipe, key)):
            field.setText(words)
            field.setCursorPosition(0)

    field.textEdited.connect(lambda text: model.change(**{key: clean_text(text)}))
    model.changed.connect(show)
    return field


def digits_field(
    model: BookModel, key: str, name: str, span: tuple[int, int], *, optional: bool = False
) -> QLineEdit:
    """What is out of its span is ignored, and is put right on leaving the field."""
    least, most = span
    field = text_field(name, longest=len(str(most)))
    field.setValidator(QRegularExpressionValidator(QRegularExpression("[0-9]*"), field))
    shown: int | None = None

    def edit(text: str) -> None:
        nonlocal shown
        if (least <= int(text) <= most) if text else optional:
            shown = int(text) if text else None
            model.change(**{key: shown})

    def show() -> None:
        nonlocal shown
        shown = getattr(model.recipe, key)
        field.setText("" if shown is None else str(shown))

    def follow() -> None:
        if shown != getattr(model.recipe, key):
            show()

    field.textEdited.connect(edit)
    field.editingFinished.connect(show)
    model.changed.connect(follow)
    return field
