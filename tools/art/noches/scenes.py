"""Cards that show a scene: the four places, some events and the Revolt."""

from collections.abc import Callable
from functools import partial

from tools.art.figures import effects, hands, supplies, weapons
from tools.art.figures.space import Point
from tools.art.figures.stage import Stage
from tools.art.hunger.gear import rat
from tools.art.noches import objects, props, sky, village
from tools.art.noches.snow_set import SnowSet


def _outdoors(night: sky.Night, height: float, span: float, azimuth: float = 0) -> SnowSet:
    stage = SnowSet(night, (0, 0, height), span, (-3, 0, azimuth), 50)
    village.snowfield(stage, 40)
    for x, y, tall in ((-9, 7, 8), (9, 6, 7), (-13, 14, 9), (13, 12, 9), (-17, 10, 7), (6, 18, 8)):
        village.pine(stage, (x, y), tall)
    stage.horizon, stage.fog = stage.project((0, 38, 0))[1], 0.008
    stage.key, stage.rim, stage.ambient = 0.6, 0.25, 0.3
    return stage


def place(building: Callable[[Stage], None], night: sky.Night, span: float) -> SnowSet:
    stage = _outdoors(night, span * 0.38, span, 12)
    building(stage)
    stage.lamp((0, -4, 2), "ffb454", 260)
    return stage


def blizzard() -> SnowSet:
    stage = _outdoors(sky.GLACIER, 2.9, 2.6)
    village.street_lamp(stage, (0, 0), 30)
    stage.flakes, stage.wind, stage.fog, stage.dissolve = 900, 16, 0.05, True
    return stage


def bonfire() -> SnowSet:
    stage = _outdoors(sky.POLAR, 1.3, 3.4)
    for x, y in ((-1, -0.3), (-0.5, -0.9), (0.3, -1), (1, -0.4), (1.2, 0.3), (-1.2, 0.4)):
        stage.pole((x, y, 0), (x * 0.2, y * 0.4, 0.9), 0.13, village.TIMBER)
    for x in (-6, 6):
        village.cottage(stage, (x, 11), -x * 4, "984038", "ffb454")
    stage.put(supplies.blaze, (0, 0, 0.3), scale=2.1)
    stage.glow((0, -1.5, 1), "ff8830", 1.3, 160, 0.5)
    effects.sparks(stage, (0, 0, 1.8), 1.2, drift=(0.1, 0, 0.6))
    return stage


def rats() -> SnowSet:
    stage = SnowSet(sky.HEARTH, (0, 0, 0.04), 1, (10, 0, 0))
    stage.put(objects.sack, (0, 0, -0.1))
    stage.put(rat, (0, -0.05, 0.06), -58, 1.45)
    stage.put(rat, (-0.36, -0.36, -0.22), 55, 0.8)
    stage.aura = "a07040"
    return stage


def revolt() -> SnowSet:
    stage = SnowSet(sky.HEARTH, (0, 0, 0.2), 1.15)
    fists: tuple[tuple[Point, float, str], ...] = (
        ((-0.42, 0.2, -0.1), 1.1, "387048"),
        ((0, 0, 0.2), 2.4, "c82830"),
        ((0.42, 0.2, -0.1), 1.1, "3868b8"),
    )
    for where, scale, sleeve in fists:
        stage.put(partial(hands.holding_arm, "e0a880", sleeve, 0), where, (-90, 0, -70), scale)
    stage.put(weapons.pitchfork, (-0.3, 0.3, -0.15), (0, -12, -40), 0.9)
    stage.put(supplies.torch, (0.32, 0.3, -0.05), (0, 12, 0))
    stage.aura, stage.flakes = "f06018", 0
    effects.sparks(stage, (0, 0, 0), 0.7, drift=(0, 0, 0.4))
    return stage


def sheepdog() -> SnowSet:
    stage = SnowSet(sky.GLACIER, (0, 0, -0.04), 0.58)
    stage.put(props.sheepdog, (0, 0, 0), (4, 8, -16))
    stage.aura = "70a8c8"
    return stage


SCENES = (blizzard, bonfire, rats, revolt, sheepdog)
# Each place's night, and the height that its picture takes in.
PLACES = {
    village.church: (sky.VIOLET, 13.5),
    village.shop: (sky.POLAR, 8.6),
    village.hospital: (sky.VIOLET, 10),
    village.school: (sky.GLACIER, 9.6),
}
