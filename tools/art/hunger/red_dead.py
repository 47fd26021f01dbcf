"""The three kinds of red figure."""

import numpy as np

from tools.art.expansion_figures.bases import mounted
from tools.art.figures import clothes, hair, poses, zombies
from tools.art.figures.body import Body, Build, Character, _arm
from tools.art.figures.clay import Clay
from tools.art.figures.faces import Face
from tools.art.figures.hands import add_hand
from tools.art.figures.paints import BONE, Finish, stained
from tools.art.figures.space import SIDES, Frame, Point, vec

RED = zombies.Palette("b8b4a0", "e07868", "c02828")
EARTH = stained("5c4028", 0.6, "30200c", 14)
OLD_BONE = stained(BONE, 1.2, "80603c", 8)
SOCKET = "180c0c"
PUS = Finish(stained("c8e038", 0.5, "f0f0a0", 12), glow=0.22)


def _bare_skull(clay: Clay, face: Face) -> None:
    """Takes the place of the head that it is given."""
    clay.shapes.clear()
    clay.step = 0.003
    clay.ball((0, 0.005, 0.04), (0.118, 0.132, 0.122), OLD_BONE)
    clay.box((0, -0.07, -0.04), (0.054, 0.052, 0.036), OLD_BONE, 0.03, blend=0.02)
    for side in SIDES:
        clay.ball((side * 0.074, -0.068, -0.022), (0.03, 0.04, 0.022), OLD_BONE, blend=0.015)
        socket = vec(side * 0.05, -0.115, 0.018)
        clay.ball(socket, (0.04, 0.05, 0.033), SOCKET, (0, side * -22, 0), mode="cut", blend=0.006)
        clay.ball(socket + vec(0, 0.036, 0), 0.016, Finish("ff4020", glow=2.5))
        jaw = [(side * 0.08, 0, -0.03), (side * 0.068, -0.025, -0.115), (0, -0.1, -0.15)]
        clay.strand(jaw, (0.014, 0.018, 0.022), OLD_BONE)
    clay.slab([(0, -0.004), (0.02, -0.046), (-0.02, -0.046)], 0.04, SOCKET, y=-0.125, mode="cut")
    clay.ball((0, -0.02, -0.085), (0.055, 0.06, 0.045), SOCKET)
    for x in np.linspace(-0.042, 0.042, 6):
        for y, z in ((-0.114, -0.08), (-0.104, -0.122)):
            clay.box((x, y + 14 * x * x, z + 4 * x * x), (0.0072, 0.007, 0.014), BONE, 0.005)
    crack = [clay.front(x, z) for x, z in ((-0.03, 0.06), (-0.05, 0.085), (-0.03, 0.1))]
    clay.tube(crack, 0.004, SOCKET, mode="cut")
    clay.ball((0.08, -0.03, 0.13), 0.075, EARTH, mode="paint", blend=0.02, folds=(0.03, 26))


def _bones(body: Body) -> None:
    """Takes the place of the flesh, and keeps its joints."""
    body.shapes.clear()
    body.frame = Frame()
    for joints in (*body.arms, *body.legs):
        body.tube(joints, (0.042, 0.03, 0.034, 0.028), OLD_BONE)
        for joint, radius in zip(joints, (0.062, 0.055, 0.04), strict=True):
            body.ball(joint, radius, OLD_BONE, blend=0.02)
    for side in SIDES:
        hand = _arm(body.pose, body.width, side)[1]
        body.frame = Frame(hand.origin, hand.axes, 1.3)
        add_hand(body, "claw", side, BONE)
    body.frame = body.torso
    for z in np.arange(0, 0.76, 0.055):
        body.ball((0, 0.04 - z * z / 12, z), (0.045, 0.045, 0.03), OLD_BONE)
    body.ball((0, 0, 0.39), (0.15, 0.1, 0.16), "401014")
    for z, reach in ((0.26, 0.15), (0.335, 0.18), (0.41, 0.19), (0.485, 0.17)):
        body.ring((0, -0.01, z), (reach, reach * 0.74), 0.021, OLD_BONE, (100, 0, 0))
    body.tube([(0, -0.14, 0.29), (0, -0.12, 0.52)], 0.024, OLD_BONE)
    body.tube([(-0.24, 0, 0.5), (0, -0.07, 0.55), (0.24, 0, 0.5)], 0.026, OLD_BONE)
    shroud = stained("b82024", 0.9, "402818", 6)
    body.ball((0, 0, 0.02), (0.17, 0.12, 0.09), shroud)
    body.skirt((0.06, -0.24), (0.165, 0.26), shroud, rags=0.22)
    body.skirt(
        (0.6, 0.05), (0.2, 0.34), shroud, 0.7, rags=0.25, keep=lambda points: 0.07 - points[:, 1]
    )


def _opened_grave() -> Clay:
    clay = Clay(0.012)
    for x, y in ((-0.27, 0.08), (0.27, -0.08), (0, 0.16)):
        clay.ball((x, y, 0.02), (0.22, 0.24, 0.13), EARTH, blend=0.05, folds=(0.03, 10))
    clay.box(
        (0.36, 0.26, 0.22), (0.17, 0.045, 0.3), stained("989ca4", 1, "587040"), 0.1, (0, 14, 0)
    )
    return clay


def _boil(clay: Clay, where: Point, radius: float) -> None:
    clay.ball(where, radius * 1.5, "a03058", mode="paint", blend=radius)
    clay.ball(where, radius, PUS)


def _poxed_face(clay: Clay, face: Face) -> None:
    for bearing, height, radius in (
        (-28, 38, 3),
        (20, 50, 4),
        (55, 25, 3),
        (-65, 50, 4),
        (5, 26, 2),
    ):
        _boil(clay, hair.scalp(bearing, height), radius * 0.0095)
    _boil(clay, clay.front(-0.075, -0.045), 0.02)


def _poxed_body(body: Body) -> None:
    body.skirt((0.14, -0.2), (0.2, 0.27), body.build.legs, rags=0.2)
    body.ball((0, 0.13, 0.52), (0.22, 0.17, 0.18), body.build.top, blend=0.05)
    for x, z, radius in ((-0.1, 0.42, 0.06), (0.11, 0.3, 0.07), (-0.06, 0.2, 0.045)):
        _boil(body, body.front(x, z, -0.01), radius)
    for where, radius in (((-0.26, 0.04, 0.61), 0.11), ((0.26, 0.05, 0.6), 0.09)):
        _boil(body, where, radius)
    _boil(body, (-0.12, 0.2, 0.7), 0.09)
    body.frame = Frame()
    for _, elbow, _ in (*body.arms, *body.legs):
        _boil(body, elbow + vec(0, -0.04, 0.04), 0.052)


def _red_jacket(body: Body) -> None:
    body.skirt((0.2, -0.1), (0.18, 0.24), body.build.top, pleat=0.012, rags=0.13)
    clothes.shirt_front(body, stained("e4e0cc", 0.6), 0.12)
    clothes.collar(body, "801818", 1.2)
    clothes.bare_ribs(body, -0.12, 0.3)


def _plague_pool() -> Clay:
    clay = Clay(0.012, wash=0)
    for x, y, radius in ((0, 0, 0.34), (-0.22, -0.2, 0.2), (0.26, 0.14, 0.2), (0.2, -0.28, 0.13)):
        clay.ball((x, y, 0.02), (radius, radius, 0.04), Finish("80d020", glow=0.4), blend=0.04)
    return clay


RED_ZOMBIE = Character(
    Face(RED.skin, "584030", (hair.shaggy,), jaw=1.1, dead=True),
    Build(
        stained(RED.dark, 1.2, "400810"),
        stained("484050", 1.2),
        "2a2018",
        _red_jacket,
        sleeves=1.4,
        limbs=0.9,
    ),
    poses.REACH,
)
GRAVE_DEAD = mounted(
    Character(
        Face(BONE, BONE, (_bare_skull,), dead=True), Build(BONE, BONE, BONE, _bones), poses.LOOM
    ),
    _opened_grave,
)
PLAGUE_CARRIER = mounted(
    Character(
        Face("a8a858", "282420", (_poxed_face,), cheeks=1.2, dead=True),
        Build(stained("909850"), stained("a02028"), "606030", _poxed_body, 0, 1.1, 1.08, belly=1),
        poses.DRAG,
    ),
    _plague_pool,
)
