"""Finds the shape in a picture: whatever is not transparent, or else is not the background."""

from collections import Counter
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from statistics import median_low

from PIL import Image, ImageChops

from mazedesk.errors import MazeError
from mazedesk.language import tr
from mazedesk.maze.cutting.silhouette import Silhouette
from mazedesk.read.picture_cleaning import cleaned
from mazedesk.read.picture_files import Decoded, decoded_file

_FAINTEST = 6
"""Of 255. A picture with no greater difference in it is blank."""
_LEAST_TRANSPARENCY = 32
_LEAST_DIFFERENCE = 14
_LEAST_DIFFERENCE_IF_LOSSY = 40
_NEARLY_WHITE = 224


@dataclass(frozen=True)
class Contrast:
    """How much each pixel of a picture stands out, from 0 to `peak`."""

    levels: Image.Image
    peak: int
    threshold: int
    """The percentage of `peak` above which a pixel most likely belongs to the shape."""

    def silhouette(
        self, threshold: int | None = None, *, invert: bool = False, fill: bool | None = None
    ) -> tuple[Silhouette, bool]:
        """The shape, and whether its closed lines were filled: by default, in a line drawing."""
        least = self.peak * (self.threshold if threshold is None else threshold) // 100
        ink = self.levels.point([int((level > least) != invert) for level in range(256)])
        if ink.getbbox() is None:
            raise _blank()
        return cleaned(ink, fill)


def picture_silhouette(path: str | PathLike[str]) -> Silhouette:
    return contrast_in(decoded_file(Path(path))).silhouette()[0]


def contrast_in(picture: Decoded) -> Contrast:
    alpha = picture.image.getchannel("A")
    clearest, densest = _range_of(alpha)
    if densest - clearest >= min(_LEAST_TRANSPARENCY, densest):
        levels = alpha.point([max(level - clearest, 0) for level in range(256)])
        least = 255
    else:
        colors = picture.image.convert("RGB")
        paper = Image.new("RGB", colors.size, _background(colors))
        red, green, blue = ImageChops.difference(colors, paper).split()
        levels = ImageChops.lighter(ImageChops.lighter(red, green), blue)
        # Pale colors count as much as black does, so the threshold lies just above the noise.
        noise = 4 * median_low(_border(levels))
        least = max(_LEAST_DIFFERENCE_IF_LOSSY if picture.is_lossy else _LEAST_DIFFERENCE, noise)
    peak = _range_of(levels)[1]
    if peak < _FAINTEST:
        raise _blank()
    return Contrast(levels, peak, min(100 * least // peak, 50))


def _blank() -> MazeError:
    return MazeError(tr("The picture is blank: no shape stands out from its background."))


def _range_of(channel: Image.Image) -> tuple[int, int]:
    used = [level for level, count in enumerate(channel.histogram()) if count]
    return used[0], used[-1]


def _border(channel: Image.Image) -> bytes:
    pixels, width = channel.tobytes(), channel.width
    return pixels[:width] + pixels[-width:] + pixels[::width] + pixels[width - 1 :: width]


def _background(colors: Image.Image) -> tuple[int, ...]:
    """The commonest color along the border; but white, if a tightly cropped shape leaves some."""
    border = list(zip(*map(_border, colors.split()), strict=True))
    alike = [color for color in border if min(color) >= _NEARLY_WHITE]
    if 4 * len(alike) < len(border):
        coarse = [tuple(level // 32 for level in color) for color in border]
        commonest = Counter(coarse).most_common(1)[0][0]
        alike = [color for color, kind in zip(border, coarse, strict=True) if kind == commonest]
    return tuple(map(median_low, zip(*alike, strict=True)))
