"""The colors of the window. Paper and saved files never use these."""

import json
from typing import NamedTuple

from mazedesk.assets import resource
from mazedesk.language import phrase


class Theme(NamedTuple):
    is_dark: bool
    panel: str
    stage: str
    """Behind the card or page in the middle."""
    card: str
    """The maze's own background, and that of buttons and fields."""
    rule: str
    border: str
    text: str
    muted: str
    placeholder: str
    focus: str
    """The ring around the control that has the keyboard."""
    accent: str
    on_accent: str
    tint: str
    """Behind what is chosen."""
    warning: str
    wall: str
    route: str
    trail: str
    player: str
    start: str
    finish: str
    hint: str
    fog: str


THEMES = {
    name: Theme(**colors)
    for name, colors in json.loads(resource("themes.json").read_bytes()).items()
}
LIGHT, DARK, HIGH_CONTRAST = THEMES["light"], THEMES["dark"], THEMES["contrast"]
THEME_LABELS = {
    "system": phrase("Same as the system"),
    "light": phrase("Light"),
    "dark": phrase("Dark"),
    "contrast": phrase("High contrast"),
}
