"""What the Export dialog offers, in its users' words, and what they have chosen."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from mazedesk.art.style import Style
from mazedesk.export.output import Output
from mazedesk.export.subject import Subject
from mazedesk.language import phrase
from mazedesk.page.paper import Paper


class ExportKind(NamedTuple):
    label: str
    explanation: str
    ending: str
    controls: tuple[str, ...]
    """By their names in `ExportPanel`."""
    fixed: Mapping[str, object] = {}
    """Output settings that have no control."""


_OF_PICTURES = ("whole_page", "transparent", "width", "paper", "solution", "labels", "name_line")
_OF_PAGES = ("answers", "labels", "name_line")

EXPORT_KINDS = {
    "png": ExportKind(
        phrase("Picture (PNG)"),
        phrase("For documents, slides, shirts and mugs."),
        ".png",
        (*_OF_PICTURES, "dpi"),
    ),
    "svg": ExportKind(
        phrase("Drawing (SVG)"),
        phrase("For drawing programs. It stays sharp at any size."),
        ".svg",
        _OF_PICTURES,
    ),
    "pdf": ExportKind(
        phrase("One large sheet (PDF)"),
        phrase("For a print shop or a wide printer, on paper up to A0."),
        ".pdf",
        ("large_paper", *_OF_PAGES),
    ),
    "poster": ExportKind(
        phrase("Poster (PDF)"),
        phrase("Ordinary sheets that you glue together. Marks show where."),
        ".pdf",
        ("poster", "sheet_paper", *_OF_PAGES),
    ),
    "cut": ExportKind(
        phrase("Cutting file (SVG)"),
        phrase("For a laser cutter, a router or a vinyl cutter, at its true size."),
        ".svg",
        ("cut", "width", "thickness"),
        {"margin": False},
    ),
}


class ExportSource(NamedTuple):
    """A maze or a set, as its screen shows it."""

    name: str
    """Suggested for the file."""
    subject_in: Callable[[bool, Style, Paper], Subject]
    """Given whether the solution is wanted. It is quick."""
    style: Style
    solution: bool = False
    is_set: bool = False


class ExportRequest(NamedTuple):
    subject: Subject
    ending: str
    output: Output
    in_inches: bool
    """How sizes are told."""
