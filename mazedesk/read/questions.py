"""Reads a teacher's table of questions: the question, its answer, and then any wrong answers."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from os import PathLike
from pathlib import Path
from typing import NamedTuple

from mazedesk.errors import quoted
from mazedesk.language import tr
from mazedesk.maze.questions.rows import (
    FEWEST_QUESTIONS,
    QuestionRow,
    about_rows,
    checked_rows,
    refusal_of_rows,
)
from mazedesk.read.table import Row, Table, read_table, table_in_text

_QUESTION = re.compile(r"q|(question|pregunta|prompt|problema?|clue|pista|front)s?( text)?")
_ANSWER = re.compile(
    r"a|(right |correct )?answers?|correcta?|(respuesta|solucion|solution)s?( correcta)?|back"
)
_WRONG = re.compile(
    r"(respuestas? )?(wrong|incorrecta?|distractore?|decoy|falsa|erronea)s?( answers?)?"
)
_OPTION = re.compile(r"(option|choice|opcion|answer|respuesta)( [a-h])?|[a-h]")
_TOPIC = re.compile(
    r"(word|term|definition|meaning|translation|vocabulary|synonym|antonym|opposite|country|state"
    r"|capital|capital city|element|symbol|event|year|date|singular|plural|english|spanish|french"
    r"|german|chinese|japanese|arabic|russian|palabra|termino|definicion|significado|traduccion"
    r"|sinonimo|antonimo|pais|estado|provincia|elemento|simbolo|ingles|espanol|frances)(e?s)?"
)
_NUMBERING = re.compile(r"|n|no|nr|num|number|numero|id|item")
_SEPARATORS = (" = ", "=", " – ", " — ", " - ", "→", "->", ": ", "? ")
_SPACED_QUOTE = re.compile('(?<![^\0]) *["“]([^"“”]*\0[^"“”]*)["”] *(?![^\0])')
_MIDNIGHT = re.compile(r"(\d{4}-\d\d-\d\d) 00:00:00")
_ROWS_ABOVE_HEADINGS = 6
_MOST_WORDS_IN_A_HEADING = 4
_TRAITS: tuple[Callable[[str], object], ...] = (
    re.compile(r"\d").search,
    re.compile(r"[?？_…]").search,
    lambda cell: cell[:1].islower(),
    lambda cell: len(cell.split()) > 3,
    lambda cell: not any(c.isascii() and c.isalpha() for c in cell),
)


class QuestionList(NamedTuple):
    rows: tuple[QuestionRow, ...]
    has_headings: bool
    notes: list[str]
    """What was left out or guessed."""


def read_questions(path: str | PathLike[str], encoding: str | None = None) -> QuestionList:
    """The window shows its first row, but a script has to be told."""
    found = questions_in(question_table(Path(path), encoding))
    if not found.has_headings and _could_be_headings(found.rows[0].cells):
        note = tr("{text} was read as a question. If it is a heading, call it “Question”.")
        found.notes.append(note.format(text=quoted(found.rows[0].text)))
    return found


def question_table(path: Path, encoding: str | None = None) -> Table:
    return read_table(path, encoding, _are_headings)


def questions_in_text(text: str, has_headings: bool | None = None) -> QuestionList:
    return questions_in(table_in_text(text, _are_headings), has_headings)


def questions_in(table: Table, has_headings: bool | None = None) -> QuestionList:
    """Without `has_headings`, the first row's words decide."""
    notes = encoding_notes(table)
    if hidden := [row.number for row in table.rows if row.hidden]:
        notes.append(about_rows(hidden, tr("Left out, because hidden in the workbook.")))
    rows = _split_at_separators([row for row in table.rows if not row.hidden], table)
    above, heading, rows = _parted(rows, has_headings)
    if above and (not heading or any(len(row.filled) > 1 for row in above)):
        notes.append(about_rows([row.number for row in above], tr("Left out as a title.")))
    if (
        heading
        and has_headings is None
        and not (heading.is_marked or _are_headings(heading.filled))
    ):
        note = tr("Row {row}, {text}, was taken for headings and left out.")
        notes.append(note.format(row=heading.number, text=quoted(heading.filled[0])))
    rows = [row for row in rows if not heading or row.filled != heading.filled]
    if table.split_at_commas:
        rows = list(map(_with_quotes_closed, rows))
        notes += _check_commas(rows, heading)
    if dated := [row.number for row in rows if any(map(_MIDNIGHT.fullmatch, row.filled))]:
        notes.append(about_rows(dated, tr("A spreadsheet may have turned this into a date.")))
    columns = _Columns(rows, heading)
    numbered = [(row.number, columns.cells_of(row)) for row in rows]
    if all(re.match(rf"{at}[.)] +\D", cells[0]) for at, (_, cells) in enumerate(numbered, 1)):
        numbered = [(n, [text.split(maxsplit=1)[1], *rest]) for n, (text, *rest) in numbered]
    return QuestionList(checked_rows(numbered), heading is not None, notes + columns.notes)


def encoding_notes(table: Table) -> list[str]:
    accented = (cell for row in table.rows for cell in row.filled if not cell.isascii())
    if table.encoding and (sample := next(accented, "")):
        note = tr("The file is not Unicode. If {text} looks wrong, save it as CSV UTF-8.")
        return [note.format(text=quoted(sample))]
    return []


def _word(cell: str) -> str:
    """A heading without its case, accents, numbers and punctuation."""
    letters = unicodedata.normalize("NFKD", cell[:80].lower().replace("_", " "))
    kept = (c for c in re.sub(r"\(.*\)| - .*", "", letters) if c.isalpha() or c.isspace())
    return " ".join("".join(kept).split())


def _are_headings(cells: Sequence[str]) -> bool:
    words = [_word(cell) for cell in cells]
    known = (_QUESTION, _ANSWER, _TOPIC, _WRONG)
    count = sum(any(kind.fullmatch(word) for kind in known) for word in words if len(word) > 1)
    is_plain = len(words) > 1 and words[1] in ("answer", "respuesta") and words[0] != "respuesta"
    return (
        count >= 2
        or is_plain
        or words[:2] == ["q", "a"]
        or (len(words) > 1 and words[0] in ("question", "pregunta") and cells[0].istitle())
    )


def _split_at_separators(rows: list[Row], table: Table) -> list[Row]:
    """For lists typed like "cat = gato" or "cat - gato"."""

    def split(row: Row, separator: str) -> Row:
        if len(row.filled) > 1 and not table.split_at_commas:
            return row
        line = ",".join(row.cells).strip(",")
        text, found, answer = line.rpartition(separator)
        return row._replace(cells=[text + "?" * ("?" in found), answer]) if found else row

    rows = _paired(rows)
    alone = [row.filled[0] for row in rows if len(row.filled) == 1]
    for separator in _SEPARATORS:
        having = sum(separator in ",".join(row.cells) for row in rows)
        if 2 * having > len(rows) and sum(separator in line for line in alone) > 1:
            return [split(row, separator) for row in rows]
    return [split(row, " = ") if len(row.filled) == 1 else row for row in rows]


def _paired(rows: list[Row]) -> list[Row]:
    """For a list in which each answer has the line below its question."""
    lines = [",".join(row.cells).strip(", ") for row in rows]
    pairs = list(zip(rows[::2], lines[::2], lines[1::2], strict=False))
    if len(rows) % 2 or not all(
        not answer.endswith("?") and (text.endswith("?") or (text[:2], answer[:2]) == ("Q:", "A:"))
        for _, text, answer in pairs
    ):
        return rows
    return [
        row._replace(cells=[text.removeprefix("Q:").strip(), answer.removeprefix("A:").strip()])
        for row, text, answer in pairs
    ]


def _parted(rows: list[Row], has_headings: bool | None) -> tuple[list[Row], Row | None, list[Row]]:
    """The rows above the table, its headings, and its body."""
    first = next((at for at, row in enumerate(rows) if len(row.filled) > 1), 0)
    if first > _ROWS_ABOVE_HEADINGS or 2 * first > len(rows):
        first = 0
    if has_headings is not False:
        for at in range(first, min(first + _ROWS_ABOVE_HEADINGS, len(rows))):
            # Further down, "word, definition" is as likely to be a question.
            is_sure = at == first or any(_QUESTION.fullmatch(_word(c)) for c in rows[at].filled)
            if rows[at].is_marked or (is_sure and _are_headings(rows[at].filled)):
                return rows[:at], rows[at], rows[at + 1 :]
        if rows and (has_headings or _is_unlike(rows[first], rows[first + 1 :])):
            return rows[:first], rows[first], rows[first + 1 :]
    return rows[:first], None, rows[first:]


def _could_be_headings(cells: Sequence[str]) -> bool:
    text, answer = (*cells, "", "")[:2]
    is_label = all(len(cell.split()) <= _MOST_WORDS_IN_A_HEADING for cell in (text, answer))
    is_lower = text[:1].islower() or answer[:1].islower()
    return is_label and not (is_lower or re.search(r"[\d?_…=]", text + answer))


def _is_unlike(top: Row, rows: Sequence[Row]) -> bool:
    """Headings in any language lack something that all the rest of a column has."""
    return (
        len(rows) >= FEWEST_QUESTIONS
        and _could_be_headings(top.filled)
        and len(top.filled[0]) > 1
        and any(
            not has(top.cell(column)) and all(has(row.cell(column)) for row in rows)
            for column in range(top.width)
            for has in _TRAITS
        )
    )


def _with_quotes_closed(row: Row) -> Row:
    """CSV knows no space before a quote, but people type one: USA, "Washington, D.C."."""
    line = _SPACED_QUOTE.sub(lambda found: found[1].replace("\0", ","), "\0".join(row.cells))
    return row._replace(cells=line.split("\0"))


def _check_commas(rows: Sequence[Row], heading: Row | None) -> list[str]:
    """A comma inside a text, as in Washington, D.C., makes a row wider than the others."""
    usual = heading.width if heading else sorted([0, *(row.width for row in rows)])[len(rows) // 2]
    wider = [row for row in rows if row.width > max(usual, 2)]
    advice = tr("If a comma is part of a question or an answer, put that text in double quotes.")

    def is_spaced(row: Row) -> bool:
        return any(cell.startswith(" ") for cell in row.cells[1 : row.width])

    if 2 * sum(map(is_spaced, rows)) < len(rows) and (doubtful := list(filter(is_spaced, wider))):
        raise refusal_of_rows([row.number for row in doubtful], advice)
    taken = tr("What follows the answer was taken as wrong answers.")
    return [about_rows([row.number for row in wider], f"{taken} {advice}")] if wider else []


class _Columns:
    """Which columns hold what. Headings say so, or else their order does."""

    def __init__(self, rows: Sequence[Row], heading: Row | None) -> None:
        width = max((row.width for row in rows), default=0)
        used = [at for at in range(width) if any(row.cell(at) for row in rows)]
        titles = {at: heading.cell(at) if heading else "" for at in used}
        words = {at: _word(title) for at, title in titles.items()}
        self.notes: list[str] = []
        if len(used) > 2 and _NUMBERING.fullmatch(words[used[0]]) and _counts(rows, used[0]):
            used.pop(0)
            if not heading:
                self.notes.append(tr("The first column only numbers the rows, and was left out."))

        def take(kind: re.Pattern[str]) -> int | None:
            named = [at for at in used if kind.fullmatch(words[at])]
            # "Correct answer" says more than "Answer 1" does.
            found = max(named, key=lambda at: ("corr" in words[at], len(words[at])), default=None)
            return None if found is None else used.pop(used.index(found))

        named = [take(_QUESTION), take(_ANSWER)]
        unnamed = iter([at for at in used if not _WRONG.fullmatch(words[at])])
        self._pair = [next(unnamed, None) if at is None else at for at in named]
        used = [at for at in used if at not in self._pair]
        for at in [at for at in used if not titles[at]]:
            if rows[0].cell(at).isdecimal() and len({row.cell(at) for row in rows}) == 1:
                titles[at] = rows[0].cell(at)  # points, or seconds
        self._options = [at for at in used if _OPTION.fullmatch(words[at])]
        self._wrong = [at for at in used if not titles[at] or _WRONG.fullmatch(words[at])]
        for at in sorted(set(used) - {*self._options, *self._wrong}):
            note = tr("The column {name} was left out. Call it “Wrong” if it holds wrong answers.")
            self.notes.append(note.format(name=quoted(titles[at])))

    def cells_of(self, row: Row) -> list[str]:
        question, answer = map(row.cell, self._pair)
        options = [row.cell(at) for at in self._options]
        # A multiple-choice table may name its answer by letter or by number.
        for marks in ("abcdefgh", "12345678"):
            if len(options) > 1 and answer not in options:
                answer = dict(zip(marks, options, strict=False)).get(answer.lower(), answer)
        wrong = [*map(row.cell, self._wrong), *(each for each in options if each != answer)]
        return [_MIDNIGHT.sub(r"\1", cell) for cell in (question, answer, *wrong)]


def _counts(rows: Sequence[Row], column: int) -> bool:
    return all(row.cell(column).rstrip(".)") == str(at) for at, row in enumerate(rows, 1))
