"""Brings the Spanish catalog up to date with the source, and compiles it.

Prints each English text that has no translation yet, and then exits with status 1.
"""

import argparse
import ast
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterator, Mapping
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).parent.parent
CATALOG = ROOT / "resources" / "translations" / "mazedesk_es.ts"
CONTEXT = "MazeDesk"

_TEXT_ARGUMENTS = {"tr": 1, "phrase": 1, "tr_count": 2}
"""How many of each function's first arguments are text for users."""
_HEADER = """\
<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Translated by a language model. See docs/translating.md. -->
"""


def texts_in(source: str) -> Iterator[str]:
    """The literals that a module marks for translation, from top to bottom."""
    calls = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        name = getattr(call.func, "id", None) or getattr(call.func, "attr", "")
        for argument in call.args[: _TEXT_ARGUMENTS.get(name, 0)]:
            yield from _literals(argument)


def _literals(node: ast.expr) -> Iterator[str]:
    if isinstance(node, ast.IfExp):
        yield from _literals(node.body)
        yield from _literals(node.orelse)
    elif isinstance(node, ast.Constant) and isinstance(node.value, str):
        yield node.value
    elif isinstance(node, ast.JoinedStr | ast.BinOp):
        raise ValueError(f"Text built at run time cannot be translated: {ast.unparse(node)}")


def extract() -> dict[str, list[str]]:
    """Every text in the package, with the files that use it."""
    places: dict[str, list[str]] = {}
    for name in sorted(path.relative_to(ROOT).as_posix() for path in ROOT.glob("mazedesk/**/*.py")):
        for text in dict.fromkeys(texts_in((ROOT / name).read_text(encoding="utf-8"))):
            places.setdefault(text, []).append(name)
    return places


def read_catalog(path: Path) -> dict[str, str]:
    """The translations that are filled in."""
    return {
        message.findtext("source", ""): translation
        for message in ElementTree.parse(path).iter("message")
        if (translation := message.findtext("translation"))
    }


def write_catalog(path: Path, places: Mapping[str, list[str]], known: Mapping[str, str]) -> None:
    root = ElementTree.Element("TS", version="2.1", language="es", sourcelanguage="en_US")
    context = ElementTree.SubElement(root, "context")
    ElementTree.SubElement(context, "name").text = CONTEXT
    for text, files in places.items():
        message = ElementTree.SubElement(context, "message")
        for file in files:
            ElementTree.SubElement(message, "location", filename=f"../../{file}")
        ElementTree.SubElement(message, "source").text = text
        translation = ElementTree.SubElement(message, "translation")
        translation.text = known.get(text)
        if text not in known:
            translation.set("type", "unfinished")
    ElementTree.indent(root)
    body = ElementTree.tostring(root, encoding="unicode", short_empty_elements=False)
    path.write_text(f"{_HEADER}{body}\n", encoding="utf-8", newline="\n")


def compile_catalog(path: Path) -> None:
    """Writes the .qm file that the app loads, beside the .ts file."""
    tool = shutil.which("pyside6-lrelease", path=sysconfig.get_path("scripts"))
    subprocess.run([tool or "pyside6-lrelease", "-silent", str(path)], check=True)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--set",
        nargs=2,
        action="append",
        default=[],
        metavar=("ENGLISH", "SPANISH"),
        help="add or replace a translation; may be repeated",
    )
    given = dict(parser.parse_args().set)
    places = extract()
    if unknown := [text for text in given if text not in places]:
        parser.error(f"the source has no such text: {unknown[0]}")
    known = read_catalog(CATALOG) | given
    write_catalog(CATALOG, places, known)
    compile_catalog(CATALOG)
    for text in sorted(known.keys() - places.keys()):
        print(f"Dropped: {text}\n         {known[text]}")
    missing = [text for text in places if text not in known]
    for text in missing:
        print(f"Untranslated in {places[text][0]}: {text}")
    print(f"{len(places) - len(missing)} of {len(places)} texts are translated.")
    return 1 if missing else 0


if __name__ == "__main__":
    sys.exit(main())
