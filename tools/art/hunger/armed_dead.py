"""A zombie for each Grave Weapon. Each has its own outline and main colour."""

from dataclasses import replace
from functools import partial

import numpy as np

from tools.art.expansion_figures.bases import mounted
from tools.art.figures import clothes, hair, hats, poses, zombies
from tools.art.figures.body import Body, Build, Character
from tools.art.figures.clay import Clay
from tools.art.figures.faces import Face
from tools.art.figures.paints import BLOOD, BONE, RUBBER, WHITE, stained
from tools.art.figures.poses import Hand, Pose
from tools.art.figures.space import SIDES, Array, Frame
from tools.art.hunger import grave_gear

# Grey, so that the base alone tells the horde.
SKIN = "b0b8a4"
BALD = Face(SKIN, "403830", (hair.fringe_only, hair.open_skull), dead=True)
UNKEMPT = Face(SKIN, "282420", (hair.tousled,), jaw=0.9, dead=True)

RAISE = Pose(
    (
        Hand((-0.56, -0.2, 1.3), up=(-0.16, 0, 1), forward=(0, -1, 0)),
        Hand((0.42, -0.55, 1.1), "claw"),
    ),
    ((-0.24, 0.14, 0.04, -30), (0.2, -0.16, 0, 5)),
    (8, 5, 0),
    (-18, 10, -6),
)
ARMS_WIDE = Pose(
    tuple(Hand((side * 0.66, -0.2, 0.95), "claw") for side in SIDES),
    ((-0.27, 0.04, 0, -24), (0.27, -0.04, 0, 18)),
    (-3, 0, 0),
    (-22, -10, 0),
)
CRAWL = Pose(
    (
        Hand((-0.42, -0.36, 0.07), "claw", forward=(0, -1, -0.1), elbow=(-1, 0.3, 0.5)),
        Hand((0.34, -0.7, 0.62), "claw", elbow=(1, 0, -0.3)),
    ),
    ((-0.1, 0.9, 0, 0), (0.1, 0.9, 0, 0)),
    (56, 0, 0),
    (-20, 8, -16),
    (0, 0.3, 0.08),
)
CHARGE = replace(
    poses.SPRINT,
    hands=(Hand((-0.24, -0.72, 1.36), "claw"), Hand((0.42, 0.36, 1.08), "claw", elbow=(0.4, 1, 1))),
    feet=((-0.12, 0.62, 0.34, 0), (0.12, -0.26, 0, 0)),
    lean=(24, 0, 12),
)


def _swollen(body: Body) -> None:
    body.ball((0, -0.1, 0.14), (0.46, 0.42, 0.4), body.build.top, blend=0.08)
    for x, z, radius in ((-0.24, 0.28, 0.05), (0.26, 0.1, 0.06), (-0.14, -0.04, 0.04)):
        body.ball(body.front(x, z), radius, "e0d070", blend=0.02)
    seam = [body.front(0.05 * np.sin(z * 9), z) for z in np.linspace(-0.06, 0.42, 6)]
    body.tube(seam, 0.022, BLOOD)
    for point in seam:
        body.box(point, (0.06, 0.03, 0.01), RUBBER)


def _torn_in_half(body: Body) -> None:
    body.box((0, 0, -0.7), (0.6, 0.8, 0.78), BLOOD, mode="cut", folds=(0.03, 9))
    body.frame = Frame()
    for step in range(6):
        body.ball((0, 0.25 + step * 0.07, 0.15 - step * 0.016), (0.05, 0.03, 0.045), BONE)
    for side in SIDES:
        gut = [
            (side * x, y, 0.06) for x, y in ((0.07, 0.2), (0.2, 0.34), (0.12, 0.46), (0.24, 0.55))
        ]
        body.strand(gut, 0.042, "e06878")
    body.ball((0, 0.3, 0), (0.3, 0.28, 0.03), grave_gear.GORE, folds=(0.01, 6))


def _dynamite_vest(body: Body) -> None:
    for angle in np.linspace(-1.7, 1.7, 7):
        x, y = 0.22 * np.sin(angle), -0.19 * np.cos(angle)
        body.rod((x, y, 0.1), (x, y, 0.42), 0.046, "f02818")
    body.box((0, -0.1, 0.26), (0.28, 0.16, 0.025), RUBBER, mode="paint")


def _hard_hat(clay: Clay, face: Face) -> None:
    hats.peaked_cap(clay, face, "f8c818")


def _hood(clay: Clay, face: Face) -> None:
    def off_the_face(points: Array) -> Array:
        x, y, z = points.T
        return np.minimum((1 - np.hypot(x / 0.108, (z + 0.04) / 0.15)) * 0.1, -y)

    clay.ball((0, 0.005, 0.01), (0.152, 0.165, 0.19), "583878", keep=off_the_face)


def _robe(body: Body) -> None:
    clothes.skirt(body, body.build.top, 0.2, 0.36, rags=0.2)
    clothes.belt(body, "c8b080", None)


def _hospital_gown(body: Body) -> None:
    clothes.skirt(body, body.build.top, 0.6, 0.3, rags=0.04)
    clothes.neckline(body, WHITE)
    body.ball((0.06, -0.14, 0.5), (0.08, 0.08, 0.12), BLOOD, mode="paint", folds=(0.04, (16, 6, 4)))


def _in_rags(top: str, legs: str, sleeves: float = 0.6) -> Build:
    return Build(stained(top, 1.2), stained(legs, 1.3), "2a2018", zombies._rags, sleeves, limbs=0.9)


def _in_dungarees(shirt: str, denim: str) -> Build:
    return Build(stained(shirt, 1.2), stained(denim, 1.3), "48301c", zombies._work_clothes, 0.9)


BARBED_WIRE = mounted(
    Character(BALD, _in_rags("484450", "38343c"), poses.LOOM), grave_gear.wire_coils
)
BLOATED_BODY = Character(
    Face("b8a0c0", "403830", (), jaw=1.5, cheeks=1.5, dead=True),
    Build(stained("b8a0c8", 0.9, "705090"), "484858", RUBBER, _swollen, 0, 1.3, 1.45, 1.05),
    replace(ARMS_WIDE, hands=tuple(Hand((side * 0.8, -0.2, 1.05), "claw") for side in SIDES)),
)
BLOOD_SPRAY = mounted(
    Character(
        BALD,
        Build(stained(WHITE, 0.2, "c01018"), stained("c8c4b8", 0.4), RUBBER, zombies._rags, 0.6),
        ARMS_WIDE,
    ),
    grave_gear.fountain,
)
CRAWLING_TORSO = mounted(
    Character(UNKEMPT, Build(stained("e0c870"), BLOOD, BLOOD, _torn_in_half, 0.5), CRAWL), None, 1.2
)
EXPLOSIVE = Character(
    Face(SKIN, "403830", (hair.cropped, _hard_hat), jaw=1.2, dead=True),
    Build(stained("686c70"), stained("484850"), RUBBER, _dynamite_vest, 1.2),
    RAISE,
    (grave_gear.bomb, None),
)
MACHETE = Character(
    Face(SKIN, "282420", (hair.shaggy, partial(hats.headband, colour="d82020")), dead=True),
    _in_rags("38383c", "887850", 0),
    RAISE,
    (grave_gear.machete, None),
)
OLD_PITCHFORK = Character(
    Face(SKIN, "a8a098", (hair.cropped, hats.straw_hat), dead=True),
    _in_dungarees("d8d0b8", "4870b0"),
    replace(RAISE, hands=(replace(RAISE.hands[0], place=(-0.6, -0.2, 1.15)), RAISE.hands[1])),
    (grave_gear.old_pitchfork, None),
)
RECENTLY_DEAD = Character(
    Face("ccccb8", "c89838", (hair.tousled,), dead=True),
    Build(stained("88d8e8", 1.6), stained("ccccb8"), "ccccb8", _hospital_gown, 0.6, 0, 0.92),
    CHARGE,
)
RUSTY_AXE = Character(
    Face(SKIN, "803818", (hair.cropped, hair.beard), jaw=1.3, dead=True),
    replace(_in_rags("307078", "40382c", 1), width=1.18),
    RAISE,
    (grave_gear.rusty_axe, None),
)
SICKLE = Character(
    Face(SKIN, "282420", (_hood,), jaw=0.85, dead=True),
    Build(stained("583878", 1.5), "302040", RUBBER, _robe, 1.7, width=0.92),
    RAISE,
    (grave_gear.sickle, None),
)
STENCH_OF_DEATH = mounted(
    Character(UNKEMPT, _in_rags("605038", "40382c"), ARMS_WIDE), grave_gear.miasma
)
