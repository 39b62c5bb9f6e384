"""Printing, saving and copying a screen's maze. What each needs is loaded only when it is used."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QGuiApplication

from mazedesk.language import tr
from mazedesk.maze.maze import Maze
from mazedesk.ui.desk import Desk
from mazedesk.ui.screen import Commands, Screen

Use = Callable[[Maze], object]


def copy_link(desk: Desk, link: str, notice: str) -> None:
    QGuiApplication.clipboard().setText(link)
    desk.notify(notice)


def sharing_commands(
    screen: Screen, with_maze: Callable[[Use], object], shows_solution: Callable[[], bool]
) -> Commands:
    """`with_maze` hands the screen's maze to a function, once there is one."""
    desk = screen.desk

    def print_it(maze: Maze) -> None:
        from mazedesk.ui.printing.flow import print_maze

        print_maze(desk, screen, maze)

    def save(maze: Maze) -> None:
        from mazedesk.ui.saving import save_maze_as

        save_maze_as(desk, screen, maze, shows_solution())

    def copy(maze: Maze) -> None:
        from mazedesk.ui.saving import copy_picture

        copy_picture(desk, maze, shows_solution())

    uses: dict[str, Use] = {
        "print": print_it,
        "save": save,
        "copy_picture": copy,
        "copy_link": lambda maze: copy_link(desk, maze.link, tr("Link copied.")),
    }
    return {name: partial(with_maze, use) for name, use in uses.items()}
