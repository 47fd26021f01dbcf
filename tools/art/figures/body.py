"""One jointed body for the whole cast. Head, body and gear are separate meshes, so that a new
pose reuses the head."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from tools.art.figures.clay import Clay
from tools.art.figures.faces import Face, Mood, head
from tools.art.figures.hands import add_hand
from tools.art.figures.meshing import Part, Sculptor
from tools.art.figures.paints import Paint, stained
from tools.art.figures.poses import Hand, Pose
from tools.art.figures.space import SIDES, Array, Frame, Point, aimed, at, mix, rotation, unit, vec

HEAD_SCALE = 1.5


@dataclass(frozen=True)
class Build:
    """`sleeves` and `trousers` say how much of the limb is covered: 1 reaches the joint, 2 the end.

    `dress` adds whatever else is worn; it starts in the frame of the torso.
    """

    top: Paint
    legs: Paint
    shoes: Paint
    dress: Callable[["Body"], None]
    sleeves: float = 2
    trousers: float = 2
    width: float = 1
    limbs: float = 1
    belly: float = 0
    bust: bool = False


def _joint(start: Array, end: Array, bone: float, towards: Point) -> Array:
    line, towards = unit(end - start), vec(towards)
    slack = max(bone**2 - (end - start) @ (end - start) / 4, 0.0004)
    return (start + end) / 2 + unit(towards - line * (towards @ line)) * slack**0.5


def torso_frame(pose: Pose) -> Frame:
    return at(pose.hip, pose.lean)


def head_frame(pose: Pose) -> Frame:
    return at(torso_frame(pose)(0, -0.045, 0.83), pose.look, HEAD_SCALE)


def _arm(pose: Pose, width: float, side: int) -> tuple[list[Array], Frame]:
    """Shoulder, elbow and wrist, and the frame at the middle of the hand."""
    hand = pose.hands[side > 0]
    shoulder, palm = torso_frame(pose)(side * 0.24 * width, 0, 0.49), vec(hand.place)
    elbow = _joint(shoulder, palm, 0.32, hand.elbow or (side, 0.5, -0.8))
    forward = unit(hand.forward or palm - elbow)
    if hand.up and not hand.forward:
        forward = unit(forward - unit(hand.up) * (forward @ unit(hand.up)))
    return [shoulder, elbow, palm - forward * 0.065], aimed(palm, forward, hand.up or (0, 0, 1))


class Body(Clay):
    def __init__(self, build: Build, pose: Pose, skin: Paint) -> None:
        super().__init__(0.0065)
        self.build, self.pose, self.skin, self.width = build, pose, skin, build.width
        self.torso = torso_frame(pose)
        self.arms: list[list[Array]] = []
        self.legs: list[list[Array]] = []
        for side, foot in zip(SIDES, pose.feet, strict=True):
            self._add_leg(side, foot)
        self._add_torso()
        for side, hand in zip(SIDES, pose.hands, strict=True):
            self._add_arm(side, hand)
        self.frame = self.torso
        build.dress(self)

    def _add_limb(self, joints: list[Array], radii: Point, cloth: Paint, covered: float) -> None:
        self.frame = Frame()
        top, middle, end = joints
        thick, knee, thin = vec(radii) * self.width * self.build.limbs
        if covered < 2:
            muscle = mix(middle, end, 0.3)
            self.tube(
                [top, middle, muscle, end], (thick, knee * 0.92, knee, thin), self.skin, blend=0.012
            )
        self.tube(
            [top, mix(top, middle, 0.1)],
            thick + 0.01 * (covered > 0),
            cloth if covered else self.skin,
            blend=0.025,
        )
        if covered:
            share, folds = min(covered, 1), (0.009, (3, 3, 6))
            self.rod(
                mix(top, middle, 0.05),
                mix(top, middle, share),
                (thick + 0.011, mix(thick, knee, share) + 0.017),
                cloth,
                blend=0.012,
                folds=folds,
            )
        if covered > 1:
            self.ball(middle, knee + 0.015, cloth, blend=0.01)
            self.rod(
                middle,
                mix(middle, end, covered - 1.04),
                (knee + 0.016, thin + 0.024),
                cloth,
                blend=0.01,
                folds=folds,
            )

    def _add_leg(self, side: int, foot: Point) -> None:
        x, y, lift, turn = foot
        hip, ankle = (
            vec(self.pose.hip) + vec(side * 0.095 * self.width, 0, -0.03),
            vec(x, y, lift + 0.11),
        )
        self.legs.append(
            [hip, _joint(hip, ankle, 0.375, rotation((0, 0, turn)) @ vec(0, -1, -0.1)), ankle]
        )
        self._add_limb(self.legs[-1], (0.112, 0.078, 0.05), self.build.legs, self.build.trousers)
        tilt = at(ankle, (min(lift * 330, 95), 0, turn), self.width**0.7)
        self.frame = tilt.carry(at((0, 0, -0.11)))
        self.ball(
            (0, -0.065, 0.045),
            (0.074, 0.15, 0.062),
            self.build.shoes,
            keep=lambda points: -points[:, 2],
        )
        self.tube([(0, 0.012, 0.06), (0, 0.005, 0.11)], 0.063, self.build.shoes, blend=0.03)
        self.box((0, -0.06, 0.012), (0.072, 0.145, 0.014), "302824", 0.012)

    def _add_torso(self) -> None:
        self.frame, width, top = self.torso, self.width, self.build.top
        self.ball(
            (0, 0, 0),
            (0.195 * max(width, 0.98), 0.142 * max(width, 0.95), 0.14),
            self.build.legs,
            blend=0.03,
        )
        self.tube([(0, 0, 0.55), (0, -0.02, 0.76)], (0.08 * width, 0.07 * width), self.skin)
        self.ball(
            (0, 0, 0.19),
            (0.185 * width, 0.14 * width, 0.2),
            top,
            blend=0.01,
            folds=(0.009, (6, 3, 2.5)),
        )
        self.ball(
            (0, 0, 0.4),
            (0.235 * width, 0.162 * width, 0.19),
            top,
            blend=0.06,
            folds=(0.004, (4, 3, 4)),
        )
        for side in SIDES:
            self.tube(
                [(side * 0.07 * width, 0.025, 0.545), (side * 0.2 * width, 0.01, 0.5)],
                0.068 * width,
                top,
                blend=0.03,
            )
        if self.build.bust:
            self.ball((0, -0.08, 0.385), (0.15, 0.095, 0.085), top, blend=0.04)
        if self.build.belly:
            self.ball((0, -0.05, 0.2), vec(0.22, 0.19, 0.19) * self.build.belly, top, blend=0.05)

    def _add_arm(self, side: int, hand: Hand) -> None:
        joints, frame = _arm(self.pose, self.width, side)
        self.arms.append(joints)
        self._add_limb(joints, (0.07, 0.06, 0.044), self.build.top, self.build.sleeves)
        self.frame = replace(frame, scale=1.22 * self.width**0.6)
        add_hand(self, hand.grip, side, self.skin)


@dataclass(frozen=True)
class Character:
    """`pose` and `gear` (what each hand holds) are those of the miniature."""

    face: Face
    build: Build
    pose: Pose
    gear: tuple[Sculptor | None, Sculptor | None] = (None, None)

    def acting(
        self,
        pose: Pose | None = None,
        right: Sculptor | None = None,
        left: Sculptor | None = None,
        mood: Mood | None = None,
    ) -> "Character":
        """The same person in another pose, holding other things, or in another mood."""
        face = replace(self.face, mood=mood or self.face.mood)
        gear = (right, left) if pose or right or left else self.gear
        return Character(face, self.build, pose or self.pose, gear)

    def hand(self, side: int) -> Frame:
        return _arm(self.pose, self.build.width, side)[1]

    def parts(self, nod: float = 0) -> list[Part]:
        skin = stained(self.face.skin, 1.3) if self.face.dead else self.face.skin
        held = [
            (gear, self.hand(side)) for side, gear in zip(SIDES, self.gear, strict=True) if gear
        ]
        body = partial(Body, self.build, self.pose, skin)
        return [
            (body, Frame()),
            (partial(head, self.face), head_frame(self.pose).carry(at(turn=(nod, 0, 0)))),
            *held,
        ]
