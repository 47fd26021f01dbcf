"""The Grave Weapons' tokens: one bold shape each, on a headstone with its own colour of rim."""

import numpy as np

from tools.art.expansion_figures.markers import _plaque
from tools.art.figures.clay import Clay
from tools.art.figures.meshing import Sculptor
from tools.art.figures.paints import BLOOD, BONE, shade
from tools.art.figures.space import SIDES, at
from tools.art.hunger import grave_gear

FLESH = "c8dca8"


def _headstone(colour: str) -> Clay:
    arch = [(0.46 * np.cos(a), 0.06 + 0.44 * np.sin(a)) for a in np.linspace(0, np.pi, 13)]
    clay = _plaque([*arch, (-0.46, -0.48), (0.46, -0.48)], colour, shade(colour, 0.8))
    clay.frame = at((0, -0.04, 0))
    return clay


def _bearing(colour: str, gear: Sculptor, x: float, z: float, tilt: float, scale: float) -> Clay:
    clay = _headstone(colour)
    stone, clay.shapes = clay.shapes, []
    clay.frame = at((x, -0.07, z), (0, tilt, 0), scale)
    for shape in gear().shapes:
        style = {
            "mode": shape.mode,
            "blend": shape.blend,
        }
        if shape.folds:
            style["folds"] = shape.folds
        clay.shape(shape.field, shape.low, shape.high, shape.paint, **style)
    # Last, so that the gear's paint does not land on it.
    clay.shapes += stone
    return clay


def barbed_wire() -> Clay:
    clay, turn = _headstone("90a0b8"), np.linspace(0, 2 * np.pi, 25)
    hoop = np.stack([0.26 * np.cos(turn), 0 * turn, 0.26 * np.sin(turn) - 0.02], 1)
    grave_gear.add_barbed_wire(clay, hoop, 0.027, 4)
    return clay


def bloated_body() -> Clay:
    clay, skin = _headstone("b078e0"), "dcc4e8"
    clay.ball((0, 0, -0.07), (0.29, 0.14, 0.27), skin)
    clay.ball((0, -0.03, 0.28), 0.105, skin)
    for side in SIDES:
        clay.tube([(side * 0.2, 0, 0.1), (side * 0.35, 0, 0)], 0.05, skin)
        clay.tube([(side * 0.12, 0, -0.26), (side * 0.15, 0, -0.38)], 0.065, skin)
        clay.spot(side * 0.04, 0.29, 0.024, "201020")
    clay.box((0, -0.1, -0.07), (0.018, 0.1, 0.18), BLOOD, mode="paint")
    for z in (-0.18, -0.07, 0.04):
        clay.box((0, -0.1, z), (0.07, 0.1, 0.014), BLOOD, mode="paint")
    return clay


def blood_spray() -> Clay:
    clay = _headstone("f0e0d8")
    clay.ball((0, 0, -0.03), (0.18, 0.06, 0.18), grave_gear.GORE)
    for index, angle in enumerate(np.arange(9) * 0.7):
        reach = 0.32 - 0.07 * (index % 2)
        tip = (reach * np.sin(angle), 0, reach * np.cos(angle) - 0.03)
        clay.tube([(0, 0, -0.03), tip], (0.05, 0.025, 0.058), grave_gear.GORE, blend=0.03)
    return clay


def crawling_torso() -> Clay:
    clay = _headstone("e878a0")
    clay.tube([(-0.1, 0, -0.22), (0.06, 0, -0.04)], (0.11, 0.135), FLESH)
    clay.ball((0.12, -0.04, 0.2), 0.125, FLESH)
    for x in (0.09, 0.19):
        clay.spot(x, 0.22, 0.03, "201020")
    clay.tube([(0.1, -0.08, -0.06), (0.16, -0.1, -0.32), (0.33, -0.08, -0.35)], 0.048, FLESH)
    clay.tube([(0.1, 0, 0), (0.27, 0, -0.06), (0.36, 0, 0.04)], 0.042, FLESH)
    clay.ball((-0.18, -0.02, -0.29), (0.12, 0.13, 0.11), grave_gear.GORE, folds=(0.02, 12))
    for step in range(3):
        clay.ball((-0.22 - step * 0.065, -0.12, -0.32 - step * 0.02), (0.03, 0.04, 0.05), BONE)
    return clay


def explosive() -> Clay:
    return _bearing("f8c820", grave_gear.bomb, -0.14, -0.35, 10, 1.05)


def machete() -> Clay:
    return _bearing("e03830", grave_gear.machete, -0.24, -0.32, 34, 0.92)


def old_pitchfork() -> Clay:
    return _bearing("4888e8", lambda: grave_gear.old_pitchfork(-0.1), 0, -0.5, 0, 0.9)


def recently_dead() -> Clay:
    clay = _headstone("48d8e0")
    clay.ball((0.17, 0, 0.27), 0.095, FLESH)
    clay.tube([(0.09, 0, 0.12), (-0.02, 0, -0.1)], 0.075, FLESH)
    for limb in (
        ((0.09, 0.12), (0.22, 0.03), (0.35, 0.1)),
        ((0.07, 0.14), (-0.1, 0.18), (-0.18, 0.07)),
        ((0, -0.1), (0.17, -0.19), (0.13, -0.38)),
        ((-0.02, -0.1), (-0.12, -0.28), (-0.32, -0.3)),
    ):
        clay.tube([(x, 0, z) for x, z in limb], 0.047, FLESH)
    for z in (-0.04, -0.14):
        clay.tube([(-0.36, 0, z), (-0.19, 0, z)], 0.02, "48d8e0")
    return clay


def rusty_axe() -> Clay:
    return _bearing("30b090", grave_gear.rusty_axe, 0.04, -0.29, 10, 0.74)


def sickle() -> Clay:
    return _bearing("f08830", grave_gear.sickle, 0.1, -0.34, 0, 0.92)


def stench_of_death() -> Clay:
    clay = _headstone("88c828")
    for x in (-0.23, 0, 0.23):
        wisp = [(x + 0.05 * np.sin(z * 17), 0, z) for z in np.linspace(-0.3, 0.36 - abs(x) / 2, 8)]
        clay.strand(wisp, (0.06, 0.05, 0.025), grave_gear.FUMES)
        clay.ball((x, -0.02, -0.3), (0.15, 0.07, 0.115), grave_gear.FUMES, blend=0.01)
    grave_gear.add_fly(clay, (0.02, -0.13, -0.28), 0.075)
    return clay
