from PySide6.QtWidgets import QDialog


def sheets_places(qtbot, window):
    window.show_screen("sheets")
    yield "Worksheets", None
    window.current.receive("Ada\nBen\nCleo")
    qtbot.waitUntil(lambda: bool(window.current.class_panel.class_list.pupils))
    yield "Worksheets, with a list", None
    window.current.class_panel.memory.button.click()
    yield "Remember a class", QDialog
    window.current.receive("Nombre;Nivel\nAda;1\nBen;2\nCleo;3")
    yield "Check a class list", QDialog
