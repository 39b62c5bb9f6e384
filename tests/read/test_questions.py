import datetime

import openpyxl
import pytest

from mazedesk.errors import MazeError
from mazedesk.read.questions import questions_in_text, read_questions

PAIRS = [("France", "Paris"), ("Perú", "Lima"), ("Japan", "Tokyo"), ("Kenya", "Nairobi")]


def lines(pattern):
    return "".join(pattern.format(*pair, n=at) + "\n" for at, pair in enumerate(PAIRS, 1))


def cells(found):
    return [row.cells for row in found.rows]


@pytest.mark.parametrize(
    "text",
    [
        lines("{},{}"),
        lines("{}, {}\r"),
        lines("{}\t{}\t\t"),
        lines("{};{}\n"),
        lines("{} = {}"),
        lines("{} - {}"),
        lines("{}: {}"),
        lines(",{},{}"),
        lines("{n}. {} → {}"),
        lines("{}      {}"),
        lines("Q: {}\nA: {}"),
        "Question - max 120 characters,Correct answer(s) - choose one\n" + lines("{},{}"),
        lines("| {} | {} |"),
        lines("{},{}") + "France,Paris",
        "Question,Answer\n" + lines("{},{}"),
        "País;Capital\n" + lines("{};{}"),
        "Unit 3 - Capitals\n\nQuestion,Answer,Wrong 1\n" + lines("{},{},"),
        "Respuesta,Pregunta\n" + lines("{1},{0}"),
        "#,Question,Correct answer\n" + lines("{n},{},{}"),
    ],
)
def test_the_same_list_as_people_write_it(text):
    found = questions_in_text(text)
    assert (cells(found), found.notes) == (PAIRS, [])


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("Capitals\n" + lines("{},{}"), "Row 1: Left out as a title"),
        ("Nr;Frage;Antwort\n" + lines("{n};{};{}"), "Row 1, “Nr”, was taken for headings"),
        (lines("{},{},10"), "“10” was left out"),
        (lines("{n}.,{},{}"), "only numbers the rows"),
        ("Question,Answer,Points\n" + lines("{},{},5"), "“Points” was left out"),
    ],
)
def test_what_is_left_out_is_told(text, note):
    found = questions_in_text(text)
    assert cells(found) == PAIRS and note in found.notes[0]


def test_the_user_decides_about_headings():
    assert cells(questions_in_text("Land,Stadt\n" + lines("{},{}"), True)) == PAIRS
    assert len(questions_in_text("word,palabra\n" + lines("{},{}"), False).rows) == 5
    assert questions_in_text("Sum,Total\n1+1,2\n1+2,3\n2+2,4\n2+3,5").has_headings


@pytest.mark.parametrize("pattern", ["{}? {}", "{}?\n{}", "Frage;Antwort\n{}?;{}"])
def test_a_question_mark_ends_a_question(pattern):
    heading, mark, row = pattern.rpartition("Antwort\n")
    found = questions_in_text(heading + mark + lines(row))
    assert cells(found) == [(f"{text}?", answer) for text, answer in PAIRS]


def test_unknown_headings_are_found_by_their_form_or_else_told_of(tmp_path):
    words = "dog,Hund\ncat,Katze\ncow,Kuh\nhen,Huhn"
    assert questions_in_text(f"Englisch,Deutsch\n{words}").has_headings
    assert not questions_in_text(f"Monday,lunes\n{words.lower()}").has_headings
    book = openpyxl.Workbook()
    for row in [("Land", "Hauptstadt"), *PAIRS]:
        book.active.append(row)
    book.save(tmp_path / "list.xlsx")
    assert "“Land” was read as a question" in read_questions(tmp_path / "list.xlsx").notes[0]
    for cell in book.active[1]:
        cell.font = openpyxl.styles.Font(bold=True)
    book.save(tmp_path / "list.xlsx")
    found = read_questions(tmp_path / "list.xlsx")
    assert (cells(found), found.notes) == (PAIRS, [])


def test_wrong_answers():
    wanted = [(*pair, "Oslo", "Rome") for pair in PAIRS]
    options = "Question,Option A,Option B,Option C,Answer\n"
    for text in (
        lines("{},{},Oslo,Rome"),
        options + lines("{0},Oslo,{1},Rome,{1}"),
        options + lines("{0},Oslo,{1},Rome,B"),
    ):
        assert cells(questions_in_text(text)) == wanted


def test_commas_and_equals_signs_inside_a_text():
    assert ("USA", "Washington, D.C.") in cells(
        questions_in_text(lines("{} = {}") + "USA = Washington, D.C.")
    )
    assert cells(questions_in_text(lines("x + {n} = 9,{n}")))[0] == ("x + 1 = 9", "1")
    found = questions_in_text(lines("{}, {}") + 'USA, "Washington, D.C."\n“Hi, you”, hola')
    assert cells(found)[4:] == [("USA", "Washington, D.C."), ("Hi, you", "hola")]
    assert not found.notes
    assert "Row 5" in questions_in_text(lines("{}, {}") + "USA, Washington, D.C.").notes[0]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "at least 4"),
        ("Question,Answer\nFrance,Paris\nSpain,Madrid", "Rows 2, 3: .* at least 4"),
        (lines("{}"), "Rows 1, 2, 3, 4: A row needs"),
        ("Question,Answer,Wrong\n" + lines(",{},{}"), "Rows 2, 3, 4, 5: A row needs"),
        ("Answer,Wrong\n" + lines("{},{}"), "Rows 2, 3, 4, 5: A row needs"),
        (lines("{},{}") + "\nChile,", "Row 6: A row needs"),
        (lines("{},{}") + "France,Lyon", "Rows 1, 5: “France” has more than one answer"),
        (lines("{},{}") + "Chile,Santiago,Santiago", "Row 5: The right answer is also"),
        ("a1,yes\nb1,no\nc1,Yes\nd1,no.", "Rows 1, 2, 3, 4: .* 3 different answers"),
        (lines("{},{}") + "USA,Washington, D.C.", "Row 5: If a comma"),
        (lines("{},{}") + "long " * 40 + ",x", "Row 5: A question can have 150"),
        ("".join(f"q{n},{n}\n" for n in range(301)), "at most 300"),
        ("".join(f"{'ж' * 100}{n},{n}\n" for n in range(200)), "too much text"),
    ],
    ids=lambda value: value[:30],
)
def test_refusals_name_the_rows(text, message):
    with pytest.raises(MazeError, match=message):
        questions_in_text(text)


def test_files(tmp_path):
    book = openpyxl.Workbook()
    for row in [("Question", "Answer"), *PAIRS, ("7 × 8", 56), ("Half", datetime.date(2026, 1, 2))]:
        book.active.append(row)
    book.save(tmp_path / "list.xlsx")
    found = read_questions(tmp_path / "list.xlsx")
    assert cells(found)[:5] == [*PAIRS, ("7 × 8", "56")]
    assert found.notes == ["Row 7: A spreadsheet may have turned this into a date."]
    for encoding, notes in (("utf-8-sig", 0), ("utf-16", 0), ("cp1252", 1)):
        (tmp_path / "list.csv").write_text("Question,Answer\n" + lines("{},{}"), encoding)
        found = read_questions(tmp_path / "list.csv")
        assert (cells(found), len(found.notes)) == (PAIRS, notes)
