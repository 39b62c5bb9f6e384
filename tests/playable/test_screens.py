"""The page at the sizes of real screens, on paper, and as a set."""

from io import BytesIO

import pytest
from PIL import Image
from pypdf import PdfReader

import mazedesk
from mazedesk.cli.main import main

SCREENS = {
    "phone": (360, 640),
    "phone on its side": (740, 360),
    "tablet": (810, 1080),
    "laptop": (1366, 657),
    "whiteboard": (1920, 1080),
}
MISFITS = """() => [...document.querySelectorAll('button, select, h1, .stage, .blanks i')]
    .filter(each => each.checkVisibility({visibilityProperty: true}))
    .filter(each => {
        const box = each.getBoundingClientRect();
        const least = each.matches('.stage') ? 200 : each.matches('button, select') ? 44 : 0;
        return box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight
            || Math.min(box.width, box.height) < least || each.scrollWidth > each.clientWidth + 1;
    }).map(each => each.id || each.className || each.outerHTML)"""


@pytest.mark.parametrize("language", ["en", "es"])
def test_everything_fits_and_is_large_enough_to_touch(visit, tmp_path, language):
    path, made = tmp_path / "set.html", {"shape": "circle", "size": 5, "message": "hi you"}
    flags = [f"--{name}={value}" for name, value in made.items()]
    look = ["--story", "any", "--timer", "--language", language]
    assert not main(["make", *flags, *look, "--seed", "7", "--count", "2", "-o", str(path)])
    game = visit(path, mazedesk.make(**made, seed=7))
    for state in ("playing", "solved"):
        assert game.state == state
        for name, (width, height) in SCREENS.items():
            game.page.set_viewport_size({"width": width, "height": height})
            assert game.page.evaluate(MISFITS) == [], name
        game.walk(game.maze.solution)
    assert game.page.get_attribute("html", "lang") == language
    assert ("resuelto" in game.text("#result")) == (language == "es")


def test_a_large_maze_comes_close_and_follows_the_player(play):
    game = play({"size": 30}, size=SCREENS["phone"])
    route, whole = game.maze.solution, game.corridor_pixels()
    stage = game.page.locator(".stage").bounding_box()

    def is_in_view(cell):
        ((x, y),) = game.on_screen([cell])
        return 0 < x - stage["x"] < stage["width"] and 0 < y - stage["y"] < stage["height"]

    assert is_in_view(route[0]) and is_in_view(route[-1])
    game.walk(route[:60])
    assert game.corridor_pixels() > 30
    assert is_in_view(route[59]) and not is_in_view(route[0])
    game.drag(game.on_screen(route[59:62]))
    assert game.cell == route[61]
    game.button("Whole maze").tap()
    assert game.corridor_pixels() == pytest.approx(whole)
    game.touch("touchStart", (60, 340), (120, 340))
    game.touch("touchMove", (30, 340), (150, 340))
    game.touch("touchEnd")
    assert (game.corridor_pixels(), game.cell) == (pytest.approx(2 * whole, 0.01), route[61])


def test_a_set_has_its_mazes_in_turn(visit, tmp_path):
    path, table = tmp_path / "set.html", tmp_path / "set.csv"
    flags = ["--count", "3", "--size", "4", "--seed", "5", "--title", "Friday"]
    assert not main(["sheet", *flags, "-o", str(path), "--list", str(table)])
    game = visit(path)
    for number, row in enumerate(table.read_text().splitlines()[1:], 1):
        game.maze = mazedesk.load(row.split(",")[2])
        assert (game.cell, game.state) == (game.maze.start, "playing")
        assert game.text(".current .caption") == f"Friday · Maze {number}"
        game.walk(game.maze.solution)
        assert game.state == "solved"
        if number < 3:
            game.press("Enter")
    game.page.reload()
    assert game.text("#cheer") == "You solved them all!"
    assert game.text("#result").count("solved") == 3
    game.button("Previous maze").tap()
    assert game.text(".current .caption") == "Friday · Maze 2"


def test_with_scripts_off_each_maze_shows_and_prints(visit, tmp_path):
    path = tmp_path / "set.html"
    assert not main(["sheet", "--count", "3", "--size", "12", "--fog", "-o", str(path)])
    page = visit(path, java_script_enabled=False).page
    assert page.get_by_role("button").count() == 0
    for board in page.get_by_role("img").all():
        shades = Image.open(BytesIO(board.screenshot())).convert("L").histogram()
        assert 0.02 < sum(shades[:60]) / sum(shades) < 0.2
    printed = [each.extract_text() for each in PdfReader(BytesIO(page.pdf())).pages]
    assert [text.split("\n")[0] for text in printed] == ["Maze 1", "Maze 2", "Maze 3"]


def test_a_teachers_text_stays_text(visit, tmp_path):
    text = '</script><b>$title {steps} &amp; "it\'s" <!--'
    rows = "".join(f"<i>{n}</script>,<u>{n},<s>{n}\n" for n in range(12))
    (questions := tmp_path / "questions.csv").write_text(rows)
    words = ["--title", text, "--instruction", text, "--questions", str(questions)]
    path = tmp_path / "page.html"
    assert not main(["sheet", *words, "--seed", "7", "-o", str(path)])
    game = visit(path, mazedesk.load(path))
    assert (game.page.title(), game.text("h1")) == (text, text)
    assert game.text("#message") == game.maze.questions[game.cell].text
    game.walk(game.maze.solution)
    assert game.text("#result").startswith(text)
    assert game.page.locator("b, i, u, s").count() == 0


def test_a_users_own_picture_is_the_piece(play, tmp_path):
    Image.new("RGB", (40, 40), (200, 0, 200)).save(picture := tmp_path / "pet.png")
    game = play({"size": 6}, {"start_picture": picture})
    game.walk(game.maze.solution[:3])
    assert game.color_at(game.cell) == pytest.approx((200, 0, 200), abs=4)
