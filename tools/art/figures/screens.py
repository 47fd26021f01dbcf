"""The title screen. It keeps one side calm and dark, for the menu."""

from dataclasses import replace

import numpy as np
from PIL import Image

from tools.art.figures import (
    buildings,
    darkroom,
    effects,
    hands,
    heroes,
    outdoors,
    poses,
    supplies,
    weather,
    zombies,
)
from tools.art.figures.crowds import horde
from tools.art.figures.paints import rgb
from tools.art.figures.space import mix, vec
from tools.art.figures.stage import Stage

SIZE = (2560, 1440)
TITLE_NIGHT = weather.Light("040818", "386890", "ffd0a0", "90d0ff")


def _develop(
    stage: Stage, calm: float, busy: float, darkness: float, night: str = "040814"
) -> Image.Image:
    """Shoot, and sink the picture into the night from `busy` towards `calm`, across its width."""
    values = darkroom.to_array(stage.shoot(samples=6).resize(SIZE, Image.LANCZOS))
    across = np.clip((np.linspace(0, 1, SIZE[0], dtype="f4") - busy) / (calm - busy), 0, 1)
    veil = (across**2 * (3 - 2 * across) * darkness)[:, None]
    # Grain hides the bands that a dark gradient would show.
    grain = np.random.default_rng(1).normal(0, 0.005, (*values.shape[:2], 1))
    return darkroom.to_picture(mix(values, rgb(night), veil) + grain)


def _last_stand(stage: Stage) -> None:
    """Four Heroes back to back, lit by their own torches."""
    lowered = poses.Hand((-0.58, -0.2, 1.22), forward=(-0.8, 0, -0.42))
    searching = replace(poses.SHINE, hands=(lowered, poses.SHINE.hands[1]), look=(-6, 0, -4))
    sally = heroes.SALLY.acting(searching, supplies.flashlight, mood="fear")
    jenny = heroes.JENNY.acting(poses.HOLD_UP, supplies.torch, mood="shout")
    lens = stage.put(sally, (-1.12, 0.3, -0.04), -24).carry(sally.hand(-1))(0, -0.27, 0)
    fire = stage.put(jenny, (0.55, 0.55, 0.12), -4, mirror=True).carry(jenny.hand(-1))(0, 0, 0.55)
    stage.put(heroes.SHERIFF_ANDERSON, (-0.22, -0.35), 4, 1.06)
    stage.put(heroes.JOHNNY, (1.2, -0.45, -0.14), -6, mirror=True)
    stage.lamp((0.7, -1.7, 1.9), "ffbc84", 105)
    lens, fire = stage.frame.local(lens), stage.frame.local(fire)
    stage.glow(lens, "ffe0a0", 0.2)
    stage.glow(fire - vec(0, 0.3, 0), "ff8828", 0.6, 45, 0.55)
    effects.beam(stage, stage.frame(lens), (-1.3, 0.8, 1.4), 14, "ffe8b0", 0.5, 0.04)
    effects.motes(stage, stage.frame(fire) + vec(0.1, 0, 0.4), 0.22, "ffa040", 30)


def title(size: tuple[int, int] = SIZE) -> Image.Image:
    stage = Stage(TITLE_NIGHT, (0, 0, 2.05), 4.7, (-3, 0, 0), 38, size)
    stage.moon, stage.fog, stage.blur = (0.695, 0.33, 0.27), 0.022, 0.2
    stage.key, stage.rim, stage.ambient = 0.1, 1.5, 0.2
    outdoors.ground(stage, "303c2c", 700, 7)
    outdoors.knoll(stage, (1.75, 0), 1.25, 1.05)
    buildings.church(stage, (-0.4, 44), 14)
    buildings.house(stage, (17, 30), -30)
    buildings.water_tower(stage, (-12, 56))
    outdoors.forest(stage, 58, 110, 8)
    outdoors.dead_tree(stage, (8.2, 9), 9.5)
    for index, where in enumerate(((-2.6, 2), (-4.6, 3.6), (-3.3, -0.2), (-1.5, 0.2))):
        outdoors.gravestone(stage, where, index % 2 == 1)
    with stage.at((1.7, 0, 1.05)):
        _last_stand(stage)
    horde(stage, [(-0.8, 1.6), (-0.2, 4), (-1.5, 5.5), (5, 2.4), (5.6, 5), (0.4, 7)], (1.7, -3), 1)
    stage.put(zombies.clerk(zombies.GREEN), (-0.1, -2.5, -0.25), 96)
    stage.put(zombies.widow(zombies.GREEN), (2.62, -2.9, -0.2), 105, mirror=True)
    for x, tilt, scale in ((0.72, 14, 0.8), (1.2, -10, 0.7)):
        stage.put(hands.rising_arm, (x, -3.9, 0.62), (0, tilt, 170), scale)
    return _develop(stage, 0.2, 0.52, 0.7)
