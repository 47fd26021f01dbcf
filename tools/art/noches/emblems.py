"""Pictures painted without Blender: missions, card backs and the bats."""

from functools import partial

import numpy as np
from PIL import Image, ImageDraw

from tools.art.figures import darkroom
from tools.art.figures.clay import star
from tools.art.figures.paints import shade
from tools.art.figures.stage import CARD_SIZE
from tools.art.noches import icons, sky
from tools.art.noches.enamel import Emblem, Enamel, enamelled, oval

BACK_SIZE = (300, 420)


def _lay(picture: Image.Image, emblem: Image.Image, x: float = 0.5, y: float = 0.5) -> None:
    corner = (
        round(picture.width * x - emblem.width / 2),
        round(picture.height * y - emblem.height / 2),
    )
    picture.paste(emblem, corner, emblem)


def _medal(pen: Enamel, colour: str) -> None:
    pen.shape("d8a038", star((50, 50), 51, 24, 0.9))
    pen.shape(icons.GOLD, oval(50, 50, 45))
    pen.shape(colour, oval(50, 50, 41))


def mission(emblem: Emblem, colour: str) -> Image.Image:
    picture = sky.graded(sky.landscape(CARD_SIZE, sky.POLAR, 0.82, int(colour, 16)))
    _lay(picture, enamelled(partial(_medal, colour=colour), 372))
    _lay(picture, enamelled(emblem, 216))
    return picture


def back(emblem: Emblem, inner: str, outer: str, line: str) -> Image.Image:
    picture = darkroom.halo(BACK_SIZE, inner, outer).convert("RGB")
    pen = ImageDraw.Draw(picture)
    for inset, width in ((12, 4), (21, 1)):
        corners = (inset, inset, BACK_SIZE[0] - inset, BACK_SIZE[1] - inset)
        pen.rounded_rectangle(corners, 12, outline=f"#{line}", width=width)
    _lay(picture, enamelled(emblem, 220))
    for y in (0.15, 0.85):
        _lay(picture, enamelled(icons.calendar, 44), y=y)
    return picture


def add_bats(picture: Image.Image, places: np.ndarray) -> Image.Image:
    """Each place is (x, y) in shares of the picture, a width in pixels and a turn."""
    for x, y, width, turn in places:
        _lay(picture, enamelled(partial(_flying, turn=turn), int(width)), x, y)
    return picture


def _flying(pen: Enamel, turn: float) -> None:
    with pen.moved(turn, 0.95):
        icons.bat(pen, shade("483050"))
        pen.shape("ff4030", oval(46.5, 44, 2), oval(53.5, 44, 2))
        pen.shape("ffffff", *([(x - 1, 49), (x + 1, 49), (x, 55)] for x in (47.5, 52.5)))


def bat_swarm() -> Image.Image:
    picture = sky.graded(sky.landscape(CARD_SIZE, sky.BLOOD, 0.8, 3, (0.5, 0.42, 0.39)))
    angles, rng = np.arange(13) * 2.4, np.random.default_rng(2)
    ring = [0.5 + 0.36 * np.sin(angles), 0.45 + 0.34 * np.cos(angles)]
    swarm = np.stack([*ring, rng.uniform(55, 120, 13), rng.uniform(-30, 30, 13)], 1)
    return add_bats(picture, np.vstack([swarm, (0.5, 0.46, 310, -10)]))


MISSIONS = {
    "cold-steel": (icons.melee, "284870"),
    "arsenal": (icons.firearm, "384830"),
    "true-faith": (icons.holy, "583080"),
    "keeper-of-the-flame": (icons.fire, "401818"),
    "full-larder": (icons.food, "286038"),
    "the-cure": (icons.medicine, "183858"),
    "good-shepherd": (icons.flock, "205858"),
    "slayer": (icons.fanged_skull, "881420"),
    "last-one-standing": (icons.graves, "282438"),
}
BACKS = {
    "village": (icons.snowflake, "a8cce8", "6890c0", "f4f8ff"),
    "vampire": (icons.bat, "380810", "08040a", "a81828"),
    "mission": (icons.mission, "28685c", "0c2028", "e0b048"),
}
