"""The Heroes."""

from functools import partial

from tools.art.figures import clothes, hair, hats, poses, supplies, weapons
from tools.art.figures.body import Body, Build, Character
from tools.art.figures.faces import Face
from tools.art.figures.paints import GOLD, LEATHER, STEEL, WHITE, plaid, streaked
from tools.art.figures.space import SIDES, vec

DENIM = streaked("4c78b4", (30, 30, 6), 0.04)


def _uniform(body: Body) -> None:
    clothes.belt(body, LEATHER)
    clothes.pockets(body, "c09850")
    clothes.collar(body, "6a4626")
    clothes.tie(body, "3a2c20")
    clothes.badge(body)
    clothes.bands(body, body.arms, 1.78, 1.95, 0.074, "6a4626")
    for side in SIDES:
        body.box((side * 0.2, 0, 0.585), (0.07, 0.03, 0.012), "6a4626", turn=(0, side * 14, 0))
    body.box((-0.245, -0.02, -0.07), (0.035, 0.06, 0.13), LEATHER, 0.025)


def _cassock(body: Body) -> None:
    clothes.skirt(body, body.build.top, 0.1, 0.34)
    clothes.belt(body, "282838", None)
    clothes.neckline(body, "282838", 0.028)
    body.box(body.front(0, 0.6), (0.03, 0.012, 0.026), "ffffff")
    clothes.buttons(body, STEEL)
    for side in SIDES:
        path = [body.front(side * 0.115, z) for z in (0.57, 0.45, 0.3, 0.1, -0.1, -0.32)]
        for across in (-0.02, 0, 0.02):
            body.strand([point + vec(across, 0, 0) for point in path], 0.018, "9048d0", blend=0.008)
        body.box(path[-1], (0.046, 0.024, 0.028), GOLD)
    clothes.bands(body, body.arms, 1.8, 1.96, 0.075, WHITE)


def _football_kit(body: Body) -> None:
    for side in SIDES:
        body.ball(
            (side * 0.235, 0, 0.535),
            (0.15, 0.135, 0.095),
            body.build.top,
            (0, side * 16, 0),
            blend=0.015,
        )
        body.box((side * 0.29, 0, 0.58), (0.018, 0.15, 0.075), WHITE, mode="paint")
    for side in SIDES:
        body.box((side * 0.05, -0.16, 0.42), (0.022, 0.05, 0.1), WHITE, mode="paint")
    clothes.neckline(body, WHITE)
    clothes.belt(body, "302828", STEEL)
    clothes.bands(body, body.legs, 1.45, 1.95, 0.078, "d02c28")
    clothes.bands(body, body.arms, 1.72, 1.92, 0.06, WHITE)


def _running_kit(body: Body) -> None:
    clothes.panel(body, [(-0.2, 0.52), (-0.16, 0.58), (0.19, 0.24), (0.17, 0.14)], "ffd838")
    clothes.neckline(body, WHITE, 0.015)
    clothes.bands(body, body.legs, 1.55, 1.98, 0.07, WHITE)
    clothes.bands(body, body.legs, 1.6, 1.68, 0.076, "2078e0")
    clothes.bands(body, body.arms, 1.72, 1.92, 0.058, "ffd838")


def _cardigan(body: Body) -> None:
    clothes.skirt(body, plaid("8c6cd0", "382868"), 0.54, 0.33)
    clothes.shirt_front(body, WHITE, 0.34)
    clothes.collar(body, WHITE)
    clothes.belt(body, "e0609c", None)
    clothes.buttons(body, WHITE, (0.16, 0.23, 0.3))
    body.ball(body.front(0, 0.48), 0.024, "30c060")
    clothes.bands(body, body.legs, 1.25, 1.98, 0.083, WHITE)


def _farm_clothes(body: Body) -> None:
    clothes.dungarees(body, DENIM)
    clothes.neckline(body, "d83028", 0.026)
    body.tube([body.front(0, 0.58), body.front(0.02, 0.5, 0.01)], (0.032, 0.008), "d83028")
    clothes.bands(body, body.arms, 1.0, 1.2, 0.09, "f4e4a8")
    clothes.bands(body, body.legs, 1.42, 2, 0.102, body.build.shoes)


def _nurse_dress(body: Body) -> None:
    clothes.skirt(body, body.build.top, 0.44, 0.3)
    clothes.belt(body, "14a0a0", STEEL)
    clothes.buttons(body, "14a0a0", (0.22, 0.32, 0.42))
    clothes.collar(body, "14a0a0")
    body.skirt(
        (0.6, 0.16),
        (0.17, 0.36),
        "107c88",
        0.62,
        0.022,
        (0.04, 0.13),
        keep=lambda points: 0.03 - points[:, 1],
    )
    clothes.bands(body, body.arms, 0.52, 0.68, 0.092, "14a0a0")


def _long_coat(body: Body) -> None:
    clothes.skirt(body, body.build.top, 0.34, 0.38, rags=0.04, is_open=True)
    clothes.shirt_front(body, "d8d0bc", 0.08)
    clothes.collar(body, "c8a878", 1.35)
    clothes.strap(body, [(-0.17, 0.56), (0, 0.36), (0.18, 0.14)], 0.02, LEATHER)
    body.box((0, 0.23, 0.33), (0.18, 0.1, 0.2), "586838", 0.07, folds=(0.008, 5))
    body.rod((-0.3, 0.24, 0.6), (0.3, 0.24, 0.6), 0.09, "7890a8", folds=(0.006, (12, 2, 2)))


SHERIFF_ANDERSON = Character(
    Face(
        "dca078",
        "a8a098",
        (hair.cropped, hair.moustache, hats.stetson),
        "5888a8",
        jaw=1.22,
        chin=1.4,
        nose=1.3,
        eyes=0.75,
        brows=1.45,
        frown=1,
        aged=True,
    ),
    Build("dab670", "5c5040", "382418", _uniform, width=1.08),
    poses.AIM,
    (weapons.revolver, None),
)
FATHER_JOSEPH = Character(
    Face(
        "ecb898",
        "e4e0dc",
        (hair.fringe_only, hats.spectacles),
        "608078",
        jaw=0.9,
        chin=1.9,
        cheeks=0.8,
        nose=1.55,
        nose_width=0.9,
        eyes=0.9,
        lips=0.7,
        brows=1.2,
        frown=-0.3,
        aged=True,
    ),
    Build("484c68", "303044", "201c20", _cassock, width=0.96),
    poses.HOLD_UP,
    (supplies.cross, supplies.book),
)
JOHNNY = Character(
    Face(
        "935c3c",
        "201614",
        (hair.flat_top, hair.eye_black),
        "482814",
        jaw=1.28,
        chin=1.2,
        cheeks=1.1,
        nose=0.95,
        nose_width=1.45,
        eyes=0.92,
        lips=1.4,
        brows=1.25,
        frown=0.8,
    ),
    Build("d82c28", "e8e0cc", "28282c", _football_kit, sleeves=0.55, trousers=1.4, width=1.16),
    poses.WIND_UP,
    (weapons.baseball_bat, None),
)
BILLY = Character(
    Face(
        "ecb88c",
        "6c401c",
        (hair.tousled, partial(hats.headband, colour="2078e0")),
        "488848",
        jaw=0.95,
        cheeks=0.9,
        nose=1.05,
        eyes=1.05,
        lips=0.85,
        frown=0.6,
        mood="smile",
    ),
    Build("2484ec", "f0f0f0", "f8c828", _running_kit, sleeves=0, trousers=0.55, width=0.93),
    poses.SPRINT,
)
SALLY = Character(
    Face(
        "f6c8a8",
        "ecbc48",
        (hair.ponytail,),
        "3884d0",
        "e0587c",
        jaw=0.8,
        chin=0.3,
        nose=0.65,
        nose_width=0.8,
        eyes=1.28,
        lips=1.15,
        brows=0.65,
        frown=-0.2,
    ),
    Build("f478b0", "f6c8a8", "703858", _cardigan, trousers=0, width=0.82, bust=True),
    poses.SHINE,
    (supplies.flashlight, None),
)
JENNY = Character(
    Face(
        "f4c09c",
        "c8501c",
        (hair.freckles, hair.braids),
        "489850",
        "cc6858",
        jaw=0.9,
        chin=0.4,
        cheeks=1.15,
        nose=0.75,
        eyes=1.12,
        lips=0.95,
        brows=0.8,
        frown=0.9,
        mood="smile",
    ),
    Build(
        plaid("f8dc58", "68882c", 12),
        DENIM,
        "784824",
        _farm_clothes,
        sleeves=1.15,
        width=0.86,
        bust=True,
    ),
    poses.STAFF,
    (weapons.pitchfork, None),
)
BECKY = Character(
    Face(
        "b87c54",
        "2c1a18",
        (hair.bob, hats.nurse_cap),
        "583018",
        "a82838",
        jaw=0.86,
        chin=0.8,
        cheeks=1.05,
        nose=0.85,
        nose_width=1.05,
        eyes=1.12,
        lips=1.4,
        brows=0.8,
        frown=0.2,
    ),
    Build(
        "f0f4f2", "b87c54", "f0f0f0", _nurse_dress, sleeves=0.62, trousers=0, width=0.86, bust=True
    ),
    poses.CARRY,
    (supplies.first_aid_kit, None),
)
JAKE_CARTWRIGHT = Character(
    Face(
        "d0a07c",
        "382820",
        (hair.stubble, hair.scar, hair.shaggy, partial(hats.beanie, colour="587868")),
        "808880",
        jaw=1.08,
        chin=1.7,
        cheeks=0.7,
        nose=1.35,
        eyes=0.74,
        lips=0.85,
        brows=1.3,
        frown=0.9,
    ),
    Build("b8682c", "485060", "40281c", _long_coat, width=1.02),
    poses.PROWL,
    (weapons.crowbar, None),
)
