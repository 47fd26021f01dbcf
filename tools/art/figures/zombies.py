"""The zombies: four bodies, each in the colours of both hordes."""

from dataclasses import dataclass
from functools import partial

import numpy as np

from tools.art.figures import clothes, hair, hats, poses
from tools.art.figures.body import Body, Build, Character
from tools.art.figures.clay import Clay
from tools.art.figures.faces import Face
from tools.art.figures.paints import plaid, shade, stained
from tools.art.figures.space import SIDES, unit, vec


@dataclass(frozen=True)
class Palette:
    skin: str
    light: str
    dark: str


GREEN = Palette("a4c48c", "a8c098", "4c8054")
BROWN = Palette("b0a080", "c89c64", "985428")


def _ruined_suit(body: Body) -> None:
    body.skirt((0.2, -0.13), (0.18, 0.24), body.build.top, pleat=0.012, rags=0.13)
    clothes.shirt_front(body, stained("e4e0cc", 0.6))
    clothes.collar(body, "d8d4c0")
    clothes.tie(body, "b82420")
    clothes.bare_ribs(body, 0.13, 0.3)


def _torn_dress(body: Body) -> None:
    clothes.skirt(body, body.build.top, 0.42, 0.32, rags=0.2)
    clothes.neckline(body, stained("e4e0cc", 0.3))
    clothes.bare_ribs(body, 0.03, 0.22)


def _work_clothes(body: Body) -> None:
    clothes.dungarees(body, body.build.legs)
    clothes.collar(body, body.build.top)


def _rags(body: Body) -> None:
    body.skirt((0.18, -0.06), (0.17, 0.22), body.build.top, pleat=0.012, rags=0.16)
    clothes.bare_ribs(body, -0.06, 0.38)
    for z in (0.2, 0.28, 0.36, 0.44, 0.52):
        body.ball((0, 0.15 - (z - 0.38) ** 2, z), 0.026, "e0d4b0")


def clerk(palette: Palette) -> Character:
    face = Face(palette.skin, "403830", (hair.fringe_only, hair.open_skull), dead=True)
    build = Build(
        stained(palette.dark, 1.1),
        stained("5c584c", 1.2),
        "2a2018",
        _ruined_suit,
        sleeves=1.5,
        limbs=0.88,
    )
    return Character(face, build, poses.REACH)


def widow(palette: Palette) -> Character:
    face = Face(palette.skin, "30241e", (hair.long_hair,), jaw=0.85, dead=True)
    build = Build(
        stained(palette.light, 0.9),
        stained(palette.skin),
        "4a2020",
        _torn_dress,
        0.4,
        0,
        0.84,
        0.92,
        bust=True,
    )
    return Character(face, build, poses.DRAG)


def labourer(palette: Palette) -> Character:
    face = Face(
        palette.skin,
        "484038",
        (hair.cropped, partial(hats.peaked_cap, colour=palette.dark)),
        jaw=1.3,
        cheeks=1.2,
        dead=True,
    )
    shirt = stained(plaid(palette.light, shade(palette.dark)), 1.1)
    build = Build(
        shirt,
        stained(palette.dark),
        "48301c",
        _work_clothes,
        0.85,
        width=1.22,
        limbs=0.92,
        belly=1.2,
    )
    return Character(face, build, poses.LOOM)


def ghoul(palette: Palette) -> Character:
    face = Face(palette.skin, "282420", (hair.tousled,), jaw=0.9, cheeks=0.8, dead=True)
    build = Build(
        stained(palette.light, 0.7),
        stained(shade(palette.dark, 0.2)),
        stained(palette.skin),
        _rags,
        0,
        1.3,
        0.94,
        0.86,
    )
    return Character(face, build, poses.LUNGE)


BODIES = (clerk, widow, labourer, ghoul)
EXTRAS = tuple(body(palette) for palette in (GREEN, BROWN) for body in BODIES)


def brain() -> Clay:
    clay, rng, radii = Clay(0.0025), np.random.default_rng(2), vec(0.056, 0.115, 0.072)
    for side in SIDES:
        centre = vec(side * 0.046, 0, 0)
        clay.ball(centre, radii, "a04858")
        for start in rng.normal(size=(60, 3)):
            wander = unit(start) + np.cumsum(rng.normal(0, 0.26, (4, 3)), 0)
            fold = [centre + unit(point) * radii for point in wander]
            clay.strand(fold, 0.0105, "f0a0a8", blend=0.001)
    return clay
