"""Runs a stretch of the real rules once for each way that the dice can fall.

It works on a copy that holds only public facts, and nobody plays or uses anything by choice.
"""

from collections import Counter
from collections.abc import Callable, Generator
from contextlib import suppress
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cache
from itertools import combinations_with_replacement, product
from math import factorial, prod
from typing import Any

from msgspec.structs import replace

from lnoe_gui.engine.decision import Flow
from lnoe_gui.engine.dice import Dice
from lnoe_gui.last_night.game import decode_state, encode_state
from lnoe_gui.last_night.model.derived import Derived
from lnoe_gui.last_night.model.events import Event, FightEnded
from lnoe_gui.last_night.model.hooks import (
    ExtraDice,
    ExtraWounds,
    Fallen,
    Fighting,
    FightOver,
    FigureKilled,
    LosingItem,
    Moment,
    Quantity,
)
from lnoe_gui.last_night.model.rule import Rule
from lnoe_gui.last_night.model.state import HEROES, Figure, Side, State
from lnoe_gui.last_night.model.table import Table, Value

Faces = tuple[int, ...]
Fall = tuple[Faces, Fraction]
"""One way for a roll to fall, standing for all that are like it, and their chance."""
Script = tuple[Fall, ...]
Stretch = Callable[[Table], Flow[None]]
Work = Generator[None, None, Value]
"""A calculation that pauses often, so that it can be spread over frames."""

MOST_RUNS = 20_000
"""Beyond this there are no odds to show, rather than inexact ones."""
_FACES = range(1, 7)
_MOST_DICE_APART = 4


def finished(work: Work[Value]) -> Value:
    while True:
        try:
            next(work)
        except StopIteration as stop:
            result: Value = stop.value
            return result


def public_state(t: Table) -> State:
    """A copy with the hands back in sorted decks, and dice that tell nothing of the true ones."""
    state = decode_state(encode_state(replace(t.state, dice=Dice(0))))
    for seat in state.world.seats:
        state.world.decks[seat.side] += seat.hand + seat.peek
        seat.hand, seat.known, seat.peek = [], [], []
    for pile in (*state.world.decks.values(), *state.bags.values()):
        pile.sort()
    return state


def table_for(t: Table, state: State) -> Table:
    """A table like this one, to ask "what if" of."""
    return Table(t.derived, state, lambda _event: None)


def what_rules_read(faces: Faces, side: Side) -> object:
    """Of one side's Fight Dice. The tests try every roll, and fail if some rule reads more."""
    return max(faces), len(set(faces)) < len(faces), faces.count(6), side == HEROES and 1 in faces


@cache
def _sorted_falls(count: int, fighter: Side | None) -> tuple[Fall, ...]:
    alike: dict[object, tuple[Faces, int]] = {}
    for faces in combinations_with_replacement(_FACES, count):
        orders = factorial(count) // prod(map(factorial, Counter(faces).values()))
        key = what_rules_read(faces, fighter) if fighter else faces
        first, so_far = alike.get(key, (faces, 0))
        alike[key] = first, so_far + orders
    return tuple((faces, Fraction(ways, 6**count)) for faces, ways in alike.values())


@cache
def passes_and_fails(count: int, need: int, *, alike: bool) -> tuple[Fall, ...]:
    passing = Fraction(sum(face >= need for face in _FACES), 6)
    die = [(face, chance) for face, chance in ((6, passing), (1, 1 - passing)) if chance]
    if alike:
        # There is a die for each figure in a crowd. Letting them fall alike keeps each figure's
        # own chance exact, and so the average number killed.
        return tuple(((face,) * count, chance) for face, chance in die)
    return tuple(
        (tuple(face for face, _ in dice), prod((c for _, c in dice), start=Fraction(1)))
        for dice in product(die, repeat=count)
    )


def _chance_of(script: Script) -> Fraction:
    chances = [chance for _, chance in script]
    return Fraction(prod(c.numerator for c in chances), prod(c.denominator for c in chances))


@dataclass
class _Ending:
    """Many rolls end a bout in the same way. What follows is rehearsed for the first alone."""

    first: Script
    chance: Fraction


class TooManyError(Exception):
    pass


class Enough(Exception):  # noqa: N818
    """There is nothing more to learn from this run."""


@dataclass
class Run:
    """What happened on one fall of the dice."""

    script: Script
    events: list[Event] = field(default_factory=list)
    rules: set[str] = field(default_factory=set)
    """Those that added to some total."""
    declined: set[str] = field(default_factory=set)
    """Those that were on offer and could have changed the outcome."""
    keepers: dict[str, set[str]] = field(default_factory=dict)
    """By item that was lost, those of them that could have kept it."""
    extra_dice: dict[Side, list[tuple[str, int]]] = field(default_factory=dict)
    """What each rule added to the first roll of a fight."""
    fights_again: bool = False
    ending: _Ending | None = None
    is_repeat: bool = False

    @property
    def chance(self) -> Fraction:
        """It is right only once every run has been made."""
        if self.is_repeat:
            return Fraction(0)
        if self.ending is None:
            return _chance_of(self.script)
        return self.ending.chance * _chance_of(self.script[len(self.ending.first) :])


class WhatIf(Table):
    """A table at which a stretch of the rules is tried with chosen dice."""

    _is_checking = False

    def falls(self, count: int, need: int, fighter: Side | None) -> tuple[Fall, ...]:
        """The ways for a roll to fall. A `fighter`'s are told apart only as far as rules do."""
        # One death can bring on another, and then the figures' fates are not their own.
        alike = count > _MOST_DICE_APART and not self.in_force(Fallen)
        if not alike and 2**count > MOST_RUNS:
            raise TooManyError
        if self._is_checking or (need and count > 1):
            return passes_and_fails(count, need, alike=alike)
        return _sorted_falls(count, fighter)

    def looks_back_at_dice(self, *, hero_lost: bool) -> bool:
        """Whether some rule reads a bout's dice once it has ended."""
        return bool(self.in_force(FightOver) or (hero_lost and self.in_force(ExtraWounds)))

    def check(self, *args: Any, **options: Any) -> bool:
        self._is_checking = True
        passed = super().check(*args, **options)
        self._is_checking = False
        return passed

    def happen(self, moment: Moment) -> Flow[None]:
        # Who replaces a dead Hero, and where, is another story with dice of its own.
        if not (isinstance(moment, FigureKilled) and moment.figure.side == HEROES):
            yield from super().happen(moment)

    def finish(self, winner: Side, text: str) -> None:  # type: ignore[override]
        """A blast still reaches everyone after the kill that would win the game."""


class _Rehearsal(WhatIf):
    """The table of one run. Past the end of its script it takes the first fall of each roll."""

    def __init__(
        self, derived: Derived, state: State, run: Run, endings: dict[object, _Ending]
    ) -> None:
        super().__init__(derived, state, run.events.append)
        self.untried: list[Script] = []
        """The scripts of the runs that branch off from this one."""
        self._run = run
        self._endings = endings
        self._rolls = 0
        self._fighting: Fighting | None = None

    def perform(self, flow: Flow[None]) -> None:
        with suppress(StopIteration, Enough):
            decision = next(flow)
            while True:
                offers = decision.options if decision.passing else ()
                declined = {o.card for o in offers if o.pressing and o.card}
                self._run.declined |= declined
                if self.moments and isinstance(losing := self.moments[-1], LosingItem):
                    self._run.keepers[losing.item.card] = declined
                decision = flow.send(decision.passing or decision.options[0])

    def emit(self, event: Event) -> None:
        super().emit(event)
        run, self._fighting = self._run, self.fight or self._fighting
        if not isinstance(event, FightEnded) or run.ending:
            return
        bout, so_far = event.bout, run.script[: self._rolls]
        is_read = self.looks_back_at_dice(hero_lost=event.outcome == "hero-wounded")
        dice = bout.dice if is_read else None
        key = event.outcome, bout.lethal, dice, repr(self._fighting), encode_state(self.state)
        run.ending = self._endings.setdefault(key, _Ending(so_far, _chance_of(so_far)))
        if run.ending.first != so_far:
            run.ending.chance += _chance_of(so_far)
            run.is_repeat = True
            raise Enough

    def roll(
        self,
        side: Side,
        purpose: str,
        text: str | Callable[[int], str] = "",
        *,
        count: int = 1,
        need: int = 0,
        figure: Figure | None = None,
        rule: str = "",
    ) -> Faces:
        run = self._run
        if purpose == "fight" and run.ending:
            run.fights_again = True
            raise Enough
        if self._rolls == len(run.script):
            first, *others = self.falls(count, need, side if purpose == "fight" else None)
            self.untried += [(*run.script, fall) for fall in others]
            run.script += (first,)
        self.state.dice.script = list(run.script[self._rolls][0])
        self._rolls += 1
        return super().roll(side, purpose, count=count, need=need, figure=figure, rule=rule)

    def gather(self, quantity: Quantity[Value]) -> list[tuple[Rule, Value]]:
        parts = super().gather(quantity)
        self._run.rules.update(rule.id for rule, part in parts if part)
        if self.fight and isinstance(quantity, ExtraDice):
            counts = [(rule.id, int(part)) for rule, part in parts if isinstance(part, int)]
            self._run.extra_dice.setdefault(quantity.side, counts)
        return parts


def rehearse(t: Table, stretch: Stretch) -> Work[list[Run] | None]:
    """Every run from this table, with chances that add up to one. None if there are too many."""
    start = encode_state(t.state)
    scripts: list[Script] = [()]
    endings: dict[object, _Ending] = {}
    runs: list[Run] = []
    while scripts:
        if len(runs) + len(scripts) > MOST_RUNS:
            return None
        runs.append(Run(scripts.pop()))
        table = _Rehearsal(t.derived, decode_state(start), runs[-1], endings)
        try:
            table.perform(stretch(table))
        except TooManyError:
            return None
        scripts += table.untried
        yield
    return runs
