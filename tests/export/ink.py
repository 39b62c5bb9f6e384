"""Where ink must and must not be, worked out from a maze's JSON alone."""

import ctypes
import json
import math
import subprocess
from io import BytesIO
from itertools import pairwise
from typing import NamedTuple
from xml.etree import ElementTree

import pypdfium2
from PIL import Image, ImageOps

PIXELS_PER_UNIT = 3
# The directions of a cell's sides, in degrees, and half a side's length, for a corridor of 10.
SIDES = {
    "square": ((0, 90, 180, 270), 5),
    "hex": ((30, 90, 150, 210, 270, 330), 5 / math.sqrt(3)),
    "triangle": ((30, 150, 270), 5 * math.sqrt(3)),
}


class Side(NamedTuple):
    cell: int
    beyond: int | None
    points: list
    """Evenly along it, both ends included."""


class Plan:
    def __init__(self, json_text, shape, roomy=False):
        self.maze = maze = json.loads(json_text)
        self.cells = maze["cells"]
        self.passages = {frozenset(pair) for pair in maze["passages"]}
        self.sides = list(self._ring_sides(roomy) if shape == "circle" else self._sides(shape))

    def _sides(self, shape):
        angles, half = SIDES[shape]
        x0, y0 = self.cells[0]

        def key(x, y):
            return round((x - x0) * math.sqrt(3) / 5), round((y - y0) / 5)

        def key_square(x, y):
            return round((x - x0) / 5), round((y - y0) / 5)

        at = key_square if shape == "square" else key
        index = {at(*center): cell for cell, center in enumerate(self.cells)}
        partner = {a: b for pair in self.maze["passages"] for a, b in (pair, pair[::-1])}
        for cell, (x, y) in enumerate(self.cells):
            px, py = self.cells[partner[cell]]
            turn = 0 if round(math.degrees(math.atan2(py - y, px - x))) % 360 in angles else 180
            for angle in angles:
                dx, dy = math.cos(math.radians(angle + turn)), math.sin(math.radians(angle + turn))
                spread = (half * step / 2 for step in range(-2, 3))
                points = [(x + 5 * dx - along * dy, y + 5 * dy + along * dx) for along in spread]
                yield Side(cell, index.get(at(x + 10 * dx, y + 10 * dy)), points)

    def _ring_sides(self, roomy):
        hx, hy = self.cells[0]
        counts = [1, 6]
        for ring in range(2, 160):
            is_wide = math.tau * ring / counts[-1] > (2 if roomy else 1.5)
            counts.append(counts[-1] * (2 if is_wide else 1))

        def place(radius, turn):
            ring = int(radius / 10)
            return ring, math.floor(turn * counts[ring]) % counts[ring]

        def point(radius, turn):
            return hx + radius * math.sin(turn * math.tau), hy - radius * math.cos(turn * math.tau)

        index = {
            place(math.hypot(x - hx, y - hy), math.atan2(x - hx, hy - y) / math.tau): cell
            for cell, (x, y) in enumerate(self.cells)
        }
        last = max(ring for ring, _ in index)
        for (ring, number), cell in index.items():
            begin, sweep, inner = number / counts[ring], 1 / counts[ring], 10 * ring
            pieces = counts[ring + 1] // counts[ring] if ring < last else 1
            arcs = [(10, 15, begin + n * sweep / pieces, sweep / pieces) for n in range(pieces)]
            for out, across, start, width in arcs + ([(0, -5, begin, sweep)] if ring else []):
                points = [point(inner + out, start + width * step / 4) for step in range(5)]
                yield Side(cell, index.get(place(inner + across, start + width / 2)), points)
            for edge, across in ((begin, -0.5), (begin + sweep, 1.5)) if ring else ():
                points = [point(inner + 2.5 * step, edge) for step in range(5)]
                yield Side(cell, index.get(place(inner + 5, begin + across * sweep)), points)

    def check(self, color_at, doors, solution=False):
        """`color_at` reads the rendering at a point; `doors` are the ends that have one."""
        route = {frozenset(pair) for pair in pairwise(self.maze["solution"])} if solution else ()
        opened = []
        for side in self.sides:
            colors = [color_at(*point) for point in side.points[1:-1]]
            pair = frozenset((side.cell, side.beyond))
            if pair in route:
                assert colors[1] == "red", f"no route through {side}"
            elif pair in self.passages:
                assert colors == ["white"] * 3, f"ink in the passage {side}"
            elif side.beyond is None and "black" not in colors:
                opened.append(side.cell)
                assert colors[1] == ("red" if solution else "white")
            else:
                assert colors == ["black"] * 3, f"a gap in the wall {side}"
        assert sorted(opened) == sorted(self.maze[end] for end in doors)
        busy = {self.maze["start"], self.maze["finish"], *(self.maze["solution"] * solution)}
        for cell in set(range(len(self.cells))) - busy:
            assert color_at(*self.cells[cell]) == "white", f"ink in cell {cell}"


def reader(image, scale, left=0, top=0):
    pixels = image.convert("RGB").load()

    def color_at(x, y):
        red, green, _ = pixels[int(left + x * scale), int(top + y * scale)]
        if red > 180:
            return "white" if green > 200 else "red" if green < 100 else "pink"
        return "black" if red < 110 else "gray"

    return color_at


def view_box(svg):
    return [float(number) for number in ElementTree.fromstring(svg).get("viewBox").split()]


def render_svg(svg, width):
    command = ["rsvg-convert", "--background-color=white", f"--width={width}"]
    return Image.open(BytesIO(subprocess.run(command, input=svg, capture_output=True).stdout))


def svg_reader(svg):
    width = view_box(svg)[2]
    image = render_svg(svg, round(width * PIXELS_PER_UNIT))
    return reader(image, image.width / width)


def png_reader(png, svg):
    image = Image.open(BytesIO(png))
    return reader(image, max(image.size) / max(view_box(svg)))


def pdf_readers(pdf, plan, border_width=1):
    """One for each page. The maze is found by the extent of its walls."""
    xs, ys = zip(*(point for side in plan.sides for point in side.points), strict=True)
    across, down = max(xs) - min(xs), max(ys) - min(ys)
    zoom = max(1, PIXELS_PER_UNIT * max(across / 500, down / 620))
    readers = []
    with pypdfium2.PdfDocument(pdf) as document:
        for page in document:
            image = page.render(scale=zoom).to_pil()
            for shape in list(page.get_objects()):
                if not _is_wall(shape):
                    page.remove_obj(shape)
                    shape.close()
            walls = ImageOps.invert(page.render(scale=zoom, grayscale=True).to_pil().convert("L"))
            left, top, right, bottom = walls.point(lambda level: level > 127 and 255).getbbox()
            scale = max(right - left, bottom - top) / (max(across, down) + border_width)
            left = (left + right - (min(xs) + max(xs)) * scale) / 2
            top = (top + bottom - (min(ys) + max(ys)) * scale) / 2
            readers.append(reader(image, scale, left, top))
    return readers


def _is_wall(shape):
    """Not text, the route, the name line or a mark in the key."""
    if shape.type != pypdfium2.raw.FPDF_PAGEOBJ_PATH:
        return False
    color = [ctypes.c_uint() for _ in "rgba"]
    pypdfium2.raw.FPDFPageObj_GetStrokeColor(shape, *color)
    _, bottom, _, top = shape.get_bounds()
    return color[0].value == 0 and top - bottom > 12
