"""The parts of a frame that answer to the mouse, and how the keyboard moves among them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import IntEnum

from pygame import Rect, Vector2

from lnoe_gui.keys import Key


class Reach(IntEnum):
    """How the keyboard gets to a hotspot."""

    MOUSE_ONLY = 0
    LOOK = 1
    """With Shift and the arrows: it can be looked at, but is not a choice now."""
    CHOICE = 2


@dataclass(slots=True)
class Hotspot:
    key: Key
    rect: Rect
    reach: Reach = Reach.CHOICE
    action: Callable[[], object] | None = None
    slide: Callable[[float], object] | None = None
    """For a slider: takes how far along the rectangle the mouse is."""
    nudge: Callable[[int], object] | None = None
    """Takes the left and right arrows, as −1 and +1."""
    shape: Callable[[tuple[int, int]], bool] | None = None
    """For a figure: whether it is drawn at a point, which may lie outside the rectangle."""


def topmost(hotspots: Sequence[Hotspot], position: tuple[int, int]) -> Hotspot | None:
    """A figure that is drawn at the point comes before one that is only near it."""
    near: list[Hotspot] = []
    for spot in reversed(hotspots):
        if spot.shape and spot.shape(position):
            return spot
        if spot.rect.collidepoint(position):
            near.append(spot)
            if spot.shape is None:
                break
    figures = (spot for spot in near if spot.shape)
    return max(figures, key=lambda spot: spot.reach, default=near[0] if near else None)


def next_in_order(hotspots: Sequence[Hotspot], current: Key | None, step: int) -> Key | None:
    keys = list(dict.fromkeys(spot.key for spot in hotspots if spot.reach == Reach.CHOICE))
    if not keys:
        return None
    if current not in keys:
        return keys[0 if step > 0 else -1]
    return keys[(keys.index(current) + step) % len(keys)]


def nearest_towards(
    hotspots: Sequence[Hotspot], start: Hotspot, direction: tuple[int, int], reach: Reach
) -> Key:
    """The hotspot that an arrow key leads to; the same one if none lies that way."""

    def cost(spot: Hotspot) -> float:
        offset = Vector2(spot.rect.center) - start.rect.center
        ahead = offset.dot(direction)
        return ahead + 2.5 * abs(offset.cross(direction)) if ahead > 2 else float("inf")

    others = [spot for spot in hotspots if spot.reach >= reach and spot.key != start.key]
    best = min(others, key=cost, default=start)
    return best.key if cost(best) < float("inf") else start.key
