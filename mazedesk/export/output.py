"""The table of output settings: how a file is made, where `Style` says how its maze looks.

Flags, `save` keywords and the Export dialog all read it. A file does not carry them.
"""

from collections.abc import Collection
from dataclasses import dataclass, replace

from mazedesk.errors import MazeError, whole_number
from mazedesk.export.lengths import Length, length_between
from mazedesk.language import phrase, tr
from mazedesk.page.poster_sheets import PosterSheets, poster_sheets
from mazedesk.settings import checked, choice, setting, switch

WIDTHS_MM = (10, 5_000)
THICKNESSES_MM = (0.1, 500)
DPIS = (30, 2_400)

CUTS = {
    "walls": phrase("Outlines of the walls"),
    "paths": phrase("Outlines of the paths"),
    "centers": phrase("Center lines of the paths"),
}


@dataclass(frozen=True)
class Output:
    whole_page: bool = switch(
        False, phrase("whole page"), "a PNG or SVG of the page as it prints, not the maze alone"
    )
    width: Length | None = setting(
        None,
        lambda value: length_between(tr("width"), value, *WIDTHS_MM),
        "LENGTH",
        "of a PNG or SVG, like 200mm or 8in",
    )
    dpi: int | None = setting(
        None,
        lambda value: whole_number(tr("number of dots per inch"), value, *DPIS),
        "N",
        "a PNG's dots per inch (default 300)",
    )
    transparent: bool = switch(False, phrase("transparency"), "no white in a PNG or SVG")
    cut: str | None = choice(None, phrase("kind of cut"), CUTS, "(an SVG for a cutting machine)")
    thickness: Length | None = setting(
        None,
        lambda value: length_between(tr("thickness"), value, *THICKNESSES_MM),
        "LENGTH",
        "of the walls or paths that are cut, like 3mm",
    )
    margin: bool = switch(True, phrase("margin"), "without it, --width is that of the cut piece")
    poster: PosterSheets | None = setting(
        None, poster_sheets, "AxD", "a PDF that spreads the page over so many sheets, like 3x3"
    )
    timer: bool = switch(False, phrase("timer"), "a playable page shows the time")
    hints: bool = switch(True, phrase("hints"), "a playable page has a Hint button (default on)")
    fog: bool = switch(False, phrase("fog"), "a playable page shows only what is near the player")

    def to_store(self) -> dict[str, object]:
        """The settings that are not at their defaults, as `changed` takes them."""
        usual = vars(Output())
        return {
            name: str(value) if isinstance(value, tuple) else value
            for name, value in vars(self).items()
            if value != usual[name]
        }

    def changed(self, /, **given: object) -> "Output":
        """With some settings overridden, as a user would type them. Checks each value."""
        return replace(self, **checked(Output, given))

    def only(self, names: Collection[str]) -> "Output":
        return Output(**{name: value for name, value in vars(self).items() if name in names})

    def check_agreement(self, solution: bool) -> None:
        """Refuses settings that make no sense together."""
        if self.cut and (self.whole_page or solution):
            raise MazeError(tr("A cut file holds the maze alone, with no page and no solution."))
        if self.thickness and self.cut in (None, "centers"):
            raise MazeError(tr("A thickness is for cutting walls or paths. Choose one of those."))
        if not (self.margin or self.cut):
            raise MazeError(tr("Only a cut file can go without its margin."))


USUAL_OUTPUT = Output()

SWITCH_LABELS = {
    "whole_page": phrase("The whole page, as it prints"),
    "transparent": phrase("Transparent background"),
}
"""The Export dialog has a check box for each of these that a format follows."""
