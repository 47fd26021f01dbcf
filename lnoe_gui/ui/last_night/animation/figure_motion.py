"""The miniatures: where each stands in its zone, and how it is moving."""

from collections import defaultdict
from dataclasses import dataclass, field
from math import ceil, exp, pi, sin, sqrt
from typing import Literal

from pygame import FRect, Vector2

from lnoe_gui.board.board import Board, Zone
from lnoe_gui.last_night.model.state import HEROES, Figure, World
from lnoe_gui.ui.last_night import art

Gesture = Literal["", "walk", "rise", "drop", "lunge", "recoil", "topple", "sink", "cheer"]
_LEAVING = ("topple", "sink")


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
            case "walk":
                hop = abs(sin(done * len(self.route) * pi))
                pose.lift, pose.tilt = 0.2 * hop, -7 * forward * hop
            case "rise":
                pose.buried, pose.tilt = (1 - done) ** 2, 6 * sin(done * 4 * pi) * (1 - done)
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
            # Large figures go to the back, and Heroes to the front.
            crowd.sort(key=lambda figure: (figure.side == HEROES, -art.bulk(figure)))
            size, spots = slots(self._board.zones[zone], len(crowd))
            for figure, spot in zip(crowd, spots, strict=True):
                if figure.id not in self.miniatures:
                    new = Miniature(art.miniature(view, figure), zone, spot.copy(), spot, size)
                    new.face(Vector2(self._board.width / 2, 0))
                    self.miniatures[figure.id] = new
                miniature = self.miniatures[figure.id]
                miniature.picture, miniature.zone = art.miniature(view, figure), zone
                miniature.slot, miniature.slot_size = spot, size * art.bulk(figure)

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


def slots(zone: Zone, count: int) -> tuple[float, list[Vector2]]:
    """How large the figures of a crowd are drawn, and where they stand, back row first."""
    width = zone.cells[-1][0] + 1 - zone.cells[0][0]
    height = zone.cells[-1][1] + 1 - zone.cells[0][1]
    across = min(count, ceil(sqrt(count * width / height)))
    down = ceil(count / across)
    gap = Vector2(min(0.78, width * 0.92 / across), min(0.7, height * 0.72 / down))
    spots = []
    for index in range(count):
        row, column = divmod(index, across)
        in_row = min(across, count - row * across)
        offset = Vector2((column - (in_row - 1) / 2) * gap.x, (row - (down - 1) / 2) * gap.y)
        spots.append(footing(zone) + offset - Vector2(0, 0.05 * (down > 1)))
    return min(1, 0.3 + gap.x * 1.12), spots
