"""Tells from a few samples that no search on a board could find a grade.

The margin is wide, since a request that once worked must never be refused.
"""

from mazedesk.maze.candidate import Candidate
from mazedesk.maze.classify import DEPTH_LADDER, GRADE_NAMES, route_ladder
from mazedesk.maze.grade import spec_at_attempt
from mazedesk.maze.paths import distances_from
from mazedesk.maze.spec import Spec
from mazedesk.progress import ignore_progress

_SAMPLES = 8
_MARGIN = 2


def is_hopeless(spec: Spec, grade: str) -> bool:
    if spec.has_questions:
        return False
    samples = (Candidate(spec_at_attempt(spec, at), ignore_progress) for at in range(_SAMPLES))
    return all(_is_far_from(sample, GRADE_NAMES.index(grade)) for sample in samples)


def _is_far_from(sample: Candidate, rung: int) -> bool:
    ladders = (
        (sample.figures.solution_length, route_ladder(sample.is_inward)),
        (sample.figures.wrong_turn_depth, DEPTH_LADDER),
    )
    # A maze's grade is the lower of its two rungs.
    long, deep = (
        rung < len(ladder) and value > _MARGIN * ladder[rung] for value, ladder in ladders
    )
    # Uniform depths vary little. Straight runs give a shallow maze even at 400 cells, now and then.
    is_steady = sample.spec.style == "uniform"
    is_too_hard = deep and (
        long or (is_steady and _shortest_possible(sample) >= ladders[0][1][rung])
    )
    is_too_easy = any(rung > 0 and _MARGIN * value < ladder[rung - 1] for value, ladder in ladders)
    # Winding routes vary so much that a large board now and then has a short one.
    return is_too_easy or (is_too_hard and sample.spec.style != "winding")


def _shortest_possible(sample: Candidate) -> int:
    """The route on this board with no walls at all."""
    return distances_from(sample.grid.neighbors, sample.solution[0])[sample.solution[-1]] + 1
