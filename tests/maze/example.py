"""A 4x4 maze whose figures are known, as plain data."""

_PASSAGES = "0-1 1-5 4-5 1-2 2-3 3-7 2-6 6-10 10-11 9-10 8-9 8-12 9-13 13-14 14-15"
EXAMPLE = {
    "cells": [[10 * column + 5, 10 * row + 5] for row in range(4) for column in range(4)],
    "passages": [tuple(map(int, pair.split("-"))) for pair in _PASSAGES.split()],
    "start": 0,
    "finish": 15,
    "solution": [0, 1, 2, 6, 10, 9, 13, 14, 15],
    "figures": {
        "solution_length": 9,
        "dead_ends": 4,
        "decisions": 4,
        "wrong_turn_depth": 2,
        "junction_density": 0.444,
        "grade": "easy",
        "turns": 4,
        "trickiness": 0.188,
    },
}
