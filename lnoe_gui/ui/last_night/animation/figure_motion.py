"""The miniatures: where each stands in its zone, and how it is moving."""

from collections import defaultdict
from dataclasses import dataclass, field
from functools import lru_cache
from math import ceil, exp, pi, sin, sqrt
from typing import Literal

from pygame import FRect, Vector2
from pygame.math import clamp

from lnoe_gui.board.board import Board, Zone
from lnoe_gui.last_night.model.state import HEROES, Figure, World
from lnoe_gui.ui.last_night import art

Gesture = Literal["", "walk", "rise", "drop", "lunge", "recoil", "topple", "sink", "cheer"]
_LEAVING = ("topple", "sink")
_HERO_ROWS, _ZOMBIE_ROWS = 1.05, 0.7
"""The most cells from one row to the next. Where there is room, no Hero hides another."""


@dataclass
class Pose:
    """How a miniature is drawn in one frame. Lengths are in cells."""

    place: Vector2
    lift: float = 0
    tilt: float = 0
    buried: float = 0
    """How much of it is still under the ground."""
    opacity: float = 1
    hurt: float = 0


@dataclass
class Miniature:
    picture: str
    zone: int
    place: Vector2
    """Where its base stands."""
    slot: Vector2
    size: float = 1
    slot_size: float = 1
    facing: Literal["left", "right"] = "right"
    gesture: Gesture = ""
    route: list[Vector2] = field(default_factory=list)
    elapsed: float = 0
    duration: float = 0
    is_hero: bool = False

    @property
    def body(self) -> FRect:
        """About what it hides once it has come to rest."""
        size = self.slot_size
        return FRect(self.slot.x - 0.33 * size, self.slot.y - 0.9 * size, 0.66 * size, 1.15 * size)

    @property
    def is_leaving(self) -> bool:
        return self.gesture in _LEAVING

    def face(self, point: Vector2) -> None:
        if abs(point.x - self.place.x) > 0.05:
            self.facing = "left" if point.x < self.place.x else "right"

    def begin(self, gesture: Gesture, duration: float) -> None:
        self.gesture, self.elapsed, self.duration = gesture, 0, duration

    def update(self, seconds: float) -> None:
        if not self.gesture and self.place == self.slot and self.size == self.slot_size:
            return
        self.elapsed += seconds
        share = 1 - exp(-12 * seconds)
        self.size += (self.slot_size - self.size) * share
        if self.gesture == "walk":
            stops = [*self.route, self.slot]
            travelled = min(self.elapsed / self.duration, 1) * len(self.route)
            leg = min(int(travelled), len(self.route) - 1)
            self.face(stops[leg + 1])
            self.place = stops[leg].lerp(stops[leg + 1], travelled - leg)
        else:
            self.place = self.place.lerp(self.slot, share)
        if self.elapsed >= self.duration and self.gesture not in _LEAVING:
            self.gesture = ""
        if (self.place - self.slot).length() + abs(self.size - self.slot_size) < 0.01:
            self.place, self.size = self.slot.copy(), self.slot_size

    def pose(self, *, gentle: bool) -> Pose:
        """With `gentle`, for reduced motion, it only slides and fades."""
        pose = Pose(self.place)
        if not self.gesture:
            return pose
        done = min(self.elapsed / self.duration, 1)
        forward = 1 if self.facing == "right" else -1
        if gentle:
            if self.gesture in ("rise", "drop", *_LEAVING):
                pose.opacity = 1 - done if self.gesture in _LEAVING else done
            return pose
        match self.gesture:
            case "walk" if self.is_hero:
                hop = abs(sin(done * len(self.route) * pi))
                pose.lift, pose.tilt = 0.2 * hop, -7 * forward * hop
            case "walk":
                # They sway and do not tilt: turning a whole horde's pictures would drop frames.
                lurch = sin(done * len(self.route) * 2 * pi)
                pose.place, pose.lift = self.place + Vector2(0.07 * lurch, 0), 0.09 * abs(lurch)
            case "rise":
                shudder = Vector2(0.06 * sin(done * 6 * pi) * (1 - done), 0)
                pose.place, pose.buried = self.place + shudder, (1 - done) ** 2
            case "drop":
                pose.lift, pose.opacity = 0.9 * (1 - done) ** 2, min(1, done * 3)
            case "lunge" | "recoil":
                swing = sin(done**0.6 * pi) * forward * (1 if self.gesture == "lunge" else -0.8)
                pose.place, pose.tilt = self.place + Vector2(0.24 * swing, 0), -16 * swing
                pose.hurt = 1 - done if self.gesture == "recoil" else 0
            case "topple":
                pose.tilt = 86 * forward * min(1, done * 2.2) ** 2
                pose.opacity, pose.hurt = min(1, 3 * (1 - done)), max(0, 1 - done * 3)
            case "sink":
                pose.buried = done
            case "cheer":
                pose.lift = 0.14 * sin(done * pi)
        return pose


class Troupe:
    def __init__(self, board: Board, view: World) -> None:
        self._board = board
        self.miniatures: dict[int, Miniature] = {}
        self.arrange(view)
        self.settle()

    @property
    def is_moving(self) -> bool:
        return any(
            m.gesture or m.place != m.slot or m.size != m.slot_size
            for m in self.miniatures.values()
        )

    def arrange(self, view: World) -> None:
        """Give every figure on the board a miniature, and a spot of its own in its zone."""
        crowds: defaultdict[int, list[Figure]] = defaultdict(list)
        for figure in view.figures.values():
            if figure.on_board:
                crowds[figure.zone].append(figure)
        for zone, crowd in crowds.items():
            # Heroes come first, and large zombies go to the back.
            crowd.sort(key=lambda figure: (figure.side != HEROES, -art.bulk(figure)))
            heroes = sum(figure.side == HEROES for figure in crowd)
            places = slots(self._board.zones[zone], heroes, len(crowd) - heroes)
            for figure, (spot, size) in zip(crowd, places, strict=True):
                if figure.id not in self.miniatures:
                    new = Miniature(art.miniature(view, figure), zone, spot.copy(), spot, size)
                    new.face(Vector2(self._board.width / 2, 0))
                    self.miniatures[figure.id] = new
                miniature = self.miniatures[figure.id]
                miniature.picture, miniature.zone = art.miniature(view, figure), zone
                miniature.slot, miniature.slot_size = spot, size * art.bulk(figure)
                miniature.is_hero = figure.side == HEROES

    def in_depth(self) -> list[tuple[int, Miniature]]:
        """In the order in which they are drawn, so that no zombie hides a Hero."""
        return sorted(
            self.miniatures.items(), key=lambda entry: (entry[1].is_hero, entry[1].place.y)
        )

    def update(self, seconds: float) -> None:
        for figure, miniature in list(self.miniatures.items()):
            miniature.update(seconds)
            if miniature.gesture in _LEAVING and miniature.elapsed >= miniature.duration:
                del self.miniatures[figure]

    def settle(self) -> None:
        self.update(1000)


def footing(zone: Zone) -> Vector2:
    """Where a lone figure stands: a little low, so that its body is over its zone."""
    return Vector2(zone.centre) + Vector2(0, 0.2)


@lru_cache(maxsize=256)
def slots(zone: Zone, heroes: int, zombies: int) -> list[tuple[Vector2, float]]:
    """Where each figure stands and how large it is drawn, Heroes first. Every base is in the zone.

    The two sides keep apart, so that each can be counted. Callers must not change the result.
    """
    (left, top), (right, bottom) = zone.cells[0], Vector2(zone.cells[-1]) + Vector2(1, 1)
    width, height = right - left, bottom - top
    feet = FRect(left + 0.28, top + 0.52, width - 0.56, height - 0.74)
    middle = footing(zone)
    if not heroes or not zombies:
        return _huddle(feet, heroes + zombies, middle, 1, _HERO_ROWS if heroes else _ZOMBIE_ROWS)
    if width > 1:
        half = feet.move_to(width=feet.width / 2 - 0.34)
        ours, theirs, largest = half, half.move_to(right=feet.right), (1.0, 1.0)
    elif height > 1:
        half = feet.move_to(height=feet.height / 2 - 0.4)
        ours, theirs, largest = half.move_to(bottom=feet.bottom), half, (1.0, 1.0)
    elif heroes == 1:
        ours = FRect(left + 0.33, top + 0.76, 0, 0)
        theirs, largest = FRect(left + 0.73, top + 0.36, 0.1, 0.2), (0.74, 0.66)
    else:
        depth = 0.26 * (heroes > 2)
        ours = FRect(left + 0.27, top + 0.82 - depth, 0.29, depth)
        theirs, largest = FRect(left + 0.76, top + 0.28, 0.08, 0.16), (0.62, 0.62)
    return [
        *_huddle(ours, heroes, middle - (0.12, 0), largest[0], _HERO_ROWS),
        *_huddle(theirs, zombies, middle + Vector2(0.12, 0), largest[1], _ZOMBIE_ROWS),
    ]


def _huddle(
    feet: FRect, count: int, near: Vector2, largest: float, rows: float
) -> list[tuple[Vector2, float]]:
    """In rows from the back, within the box and as near the point as that allows."""
    shape = (feet.width + 0.3) / (feet.height + 0.3)
    down = ceil(count / ceil(sqrt(count * shape))) if feet.height else 1
    across = ceil(count / down)
    gap_x = min(0.78, feet.width / (across - 1)) if across > 1 else 0.78
    gap_y = min(rows, feet.height / (down - 1)) if down > 1 else rows
    # A single file zigzags, so that each shows past the one before it.
    sway = min(0.28, feet.width) if across == 1 < down else 0
    block = FRect(0, 0, gap_x * (across - 1) + sway, gap_y * (down - 1))
    block = block.move_to(center=near).clamp(feet)
    size, spots = clamp(0.5 + 0.75 * min(gap_x, gap_y), 0.58, largest), []
    for index in range(count):
        row, column = divmod(index, across)
        in_row = min(across, count - row * across)
        x = block.centerx + (column - (in_row - 1) / 2) * gap_x + sway * (row % 2 - 0.5)
        spots.append((Vector2(x, block.top + row * gap_y), size))
    return spots
