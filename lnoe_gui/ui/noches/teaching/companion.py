"""What Noches de Sangre gives the shared help, reference and replay screens."""

from pygame import Surface

from lnoe_gui.noches.cards import shipped_cards
from lnoe_gui.teaching.noches.reference import book
from lnoe_gui.ui.noches.art import icon
from lnoe_gui.ui.noches.panels.card_faces import card_face, card_size
from lnoe_gui.ui.noches.teaching.replay_scene import ReplayScene
from lnoe_gui.ui.teaching.companions import Companion, HelpTopic

_RULES = (
    HelpTopic(
        icon("sun"),
        "Live for thirty days",
        "If everybody dies, everybody loses. If anybody sees the sunrise, the player with the "
        "most points is the one winner.",
        "thirty-nights",
    ),
    HelpTopic(
        icon("blood"),
        "Blood",
        "It is both your money and your health. A Life is 10 Blood. With none of either you are "
        "dead.",
        "blood",
    ),
    HelpTopic(
        icon("street"),
        "Searching Days",
        "Take one action: rescue a survivor, buy an object or rest. A Place card first swaps "
        "the line for that place's cards.",
        "searching-day",
    ),
    HelpTopic(
        icon("bite"),
        "Fighting Days",
        "The Leader must fight, and the rest may try to flee. Beat its Strength together for "
        "Blood and a trophy, or each be bitten.",
        "fighting-day",
    ),
    HelpTopic(
        icon("feed"),
        "Feeding",
        "On each day with a bowl, pay 2 Blood for each person in your team. A survivor who is "
        "not fed is lost.",
        "feeding",
    ),
    HelpTopic(
        icon("mission"),
        "Points",
        "Being alive gives 5, and each 3 Blood gives 1. Add your cards, your trophies and your "
        "secret mission.",
        "scoring",
    ),
)
_CONTROLS = (
    ("Click", "Take what glows, or hurry an animation"),
    ("Right-click, I", "Enlarge a card or a figure"),
    ("Tab, arrows", "Move among the choices"),
    ("Shift + arrows", "Move among everything"),
    ("Enter", "Take the choice"),
    ("1 to 5", "Take that card of the line"),
    ("Space", "Skip to your next decision"),
    ("O", "Lay out another player's team"),
    ("P", "Peek at your mission, at a shared screen"),
    ("T", "Hint"),
    ("C", "Close the coach's tip"),
    ("U, Ctrl + Z", "Undo"),
    ("L", "The whole log"),
    ("R", "The reference"),
    ("Esc", "Menu"),
    ("F11", "Full screen"),
)


def _face(card_id: str, width: int) -> Surface:
    card = next(card for card in shipped_cards() if card.id == card_id)
    return card_face(card, card_size(width))


COMPANION = Companion(
    book=book, card=_face, help=[("The rules", _RULES)], controls=_CONTROLS, replay=ReplayScene
)
