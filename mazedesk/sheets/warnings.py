"""What a teacher should know about a set before printing it."""

from typing import NamedTuple

from mazedesk.fonts.unprintable import unprintable_warnings
from mazedesk.language import tr
from mazedesk.maze.ages import PENCIL_MM
from mazedesk.maze.mismatch import explain_mismatch
from mazedesk.progress import Progress, ignore_progress
from mazedesk.sheets.pages import Printing, Worksheets


class NarrowestCorridor(NamedTuple):
    mm: float
    page: int
    varies: bool


def corridor_of(
    worksheets: Worksheets, printing: Printing, progress: Progress = ignore_progress
) -> NarrowestCorridor:
    # The ends move a maze's labels, but so little that one page of each board will do.
    firsts = worksheets.puzzles[:: worksheets.sheet.per_page]
    samples = {puzzle.maze.spec.board: at for at, puzzle in reversed(list(enumerate(firsts)))}
    document = worksheets.document(printing)
    found: list[NarrowestCorridor] = []
    for at in samples.values():
        progress(len(found) / len(samples))
        width = document.page(at).narrowest_corridor_mm()
        found.append(NarrowestCorridor(width, at + 1, len(samples) > 1))
    return min(found)


def warnings_for(worksheets: Worksheets, corridor: NarrowestCorridor) -> list[str]:
    sheet = worksheets.sheet
    warnings = []
    if corridor.mm < PENCIL_MM:
        problem = tr(
            "Corridors on page {page} are {width:.1f} mm wide, too narrow for a pencil.",
            page=corridor.page,
            width=corridor.mm,
        )
        advice = (
            tr("A short form of a long name gives wider ones.")
            if sheet.name_shaped
            else tr("Choose a smaller maze, or fewer on a page.")
        )
        warnings.append(f"{problem} {advice}")
    warnings += unprintable_warnings([worksheets.title, sheet.options.message, *sheet.names])
    warnings += _missed_grade(worksheets)
    distinct = len({puzzle.label for puzzle in worksheets.puzzles})
    if not sheet.same_maze and distinct < len(worksheets.puzzles):
        warnings.append(tr("This size has too few different mazes, so some appear more than once."))
    return warnings


def _missed_grade(worksheets: Worksheets) -> list[str]:
    """Only the first: the reason is usually the same for them all."""
    sheet = worksheets.sheet
    for index, (maze, label, _) in enumerate(worksheets.puzzles):
        if reason := explain_mismatch(maze, sheet.grade_at(index) or sheet.basis.grade):
            return [f"{tr('Maze {number}', number=label)}: {reason}"]
    return []
