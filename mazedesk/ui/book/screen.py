"""The Book screen: a recipe on either side of its preview."""

from functools import partial
from pathlib import Path

from mazedesk.atomic import write_file
from mazedesk.draw.book.wording import subtitle
from mazedesk.errors import MazeError
from mazedesk.language import tr
from mazedesk.read.recipe import read_recipe, recipe_text
from mazedesk.ui.book.draft import Draft
from mazedesk.ui.book.fields import words_field
from mazedesk.ui.book.preview import BookPreview
from mazedesk.ui.book.publishing import Publisher
from mazedesk.ui.book.sections import SectionsPanel
from mazedesk.ui.book.settings import SettingsPanel
from mazedesk.ui.controls import STRETCH, add, announce, button, captioned, label
from mazedesk.ui.desk import Desk
from mazedesk.ui.flow_layout import Flow
from mazedesk.ui.progress_strip import ProgressStrip
from mazedesk.ui.saving import choose_file_to_open, choose_file_to_save
from mazedesk.ui.screen import Commands, Screen


class BookScreen(Screen):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.draft = draft = Draft(desk, self)
        self.preview = BookPreview(desk, draft)
        self.sections = SectionsPanel(draft)
        self.settings = SettingsPanel(draft)
        self.title = words_field(draft, "title", tr("Title"))
        self.subtitle = words_field(draft, "subtitle", tr("Subtitle"))
        self.subtitle.setPlaceholderText(tr("Optional"))
        self.author = words_field(draft, "author", tr("Author"))
        page = self.preview.pages.view
        self.search_strip = ProgressStrip(draft.worker, page, tr("Finding the mazes…"))
        self.publisher = Publisher(desk, draft, page)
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
        draft.changed.connect(self._refresh)
        self.publisher.worker.busy_changed.connect(self._refresh)
        draft.changed.emit()
        draft.resume()

    def _lay_out(self) -> None:
        words = (self.title, self.subtitle, self.author)
        add(self.left, *(captioned(field.accessibleName(), field) for field in words))
        self.left.addWidget(self.sections, 1)
        add(self.left_footer, self.warning, self.make_button)
        add(self.stage, self.preview)
        add(
            self.right,
            self.settings,
            STRETCH,
            captioned(
                tr("Recipe, to make this book again"), Flow(self.open_button, self.save_button)
            ),
            captioned(tr("Each maze and answer as a picture"), Flow(*self.export_buttons.values())),
        )

    def commands(self) -> Commands:
        return {
            "new": self.draft.new_mazes,
            "save": self.publisher.make_book,
            "cancel": self._cancel,
        }

    def receive(self, payload: object) -> None:
        if isinstance(payload, Path):
            try:
                self.draft.replace(read_recipe(payload))
            except MazeError as error:
                self.desk.report(error)
            else:
                self.desk.notify(tr("Opened {name}.", name=payload.name))

    def _cancel(self) -> None:
        (self.publisher if self.publisher.worker.is_busy else self.draft).worker.cancel()

    def _choose_recipe(self) -> None:
        self.receive(choose_file_to_open(self.desk, self, tr("Open a recipe"), _recipe_filter()))

    def _save_recipe(self) -> None:
        recipe = self.draft.recipe
        name = f"{recipe.printed_title}.toml"
        if path := choose_file_to_save(
            self.desk, self, tr("Save the recipe"), name, _recipe_filter()
        ):
            try:
                write_file(path, recipe_text(recipe).encode())
            except MazeError as error:
                self.desk.report(error)
            else:
                self.desk.notify(tr("Saved {name}.", name=path.name))

    def _refresh(self) -> None:
        book = self.draft.book
        text = self.draft.problem or " ".join([*book.warnings(), *book.cover_warnings()])
        if text and text != self.warning.text():
            announce(self, text)
        self.warning.setText(text)
        self.warning.setVisible(bool(text))
        unnamed = self.draft.recipe._replace(title="", subtitle="")
        self.title.setPlaceholderText(unnamed.printed_title)
        self.subtitle.setToolTip(subtitle(unnamed))
        for widget in (self.make_button, *self.export_buttons.values()):
            widget.setEnabled(not (self.draft.problem or self.publisher.worker.is_busy))


def _recipe_filter() -> str:
    return tr("Book recipe") + " (*.toml)"
