"""A question, and the wrong answers that could stand beside its right one."""

from collections.abc import Sequence
from typing import NamedTuple


class Question(NamedTuple):
    text: str
    answer: str


class QuestionCard(NamedTuple):
    question: Question
    mistakes: Sequence[Sequence[str]]
    """In groups that should be equally common: for numbers, those too low and those too high."""
    fact: object
    """Equal for two wordings of one fact, such as 7 × 5 and 5 × 7."""
    kind: str = ""
    """A route takes each kind in turn."""
    is_trivial: bool = False
