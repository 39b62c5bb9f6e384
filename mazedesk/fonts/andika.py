"""The bundled typeface, and the widths that every back end sets plain text by.

They are kept in a table, since loading a library to read them would add a sixth to the launch.
After changing the font, run `python -m tests.measurements.font_widths`.
"""

import json
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from mazedesk.assets import resource

FAMILY = "Andika"


def font_file(bold: bool) -> Path:
    return resource("fonts", "Andika-Bold.ttf" if bold else "Andika-Regular.ttf")


@cache
def advances(bold: bool) -> Mapping[str, float]:
    """The width at size 1 of each character that the font has."""
    widths: dict[str, float] = json.loads(font_file(bold).with_suffix(".json").read_bytes())
    return widths
