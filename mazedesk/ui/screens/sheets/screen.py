"""The Worksheets screen: settings on the left, the pages in the middle, the class on the right."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtGui import QGuiApplication, QShowEvent

from mazedesk import limits
from mazedesk.errors import MazeError, whole_number
from mazedesk.language import tr
from mazedesk.maze.checksum import LINK_PREFIX, game_part_of, looks_like_code
from mazedesk.maze.code import decode, is_sheet_code
from mazedesk.maze.options import Options
from mazedesk.maze.rng import fresh_seed
from mazedesk.sheets.code import decode_sheet, encode_sheet
from mazedesk.sheets.pages import GROUPS_MARK, Printing
from mazedesk.sheets.sheet import Sheet
from mazedesk.sheets.word_list import word_list_in_text
from mazedesk.ui.app.context import AppContext
from mazedesk.ui.app.guard import guarded
from mazedesk.ui.output.printing import print_document
from mazedesk.ui.screens.screen import Commands, Screen
from mazedesk.ui.screens.sharing import copy_link
from mazedesk.ui.screens.sheets.class_panel import ClassPanel
from mazedesk.ui.screens.sheets.maker import MadeSet, SetMaker, SetRequest
from mazedesk.ui.screens.sheets.preview import SetPreview
from mazedesk.ui.screens.sheets.recent import RecentSet, RecentSets
from mazedesk.ui.screens.sheets.saving import save_listing, save_pages
from mazedesk.ui.screens.sheets.settings import FROM_MAKE, SetSettings, opened_sheet
from mazedesk.ui.screens.sheets.settings_panel import SetSettingsPanel
from mazedesk.ui.widgets.controls import button, text_field
from mazedesk.ui.widgets.layouts import STRETCH, add, captioned
from mazedesk.ui.widgets.progress_strip import ProgressStrip

_PREFERENCE = "worksheets"


@guarded
class SheetsScreen(Screen):
    def __init__(self, context: AppContext) -> None:
        super().__init__(context)
        self.settings = SetSettings.restored(context.preferences.get(_PREFERENCE, {}))
        self._opened: Sheet | None = None
        """A set from its code, which is in force until a card or an age is chosen."""
        self._opened_has_age_look = False
        self._needs_groups = False
        """The typed number is that of a set with groups."""
        self._waiting: Callable[[MadeSet], object] | None = None
        """What the user asked for while the set was still being made."""
        self._seen_on_make: Options | None = None
        self._notes: tuple[str, ...] = ()
        self.maker = SetMaker(context)
        self.panel = SetSettingsPanel(context, self.change)
        self.class_panel = ClassPanel(context)
        self.recent = RecentSets(context, self._reopen)
        self.pages = SetPreview(context, self.refresh)
        print_page = partial(self._when_made, self._print_page)
        self.page_button = button(tr("Print this page…"), print_page)
        self.number_field = text_field(tr("Sheet number or code"), longest=2 * limits.LONGEST_CODE)
        self.new_button = button(tr("New mazes"), self.new_mazes, "accent")
        list_them = partial(self._when_made, partial(save_listing, context, self))
        self.listing_button = button(tr("Save a table of the mazes…"), list_them, "flat")
        add(self.left, self.panel, STRETCH)
        add(self.left_footer, self.new_button)
        add(self.stage, self.pages)
        self.right.addWidget(self.class_panel, 1)
        number = captioned(tr("Sheet number or code"), self.number_field, self.listing_button)
        add(self.right, self.page_button, self.recent, number)
        self.progress = ProgressStrip(self.maker.worker, self.stage_area, tr("Making mazes"))
        self.number_field.editingFinished.connect(self._take_typed_number)
        self.class_panel.changed.connect(self.refresh)
        self.class_panel.held_up.connect(self._stop_waiting)
        self.class_panel.pupils.chosen.connect(self.pages.show_turn)
        self.class_panel.pupils.grouped.connect(self._regroup_opened)
        self.class_panel.memory.forgotten.connect(self.recent.forget_class)
        self.maker.begun.connect(self.pages.show_first)
        self.maker.finished.connect(self._show_made)
        self.maker.failed.connect(self._show_failure)
        self.maker.worker.cancelled.connect(self._show_stopped)
        context.paperwork_changed.connect(self.refresh)
        self.new_mazes()

    def commands(self) -> Commands:
        return {
            "new": self.new_mazes,
            "print": partial(self._when_made, self._print),
            "save": partial(self._when_made, self._save),
            "copy_link": partial(self._when_made, self._copy_link),
            "paste": self._paste,
            "cancel": self.maker.worker.cancel,
        }

    def receive(self, payload: object) -> None:
        """A sheet's code or link, a class list's text, or a class list's path."""
        if isinstance(payload, Path):
            self.class_panel.open_file(payload)
        elif isinstance(payload, str) and looks_like_code(payload):
            self._open_code(payload)
        elif isinstance(payload, str):
            self.class_panel.take_text(payload)

    def change(self, **changes: Any) -> None:
        if changes.keys() & {"card", "age"}:
            self._opened = None
        if changes.get("size") == FROM_MAKE:
            self._follow_make()
        if changes.get("card") == "spelling" != self.settings.card and self.settings.per_page == 1:
            changes["per_page"] = 6  # a short word's maze is too small to want a whole page
        elif "spelling" == self.settings.card != changes.get("card", "spelling"):
            changes["per_page"] = 1
        self._use(self.settings.changed(**changes))
        self.refresh()

    def new_mazes(self) -> None:
        self._set_number(fresh_seed())
        self.refresh()

    def refresh(self) -> None:
        settings, is_opened = self.settings, self._opened is not None
        style = settings.style(
            self.context.style, of_age=not is_opened or self._opened_has_age_look
        )
        self.panel.show_settings(
            settings, style, bool(self.class_panel.class_list.pupils), is_opened
        )
        try:
            sheet = self._sheet()
        except MazeError as error:
            self.maker.refuse(error)
        else:
            paper, per_page = self.context.paper, settings.answers_per_page
            printing = Printing(paper, style, per_page, settings.word_bank)
            self.maker.start(SetRequest(sheet, settings.title, printing, settings.answers))

    def showEvent(self, event: QShowEvent) -> None:
        follows_make = self.settings.size == FROM_MAKE and not self._opened
        if follows_make and not event.spontaneous() and self._on_make() != self._seen_on_make:
            self._follow_make()
            self.refresh()

    def _sheet(self) -> Sheet:
        settings, (pupils, self._notes) = self.settings, self.class_panel.class_list
        if self.class_panel.refusal:
            raise MazeError(str(self.class_panel.refusal))
        if self._opened:
            return opened_sheet(self._opened, self.number, settings.per_page, pupils)
        if settings.names_as and not pupils:
            raise MazeError(tr("Paste or type the names under Class list."))
        sheet = settings.sheet(self.number, pupils, self._on_make())
        if sheet.words:
            self._notes += word_list_in_text(settings.words).notes
        if self._needs_groups and not sheet.has_groups:
            raise MazeError(
                tr(
                    "That set had groups, so its number is not enough. Add its class list with "
                    "the groups, or open its PDF or its code."
                )
            )
        return sheet

    def _use(self, settings: SetSettings) -> None:
        self.settings = settings
        self.context.remember(_PREFERENCE, settings.to_store())

    def _on_make(self) -> Options:
        """As `mazedesk sheet MAZE` reads them: what a grade chose, but not the grade."""
        return Options.of(self.context.maze.spec) if self.context.maze else self.context.options

    def _follow_make(self) -> None:
        """The first maze of a set has the sheet's number, so it is the one on Make."""
        self._seen_on_make = self._on_make()
        self._set_number(self._seen_on_make.seed)

    def _set_number(self, number: int, needs_groups: bool = False) -> None:
        self.number, self._needs_groups = number, needs_groups
        self.number_field.setText(f"{number}{GROUPS_MARK * needs_groups}")

    def _open_code(self, code: str, has_age_look: bool = False) -> None:
        """One maze's code goes to the Make screen instead."""
        try:
            if not is_sheet_code(code):
                self.context.go_to(
                    *(("play", code) if game_part_of(code) else ("make", decode(code)))
                )
                return
            self._opened = opened = decode_sheet(code)
        except MazeError as error:
            self.context.report(error)
            return
        self._opened_has_age_look = has_age_look
        self._set_number(opened.number)
        look = self.settings.look if has_age_look else {}
        self.settings = replace(self.settings, per_page=opened.per_page, look=look)
        # Another class's list would change the set.
        each = len(opened.words) or opened.per_page
        if len(self.class_panel.class_list.pupils) * each == opened.count:
            self.refresh()
        else:
            self.class_panel.clear()

    def _regroup_opened(self, turn: int, group: str) -> None:
        if (opened := self._opened) and turn < opened.turns:
            grades = list(opened.grades or [None] * opened.turns)
            grades[turn] = group
            self._opened = replace(opened, grades=tuple(grades))
            self.refresh()

    def _reopen(self, recent: RecentSet) -> None:
        self._opened = None
        self._set_number(recent.number)
        self._use(SetSettings.restored(recent.settings))
        if recent.class_name:
            self.class_panel.memory.recall(recent.class_name)
        try:
            is_the_same = encode_sheet(self._sheet()) == recent.code
        except MazeError:
            is_the_same = False
        if is_the_same:
            self.refresh()
        else:  # its class was not remembered, or has changed since
            self._open_code(recent.code, has_age_look=True)

    def _take_typed_number(self) -> None:
        if not self.number_field.isModified():
            return
        text = self.number_field.text().strip()
        self._set_number(self.number, self._needs_groups)
        if looks_like_code(text):
            self._open_code(text)
            return
        digits = text.upper().removesuffix(GROUPS_MARK)
        try:
            number = whole_number(tr("sheet number"), digits, 0, limits.LARGEST_SEED)
        except MazeError as error:
            self.context.report(error)
            return
        if recent := self.recent.numbered(number):
            self._reopen(recent)
        else:
            self._set_number(number, needs_groups=len(digits) < len(text))
            self.refresh()

    def _paste(self) -> None:
        text = QGuiApplication.clipboard().text()
        if looks_like_code(text):
            self._open_code(text)
        elif self.settings.shown_card == "spelling" and not self.settings.words.strip():
            self.panel.details.paste_words()
        else:
            self.class_panel.paste()

    def _when_made(self, action: Callable[[MadeSet], object]) -> None:
        if not self.isVisible():  # one maze's code was typed, and the Make screen has it
            return
        if self.maker.made and not self.class_panel.is_reading:
            action(self.maker.made)
            return
        self._waiting = action
        if not (self.maker.worker.is_busy or self.class_panel.is_reading):
            self.refresh()

    def _show_made(self, made: MadeSet) -> None:
        self.pages.show_made(made, self._notes, None if self._opened else self.settings.age)
        if not self.number_field.isModified():
            self.number_field.setText(made.worksheets.number)
        if self._waiting and not self.class_panel.is_reading:
            action, self._waiting = self._waiting, None
            action(made)

    def _show_failure(self, error: Exception) -> None:
        self.pages.show_nothing(str(error))
        if self._waiting or not isinstance(error, MazeError):
            self.context.report(error)
        self._waiting = None

    def _stop_waiting(self) -> None:
        self._waiting = None

    def _show_stopped(self) -> None:
        self._waiting = None
        self.pages.show_nothing(tr("Stopped before the mazes were made."), may_retry=True)

    def _note_as_recent(self, made: MadeSet) -> None:
        sheet, settings = made.worksheets.sheet, self.settings
        if not (self._opened and self.recent.numbered(sheet.number)):
            title, class_name = made.worksheets.title, self.class_panel.memory.name
            stored = settings.to_store() | ({"card": ""} if self._opened else {})
            self.recent.add(RecentSet(sheet.number, encode_sheet(sheet), title, stored, class_name))

    def _print(self, made: MadeSet) -> None:
        self._note_as_recent(made)
        print_document(self.context, self, made.document)

    def _print_page(self, made: MadeSet) -> None:
        self._note_as_recent(made)
        at = self.pages.preview.index
        page = replace(made.document, layouts=made.document.layouts[at : at + 1])
        print_document(self.context, self, page)

    def _save(self, made: MadeSet) -> None:
        self._note_as_recent(made)
        save_pages(self.context, self, made)

    def _copy_link(self, made: MadeSet) -> None:
        self._note_as_recent(made)
        notice = tr("Copied the link to these worksheets. It holds no names.")
        copy_link(self.context, LINK_PREFIX + made.worksheets.code, notice)
