"""The words that schools use in class lists: headings, titles, difficulties and school years."""

import difflib
import re
import unicodedata
from collections.abc import Sequence
from enum import Enum, auto
from functools import lru_cache

from mazedesk.language import tr
from mazedesk.maze.classify import GRADE_LABELS

_LONGEST_HEADING = 60


class Role(Enum):
    NAME = auto()
    FIRST = auto()
    LAST = auto()
    LEVEL = auto()
    OTHER = auto()


_WHOSE = re.compile(
    r"\b(students?|pupils?|child(ren)?|kids?|learners?|legal|s|of|del?|alumn[oa]s?|estudiantes?)\b"
    r"|^(student|pupil|child)"
)
_HEADINGS = {
    Role.NAME: "(full|display)?names?|(name)?lastfirst(name|middle|mi?)?|lastnamefirstname"
    "|nombres?(completo|yapellidos?)?|apellidos?y?nombres?|nom|nome|naam",
    Role.FIRST: "(first|given|fore|christian|f)names?|first|vorname|prenom",
    Role.LAST: "(last|family|sur|second|l)names?|last|apellidos?|nachname|nomdefamille",
    Role.LEVEL: "(maze)?(grade|level|difficulty)(level)?|nivel|dificultad|grado",
    Role.OTHER: "id|no|number|email(address)?|class|homeroom|gender|dob|datebirth|notes?|age",
}
_ALSO_SURNAMES = ("child", "first", "last", "kid", "nome")
_TITLE = re.compile(
    r"\b(class(es|room)?|list|roster|register|room|homeroom|grade|year \d+|period|school|teacher"
    r"|elementary|kindergarten|students|pupils|exported|report|clase|lista|curso|20\d\d)\b"
    r"|^\d\d? ?[a-z]$|^(mrs?|ms|miss) "
)
_TOTAL = re.compile(r"(grand )?(totals?|count)( students| pupils)?( \d+)*|\d+ (students|pupils)")
_SCHOOL_YEAR = re.compile(
    r".*\d.*|.{0,2}|(pre ?)?k(inder(garten)?)?|reception|nursery|n a|none|freshman|sophomore"
    r"|junior|senior|(first|second|third|(four|fif|six|seven|eigh|nin|ten|eleven|twelf)th).*"
)
_SPANISH_LEVELS = {"facil": "easy", "medio": "medium", "dificil": "hard", "extremo": "extreme"}


def role_of(heading: str) -> Role | None:
    words = _plain(heading)
    rest = _WHOSE.sub("", words).replace(" ", "")
    if not rest:
        return Role.NAME if len(words) > 2 else None
    return next((role for role, known in _HEADINGS.items() if re.fullmatch(known, rest)), None)


def heading_score(cells: Sequence[str]) -> int:
    """How surely a row's filled cells are headings; 0 if they are not."""
    known = {_plain(cell): role for cell in cells if (role := role_of(cell))}
    if len(known) == 1:
        ((word, role),) = known.items()
        is_lone_surname = word in _ALSO_SURNAMES and len(cells) > 1
        if role is Role.OTHER or is_lone_surname or (role is Role.LEVEL and len(cells) != 2):
            return 0
        if role is Role.LEVEL and role_of(cells[0]):  # "Grade: 3", in a title
            return 0
    return sum(
        1 if role in (Role.LEVEL, Role.OTHER) else 3 + ("name" in word)
        for word, role in known.items()
    )


def is_like_a_title(text: str) -> bool:
    return text.endswith(":") or text.startswith("#") or bool(_TITLE.search(_plain(text)))


def is_a_total(text: str) -> bool:
    return bool(_TOTAL.fullmatch(_plain(text)))


def level_in(cell: str) -> str | None:
    return _levels().get(_plain(cell))


def is_near_a_level(cell: str) -> bool:
    return bool(difflib.get_close_matches(_plain(cell), _levels(), n=1, cutoff=0.75))


def is_school_year(cell: str) -> bool:
    """Or a letter mark, or a blank: anything that was plainly not meant as a difficulty."""
    return bool(_SCHOOL_YEAR.fullmatch(_plain(cell)))


def _levels() -> dict[str, str]:
    shown = {_plain(tr(label)): grade for grade, label in GRADE_LABELS.items()}
    return {**_SPANISH_LEVELS, **shown, **{grade: grade for grade in GRADE_LABELS}}


@lru_cache(maxsize=256)
def _plain(text: str) -> str:
    """Lowercase words without accents or punctuation."""
    letters = unicodedata.normalize("NFKD", text[:_LONGEST_HEADING].casefold())
    return " ".join(re.findall(r"[^\W_]+", re.sub("[\u0300-\u036f]", "", letters)))
