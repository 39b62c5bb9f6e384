"""Starts the real program, as a desktop or a shell would."""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PATIENCE_SECONDS = 120


def start(*words, **variables):
    """A variable given as None is unset."""
    environment = {**os.environ, "PYTHONPATH": str(ROOT), "PYTHONUTF8": "1", **variables}
    return subprocess.Popen(
        [sys.executable, "-m", "mazedesk", *map(str, words)],
        env={name: str(value) for name, value in environment.items() if value is not None},
        stderr=subprocess.PIPE,
        encoding="utf-8",
    )


def outcome(process):
    """Its exit status, and what it complained of."""
    try:
        complaint = process.communicate(timeout=PATIENCE_SECONDS)[1]
    finally:
        process.kill()
    return process.returncode, complaint
