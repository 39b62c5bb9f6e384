"""Finds the code in a file that MazeDesk saved. A file is known by its content, not its name."""

import json
import logging
import warnings
from io import BytesIO
from os import PathLike
from pathlib import Path
from typing import Any

from mazedesk import limits
from mazedesk.errors import MazeError
from mazedesk.language import tr
from mazedesk.read.files import opening_of, read_file
from mazedesk.stamp import CODE_ATTRIBUTE, CODE_KEY, FORMAT, FORMAT_ATTRIBUTE, FORMAT_KEY

_Stamp = tuple[object, object]
"""The format number and the code, as found."""

# pypdf would otherwise print its remarks on a damaged file beside our own message.
logging.getLogger("pypdf").addHandler(logging.NullHandler())


class NoCode(MazeError):
    """The file is not one that MazeDesk saved. It may still be a picture, a list or a recipe."""


def code_in_file(path: str | PathLike[str]) -> str:
    """A maze's code or, from a PDF of worksheets, the sheet's. The code itself is not checked."""
    file = Path(path)
    content = read_file(file, limits.LARGEST_FILE_BYTES)
    try:
        version, code = _stamp_in(content)
    except MazeError:
        raise
    except Exception as error:  # the libraries raise all sorts for broken files
        raise _damaged(file) from error
    if version is None and code is None:
        raise NoCode(
            tr(
                "{name} holds no maze code. MazeDesk reopens the PDF, PNG, SVG and JSON files of "
                "mazes and worksheets that it saved itself.",
                name=file.name,
            )
        )
    number = str(version)
    if not (number.isascii() and number.isdecimal() and len(number) < 10 and int(number)):
        raise _damaged(file)
    if int(number) > FORMAT:
        raise MazeError(
            tr("{name} comes from a newer MazeDesk. Update to open it.", name=file.name)
        )
    if not isinstance(code, str):
        raise _damaged(file)
    return code


def _damaged(file: Path) -> MazeError:
    return MazeError(tr("{name} is damaged and cannot be read.", name=file.name))


def _stamp_in(content: bytes) -> _Stamp:
    if content.startswith(b"\x89PNG"):
        return _png_stamp(content)
    opening = opening_of(content)
    if opening.startswith(b"{"):
        return _json_stamp(content)
    if opening.startswith(b"<"):
        return _svg_stamp(content)
    return _pdf_stamp(content) if b"%PDF-" in opening else (None, None)


def _png_stamp(content: bytes) -> _Stamp:
    from PIL.PngImagePlugin import PngImageFile

    # Neither step decodes any pixels.
    with PngImageFile(BytesIO(content)) as image:
        image.verify()
        if CODE_KEY in image.info or CODE_KEY.encode() not in content:
            return image.info.get(FORMAT_KEY), image.info.get(CODE_KEY)
    from mazedesk.read.picture_files import check_size

    # Some editors move the text behind the pixels, where Pillow finds it only by decoding them.
    with PngImageFile(BytesIO(content)) as image:
        check_size(*image.size)
        return image.text.get(FORMAT_KEY), image.text.get(CODE_KEY)


def _json_stamp(content: bytes) -> _Stamp:
    text = content.decode(json.detect_encoding(content)).strip()
    maze, end = json.JSONDecoder().raw_decode(text)
    if text[end:].lstrip().startswith("{"):
        raise MazeError(tr("That file holds several mazes. Open one of them by its code."))
    if end < len(text):
        raise ValueError
    is_ours = "format" in maze and ("code" in maze or isinstance(maze["format"], int))
    return (maze["format"], maze.get("code")) if is_ours else (None, None)


def _svg_stamp(content: bytes) -> _Stamp:
    from defusedxml.ElementTree import XMLParser  # type: ignore[import-untyped]

    if not any(FORMAT_ATTRIBUTE.encode(code) in content for code in ("ascii", "utf-16-le")):
        return None, None
    parser = XMLParser(target=_RootAttributes())
    parser.feed(content)
    root = parser.close()
    return root.get(FORMAT_ATTRIBUTE), root.get(CODE_ATTRIBUTE)


class _RootAttributes:
    """An XML parser's target that builds no tree, so a huge drawing takes no memory."""

    def __init__(self) -> None:
        self._attributes: dict[str, str] | None = None

    def start(self, _tag: str, attributes: dict[str, str]) -> None:
        if self._attributes is None:
            self._attributes = attributes

    def close(self) -> dict[str, str]:
        return self._attributes or {}


def _pdf_stamp(content: bytes) -> _Stamp:
    from pypdf import PdfReader

    with warnings.catch_warnings(action="ignore"):
        information: dict[Any, Any] = PdfReader(BytesIO(content)).metadata or {}
        version, code = (
            information[key] if key in information else None  # noqa: SIM401 (get skips references)
            for key in (f"/{FORMAT_KEY}", f"/{CODE_KEY}")
        )
    return version, str(code) if isinstance(code, str) else code
