"""Things worn over a `Body`. The torso's frame has the hips at z = 0 and the neck at 0.6."""

import numpy as np

from tools.art.figures.body import Body
from tools.art.figures.clay import Outline, star
from tools.art.figures.paints import BONE, GOLD, Paint
from tools.art.figures.space import SIDES, Array, Frame, at, mix, vec


def belt(body: Body, paint: Paint, buckle: Paint | None = GOLD) -> None:
    body.skirt((0.115, 0.045), (0.192 * body.width, 0.206 * body.width), paint, 0.78, pleat=0)
    if buckle:
        body.box(body.front(0, 0.08), (0.042, 0.014, 0.036), buckle)


def collar(body: Body, paint: Paint, size: float = 1) -> None:
    body.ring((0, -0.005, 0.615), 0.088 * body.width, 0.02 * size, paint, (105, 0, 0))
    for side in SIDES:
        place = (side * 0.062 * body.width * size, -0.105 * body.width, 0.575)
        body.box(place, vec(0.042, 0.054, 0.01) * size, paint, turn=(50, side * 22, side * 25))


def neckline(body: Body, paint: Paint, thickness: float = 0.02) -> None:
    body.ring((0, -0.012, 0.612), 0.085 * body.width, thickness, paint, (103, 0, 0))


def strap(body: Body, path: Outline, radii: float | tuple[float, ...], paint: Paint) -> None:
    """A cord that lies on the chest along (x, z) points."""
    body.strand([body.front(x, z, -0.003) for x, z in path], radii, paint)


def panel(body: Body, outline: Outline, paint: Paint) -> None:
    """Repaint part of the chest, but not the arms held in front of it."""
    reach = 0.2 * body.width + 0.06 * body.build.belly
    body.decal(outline, paint, keep=lambda points: -reach - points[:, 1])


def shirt_front(body: Body, paint: Paint, low: float = 0.25) -> None:
    panel(body, [(-0.085, 0.59), (0.085, 0.59), (0.035, low), (-0.035, low)], paint)


def tie(body: Body, paint: Paint) -> None:
    strap(body, [(0, 0.55), (0.004, 0.42), (0.012, 0.26)], (0.02, 0.016, 0.028, 0.02), paint)


def buttons(body: Body, paint: Paint, heights: tuple[float, ...] = (0.2, 0.3, 0.4, 0.5)) -> None:
    for z in heights:
        body.ball(body.front(0, z), 0.013, paint)


def pockets(body: Body, paint: Paint) -> None:
    for side in SIDES:
        body.box(
            body.front(side * 0.12, 0.36, -0.006),
            (0.048, 0.016, 0.046),
            paint,
            turn=(0, 0, side * 18),
        )


def badge(body: Body) -> None:
    body.slab(star((0.125, 0.46), 0.062), 0.018, GOLD, y=body.front(0.125, 0.46)[1])


def skirt(
    body: Body, paint: Paint, hem: float, flare: float, rags: float = 0, is_open: bool = False
) -> None:
    """Hangs straight down from the waist to the height `hem`, however the torso leans."""

    def off_the_front(points: Array) -> Array:
        x, y, z = points.T
        return np.minimum(0.085 + (0.1 - z) * 0.24 - abs(x), 0.06 - y)

    hip = body.pose.hip
    body.frame = at(hip, (body.pose.lean[0] / 3, 0, body.pose.lean[2]))
    radii = (0.19 * max(body.width, 0.92), flare)
    keep = off_the_front if is_open else None
    body.skirt(
        (0.12, max(hem - 0.86, 0.02 - hip[2])),
        radii,
        paint,
        0.86,
        0.024,
        (0.03, 0.03),
        rags,
        keep=keep,
        blend=0.015,
    )
    body.frame = body.torso


def bands(
    body: Body, limbs: list[list[Array]], start: float, end: float, radius: float, paint: Paint
) -> None:
    """Cuffs, stripes or socks. Along a limb, 1 is the elbow or knee and 2 the wrist or ankle."""
    body.frame = Frame()
    bone = int(start)
    for joints in limbs:
        ends = [mix(joints[bone], joints[bone + 1], share - bone) for share in (start, end)]
        body.rod(*ends, radius * body.width, paint)
    body.frame = body.torso


def dungarees(body: Body, paint: Paint) -> None:
    body.box(
        (0, 0, 0.11),
        (0.215 * body.width + 0.04 * body.build.belly, 0.28, 0.14),
        paint,
        mode="paint",
    )
    panel(body, [(-0.11, 0.44), (0.11, 0.44), (0.13, 0.2), (-0.13, 0.2)], paint)
    for side in SIDES:
        strap(
            body, [(side * 0.09, 0.43), (side * 0.105, 0.52), (side * 0.115, 0.585)], 0.019, paint
        )
        body.ball(body.front(side * 0.09, 0.43), 0.017, GOLD)
    body.box(body.front(0, 0.32, -0.006), (0.055, 0.014, 0.042), paint)


def bare_ribs(body: Body, x: float, z: float) -> None:
    centre = body.front(x, z)
    body.ball(centre, (0.09, 0.06, 0.11), "5a0a10", mode="cut", folds=(0.012, 14))
    for rise in (-0.05, 0, 0.05):
        rib = centre + vec(
            [(-0.075, 0.02, rise + 0.012), (0, 0.008, rise - 0.004), (0.075, 0.045, rise)]
        )
        body.strand(rib, 0.013, BONE)
