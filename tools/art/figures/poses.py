"""Poses, for a figure about 2 tall. Each pair is the figure's right (-X), then its left."""

from dataclasses import dataclass

from tools.art.figures.hands import Grip
from tools.art.figures.space import Point


@dataclass(frozen=True)
class Hand:
    """`up` is the way a held handle points; `forward` the way the knuckles or a barrel do."""

    place: Point
    grip: Grip = "fist"
    up: Point | None = None
    forward: Point | None = None
    elbow: Point | None = None


@dataclass(frozen=True)
class Pose:
    """A foot is (x, y, lift, turn). `lean` and `look` are the angles of the torso and head."""

    hands: tuple[Hand, Hand]
    feet: tuple[Point, Point] = ((-0.22, -0.1, 0, -22), (0.22, 0.1, 0, 22))
    lean: Point = (0, 0, 0)
    look: Point = (-10, 0, 0)
    hip: Point = (0, 0, 0.86)


ON_HIP = Hand((0.29, -0.07, 0.95), elbow=(1, 0.3, 0))
AT_SIDE = Hand((-0.38, -0.06, 0.8))
STRIDE = ((-0.25, 0.18, 0.03, -35), (0.2, -0.22, 0, 5))

AT_EASE = Pose((AT_SIDE, Hand((0.38, -0.06, 0.8))), look=(0, 0, 0))
AIM = Pose(
    (Hand((-0.46, -0.62, 1.4), forward=(-0.5, -0.85, 0.08)), ON_HIP),
    lean=(0, 0, 8),
    look=(-12, 0, -8),
)
HOLD_UP = Pose(
    (Hand((-0.5, -0.34, 1.5), up=(-0.15, -0.1, 1)), Hand((0.24, -0.3, 1.1), up=(0, 0, 1))),
    ((-0.13, -0.2, 0, -10), (0.14, 0.08, 0, 15)),
    (-3, 0, 6),
    (-15, 0, -2),
)
WIND_UP = Pose(
    (
        Hand((-0.42, -0.26, 1.34), up=(-0.62, 0.2, 0.75)),
        Hand((-0.33, -0.29, 1.23), up=(-0.62, 0.2, 0.75), elbow=(0.4, -1, -0.7)),
    ),
    ((-0.32, 0.06, 0, -30), (0.32, -0.1, 0, 30)),
    (5, 3, -22),
    (-14, 0, 8),
    (0, 0, 0.8),
)
SPRINT = Pose(
    (Hand((-0.2, -0.46, 1.36), elbow=(-0.4, 0, -1)), Hand((0.42, 0.3, 0.98), elbow=(0.4, 1, 0.6))),
    ((-0.12, 0.52, 0.24, 0), (0.12, -0.26, 0, 0)),
    (15, 0, 12),
    (-14, 0, 16),
    (0, 0.04, 0.82),
)
SHINE = Pose(
    (Hand((-0.44, -0.44, 1.28), forward=(-0.55, -0.8, 0.15)), Hand((0.48, 0.0, 0.92), "open")),
    ((-0.13, -0.12, 0, -8), (0.22, 0.14, 0.05, 25)),
    (2, 4, 6),
    (-15, -5, -2),
)
STAFF = Pose(
    (Hand((-0.5, -0.2, 1.16), up=(-0.1, -0.02, 1)), ON_HIP), lean=(-2, -3, 0), look=(-14, 4, 0)
)
CARRY = Pose(
    (
        Hand((-0.5, -0.1, 0.9), up=(0.3, -1, 0), forward=(0, 0, -1)),
        Hand((0.5, -0.28, 1.36), "open", up=(0, 1, 0.2), forward=(0.2, -0.3, 1)),
    ),
    ((-0.16, 0.17, 0.05, -20), (0.14, -0.15, 0, 10)),
    (4, 4, -6),
    (-15, -3, 0),
)
PORT_ARMS = Pose(
    (
        Hand((-0.16, -0.3, 1.02), forward=(0.86, -0.2, 0.42)),
        Hand((0.27, -0.4, 1.25), up=(0.86, -0.2, 0.42)),
    ),
    STRIDE,
    (4, 0, -8),
    (-12, 0, 0),
)
PROWL = Pose(
    (Hand((-0.52, -0.2, 0.98), up=(-0.55, -0.35, 0.75)), Hand((0.2, -0.24, 1.28))),
    STRIDE,
    (6, 0, -6),
    (-13, 3, 2),
)
HALT = Pose(
    (
        Hand((-0.4, -0.52, 1.46), "open", up=(0, 1, 0.1), forward=(-0.1, -0.2, 1)),
        Hand((0.36, -0.26, 1.1), up=(0.2, -0.2, 1)),
    ),
    look=(-3, 0, 0),
)
RECOIL = Pose(
    (
        Hand(
            (-0.27, -0.24, 1.58),
            "open",
            up=(-0.6, 1, 0),
            forward=(-0.2, 0, 1),
            elbow=(-0.4, -0.4, -1),
        ),
        Hand(
            (0.27, -0.24, 1.54), "open", up=(0.6, 1, 0), forward=(0.2, 0, 1), elbow=(0.4, -0.4, -1)
        ),
    ),
    STRIDE,
    (-9, 0, 0),
    (-6, 6, 0),
)
STUMBLE = Pose(
    (Hand((-0.5, -0.7, 0.6), "open"), Hand((0.5, -0.95, 1.05), "open")),
    ((-0.15, 0.68, 0.42, 0), (0.14, 0.5, 0, 0)),
    (50, 0, 0),
    (-12, 0, -32),
    (0, 0, 0.68),
)
KNEEL = Pose(
    (Hand((-0.05, -0.36, 0.98), up=(0, -0.1, 1)), Hand((0.05, -0.36, 0.94), up=(0, -0.1, 1))),
    ((-0.14, 0.42, 0.04, 0), (0.14, 0.42, 0.04, 0)),
    (6, 0, 0),
    (6, 0, 0),
    (0, 0.06, 0.5),
)
NURSE_ARM = Pose(
    (
        Hand(
            (0.27, -0.14, 1.16), "open", forward=(1, 0.4, 0), up=(0, -1, 0), elbow=(-0.3, -1, -0.6)
        ),
        Hand((0.42, -0.24, 0.9)),
    ),
    lean=(3, 4, 8),
    look=(0, 7, 8),
)
SWING = Pose(
    (
        Hand((-0.5, -0.5, 1.42), up=(-0.8, -0.5, 0.35)),
        Hand((-0.39, -0.43, 1.37), up=(-0.8, -0.5, 0.35), elbow=(0.2, -1, -0.7)),
    ),
    STRIDE,
    (6, -6, -38),
    (-6, 0, -12),
)
PRAY = Pose(
    (
        Hand((-0.42, -0.3, 1.3), up=(-0.08, 0, 1)),
        Hand((0.04, -0.22, 1.24), "open", up=(0, -1, 0), forward=(-1, 0, 0.5)),
    ),
    look=(-6, -4, -10),
)
CHEER = Pose(
    (Hand((-0.42, -0.14, 1.82), elbow=(-1, 0, -0.4)), ON_HIP), lean=(-4, 4, 0), look=(-8, 5, 0)
)
TEND = Pose(
    (Hand((-0.26, -0.5, 1.3), up=(0, 0, 1)), Hand((0.06, -0.5, 1.14), "open")),
    lean=(6, 0, 0),
    look=(3, -4, 14),
)
SHELTER = Pose(
    (
        Hand((-0.3, -0.42, 1.88), "open", forward=(1, -0.2, 0.3), elbow=(-1, 0, -0.2)),
        Hand((0.08, -0.3, 1.25)),
    ),
    STRIDE,
    (12, 0, 0),
    (0, 0, -8),
)
AT_REST = Pose((AT_SIDE, ON_HIP), lean=(-3, 0, 0), look=(-14, 0, 8))
BANDAGED = Pose((AT_SIDE, Hand((0.3, -0.34, 1.36), elbow=(0.6, -0.3, -1))), look=(4, 5, 12))

REACH = Pose(
    (Hand((-0.44, -0.76, 1.38), "claw"), Hand((0.3, -0.8, 1.22), "claw")),
    ((-0.14, -0.2, 0, 12), (0.2, 0.27, 0.07, 30)),
    (15, -7, 0),
    (-16, 16, -14),
    (0, 0.06, 0.83),
)
DRAG = Pose(
    (
        Hand((-0.62, -0.04, 0.72), "claw", elbow=(-1, 0.5, 0)),
        Hand((0.4, -0.58, 1.52), "claw", elbow=(1, 0, 0.1)),
    ),
    ((-0.26, 0.2, 0.07, -50), (0.13, -0.14, 0, -22)),
    (13, -15, -6),
    (-16, -22, -10),
    (0.06, 0.04, 0.82),
)
LOOM = Pose(
    (
        Hand((-0.62, -0.34, 1.72), "claw", forward=(0, -1, 0.6)),
        Hand((0.62, -0.36, 1.62), "claw", forward=(0, -1, 0.6)),
    ),
    ((-0.29, 0.08, 0, -24), (0.29, -0.08, 0, 18)),
    (8, 3, -10),
    (-20, -8, -10),
)
LUNGE = Pose(
    (Hand((-0.56, -0.46, 0.72), "claw", elbow=(-1, 0.3, 0.5)), Hand((0.42, -0.82, 1.12), "claw")),
    ((-0.26, 0.34, 0.07, -25), (0.22, -0.2, 0, 10)),
    (33, 5, -10),
    (-20, -10, -12),
    (0, 0.14, 0.72),
)
OFFER = Pose(
    (
        Hand((-0.36, -0.48, 1.28), "claw", up=(0, 0, -1), forward=(-0.5, -1, 0)),
        Hand((0.3, -0.4, 1.3), "claw"),
    ),
    lean=(12, -4, 0),
    look=(0, -12, -14),
)
