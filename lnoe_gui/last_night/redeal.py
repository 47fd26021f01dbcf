"""Dealing afresh what one side has not seen, so that a fork knows no secret."""

from collections import Counter

from lnoe_gui.last_night.rule import RULES
from lnoe_gui.last_night.state import SIDES, Side, State
from lnoe_gui.table.dice import Dice


def redeal(state: State, viewer: Side, seed: int) -> None:
    """Piles change in place, since rules code in mid-step may hold them."""
    state.dice = dice = Dice.seeded(seed, stream=3)
    world = state.world
    for side in SIDES:
        deck = world.decks[side]
        seats = [seat for seat in world.seats if seat.side == side != viewer]
        unseen = list(deck)
        for seat in seats:
            unseen += [*(Counter(seat.hand) - Counter(seat.known)).elements(), *seat.peek]
        # Sorting first forgets the true order, which a shuffle alone would carry through.
        unseen.sort()
        dice.shuffle(unseen)
        for seat in seats:
            held = [card for card in unseen if RULES[card].kind == "event"]
            held = held[: len(seat.hand) - len(seat.known)]
            for card in held:
                unseen.remove(card)
            seat.hand[:] = sorted(seat.known + held)
        if seats:
            # The hands took the first events, which would leave the rest bunched together.
            dice.shuffle(unseen)
        for seat in seats:
            seat.peek[:] = [unseen.pop() for _ in seat.peek]
        deck[:] = unseen
