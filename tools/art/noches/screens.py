"""The table's backdrop and the two end screens."""

import bpy
import numpy as np
from PIL import Image

from tools.art.noches import sky
from tools.art.noches.emblems import add_bats
from tools.art.noches.snow_set import SnowSet
from tools.art.noches.village import village as build_village

SIZE = (1920, 1080)


def _view(night: sky.Night, light: str | None, height: float) -> SnowSet:
    stage = SnowSet(night, (0, 0, height), 23, (2, 0, 0), 34, SIZE)
    build_village(stage, light)
    stage.horizon = stage.project((0, 66, 0))[1]
    stage.fog, stage.flakes = 0.006, 0
    stage.key, stage.rim, stage.ambient = 0.16, 0.1, 0.16
    return stage


def village() -> Image.Image:
    return _view(sky.POLAR, "ffb454", 6).shoot(3)


def _raised_view(night: sky.Night, light: str | None) -> SnowSet:
    """The village slid up the picture, clear of the panel on an end screen's lower part."""
    stage = _view(night, light, 6)
    bpy.context.scene.camera.data.shift_y = -0.11
    stage.effects.clear()
    stage.horizon = stage.project((0, 66, 0))[1]
    return stage


def sunrise() -> Image.Image:
    stage = _raised_view(sky.SUNRISE, "ffb454")
    stage.moon, stage.key, stage.rim, stage.ambient = (0.62, 0.17, 0.075), 0.4, 0.6, 0.5
    stage.effects.append(lambda: sky.glow(SIZE, (0.62, 0.17), 0.3, "c08840"))
    return stage.shoot(2)


def overrun() -> Image.Image:
    stage = _raised_view(sky.BLOOD, None)
    stage.moon, stage.rim = (0.5, 0.17, 0.15), 0.3
    bats = np.random.default_rng(4).uniform((0.08, 0.04, 40, -30), (0.92, 0.3, 150, 30), (26, 4))
    return add_bats(stage.shoot(2), bats)
