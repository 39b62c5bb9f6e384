"""The one-press choices on the Make screen."""

from dataclasses import replace
from typing import NamedTuple

from mazedesk.language import phrase
from mazedesk.maze.options import Options


class QuickPick(NamedTuple):
    label: str
    settings: Options

    def options(self, seed: int) -> Options:
        return replace(self.settings, seed=seed)


# A pick whose name suggests a grade asks for that grade, since no size and style always give it.
QUICK_PICKS = {
    "kids": QuickPick(phrase("Kids"), Options(size=(8, 8), grade="easy", style="uniform", loops=0)),
    "normal": QuickPick(phrase("Normal"), Options(size=(16, 16), grade="medium")),
    "hard": QuickPick(phrase("Hard"), Options(size=(24, 24), grade="hard")),
    "insane": QuickPick(phrase("Insane"), Options(size=(80, 80), grade="evil")),
    "circle": QuickPick(phrase("Circle"), Options(shape="circle", size=(10,), style="uniform")),
    "hex": QuickPick(phrase("Hex"), Options(shape="hex", size=(17, 15), style="uniform")),
}
