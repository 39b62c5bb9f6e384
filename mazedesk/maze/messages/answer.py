"""The answer to a message maze, for its blanks and its answer page."""

from mazedesk.maze.maze import Maze
from mazedesk.maze.messages.route import words_along


def answer_words(maze: Maze) -> list[list[str]]:
    """What a solver passes, a cell's worth at a time, grouped in words. Empty without a message.

    In counting, each number is a word of its own.
    """
    return words_along(maze.spec, len(maze.solution))
