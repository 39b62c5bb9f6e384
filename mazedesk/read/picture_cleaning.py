"""Makes a picture's ink fit for a maze: no dust, no pinholes, and no lines too thin for cells."""

from PIL import Image, ImageChops, ImageFilter, ImageOps

from mazedesk.maze.cutting.blobs import Blob, blobs_in, holes_in
from mazedesk.maze.cutting.silhouette import Silhouette

_SPECK_SHARE_OF_ALL = 0.004
_SPECK_SHARE_OF_LARGEST = 0.05
_PINHOLE_SHARE = 0.001
# As shares of the shape's longer side.
_THICKEST_LINE = 0.035
_THINNEST_STROKE = 0.016
_GAP_REACH = 0.01

_MARGIN = 12
"""Pixels: room for lines to be thickened."""
_ANY = [0] + [255] * 255


def cleaned(image: Image.Image, fill: bool | None) -> tuple[Silhouette, bool]:
    """`image` is 1 where there is ink. Also tells whether closed lines were filled."""
    image = ImageOps.expand(image.crop(image.getbbox()), _MARGIN)
    pixels = bytearray(image.tobytes())
    specks = _specks_among(blobs_in(pixels, image.width))
    for speck in specks:
        speck.paint(pixels, 0)
    image.frombytes(bytes(pixels))
    area, side, stroke = pixels.count(1), _longer_side(image), _stroke_width(image)
    if fill or (fill is None and stroke < _THICKEST_LINE * side):
        solid = _filled(image, round(_GAP_REACH * side))
        # Small print is thin too, but its letters hold less than their own ink.
        fill = fill or solid.histogram()[1] > 2.5 * area
        if fill:
            image, stroke = solid, _stroke_width(solid)
    if stroke < _THINNEST_STROKE * side:
        image = _spread(image, round((_THINNEST_STROKE * side - stroke) / 2))
    pixels = bytearray(image.tobytes())
    for hole in holes_in(pixels, image.width):
        if hole.area < _PINHOLE_SHARE * area:
            hole.paint(pixels, 1)
    lost = sum(not pixels[speck.runs[0][0]] for speck in specks)
    return Silhouette(image.width, bytes(pixels), specks=lost).cropped(), bool(fill)


def _specks_among(blobs: list[Blob]) -> list[Blob]:
    areas = [blob.area for blob in blobs]
    least = min(_SPECK_SHARE_OF_ALL * sum(areas), _SPECK_SHARE_OF_LARGEST * max(areas))
    return [blob for blob in blobs if blob.area < least]


def _longer_side(image: Image.Image) -> int:
    left, top, right, bottom = image.getbbox() or (0, 0, 0, 0)
    return max(right - left, bottom - top)


def _stroke_width(image: Image.Image) -> float:
    """Twice the area over the length of the edge, which for a line is its width."""
    steps = sum(
        ImageChops.difference(image, ImageChops.offset(image, *shift)).histogram()[1]
        for shift in ((1, 0), (0, 1))
    )
    # A slanting edge has more steps than length: 4/π as many, on average.
    return 2 * 1.27 * image.histogram()[1] / steps


def _filled(image: Image.Image, reach: int) -> Image.Image:
    """With all that its lines enclose, even where they leave a small gap."""
    pixels = bytearray(_spread(image, reach).tobytes())
    for hole in holes_in(pixels, image.width):
        hole.paint(pixels, 1)
    return _negative(_spread(_negative(Image.frombytes("L", image.size, bytes(pixels))), reach))


def _negative(image: Image.Image) -> Image.Image:
    return image.point([1] + [0] * 255)


def _spread(image: Image.Image, reach: int) -> Image.Image:
    """Ink grown on every side. Blurring does it in a time that does not depend on the reach."""
    for radius in ((reach, 0), (0, reach)):
        image = image.point(_ANY).filter(ImageFilter.BoxBlur(radius))
    return image.point([0] + [1] * 255)
