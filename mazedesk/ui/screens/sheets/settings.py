"""What the Worksheets screen's controls say, and the sheet that they describe."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from mazedesk import limits
from mazedesk.errors import whole_number
from mazedesk.language import phrase
from mazedesk.maze.ages import AGES
from mazedesk.maze.classify import GRADE_NAMES
from mazedesk.maze.options import Options
from mazedesk.maze.shapes import SHAPES
from mazedesk.settings import choice, setting
from mazedesk.sheets.sheet import Pupil, Sheet, mazes_a_page

FROM_MAKE = "make"
FROM_CODE = "code"
ANSWERS = {
    "after": phrase("After the puzzles"),
    "separate": phrase("In a separate file"),
    "only": phrase("Only the answers"),
    "none": phrase("No answers"),
}
SHARING = {
    "different": phrase("A different maze"),
    "same": phrase("The same maze"),
    "name": phrase("Their name as a maze"),
}


@dataclass(frozen=True)
class SetSettings:
    """All of this is remembered. Names are not, nor the number, so that next week's set is new."""

    source: str = choice("7-8", "source", (*AGES, *GRADE_NAMES, FROM_MAKE))
    """Or FROM_CODE, which is not remembered."""
    shape: str = choice("square", "shape", SHAPES)
    mazes: int = setting(4, lambda count: whole_number("count", count, 1, limits.MOST_MAZES))
    per_page: int = setting(1, mazes_a_page)
    title: str = setting("", lambda title: title if isinstance(title, str) else "")
    answers: str = choice("after", "answers", ANSWERS)
    answers_per_page: int = setting(4, mazes_a_page)
    sharing: str = choice("different", "sharing", SHARING)

    def changed(self, **changes: Any) -> "SetSettings":
        settings = replace(self, **changes)
        if "per_page" in changes and settings.source != FROM_CODE:
            # Enough mazes to fill the last page.
            pages = min(
                -(-settings.mazes // settings.per_page), limits.MOST_MAZES // settings.per_page
            )
            settings = replace(settings, mazes=pages * settings.per_page)
        return settings

    def showing(self, opened: Sheet) -> "SetSettings":
        sharing = "same" if opened.same_maze else "name" if opened.name_shaped else "different"
        return replace(
            self, source=FROM_CODE, mazes=opened.count, per_page=opened.per_page, sharing=sharing
        )

    def sheet(
        self, number: int, pupils: Sequence[Pupil], on_make: Options, opened: Sheet | None
    ) -> Sheet:
        if self.source == FROM_CODE and opened:
            sheet = replace(opened, options=replace(opened.options, seed=number))
        else:
            sheet = Sheet(replace(self._options(on_make), seed=number), pass_duds=True)
        sheet = replace(sheet, per_page=self.per_page)
        if pupils or self.source == FROM_CODE:
            same, shaped = self.sharing == "same", self.sharing == "name"
            sheet = replace(sheet, same_maze=same, name_shaped=shaped)
        return sheet.for_pupils(pupils) if pupils else sheet.of_count(self.mazes)

    def _options(self, on_make: Options) -> Options:
        if self.source in AGES:
            return AGES[self.source].options(self.shape)
        if self.source in GRADE_NAMES:
            return Options(shape=self.shape, grade=self.source)
        return on_make
