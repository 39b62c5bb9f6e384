"""Draws an SVG. Qt gets a rewritten copy that refers to nothing outside itself."""

import re
from base64 import b64decode, b64encode
from collections.abc import Callable
from io import BytesIO
from xml.etree.ElementTree import Element, SubElement, TreeBuilder, tostring
from xml.parsers import expat

from PIL import Image, UnidentifiedImageError

from mazedesk import limits
from mazedesk.errors import MazeError
from mazedesk.fonts.application import ensure_application
from mazedesk.language import tr

Decode = Callable[[bytes], Image.Image]

# Only what gives a shape its ink. Scripts, filters, fonts and foreign objects are left out.
_KEPT = {
    *("svg", "g", "a", "defs", "symbol", "use", "switch", "style", "image", "mask", "clipPath"),
    *("path", "rect", "circle", "ellipse", "line", "polyline", "polygon", "text", "tspan"),
    *("linearGradient", "radialGradient", "stop"),
}
# Dashes would keep an outline from being filled, and tiny ones take forever to draw.
_UNWANTED_STYLE = re.compile(r"@import[^;]*;?|(?:stroke-dasharray|filter)\s*:[^;}]*|\\", re.I)
_UNWANTED_ATTRIBUTES = ("stroke-dasharray", "filter", "base")
_OUTSIDE_URL = re.compile(r"url\((?!\s*['\"]?#)[^)]*\)?", re.I)
_REFERENCE = re.compile(r"(?:^|url\(\s*['\"]?)#([^\s)'\"]+)")
_LONGEST_ENTITY = 100
_DEEPEST = 100
_MOST_EMBEDDED = 8


def rendered_svg(content: bytes, side: int, decode: Decode) -> Image.Image:
    """An RGBA picture whose longer side is `side`. `decode` reads the pictures embedded in it."""
    source = _parsed(content)
    if _local(source.tag) != "svg":
        raise UnidentifiedImageError
    if sum(_local(element.tag) == "image" for element in source.iter()) > _MOST_EMBEDDED:
        raise _too_complex()
    root = Element("svg", {"xmlns": "http://www.w3.org/2000/svg"})
    root.set("xmlns:xlink", "http://www.w3.org/1999/xlink")
    _copy(source, root, decode, 0)
    named = {element.get("id", ""): element for element in reversed(list(root.iter()))}
    _weight(root, named, {}, 0)
    return _drawn(tostring(root), side)


def _too_complex() -> MazeError:
    return MazeError(tr("That SVG is too complex. Save it as a PNG and use that."))


def _parsed(content: bytes) -> Element:
    """Illustrator names its namespaces by entities, so short plain ones are let through."""
    if len(content) > limits.LARGEST_SVG_BYTES:
        raise _too_complex()

    def check_entity(_name: str, _is_parameter: bool, value: str | None, *_: object) -> None:
        if value is None or len(value) > _LONGEST_ENTITY or "&" in value or "<" in value:
            raise _too_complex()

    builder = TreeBuilder()
    parser = expat.ParserCreate()
    parser.EntityDeclHandler = check_entity
    parser.StartElementHandler = builder.start
    parser.EndElementHandler = builder.end
    parser.CharacterDataHandler = builder.data
    parser.Parse(content.lstrip(b" \t\r\n"), True)
    return builder.close()


def _local(name: str) -> str:
    return name.rpartition(":")[2]


def _copy(source: Element, copy: Element, decode: Decode, depth: int) -> None:
    if depth > _DEEPEST:
        raise _too_complex()
    for name, value in source.items():
        if _local(name) == "href":
            if copy.tag == "image":
                copy.set("xlink:href", _embedded(value, decode))
            elif value.strip().startswith("#"):
                copy.set("xlink:href", value.strip())
        elif ":" not in name and name != "xmlns" and name not in _UNWANTED_ATTRIBUTES:
            copy.set(name, _inward(value))
    copy.text = _inward(source.text or "")
    for child in source:
        tag = _local(child.tag)
        links = [value for name, value in child.items() if _local(name) == "href"]
        is_embedded = len(links) == 1 and links[0].startswith("data:image/")
        if tag in _KEPT and (tag != "image" or is_embedded):
            inner = SubElement(copy, "g" if tag == "a" else tag)
            _copy(child, inner, decode, depth + 1)
            inner.tail = child.tail if tag == "tspan" else None


def _inward(text: str) -> str:
    """Repeats, since taking one thing out could bring the halves of another together."""
    for _ in range(3):
        text, before = _OUTSIDE_URL.sub("none", _UNWANTED_STYLE.sub("", text)), text
        if text == before:
            return text
    raise _too_complex()


def _embedded(link: str, decode: Decode) -> str:
    """Measured and decoded like any picture of ours, so Qt sees only a small, sound PNG."""
    png = BytesIO()
    decode(b64decode(link.partition("base64,")[2])).save(png, "PNG", compress_level=1)
    return "data:image/png;base64," + b64encode(png.getvalue()).decode()


def _weight(element: Element, named: dict[str, Element], known: dict[int, int], depth: int) -> int:
    """How much drawing an element takes, counting whatever it reuses each time."""
    if id(element) not in known:
        if depth > _DEEPEST:
            raise _too_complex()
        values = element.attrib.values()
        links = [element.get(name, "") for name in ("xlink:href", "mask", "clip-path", "style")]
        reused = [named[n] for link in links for n in _REFERENCE.findall(link) if n in named]
        weight = 1 + sum(map(len, values)) // 200
        weight += sum(_weight(part, named, known, depth + 1) for part in (*element, *reused))
        if weight > limits.MOST_SVG_ELEMENTS:
            raise _too_complex()
        known[id(element)] = weight
    return known[id(element)]


def _drawn(svg: bytes, side: int) -> Image.Image:
    ensure_application()
    from PySide6.QtCore import QByteArray, QLoggingCategory, Qt
    from PySide6.QtGui import QImage, QPainter
    from PySide6.QtSvg import QSvgRenderer

    # Qt remarks on standard error about whatever it skips. A rule replaces all earlier ones.
    QLoggingCategory.setFilterRules("qt.svg*=false\nqt.text.font.db=false")
    renderer = QSvgRenderer()
    renderer.setAnimationEnabled(False)
    if not renderer.load(QByteArray(svg)):
        raise ValueError
    size = renderer.viewBoxF().size().scaled(side, side, Qt.AspectRatioMode.KeepAspectRatio)
    width, height = (min(max(round(length), 1), side) for length in (size.width(), size.height()))
    image = QImage(width, height, QImage.Format.Format_RGBA8888)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        renderer.render(painter)
    return Image.frombytes("RGBA", (width, height), bytes(image.constBits()))
