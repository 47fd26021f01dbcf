"""Poses that only these cards need. Each costs a new mesh for everyone who strikes it."""

from tools.art.figures.poses import ON_HIP, STRIDE, Hand, Pose
from tools.art.figures.space import SIDES

BOX = Pose(
    (Hand((-0.33, -0.5, 1.45), elbow=(-0.4, 0, -1)), Hand((0.27, -0.34, 1.36), elbow=(0.4, 0, -1))),
    STRIDE,
    (7, 0, 8),
    (-6, 0, 0),
)
CLUTCH_HEAD = Pose(
    tuple(
        Hand((side * 0.225, -0.09, 1.72), "open", (side, 0, 0), (0, 0.2, 1), (side, -0.5, -0.4))
        for side in SIDES
    ),
    look=(-10, 0, 0),
)
FLEX = Pose(
    tuple(Hand((side * 0.56, -0.08, 1.68), elbow=(side, 0, -0.7)) for side in SIDES),
    lean=(-4, 0, 0),
    look=(-16, 5, 0),
)
ARMS_FOLDED = Pose(
    (
        Hand((0.15, -0.24, 1.22), elbow=(-1, -0.9, -0.6)),
        Hand((-0.15, -0.26, 1.12), elbow=(1, -0.9, -0.6)),
    ),
    lean=(-3, 0, 0),
    look=(-6, 6, -16),
)
POINT = Pose(
    (Hand((-0.24, -0.52, 1.4), forward=(0, -1, 0.25)), ON_HIP), STRIDE, (10, 0, 0), (-12, 0, 0)
)
BAR_THE_WAY = Pose(
    tuple(Hand((side * 0.86, -0.05, 1.45), "open", (0, 1, 0)) for side in SIDES),
    ((-0.32, 0, 0, -25), (0.32, 0, 0, 25)),
    (-5, 0, 0),
    (-20, 0, 0),
)
EMBRACE = Pose(
    (Hand((-0.2, -0.5, 1.12), "open", (-1, 0, 0)), Hand((0.22, -0.5, 1.15), "open", (1, 0, 0))),
    lean=(6, 0, 0),
    look=(-8, 7, -14),
)
