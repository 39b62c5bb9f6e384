"""The parts of a build that need no PyInstaller run. .ci/check-installed tries the whole."""

import json
import os
import shutil
import subprocess
import sys
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageChops

import mazedesk
from mazedesk.assets import resource
from mazedesk.export.json import maze_json
from mazedesk.version import VERSION
from tests.golden.fingerprint import fingerprint
from tests.packaging.processes import ROOT


def test_the_windows_icon_is_the_svg(script):
    with Image.open(resource("icons", "mazedesk.png")) as saved:
        difference = ImageChops.difference(saved, script("icons").rendered(256))
    assert sum(difference.convert("L").histogram()[32:]) < 100


def test_icons_for_windows_and_macos_hold_every_size(script, tmp_path):
    icons = script("icons")
    with Image.open(icons.write_ico(tmp_path / "a.ico")) as ico:
        assert {(16, 16), (32, 32), (48, 48), (256, 256)} <= ico.info["sizes"]
    with Image.open(icons.write_icns(tmp_path / "a.icns")) as icns:
        assert icns.size == (1024, 1024)


def test_modules_loaded_by_name_are_in_and_tools_are_out(script):
    contents = script("contents")
    assert {"mazedesk", "mazedesk.ui.screens.book.screen"} <= set(contents.own_modules())
    excluded = set(contents.excluded_modules())
    assert "pytest" in excluded
    assert not excluded & {"PIL", "PySide6", "shiboken6", "pypdf", "openpyxl", "tomli_w"}
    assert not excluded & {"PIL.AvifImagePlugin", "PIL._avif", "pyclipper", "resvg_py"}


def test_no_module_needs_what_the_bundle_leaves_out(script):
    contents = script("contents")
    program = f"""
import importlib, sys
sys.modules.update(dict.fromkeys({contents.excluded_modules()}))
for name in [*{contents.own_modules()}, "openpyxl", "pypdf"]:
    importlib.import_module(name)
"""
    done = subprocess.run(
        [sys.executable, "-"], input=program, cwd=ROOT, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr


@pytest.mark.parametrize(
    ("path", "wanted"),
    [
        ("PySide6/Qt/plugins/printsupport/libcupsprintersupport.so", True),
        ("PySide6/plugins/platforms/qwindows.dll", True),
        ("PySide6/Qt/plugins/platforms/libqcocoa.dylib", True),
        ("PySide6/translations/qtbase_es.qm", True),
        ("PySide6/Qt/translations/qtbase_de.qm", False),
        ("PySide6/Qt/plugins/imageformats/libqpdf.so", False),
        ("PySide6/Qt/lib/QtQuick.framework/Versions/A/QtQuick", False),
        ("PySide6/opengl32sw.dll", False),
        ("libcrypto-3-x64.dll", False),
        ("libssl-3.dll", False),
        ("libssl.3.dylib", False),
    ],
)
def test_which_parts_of_qt_are_kept(script, path, wanted):
    assert script("contents").is_wanted(path, f"/somewhere/{path}") == wanted


@pytest.mark.skipif(not shutil.which("makensis"), reason="needs NSIS")
def test_the_installer_script_compiles_with_every_text_in_both_languages(script, tmp_path):
    (bundle := tmp_path / "Maze Desk").mkdir()
    shutil.copyfile(ROOT / "LICENSE", bundle / "LICENSE.txt")
    script("icons").write_ico(tmp_path / "mazedesk.ico")
    script("icons").write_installer_panel(tmp_path / "panel.bmp")
    # A missing text is a warning, and a warning stops the build.
    _, setup = script("installer").windows_packages(bundle, tmp_path, tmp_path)
    assert setup.name == f"MazeDesk-{VERSION}-windows-setup.exe"
    assert "The MazeDesk authors".encode("utf-16-le") in setup.read_bytes()


def test_appstream_data_names_this_release():
    (path,) = (ROOT / "packaging" / "linux").glob("*.metainfo.xml")
    assert ElementTree.parse(path).find("releases/release").get("version") == VERSION


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has this search path")
@pytest.mark.parametrize("before", [{}, {"LD_LIBRARY_PATH": "/theirs"}])
def test_other_programs_do_not_inherit_the_bundles_libraries(script, monkeypatch, before):
    environment = {"LD_LIBRARY_PATH": "/ours", "QT_PLUGIN_PATH": "/ours/plugins"}
    environment |= {f"{name}_ORIG": value for name, value in before.items()}
    entry = script("entry")
    with monkeypatch.context() as patch:
        patch.setattr(os, "environ", environment)
        entry.restore_environment()
    assert environment == before | {"PYINSTALLER_RESET_ENVIRONMENT": "1"}


def test_the_smoke_test_tells_one_maze_from_another(script, tmp_path):
    shows_maze = script("screenshot").shows_maze
    maze, other = (mazedesk.make(size=8, seed=seed) for seed in (1, 2))
    mazedesk.save(maze, tmp_path / "maze.png")
    with Image.open(tmp_path / "maze.png") as picture:
        walls = picture.convert("L").resize((600, 600 * picture.height // picture.width))
    screen = Image.new("RGB", (900, 800), "white")
    assert not shows_maze(screen, json.loads(maze_json(maze)))
    screen.paste(script("screenshot").LIGHT.wall, (150, 40), ImageChops.invert(walls.point(_sharp)))
    assert shows_maze(screen, json.loads(maze_json(maze)))
    assert not shows_maze(screen, json.loads(maze_json(other)))


def _sharp(gray):
    return 255 * (gray > 128)


def test_a_fingerprint_follows_the_puzzle_and_not_its_looks():
    maze = json.loads(maze_json(mazedesk.make(size=4, seed=1)))
    assert fingerprint(maze | {"cells": [], "link": ""}) == fingerprint(maze)
    for key in ("passages", "start", "finish", "solution", "letters"):
        assert fingerprint(maze | {key: [99]}) != fingerprint(maze)
    assert fingerprint(maze | {"figures": maze["figures"] | {"dead_ends": 99}}) != fingerprint(maze)
