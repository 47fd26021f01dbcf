"""The titles of all that Noches de Sangre has installed."""

from lnoe_gui.noches.cards import Card, shipped_cards
from lnoe_gui.noches.wording import card_text
from lnoe_gui.user_content.holdings import Holdings
from lnoe_gui.user_content.noches.cards import KIND
from lnoe_gui.user_content.noches.library import installed


def holdings() -> Holdings:
    ours = {(KIND, card.id): card.name for card in shipped_cards()}
    own = {(KIND, name): design for name, design in installed().own.items()}
    titles = {
        name: each.name if isinstance(each, Card) else each.title for name, each in own.items()
    }
    rules = {name: card_text(each) for name, each in own.items() if isinstance(each, Card)}
    return Holdings(ours | titles, ours, stories=rules)
