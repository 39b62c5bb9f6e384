def sheets_places(qtbot, window):
    window.show_screen("sheets")
    yield "Worksheets", None
    window.current.receive("Ada\nBen\nCleo")
    yield "Worksheets, with a list", None
