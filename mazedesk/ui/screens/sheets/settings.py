"""What the Worksheets screen's controls say, and the sheet that they describe."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from mazedesk import limits
from mazedesk.language import phrase
from mazedesk.maze.ages import AGES
from mazedesk.maze.classify import GRADE_NAMES
from mazedesk.maze.options import Options
from mazedesk.maze.shapes import SHAPES
from mazedesk.sheets.sheet import PER_PAGE, Pupil, Sheet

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

_ALLOWED: dict[str, Collection[object]] = {
    "source": (*AGES, *GRADE_NAMES, FROM_MAKE),
    "shape": SHAPES,
    "mazes": range(1, limits.MOST_MAZES + 1),
    "per_page": PER_PAGE,
    "answers": ANSWERS,
    "answers_per_page": PER_PAGE,
    "sharing": SHARING,
}


class SetSettings(NamedTuple):
    """All of this is remembered. Names are not, nor the number, so that next week's set is new."""

    source: str = "7-8"
    """An age band, a grade, FROM_MAKE or FROM_CODE."""
    shape: str = "square"
    mazes: int = 4
    per_page: int = 1
    title: str = ""
    answers: str = "after"
    answers_per_page: int = 4
    sharing: str = "different"

    @classmethod
    def restored(cls, stored: Mapping[str, Any]) -> "SetSettings":
        """Whatever is missing or wrong takes its default."""
        kept: dict[str, Any] = {}
        for name, usual in cls()._asdict().items():
            value = stored.get(name)
            if type(value) is type(usual) and value in _ALLOWED.get(name, [value]):
                kept[name] = value
        return cls(**kept)

    def changed(self, **changes: Any) -> "SetSettings":
        settings = self._replace(**changes)
        if "per_page" in changes and settings.source != FROM_CODE:
            # Enough mazes to fill the last page.
            pages = min(
                -(-settings.mazes // settings.per_page), limits.MOST_MAZES // settings.per_page
            )
            settings = settings._replace(mazes=pages * settings.per_page)
        return settings

    def showing(self, opened: Sheet) -> "SetSettings":
        sharing = "same" if opened.same_maze else "name" if opened.name_shaped else "different"
        return self._replace(
            source=FROM_CODE, mazes=opened.count, per_page=opened.per_page, sharing=sharing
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
