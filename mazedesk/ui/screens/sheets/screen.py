"""The Worksheets screen: settings on the left, the pages in the middle, the class on the right."""

from collections.abc import Callable
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtGui import QGuiApplication, QShowEvent

from mazedesk import limits
from mazedesk.errors import MazeError, whole_number
from mazedesk.language import tr
from mazedesk.maze.checksum import LINK_PREFIX, looks_like_code
from mazedesk.maze.code import decode, is_sheet_code
from mazedesk.maze.options import Options
from mazedesk.maze.rng import fresh_seed
from mazedesk.settings import restored
from mazedesk.sheets.code import decode_sheet
from mazedesk.sheets.pages import Printing
from mazedesk.sheets.sheet import Sheet
from mazedesk.ui.app.context import AppContext
from mazedesk.ui.app.guard import guarded
from mazedesk.ui.output.printing import print_document
from mazedesk.ui.screens.screen import Commands, Screen
from mazedesk.ui.screens.sharing import copy_link
from mazedesk.ui.screens.sheets.class_panel import ClassPanel
from mazedesk.ui.screens.sheets.maker import MadeSet, SetMaker, SetRequest
from mazedesk.ui.screens.sheets.preview import SetPreview
from mazedesk.ui.screens.sheets.saving import save_listing, save_pages
from mazedesk.ui.screens.sheets.settings import FROM_MAKE, SetSettings
from mazedesk.ui.screens.sheets.settings_panel import SetSettingsPanel
from mazedesk.ui.widgets.controls import button, text_field
from mazedesk.ui.widgets.layouts import STRETCH, add, captioned
from mazedesk.ui.widgets.progress_strip import ProgressStrip

_PREFERENCE = "worksheets"


@guarded
class SheetsScreen(Screen):
    def __init__(self, context: AppContext) -> None:
        super().__init__(context)
        self.settings = restored(SetSettings, context.preferences.get(_PREFERENCE, {}))
        self._opened: Sheet | None = None
        self._waiting: Callable[[MadeSet], object] | None = None
        """What the user asked for while the set was still being made."""
        self.maker = SetMaker(context)
        self.panel = SetSettingsPanel(context, self.change)
        self.class_panel = ClassPanel(context)
        self.pages = SetPreview(context, self.refresh)
        self.number_field = text_field(tr("Sheet number or code"), longest=2 * limits.LONGEST_CODE)
        self.new_button = button(tr("New mazes"), self.new_mazes, "accent")
        list_them = partial(self._when_made, partial(save_listing, context, self))
        self.listing_button = button(tr("Save a table of the mazes…"), list_them, "flat")
        add(self.left, self.panel, STRETCH)
        number = captioned(tr("Sheet number or code"), self.number_field, self.new_button)
        add(self.left_footer, number)
        add(self.stage, self.pages)
        self.right.addWidget(self.class_panel, 1)
        add(self.right, self.listing_button)
        self.progress = ProgressStrip(self.maker.worker, self.stage_area, tr("Making mazes"))
        self.number_field.editingFinished.connect(self._take_typed_number)
        self.class_panel.changed.connect(self.refresh)
        self.class_panel.held_up.connect(self._stop_waiting)
        self.class_panel.pupils.chosen.connect(self.pages.preview.show_page)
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
            "save": partial(self._when_made, partial(save_pages, self.context, self)),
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
        if changes.get("source") == FROM_MAKE:
            # The first maze of a set has the sheet's number, so it is the one on Make.
            self._set_number(self._on_make().seed)
        self.settings = self.settings.changed(**changes)
        self.context.remember(_PREFERENCE, asdict(self.settings))
        self.refresh()

    def new_mazes(self) -> None:
        self._set_number(fresh_seed())
        self.refresh()

    def refresh(self) -> None:
        settings, pupils = self.settings, self.class_panel.class_list.pupils
        self.panel.show_settings(settings, bool(pupils))
        try:
            if self.class_panel.refusal:
                raise MazeError(str(self.class_panel.refusal))
            sheet = settings.sheet(self.number, pupils, self._on_make(), self._opened)
        except MazeError as error:
            self.maker.refuse(error)
        else:
            printing = Printing(self.context.paper, self.context.style, settings.answers_per_page)
            self.maker.start(SetRequest(sheet, settings.title, printing, settings.answers))

    def showEvent(self, event: QShowEvent) -> None:
        if self.settings.source == FROM_MAKE and not event.spontaneous():
            self.refresh()

    def _on_make(self) -> Options:
        """As `mazedesk sheet MAZE` reads them: what a grade chose, but not the grade."""
        return Options.of(self.context.maze.spec) if self.context.maze else self.context.options

    def _set_number(self, number: int) -> None:
        self.number = number
        self.number_field.setText(str(number))

    def _open_code(self, code: str) -> None:
        """One maze's code goes to the Make screen instead."""
        try:
            if not is_sheet_code(code):
                self.context.go_to("make", decode(code))
                return
            self._opened = opened = decode_sheet(code)
        except MazeError as error:
            self.context.report(error)
            return
        self._set_number(opened.number)
        self.settings = self.settings.showing(opened)
        # Another class's list would change the set.
        if len(self.class_panel.class_list.pupils) * opened.per_page == opened.count:
            self.refresh()
        else:
            self.class_panel.clear()

    def _take_typed_number(self) -> None:
        if not self.number_field.isModified():
            return
        text = self.number_field.text()
        self._set_number(self.number)
        if looks_like_code(text):
            self._open_code(text)
            return
        try:
            self._set_number(whole_number(tr("sheet number"), text, 0, limits.LARGEST_SEED))
        except MazeError as error:
            self.context.report(error)
        else:
            self.refresh()

    def _paste(self) -> None:
        text = QGuiApplication.clipboard().text()
        if looks_like_code(text):
            self._open_code(text)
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
        self.pages.show_made(made, self.class_panel.class_list.notes, self.settings.source)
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

    def _print(self, made: MadeSet) -> None:
        print_document(self.context, self, made.document)

    def _copy_link(self, made: MadeSet) -> None:
        notice = tr("Copied the link to these worksheets. It holds no names.")
        copy_link(self.context, LINK_PREFIX + made.worksheets.code, notice)
