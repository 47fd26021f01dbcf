"""What Noches de Sangre gives the shared reference and replay screens."""

from pygame import Surface

from lnoe_gui.noches.cards import shipped_cards
from lnoe_gui.teaching.noches.reference import book
from lnoe_gui.ui.noches.panels.card_faces import card_face, card_size
from lnoe_gui.ui.noches.teaching.replay_scene import ReplayScene
from lnoe_gui.ui.teaching.companions import Companion


def _face(card_id: str, width: int) -> Surface:
    card = next(card for card in shipped_cards() if card.id == card_id)
    return card_face(card, card_size(width))


COMPANION = Companion(book, _face, ReplayScene)
