"""A user's font and pictures land in the same place in PDF, PNG and SVG."""

import shutil
from dataclasses import replace
from io import BytesIO
from pathlib import Path

import pypdfium2
import pytest
import reportlab
from PIL import Image, ImageOps

from mazedesk.assets import resource
from mazedesk.drawing import Bitmap, Box, Drawing, Group, Raster, Text
from mazedesk.errors import MazeError
from mazedesk.export.pdf import pdf_bytes
from mazedesk.export.png import png_bytes
from mazedesk.export.svg import svg_bytes
from mazedesk.fonts.andika import using_font
from mazedesk.fonts.metrics import measure
from mazedesk.fonts.own_font import checked_font
from mazedesk.stamp import Stamp
from tests.export.ink import render_svg
from tests.export.reading import document_of, pages_in

VERA = Path(reportlab.__file__).parent / "fonts" / "VeraBd.ttf"


def inked_boxes(document):
    with pypdfium2.PdfDocument(pdf_bytes(document)) as pdf:
        images = [pdf[0].render(scale=4).to_pil()]
    images.append(Image.open(BytesIO(png_bytes(document[0], Stamp("x")))))
    if shutil.which("rsvg-convert"):
        images.append(render_svg(svg_bytes(document[0], Stamp("x")), 2400))
    gray = (ImageOps.invert(image.convert("L")) for image in images)
    return [each.point(lambda level: level > 127 and 255).getbbox() for each in gray]


def test_an_own_font_is_embedded_measured_and_drawn_alike():
    font, words = checked_font(VERA), "Wide mazes ẞ"
    document = replace(document_of(Drawing(600, 60, [Text(590, 40, words, 30, "end")])), font=font)
    (page,) = pages_in(pdf_bytes(document))
    assert page.extract_text() == "Wide mazes" and "Vera" in page.chars[0]["fontname"]
    in_andika = measure(words, 30)
    with using_font(font):
        assert 590 - page.chars[0]["x0"] == pytest.approx(measure(words, 30), abs=0.1)
        assert measure(words, 30) > 1.1 * in_andika
    first, *others = inked_boxes(document)
    assert others == [pytest.approx(first, abs=2)] * len(others)


def test_fonts_that_cannot_be_embedded_are_refused(tmp_path):
    content = bytearray(VERA.read_bytes())
    table = int.from_bytes(content[content.index(b"OS/2") + 8 :][:4])
    content[table + 8 : table + 10] = b"\0\2"
    (tmp_path / "licensed.ttf").write_bytes(content)
    (tmp_path / "half.ttf").write_bytes(VERA.read_bytes()[:9000])
    for path, cause in (
        (tmp_path / "licensed.ttf", "license forbids"),
        (tmp_path / "half.ttf", "damaged"),
        (resource("fonts", "Inter-Regular.otf"), "not a TrueType"),
        (tmp_path / "gone.ttf", "does not exist"),
    ):
        with pytest.raises(MazeError, match=f"{path.name}.*{cause}"):
            checked_font(path)


def test_a_picture_keeps_its_place_and_its_transparency():
    image, content = Image.new("RGBA", (400, 200), (0, 0, 0, 0)), BytesIO()
    image.paste((0, 0, 0, 255), (0, 0, 200, 100))
    image.save(content, "PNG")
    bitmap = Bitmap(Raster(content.getvalue(), 400, 200), Box(10, 5, 40, 20))
    boxes = inked_boxes(document_of(Drawing(600, 60, [Group([bitmap], "marks", 100, 4, 2)])))
    assert boxes == [pytest.approx((480, 56, 640, 136), abs=2)] * len(boxes)
