import os
import subprocess
import sys
from pathlib import Path

import pytest
from pypdf import PdfReader

from mazedesk.cli.main import main
from tests.books.examples import SAMPLE_TOML


@pytest.fixture
def recipe(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    path = tmp_path / "recipe.toml"
    path.write_text(SAMPLE_TOML)
    return path


def test_the_sample_recipe_gives_the_same_files_in_another_process(recipe, capsys):
    def command(stem):
        return [
            "book",
            "recipe.toml",
            "-o",
            f"{stem}.pdf",
            "--cover",
            f"{stem}-cover.pdf",
            "--list",
            f"{stem}.csv",
        ]

    assert main(command("a")) == 0
    said = capsys.readouterr()
    assert said.err == ""
    assert "passed its preflight" in said.out
    assert "when you upload" in said.out
    assert len(PdfReader("a.pdf").pages) == 32
    assert len(Path("a.csv").read_text().splitlines()) == 21
    elsewhere = {**os.environ, "PYTHONHASHSEED": "12", "PYTHONPATH": str(Path(__file__).parents[2])}
    subprocess.run([sys.executable, "-m", "mazedesk", *command("b")], env=elsewhere, check=True)
    for ending in (".pdf", "-cover.pdf", ".csv"):
        assert Path(f"a{ending}").read_bytes() == Path(f"b{ending}").read_bytes()


def test_a_folder_of_pictures_needs_no_pdf(recipe):
    assert main(["book", "recipe.toml", "--folder", "mazes", "--format", "svg"]) == 0
    names = sorted(path.name for path in Path("mazes").iterdir())
    assert (len(names), names[0], names[-1]) == (40, "answer-001.svg", "maze-020.svg")


@pytest.mark.parametrize(
    ("old", "new", "arguments", "status", "words"),
    [
        ("count = 20", "count = 2", "-o a.pdf", 2, "at least 24"),
        ("count = 20", "count = 900", "-o a.pdf", 2, "at most 590"),
        ("author", "auther", "-o a.pdf", 2, "Did you mean “author”"),
        ("", "", "", 2, "-o INTERIOR.pdf"),
        ("", "", "-o a.docx", 2, ".pdf"),
        ("", "", "-o a.pdf --list recipe.toml", 2, ".csv"),
        ("", "", "-o a.pdf --cover gone/b.pdf", 1, "folder does not exist"),
    ],
)
def test_a_failure_names_its_cause_and_leaves_no_file(
    recipe, capsys, old, new, arguments, status, words
):
    recipe.write_text(SAMPLE_TOML.replace(old, new))
    assert main(["book", "recipe.toml", *arguments.split()]) == status
    assert words in capsys.readouterr().err
    assert os.listdir() == ["recipe.toml"]
