"""What a teacher chooses for a playable page. Flags, keywords and the dialog all read this."""

from dataclasses import dataclass

from mazedesk.language import phrase
from mazedesk.settings import switch


@dataclass(frozen=True)
class PlayRules:
    timer: bool = switch(False, phrase("timer"), "show the time")
    hints: bool = switch(True, phrase("hints"), "the Hint button (default on)")
    fog: bool = switch(False, phrase("fog"), "show only what is near the player")
