"""Makes outlines from library pictures: `python packaging/outlines.py`.

Each row of outlines.tsv that resources/pictures/outlines-library.tsv lacks is added to it. A row
that is there is never made again, since codes name it.
docs/contributing/architecture.md explains the columns.
"""

import csv
import math
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import pyclipper  # type: ignore[import-not-found, import-untyped, unused-ignore]
from PySide6.QtGui import QTransform

from mazedesk.assets import resource
from mazedesk.fonts.emoji import emoji_path
from mazedesk.pictures.library import library
from mazedesk.pictures.tables import table_rows

RECIPES = Path(__file__).with_suffix(".tsv")
_UNIT = 100
"""Steps to one of the sheet's hundred units."""
_SHEET = 100 * _UNIT
_HALF_CELL = 2.4
"""At 250 cells, in units."""
_NONZERO = pyclipper.PFT_NONZERO, pyclipper.PFT_NONZERO

Polygon = Sequence[Sequence[int]]
Shape = list[Polygon]


def add_new_outlines() -> None:
    known = {row["name"] for row in table_rows("outlines-library")}
    columns = list(table_rows("outlines-drawn")[0])
    with (
        RECIPES.open(encoding="utf-8", newline="") as recipes,
        resource("pictures", "outlines-library.tsv").open(
            "a", encoding="utf-8", newline=""
        ) as table,
    ):
        writer = csv.DictWriter(
            table, columns, extrasaction="ignore", delimiter="\t", lineterminator="\n"
        )
        for recipe in csv.DictReader(recipes, delimiter="\t", restval=""):
            if recipe["name"] not in known:
                writer.writerow(row_for(recipe))


def row_for(recipe: Mapping[str, str]) -> dict[str, str]:
    picture = library()[recipe["picture"]]
    traced = _traced(picture.emoji) if recipe["traced"] == "yes" else ()
    labels = {language: recipe[language] or text for language, text in picture.labels.items()}
    return {**recipe, **labels, "contours": "; ".join(filter(None, [*traced, recipe["contours"]]))}


def _traced(emoji: str) -> Iterator[str]:
    """The picture's largest piece, with the gaps in its lines closed and its holes filled."""
    body = [max(_outer(_grown(_outer(_grown(_ink(emoji), 1)), -1)), key=pyclipper.Area)]
    # A notch or a limb narrower than a cell would come and go with the size.
    notches = _minus(_grown(_grown(body, _HALF_CELL), -_HALF_CELL), body)
    body = _minus(body, _grown(_grown(notches, -0.6), 1.5))
    limbs = _minus(body, _grown(_grown(body, -_HALF_CELL), _HALF_CELL))
    for piece in _outer(body + _grown(_grown(limbs, -0.7), 1.7)):
        if pyclipper.Area(piece) > (4 * _HALF_CELL * _UNIT) ** 2:
            yield _contour(piece)


def _ink(emoji: str) -> Shape:
    """As large as fits in the middle of the sheet."""
    path = QTransform.fromScale(_SHEET, _SHEET).map(emoji_path(emoji))
    polygons = path.translated(_SHEET / 2, _SHEET / 2).toSubpathPolygons()
    corners = [[(round(at.x()), round(at.y())) for at in each.toList()] for each in polygons]
    return list(pyclipper.SimplifyPolygons(corners, pyclipper.PFT_NONZERO))


def _contour(polygon: Polygon) -> str:
    corners = [polygon[0]]
    for corner in polygon:
        if math.dist(corner, corners[-1]) >= 1.5 * _UNIT:
            corners.append(corner)
    kept = pyclipper.CleanPolygon(corners, _UNIT / 5)
    units = [[min(max(round(part / _UNIT), 0), 100) for part in corner] for corner in kept]
    return " ".join(["+", *(f"{x},{y}" for x, y in units)])


def _grown(shape: Shape, units: float) -> Shape:
    offset = pyclipper.PyclipperOffset(arc_tolerance=_UNIT / 20)
    offset.AddPaths(shape, pyclipper.JT_ROUND, pyclipper.ET_CLOSEDPOLYGON)
    return list(offset.Execute(units * _UNIT))


def _outer(shape: Shape) -> Shape:
    """United, with every hole filled."""
    return [
        piece.Contour for piece in _clipper(shape).Execute2(pyclipper.CT_UNION, *_NONZERO).Childs
    ]


def _minus(shape: Shape, other: Shape) -> Shape:
    clipper = _clipper(shape)
    if other:
        clipper.AddPaths(other, pyclipper.PT_CLIP)
    return list(clipper.Execute(pyclipper.CT_DIFFERENCE, *_NONZERO))


def _clipper(shape: Shape) -> Any:
    clipper = pyclipper.Pyclipper()
    clipper.AddPaths(shape, pyclipper.PT_SUBJECT)
    return clipper


if __name__ == "__main__":
    add_new_outlines()
