"""Reads a spelling list: a word a line, words between commas, or a table's first column."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from mazedesk import limits
from mazedesk.errors import MazeError, quoted
from mazedesk.language import tr
from mazedesk.maze.messages.text import tidy_message
from mazedesk.read.table import Row, Table, read_table, table_in_text
from mazedesk.sheets.class_list.headings import plain_words
from mazedesk.sheets.class_list.names import tidied
from mazedesk.sheets.sheet import MOST_WORDS

LONGEST_WORD_LIST = 20_000
"""Characters, with any meanings and sentences."""
_HEADING = re.compile(r"(.* )?words|(spelling|vocabulary|sight|word) (word|list)|palabras")
_ALSO_A_WORD = ("word", "spelling", "palabra")
_MOST_WORDS_IN_A_PHRASE = 3
_NUMBER = re.compile(r"(?:^|\s)(\d{1,3})(?:[.)]\s*|\s+)(?=[^\W\d])")
_MEANING = re.compile(r"(?:\s[-–—=]|:)\s+(?=[^\W_])")

Line = tuple[Row, list[str]]


class WordList(NamedTuple):
    words: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()


def read_word_list(path: Path, encoding: str | None = None) -> WordList:
    """The window shows the words, but a script has to be told of a heading among them."""
    words, notes = _word_list(read_table(path, encoding))
    if not notes and words[1:] and not words[0].islower() and all(map(str.islower, words[1:])):
        notes = (_read_as_a_word(words[0]),)
    return WordList(words, notes)


def word_list_in_text(text: str) -> WordList:
    return _word_list(table_in_text(text))


def _too_many_words() -> MazeError:
    return MazeError(tr("A spelling list can have at most {most} words.", most=MOST_WORDS))


def _word_list(table: Table) -> WordList:
    if sum(len(cell) + 1 for row in table.rows for cell in row.filled) > LONGEST_WORD_LIST:
        raise _too_many_words()
    lines = [(row, cells) for row in table.rows if (cells := _worded_cells(row)) and not row.hidden]
    found = {at for at in range(len(lines)) if _is_a_title(lines, at)}
    heading = min((at for at in found if _headed_columns(lines[at])), default=0)
    titles = [line for at, line in enumerate(lines) if at in found or at < heading]
    note = tr("Row {row}, {text}, was taken for headings and left out.")
    notes = [note.format(row=row.number, text=quoted(cells[0])) for row, cells in titles]
    left_out = {row.number for row, _ in titles}
    lines = [line for line in lines if line[0].number not in left_out]
    entries = _in_numbered_order(lines) or _column_of_words(lines, titles, notes)
    if len(entries) == 1 and len(entries[0][1].split()) > _MOST_WORDS_IN_A_PHRASE:
        words_of_line = (word for word in entries[0][1].split() if any(map(str.isalpha, word)))
        entries = [(entries[0][0], word) for word in words_of_line]
    if not entries:
        raise MazeError(tr("There are no words in that list."))
    if len(entries) > MOST_WORDS:
        raise _too_many_words()
    words = tuple(_checked(row, word) for row, word in entries)
    notes += [_read_as_a_word(word) for word in words if word.count(" ") > 1][:1]
    if table.encoding and (word := next((w for w in words if not w.isascii()), None)):
        note = tr(
            "The file is not Unicode, and was read as {encoding}. "
            "If {name} is wrong, choose another encoding."
        )
        notes.append(note.format(encoding=table.encoding, name=quoted(word)))
    return WordList(words, tuple(notes))


def _worded_cells(row: Row) -> list[str]:
    cells = (tidied(cell, numbered=True) for cell in row.filled)
    return [cell for cell in cells if any(map(str.isalpha, cell))]


def _is_a_title(lines: Sequence[Line], at: int) -> bool:
    row, cells = lines[at]
    first, plain = cells[0], plain_words(cells[0])
    if len(lines) == 1 or _NUMBER.match(row.filled[0]):
        return False
    if row.is_marked or first.endswith(":") or "__" in first:
        return True
    if " " in first and (_HEADING.fullmatch(plain) or re.search(r" #?\d", first)):
        return not _MEANING.search(first) or at == 0
    if (at > 2 and len(cells) == 1) or at + 1 == len(lines):
        return False
    # A list may begin with the word "words", but not with a capital that the others lack.
    is_heading = [_names_the_words(cell) and not cell.islower() for cell in cells]
    return any(is_heading) and (len(cells) > 1 or lines[at + 1][1][0].islower())


def _headed_columns(line: Line) -> list[int]:
    row, cells = line
    return [at for at in range(row.width) if len(cells) > 1 and _names_the_words(row.cell(at))]


def _names_the_words(cell: str) -> bool:
    return plain_words(cell) in _ALSO_A_WORD or bool(_HEADING.fullmatch(plain_words(cell)))


def _in_numbered_order(lines: Sequence[Line]) -> list[tuple[Row, str]]:
    """If a numbered list has several words on a line, as when it is set in two columns."""
    numbered = []
    for row, _ in lines:
        before, *parts = _NUMBER.split(" ".join(row.filled))
        if before:
            return []
        numbered += [(int(n), row, tidied(w)) for n, w in zip(parts[::2], parts[1::2], strict=True)]
    numbered.sort(key=lambda entry: entry[0])
    counts_up = all(entry[0] == at for at, entry in enumerate(numbered, 1))
    return [(row, word) for _, row, word in numbered if counts_up and len(numbered) > len(lines)]


def _column_of_words(
    lines: Sequence[Line], titles: Sequence[Line], notes: list[str]
) -> list[tuple[Row, str]]:
    """Or all the cells, unless some are meanings, sentences or translations."""
    if 2 * sum(bool(_MEANING.search(cells[0])) for _, cells in lines) > len(lines) > 1:
        lines = [(row, [*_MEANING.split(cells[0], maxsplit=1), *cells[1:]]) for row, cells in lines]
    widths = {len(cells) for _, cells in lines}
    headed = [at for line in titles for at in _headed_columns(line)]
    has_sentences = any(" " in cell for _, cells in lines for cell in cells[1:])
    if len(headed) == 1:
        column = [(row, tidied(row.cell(headed[0]), numbered=True)) for row, _ in lines]
        return [entry for entry in column if entry[1]]
    if len(lines) > 1 and max(widths) > 1 and (has_sentences or widths == {2}):
        notes.append(tr("Only the first column of words was used."))
        return [(row, cells[0]) for row, cells in lines]
    return [(row, cell) for row, cells in lines for cell in cells]


def _read_as_a_word(text: str) -> str:
    return tr("{text} was read as one spelling word.", text=quoted(text))


def _checked(row: Row, word: str) -> str:
    if len(word) > limits.LONGEST_WORD:
        message = tr("Row {row}, {text}, is longer than {most} characters.")
        raise MazeError(message.format(row=row.number, text=quoted(word), most=limits.LONGEST_WORD))
    return tidy_message(word)
