"""What people hold, with the grip at the origin, and the sheepdog."""

import numpy as np

from tools.art.figures.clay import Clay
from tools.art.figures.paints import GOLD, STEEL, WHITE, Finish, streaked
from tools.art.figures.space import SIDES


def ladle() -> Clay:
    clay = Clay(0.005)
    clay.tube([(0, 0, -0.1), (0, 0, 0.3)], 0.016, STEEL)
    clay.ball((0, 0, 0.36), (0.085, 0.06, 0.085), STEEL)
    clay.ball((0, -0.04, 0.36), 0.07, None, mode="cut")
    return clay


def rose() -> Clay:
    clay = Clay(0.004)
    clay.tube([(0, 0, -0.1), (0, 0, 0.26)], 0.009, "307038")
    clay.ball((0.04, 0, 0.15), (0.045, 0.012, 0.02), "307038", (0, -35, 0))
    for turn in np.arange(12):
        reach = 0.01 + turn * 0.004
        place = (reach * np.cos(turn * 2.4), -0.04 + turn * 0.004, 0.3 + reach * np.sin(turn * 2.4))
        clay.ball(place, 0.03, "e01830")
    return clay


def teddy() -> Clay:
    clay, fur = Clay(0.005), "c08848"
    clay.ball((0, 0, 0.08), (0.08, 0.07, 0.1), fur)
    clay.ball((0, 0, 0.23), 0.078, fur)
    clay.ball((0, -0.066, 0.21), 0.032, "f0d8b0")
    clay.ball((0, -0.096, 0.22), 0.012, "201010")
    for side in SIDES:
        clay.ball((side * 0.062, 0, 0.295), 0.03, fur)
        clay.ball((side * 0.03, -0.068, 0.252), 0.01, "201010")
        clay.tube([(side * 0.06, 0, 0.14), (side * 0.12, -0.02, 0.08)], 0.03, fur)
    return clay


def book() -> Clay:
    clay = Clay(0.005)
    clay.box((0, 0, 0.18), (0.11, 0.035, 0.15), "b82830")
    clay.box((0.01, 0, 0.18), (0.105, 0.022, 0.154), "f0e0b0")
    clay.box((0, -0.03, 0.23), (0.06, 0.02, 0.03), GOLD, mode="paint")
    return clay


def cane() -> Clay:
    clay = Clay(0.005)
    hook = [(0, 0, -0.3), (0, 0, 0.1), (0, 0, 0.36), (-0.05, 0, 0.45), (-0.12, 0, 0.38)]
    clay.strand(hook, 0.016, "c89858")
    return clay


def sheepdog() -> Clay:
    """Head and chest, with the head at the origin."""
    clay, black, white = (
        Clay(0.004, 0.6),
        streaked("303038", (30, 9, 9)),
        streaked(WHITE, depth=0.03),
    )
    clay.ball((0, 0.08, -0.3), (0.2, 0.18, 0.28), black, folds=(0.012, (20, 20, 5)))
    clay.ball((0, -0.03, -0.25), (0.13, 0.12, 0.17), white, folds=(0.014, (20, 20, 5)))
    clay.ball((0, 0, 0), (0.13, 0.13, 0.12), black, blend=0.03)
    clay.tube([(0, -0.08, -0.03), (0, -0.21, -0.04)], (0.062, 0.04), white, blend=0.02)
    clay.tube([(0, -0.06, -0.09), (0, -0.18, -0.125)], (0.045, 0.028), white)
    clay.tube([(0, -0.14, -0.09), (0, -0.21, -0.105), (0.01, -0.225, -0.15)], 0.023, "e86880")
    clay.tube([(0, -0.13, 0), (0, -0.07, 0.11)], (0.024, 0.016), WHITE, mode="paint", blend=0.01)
    clay.ball((0, -0.245, -0.02), (0.03, 0.02, 0.022), "181418")
    clay.ring((0, 0.01, -0.14), 0.135, 0.02, "d82828", (108, 0, 0))
    clay.ball((0, -0.155, -0.215), (0.026, 0.012, 0.026), GOLD)
    for side in SIDES:
        clay.ball((side * 0.058, -0.098, 0.035), 0.025, "c88030")
        clay.ball((side * 0.06, -0.112, 0.035), 0.016, "0c0808")
        clay.ball((side * 0.06 - 0.006, -0.126, 0.043), 0.005, Finish("ffffff", glow=1))
        ear = [(side * 0.085, 0.02, 0.07), (side * 0.125, 0, 0.16), (side * 0.165, -0.04, 0.15)]
        clay.tube(ear, (0.052, 0.032, 0.012), black, blend=0.02)
    return clay
