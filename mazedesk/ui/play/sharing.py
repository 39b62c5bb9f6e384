"""Printing, saving and copying the maze that is being played."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from mazedesk.language import tr
from mazedesk.maze.maze import Maze
from mazedesk.ui.desk import Desk
from mazedesk.ui.saving import copy_picture, save_maze_as
from mazedesk.ui.screen import Commands


def sharing_commands(desk: Desk, parent: QWidget, current: Callable[[], Maze | None]) -> Commands:
    def print_it(maze: Maze) -> None:
        from mazedesk.ui.printing.flow import print_maze

        print_maze(desk, parent, maze)

    def copy_link(maze: Maze) -> None:
        QGuiApplication.clipboard().setText(maze.link)
        desk.notify(tr("Link copied."))

    def run(action: Callable[[Maze], None]) -> None:
        if maze := current():
            action(maze)

    actions: dict[str, Callable[[Maze], None]] = {
        "print": print_it,
        "save": partial(save_maze_as, desk, parent, solution=False),
        "copy_picture": partial(copy_picture, desk, solution=False),
        "copy_link": copy_link,
    }
    return {name: partial(run, action) for name, action in actions.items()}
