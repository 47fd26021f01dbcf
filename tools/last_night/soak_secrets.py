"""The soak's costly checks: no view, decision or fork shows what a side has not seen."""

from random import Random

from msgspec.structs import replace

from lnoe_gui.engine.controller import Bookmark
from lnoe_gui.engine.decision import Decision
from lnoe_gui.engine.dice import Dice
from lnoe_gui.last_night.game import Game, decode_state, encode_state
from lnoe_gui.last_night.model import events as ev
from lnoe_gui.last_night.model.state import HEROES, SIDES, Side, State, other_side
from tools.last_night.soak_invariants import check_cards

PLAYOUT = 30
"""How far forks are played side by side at one check in a hundred. At the others, one step."""


def random_answer(decision: Decision, chance: Random) -> str:
    """A kind of action first, so that thirty moves do not crowd out one Search."""
    kinds = list(dict.fromkeys((option.kind, option.card) for option in decision.options))
    kind = chance.choice(kinds)
    return chance.choice([o for o in decision.options if (o.kind, o.card) == kind]).id


def snapshot(game: Game) -> tuple[bytes, Decision | None]:
    asked = game.decision and replace(game.decision, explain=None)
    return encode_state(game.table.state), asked


def with_other_secrets(game: Game, viewer: Side, chance: Random) -> Game:
    """The same game so far as one side can tell, with other cards and dice behind it.

    It changes the checkpoint and replays, without the engine's own re-deal, so it also catches a
    secret that the rules keep in a local variable.
    """
    state = decode_state(game.bookmark.checkpoint)
    since = game.events[game.marks[0] :]
    rolled = [face for event in since if isinstance(event, ev.Rolled) for face in event.faces]
    only_rolled = _is_explained_by(rolled, state.dice, game.table.state.dice)
    for side in SIDES:
        moves = [e for e in since if isinstance(e, ev.CardMoved) and e.side == side]
        is_reordered = (
            any(isinstance(e, ev.Shuffled) and e.side == side for e in since)
            or any(move.target.pile == "deck" for move in moves)
            # Starting cards are shuffled back in silence.
            or (side == HEROES and not only_rolled and any(m.source.pile == "deck" for m in moves))
        )
        if not is_reordered:
            _swap_unseen_cards(game, state, side, moves, side != viewer, chance)
    if only_rolled:
        state.dice = Dice(chance.getrandbits(64), rolled)
    return game.rebuilt(Bookmark(encode_state(state), game.bookmark.answers))


def _is_explained_by(rolled: list[int], before: Dice, after: Dice) -> bool:
    """False if the generator has also shuffled, drawn from a bag or picked at random.

    Only rolls can be scripted, so a twin then has to keep the true generator.
    """
    dice = Dice(before.state)
    return [dice.roll() for _ in rolled] == rolled and dice == after


def _swap_unseen_cards(
    game: Game, state: State, side: Side, moves: list[ev.CardMoved], hands_too: bool, chance: Random
) -> None:
    rules, deck = game.table.rules, state.world.decks[side]
    draws = [move for move in moves if move.source.pile == "deck"]
    undrawn = len(deck) - len(draws)
    seats = [seat for seat in state.world.seats if seat.side == side and hands_too]
    shown = {move.card for move in moves if move.source.pile == "hand"}
    held = [
        (seat.hand, index)
        for seat in seats
        for index, card in enumerate(seat.hand)
        if card not in shown and card not in seat.known
    ]
    held += [
        (deck, len(deck) - 1 - index)
        for index, draw in enumerate(draws)
        if hands_too and draw.target.pile == "hand" and draw.is_secret and draw.card not in shown
    ]
    # A search item is shown as it is drawn, so it is never a secret in a hand.
    holdable = [
        index
        for index, card in enumerate(deck[:undrawn])
        if rules[card].kind == "event" and card not in game.derived.search_items
    ]
    for pile, index in held if holdable else ():
        other = chance.choice(holdable)
        pile[index], deck[other] = deck[other], pile[index]
    deck[:undrawn] = chance.sample(deck[:undrawn], undrawn)
    for seat in seats:
        seat.hand.sort()


def check_secrets(game: Game, chance: Random) -> None:
    assert game.decision
    side = game.side_of(game.decision.seat)
    twin = with_other_secrets(game, side, chance)
    assert twin.view([side]) == game.view([side]), "a view shows a secret"
    assert snapshot(twin)[1] == snapshot(game)[1], "a decision shows a secret"
    seed = chance.getrandbits(32)
    fork = game.fork(seed)
    assert fork.view([side]) == game.view([side]), "a fork changes what its seat can see"
    check_cards(fork)
    others = {
        "a fork knows a secret": twin.fork(seed),
        "a copy of a fork forgets the re-deal": fork.rebuilt(fork.bookmark),
    }
    steps = 1 if chance.randrange(100) else PLAYOUT
    for left in range(steps, -1, -1):
        expected = snapshot(fork)
        for fault, other in others.items():
            assert snapshot(other) == expected, fault
        if not (left and fork.decision):
            break
        answer = random_answer(fork.decision, chance)
        for each in (fork, *others.values()):
            each.answer(answer)


def check_asking_tells_nothing(game: Game, chance: Random) -> None:
    """With other cards in its hand, the same seat would be asked the same thing."""
    assert game.decision
    twin = with_other_secrets(game, other_side(game.side_of(game.decision.seat)), chance)
    assert twin.decision and twin.bookmark.answers == game.bookmark.answers, "asking shows a hand"
    asked, twin_asked = (replace(g.decision, options=(), explain=None) for g in (game, twin))
    assert asked == twin_asked, "asking shows a hand"
