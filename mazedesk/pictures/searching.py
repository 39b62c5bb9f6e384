"""Matches what is typed in a search box, whatever its case and accents."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache


@cache
def search_words(text: str) -> tuple[str, ...]:
    """Variation selectors and skin tones go with the accents, so an emoji is a word too."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    plain = "".join(each for each in letters if unicodedata.category(each) not in ("Mn", "Sk"))
    return tuple(re.findall(r"[^\W_]+|[^\w\x00-\xff]", plain))


def matches(typed: str, texts: Iterable[str]) -> bool:
    """Whether every typed word begins a word of the texts, or is the plural of one."""
    words = [word for text in texts for word in search_words(text)]
    return all(
        any(word.startswith(wanted) or wanted in (f"{word}s", f"{word}es") for word in words)
        for wanted in search_words(typed)
    )
