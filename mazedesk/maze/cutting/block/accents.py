"""The marks that go above and below capitals, by their combining characters."""

from mazedesk.maze.cutting.block.pen import Cell, Weight

# Rows from the top, as they are drawn over a letter with stems two cells wide.
ABOVE = {
    "\u0300": "###.. .###. ..###",  # grave
    "\u0301": "..### .###. ###..",  # acute
    "\u0302": "..##.. ###### ##..##",  # circumflex
    "\u0303": ".###..## ######## ##..###.",  # tilde
    "\u0304": "###### ######",  # macron
    "\u0306": "##..## ###### .####.",  # breve
    "\u0307": "## ##",  # dot
    "\u0308": "##..## ##..##",  # diaeresis
    "\u0309": "### ..# .##",  # hook
    "\u030a": "#### #..# ####",  # ring
    "\u030b": ".##..## ##..##.",  # double acute
    "\u030c": "##..## ###### ..##..",  # caron
    "\u031b": "....## ....##",  # horn
}
BELOW = {
    "\u0323": "## ##",  # dot
    "\u0326": "## ## .#",  # comma
    "\u0327": "..## ####",  # cedilla
    "\u0328": "..##.. ..####",  # ogonek
}


def mark_height(drawing: str, weight: Weight) -> int:
    """With the empty row that parts it from its letter."""
    return len(drawing.split()) * max(weight.stem // weight.narrow, 2) // 2 + 1


def mark_cells(drawing: str, width: int, weight: Weight) -> set[Cell]:
    """Centered over a letter of this width, and never wider."""
    rows = drawing.split()
    down = mark_height(drawing, weight) - 1
    across = min(len(rows[0]) * max(weight.stem, 2 * weight.narrow) // 2, width)
    left = (width - across) // 2
    return {
        (left + x, y)
        for x in range(across)
        for y in range(down)
        if rows[(2 * y + 1) * len(rows) // (2 * down)][(2 * x + 1) * len(rows[0]) // (2 * across)]
        == "#"
    }
