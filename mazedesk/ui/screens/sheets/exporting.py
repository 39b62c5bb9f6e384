"""Hands a set of worksheets to the Export dialog."""

from PySide6.QtWidgets import QWidget

from mazedesk.art.style import Style
from mazedesk.export.subject import Subject
from mazedesk.page.paper import Paper
from mazedesk.sheets.files import subject_of_set
from mazedesk.ui.app.context import AppContext
from mazedesk.ui.output.export_kinds import ExportSource
from mazedesk.ui.screens.sheets.maker import MadeSet


def export_set(context: AppContext, parent: QWidget, made: MadeSet) -> None:
    from mazedesk.ui.output.export_dialog import ExportDialog

    worksheets, printing = made.worksheets, made.request.printing

    def subject_in(answers: bool, style: Style, paper: Paper) -> Subject:
        changed = printing._replace(style=style, paper=paper)
        return subject_of_set(worksheets, changed, answers=answers)

    has_answers = made.request.answers != "none"
    source = ExportSource(worksheets.name, subject_in, printing.style, has_answers, is_set=True)
    ExportDialog(context, parent, source).open()
