"""The failures that users are told about in plain words."""

from collections.abc import Collection
from contextlib import suppress

from mazedesk.language import tr

_LONGEST_QUOTE = 40


class MazeError(Exception):
    """The input was refused, missing or unreadable. The message names the cause."""


class OutputError(MazeError):
    """The input was fine, but a file or a print job could not be made."""


def quoted(value: object) -> str:
    """Someone's own text, short and on one line, for use in a message."""
    if isinstance(value, int) and value.bit_length() > 128:
        return "“…”"  # str() refuses huge integers
    text = str(value)
    shown = "".join(c if c.isprintable() else " " for c in text[:_LONGEST_QUOTE])
    return f"“{shown}…”" if len(text) > _LONGEST_QUOTE else f"“{shown}”"


def one_of(name: str, value: object, choices: Collection[str]) -> str:
    """The choice that `value` spells, whatever its case; otherwise a refusal with the nearest."""
    word = value.strip().lower() if isinstance(value, str) else ""
    if word in choices:
        return word
    raise MazeError(
        not_valid(name, value, choices)
        + " "
        + tr("Choose from: {choices}.", choices=", ".join(choices))
    )


def not_valid(name: str, value: object, choices: Collection[str]) -> str:
    """A sentence that refuses `value`, and one that offers the nearest choice if any is near."""
    import difflib

    word = value.strip().lower() if isinstance(value, str) else ""
    message = tr("{value} is not a valid {name}.", value=quoted(value), name=name)
    for nearest in difflib.get_close_matches(word[:_LONGEST_QUOTE], choices, n=1):
        message += " " + tr("Did you mean {nearest}?", nearest=quoted(nearest))
    return message


def true_or_false(name: str, value: object) -> bool:
    return one_of(name, str(value), ("true", "false")) == "true"


def whole_number(name: str, value: object, least: int, most: int) -> int:
    """`value` as a number in the range, whether it came as a number or as digits."""
    number = value
    if isinstance(value, str) and value.strip().isdecimal() and len(value) < _LONGEST_QUOTE:
        number = int(value)
    if isinstance(number, int) and not isinstance(number, bool) and least <= number <= most:
        return number
    raise MazeError(
        tr(
            "The {name} must be a whole number from {least} to {most}, not {value}.",
            name=name,
            least=least,
            most=most,
            value=quoted(value),
        )
    )


def number_between(name: str, value: object, least: float, most: float) -> float:
    """Like `whole_number`, for a number that may have a fraction."""
    with suppress(ValueError):
        if least <= (number := float(str(value).replace(",", "."))) <= most:
            return number
    message = tr("The {name} must be a number from {least} to {most}, not {value}.")
    raise MazeError(message.format(name=name, least=least, most=most, value=quoted(value)))
