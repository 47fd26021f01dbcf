"""Plays seeded random games, and checks at every decision what must always hold.

python -m tools.soak --games 1000
"""

import argparse
import sys
import traceback
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from hashlib import sha256
from random import Random
from typing import Any

from msgspec import msgpack
from msgspec.structs import replace
from tqdm import tqdm

from lnoe_gui.last_night import events as ev
from lnoe_gui.last_night.catalogue import all_rules, deck_list
from lnoe_gui.last_night.game import Game, decode_state, encode_state
from lnoe_gui.last_night.items import surplus
from lnoe_gui.last_night.opening import first_state
from lnoe_gui.last_night.setup import SEAT_COUNTS, make_setup
from lnoe_gui.last_night.state import HEROES, SIDES, ZOMBIES, Side, State, other_side
from lnoe_gui.last_night.view import apply, seen_by, view_of
from lnoe_gui.table.controller import Bookmark
from lnoe_gui.table.decision import Decision
from lnoe_gui.table.dice import Dice
from lnoe_gui.tiled.library import shipped_sections

STUCK_AFTER = 20_000
"""Decisions. Many times more than fifteen rounds can hold."""
PLAYOUT = 30
"""How far forks are played side by side at every hundredth decision. At the others, one step."""


@dataclass
class Tally:
    decisions: int = 0
    endings: Counter[str] = field(default_factory=Counter)
    effects: Counter[str] = field(default_factory=Counter)
    """In how many games each rule took effect."""
    failures: list[str] = field(default_factory=list)

    def add(self, other: "Tally") -> None:
        self.decisions += other.decisions
        self.endings += other.endings
        self.effects += other.effects
        self.failures += other.failures


def new_game(seed: int) -> Game:
    seat_counts = list(SEAT_COUNTS)
    players = seat_counts[seed % len(seat_counts)]
    return Game(make_setup(shipped_sections(), seed=seed, players=players))


def random_answer(decision: Decision, chance: Random) -> str:
    """A kind of action first, so that thirty moves do not crowd out one Search."""
    kinds = list(dict.fromkeys((option.kind, option.card) for option in decision.options))
    kind = chance.choice(kinds)
    return chance.choice([o for o in decision.options if (o.kind, o.card) == kind]).id


def digest(seed: int) -> str:
    """A fingerprint of everything that happens in one random game."""
    game, chance = new_game(seed), Random(seed)
    while game.decision:
        game.answer(random_answer(game.decision, chance))
    return sha256(msgpack.encode(game.events)).hexdigest()


def snapshot(game: Game) -> tuple[bytes, Decision | None]:
    asked = game.decision and replace(game.decision, explain=None)
    return encode_state(game.table.state), asked


def check_decision(decision: Decision) -> None:
    ids = [option.id for option in decision.options]
    assert ids, f"nothing answers '{decision.prompt}'"
    assert len(set(ids)) == len(ids), f"an option id is repeated in {ids}"
    assert all(option.label for option in decision.options), f"an option has no label in {ids}"
    assert decision.passing or not decision.window, "a response window cannot be passed"


def check_cards(game: Game) -> None:
    world = game.table.world
    cards = [*world.resolving, *(effect.card for effect in world.effects if effect.remains)]
    cards += [item.card for figure in world.figures.values() for item in figure.items]
    for seat in world.seats:
        cards += seat.hand + seat.peek
    printed: list[str] = []
    for side in SIDES:
        cards += world.decks[side] + world.discards[side]
        printed += deck_list(side, game.setup.scenario.decks)
    assert sorted(cards) == sorted(printed), "a card has been lost or doubled"


def check_figures(game: Game, zombies_placed: int, zombies_lifted: int) -> None:
    t, killed = game.table, game.table.world.killed
    assert len(t.zombies) == zombies_placed - zombies_lifted - killed.get(ZOMBIES, 0)
    for seat, count in Counter(zombie.seat for zombie in t.zombies).items():
        assert seat in t.seats_of(ZOMBIES) and count <= t.setup.pool_size, "a pool is overdrawn"
    if t.world.step != "opening":
        assert len(t.heroes) + killed.get(HEROES, 0) == len(t.setup.heroes), "a Hero is missing"
    may_be_overloaded = game.decision is None or t.world.step == "exchange"
    may_be_overloaded = may_be_overloaded or game.decision.kind in ("over-limit", "keep-card")
    for figure in (*t.heroes, *t.zombies):
        assert 0 <= figure.zone < len(game.board.zones), "a figure is off the board"
        assert 0 <= figure.wounds < figure.health, "a dead figure is still standing"
        assert may_be_overloaded or not surplus(figure.items), "a Hero carries too much"


def with_other_secrets(game: Game, viewer: Side, chance: Random) -> Game:
    """The same game so far as one side can tell, with other cards and dice behind it.

    It changes the checkpoint and replays, without the engine's own re-deal, so it also catches a
    secret that the rules keep in a local variable.
    """
    state = decode_state(game.bookmark.checkpoint)
    since = game.events[game.marks[0] :]
    shuffled = [event.side for event in since if isinstance(event, ev.Shuffled)]
    for side in SIDES:
        if side not in shuffled:
            moves = [e for e in since if isinstance(e, ev.CardMoved) and e.side == side]
            _swap_unseen_cards(state, side, moves, side != viewer, chance)
    if not shuffled and not any(isinstance(e, ev.Searched) and e.at_random for e in since):
        rolled = [face for event in since if isinstance(event, ev.Rolled) for face in event.faces]
        state.dice = Dice(chance.getrandbits(64), rolled)
    return game.rebuilt(Bookmark(encode_state(state), game.bookmark.answers))


def _swap_unseen_cards(
    state: State, side: Side, moves: list[ev.CardMoved], hands_too: bool, chance: Random
) -> None:
    rules, deck = all_rules(), state.world.decks[side]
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
        if hands_too and draw.target.pile == "hand" and draw.card not in shown
    ]
    holdable = [index for index in range(undrawn) if rules[deck[index]].kind == "event"]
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
    steps = 1 if game.number % 100 else PLAYOUT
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


def rules_at_work(events: list[ev.Event]) -> Iterator[str]:
    played: Counter[str] = Counter()
    for event in events:
        if isinstance(event, ev.CardPlayed):
            played[event.card] += 1
        elif isinstance(event, ev.CardCancelled):
            played[event.card] -= 1
        elif isinstance(event, ev.ShotFired):
            yield event.card
        yield getattr(event, "rule", "")
    yield from +played


def _watch_quantities(game: Game, at_work: set[str]) -> None:
    """A rule that only changes a number emits no event, so note it as it is counted."""
    gather = game.table.gather

    def watched(quantity: Any) -> Any:
        parts = gather(quantity)
        at_work.update(rule.id for rule, _ in parts)
        return parts

    game.table.gather = watched


def check_game(seed: int) -> Tally:
    """Play one game with every check at every decision. A fault raises AssertionError."""
    game, chance, scrambler = new_game(seed), Random(seed), Random(f"secrets {seed}")
    at_work: set[str] = set()
    _watch_quantities(game, at_work)
    views = {side: view_of(first_state(game.setup).world, [side]) for side in SIDES}
    read = placed = lifted = 0
    while True:
        for event in game.events[read:]:
            for side, view in views.items():
                apply(view, seen_by(event, [side]))
            placed += isinstance(event, ev.Placed) and event.side == ZOMBIES
            lifted += isinstance(event, ev.Removed) and not event.killed
        read = len(game.events)
        for side, view in views.items():
            assert view == game.view([side]), f"the events do not add up to the {side}' view"
        check_cards(game)
        check_figures(game, placed, lifted)
        rebuilt = game.rebuilt(msgpack.decode(msgpack.encode(game.bookmark), type=Bookmark))
        assert snapshot(rebuilt) == snapshot(game), "a bookmark rebuilds another game"
        if game.decision is None:
            break
        assert game.number < STUCK_AFTER, f"stuck at '{game.decision.prompt}'"
        check_decision(game.decision)
        check_secrets(game, scrambler)
        check_asking_tells_nothing(game, scrambler)
        answer = random_answer(game.decision, chance)
        game.answer(answer)
        rebuilt.answer(answer)
        assert snapshot(rebuilt) == snapshot(game), "a rebuilt game continues differently"
    assert game.winner, "the game stopped with no winner"
    at_work.update(rules_at_work(game.events))
    ending = Counter([game.table.world.ending])
    return Tally(game.number, ending, Counter(at_work & set(all_rules())))


def _try_game(seed: int) -> Tally:
    try:
        return check_game(seed)
    except Exception:
        return Tally(failures=[f"Seed {seed}:\n{traceback.format_exc()}"])


def report(games: int, tally: Tally) -> str:
    lines = [*tally.failures]
    lines.append(f"{games} games, {tally.decisions} decisions, {len(tally.failures)} failed")
    lines += [f"{count:6}  {ending}" for ending, count in tally.endings.most_common()]
    lines.append("Games in which each rule took effect:")
    rules = [rule for rule in all_rules().values() if rule.kind != "objective"]
    rules.sort(key=lambda rule: (rule.kind, rule.side, rule.title))
    lines += [f"{tally.effects[rule.id]:6}  {rule.title} ({rule.kind})" for rule in rules]
    return "\n".join(lines)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.soak", description=__doc__)
    parser.add_argument("--games", type=int, default=100, help="how many to play")
    parser.add_argument("--seed", type=int, default=0, help="the first game's seed")
    parser.add_argument("--jobs", type=int, default=1, help="how many processes to use")
    arguments = parser.parse_args()
    if arguments.games < 1 or arguments.jobs < 1 or arguments.seed < 0:
        parser.error("--games and --jobs start from 1, and --seed from 0")
    if not __debug__:
        parser.error("the checks are assertions, so run Python without -O")
    seeds = range(arguments.seed, arguments.seed + arguments.games)
    tally = Tally()
    with ProcessPoolExecutor(arguments.jobs) as pool:
        for played in tqdm(pool.map(_try_game, seeds), total=len(seeds), disable=None):
            tally.add(played)
    print(report(arguments.games, tally))
    return 1 if tally.failures else 0


if __name__ == "__main__":
    sys.exit(main())
