from statistics import correlation

import pytest
from PySide6.QtCore import Qt

import mazedesk
from mazedesk.progress import ignore_progress
from mazedesk.ui.screens.lessons.method_animations import FillingAnimation, WallAnimation
from mazedesk.ui.screens.watch.carving import CarvingAnimation
from mazedesk.ui.view.replay.animation_view import AnimationView
from tests.ui.watch.looking import picture_of


def tones(picture):
    small = picture.scaled(12, 12, mode=Qt.TransformationMode.SmoothTransformation)
    return [small.pixelColor(x, y).lightness() for x in range(1, 11) for y in range(1, 11)]


def change(earlier, later):
    return [b - a for a, b in zip(tones(earlier), tones(later), strict=True)]


@pytest.mark.parametrize(
    ("make", "shape"),
    [
        (CarvingAnimation, "square"),
        (CarvingAnimation, "circle"),
        (lambda *given: FillingAnimation(*given, ignore_progress), "hex"),
        (lambda *given: WallAnimation(*given, ignore_progress), "square"),
    ],
)
def test_the_first_frame_after_a_jump_already_looks_like_the_new_step(qtbot, context, make, shape):
    qtbot.addWidget(view := AnimationView(context, "Maze"))
    view.resize(360, 360)
    view.show()
    animation = make(context, mazedesk.make(shape=shape, cells=8000, style="winding", seed=1))
    view.show_animation(animation)
    at_once, exact = [], []
    for position in (animation.length // 5, animation.length * 3 // 4):
        view.show_position(animation.length)  # a picture that is never finished
        view.show_position(position)
        assert view.draft.isVisible()
        at_once.append(view.viewport().grab().toImage())
        exact.append(picture_of(qtbot, view))
        assert not view.draft.isVisible()
    assert correlation(change(*at_once), change(*exact)) > 0.9
