"""The standard controls, made with accessible names and the theme's roles.

Text handed to these is already translated, and is always shown as it is, never as markup.
Roles are the ones in resources/window.qss.
"""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QWheelEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QCheckBox,
    QComboBox,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QLineEdit,
    QPushButton,
    QSizePolicy,
    QSpinBox,
    QVBoxLayout,
    QWidget,
)

GAP = 6
SECTION_GAP = 12
_SPIN_PADDING = 46
STRETCH = None
"""In `row` or `column`: empty space that takes up the slack."""

Part = QWidget | QLayout | None


def label(text: str = "", role: str = "", *, wrap: bool = False) -> QLabel:
    """Roles: caption, muted, note, strong, warning, heading, figure."""
    widget = QLabel()
    widget.setTextFormat(Qt.TextFormat.PlainText)
    widget.setText(text)
    widget.setProperty("role", role)
    widget.setWordWrap(wrap)
    return widget


def button(
    text: str, on_click: Callable[[], object], role: str = "", *, checkable: bool = False
) -> QPushButton:
    """Roles: primary, accent, flat."""
    widget = QPushButton(text.replace("&", "&&"))
    widget.setProperty("role", role)
    widget.setCheckable(checkable)
    widget.setAutoDefault(False)
    # A click leaves the keyboard where it was, which in play is on the maze.
    widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    widget.clicked.connect(lambda: on_click())
    return widget


def check_box(text: str, checked: bool, on_change: Callable[[bool], object]) -> QCheckBox:
    """`on_change` hears only the user, not `setChecked`."""
    widget = QCheckBox(text.replace("&", "&&"))
    widget.setChecked(checked)
    widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    widget.clicked.connect(lambda: on_change(widget.isChecked()))
    return widget


def text_field(name: str, placeholder: str = "", longest: int = 32767) -> QLineEdit:
    widget = QLineEdit()
    widget.setAccessibleName(name)
    widget.setPlaceholderText(placeholder)
    widget.setMaxLength(longest)
    # Files and links dropped on a field are meant for the window.
    widget.setAcceptDrops(False)
    return widget


class Choice(QComboBox):
    """A drop-down list of labels by key. `on_choose` hears only the user."""

    def __init__(
        self, name: str, labels: Mapping[str, str], on_choose: Callable[[str], object]
    ) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(4)
        self.setMaxVisibleItems(20)
        for key, text in labels.items():
            self.addItem(text, key)
        self.activated.connect(lambda: on_choose(self.key))

    @property
    def key(self) -> str:
        return str(self.currentData())

    def show_key(self, key: str) -> None:
        self.setCurrentIndex(max(0, self.findData(key)))

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # scrolling a panel must not change its settings


class NumberField(QSpinBox):
    """`on_change` hears only the user."""

    def __init__(
        self, name: str, least: int, most: int, on_change: Callable[[int], object]
    ) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.setRange(least, most)
        self.setCorrectionMode(QSpinBox.CorrectionMode.CorrectToNearestValue)
        self.valueChanged.connect(lambda: on_change(self.value()))

    def minimumSizeHint(self) -> QSize:
        # Qt adds room for buttons twice over under a style sheet.
        text = f"{self.prefix()}{self.maximum()}{self.suffix()}"
        width = self.fontMetrics().horizontalAdvance(text) + _SPIN_PADDING
        return QSize(width, super().minimumSizeHint().height())

    def show_value(self, value: int) -> None:
        if value != self.value():  # setting it again would disturb someone typing
            self.blockSignals(True)
            self.setValue(value)
            self.blockSignals(False)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if self.hasFocus():
            super().wheelEvent(event)
        else:
            event.ignore()


def frame(role: str) -> QFrame:
    """Roles: card, rule (a thin line), stage."""
    widget = QFrame()
    widget.setProperty("role", role)
    return widget


def row(*parts: Part, gap: int = GAP) -> QBoxLayout:
    return _filled(QHBoxLayout(), parts, gap)


def column(*parts: Part, gap: int = GAP) -> QBoxLayout:
    return _filled(QVBoxLayout(), parts, gap)


def captioned(caption: str, *parts: Part) -> QWidget:
    """Controls under a small heading, as one widget that can be hidden."""
    widget = QWidget()
    widget.setLayout(column(label(caption, "caption", wrap=True), column(*parts), gap=4))
    return widget


def add(layout: QBoxLayout, *parts: Part) -> None:
    for part in parts:
        if part is None:
            layout.addStretch()
        elif isinstance(part, QLayout):
            layout.addLayout(part)
        else:
            layout.addWidget(part)


def _filled(layout: QBoxLayout, parts: tuple[Part, ...], gap: int) -> QBoxLayout:
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(gap)
    add(layout, *parts)
    return layout


def announce(widget: QWidget, text: str) -> None:
    """Has a screen reader say something."""
    if QAccessible.isActive():
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, text))
