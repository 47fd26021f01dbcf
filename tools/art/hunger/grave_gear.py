"""What the armed dead carry. It is oversized, to read on a small figure."""

import numpy as np

from tools.art.figures.clay import Clay, Outline, smoothed, star
from tools.art.figures.paints import GOLD, RUBBER, Finish, stained, streaked
from tools.art.figures.space import SIDES, Point, unit, vec

EDGE = Finish(stained("e8f0f8", 1.3, "b01018", 5), metal=0.15, glow=0.15)
RUST = stained("e07028", 0.7, "803414", 9)
HAFT = streaked("c89858")
WIRE = Finish("dce4ec", metal=0.2, glow=0.2)
GORE = Finish("e81020", glow=0.25)
FUMES = Finish(stained("98d030", 0.3, "d0e850", 3), glow=0.35)


def machete() -> Clay:
    clay = Clay(0.006, wash=0.5)
    clay.box((0, 0, 0), (0.038, 0.028, 0.13), "784020", 0.024)
    clay.box((0, 0, 0.13), (0.075, 0.03, 0.016), GOLD)
    blade = [(0.04, 0.13), (0.045, 0.6), (0.09, 0.98), (-0.07, 0.87), (-0.145, 0.68), (-0.05, 0.13)]
    clay.slab(blade, 0.014, EDGE)
    return clay


def rusty_axe() -> Clay:
    clay = Clay(0.006, wash=0.7)
    clay.tube([(0, 0, -0.24), (0, 0, 0.78)], 0.036, HAFT)
    bit = smoothed([(-0.33, 0.86), (-0.42, 0.62), (-0.33, 0.36)], 7)
    clay.slab([(0.11, 0.54), (0.11, 0.72), (-0.12, 0.72), *bit, (-0.12, 0.54)], 0.042, RUST)
    clay.tube(np.insert(bit, 1, 0, 1), 0.065, EDGE, mode="paint")
    return clay


def sickle() -> Clay:
    clay = Clay(0.006, wash=0.5)
    clay.tube([(0, 0, -0.12), (0, 0, 0.2)], 0.038, HAFT)
    back = smoothed([(0.03, 0.18), (0.21, 0.42), (0.13, 0.72), (-0.18, 0.8), (-0.46, 0.56)], 14)
    edge = smoothed([(-0.41, 0.59), (-0.17, 0.67), (0.04, 0.61), (0.08, 0.42), (-0.03, 0.2)], 14)
    clay.slab([*back, *edge], 0.015, EDGE)
    return clay


def old_pitchfork(shaft: float = 1.05) -> Clay:
    clay = Clay(0.007, wash=0.6)
    clay.tube([(0, 0, -shaft), (0, 0, 0.42)], 0.034, HAFT)
    clay.rod((0, 0, 0.3), (0, 0, 0.47), 0.048, RUST)
    for x in (-0.24, -0.08, 0.08, 0.24):
        tine = [(0, 0, 0.45), (x * 0.85, 0, 0.52), (x, 0, 0.72), (x, 0, 1.02)]
        clay.strand(tine, (0.034, 0.031, 0.027, 0.01), WIRE, blend=0.01)
    clay.ball((0, 0, 0.45), (0.3, 0.1, 0.13), RUST, mode="paint", folds=(0.05, 9))
    return clay


def bomb() -> Clay:
    clay = Clay(0.006, wash=0.6)
    for x, y in ((-0.095, 0), (0, -0.05), (0.095, 0), (0, 0.06)):
        clay.rod((x, y, -0.02), (x, y, 0.44), 0.058, "f02818")
    for z in (0.1, 0.32):
        clay.box((0, 0, z), (0.2, 0.2, 0.022), RUBBER, mode="paint")
    clay.strand([(0, 0, 0.42), (0.02, 0, 0.53), (0.1, 0, 0.6)], 0.015, "e8d8a8")
    clay.slab(star((0.12, 0.63), 0.17, 8, 0.45), 0.015, Finish("ffb020", glow=1))
    clay.ball((0.12, 0, 0.63), (0.06, 0.035, 0.06), Finish("fff8c0", glow=1.5))
    return clay


def add_barbed_wire(clay: Clay, path: Outline, gauge: float, spacing: int = 3) -> None:
    """`path` has its points close together; every `spacing`th gets a barb."""
    path = vec(path)
    for start in range(0, len(path) - 1, spacing):
        clay.tube(path[start : start + spacing + 1], gauge, WIRE)
        along = unit(path[start + 1] - path[start])
        across = unit(np.cross(along, (0.1, 1, 0.3)))
        for side in SIDES:
            reach = (across + along * side * 0.55) * gauge * 4.2
            clay.tube([path[start] - reach, path[start] + reach], vec(0.4, 1.1, 0.4) * gauge, WIRE)


def wire_coils() -> Clay:
    clay, turn = Clay(0.008, wash=0.4), np.linspace(0, 7 * np.pi, 64)
    reach = 0.34 + 0.08 * np.sin(turn / 7)
    x, y = reach * np.cos(turn), reach * np.sin(turn) * 0.85 - 0.03
    add_barbed_wire(clay, np.stack([x, y, 0.2 + turn / 19 + x * 0.22], 1), 0.023)
    return clay


def add_spurt(clay: Clay, source: Point, speed: Point, size: float) -> None:
    """An arc of blood that swells, then breaks into drops."""
    arc = [vec(source) + vec(speed) * t - vec(0, 0, 0.5 * t * t) for t in np.linspace(0, 1, 11)]
    clay.tube(arc[:8], (size * 0.4, size * 0.6, size), GORE, blend=0.02)
    clay.ball(arc[9], size * 0.85, GORE)


def fountain() -> Clay:
    clay = Clay(0.01, wash=0.2)
    for side in SIDES:
        for across, up in ((0.85, 0.35), (0.8, 0.8), (0.55, 1.2)):
            add_spurt(clay, (side * 0.1, -0.06, 1.42), (side * across, -0.05, up), 0.06)
    for x, y, radius in ((0, -0.1, 0.3), (-0.26, -0.16, 0.18), (0.28, 0.06, 0.17)):
        clay.ball((x, y, 0.02), (radius, radius, 0.035), GORE, blend=0.03)
    return clay


def add_fly(clay: Clay, where: Point, size: float) -> None:
    clay.ball(where, vec(1.2, 0.9, 0.9) * size, "101014")
    for side in SIDES:
        wing = vec(where) + vec(side * 0.8, 0, 1.1) * size
        clay.ball(wing, vec(0.5, 0.3, 0.95) * size, "e8f4ff", (0, side * 35, 0))


def fly() -> Clay:
    clay = Clay(0.004)
    add_fly(clay, (0, 0, 0), 0.035)
    return clay


def miasma() -> Clay:
    clay = Clay(0.014, wash=0.3)
    for angle in np.linspace(-0.5, np.pi + 0.5, 9):
        where = (0.42 * np.cos(angle), 0.3 * np.sin(angle), 0.2 + 0.06 * np.sin(angle * 7))
        clay.ball(where, 0.17, FUMES, blend=0.02, folds=(0.02, 6))
    for x, y, top in ((-0.66, 0.1, 1.6), (-0.4, 0.35, 1.95), (0.42, 0.35, 1.9), (0.68, 0.1, 1.5)):
        rise = np.linspace(0, 1, 9)
        wisp = [
            (x * (0.7 + 0.3 * t) + 0.08 * np.sin(t * 11), y, 0.3 + t * (top - 0.3)) for t in rise
        ]
        clay.strand(wisp, (0.1, 0.06, 0.075, 0.02), FUMES, blend=0.03)
    for where in ((-0.5, -0.2, 1.75), (0.36, -0.2, 2.05), (0.6, -0.3, 1)):
        add_fly(clay, where, 0.05)
    return clay
