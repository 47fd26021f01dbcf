"""The Forest Zombie deck. Each function sets one stage."""

import numpy as np

from tools.art.expansion_cards import props
from tools.art.expansion_cards.staging import fire, mist, pinewood, trunk
from tools.art.figures import effects, hands, heroes, outdoors, poses, supplies, weather, zombies
from tools.art.figures.crowds import horde
from tools.art.figures.space import mix, vec
from tools.art.figures.stage import Stage
from tools.art.figures.zombies import BROWN, GREEN

INFERNO = weather.Light("280804", "d85014", "ffb070", "ff9030")
FOG = weather.Light("485c68", "98acb0", "d8e4e8", "e0f0f0")
GORE = "a80c14"


def wildfire() -> Stage:
    stage = Stage(INFERNO, (0, 0, 2), 4.6, (-3, 0, 0))
    stage.key, stage.rim, stage.blur, stage.fog = 0.08, 0.5, 0.3, 0.012
    outdoors.ground(stage, "302418", 200)
    outdoors.forest(stage, 14, 20, 9)
    for x in np.linspace(-4.6, 4.6, 8):
        fire(stage, (x, stage.rng.uniform(3.4, 5), -0.6), stage.rng.uniform(3.2, 5.4))
    for x, y, height in ((-2.7, 0.4, 4.6), (-1.3, 1.3, 3.7), (1.1, 1, 4.4), (2.6, 0.2, 3.6)):
        outdoors.pine(stage, (x, y), height)
        fire(stage, (x + 0.2, y - 0.8, -0.1), height / 4.5, 30)
    stage.put(heroes.BILLY.acting(mood="fear"), (-0.15, -1.2), -50, mirror=True)
    effects.motes(stage, (0, 0, 2.4), 1.5, "ffc060", 140)
    return stage


def spilled_lantern() -> Stage:
    stage = Stage(weather.MOONLIGHT, (0, 0, 0.34), 1.05, (5, 0, 0))
    stage.key, stage.blur = 0.5, 0.7
    pinewood(stage, 6)
    stage.put(supplies.lantern, (-0.62, -0.05, 0.2), (0, -84, -12), 1.75)
    for x, size in ((0.12, 0.22), (0.3, 0.4), (0.56, 0.7)):
        stage.pole((x - 0.1, x - 0.3, 0), (x - 0.1, x - 0.3, 0.01), 0.2, "c87018", 14, glow=0.5)
        fire(stage, (x, x - 0.25, 0), size, 5)
    stage.glow((-0.2, -0.25, 0.15), "ffc060", 0.25, 3, 0.3)
    effects.motes(stage, (0.4, 0, 0.55), 0.2, "ffb050")
    return stage


def from_the_trees() -> Stage:
    stage = Stage(weather.TEAL, (0, 0, 1.4), 1.8, (-5, 4, 0))
    pinewood(stage)
    for where, radius in (((-1.05, 0), 0.22), ((0.42, 0.5), 0.2), ((1.55, 0.9), 0.2)):
        trunk(stage, where, radius)
    stage.moon, stage.fog = (0.45, 0.25, 0.16), 0.06
    stage.put(zombies.clerk(GREEN), (-0.72, 0.3), (0, 14, 28))
    stage.put(zombies.widow(BROWN), (0.72, 0.75), (0, 10, -4))
    horde(stage, [(-0.05, 2.4), (-2.2, 2.6)], first=2)
    mist(stage, "409090", 1, 0.2)
    return stage


def thick_fog() -> Stage:
    stage = Stage(FOG, (0, 0, 1.4), 1.7)
    stage.fog, stage.key = 0.2, 0.6
    pinewood(stage, 4)
    sally = heroes.SALLY.acting(mood="fear")
    lens = stage.put(sally, (-0.7, 0), -30, mirror=True).carry(sally.hand(-1))(0, -0.27, 0)
    effects.beam(stage, lens, (0.7, 0.3, 1.5), 18, "ffe8a8", 0.5)
    stage.glow(lens, "ffe0a0", 0.14)
    horde(stage, [(1.1, 2), (0.2, 3), (2.1, 2.8)], first=2)
    mist(stage, "b0c0c8", 0.9, 0.3, 0.75)
    return stage


def tangled_roots() -> Stage:
    stage = Stage(weather.SICKLY, (0, 0, 1.02), 2.2, (3, -4, 0))
    pinewood(stage)
    trunk(stage, (-1.15, 0.6), 0.3)
    stage.put(heroes.JENNY.acting(poses.RECOIL, mood="fear"), (0.2, 0), -10)
    stage.put(props.roots, (0.2, 0))
    return stage


def blood_frenzy() -> Stage:
    stage = Stage(weather.BLOOD_RED, (0, -0.3, 1.3), 1.5, (-4, -10, 0), lens=30)
    stage.moon, stage.rim = (0.5, 0.2, 0.17), 1.5
    pinewood(stage, 6)
    stage.put(zombies.ghoul(GREEN), (0, -0.1, 0.08), 8)
    stage.put(zombies.labourer(BROWN), (-0.95, 0.6), (12, 0, 30))
    stage.put(zombies.widow(GREEN), (0.85, 0.3), (12, 0, -26))
    for x, z in stage.rng.normal(0, (0.42, 0.3), (40, 2)):
        if x * x + z * z > 0.07:
            drop = vec(x, -0.7, 1.3 + z)
            stage.pole(drop, drop + vec(x, 0, z) * 0.16, (0.001, 0.012), GORE, glow=0.7)
    return stage


def smell_of_blood() -> Stage:
    stage = Stage(weather.MOONLIGHT, (0, -0.1, 1.5), 1.2)
    pinewood(stage, 5)
    trunk(stage, (0.64, 0.1), 0.24)
    stage.put(props.handprint, (0.54, -0.2, 1.46), (0, -8, -14))
    stage.put(zombies.clerk(GREEN).acting(poses.OFFER), (-0.5, 0.05), (-6, 0, 62))
    shares = np.linspace(0, 1, 30)[:, None]
    line = mix((-0.25, -0.2, 1.61), (0.5, -0.2, 1.46), shares)
    scent = [line + np.sin(shares * 9 + phase) * shares**0.5 * (0, 0, 0.1) for phase in (0, 1, 2.6)]
    effects.strokes(stage, [path[::-1] for path in scent], "ff2830", 7)
    return stage


def dragged_down() -> Stage:
    stage = Stage(weather.VIOLET, (0, 0, 0.62), 1.45, (9, 5, 0))
    pinewood(stage, 4)
    outdoors.pit(stage, (0, 0), 0.5, "304818")
    stage.put(heroes.JAKE_CARTWRIGHT.acting(poses.LOOM, mood="fear"), (0, 0.05, -0.8), (-6, 6, 6))
    for x, y, tilt in ((-0.6, -0.2, 38), (0.6, -0.2, 40), (-0.2, -0.45, 10), (0.85, 0.4, 14)):
        stage.put(hands.rising_arm, (x, y, -0.02), (0, -tilt, 0), 0.85, mirror=x < 0)
    return stage


CARDS = (
    wildfire,
    spilled_lantern,
    from_the_trees,
    thick_fog,
    tangled_roots,
    blood_frenzy,
    smell_of_blood,
    dragged_down,
)
