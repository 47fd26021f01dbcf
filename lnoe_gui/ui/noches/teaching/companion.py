"""What Noches de Sangre gives the shared reference and replay screens."""

from pygame import Surface

from lnoe_gui.teaching.noches.reference import book, cards_in_book
from lnoe_gui.ui.noches.panels.card_faces import card_face, card_size
from lnoe_gui.ui.noches.teaching.replay_scene import ReplayScene
from lnoe_gui.ui.teaching.companions import Companion
from lnoe_gui.user_content.noches.library import installed


def _face(card_id: str, width: int) -> Surface:
    return card_face(cards_in_book(installed())[card_id], card_size(width))


COMPANION = Companion(book, _face, ReplayScene)
