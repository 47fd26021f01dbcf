"""Plays seeded random games, and checks at every decision what must always hold.

python -m tools.last_night.soak --games 200 --share 0.05
"""

import argparse
import sys
import tempfile
import traceback
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from hashlib import sha256
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from msgspec import msgpack
from tqdm import tqdm

from lnoe_gui.engine.controller import Bookmark
from lnoe_gui.errors import InputError
from lnoe_gui.last_night.definitions.cards.grave_weapons import grave_weapons
from lnoe_gui.last_night.definitions.figures.experience import fury
from lnoe_gui.last_night.game import Game
from lnoe_gui.last_night.model import events as ev
from lnoe_gui.last_night.model.catalogue import all_rules
from lnoe_gui.last_night.model.content import EXPANSIONS, includes, shipped_scenarios
from lnoe_gui.last_night.model.state import HEROES, HORDE, SIDES, ZOMBIES
from lnoe_gui.last_night.setup.prologue import next_setup, part_rules, with_prologue
from lnoe_gui.last_night.setup.rule_mix import addable_rules, expansion_for_rule
from lnoe_gui.last_night.setup.setup import DEFAULT_SCENARIO, SEAT_COUNTS, Setup, make_setup
from lnoe_gui.storage.match import PERSON, Match
from lnoe_gui.storage.saves import load_match, write_match
from lnoe_gui.tiled.library import shipped_sections
from tools.last_night.soak_invariants import Auditor, check_decision
from tools.last_night.soak_secrets import (
    check_asking_tells_nothing,
    check_secrets,
    random_answer,
    snapshot,
)

STUCK_AFTER = 20_000
"""Decisions. Many times more than the longest scenario can hold."""
_RULE_SHARE = 0.25
"""The chance that a random mix adds each special rule."""
_PROLOGUE_SHARE = 0.2
_MOST_TRIES = 1000


class Trial(NamedTuple):
    """One game. With `extras`, the seed picks an expansion, special rules and seats to add."""

    seed: int
    scenario: str = DEFAULT_SCENARIO
    layout: str = "standard"
    extras: bool = False


@dataclass
class Tally:
    decisions: int = 0
    scrutinised: int = 0
    """Decisions that had the costly checks too."""
    reloaded: int = 0
    audited: int = 0
    wins: Counter[tuple[str, str, str]] = field(default_factory=Counter)
    """By scenario, layout and side."""
    endings: Counter[str] = field(default_factory=Counter)
    effects: Counter[str] = field(default_factory=Counter)
    """In how many games each rule took effect."""
    failures: list[str] = field(default_factory=list)

    def add(self, other: "Tally") -> None:
        for name, value in vars(other).items():
            setattr(self, name, getattr(self, name) + value)


def pairs() -> list[tuple[str, str]]:
    """Every scenario, on every layout that it allows."""
    return [(each.id, layout) for each in shipped_scenarios().values() for layout in each.layouts]


def random_mix(trial: Trial) -> Setup:
    """Any legal mix. Some are the game that follows a prologue."""
    chance = Random(f"mix {trial}")
    for _ in range(_MOST_TRIES):
        level = chance.choice(EXPANSIONS)
        rules = [
            f"{rule.id}={amount}" if amount else rule.id
            for rule in sorted(addable_rules().values(), key=lambda rule: rule.id)
            if includes(level, expansion_for_rule(rule.id)) and chance.random() < _RULE_SHARE
            for amount in [chance.choice(rule.amounts)]
        ]
        has_prologue = chance.random() < _PROLOGUE_SHARE
        is_lone = shipped_scenarios()[trial.scenario].heroes == 1
        try:
            setup = make_setup(
                shipped_sections(),
                seed=trial.seed,
                scenario=trial.scenario,
                layout=trial.layout,
                expansion=level,
                players=chance.choice(list(SEAT_COUNTS)),
                rules=rules if is_lone else part_rules(rules)[1],
            )
            return _after_a_prologue(setup, rules, chance) if has_prologue else setup
        except InputError:
            continue
    raise AssertionError("no legal mix was found")


def _after_a_prologue(finale: Setup, rules: list[str], chance: Random) -> Setup:
    """Random Heroes never win a night, so some are declared the winners of theirs."""
    setup: Setup | None = with_prologue(shipped_sections(), finale, rules)
    while setup and setup.prologue:
        game = Game(setup)
        for _ in range(chance.randrange(10, 60)):
            if game.decision:
                game.answer(random_answer(game.decision, chance))
        world = game.view(SIDES)
        is_alive = any(f.side == HEROES and f.on_board for f in world.figures.values())
        world.winner = HEROES if is_alive and chance.random() < 0.7 else ZOMBIES
        setup = next_setup(shipped_sections(), setup, world)
    return setup or finale


def new_game(trial: Trial) -> "WatchedGame":
    if trial.extras:
        return WatchedGame(random_mix(trial))
    seat_counts = list(SEAT_COUNTS) if shipped_scenarios()[trial.scenario].heroes > 1 else [2]
    setup = make_setup(
        shipped_sections(),
        seed=trial.seed,
        scenario=trial.scenario,
        layout=trial.layout,
        players=seat_counts[trial.seed % len(seat_counts)],
    )
    return WatchedGame(setup)


def digest(trial: Trial) -> str:
    """A fingerprint of everything that happens in one random game."""
    game, chance = new_game(trial), Random(trial.seed)
    while game.decision:
        game.answer(random_answer(game.decision, chance))
    return sha256(msgpack.encode(game.events)).hexdigest()


def rules_at_work(game: Game) -> Iterator[str]:
    played: Counter[str] = Counter()
    for event in game.events:
        if isinstance(event, ev.CardPlayed):
            played[event.card] += 1
        elif isinstance(event, ev.CardCancelled):
            played[event.card] -= 1
        elif isinstance(event, ev.ShotFired):
            yield event.card
        elif isinstance(event, ev.TokenPlaced):
            yield event.token.rule
        elif isinstance(event, ev.Armed):
            yield grave_weapons.id
        elif isinstance(event, ev.Banked) and event.raised:
            yield game.derived.champions[event.kind].rule
        elif isinstance(event, ev.UpgradeGained) and event.upgrade.owner == HORDE:
            yield fury.id
        yield getattr(event, "rule", "")
    yield from +played
    # These have no hook of their own: other rules ask whether they are in play.
    rules = (all_rules()[name] for name in game.derived.amounts)
    yield from (rule.id for rule in rules if not (rule.offers or rule.triggers or rule.modifiers))


def _watch_hooks(game: Game, at_work: set[str]) -> None:
    """Not every rule names itself in an event, so note those that change a number or act."""
    gather, sources, happen = game.table.gather, game.table.sources, game.table.happen
    moments: list[Any] = []

    def watched_gather(quantity: Any) -> Any:
        parts = gather(quantity)
        at_work.update(rule.id for rule, part in parts if part is not False)
        return parts

    def watched_happen(moment: Any) -> Any:
        moments.append(moment)
        yield from happen(moment)
        moments.pop()

    def watched_sources(hook: type) -> Iterator[Any]:
        for source in sources(hook):
            moment = moments[-1] if moments and type(moments[-1]) is hook else None
            before = len(game.events), repr(moment)
            yield source
            if (len(game.events), repr(moment)) != before:
                at_work.add(source.rule.id)

    game.table.gather, game.table.sources = watched_gather, watched_sources
    game.table.happen = watched_happen


class WatchedGame(Game):
    """Notes its rules at work from the opening on. Its forks do not."""

    def _load(self, checkpoint: bytes) -> None:
        super()._load(checkpoint)
        if self._recording:
            self.at_work: set[str] = set()
            _watch_hooks(self, self.at_work)


def _scrutinise(game: Game, answer: str, chance: Random) -> None:
    """Give an answer, with the costly checks around it."""
    rebuilt = game.rebuilt(msgpack.decode(msgpack.encode(game.bookmark), type=Bookmark))
    assert snapshot(rebuilt) == snapshot(game), "a bookmark rebuilds another game"
    check_secrets(game, chance)
    check_asking_tells_nothing(game, chance)
    game.answer(answer)
    rebuilt.answer(answer)
    assert snapshot(rebuilt) == snapshot(game), "a rebuilt game continues differently"


def _check_reloading(game: Game) -> None:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "soak.json"
        write_match(Match(game, [PERSON] * game.setup.players), path)
        loaded = load_match(path).game
    assert (snapshot(loaded), loaded.events) == (snapshot(game), game.events), "a save differs"


def check_game(trial: Trial, share: float = 1, *, audited: bool = True) -> Tally:
    """Play one game. A fault raises an exception.

    This share of its decisions get the costly checks, and of games are reloaded at their end.
    One that is not `audited` has its table checked only at the end, which is ten times quicker.
    """
    game, chance, scrambler = new_game(trial), Random(trial.seed), Random(f"secrets {trial}")
    auditor, tally = Auditor(game), Tally()
    auditor.check()
    while game.decision:
        assert game.number < STUCK_AFTER, f"stuck at '{game.decision.prompt}'"
        answer = random_answer(game.decision, chance)
        if scrambler.random() < share:
            _scrutinise(game, answer, scrambler)
            tally.scrutinised += 1
        else:
            game.answer(answer)
        if audited or not game.decision:
            auditor.check()
        else:
            check_decision(game.decision)
    assert game.winner, "the game stopped with no winner"
    auditor.check_turns()
    if scrambler.random() < share:
        _check_reloading(game)
        tally.reloaded = 1
    tally.decisions, tally.audited = game.number, audited
    tally.wins[trial.scenario, trial.layout, game.winner] = 1
    tally.endings[game.table.world.ending] = 1
    tally.effects.update({*game.at_work, *rules_at_work(game)} & set(all_rules()))
    return tally


def _try_game(share: float, audit: int, trial: Trial) -> Tally:
    try:
        return check_game(trial, share, audited=trial.seed % audit == 0)
    except Exception:
        return Tally(failures=[f"{trial}:\n{traceback.format_exc()}"])


def report(games: int, tally: Tally) -> str:
    lines = [*tally.failures]
    lines.append(f"{games} games, {tally.decisions} decisions, {len(tally.failures)} failed")
    lines.append(f"The table was checked at every decision of {tally.audited} games")
    lines.append(f"Costly checks at {tally.scrutinised} decisions; {tally.reloaded} games reloaded")
    lines.append("Wins for the Heroes and the Zombies:")
    for pair in dict.fromkeys(key[:2] for key in sorted(tally.wins)):
        wins = "".join(f"{tally.wins[*pair, side]:6}" for side in ("heroes", "zombies"))
        lines.append(f"{wins}  {' on '.join(pair)}")
    lines.append("Endings:")
    lines += [f"{count:6}  {ending}" for ending, count in tally.endings.most_common()]
    lines.append("Games in which each rule took effect:")
    rules = [rule for rule in all_rules().values() if rule.kind != "objective"]
    rules.sort(key=lambda rule: (rule.kind, rule.side, rule.title))
    lines += [f"{tally.effects[rule.id]:6}  {rule.title} ({rule.kind})" for rule in rules]
    return "\n".join(lines)


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m tools.last_night.soak", description=__doc__)
    add = parser.add_argument
    add("--games", type=int, default=10, help="how many for each scenario and layout")
    add("--seed", type=int, default=0, help="the first game's seed")
    add("--jobs", type=int, default=1, help="how many processes to use")
    add("--share", type=float, default=1, help="of decisions that get the costly checks, 0 to 1")
    add("--audit", type=int, default=1, help="check the table at each decision of one game in N")
    add("--scenario", choices=shipped_scenarios(), help="only this one")
    add("--layout", help="only this one")
    add("--basic", action="store_true", help="only the Basic game, with no added rule")
    arguments = parser.parse_args()
    if min(arguments.games, arguments.jobs, arguments.audit) < 1 or arguments.seed < 0:
        parser.error("--games, --jobs and --audit start from 1, and --seed from 0")
    if not 0 <= arguments.share <= 1:
        parser.error("--share is from 0 to 1")
    if not __debug__:
        parser.error("the checks are assertions, so run Python without -O")
    arguments.pairs = [
        (scenario, layout)
        for scenario, layout in ([(DEFAULT_SCENARIO, "standard")] if arguments.basic else pairs())
        if arguments.scenario in (None, scenario) and arguments.layout in (None, layout)
    ]
    if not arguments.pairs:
        parser.error("no scenario is played on that layout with these flags")
    return arguments


def main() -> int:
    arguments = _arguments()
    plan = [pair for pair in arguments.pairs for _ in range(arguments.games)]
    trials = [
        Trial(seed, *pair, not arguments.basic) for seed, pair in enumerate(plan, arguments.seed)
    ]
    tally = Tally()
    with ProcessPoolExecutor(arguments.jobs) as pool:
        played = pool.map(partial(_try_game, arguments.share, arguments.audit), trials)
        for each in tqdm(played, total=len(trials), disable=None):
            tally.add(each)
    print(report(len(trials), tally))
    return 1 if tally.failures else 0


if __name__ == "__main__":
    sys.exit(main())
