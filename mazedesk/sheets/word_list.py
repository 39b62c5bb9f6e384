"""Reads a spelling list: a word a line, words between commas, or a table's first column."""

import re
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

_HEADING = re.compile(r"(spelling|vocabulary|sight) (words?|list)|words|word list|palabras")
_ALSO_A_WORD = ("word", "spelling", "palabra")
_MOST_WORDS_IN_A_PHRASE = 3


class WordList(NamedTuple):
    words: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()


def read_word_list(path: Path, encoding: str | None = None) -> WordList:
    return _word_list(read_table(path, encoding))


def word_list_in_text(text: str) -> WordList:
    return _word_list(table_in_text(text))


def _word_list(table: Table) -> WordList:
    rows = [(row, cells) for row in table.rows if (cells := _worded_cells(row)) and not row.hidden]
    notes = []
    while len(rows) > 1 and _is_a_title(rows[0][1], rows[1][1]):
        (row, cells), *rows = rows
        note = tr("Row {row}, {text}, was taken for headings and left out.")
        notes.append(note.format(row=row.number, text=quoted(cells[0])))
    widths = {len(cells) for _, cells in rows}
    has_sentences = any(" " in cell for _, cells in rows for cell in cells[1:])
    if len(rows) > 1 and max(widths) > 1 and (has_sentences or widths == {2}):
        rows = [(row, cells[:1]) for row, cells in rows]
        notes.append(tr("Only the first column of words was used."))
    entries = [(row, cell) for row, cells in rows for cell in cells]
    if len(entries) == 1 and len(entries[0][1].split()) > _MOST_WORDS_IN_A_PHRASE:
        entries = [(entries[0][0], word) for word in entries[0][1].split()]
    if not entries:
        raise MazeError(tr("There are no words in that list."))
    if len(entries) > MOST_WORDS:
        raise MazeError(tr("A spelling list can have at most {most} words.", most=MOST_WORDS))
    words = tuple(_checked(row, word) for row, word in entries)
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


def _is_a_title(cells: list[str], below: list[str]) -> bool:
    first, plain = cells[0], plain_words(cells[0])
    if first.endswith(":") or (" " in first and any(map(str.isdigit, first))):
        return True
    # A list may begin with the word "words", but not with a capital that the others lack.
    stands_out = " " in plain or len(cells) > 1 or first.islower() != below[0].islower()
    return stands_out and (plain in _ALSO_A_WORD or bool(_HEADING.fullmatch(plain)))


def _checked(row: Row, word: str) -> str:
    if len(word) > limits.LONGEST_WORD:
        message = tr("Row {row}, {text}, is longer than {most} characters.")
        raise MazeError(message.format(row=row.number, text=quoted(word), most=limits.LONGEST_WORD))
    return tidy_message(word)
