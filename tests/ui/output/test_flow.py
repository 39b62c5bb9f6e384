import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtPrintSupport import QPrintDialog
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QLineEdit,
    QMessageBox,
    QPushButton,
    QRadioButton,
    QSpinBox,
    QWidget,
)

from mazedesk.ui.output.print_preview import PrintPreviewDialog
from mazedesk.ui.output.printing import print_maze
from mazedesk.ui.screens.make.settings_panel import MazeSettingsPanel
from tests.export.reading import code_in_file, has_route, maze_of, pages_in, size_of
from tests.ui.dialogs import PATIENCE_MS, notice_after, shown, will_type_file

MAZE = maze_of(size=8)


@pytest.fixture
def preview(qtbot, context, print_server):
    print_server.add_queue()
    qtbot.addWidget(parent := QWidget())
    parent.show()
    print_maze(context, parent, MAZE)
    yield shown(qtbot, PrintPreviewDialog)
    parent.close()


def system_dialog(qtbot, preview):
    preview.print_button.click()
    return shown(qtbot, QPrintDialog)


def printed(qtbot, context, dialog, print_server):
    assert notice_after(qtbot, context, dialog.accept) == "Sent to Classroom."
    return [(size_of(page), has_route(page)) for page in pages_in(print_server.printed())]


def choose_paper(qtbot, preview, name):
    qtbot.keyClicks(preview.paper_choice, name)


def test_kids_print_print_gives_a_worksheet_and_its_answer(qtbot, print_server, window):
    print_server.add_queue()
    context, left = window.context, Qt.MouseButton.LeftButton
    with qtbot.waitSignal(window.current.maker.made, timeout=PATIENCE_MS):
        qtbot.mouseClick(window.findChild(MazeSettingsPanel).picks["kids"], left)
    window.run("solution")
    qtbot.mouseClick(window.header.buttons["print"], left)
    qtbot.mouseClick(shown(qtbot, PrintPreviewDialog).print_button, left)
    pages = printed(qtbot, context, shown(qtbot, QPrintDialog), print_server)
    assert pages == [((612, 792), False), ((612, 792), True)]
    assert context.maze.grid.count == 64
    assert context.maze.code in pages_in(print_server.jobs()[0])[0].extract_text()


def test_a4_without_the_solution_and_both_are_remembered(qtbot, context, preview, print_server):
    parent = preview.parentWidget()
    preview.solution_box.click()
    choose_paper(qtbot, preview, "A")
    assert printed(qtbot, context, system_dialog(qtbot, preview), print_server) == [
        ((595, 842), False)
    ]
    print_maze(context, parent, MAZE)
    again = shown(qtbot, PrintPreviewDialog)
    assert (again.solution_box.isChecked(), again.paper_choice.key) == (False, "a4")
    assert len(again.preview.pages) == 1
    again.reject()


def test_the_previews_paper_and_one_side_win_over_the_queues(qtbot, context, preview, print_server):
    print_server.add_queue("Classroom", "PageSize=A4", "Duplex=DuplexNoTumble")
    pages = printed(qtbot, context, system_dialog(qtbot, preview), print_server)
    assert pages == [((612, 792), False), ((612, 792), True)]
    assert b"one-sided" in print_server.job_settings()


@pytest.mark.parametrize("control", ["printRange", "pagesRadioButton"])
def test_a_range_typed_in_the_system_dialog(qtbot, context, preview, print_server, control):
    dialog = system_dialog(qtbot, preview)
    dialog.findChild(QRadioButton, control).click()
    dialog.findChild(QLineEdit, "pagesLineEdit").setText("2")
    for name in ("to", "from"):
        dialog.findChild(QSpinBox, name).setValue(2)
    assert printed(qtbot, context, dialog, print_server) == [((612, 792), True)]


def test_paper_chosen_in_the_system_dialog_is_laid_out_for(qtbot, context, preview, print_server):
    dialog = system_dialog(qtbot, preview)

    def choose_a5():
        sizes = dialog.findChild(QComboBox, "pageSizeCombo")
        sizes.setCurrentIndex(sizes.findText("A5"))
        sizes.window().accept()

    QTimer.singleShot(0, choose_a5)
    dialog.findChild(QPushButton, "properties").click()
    assert printed(qtbot, context, dialog, print_server) == [
        ((420, 595), False),
        ((420, 595), True),
    ]
    assert max(line["x1"] for line in pages_in(print_server.jobs()[0])[0].lines) < 420 - 33


def test_copies_in_reverse(qtbot, context, preview, print_server):
    dialog = system_dialog(qtbot, preview)
    dialog.findChild(QSpinBox, "copies").setValue(2)
    dialog.findChild(QCheckBox, "collate").setChecked(True)
    dialog.findChild(QCheckBox, "reverse").setChecked(True)
    assert [route for _, route in printed(qtbot, context, dialog, print_server)] == [
        True,
        False,
    ] * 2


def test_two_sides_chosen_in_the_system_dialog(qtbot, context, preview, print_server):
    dialog = system_dialog(qtbot, preview)
    dialog.findChild(QRadioButton, "duplexLong").click()
    assert [route for _, route in printed(qtbot, context, dialog, print_server)][:3] == [0, 0, 1]


def test_canceling_the_system_dialog_prints_nothing(qtbot, context, preview, print_server):
    with qtbot.assertNotEmitted(context.notice_posted, wait=200):
        system_dialog(qtbot, preview).reject()
    assert not print_server.jobs()


def test_a_printer_that_goes_while_the_dialog_is_open(qtbot, context, preview, print_server):
    dialog = system_dialog(qtbot, preview)
    print_server.run("lpadmin", "-x", "Classroom")
    with qtbot.waitSignal(context.failure_posted, timeout=PATIENCE_MS) as failure:
        dialog.accept()
    assert "“Classroom” did not take the pages" in str(failure.args[0])


def test_with_no_printer_a_pdf_is_offered(qtbot, context, preview, print_server, tmp_path):
    print_server.run("lpadmin", "-x", "Classroom")
    preview.print_button.click()
    offer = shown(qtbot, QMessageBox)
    assert "No printer" in offer.text()
    will_type_file(tmp_path / "maze")
    assert notice_after(qtbot, context, offer.defaultButton().click) == "Saved maze.pdf."
    assert [has_route(page) for page in pages_in(tmp_path / "maze.pdf")] == [False, True]
    assert code_in_file(tmp_path / "maze.pdf") == MAZE.code


def test_saving_from_the_preview(qtbot, context, preview, tmp_path):
    choose_paper(qtbot, preview, "A")
    will_type_file(tmp_path / "maze.pdf")
    notice_after(qtbot, context, preview.save_button.click)
    assert [size_of(page) for page in pages_in(tmp_path / "maze.pdf")] == [(595, 842)] * 2


def test_the_system_dialog_knows_which_pages_there_are(qtbot, preview):
    pages = len(preview.document)
    dialog = system_dialog(qtbot, preview)
    assert (dialog.minPage(), dialog.maxPage()) == (1, pages)
    assert dialog.printRange() == QPrintDialog.PrintRange.AllPages
    dialog.reject()


def test_a_maze_too_fine_for_a_pencil_warns_until_the_paper_is_large_enough(
    qtbot, context, preview
):
    assert preview.warning.isHidden()
    fine = PrintPreviewDialog(context, preview.parentWidget(), maze_of(size=100), print)
    assert "too narrow for a pencil" in fine.warning.text()
    context.remember("paper", "a1")
    fine.solution_box.click()
    assert fine.warning.isHidden()
    fine.reject()
    preview.reject()
