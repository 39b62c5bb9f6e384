import pytest
from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QComboBox, QPlainTextEdit, QWidget

from mazedesk.ui.widgets.controls import button
from mazedesk.ui.widgets.layouts import column
from tests.ui.clipping import lay_out
from tests.ui.keyboarding import nameless, tab_faults
from tests.ui.tour import tour


@pytest.mark.parametrize(("theme", "size"), [("light", (1280, 688)), ("contrast", (683, 352))])
def test_every_control_is_named_and_reached_by_tab(qtbot, context, open_window, theme, size):
    context.remember("theme", theme)
    context.remember("reduced_motion", True)
    faults = []
    for name, place in tour(qtbot, open_window(context)):
        lay_out(place, QSize(*size))
        faults += [f"{name}: {fault}" for fault in nameless(place) + tab_faults(qtbot, place)]
    assert not faults, "\n".join(faults)


@pytest.fixture
def form(qtbot, context):
    qtbot.addWidget(form := QWidget())
    form.buttons = [button(text, print) for text in ("One", "Two", "Three")]
    form.setLayout(column(*form.buttons))
    form.show()
    assert nameless(form) + tab_faults(qtbot, form) == []
    return form


def _add(form, widget):
    form.layout().addWidget(widget)
    widget.show()
    lay_out(form, QSize(200, 300))
    return widget


def test_a_missing_name_is_noticed(form):
    _add(form, button("→", print))
    _add(form, QComboBox()).addItem("Red")
    assert len(nameless(form)) == 2


@pytest.mark.parametrize(
    ("spoil", "complaint"),
    [
        (lambda form: form.buttons[1].setFocusPolicy(Qt.FocusPolicy.NoFocus), "Tab misses"),
        (lambda form: QWidget.setTabOrder(*form.buttons[::2]), "Tab goes back"),
        (lambda form: _add(form, QPlainTextEdit()), "traps Tab"),
        (lambda form: form.buttons[1].setStyleSheet("border: none"), "does not show its focus"),
        (lambda form: form.buttons[2].move(0, 900), "out of sight"),
    ],
)
def test_a_keyboard_fault_is_noticed(qtbot, form, spoil, complaint):
    spoil(form)
    assert complaint in " ".join(tab_faults(qtbot, form))
