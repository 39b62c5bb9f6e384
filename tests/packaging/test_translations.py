import re
from string import Formatter

import pytest

from mazedesk.ui.shell.actions import MENUS
from tests.spanish import SPANISH, tool

REMEDY = "Run python packaging/translations.py"


def test_extraction_finds_each_kind_of_marked_text():
    source = """
ROWS = (phrase("In a table"),)
def show(row, n):
    print("Not marked", tr(row.label), language.tr("Two " "lines", name="A value"))
    return tr_count("One", "Many", n), tr("Yes" if n else "No")
"""
    assert list(tool.texts_in(source)) == ["In a table", "Two lines", "One", "Many", "Yes", "No"]


@pytest.mark.parametrize("call", ['tr(f"Page {n}")', 'tr("Page " + n)'])
def test_extraction_refuses_text_that_is_built_first(call):
    with pytest.raises(ValueError, match="Page"):
        list(tool.texts_in(call))


def test_a_rewritten_catalog_keeps_translations_and_drops_obsolete_ones(tmp_path):
    path = tmp_path / "catalog.json"
    places = {"<A> & “b”\n": ["a.py"], "New": ["a.py", "b.py"]}
    tool.write_catalog(path, places, {"<A> & “b”\n": "¿ñ & <é>?", "Gone": "Ya no"})
    assert tool.read_catalog(path) == {"<A> & “b”\n": "¿ñ & <é>?"}
    assert '"New": ""' in path.read_text(encoding="utf-8")


def test_the_catalog_translates_exactly_the_texts_in_the_source():
    assert set(tool.extract()) == set(SPANISH), REMEDY


def test_translations_keep_placeholders_accelerators_and_ellipses():
    def skeleton(text):
        fields = {part[1:] for part in Formatter().parse(text) if part[1] is not None}
        return fields, text.count("&"), text.endswith("…")

    assert [text for text, spanish in SPANISH.items() if skeleton(text) != skeleton(spanish)] == []


def test_spanish_questions_and_exclamations_open_as_they_close():
    for text in SPANISH.values():
        assert (text.count("¿"), text.count("¡")) == (text.count("?"), text.count("!")), text


@pytest.mark.parametrize("wording", [str, SPANISH.get], ids=["en", "es"])
def test_accelerators_are_unique_in_each_menu(wording):
    menus = [[command.label for command in filter(None, menu)] for menu in MENUS.values()]
    for labels in (list(MENUS), *menus):
        letters = [re.search("&([a-z])", wording(label).lower())[1] for label in labels]
        assert len(set(letters)) == len(letters), labels
