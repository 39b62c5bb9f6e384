"""Drives the real window at random: python -m tests.ui.monkey SEED ACTIONS

It never waits for a job, so settings change during replays and Print is pressed while a maze is
being made. It ends by closing the window in the middle of a book. Faults go to standard error.
The seed fixes the choices; what they land on also depends on how fast the jobs run.
"""

import os
import random
import sys
import tempfile
import traceback
from collections import Counter
from pathlib import Path

from PySide6 import QtWidgets as widgets
from PySide6.QtCore import QObject, QPoint, Qt, QTimer, QUrl, Slot, qInstallMessageHandler
from PySide6.QtGui import QDesktopServices, QGuiApplication, QImage
from PySide6.QtTest import QTest

import mazedesk
from mazedesk.errors import MazeError
from mazedesk.ui.shell.launch import run_window
from mazedesk.ui.shell.window import Window
from tests.ui.driving import drop

TEXTS = ["", "7", "0", "99999999999", "Mia", "A & <B>", "迷路", "=1+1", "Zoë\nLee, Sam\n", "x" * 90]
KEYS = [*"WASDQEZCURH", "Left", "Right", "Up", "Down", "Space", "Return", "Tab", "End", "Escape"]
SIZES = [(1280, 720), (1366, 768), (683, 384), (900, 500)]
CONTROLS = (
    widgets.QAbstractButton,
    widgets.QComboBox,
    widgets.QSpinBox,
    widgets.QLineEdit,
    widgets.QPlainTextEdit,
    widgets.QSlider,
    widgets.QAbstractItemView,
    widgets.QGraphicsView,
)


def sample_files(folder):
    (folder / "class.csv").write_text("name,level\nMia,easy\nÇağrı,hard\n", encoding="utf-8")
    (folder / "book.toml").write_text('title = "B"\n[[section]]\ngrade = "easy"\ncount = 20\n')
    (folder / "broken.pdf").write_bytes(b"%PDF-1.4 and no more")
    mazedesk.save(mazedesk.make(shape="circle", size=4, seed=1), folder / "maze.json")
    picture = QImage(40, 30, QImage.Format.Format_RGB32)
    picture.fill(Qt.GlobalColor.white)
    for spot in range(600):
        picture.setPixel(5 + spot % 30, 5 + spot // 30, 0)
    picture.save(str(folder / "picture.png"))
    return sorted(folder.iterdir())


class Monkey(QObject):
    def __init__(self, seed, actions, folder):
        super().__init__()
        self.chance = random.Random(seed)
        self.left = actions
        self.folder = folder
        self.files = sample_files(folder)
        self.texts = [*TEXTS, mazedesk.make(shape="hex", size=5, message="hi", seed=1).link]
        self.done = Counter()
        self.faults = []

    def begin(self):
        windows = widgets.QApplication.topLevelWidgets()
        self.window = next(window for window in windows if isinstance(window, Window))
        self.window.context.failure_posted.connect(self.note_failure)
        self.window.context.remember("play_sounds", False)
        self.window.context.remember("folder", str(self.folder))
        self.turn()

    @Slot(QUrl)
    def open_nothing(self, url):
        self.done["asked the desktop to open a file"] += 1

    def note_failure(self, error):
        if not isinstance(error, MazeError):
            self.faults.append("".join(traceback.format_exception(error)))

    def note_qt_message(self, kind, context, text):
        if "This plugin does not support" not in text:
            self.faults.append(f"Qt: {text}")

    def turn(self):
        self.left -= 1
        dialog = widgets.QApplication.activeModalWidget()
        if self.left < 0 and not dialog:
            self.close_during_a_book()
            return
        # Booked first, because an action may not return until a later one closes its dialog.
        QTimer.singleShot(self.chance.choice([0, 0, 0, 1, 5, 20]), self, self.turn)
        self.check_maze_is_current()
        self.done[type(dialog).__name__ if dialog else self.window.current_name] += 1
        if popup := widgets.QApplication.activePopupWidget():
            popup.close()
        elif isinstance(dialog, widgets.QFileDialog):
            self.answer_file_dialog(dialog)
        elif dialog and (self.left < 0 or self.chance.random() < 0.15):
            dialog.close()
        elif dialog or self.chance.random() < 0.85:
            self.use_a_control(dialog or self.window)
        else:
            self.chance.choice([self.use_a_menu] * 4 + [self.drop_or_copy, self.resize])()

    def close_during_a_book(self):
        self.window.show_screen("book")
        self.window.run("new")
        QTimer.singleShot(self.chance.randrange(1500), self, self.window.close)

    def check_maze_is_current(self):
        make = self.window.screens["make"]
        if maze := make.maker.maze:
            assert make.maker.request.options.spec() == maze.spec, "the settings give another maze"
            assert make.card.art.geometry.passages == maze.passages, "the card shows a stale maze"
            assert make.figures.values["decisions"].text() == str(maze.figures.decisions)

    def answer_file_dialog(self, dialog):
        if self.left < 0 or dialog.fileMode() == widgets.QFileDialog.FileMode.Directory:
            dialog.reject()
            return
        if dialog.acceptMode() == widgets.QFileDialog.AcceptMode.AcceptSave:
            dialog.selectNameFilter(self.chance.choice(dialog.nameFilters()))
            path = self.folder / f"saved {self.left}"
        else:
            path = self.chance.choice(self.files)
        dialog.findChild(widgets.QLineEdit, "fileNameEdit").setText(str(path))
        dialog.accept()

    def use_a_menu(self):
        actions = self.window.menu_actions
        names = [name for name, action in actions.items() if action.isEnabled() and name != "quit"]
        actions[self.chance.choice(names)].trigger()

    def drop_or_copy(self):
        QGuiApplication.clipboard().setText(self.chance.choice(self.texts))
        drop(self.window, self.chance.choice(self.files))

    def resize(self):
        self.window.resize(*self.chance.choice(SIZES))

    def use_a_control(self, root):
        chance = self.chance
        controls = [
            widget
            for widget in root.findChildren(widgets.QWidget)
            if isinstance(widget, CONTROLS) and widget.isVisible() and widget.isEnabled()
        ]
        match control := chance.choice(controls or [None]):
            case widgets.QAbstractButton():
                control.click()
            case widgets.QComboBox() if control.count():
                control.setCurrentIndex(chance.randrange(control.count()))
                control.activated.emit(control.currentIndex())
            case widgets.QSpinBox():
                most = control.maximum() if chance.random() < 0.05 else control.minimum() + 30
                control.setValue(chance.randint(control.minimum(), most))
            case widgets.QSlider():
                control.setValue(chance.randint(control.minimum(), control.maximum()))
            case widgets.QLineEdit():
                control.selectAll()
                control.insert(chance.choice(self.texts))
                QTest.keyClick(control, Qt.Key.Key_Return)
            case widgets.QPlainTextEdit() if not control.isReadOnly():
                control.setPlainText(chance.choice(self.texts))
            case widgets.QAbstractScrollArea():
                self.point_and_press_keys(control)

    def point_and_press_keys(self, view):
        port, button = view.viewport(), Qt.MouseButton.LeftButton
        spots = [
            QPoint(
                self.chance.randint(1, port.width() + 1), self.chance.randint(1, port.height() + 1)
            )
            for _ in range(2)
        ]
        QTest.mousePress(port, button, pos=spots[0])
        QTest.mouseMove(port, spots[1])
        QTest.mouseRelease(port, button, pos=spots[1])
        for name in self.chance.sample(KEYS, 6):
            if view.isVisible():
                QTest.keyClick(view, getattr(Qt.Key, f"Key_{name}"))


def main(seed, actions, folder):
    nowhere = str(folder / "no-such-socket")
    os.environ.update(MAZEDESK_HOME=str(folder / "home"), HOME=str(folder), CUPS_SERVER=nowhere)
    os.environ["DBUS_SYSTEM_BUS_ADDRESS"] = f"unix:path={nowhere}"
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    widgets.QApplication.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
    widgets.QApplication([])
    monkey = Monkey(seed, actions, folder)
    qInstallMessageHandler(monkey.note_qt_message)
    QDesktopServices.setUrlHandler("file", monkey, "open_nothing")
    QTimer.singleShot(0, monkey, monkey.begin)
    status = run_window(None, play=False)
    QDesktopServices.unsetUrlHandler("file")
    qInstallMessageHandler(None)
    print(dict(monkey.done))
    for fault in dict.fromkeys(monkey.faults):
        print(fault, file=sys.stderr)
    return status or bool(monkey.faults) or monkey.left >= 0


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as name:
        sys.exit(int(main(int(sys.argv[1]), int(sys.argv[2]), Path(name))))
