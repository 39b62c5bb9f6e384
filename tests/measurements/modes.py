"""Measures where each play mode's mazes divide into thirds, for mazedesk/play/route_labels.py.

python -m tests.measurements.modes
"""

from datetime import date, timedelta

from mazedesk.play.daily import daily_maze
from mazedesk.play.modes import MODES

SAMPLES = 600
FIRST_DAY = date(2027, 1, 1)


def kinds_of_game():
    for name, mode in MODES.items():
        for shape in mode.shapes if (mode.cells or mode.daily) and not mode.pictures else []:
            yield name, shape


def sample(name, shape, numbers):
    mode = MODES[name]
    if mode.daily:
        return [daily_maze(mode.daily, FIRST_DAY + timedelta(number)) for number in numbers]
    return [mode.maze(shape, 1000 * number) for number in numbers]


def cuts(values):
    """The largest values of the lower and middle thirds, as near as whole numbers allow."""

    def cut(share):
        return min(
            sorted(set(values)),
            key=lambda most: abs(sum(value <= most for value in values) - share * len(values)),
        )

    return cut(1 / 3), cut(2 / 3)


def main():
    for name, shape in kinds_of_game():
        figures = [maze.figures for maze in sample(name, shape, range(SAMPLES))]
        lengths = cuts([each.solution_length for each in figures])
        junctions = cuts([each.decisions for each in figures])
        print(f'    ("{name}", "{shape}"): LabelBounds({lengths}, {junctions}),', flush=True)


if __name__ == "__main__":
    main()
