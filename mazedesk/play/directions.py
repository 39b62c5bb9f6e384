"""Puts the player's surroundings into words, for the screen and for screen readers."""

from mazedesk.errors import quoted
from mazedesk.language import phrase, tr
from mazedesk.maze.maze import Maze
from mazedesk.play.routes import ways_on_floor
from mazedesk.play.steering import Direction, Fork, direction_to

_DIRECTIONS = {
    Direction.UP: phrase("up"),
    Direction.UP_RIGHT: phrase("up and right"),
    Direction.RIGHT: phrase("right"),
    Direction.DOWN_RIGHT: phrase("down and right"),
    Direction.DOWN: phrase("down"),
    Direction.DOWN_LEFT: phrase("down and left"),
    Direction.LEFT: phrase("left"),
    Direction.UP_LEFT: phrase("up and left"),
}


def direction_name(direction: Direction) -> str:
    return tr(_DIRECTIONS[direction])


def surroundings(maze: Maze, here: int) -> str:
    if here == maze.finish:
        return tr("You are at the finish.")
    on_floor = ways_on_floor(maze, here)
    ways = sorted(direction_to(maze.grid, here, other) for other in on_floor)
    stairs = [_stair(maze, to) for to in maze.links[here] if to not in on_floor]
    names = ", ".join([*map(direction_name, ways), *stairs])
    if here == maze.start:
        sentences = [tr("You are at the start. Open: {directions}.", directions=names)]
    elif len(maze.links[here]) == 1:
        sentences = [tr("Dead end. Open: {directions}.", directions=names)]
    else:
        sentences = [tr("Open: {directions}.", directions=names)]
    if maze.questions:
        sentences = [maze.questions[here].text + ".", *(_sign(maze, here, to) for to in on_floor)]
    if here in maze.letters:
        sentences.append(tr("Written here: {letter}.", letter=maze.letters[here]))
    if maze.finish in on_floor:
        way = direction_name(direction_to(maze.grid, here, maze.finish))
        sentences.append(tr("The finish is one step {direction}.", direction=way))
    return " ".join(sentences)


def _stair(maze: Maze, to: int) -> str:
    return tr("the stairs to floor {number}", number=maze.levels[to] + 1)


def _sign(maze: Maze, here: int, to: int) -> str:
    way = direction_name(direction_to(maze.grid, here, to))
    return f"{way.capitalize()}: {maze.signs[min(here, to), max(here, to)]}."


def wrong_answer(maze: Maze, here: int, to: int) -> str:
    sign = maze.signs[min(here, to), max(here, to)]
    return tr("{answer} is not the answer. Try again.", answer=quoted(sign))


def fork_question(fork: Fork) -> str:
    if Direction.UP in fork.choices:
        return tr("There are two ways. Press up or down to choose.")
    return tr("There are two ways. Press left or right to choose.")
