"""Each rule is broken in turn, by PDFs drawn with reportlab's own calls."""

from io import BytesIO

import pytest
from pypdf import PdfWriter
from reportlab.pdfgen.canvas import Canvas

from mazedesk.books import kdp
from mazedesk.books.preflight import check_cover, check_interior
from mazedesk.export.pdf_page import embedded_font

TRIM = kdp.TRIMS["6x9"]
BOUND = kdp.Binding(TRIM, kdp.STOCKS["white"], 24)


def pdf_with(draw, on_page=3, pages=24, size=(432, 648), metadata=False):
    file = BytesIO()
    canvas = Canvas(file, size, initialFontName=embedded_font(False))
    for number in range(1, pages + 1):
        canvas.drawString(100, 300, "Fine")
        canvas.line(100, 200, 200, 200)
        if number == on_page:
            draw(canvas)
        canvas.showPage()
    canvas.save()
    if metadata:
        return file.getvalue()
    writer, bare = PdfWriter(clone_from=BytesIO(file.getvalue())), BytesIO()
    writer.metadata = None
    writer.write(bare)
    return bare.getvalue()


def broken(findings):
    return {finding.rule: finding.message for finding in findings if not finding.passed}


def nothing(canvas):
    pass


def steps(*calls):
    return lambda canvas: [getattr(canvas, name)(*arguments) for name, *arguments in calls]


def test_a_sound_file_passes():
    assert broken(check_interior(pdf_with(nothing), BOUND)) == {}


@pytest.mark.parametrize(
    ("rule", "words", "draw"),
    [
        ("size", "Page 3 is not 6 × 9 in", steps(("setPageSize", (432, 650)))),
        ("size", "Page 3", steps(("setTrimBox", (9, 9, 423, 639)))),
        ("gutter", "0.361 in, on page 3", steps(("line", 26.5, 100, 26.5, 200))),
        ("margins", "0.236 in, on page 3", steps(("rect", 100, 17.5, 50, 50))),
        ("margins", "page 3", steps(("circle", 200, 620, 15))),
        ("margins", "page 3", steps(("drawString", 380, 100, "(a long) line"))),
        ("margins", "page 3", steps(("translate", 300, 0), ("line", 100, 100, 120, 100))),
        ("margins", "page 3", steps(("rotate", 90), ("drawString", 600, -100, "Up and away"))),
        (
            "color",
            "Page 3 uses color",
            steps(("setFillColorRGB", 1, 0, 0), ("drawString", 99, 99, "Red")),
        ),
        ("color", "Page 3", steps(("setStrokeColorRGB", 1, 0, 0), ("line", 99, 99, 120, 99))),
        ("text", "6.9 pt, on page 3", steps(("setFontSize", 6.9), ("drawString", 99, 99, "Small"))),
        ("text", "6 pt, on page 3", steps(("scale", 0.5, 0.5), ("drawString", 200, 200, "Small"))),
        ("lines", "0.74 pt, on page 3", steps(("setLineWidth", 0.74), ("line", 99, 99, 120, 99))),
        ("lines", "0.5 pt, on page 3", steps(("scale", 0.5, 0.5), ("line", 200, 200, 300, 200))),
        ("fonts", "Helvetica", steps(("setFont", "Helvetica", 12), ("drawString", 99, 99, "A"))),
        ("extras", "transparency", steps(("setFillAlpha", 0.5))),
        ("extras", "annotations", steps(("textAnnotation", "Note", (99, 99, 120, 120)))),
        ("extras", "bookmarks", steps(("bookmarkPage", "a"), ("addOutlineEntry", "A", "a"))),
    ],
)
def test_each_rule_for_pages_can_fail(rule, words, draw):
    failures = broken(check_interior(pdf_with(draw), BOUND))
    assert list(failures) == [rule]
    assert words in failures[rule]


def test_metadata_and_page_counts_can_fail():
    assert "metadata" in broken(check_interior(pdf_with(nothing, metadata=True), BOUND))["extras"]
    assert list(broken(check_interior(pdf_with(nothing, pages=23), BOUND))) == ["pages"]
    short_run = BOUND._replace(trim=TRIM._replace(most_pages=(25, 24)), stock=kdp.STOCKS["cream"])
    assert list(broken(check_interior(pdf_with(nothing, pages=25), short_run))) == ["pages"]


@pytest.mark.parametrize(
    ("x", "page", "rules"), [(22, 3, ["gutter"]), (22, 4, []), (410, 3, []), (410, 4, ["gutter"])]
)
def test_the_gutter_changes_sides(x, page, rules):
    pdf = pdf_with(steps(("line", x, 100, x, 200)), on_page=page)
    assert list(broken(check_interior(pdf, BOUND))) == rules


@pytest.mark.parametrize(("pages", "rules"), [(150, []), (151, ["gutter"])])
def test_the_gutter_steps_between_150_and_151_pages(pages, rules):
    pdf = pdf_with(steps(("line", 30, 100, 30, 200)), pages=pages)
    assert list(broken(check_interior(pdf, BOUND))) == rules


def cover_failures(draw, pages, made_for=None):
    binding = kdp.Binding(TRIM, kdp.STOCKS["white"], pages)
    size = binding._replace(pages=made_for or pages).cover_size
    return list(broken(check_cover(pdf_with(draw, 1, 1, size), binding)))


def spine_text(size, x=445):
    return steps(("setFontSize", size), ("rotate", -90), ("drawString", -400, x, "Title"))


def test_each_rule_for_covers_can_fail():
    scribble = ("line", 300, 60, 400, 60)
    assert cover_failures(nothing, 80) == []
    assert cover_failures(nothing, 80, made_for=82) == ["size"]
    assert cover_failures(spine_text(7, 448.5), 120) == []
    # The spine runs from 441 to 460.5, so these stay on it but come within 0.0625 in of a fold.
    assert cover_failures(spine_text(7, 446.5), 120) == ["spine"]
    assert cover_failures(spine_text(7, 451), 120) == ["spine"]
    assert cover_failures(spine_text(7), 80) == ["spine"]
    assert cover_failures(spine_text(7), 79) == ["spine"]
    assert cover_failures(spine_text(20), 80) == ["spine"]
    assert cover_failures(steps(scribble), 80) == ["barcode"]
    assert cover_failures(steps(scribble, ("rect", 279, 27, 144, 86.4, 0, 1)), 80) == []
    assert cover_failures(steps(("rect", 279, 27, 100, 86.4, 0, 1)), 80) == ["barcode"]
