"""Names a maze by what must never change about it. Imports only the standard library."""

import hashlib
import json
from pathlib import Path
from typing import Any

MAZES = Path(__file__).with_name("mazes.tsv")
_FROZEN = ("passages", "start", "finish", "solution", "figures")


def fingerprint(maze_json: dict[str, Any]) -> str:
    frozen = {key: maze_json[key] for key in _FROZEN} | {"letters": maze_json.get("letters", {})}
    text = json.dumps(frozen, sort_keys=True, separators=(",", ":"))
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def golden_mazes() -> list[list[str]]:
    """The code, fingerprint and note on each line of mazes.tsv."""
    lines = MAZES.read_text(encoding="utf-8").splitlines()
    return [line.split("\t") for line in lines if line.strip() and not line.startswith("#")]
