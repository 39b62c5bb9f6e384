"""The controls that remember a class, bring it back and forget it."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QSizePolicy, QWidget

from mazedesk.errors import MazeError, quoted
from mazedesk.language import tr
from mazedesk.read.text import clean_text
from mazedesk.sheets.sheet import Pupil
from mazedesk.store.classes import (
    LONGEST_CLASS_NAME,
    Members,
    forget_class,
    remember_class,
    remembered_classes,
)
from mazedesk.ui.app.context import AppContext
from mazedesk.ui.widgets.controls import Choice, button, label, text_field
from mazedesk.ui.widgets.dialog import PlainDialog
from mazedesk.ui.widgets.layouts import STRETCH, captioned, column
from mazedesk.ui.widgets.message_box import question

_LAST_CLASS = "worksheets_class"


class RememberDialog(PlainDialog):
    def __init__(
        self, parent: QWidget, name: str, taken: Sequence[str], on_name: Callable[[str], object]
    ) -> None:
        super().__init__(parent, tr("Remember this class"))
        self._taken, self._on_name = taken, on_name
        self.field = text_field(tr("Name of the class"), longest=LONGEST_CLASS_NAME)
        self.field.textChanged.connect(self._check)
        promise = tr("The names and groups are kept on this computer only, until you forget them.")
        self.keep_button = button("", self._keep, "primary")
        body = column(captioned(tr("Name of the class"), self.field), label(promise, wrap=True))
        self.fill(body, 420, 170, STRETCH, button(tr("Cancel"), self.reject), self.keep_button)
        self.field.setText(name)
        self.field.selectAll()

    def _check(self) -> None:
        name = clean_text(self.field.text())
        self.keep_button.setEnabled(bool(name))
        self.keep_button.setText(
            tr("Replace that class") if name in self._taken else tr("Remember")
        )

    def _keep(self) -> None:
        self._on_name(clean_text(self.field.text()))
        self.accept()


class ClassMemory(QObject):
    recalled = Signal(object)
    """The pupils of the class that was chosen; none, for no class."""
    forgotten = Signal(str)

    def __init__(self, context: AppContext, panel: QWidget) -> None:
        super().__init__(panel)
        self._context, self._panel = context, panel
        self._pupils: Sequence[Pupil] = ()
        self._classes: dict[str, Members] = {}
        self.name = ""
        """Of the remembered class that the list on show is."""
        self._last_name = ""
        self.choice = Choice(tr("Remembered classes"), {}, self.recall)
        self.choice.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.button = button("", self._ask, "flat")

    def recall_last(self) -> None:
        self.recall(self._context.preferences.get(_LAST_CLASS, ""))

    def recall(self, name: str) -> None:
        self._try(lambda: None)
        self.name = self._last_name = name if name in self._classes else ""
        self.recalled.emit(tuple(Pupil(*member) for member in self._classes.get(name, ())))

    def show_pupils(self, pupils: Sequence[Pupil]) -> None:
        """A remembered class keeps its new groups. Other names make it another class."""
        members = self._classes.get(self.name, ())
        if [pupil.name for pupil in pupils] != [name for name, _ in members]:
            self.name = ""
        elif list(pupils) != list(members):
            self._try(lambda: remember_class(self.name, pupils))
        self._pupils = pupils
        self._context.remember(_LAST_CLASS, self.name)
        self.choice.clear()
        self.choice.addItem(tr("Remembered classes"), "")
        for name in self._classes:
            self.choice.addItem(name, name)
        self.choice.show_key(self.name)
        self.choice.setVisible(bool(self._classes))
        self.button.setText(tr("Forget this class…") if self.name else tr("Remember this class…"))

    def _ask(self) -> None:
        if self.name:
            text = tr("Remove {name} and its students from this computer?", name=quoted(self.name))
            box = question(self._panel, text, tr("Forget"))
            box.accepted.connect(self._forget)
            box.open()
        else:
            name = self._last_name or tr("My class")
            RememberDialog(self._panel, name, list(self._classes), self._remember).open()

    def _remember(self, name: str) -> None:
        if self._try(lambda: remember_class(name, self._pupils)):
            self.name = self._last_name = name
            self.show_pupils(self._pupils)

    def _forget(self) -> None:
        if self._try(lambda: forget_class(self.name)):
            self.forgotten.emit(self.name)
            self.recall("")

    def _try(self, change: Callable[[], object]) -> bool:
        try:
            change()
            self._classes = remembered_classes()
        except MazeError as error:
            self._context.notify(str(error))
            return False
        return True
