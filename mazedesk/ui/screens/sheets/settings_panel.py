"""The controls that choose the mazes and how they go onto pages."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from mazedesk import limits
from mazedesk.language import tr, tr_count
from mazedesk.maze.ages import AGES
from mazedesk.maze.classify import GRADE_LABELS
from mazedesk.maze.shapes import SHAPES
from mazedesk.page.paper import PAPER_LABELS
from mazedesk.sheets.sheet import PER_PAGE
from mazedesk.ui.app.context import AppContext
from mazedesk.ui.screens.sheets.settings import ANSWERS, FROM_CODE, FROM_MAKE, SHARING, SetSettings
from mazedesk.ui.widgets.controls import Choice, NumberField, button, text_field
from mazedesk.ui.widgets.flow_layout import Flow
from mazedesk.ui.widgets.layouts import SECTION_GAP, captioned, column, row


class SetSettingsPanel(QWidget):
    """It keeps no settings: it reports each change, as a keyword, and shows what it is given."""

    def __init__(self, context: AppContext, change: Callable[..., object]) -> None:
        super().__init__()
        self._context = context
        sources = {
            **{key: tr(band.label) for key, band in AGES.items()},
            **{key: tr(text) for key, text in GRADE_LABELS.items()},
            FROM_MAKE: tr("As on the Make screen"),
        }
        self.source = Choice(tr("Age or difficulty"), sources, lambda key: change(source=key))
        self.source.insertSeparator(len(AGES) + len(GRADE_LABELS))
        self.source.insertSeparator(len(AGES))
        shapes = {key: tr(shape.label) for key, shape in SHAPES.items()}
        self.shape = Choice(tr("Shape"), shapes, lambda key: change(shape=key))
        self.mazes = NumberField(
            tr("Number of mazes"), 1, limits.MOST_MAZES, lambda count: change(mazes=count)
        )
        self.per_page = {
            count: button(str(count), partial(change, per_page=count), checkable=True)
            for count in PER_PAGE
        }
        for count, widget in self.per_page.items():
            widget.setAccessibleName(tr_count("One maze a page", "{count} mazes a page", count))
        self.title = text_field(tr("Title"), tr("Optional"), limits.LONGEST_TITLE)
        self.title.textEdited.connect(lambda text: change(title=text))
        papers = {key: tr(text) for key, text in PAPER_LABELS.items()}
        self.paper = Choice(tr("Paper"), papers, partial(context.remember, "paper"))
        answers = {key: tr(text) for key, text in ANSWERS.items()}
        self.answers = Choice(tr("Answers"), answers, lambda key: change(answers=key))
        packings = {
            str(n): tr_count("One answer a page", "{count} answers a page", n) for n in PER_PAGE
        }
        self.answers_per_page = Choice(
            tr("Answers on a page"), packings, lambda key: change(answers_per_page=int(key))
        )
        sharing = {key: tr(text) for key, text in SHARING.items()}
        self.sharing = Choice(tr("Each student gets"), sharing, lambda key: change(sharing=key))
        self._sharing_section = captioned(tr("Each student gets"), self.sharing)
        self._shape_section = captioned(tr("Shape"), self.shape)
        self._mazes_section = captioned(tr("Number of mazes"), self.mazes)
        sections = (
            captioned(tr("Age or difficulty"), self.source),
            Flow(self._shape_section, captioned(tr("Paper"), self.paper)),
            self._mazes_section,
            self._sharing_section,
            captioned(tr("Mazes on a page"), row(*self.per_page.values())),
            captioned(tr("Title"), self.title),
            captioned(tr("Answers"), self.answers, self.answers_per_page),
        )
        self.setLayout(column(*sections, gap=SECTION_GAP))

    def show_settings(self, settings: SetSettings, has_pupils: bool) -> None:
        if settings.source == FROM_CODE and self.source.findData(FROM_CODE) < 0:
            self.source.addItem(tr("As in the opened code"), FROM_CODE)
        self.source.show_key(settings.source)
        self.shape.show_key(settings.shape)
        self._shape_section.setVisible(settings.source not in (FROM_MAKE, FROM_CODE))
        self.mazes.show_value(settings.mazes)
        self._mazes_section.setVisible(not has_pupils)
        self.sharing.show_key(settings.sharing)
        self._sharing_section.setVisible(has_pupils)
        for count, widget in self.per_page.items():
            widget.setChecked(count == settings.per_page)
        if self.title.text() != settings.title:
            self.title.setText(settings.title)
        self.paper.show_key(self._context.paper_name)
        self.answers.show_key(settings.answers)
        self.answers_per_page.show_key(str(settings.answers_per_page))
        self.answers_per_page.setEnabled(settings.answers != "none")
