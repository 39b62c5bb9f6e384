"""The Book screen: a recipe on either side of its preview."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from mazedesk.atomic import write_file
from mazedesk.books.layout.wording import subtitle
from mazedesk.books.recipe_file import read_recipe, recipe_text
from mazedesk.errors import MazeError
from mazedesk.language import phrase, tr
from mazedesk.maze.maze import Maze
from mazedesk.ui.app.context import AppContext
from mazedesk.ui.screens.book.cover_panel import CoverPanel
from mazedesk.ui.screens.book.fields import words_field
from mazedesk.ui.screens.book.look import BookLookPanel
from mazedesk.ui.screens.book.model import BookModel
from mazedesk.ui.screens.book.pages_panel import PagesPanel
from mazedesk.ui.screens.book.preview import BookPreview
from mazedesk.ui.screens.book.publishing import Publisher
from mazedesk.ui.screens.book.sections import SectionsPanel
from mazedesk.ui.screens.book.settings import BookSettingsPanel, recipe_filter
from mazedesk.ui.screens.screen import Commands, Screen
from mazedesk.ui.widgets.controls import announce, button, label
from mazedesk.ui.widgets.file_dialogs import choose_file_to_open, choose_file_to_save
from mazedesk.ui.widgets.flow_layout import Flow
from mazedesk.ui.widgets.folding import Folding
from mazedesk.ui.widgets.layouts import SECTION_GAP, STRETCH, add, captioned, column
from mazedesk.ui.widgets.progress_strip import ProgressStrip

_TABS = {
    "book": phrase("Book"),
    "look": phrase("Look"),
    "pages": phrase("Pages"),
    "cover": phrase("Cover"),
}


class BookScreen(Screen):
    def __init__(self, context: AppContext) -> None:
        super().__init__(context)
        self.model = model = BookModel(context, self)
        self.preview = BookPreview(context, model)
        self.sections = SectionsPanel(context, model)
        self.sections.puzzle_wanted.connect(self.preview.show_puzzle)
        self.settings = BookSettingsPanel(context, model)
        self.look = BookLookPanel(context, model)
        self.pages = PagesPanel(context, model)
        self.pages.page_wanted.connect(self.preview.show_page)
        self.cover = CoverPanel(context, model)
        self._general = QWidget()
        self._panels = dict(
            zip(_TABS, (self._general, self.look, self.pages, self.cover), strict=True)
        )
        self.tabs = {
            name: button(tr(text), partial(self.show_tab, name), checkable=True)
            for name, text in _TABS.items()
        }
        self.title = words_field(model, "title", tr("Title"))
        self.subtitle = words_field(model, "subtitle", tr("Subtitle"))
        self.subtitle.setPlaceholderText(tr("Optional"))
        self.author = words_field(model, "author", tr("Author"))
        page = self.preview.page_area
        self.search_strip = ProgressStrip(model.worker, page, tr("Finding the mazes…"))
        self.publisher = Publisher(context, model, page)
        self.warning = label(role="warning", wrap=True)
        self.make_button = button(tr("Make the book…"), self.publisher.make_book, "primary")
        self.open_button = button(tr("Open…"), self._choose_recipe)
        self.save_button = button(tr("Save…"), self._save_recipe)
        self.open_button.setAccessibleName(tr("Open a recipe"))
        self.save_button.setAccessibleName(tr("Save the recipe"))
        self.export_buttons = {
            ending: button(f"{ending.upper()}…", partial(self.publisher.export_pictures, ending))
            for ending in ("png", "svg")
        }
        for ending, widget in self.export_buttons.items():
            widget.setAccessibleName(
                tr("Export the mazes as {format} pictures", format=ending.upper())
            )
        self._lay_out()
        model.changed.connect(self._refresh)
        self.publisher.worker.busy_changed.connect(self._refresh)
        model.changed.emit()
        model.resume()

    def _lay_out(self) -> None:
        words = (self.title, self.subtitle, self.author)
        add(self.left, *(captioned(field.accessibleName(), field) for field in words))
        self.left.addWidget(self.sections, 1)
        add(self.left_footer, self.warning, self.make_button)
        add(self.stage, self.preview)
        recipe = Flow(self.open_button, self.save_button)
        pictures = Flow(*self.export_buttons.values())
        self.files = Folding(
            tr("Recipe and pictures"),
            captioned(tr("Recipe, to make this book again"), recipe),
            captioned(tr("Each maze and answer as a picture"), pictures),
        )
        self._general.setLayout(column(self.settings, self.files, gap=SECTION_GAP))
        for tab in self.tabs.values():
            tab.setStyleSheet("padding-left: 2px; padding-right: 2px")
        add(self.right, Flow(*self.tabs.values()), *self._panels.values(), STRETCH)
        self.show_tab("book")

    def show_tab(self, shown: str) -> None:
        """The stage follows, so that a change can be seen."""
        for name, panel in self._panels.items():
            panel.setVisible(name == shown)
            self.tabs[name].setChecked(name == shown)
        if (shown == "cover") != (self.preview.view == "cover"):
            self.preview.show_view("cover" if shown == "cover" else "all")

    def commands(self) -> Commands:
        return {
            "new": self.model.new_mazes,
            "save": self.publisher.make_book,
            "cancel": self._cancel,
            "undo": self.model.history.undo,
            "redo": self.model.history.redo,
        }

    def receive(self, payload: object) -> None:
        if isinstance(payload, Maze):
            self.preview.editor.add(payload)
        elif isinstance(payload, Path):
            try:
                self.model.replace(read_recipe(payload))
                self.model.resume()
            except MazeError as error:
                self.context.report(error)
            else:
                self.context.notify(tr("Opened {name}.", name=payload.name))

    def _cancel(self) -> None:
        (self.publisher if self.publisher.worker.is_busy else self.model).worker.cancel()

    def _choose_recipe(self) -> None:
        self.receive(choose_file_to_open(self.context, self, tr("Open a recipe"), recipe_filter()))

    def _save_recipe(self) -> None:
        recipe = self.model.recipe
        name = f"{recipe.printed_title}.toml"
        if path := choose_file_to_save(
            self.context, self, tr("Save the recipe"), name, recipe_filter()
        ):
            try:
                write_file(path, recipe_text(recipe, path.parent).encode())
            except MazeError as error:
                self.context.report(error)
            else:
                self.context.notify(tr("Saved {name}.", name=path.name))

    def _refresh(self) -> None:
        book = self.model.book
        text = self.model.problem or " ".join([*book.warnings(), *book.cover_warnings()])
        if text and text != self.warning.text():
            announce(self, text)
        self.warning.setText(text)
        self.warning.setVisible(bool(text))
        unnamed = self.model.recipe._replace(title="", subtitle="")
        self.title.setPlaceholderText(unnamed.printed_title)
        self.subtitle.setToolTip(subtitle(unnamed))
        for widget in (self.make_button, *self.export_buttons.values()):
            widget.setEnabled(not self.publisher.worker.is_busy)
