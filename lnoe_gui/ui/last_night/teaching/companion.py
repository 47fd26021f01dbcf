"""What Last Night on Earth gives the reference and the replay."""

from pygame import Surface

from lnoe_gui.teaching.last_night.reference import book
from lnoe_gui.teaching.last_night.reference.catalogue_pages import FACES
from lnoe_gui.ui.last_night.panels.card_faces import face_of
from lnoe_gui.ui.last_night.teaching.diagram import illustrate
from lnoe_gui.ui.last_night.teaching.replay_scene import ReplayScene
from lnoe_gui.ui.teaching.companions import Companion


def _face(card: str, width: int) -> Surface:
    return face_of(FACES[card], width)


COMPANION = Companion(book, _face, ReplayScene, illustrate)
