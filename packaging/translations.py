"""Brings the Spanish catalog up to date with the source.

Prints each English text that has no translation yet, and then exits with status 1.
"""

import argparse
import ast
import json
import sys
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

ROOT = Path(__file__).parent.parent
CATALOG = ROOT / "resources" / "translations" / "es.json"

_TEXT_ARGUMENTS = {"tr": 1, "phrase": 1, "tr_count": 2}
"""How many of each function's first arguments are text for users."""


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
    return {text: spanish for text, spanish in json.loads(path.read_bytes()).items() if spanish}


def write_catalog(path: Path, texts: Iterable[str], known: Mapping[str, str]) -> None:
    """Sorted, with a text on each line, so that changes merge."""
    catalog = {text: known.get(text, "") for text in sorted(texts)}
    body = json.dumps(catalog, ensure_ascii=False, indent=0)
    path.write_text(f"{body}\n", encoding="utf-8", newline="\n")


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
    for text in sorted(known.keys() - places.keys()):
        print(f"Dropped: {text}\n         {known[text]}")
    missing = [text for text in places if text not in known]
    for text in missing:
        print(f"Untranslated in {places[text][0]}: {text}")
    print(f"{len(places) - len(missing)} of {len(places)} texts are translated.")
    return 1 if missing else 0


if __name__ == "__main__":
    sys.exit(main())
