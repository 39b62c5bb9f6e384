"""A length with its unit, as people type one."""

import re
from typing import NamedTuple

from mazedesk.errors import MazeError, quoted
from mazedesk.language import tr

MM_PER_INCH = 25.4
MM_IN = {"mm": 1.0, "cm": 10.0, "in": MM_PER_INCH}

# “1,200” is a thousand and more to some, and a little over one to others, so it does not match.
_TYPED = re.compile(r"([0-9]{1,6}(?:,[0-9]{1,2})?|[0-9]{0,6}\.[0-9]{1,15}) ?(mm|cm|in)")
_INCHES = re.compile(r'(inch|inches|["”″])$')


class Length(NamedTuple):
    number: float
    unit: str = "mm"

    @property
    def mm(self) -> float:
        return self.number * MM_IN[self.unit]

    def __str__(self) -> str:
        return f"{self.number:g}{self.unit}"


def length_between(name: str, value: object, least_mm: float, most_mm: float) -> Length:
    match = _TYPED.fullmatch(_INCHES.sub("in", str(value).strip().lower()))
    if not match:
        message = tr("The {name} needs a number and a unit, like 200mm or 8.5in, not {value}.")
        raise MazeError(message.format(name=name, value=quoted(value)))
    length = Length(float(match[1].replace(",", ".")), match[2])
    if not least_mm <= length.mm <= most_mm:
        message = tr("The {name} must be from {least} to {most} mm, not {value}.")
        raise MazeError(
            message.format(name=name, least=least_mm, most=most_mm, value=quoted(value))
        )
    return length
