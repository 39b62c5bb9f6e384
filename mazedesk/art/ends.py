"""Marks the start and the finish: with a picture or a word at a door, or else in the cell."""

from typing import NamedTuple

from mazedesk.art.doors import Door
from mazedesk.art.geometry import MazeGeometry
from mazedesk.art.labels import Label, label_at
from mazedesk.art.mesh import Mesh
from mazedesk.art.picture_places import place_by
from mazedesk.art.pictures import Picture, picture_of
from mazedesk.art.stories import story_of
from mazedesk.art.style import Style
from mazedesk.art.walls import WALL_LOOKS
from mazedesk.art.walls.paths import clearing_radius
from mazedesk.drawing import Box, Disc, Item, Path, Step, star
from mazedesk.language import speaking, tr

_LABEL_GAP = 3.0
"""Clear of the route, which comes a little way out of the door."""
_ROAD_GAP = 1.8
"""A road's edges come a little farther."""
_SHADING_GAP = 2.8
"""So does the round end of a route that is shaded from wall to wall."""
_USUAL_ARROW = 6.0
_DEEPEST_ARROW = 2.4
_LARGEST_MARK = 3.8


class EndLayout(NamedTuple):
    """In the grid's own coordinates."""

    frame: Box
    """Everything drawn, with its margin."""
    label_size: float
    picture_size: float
    places: tuple[Label | Box | None, ...]
    """For each end: its word, its picture, or nothing if it is marked in its cell."""

    @property
    def boxes(self) -> list[Box]:
        return [place.box if isinstance(place, Label) else place for place in self.places if place]


def pictures_in(style: Style) -> tuple[str, str]:
    """At the start and the finish; empty where there is none. The story must be a single one."""
    story = story_of(style.story)
    return (
        style.start_picture or (story.start if story else ""),
        style.finish_picture or (story.finish if story else ""),
    )


class EndMarks:
    def __init__(self, geometry: MazeGeometry, mesh: Mesh, style: Style) -> None:
        self._geometry, self._mesh, self._style = geometry, mesh, style
        self._doors = [door and _as_drawn(door, mesh) for door in geometry.doors]
        self._has_roads = WALL_LOOKS[style.walls].has_roads
        is_narrowed = geometry.spec.board.is_cut or self._has_roads or style.wall_weight > 1
        self._has_wide_doors = geometry.spec.board.shape != "hex" and not is_narrowed
        self.pictures = [picture_of(name) if name else None for name in pictures_in(style)]

    def layout(
        self, label_size: float, picture_size: float, taken: list[Box], aspect: float
    ) -> EndLayout:
        bare, mesh = self._geometry.frame, self._mesh
        extra = _SHADING_GAP if self._geometry.hides_picture else _ROAD_GAP * self._has_roads
        clearance = self._style.wall_weight + extra + 0.3 + 0.04 * picture_size
        places: list[Label | Box | None] = []
        taken = list(taken)
        for index, (door, picture) in enumerate(zip(self._doors, self.pictures, strict=True)):
            place: Label | Box | None = None
            if door and picture:
                gap = 1.05 * clearance + extra
                if index == 0:
                    length, inside = _arrow_lengths(picture_size, self._has_wide_doors)
                    gap = max(gap, length - inside + 0.12 * picture_size)
                size = Box(0, 0, picture.width * picture_size, picture.height * picture_size)
                place = place_by(
                    door, mesh, bare.grown(-2), size, gap, clearance, tuple(taken), aspect
                )
            elif door and self._style.labels:
                place = label_at(door, mesh, bare, label_size, _LABEL_GAP + extra, tuple(taken))
            places.append(place)
            if place:
                taken.append(place.box if isinstance(place, Label) else place.grown(clearance))
        frame = bare
        for box in taken:
            frame = frame.joined(box)
        return EndLayout(frame, label_size, picture_size, tuple(places))

    def items(self, layout: EndLayout, thinnest: float = 0) -> list[Item]:
        color = self._style.wall_color
        with speaking(self._style.language):
            words = (tr("Start"), tr("Finish"))
        items: list[Item] = []
        for index, (place, picture) in enumerate(zip(layout.places, self.pictures, strict=True)):
            door = self._doors[index]
            if isinstance(place, Label):
                items.append(place.text(words[index], layout.label_size, color))
            elif place and picture and door:
                x, y = place.x + place.width / 2, place.y + place.height / 2
                facing = self._facing(x, door.middle[0], place.width)
                items.append(picture.at(x, y, layout.picture_size, color, facing, thinnest))
                if index == 0:
                    items.append(
                        _arrow(
                            door,
                            _arrow_lengths(layout.picture_size, self._has_wide_doors),
                            thinnest,
                            color,
                        )
                    )
            elif picture or self._style.labels or not door:
                items.append(self._inside(index, picture, thinnest))
        return items

    def _facing(self, x: float, door_x: float, width: float) -> str:
        """Toward the door; from right above or below it, toward the middle of the maze."""
        extent = self._geometry.extent
        toward = door_x if abs(door_x - x) > width / 2 else extent.x + extent.width / 2
        return "right" if toward > x else "left"

    def room_at(self, cell: int) -> float:
        """The radius that a mark in a cell may have."""
        mesh = self._mesh
        room = clearing_radius(mesh, cell) if self._has_roads else mesh.room_in(cell)
        border = 1 if self._geometry.spec.board.is_cut and not self._has_roads else 0.5
        return max(room - border * self._style.wall_weight - 0.3 - 0.15 * room * mesh.is_waved, 1)

    def _inside(self, index: int, picture: Picture | None, thinnest: float) -> Item:
        cell, color = self._geometry.ends[index].cell, self._style.wall_color
        (x, y), room = self._mesh.center(cell), self.room_at(cell)
        if picture:
            way_on = self._mesh.center(self._geometry.solution[-2 if index else 1])[0]
            facing = self._facing(x, way_on, 2)
            return picture.at(x, y, room / picture.radius, color, facing, thinnest)
        if index:
            return Path(star(x, y, max(0.8 * room, min(room, _LARGEST_MARK))), fill=color)
        radius = min(0.8 * room, _LARGEST_MARK)
        line = max(0.35 * radius, thinnest)
        return Disc(x, y, max(radius - line / 2, line), stroke=color, width=line)


def _as_drawn(door: Door, mesh: Mesh) -> Door:
    door = mesh.door(door)
    return door._replace(middle=mesh.bent_point(door.middle))


def _arrow_lengths(picture_size: float, door_is_wide: bool) -> tuple[float, float]:
    """Its length, and how much of that is inside the door. One too wide to fit stays outside."""
    length = min(max(_USUAL_ARROW, 0.2 * picture_size), 0.42 * picture_size)
    fits = door_is_wide and length < 1.25 * _USUAL_ARROW
    return length, min(_DEEPEST_ARROW, 0.6 * length) if fits else -1.5


def _arrow(door: Door, lengths: tuple[float, float], thinnest: float, color: str) -> Path:
    length, inside = lengths
    tip, back = complex(*door.beyond(-inside)), length * complex(*door.outward)
    corners = (tip + back, tip, tip + back * (0.34 + 0.26j), tip + back * (0.34 - 0.26j))
    tail, point, left, right = ((corner.real, corner.imag) for corner in corners)
    steps: list[Step] = [("M", tail), ("L", point), ("M", left), ("L", point), ("L", right)]
    return Path(steps, max(0.1 * length, thinnest), color)
