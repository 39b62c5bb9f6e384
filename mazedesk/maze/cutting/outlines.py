"""The built-in outlines. contours.py explains how they are written.

An outline's name is a token in codes, so a released drawing never changes: a better one gets a
new name. At 250 cells a cell is about five units wide, so limbs and holes are at least ten.
"""

from functools import cache
from typing import NamedTuple

from mazedesk.errors import one_of
from mazedesk.language import phrase, tr
from mazedesk.maze.cutting.contours import painted
from mazedesk.maze.cutting.silhouette import Silhouette


class Outline(NamedTuple):
    label: str
    contours: tuple[str, ...]
    mirrored: bool


def _drawn(label: str, *contours: str) -> Outline:
    return Outline(label, contours, mirrored=False)


def _mirrored(label: str, *contours: str) -> Outline:
    return Outline(label, contours, mirrored=True)


OUTLINES = {
    "heart": _mirrored(phrase("Heart"), "+ 50,24 ~42,2 ~12,2 ~0,20 ~0,44 ~22,70 50,94"),
    "star": _mirrored(phrase("Star"), "+ 50,0 37,33 0,36 28,60 19,96 50,76"),
    "moon": _drawn(phrase("Moon"), "+ O 50,50 50,50", "- O 80,38 39,39"),
    "flower": _mirrored(
        phrase("Tulip"),
        "+ 50,0 37,17 21,2 ~16,30 ~26,52 44,54 44,100 50,100",
        "+ 8,58 ~8,98 46,100 46,88 ~34,62",
    ),
    "tree": _mirrored(
        phrase("Fir tree"), "+ 50,0 25,30 38,30 14,57 30,57 4,85 40,85 40,100 50,100"
    ),
    "apple": _drawn(
        phrase("Apple"),
        "+ 50,34 ~34,22 ~10,30 ~6,62 ~20,92 ~38,100 50,94 ~62,100 ~80,92 ~94,62 ~90,30 ~66,22",
        "+ 44,38 44,20 38,6 47,3 55,20 55,38",
        "+ 52,20 ~56,0 80,0 ~76,20",
    ),
    "mushroom": _mirrored(
        phrase("Mushroom"),
        "+ 50,2 ~22,2 ~0,32 ~0,54 36,54 ~30,82 ~30,96 50,96",
        "- O 27,33 8,8",
        "- O 50,19 8,7",
    ),
    "butterfly": _mirrored(
        phrase("Butterfly"),
        "+ 46,40 ~32,8 ~0,2 ~0,38 26,52 ~8,62 ~10,92 ~34,92 46,62",
        "+ O 50,52 7,30",
        "- O 20,28 7,7",
    ),
    "fish": _drawn(
        phrase("Fish"),
        "+ 0,50 ~16,22 ~54,20 76,44 100,24 93,50 100,76 76,56 ~54,80 ~16,78",
        "- O 21,45 5,5",
    ),
    "cat": _mirrored(
        phrase("Cat"),
        "+ O 50,60 48,38",
        "+ 6,50 6,0 42,28",
        "- O 30,53 7,8",
        "- 39,70 61,70 50,83",
    ),
    "rabbit": _mirrored(
        phrase("Rabbit"),
        "+ O 50,73 33,27",
        "+ 33,56 ~20,30 ~21,0 ~38,0 ~45,28 45,56",
        "- O 37,70 5,5",
        "- 43,82 57,82 50,90",
    ),
    "bear": _mirrored(
        phrase("Teddy bear"),
        "+ O 50,24 22,19",
        "+ O 29,9 9,9",
        "+ O 50,64 22,25",
        "+ 40,44 ~12,38 ~4,48 ~10,58 36,62",
        "+ 34,70 ~14,82 ~12,98 ~32,100 46,84",
    ),
    "duck": _drawn(
        phrase("Duck"),
        "+ O 35,25 20,20",
        "+ 20,20 0,25 0,31 20,38",
        "+ 26,40 ~8,60 ~18,90 ~74,92 ~98,72 100,38 ~80,56 ~56,52 46,38",
        "- O 32,22 4,4",
    ),
    "dinosaur": _drawn(
        phrase("Dinosaur"),
        "+ ~0,18 ~0,6 ~14,0 ~28,4 ~28,34 ~38,42 ~58,30 ~78,44 ~88,58 100,52 ~98,72 76,70 76,90"
        " 62,90 60,74 44,74 42,90 28,90 28,70 ~14,56 15,19",
    ),
    "elephant": _drawn(
        phrase("Elephant"),
        "+ 0,84 0,72 ~7,72 6,40 ~6,10 ~40,6 50,24 ~84,18 ~100,32 100,88 85,88 83,68 60,68 58,88"
        " 42,88 42,56 ~30,56 ~19,46 ~19,84",
        "- O 23,29 4,4",
    ),
    "house": _drawn(
        phrase("House"),
        "+ 50,0 0,50 14,50 14,96 86,96 86,50 100,50",
        "- 41,68 59,68 59,97 41,97",
        "- 42,32 58,32 58,48 42,48",
    ),
    "car": _drawn(
        phrase("Car"),
        "+ 0,68 ~0,46 18,44 30,20 66,20 78,44 ~100,46 100,68",
        "+ O 24,69 12,13",
        "+ O 76,69 12,13",
        "- 30,43 36,29 45,29 45,43",
        "- 53,43 53,29 61,29 68,43",
    ),
    "rocket": _mirrored(
        phrase("Rocket"),
        "+ 50,0 ~30,16 ~29,44 32,58 16,74 16,100 34,84 41,84 41,93 50,93",
        "- O 50,35 7,7",
    ),
    "crown": _mirrored(phrase("Crown"), "+ 50,6 29,50 0,18 12,88 50,88"),
    "pumpkin": _mirrored(
        phrase("Pumpkin"),
        "+ 50,20 ~26,12 ~0,28 ~0,78 ~24,96 50,94",
        "+ 43,2 50,2 50,24 42,24",
        "- 20,51 31,32 42,51",
        "- 22,63 50,67 50,80 ~32,80",
    ),
    "ghost": _mirrored(
        phrase("Ghost"),
        "+ 50,0 ~14,0 12,44 8,100 24,84 37,100 50,84",
        "- O 35,32 7,9",
        "- O 50,59 7,8",
    ),
    "snowman": _mirrored(
        phrase("Snowman"),
        "+ O 50,76 29,24",
        "+ O 50,38 21,18",
        "+ 38,0 50,0 50,21 26,21 26,14 38,14",
        "- O 42,36 3,3",
        "- O 50,68 4,4",
        "- O 50,84 4,4",
    ),
}


def outline_named(value: object) -> str:
    return one_of(tr("outline"), value, OUTLINES)


@cache
def silhouette_of(name: str) -> Silhouette:
    outline = OUTLINES[name]
    return painted(outline.contours, outline.mirrored)
