"""The colors of the window. Paper and saved files never use these."""

from typing import NamedTuple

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


LIGHT = Theme(
    is_dark=False,
    panel="#fafafb",
    stage="#eceff4",
    card="#ffffff",
    rule="#dfe3ea",
    border="#ccd2dc",
    text="#1d2433",
    muted="#5b667a",
    placeholder="#6d7688",
    focus="#000000",
    accent="#1f5be0",
    on_accent="#ffffff",
    tint="#e5edff",
    warning="#a33b00",
    wall="#1d2433",
    route="#e0281e",
    trail="#9dbaff",
    player="#1d2433",
    start="#0b8050",
    finish="#e0281e",
    hint="#c26a00",
    fog="#c9cfdb",
)
DARK = Theme(
    is_dark=True,
    panel="#1c2029",
    stage="#12151c",
    card="#272c38",
    rule="#323846",
    border="#4a5264",
    text="#e9ecf2",
    muted="#a5aebf",
    placeholder="#8f99ad",
    focus="#ffffff",
    accent="#86adff",
    on_accent="#0d1526",
    tint="#26365a",
    warning="#ffb380",
    wall="#dfe4ee",
    route="#ff6b61",
    trail="#3c62b8",
    player="#ffffff",
    start="#4fd69c",
    finish="#ff6b61",
    hint="#ffc247",
    fog="#171a22",
)
HIGH_CONTRAST = Theme(
    is_dark=True,
    panel="#000000",
    stage="#000000",
    card="#000000",
    rule="#ffffff",
    border="#ffffff",
    text="#ffffff",
    muted="#ffffff",
    placeholder="#b8b8b8",
    focus="#00b7ff",
    accent="#ffe600",
    on_accent="#000000",
    tint="#332e00",
    warning="#ffb380",
    wall="#ffffff",
    route="#ffe600",
    trail="#0078f0",
    player="#ffffff",
    start="#3dff9e",
    finish="#ffe600",
    hint="#ff9df5",
    fog="#4a4a4a",
)

THEMES = {"light": LIGHT, "dark": DARK, "contrast": HIGH_CONTRAST}
THEME_LABELS = {
    "system": phrase("Same as the system"),
    "light": phrase("Light"),
    "dark": phrase("Dark"),
    "contrast": phrase("High contrast"),
}
