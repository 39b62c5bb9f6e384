"""Says why a maze measures as another grade than the one asked for."""

from mazedesk.language import tr
from mazedesk.maze.classify import (
    DEPTH_LADDER,
    GRADE_LABELS,
    GRADE_NAMES,
    depth_rung,
    route_ladder,
    route_rung,
)
from mazedesk.maze.maze import Maze


def explain_mismatch(maze: Maze, asked_grade: str | None) -> str:
    """The reason and what would help, in plain sentences. Empty if the grades agree."""
    figures = maze.figures
    # A question maze has the size that its grade or its list allows, and no search to explain.
    if not asked_grade or asked_grade == figures.grade or maze.questions:
        return ""
    rung = GRADE_NAMES.index(asked_grade)
    route, depth = figures.solution_length, figures.wrong_turn_depth
    routes = route_ladder(maze.is_inward)
    verdict = tr(
        "This maze measures {measured}, not {asked}.",
        measured=tr(GRADE_LABELS[figures.grade]),
        asked=tr(GRADE_LABELS[asked_grade]),
    )
    if route_rung(route, maze.is_inward) < rung:
        reason = tr(
            "Its route is {route} cells long, and that difficulty needs {needed}.",
            route=route,
            needed=routes[rung - 1],
        )
    elif depth_rung(depth) < rung:
        reason = tr(
            "Its wrong turns reach a depth of {depth}, and that difficulty needs {needed}.",
            depth=depth,
            needed=DEPTH_LADDER[rung - 1],
        )
    else:
        reason = tr(
            "Its route is {route} cells long and its wrong turns reach a depth of {depth}.",
            route=route,
            depth=depth,
        )
    return f"{verdict} {reason} {_advice(maze, rung)}"


def _advice(maze: Maze, rung: int) -> str:
    if GRADE_NAMES.index(maze.figures.grade) > rung:
        return tr("Try a smaller size.")
    if maze.has_loops:
        return tr("Try fewer loops or a larger size.")
    if maze.spec.style != "winding":
        return tr("Try a larger size or the Long winding style.")
    return tr("Try a larger size.")
