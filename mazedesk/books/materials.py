"""The author's own files, read and made fit for the press."""

from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from io import BytesIO
from pathlib import Path
from types import MappingProxyType
from typing import NamedTuple

from mazedesk.books import kdp
from mazedesk.books.recipe import Recipe
from mazedesk.drawing import OwnFont, Raster

_MOST_PIXELS = 4800
"""A side. A wide picture that is cut to the tallest cover can keep its 300 dpi."""


class Materials(NamedTuple):
    font: OwnFont | None = None
    front: Raster | None = None
    """Cut to the front cover and its bleed."""
    pictures: Mapping[Path | None, Raster] = MappingProxyType({})
    """For own pages, in gray."""


NO_MATERIALS = Materials()


def last_changed(path: Path) -> int:
    """For keys of what is remembered about a file. Whoever reads it says if it is missing."""
    with suppress(OSError, ValueError):
        return path.stat().st_mtime_ns
    return 0


def materials_for(recipe: Recipe) -> Materials:
    trim, cover = kdp.TRIMS[recipe.trim], recipe.cover_picture
    shape = (trim.width + kdp.BLEED) / (trim.height + 2 * kdp.BLEED)
    files = [page.picture for page in recipe.own_pages if page.picture]
    return Materials(
        _font(recipe.font, last_changed(recipe.font)) if recipe.font else None,
        _for_press(cover, last_changed(cover), shape) if cover else None,
        {file: _for_press(file, last_changed(file), None) for file in files},
    )


@lru_cache(maxsize=4)
def _font(path: Path, _changed: int) -> OwnFont:
    from mazedesk.fonts.own_font import checked_font

    return checked_font(path)


@lru_cache(maxsize=48)
def _for_press(path: Path, _changed: int, shape: float | None) -> Raster:
    """Laid on white. With a `shape`, width to height, it is cut to that; without, it turns gray."""
    from PIL import Image

    from mazedesk.read.own_art import read_art

    with Image.open(BytesIO(read_art(path, _MOST_PIXELS, trim=False).content)) as art:
        is_photo = art.format == "JPEG"
        image = Image.alpha_composite(Image.new("RGBA", art.size, "white"), art.convert("RGBA"))
    if shape:
        width = max(min(image.width, round(image.height * shape)), 1)
        height = max(min(image.height, round(image.width / shape)), 1)
        left, top = (image.width - width) // 2, (image.height - height) // 2
        image = image.crop((left, top, left + width, top + height))
    file = BytesIO()
    image.convert("RGB" if shape else "L").save(file, "JPEG" if is_photo else "PNG", quality=95)
    return Raster(file.getvalue(), *image.size)
