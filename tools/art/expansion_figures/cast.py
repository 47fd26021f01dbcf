"""The forest's Heroes, Townsfolk and monsters, and any Hero risen as a zombie."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import numpy as np

from tools.art.figures import clothes, hair, hats, poses, weapons, zombies
from tools.art.figures.body import Body, Build, Character
from tools.art.figures.clay import Clay
from tools.art.figures.faces import Face
from tools.art.figures.paints import (
    BLOOD,
    BONE,
    GOLD,
    LEATHER,
    RUBBER,
    STEEL,
    WHITE,
    plaid,
    stained,
    tint,
)
from tools.art.figures.poses import Hand, Pose
from tools.art.figures.space import SIDES, Array, Frame, vec
from tools.art.figures.townsfolk import _jacket, _shirt_with_pockets

VEIL = "2c2c3c"
MOSS = stained("385820", 0.3, "78902c", 22)
DEAD_SKIN = "a0c498"

SHOW_BADGE = Pose(
    (
        Hand((-0.52, -0.5, 1.22), forward=(-0.7, -0.7, 0.05)),
        Hand((0.5, -0.26, 1.4), up=(0.1, 0, 1), forward=(0, -1, 0)),
    ),
    poses.STRIDE,
    look=(-12, 0, -4),
)
WARD_OFF = Pose(
    (Hand((-0.52, -0.3, 1.34), forward=(-0.5, -1, 0), up=(0, 0, 1)), Hand((0.2, -0.3, 1.2))),
    ((-0.15, -0.2, 0, -10), (0.16, 0.1, 0, 15)),
    (3, 0, 4),
    (-15, 3, -2),
)
CROUCH = Pose(
    (
        Hand((-0.5, -0.48, 0.26), "claw", elbow=(-1, 0.3, 0.5)),
        Hand((0.56, -0.72, 0.86), "claw", elbow=(1, 0.3, 0.5)),
    ),
    ((-0.33, 0.26, 0.06, -40), (0.3, 0.02, 0, 30)),
    (52, -4, -6),
    (-22, 10, -14),
    (0, 0.26, 0.5),
)
HEFT = Pose(
    (
        Hand((-0.36, -0.34, 0.86), forward=(0.86, -0.3, 0.5), elbow=(-1, 0.4, 0)),
        Hand((0.02, -0.47, 1.22), up=(0.3, 1, 0), elbow=(1, -0.3, 0)),
    ),
    ((-0.3, 0.06, 0, -25), (0.3, -0.04, 0, 25)),
    (5, 3, -4),
    (-18, -7, 4),
)
POINT_THE_WAY = Pose(
    (Hand((-0.82, -0.2, 1.5), forward=(-1, -0.1, 0.15)), poses.ON_HIP), look=(-10, 0, -16)
)


def _credentials() -> Clay:
    clay = Clay(0.004)
    clay.box((0, 0, 0.17), (0.1, 0.014, 0.145), RUBBER, 0.012)
    clay.box((0, -0.012, 0.255), (0.08, 0.008, 0.044), WHITE)
    shield = [(-0.066, 0.18), (0, 0.2), (0.066, 0.18), (0.056, 0.09), (0, 0.05), (-0.056, 0.09)]
    clay.slab(shield, 0.012, GOLD, y=-0.016)
    return clay


def _rosary() -> Clay:
    clay = Clay(0.004)
    for angle in np.linspace(0, 2 * np.pi, 16, endpoint=False):
        clay.ball((0.06 * np.sin(angle), -0.02, 0.13 * np.cos(angle) - 0.11), 0.021, "d02830")
    clay.box((0, -0.02, -0.37), (0.02, 0.016, 0.13), STEEL)
    clay.box((0, -0.02, -0.33), (0.082, 0.016, 0.02), STEEL)
    return clay


def _bureau_suit(body: Body) -> None:
    _jacket(body, "202840", WHITE, "d02428")
    body.box(body.front(0.16, 0.41), (0.036, 0.012, 0.046), GOLD, 0.01, (0, 0, 20))
    clothes.bands(body, body.arms, 1.86, 1.99, 0.068, WHITE)


def _habit(body: Body) -> None:
    clothes.skirt(body, body.build.top, 0.1, 0.37)
    clothes.belt(body, "d8c090", None)
    body.skirt((0.63, 0.42), (0.1, 0.255), WHITE, 0.8, 0.003)
    for half, z in (((0.014, 0.012, 0.075), 0.24), ((0.048, 0.012, 0.014), 0.262)):
        body.box(body.front(0, z), half, GOLD)
    cord = [body.front(x, z) for x, z in ((0.08, 0.07), (0.12, -0.15), (0.13, -0.4))]
    body.strand(cord, (0.016, 0.016, 0.026), "d8c090")
    clothes.bands(body, body.arms, 1.62, 1.94, 0.1, WHITE)


def _veil(clay: Clay, face: Face) -> None:
    def around_the_face(points: Array) -> Array:
        x, y, z = points.T
        oval = (1 - np.hypot(x / 0.098, (z + 0.05) / 0.132)) * 0.1
        return np.minimum(oval, -0.02 - y)

    def behind(points: Array) -> Array:
        return -0.06 - points[:, 1] - np.minimum(points[:, 2], 0) * 0.4

    clay.ball((0, 0, 0), (0.142, 0.15, 0.172), WHITE, keep=around_the_face)
    clay.skirt((0.135, 0.066), (0.122, 0.133), WHITE, 1.12, pleat=0)
    clay.ball((0, 0.025, 0.075), (0.16, 0.165, 0.125), VEIL, keep=behind)
    clay.skirt((0.09, -0.3), (0.155, 0.23), VEIL, 0.95, 0.012, (0, 0.07), keep=behind, blend=0.01)


def _overgrowth(body: Body) -> None:
    zombies._rags(body)
    rng = np.random.default_rng(5)
    for x, z in rng.uniform((-0.27, 0.15), (0.27, 0.58), (14, 2)):
        body.ball((x, 0.1, z), rng.uniform(0.06, 0.1), MOSS, blend=0.02, folds=(0.012, 30))
    for x, z in ((-0.2, 0.5), (0.18, 0.42), (-0.05, 0.25)):
        body.tube([(x, 0.1, z), (x * 1.3, 0.32, z + 0.06), (x * 2, 0.46, z)], (0.03, 0.01), LEATHER)
    for x, z, radius in ((-0.3, 0.56, 0.06), (0.28, 0.58, 0.07)):
        body.tube([(x * 0.8, 0.04, z - 0.04), (x, 0.15, z + 0.05)], 0.02, BONE)
        body.ball((x, 0.16, z + 0.06), (radius, 0.03, radius), "e06828", (35, 0, 0))


def _mossy_scalp(clay: Clay, face: Face) -> None:
    for bearing, height in ((-50, 50), (20, 68), (80, 35), (170, 50), (-100, 25)):
        root = hair.scalp(bearing, height, -0.028)
        clay.ball(root, 0.052, MOSS, blend=0.015, folds=(0.005, 90))


def _lumberjack(body: Body) -> None:
    clothes.belt(body, LEATHER, STEEL)
    for side in SIDES:
        body.ball((side * 0.32, 0.03, 0.54), (0.19, 0.17, 0.15), body.build.top, blend=0.04)
        braces = [(side * 0.16, 0.14), (side * 0.18, 0.4), (side * 0.2, 0.58)]
        clothes.strap(body, braces, 0.028, "d8b050")
    body.ball((0, 0.12, 0.56), (0.3, 0.18, 0.19), body.build.top, blend=0.04)
    clothes.bands(body, body.legs, 1.45, 2, 0.088, body.build.shoes)


def _big_chainsaw() -> Clay:
    clay = weapons.chainsaw()
    clay.ball((0.95, 0, 0), (0.2, 0.1, 0.1), BLOOD, mode="paint", folds=(0.06, 9))
    return clay


def _ranger_kit(body: Body) -> None:
    _shirt_with_pockets(body, body.build.top, True)
    clothes.neckline(body, "e8b830", 0.024)
    body.frame = Frame()
    palm = vec(body.pose.hands[0].place) + vec(0, 0, 0.04)
    body.tube([palm, palm + vec(body.pose.hands[0].forward) * 0.16], (0.019, 0.015), body.skin)


def _campaign_hat(clay: Clay, face: Face) -> None:
    hats._brimmed(clay, "b8945c", LEATHER, 0.24, 0)
    clay.frame = Frame()


def _bloodied(body: Body, dress: Callable[[Body], None]) -> None:
    dress(body)
    body.frame = body.torso
    clothes.bare_ribs(body, 0.12, 0.28)
    body.ball((0, -0.14, 0.52), (0.08, 0.08, 0.1), BLOOD, mode="paint", folds=(0.04, (16, 6, 4)))


def risen(hero: Character, pose: Pose) -> Character:
    # These lie on living features, which a dead face no longer has.
    living = (hair.stubble, hair.freckles, hair.eye_black, hair.scar, hair.moustache)
    extras = tuple(extra for extra in hero.face.extras if extra not in living)
    skin = tint(DEAD_SKIN, hero.face.skin, 0.12)
    face = replace(hero.face, skin=skin, extras=extras, dead=True, aged=False)
    build = replace(
        hero.build,
        top=stained(hero.build.top, 1.05),
        legs=stained(skin if hero.build.legs == hero.face.skin else hero.build.legs, 1.2),
        dress=partial(_bloodied, dress=hero.build.dress),
    )
    return Character(face, build, pose)


AGENT_CARTER = Character(
    Face(
        "e4b08c",
        "282024",
        (hair.combed_back,),
        "486888",
        jaw=1.18,
        chin=1.5,
        cheeks=0.85,
        nose=1.15,
        eyes=0.85,
        lips=0.8,
        brows=1.2,
        frown=0.9,
    ),
    Build("34446c", "303c60", "18181c", _bureau_suit, width=1.04),
    SHOW_BADGE,
    (weapons.revolver, _credentials),
)
SISTER_OPHELIA = Character(
    Face(
        "eabc9c",
        "483024",
        (hair.scar, _veil),
        "508868",
        "b86064",
        jaw=0.84,
        chin=0.6,
        cheeks=0.85,
        nose=0.9,
        nose_width=0.85,
        eyes=1.02,
        brows=0.85,
        frown=1.1,
    ),
    Build("383848", VEIL, "201c20", _habit, width=0.88, bust=True),
    WARD_OFF,
    (_rosary, None),
)
RANGER_DUNN = Character(
    Face("c08860", "483020", (hair.cropped, hair.beard, _campaign_hat), jaw=1.1, eyes=0.9),
    Build("6c9058", "405034", LEATHER, _ranger_kit, sleeves=1.1, width=1.04),
    POINT_THE_WAY,
)
FERAL_DEAD = Character(
    Face("98a488", "282420", (_mossy_scalp,), jaw=0.85, cheeks=0.75, dead=True),
    Build(
        stained("9ca08c", 0.1, "486430", 9),
        stained("585040", 0.4, "487828"),
        stained("98a488"),
        _overgrowth,
        0,
        0.9,
        0.94,
        0.86,
    ),
    CROUCH,
)
BEHEMOTH = Character(
    Face(
        "98ac98",
        "58301c",
        (hair.beard, partial(hats.beanie, colour="38404c")),
        jaw=1.45,
        cheeks=1.25,
        dead=True,
    ),
    Build(
        stained(plaid("d83028", "281418", 7), 1.5),
        stained("405878", 1.2),
        "48301c",
        _lumberjack,
        0.8,
        width=1.62,
        limbs=1.05,
        belly=1.35,
    ),
    HEFT,
    (_big_chainsaw, None),
)
