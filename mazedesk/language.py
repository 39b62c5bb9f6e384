"""The one door through which text for users is translated.

The core cannot import Qt, so the window hands Qt's translator in. Until then, text is English.
"""

from collections.abc import Callable

_translate: Callable[[str], str] = str


def use_translator(translate: Callable[[str], str]) -> None:
    global _translate
    _translate = translate


def tr(text: str, /, **values: object) -> str:
    """`text` in the user's language, with its {placeholders} filled in."""
    translated = _translate(text)
    return translated.format(**values) if values else translated


def tr_count(one: str, many: str, count: int, /, **values: object) -> str:
    """The singular or the plural wording. Both may use {count}."""
    return tr(one if count == 1 else many, count=count, **values)


def phrase(text: str) -> str:
    """Marks text in a table for translation. Pass it to `tr` when it is shown."""
    return text
