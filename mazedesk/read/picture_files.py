"""Decodes a picture file, upright and small. A file is known by its content, not its name."""

import warnings
from contextlib import suppress
from io import BytesIO
from pathlib import Path
from typing import NamedTuple, cast

from PIL import Image, ImageOps, UnidentifiedImageError

from mazedesk import limits
from mazedesk.errors import MazeError
from mazedesk.language import tr
from mazedesk.read.files import opening_of, read_file

_ORIENTATION = 0x0112
SIDE = 720
"""Pixels along the longer side: over two to a cell on the largest board."""

_FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP")
_LOSSY = ("JPEG", "MPO", "WEBP")


class Decoded(NamedTuple):
    image: Image.Image
    """RGBA, and no larger than SIDE."""
    is_lossy: bool = False


def decoded_file(path: Path) -> Decoded:
    content = read_file(path, limits.LARGEST_FILE_BYTES)
    try:
        if opening_of(content).startswith(b"<"):
            from mazedesk.read.picture_svg import rendered_svg

            return Decoded(rendered_svg(content, SIDE, lambda inner: _raster(inner).image))
        return _raster(content)
    except MazeError:
        raise
    except UnidentifiedImageError as error:
        message = tr("{name} is not a PNG, JPEG, GIF, BMP, WebP or SVG picture.", name=path.name)
        raise MazeError(message) from error
    except Exception as error:  # decoders raise all sorts for broken files
        raise MazeError(tr("{name} is damaged and cannot be read.", name=path.name)) from error


def decoded_pixels(width: int, height: int, rgba: bytes) -> Decoded:
    """For a picture that is already in memory, as a pasted one is."""
    return Decoded(_shrunk(Image.frombytes("RGBA", (width, height), rgba)))


def check_size(width: int, height: int) -> None:
    if width * height > limits.MOST_PICTURE_PIXELS:
        raise _too_large()


def _too_large() -> MazeError:
    most = limits.MOST_PICTURE_PIXELS // 1_000_000
    return MazeError(tr("The picture is too large: the most is {most} million pixels.", most=most))


def _raster(content: bytes) -> Decoded:
    with warnings.catch_warnings(action="ignore"):
        try:
            image: Image.Image = Image.open(BytesIO(content), formats=_FORMATS)
        except Image.DecompressionBombError:
            raise _too_large() from None
        check_size(*image.size)
        is_lossy = image.format in _LOSSY
        image.draft(None, (SIDE, SIDE))
        # Shrinking first leaves fewer pixels to turn.
        small = _shrunk(image)
        small.info = {}
        with suppress(Exception):  # only the orientation matters, and cameras write odd tags
            small.getexif()[_ORIENTATION] = image.getexif().get(_ORIENTATION, 1)
        return Decoded(ImageOps.exif_transpose(small), is_lossy)


def _shrunk(image: Image.Image) -> Image.Image:
    scale = min(SIDE / max(image.size), 1)
    width, height = (max(round(side * scale), 1) for side in image.size)
    if scale < 1 / 4:
        # Whole, a huge picture would take four bytes a pixel several times over.
        image = image.resize((4 * width, 4 * height), Image.Resampling.NEAREST)
    return _rgba(image).resize((width, height), Image.Resampling.BOX)


def _rgba(image: Image.Image) -> Image.Image:
    if not image.mode.startswith("I"):
        return image.convert("RGBA")
    # Pillow would clip 16-bit gray at 255. Stretching it also serves 10- and 12-bit scans.
    deep = image.convert("I")
    brightest = max(cast(int, deep.getextrema()[1]), 255)
    gray = deep.point([min(level * 255 // brightest, 255) for level in range(65536)], "L")
    rgba = gray.convert("RGBA")
    if (clear := image.info.get("transparency")) is not None:
        rgba.putalpha(deep.point([255 * (level != clear) for level in range(65536)], "L"))
    return rgba
