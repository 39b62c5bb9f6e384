"""Adds a golden line. None is ever changed or removed.

python -m tests.golden.add maze hexagons "--shape hex --seed 3"
python -m tests.golden.add request dailies "daily small --date 2027-01-01"
"""

import json
import shlex
import sys

from tests.golden.fingerprint import GOLDEN, fingerprint
from tests.golden.requests import printed_by, result_of


def add(kind, topic, text):
    if kind == "maze":
        maze = json.loads(printed_by(["make", *shlex.split(text)]))
        fields = (maze["code"], fingerprint(maze), text)
    else:
        fields = (text, result_of(text))
    with (GOLDEN / f"{kind}s-{topic}.tsv").open("a", encoding="utf-8", newline="\n") as lines:
        print(*fields, sep="\t", file=lines)


if __name__ == "__main__":
    add(*sys.argv[1:])
