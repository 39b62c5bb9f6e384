"""What a teacher should know about a set before printing it."""

from itertools import groupby
from typing import NamedTuple

from mazedesk.fonts.unprintable import unprintable_warnings
from mazedesk.language import tr
from mazedesk.maze.ages import PENCIL_MM
from mazedesk.maze.mismatch import explain_mismatch
from mazedesk.page.legibility import small_text_warnings
from mazedesk.progress import Progress, ignore_progress
from mazedesk.sheets.pages import Printing, Worksheets

_MOST_PAGES_NAMED = 40


class NarrowestCorridor(NamedTuple):
    mm: float
    varies: bool
    too_fine: list[int]
    """The pages on which a pencil would not fit, counted from 1."""
    small_text: tuple[str, ...] = ()
    """A warning, if questions would be hard to read."""


def corridor_of(
    worksheets: Worksheets, printing: Printing, progress: Progress = ignore_progress
) -> NarrowestCorridor:
    # The ends move a maze's labels, but so little that one page of each kind will do.
    kinds = [frozenset(each.maze.spec.board for each in page) for page in worksheets.pages]
    samples = {kind: at for at, kind in reversed(list(enumerate(kinds)))}
    document = worksheets.document(printing)
    widths = {}
    small_text: list[str] = []
    for done, (kind, at) in enumerate(samples.items()):
        progress(done / len(samples))
        page = document.page(at)
        widths[kind] = page.narrowest_corridor_mm()
        small_text = small_text or small_text_warnings(page)
    too_fine = [number for number, kind in enumerate(kinds, 1) if widths[kind] < PENCIL_MM]
    return NarrowestCorridor(
        min(widths.values()), len(set().union(*kinds)) > 1, too_fine, tuple(small_text)
    )


def warnings_for(worksheets: Worksheets, corridor: NarrowestCorridor) -> list[str]:
    sheet = worksheets.sheet
    warnings = [*corridor.small_text]
    if corridor.too_fine:
        problem = (
            tr("Corridors on page {page} are {width:.1f} mm wide, too narrow for a pencil.")
            if len(corridor.too_fine) == 1
            else tr(
                "Corridors on pages {page} are down to {width:.1f} mm, too narrow for a pencil."
            )
        ).format(page=_pages_named(worksheets, corridor.too_fine), width=corridor.mm)
        advice = (
            tr("A short form of a long name gives wider ones.")
            if sheet.name_shaped
            else tr("Choose a smaller maze, or fewer on a page.")
        )
        warnings.append(f"{problem} {advice}")
    texts = {text for puzzle in worksheets.puzzles for text in puzzle.maze.texts}
    warnings += unprintable_warnings([worksheets.title, *sorted(texts), *sheet.names])
    warnings += _missed_grade(worksheets)
    distinct = len({puzzle.label for puzzle in worksheets.puzzles})
    if not sheet.same_maze and distinct < len(worksheets.puzzles):
        warnings.append(tr("This size has too few different mazes, so some appear more than once."))
    return warnings


def _pages_named(worksheets: Worksheets, numbers: list[int]) -> str:
    """With their pupils, where a name is the cause; otherwise in runs."""
    pages = worksheets.pages
    if worksheets.sheet.name_shaped and len(numbers) <= _MOST_PAGES_NAMED:
        return ", ".join(f"{number} ({pages[number - 1][0].name})" for number in numbers)
    runs = [[n for _, n in run] for _, run in groupby(enumerate(numbers), lambda p: p[1] - p[0])]
    return ", ".join(
        f"{run[0]}–{run[-1]}" if len(run) > 2 else ", ".join(map(str, run)) for run in runs
    )


def _missed_grade(worksheets: Worksheets) -> list[str]:
    """Only the first: the reason is usually the same for them all."""
    sheet = worksheets.sheet
    for index, (maze, label, _) in enumerate(worksheets.puzzles):
        own = sheet.grade_at(index)
        if own and sheet.relative:
            continue
        if reason := explain_mismatch(maze, own or sheet.basis.grade):
            return [f"{tr('Maze {number}', number=label)}: {reason}"]
    return []
