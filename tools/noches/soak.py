"""Seeded random games with every invariant checked: `python -m tools.noches.soak`."""

from argparse import ArgumentParser
from collections import Counter
from collections.abc import Iterable
from random import Random

from lnoe_gui.engine.decision import Attempt, Decision
from lnoe_gui.noches.audit import faults, stray_cards
from lnoe_gui.noches.game import Game, decode_state
from lnoe_gui.noches.narration import describe
from lnoe_gui.noches.setup import SEAT_COUNTS, Setup, make_setup
from lnoe_gui.noches.view import apply, seen_by

TABLES = [(mode, players) for mode, counts in SEAT_COUNTS.items() for players in counts]
MOST_DECISIONS = 3000


def soak(seeds: Iterable[int]) -> Counter[str]:
    """How often each kind of decision, event and ending came up."""
    seen: Counter[str] = Counter()
    for seed in seeds:
        try:
            mode, players = TABLES[seed % len(TABLES)]
            seen += play_checked(make_setup(seed=seed, mode=mode, players=players))
        except Exception as error:
            error.add_note(f"In the random game with seed {seed}")
            raise
    return seen


def play_checked(setup: Setup) -> Counter[str]:
    seed = setup.seed
    game, chance = Game(setup), Random(seed)
    watcher = [seed % setup.players]
    view, shown, seen = game.first_view(watcher), 0, Counter[str]()
    for _ in range(MOST_DECISIONS):
        for event in game.events[shown:]:
            apply(view, seen_by(event, watcher))
            describe(game.setup, event)
            seen[type(event).__name__] += 1
        shown = len(game.events)
        assert view == game.view(watcher), "The events do not add up to the table"
        _require_none(stray_cards(game.setup, game.table.world))
        _require_none(faults(game.setup, decode_state(game.bookmark.checkpoint)))
        if game.decision is None:
            return seen + Counter([f"{game.winner} won"])
        seen[f"decision {game.decision.kind}"] += 1
        _check_decision(game, game.decision, chance)
        game.answer(_pick(game.decision, chance, is_careful=bool(seed // len(TABLES) % 2)))
    raise AssertionError("The game never ends")


def _require_none(found: Iterable[str]) -> None:
    for fault in found:
        raise AssertionError(fault)


def _check_decision(game: Game, decision: Decision, chance: Random) -> None:
    assert len({option.id for option in decision.options}) == len(decision.options) > 0
    assert game.table.world.teams[decision.seat].alive
    option = chance.choice(decision.options)
    assert game.why_not(Attempt(kind=option.kind, card=option.card, item=option.item)) is None
    card = chance.choice(game.setup.cards).id
    assert game.why_not(Attempt(card=card)) or any(o.card == card for o in decision.options)
    if chance.random() < 0.1:
        assert game.rebuilt(game.bookmark).table.state == game.table.state
        fork = game.fork(chance.getrandbits(32))
        assert (fork.decision, fork.view([decision.seat])) == (decision, game.view([decision.seat]))
        _require_none(stray_cards(game.setup, fork.table.world))


def _pick(decision: Decision, chance: Random, *, is_careful: bool) -> str:
    """Half the games lean away from reckless options, so that more of them reach the late days."""
    odds = {"move": 0.1}
    if is_careful:
        odds |= {"flee": 0.1, "abandon": 0.05, "sacrifice": 0.2, "revolt": 0.2}
    weights = [odds.get(option.kind, 1.0) for option in decision.options]
    return chance.choices(decision.options, weights)[0].id


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    seen = soak(range(arguments.seed, arguments.seed + arguments.games))
    print(*(f"{count:>8,} {name}" for name, count in sorted(seen.items())), sep="\n")
    print(f"{arguments.games:,} games over {len(TABLES)} tables, with no fault.")


if __name__ == "__main__":
    main()
