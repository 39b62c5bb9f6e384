"""What the random actions type, paste, drop and open."""

import shutil

from PIL import Image, ImageDraw

import mazedesk
from mazedesk.assets import resource
from tests.golden.requests import SAMPLES

MARKUP = "<b>R&D</b>"
"""Qt would draw it in bold, and underline the D."""

_TYPED = [
    *["", "7", "0", "99999999999", "Mia", "迷路", "שלום", "🦒", "=1+1", "x" * 90, "{0} %s \\"],
    *[MARKUP] * 3,
    *["8in", "30mm", "6,7", "cat", "978-0-00-000000-2"],
    "Zoë\nLee, Sam\n",
    f"Name\tGroup\tRoom\n{MARKUP}\tred\t1\nBen\tblue\t2\nIñaki\tgreen\t2",
    "1. said\n2. because\n3. ice cream",
    "".join(f"{n} < {MARKUP}?\t{n + 1} & up\t<i>{n}\n" for n in range(14)),
    "1-sheet-4p1cafwv10-pg6zcatr13vb7j9v-sq5x4-unif-c-22-wab",
    "1-sheet-3p1nhca-sq10x10-unif-c-23-xen",
]
_MAZES = [
    {"shape": "hex", "size": 5, "message": "hi"},
    {"size": 6, "levels": 2, "bridges": 80},
    {"outline": "heart", "hidden": True},
    {"math": "add"},
    {"word": "Al", "lettering": "block"},
]


def sample_texts():
    links = [mazedesk.make(seed=1, **options).link for options in _MAZES]
    return [*_TYPED, *links, *(SAMPLES / "game-links.txt").read_text().split()[::3]]


def sample_files(folder):
    """One of every stored format, and what users bring."""
    shutil.copytree(SAMPLES, folder, ignore=shutil.ignore_patterns("preset-*", "*.sqlite3"))
    shutil.copy(next(resource("fonts").glob("Andika*.ttf")), folder / "font.ttf")
    (folder / "broken.pdf").write_bytes(b"%PDF-1.4 and no more")
    (folder / "empty.csv").touch()
    (folder / "<b>R&D.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M1 1H8L4 8Z"/></svg>'
    )
    picture = Image.new("RGB", (40, 30), "white")
    ImageDraw.Draw(picture).rectangle((5, 5, 34, 24), "black")
    picture.save(folder / "picture.png")
    return sorted(path for path in folder.iterdir() if path.is_file())
