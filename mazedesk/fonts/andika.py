"""The bundled typeface's own widths, which every back end sets plain text by.

They are read straight from the font file, so laying out a page needs neither Qt nor reportlab.
"""

from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from struct import iter_unpack, unpack_from

from mazedesk.assets import resource

FAMILY = "Andika"

_WINDOWS_UNICODE = (3, 1)


def font_file(bold: bool) -> Path:
    return resource("fonts", "Andika-Bold.ttf" if bold else "Andika-Regular.ttf")


@cache
def advances(bold: bool) -> Mapping[str, float]:
    """The width at size 1 of each character that the font has."""
    font = font_file(bold).read_bytes()
    (table_count,) = unpack_from(">H", font, 4)
    tables = dict(iter_unpack(">4s4xI4x", font[12 : 12 + 16 * table_count]))
    (em,) = unpack_from(">H", font, tables[b"head"] + 18)
    (count,) = unpack_from(">H", font, tables[b"hhea"] + 34)
    widths = unpack_from(f">{2 * count}H", font, tables[b"hmtx"])[::2]
    return {
        chr(point): widths[glyph if glyph < count else -1] / em
        for points, glyphs in _character_map(font, tables[b"cmap"])
        for point, glyph in zip(points, glyphs, strict=True)
        if glyph
    }


def _character_map(font: bytes, cmap: int) -> Iterator[tuple[range, list[int]]]:
    """Ranges of code points with their glyphs, from an OpenType cmap of format 4."""
    (count,) = unpack_from(">H", font, cmap + 2)
    records = iter_unpack(">HHI", font[cmap + 4 : cmap + 4 + 8 * count])
    table = cmap + next(record[2] for record in records if record[:2] == _WINDOWS_UNICODE)
    (column,) = unpack_from(">H", font, table + 6)
    lasts, firsts, deltas, offsets = (
        unpack_from(f">{column // 2}H", font, table + place)
        for place in (14, 16 + column, 16 + 2 * column, 16 + 3 * column)
    )
    for row, offset in enumerate(offsets):
        points = range(firsts[row], lasts[row] + 1)
        place = table + 16 + 3 * column + 2 * row + offset
        glyphs = unpack_from(f">{len(points)}H", font, place) if offset else points
        yield points, [glyph and (glyph + deltas[row]) & 0xFFFF for glyph in glyphs]
