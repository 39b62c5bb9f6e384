"""Makes mazes for the export tests, and reads PDFs back with independent libraries."""

from io import BytesIO

import pdfplumber

from mazedesk.maze.options import Options, make_maze


def maze_of(**options):
    return make_maze(Options(seed=7).changed(**options))


def pages_in(pdf):
    content = pdf if isinstance(pdf, bytes) else pdf.read_bytes()
    return pdfplumber.open(BytesIO(content)).pages


def strokes_on(page):
    return [shape for shape in (*page.lines, *page.curves, *page.rects) if shape["stroke"]]


def has_route(page):
    colors = (shape["stroking_color"] for shape in strokes_on(page))
    return any(isinstance(c, tuple) and len(c) == 3 and c[0] > 0.7 > 0.3 > c[1] for c in colors)


def size_of(page):
    return round(page.width), round(page.height)
