"""What is said at the finish."""

from mazedesk.language import tr, tr_count
from mazedesk.play.game import Record
from mazedesk.play.modes import OWN
from mazedesk.store.games import best_of
from mazedesk.ui.screens.play.words import clock_text, game_name

_LONGEST_HEADING = 60


def result_heading(record: Record, message: str) -> str:
    if 0 < len(message) <= _LONGEST_HEADING:
        return tr("The route spells “{message}”", message=message)
    if not record.relaxed and record.steps == record.shortest:
        return tr("Solved by the shortest route!")
    return tr("You found the way!")


def result_text(record: Record, maze_best: Record | None, mode_best: Record | None) -> str:
    """The two bests are those from before this run."""
    if record.relaxed:
        return tr("Well done. There is another whenever you want it.")
    steps = tr_count(
        "You took {count} step; the shortest route takes {shortest}.",
        "You took {count} steps; the shortest route takes {shortest}.",
        record.steps,
        shortest=record.shortest,
    )
    figures = [
        tr("Time {time}", time=clock_text(record.seconds, exact=True)),
        tr_count("{count} wrong turn", "{count} wrong turns", record.wrong_turns),
        tr_count("{count} hint", "{count} hints", record.hints),
    ]
    lines = [steps, " · ".join(figures)]
    if record.mode != OWN and _beats(record, mode_best):
        lines.append(tr("A new best time in {mode}!", mode=game_name(record.mode, 0)))
    elif _beats(record, maze_best):
        lines.append(tr("A new best time on this maze!"))
    return "\n".join(lines)


def _beats(record: Record, best: Record | None) -> bool:
    return best is not None and best_of([best, record]) is record
