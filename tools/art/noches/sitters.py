"""How a person or a vampire sits for a card."""

from collections.abc import Callable
from dataclasses import dataclass

from tools.art.figures.body import Body, Build, Character, head_frame
from tools.art.figures.faces import Face
from tools.art.figures.meshing import Sculptor
from tools.art.figures.paints import RUBBER, Paint
from tools.art.figures.placing import place
from tools.art.figures.poses import AT_SIDE, Hand, Pose
from tools.art.figures.space import at
from tools.art.noches import sky
from tools.art.noches.sky import BLOOD
from tools.art.noches.snow_set import SnowSet

_LEFT_DOWN = Hand((0.38, -0.06, 0.8))
STILL = Pose((AT_SIDE, _LEFT_DOWN), lean=(2, 0, 14), look=(0, 3, 6))
HOLDING = Pose((Hand((-0.31, -0.3, 1.4), up=(-0.08, 0, 1)), _LEFT_DOWN), look=(0, -3, -7))
_CLAWS = tuple(
    Hand((x, -0.3, 1.46), "claw", forward=(x / 3, -0.6, 1), up=(0, 1, 0.5)) for x in (-0.38, 0.38)
)
POUNCE = Pose((_CLAWS[0], _CLAWS[1]), lean=(12, 0, 0), look=(2, 8, -6))


@dataclass(frozen=True)
class Sitter:
    face: Face
    coat: Paint
    dress: Callable[[Body], None]
    night: sky.Night
    held: Sculptor | None = None
    width: float = 1
    pose: Pose = STILL
    headroom: float = 0
    is_misty: bool = False


def portrait(sitter: Sitter) -> SnowSet:
    pose = HOLDING if sitter.held else sitter.pose
    build = Build(sitter.coat, RUBBER, RUBBER, sitter.dress, width=sitter.width)
    body, head, *held = Character(sitter.face, build, pose, (sitter.held, None)).parts()
    centre = head_frame(pose)(0, 0, sitter.headroom / 3)
    stage = SnowSet(sitter.night, centre, 0.84 + sitter.headroom)
    place([body], at(), 1.5)
    place([head], at(), 1.15)
    place([(thing, grip.carry(at(scale=0.75))) for thing, grip in held], at(), 1.15)
    stage.aura, stage.dissolve = sitter.night.haze, sitter.is_misty
    if sitter.night == BLOOD:
        stage.moon = (0.5, 0.42, 0.39)
    return stage
