"""Dealing afresh what one side has not seen, so that a fork knows no secret."""

from random import Random

from lnoe_gui.engine.dice import Dice
from lnoe_gui.last_night.model.rule import Rules
from lnoe_gui.last_night.model.state import SIDES, Side, State


def redeal(state: State, rules: Rules, viewer: Side, seed: int) -> None:
    """Piles change in place, since rules code in mid-step may hold them."""
    state.dice = Dice.seeded(seed, stream=3)
    # Far quicker than the game's own dice, and Python keeps its sequence the same for ever.
    chance = Random(seed).random
    world = state.world
    for side in SIDES:
        deck = world.decks[side]
        seats = [seat for seat in world.seats if seat.side == side != viewer]
        unseen = list(deck)
        for seat in seats:
            unseen += seat.hand + seat.peek
            for card in seat.known:
                unseen.remove(card)
        # Sorting first forgets the true order, which a shuffle alone would carry through.
        unseen.sort()
        for seat in seats:
            events = [card for card in unseen if rules[card].kind == "event"]
            count = min(len(events), len(seat.hand) - len(seat.known))
            held = [events.pop(int(chance() * len(events))) for _ in range(count)]
            for card in held:
                unseen.remove(card)
            seat.hand[:] = sorted(seat.known + held)
        unseen.sort(key=lambda _card: chance())
        for seat in seats:
            seat.peek[:] = [unseen.pop() for _ in seat.peek]
        deck[:] = unseen
