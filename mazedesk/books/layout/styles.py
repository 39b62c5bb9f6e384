"""A book's interior is printed in black ink alone."""

from dataclasses import replace

from mazedesk.art.style import Style
from mazedesk.drawing import BLACK


def in_gray(style: Style) -> Style:
    red, green, blue = bytes.fromhex(style.wall_color[1:])
    level = round(0.3 * red + 0.59 * green + 0.11 * blue)
    return replace(style, wall_color="#" + 3 * f"{level:02x}", route_color=BLACK)


def answer_style(style: Style) -> Style:
    """Without color, the route stands out best as the only black line, and the widest."""
    return replace(style.without_pictures(), wall_color="#737373", route_color=BLACK)
