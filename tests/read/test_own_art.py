from io import BytesIO

import pytest
from PIL import Image

from mazedesk.errors import MazeError
from mazedesk.read.own_art import read_art


def opened(raster):
    image = Image.open(BytesIO(raster.content))
    assert image.size == (raster.width, raster.height)
    return image


def sheet(paper="white", mode="RGB", scale=1):
    image = Image.new(mode, (400 * scale, 320 * scale), paper)
    image.paste("red", tuple(scale * each for each in (96, 96, 256, 176)))
    return image


@pytest.mark.parametrize(
    ("ending", "kind"),
    [("png", "PNG"), ("tiff", "PNG"), ("gif", "PNG"), ("jpg", "JPEG"), ("avif", "JPEG")],
)
def test_margins_are_trimmed_unless_they_are_wanted(tmp_path, ending, kind):
    sheet().save(path := tmp_path / f"a.{ending}")
    image = opened(read_art(path))
    assert image.format == kind
    assert image.size == pytest.approx((160, 80), abs=4)
    assert image.getpixel((80, 40)) == pytest.approx((255, 0, 0), abs=4)
    assert opened(read_art(path, trim=False)).size == (400, 320)


def test_transparency_is_kept(tmp_path):
    image = sheet((0, 0, 0, 0), "RGBA")
    image.putpixel((100, 100), (0, 0, 255, 90))
    image.save(tmp_path / "a.png")
    art = opened(read_art(tmp_path / "a.png"))
    assert (art.size, art.getpixel((4, 4))) == ((160, 80), (0, 0, 255, 90))


@pytest.mark.parametrize("ending", ["jpg", "tiff", "avif", "webp", "png"])
def test_a_photo_is_upright_and_its_subject_gets_all_the_pixels(tmp_path, ending):
    exif = Image.Exif()
    exif[0x0112] = 6
    sheet(scale=2).save(path := tmp_path / f"a.{ending}", exif=exif)
    assert read_art(path, longest=200)[1:] == pytest.approx((100, 200), abs=4)


def test_an_svg_is_drawn_at_the_size_asked_for_with_its_dashes(tmp_path):
    (path := tmp_path / "a.svg").write_text(
        '<svg width="40mm" height="20mm" viewBox="0 0 40 20">'
        '<path d="M5 10H35" stroke="blue" stroke-width="10" stroke-dasharray="10"/></svg>'
    )
    assert read_art(path, 600, trim=False)[1:] == pytest.approx((600, 300), abs=2)
    art = opened(read_art(path, 600))
    assert art.size == pytest.approx((600, 200), abs=3)
    assert [art.getpixel((x, 100))[3] for x in (100, 300, 500)] == [255, 0, 255]


def test_a_missing_broken_or_blank_file_is_named(tmp_path):
    sheet().save(tmp_path / "cut.png")
    (tmp_path / "cut.png").write_bytes((tmp_path / "cut.png").read_bytes()[:200])
    (tmp_path / "words.png").write_text("hello")
    Image.new("RGB", (9, 9), "white").save(tmp_path / "white.png")
    sheet().save(tmp_path / "program.eps")
    for name, cause in [
        ("gone.png", "does not exist"),
        ("cut.png", "is damaged"),
        ("words.png", "is not a picture"),
        ("program.eps", "is not a picture"),
        ("white.png", "is blank"),
    ]:
        with pytest.raises(MazeError, match=f"{name} {cause}"):
            read_art(tmp_path / name)
