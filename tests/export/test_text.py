"""Text in any script lands in the same place in PDF, PNG and SVG."""

import os
import shutil
import subprocess
import sys
from io import BytesIO
from pathlib import Path
from xml.etree import ElementTree

import pypdfium2
import pytest
from PIL import Image, ImageChops, ImageFilter, ImageOps

from mazedesk.drawing import Drawing, Group, Text
from mazedesk.export.pdf import pdf_bytes
from mazedesk.export.png import png_bytes
from mazedesk.export.svg import svg_bytes
from mazedesk.fonts.metrics import measure, missing_characters
from mazedesk.stamp import Stamp
from tests.export.ink import render_svg
from tests.export.reading import document_of, pages_in

PLAIN = ["Çağrı", "Лабиринт", "A & <B> (\\", "office AVATAR To. ffl", "Nguyễn"]
SHAPED = ["迷路", "متاهة 3", "Ana, متاهة, Bo", "भूलभुलैया", "q̃́x"]


def ink_of(image):
    return ImageOps.invert(image.convert("L")).point(lambda level: level > 127 and 255)


@pytest.mark.skipif(not shutil.which("rsvg-convert"), reason="needs rsvg-convert")
@pytest.mark.parametrize("words", PLAIN + SHAPED)
def test_every_format_inks_the_same_letters(words):
    if missing_characters(words):
        pytest.skip("no installed font has this script")
    texts = [
        Text(400, 18, words, 16, "end"),
        Text(200, 36, words, 16, "middle", bold=True, angle=-4, max_width=90),
    ]
    drawing = Drawing(1200, 120, [Group(texts, "marks", 10, 4, 2.5)])
    with pypdfium2.PdfDocument(pdf_bytes(document_of(drawing))) as document:
        pdf = ink_of(document[0].render(scale=2).to_pil())
    png = ink_of(Image.open(BytesIO(png_bytes(drawing, Stamp("code")))))
    svg = ink_of(render_svg(svg_bytes(drawing, Stamp("code")), 2400))
    area = pdf.getbbox()
    assert area[2] == pytest.approx(2 * (10 + 400 * 2.5), abs=12)
    for one, other in ((pdf, png), (png, svg), (svg, pdf)):
        near = other.crop(area).filter(ImageFilter.MaxFilter(5))
        assert ImageChops.subtract(one.crop(area), near).getbbox() is None
        assert one.getbbox() == pytest.approx(area, abs=2)


@pytest.mark.parametrize("words", PLAIN)
def test_what_andika_has_is_real_text_at_the_measured_width(words):
    page = pages_in(
        pdf_bytes(document_of(Drawing(612, 792, [Text(50, 90, words, 20, bold=True)])))
    )[0]
    assert page.extract_text() == words
    assert page.chars[-1]["x1"] - 50 == pytest.approx(measure(words, 20, True), abs=0.05)


def test_latin_beside_another_script_stays_real_text():
    page = pages_in(pdf_bytes(document_of(Drawing(612, 792, [Text(50, 90, "Ana 迷路 Bo", 20)]))))[0]
    assert page.extract_text().split() == ["Ana", "Bo"]


def test_markup_and_control_characters_stay_text_in_svg():
    drawing = Drawing(100, 20, [Text(0, 10, 'A & <B> "\x00\ud800', 8)])
    assert (
        ElementTree.fromstring(svg_bytes(drawing, Stamp("code")))[0][0].get("aria-label")
        == 'A & <B> "'
    )


DEJAVU = Path("/usr/share/fonts/truetype/dejavu")


@pytest.mark.skipif(not DEJAVU.is_dir(), reason="needs Debian's fonts-dejavu-core")
def test_with_only_dejavu_every_script_that_would_print_as_boxes_is_named(tmp_path):
    names = ["आशा", "மீனா", "রিয়া", "សុខា", "නිමල්", "迷路", "มาลี"]
    (tmp_path / "class.txt").write_text("\n".join([*names, "مريم"]), encoding="utf-8")
    settings = f"<fontconfig><dir>{DEJAVU}</dir><cachedir>{tmp_path}</cachedir></fontconfig>"
    (tmp_path / "fonts.conf").write_text(settings)
    arguments = ["sheet", "--names", tmp_path / "class.txt", "-o", tmp_path / "class.pdf"]
    environment = {**os.environ, "FONTCONFIG_FILE": str(tmp_path / "fonts.conf")}
    said = subprocess.run(
        [sys.executable, "-m", "mazedesk", *arguments], env=environment, capture_output=True
    ).stderr.decode()
    assert [name for name in names if f"U+{ord(name[0]):04X}" not in said] == []
    assert "U+0645" not in said
