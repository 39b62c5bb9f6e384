"""Adds a golden line. None is ever changed or removed.

python -m tests.golden.add maze "--shape hex --seed 3"
python -m tests.golden.add request "daily small --date 2027-01-01"
"""

import json
import shlex
import sys

from tests.golden.fingerprint import MAZES, fingerprint
from tests.golden.requests import REQUESTS, printed_by, result_of


def add(kind, text):
    if kind == "maze":
        maze = json.loads(printed_by(["make", *shlex.split(text)]))
        file, fields = MAZES, (maze["code"], fingerprint(maze), text)
    else:
        file, fields = REQUESTS, (text, result_of(text))
    with file.open("a", encoding="utf-8", newline="\n") as lines:
        print(*fields, sep="\t", file=lines)


if __name__ == "__main__":
    add(*sys.argv[1:])
