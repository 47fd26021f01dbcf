"""Drawing Zombie cards, and resolving those that play at once."""

from functools import partial

from lnoe_gui.engine.decision import Flow
from lnoe_gui.last_night.actions.piles import move_card, shuffle
from lnoe_gui.last_night.actions.responses import card_option, choose, play
from lnoe_gui.last_night.model.events import DECK, TABLE, Spot
from lnoe_gui.last_night.model.kinds import Ask, Do
from lnoe_gui.last_night.model.rule import Source, Use
from lnoe_gui.last_night.model.state import ZOMBIES
from lnoe_gui.last_night.model.table import Table


def draw_zombie_cards(t: Table, seat: int, count: int) -> Flow[None]:
    """Draw so many, then play any Play Immediately cards among them in the seat's order."""
    waiting: list[str] = []
    deck = t.world.decks[ZOMBIES]
    for _ in range(count):
        if not deck and t.world.discards[ZOMBIES]:
            shuffle(t, ZOMBIES, discards=True)
        if not deck:
            break
        card = deck[-1]
        if t.rules[card].kind == "immediate":
            waiting.append(card)
            move_card(t, card, DECK, TABLE)
        else:
            move_card(t, card, DECK, Spot("hand", seat))
    while waiting:
        choices = [
            (card_option(t, Do.FIRST, card, "Play"), card) for card in dict.fromkeys(waiting)
        ]
        prompt = "These cards play at once. Choose the first."
        card = yield from choose(seat, Ask.CARD_ORDER, prompt, choices, spread=True)
        waiting.remove(card)
        source = Source(t.rules[card], seat)
        assert source.rule.resolve is not None
        yield from play(t, source, Use("", partial(source.rule.resolve, t, source)))
