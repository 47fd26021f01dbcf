"""The cards of the Grave Weapons and the Grave Dead: each shows its miniature, close up."""

import numpy as np

from tools.art.expansion_cards.staging import mist, speed_lines
from tools.art.figures import buildings, effects, indoors, outdoors, weather
from tools.art.figures.stage import Stage
from tools.art.hunger import armed_dead, grave_gear, red_dead


def _raised_weapon(light: weather.Light, moon: tuple[float, float, float]) -> Stage:
    """Framed for a zombie in the `RAISE` pose who stands at (0.3, 0)."""
    stage = Stage(light, (0, -0.1, 1.7), 1.4, (-6, 4, 0))
    stage.moon = moon
    return stage


def barbed_wire() -> Stage:
    stage = Stage(weather.STORM, (0, -0.1, 1.3), 1.6, (2, -6, 0))
    outdoors.ground(stage)
    outdoors.forest(stage)
    outdoors.fence(stage, (-5, 2.4), (5, 2.4), "786048", 1.3)
    stage.put(armed_dead.BARBED_WIRE, (0, 0), 12)
    return stage


def bloated_body() -> Stage:
    stage = Stage(weather.TEAL, (0, -0.2, 1.3), 1.55, (-8, 0, 0), lens=32)
    indoors.tiled_room(stage, "b8d0c8", "309890")
    stage.put(armed_dead.BLOATED_BODY, (0, 0), 10)
    return stage


def blood_spray() -> Stage:
    stage = Stage(weather.STORM, (0, -0.1, 1.55), 1.4, (-4, 5, 0))
    indoors.tiled_room(stage, "d0d8d8", "687880", 1.2)
    stage.put(armed_dead.BLOOD_SPRAY, (0, 0), 6)
    effects.sparks(stage, (0, -0.2, 1.45), 0.9, "ff1818", (0, 0, 0.4), 70)
    return stage


def crawling_torso() -> Stage:
    stage = Stage(weather.MOONLIGHT, (0, -0.1, 0.5), 1.65, (16, -4, 0))
    outdoors.graveyard(stage, 1.4)
    stage.put(armed_dead.CRAWLING_TORSO, (-0.12, 0, 0.02), 72)
    return stage


def explosive() -> Stage:
    stage = Stage(weather.EMBER, (0, -0.1, 1.55), 1.3, (-6, 4, 0))
    buildings.main_street(stage)
    miner = stage.put(armed_dead.EXPLOSIVE, (0.3, 0), 4)
    fuse = miner.carry(armed_dead.EXPLOSIVE.hand(-1))(0.12, -0.05, 0.63)
    effects.sparks(stage, fuse, 0.4)
    stage.glow(fuse, "ffa030", 0.25, 6)
    return stage


def machete() -> Stage:
    stage = _raised_weapon(weather.BLOOD_RED, (0.8, 0.24, 0.15))
    outdoors.ground(stage, tufts=0)
    outdoors.forest(stage, 14)
    stage.put(armed_dead.MACHETE, (0.3, 0), 4)
    return stage


def old_pitchfork() -> Stage:
    stage = _raised_weapon(weather.EMBER, (0.8, 0.22, 0.13))
    outdoors.cornfield(stage, 3)
    stage.put(armed_dead.OLD_PITCHFORK, (0.3, 0), 4)
    return stage


def recently_dead() -> Stage:
    stage = Stage(weather.MOONLIGHT, (0, -0.1, 1.15), 1.85, (2, -6, 0))
    buildings.main_street(stage)
    stage.put(armed_dead.RECENTLY_DEAD, (0.05, 0), -52, mirror=True)
    speed_lines(stage, (-0.4, 0, 0.5), (-0.1, 0, 1.7), 1, "a0e8f0")
    return stage


def rusty_axe() -> Stage:
    stage = _raised_weapon(weather.MOONLIGHT, (0.82, 0.2, 0.12))
    outdoors.ground(stage, tufts=0)
    outdoors.forest(stage, 12)
    stage.put(armed_dead.RUSTY_AXE, (0.35, 0), 4)
    return stage


def sickle() -> Stage:
    stage = _raised_weapon(weather.TEAL, (0.72, 0.3, 0.24))
    outdoors.graveyard(stage, 3)
    stage.put(armed_dead.SICKLE, (0.35, 0), 4)
    return stage


def stench_of_death() -> Stage:
    stage = Stage(weather.VIOLET, (0, -0.1, 1.45), 1.5, (-2, -4, 0))
    outdoors.graveyard(stage, 3)
    # `acting` leaves behind the sculpted fumes, which look solid from so near.
    stage.put(armed_dead.STENCH_OF_DEATH.acting(), (0, 0), 6)
    for x, z in ((-0.45, 1.8), (0.4, 1.95), (0.62, 1.55), (-0.68, 1.45)):
        stage.put(grave_gear.fly, (x, -0.2, z), (0, x * 50, 0))
    rise = np.linspace(0.7, 2.15, 24)
    wisps = [
        [(x + 0.06 * np.sin(z * 10), 0, z) for z in rise[::-1]] for x in (-0.8, -0.5, 0.5, 0.8)
    ]
    effects.strokes(stage, wisps, "90d030", 14, 0.35)
    mist(stage, "90d030", 0.8, 0.5, 0.7)
    return stage


def grave_dead() -> Stage:
    stage = Stage(weather.BLOOD_RED, (0, -0.1, 0.85), 1.7, (4, 0, 0))
    stage.moon = (0.2, 0.2, 0.13)
    outdoors.graveyard(stage, 1.8)
    outdoors.pit(stage, (0, 0), 0.45, "ff5020")
    stage.put(red_dead.GRAVE_DEAD, (0, 0, -0.55), 8)
    for x, y in ((-1.6, 2.2), (1.5, 1.8)):
        stage.put(red_dead.GRAVE_DEAD, (x, y), x * -14)
    return stage


CARDS = (
    barbed_wire,
    bloated_body,
    blood_spray,
    crawling_torso,
    explosive,
    machete,
    old_pitchfork,
    recently_dead,
    rusty_axe,
    sickle,
    stench_of_death,
    grave_dead,
)
