"""The odds of a fight in which the Hero uses what it carries well, found on the real rules.

Every roll and every use that could help is tried, which maps the fight as a graph of positions.
At each the Hero takes the way with the greatest chance of winning, less that of losing.
"""

from collections import deque
from collections.abc import Callable, Hashable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from fractions import Fraction

from msgspec import msgpack
from msgspec.structs import replace

from lnoe_gui.engine.decision import Decision, Flow, Option
from lnoe_gui.last_night.game import decode_state, encode_state
from lnoe_gui.last_night.model.derived import Derived
from lnoe_gui.last_night.model.events import Event, FightBegan, FightEnded
from lnoe_gui.last_night.model.hooks import Fighting
from lnoe_gui.last_night.model.state import HEROES, ZOMBIES, Bout, Figure, Side
from lnoe_gui.last_night.model.table import Table
from lnoe_gui.teaching.last_night.every_roll import (
    MOST_RUNS,
    Enough,
    Faces,
    Stretch,
    TooManyError,
    WhatIf,
    Work,
    passes_and_fails,
    what_rules_read,
)
from lnoe_gui.teaching.last_night.harm import Split, cards_spent, harm_to, verdict

_MOST_RUNS = 6_000
"""Past this the Hero uses nothing more, so the odds are of good play and not the best."""
_CLOSE_ENOUGH = 1e-8
_THRIFT = 1e-4
"""What an item is worth beside a win: only enough not to be thrown away for nothing."""

Prospect = Sequence[float]
"""A split's five chances."""
Path = tuple[int, ...]
"""Which way was taken at each fork."""
_UNKNOWN: Prospect = (0, 0, 1, 1, 1)


def _worth(prospect: Prospect) -> float:
    wins, kills, loses, dies, spent = prospect
    return wins + kills - loses - dies - _THRIFT * spent


@dataclass(eq=False)
class _Fork:
    """A roll, a choice of the Hero's if it has no `chances`, or an end if it has no `ways`."""

    chances: Sequence[float] = ()
    ways: dict[int, "_Fork"] = field(default_factory=dict)
    prospect: Prospect = _UNKNOWN

    def weigh(self) -> float:
        """Take its prospect from those of its ways. Returns how far that moved it."""
        before = self.prospect
        if self.chances:
            parts = [[self.chances[i] * p for p in way.prospect] for i, way in self.ways.items()]
            self.prospect = [sum(column) for column in zip(*parts, strict=True)]
        else:
            self.prospect = max((way.prospect for way in self.ways.values()), key=_worth)
        return max(abs(new - old) for new, old in zip(self.prospect, before, strict=True))


class _PicksDiceError(Exception):
    """An item works on single dice, so rolls that look alike to the other rules are not."""


class _Map:
    def __init__(self, *, every_die: bool) -> None:
        self.every_die = every_die
        self.root = _Fork()
        self.forks = [self.root]
        self.known: dict[Hashable, _Fork] = {}
        self.rolls: deque[tuple[_Fork, Path]] = deque([(self.root, (0,))])
        """Ways not yet tried. All of these must be."""
        self.uses: deque[tuple[_Fork, Path]] = deque()
        """Likewise, but any of these may be left."""


class _Trial(WhatIf):
    """Follows a path, and then the first way of each fork, until it meets the map or ends."""

    def __init__(self, derived: Derived, start: bytes, found: _Map, at: _Fork, path: Path) -> None:
        self._events: list[Event] = []
        super().__init__(derived, decode_state(start), self._events.append)
        self._map, self._at, self._path = found, at, path
        self._forks_passed = 1
        self._bout: Bout | None = None
        self._fighting: Fighting | None = None
        self._using = ""
        self._picked: tuple[int, ...] = ()
        self._used: set[str] = set()

    def perform(self, flow: Flow[None]) -> None:
        with suppress(StopIteration, Enough):
            decision = next(flow)
            while True:
                decision = flow.send(self._answer(decision))
        if self._path[-1] not in self._at.ways:
            assert self._bout is not None
            harms = (harm_to(f, self._events) for f in (self._bout.hero, self._bout.zombie))
            is_spent = not self._used.isdisjoint(cards_spent(self._events))
            self._at.ways[self._path[-1]] = _Fork(prospect=(*verdict(*harms), is_spent))

    def _fork(self, count: int, chances: Sequence[float], key: Callable[[], Hashable]) -> int:
        """Which of so many ways to go. Forks with one `key`, other than None, are the same."""
        self._forks_passed += 1
        if self._forks_passed <= len(self._path):
            return self._path[self._forks_passed - 1]
        found, fork = self._map, _Fork(chances)
        same = fork if (name := key()) is None else found.known.setdefault(name, fork)
        self._at.ways[self._path[-1]] = same
        if same is not fork:
            raise Enough
        found.forks.append(fork)
        untried = found.rolls if chances else found.uses
        untried.extend((fork, (*self._path, way)) for way in range(1, count))
        self._at, self._path = fork, (*self._path, 0)
        return 0

    def _answer(self, decision: Decision) -> Option:
        options = [decision.passing or decision.options[0]]
        if self.fight and decision.seat == self.fight.hero.seat:
            hero = self.fight.hero.id
            own = [o for o in decision.options if o.pressing and o.item and o.figure == hero]
            options = options + own if decision.window else list(decision.options)
        if len(options) == 1:
            return options[0]
        if not self._map.every_die and any(option.dice for option in options):
            raise _PicksDiceError
        asked = decision.kind, tuple(dict.fromkeys(option.card for option in options))
        option = options[self._fork(len(options), (), lambda: (asked, self._position()))]
        self._using, self._picked = option.card or self._using, option.dice
        self._used.add(option.card)
        return option

    def _position(self, leaving_out: Sequence[int] = ()) -> Hashable:
        """All that the rest of the fight can depend on."""
        bout = self.world.bout
        assert bout is not None
        kept = [die for index, die in enumerate(bout.dice) if index not in leaving_out]
        ours = sorted((die.value, die.face) for die in kept if die.side == HEROES)
        theirs = tuple(die.value for die in bout.dice if die.side == ZOMBIES)
        values = tuple(value for value, _ in ours)
        is_read = self.looks_back_at_dice(hero_lost=True)
        return (
            tuple(ours) if self._map.every_die else self._outline(values),
            what_rules_read(theirs, ZOMBIES) if is_read else max(theirs),
            bout.wins_ties,
            bout.lethal,
            self._all_but_the_dice(),
        )

    @staticmethod
    def _outline(values: Faces) -> Hashable:
        """What decides the fight, and the chance that one more die makes doubles."""
        has_doubles = len(set(values)) < len(values)
        return what_rules_read(values, HEROES), 0 if has_doubles else len(values)

    def _all_but_the_dice(self) -> Hashable:
        return repr(self._fighting), msgpack.encode(replace(self.world, bout=None))

    def emit(self, event: Event) -> None:
        super().emit(event)
        if isinstance(event, FightBegan):
            self._bout, self._fighting = event.bout, self.fight
        elif isinstance(event, FightEnded):
            bout, outcome = event.bout, event.outcome
            is_read = self.looks_back_at_dice(hero_lost=outcome == "hero-wounded")
            ending = outcome, bout.lethal, bout.dice if is_read else None
            self._fork(1, (1.0,), lambda: (ending, self._all_but_the_dice()))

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
        is_fight_roll = purpose == "fight"
        if is_fight_roll and self._bout and not self.world.bout:
            # A second bout is beginning.
            raise Enough
        by_outline = side == ZOMBIES or not (self._map.every_die or self._bout)
        falls = self.falls(count, need, side if is_fight_roll and by_outline else None)
        if purpose == "break":
            falls = passes_and_fails(1, need, alike=False)

        def key() -> Hashable:
            """Elsewhere the rules may hold something in mind that the table does not show."""
            if not (self.fight and self._using and (is_fight_roll or purpose == "break")):
                return None
            again = self._picked if is_fight_roll else ()
            return self._using, side, purpose, count, self._position(again)

        is_new = self._forks_passed >= len(self._path)
        chances = [float(chance) for _, chance in falls] if is_new else ()
        self.state.dice.script = list(falls[self._fork(len(falls), chances, key)][0])
        return super().roll(side, purpose, count=count, need=need, figure=figure, rule=rule)


def best_use(t: Table, stretch: Stretch) -> Work[Split | None]:
    """For the first bout of a stretch of the rules. None if its dice can fall in too many ways."""
    try:
        try:
            found = yield from _explore(t, stretch, every_die=False)
        except _PicksDiceError:
            found = yield from _explore(t, stretch, every_die=True)
    except TooManyError:
        return None
    # An item that can be used again and again makes circles, so one sweep is not enough.
    moved = 1.0
    while moved > _CLOSE_ENOUGH:
        moved = 0
        for fork in reversed(found.forks):
            moved = max(moved, fork.weigh())
            yield
    wins, kills, loses, dies, spent = (Fraction(f"{chance:.6f}") for chance in found.root.prospect)
    return Split(wins, kills, loses, dies, spent, is_best=not found.uses)


def _explore(t: Table, stretch: Stretch, *, every_die: bool) -> Work[_Map]:
    start, found, runs = encode_state(t.state), _Map(every_die=every_die), 0
    while untried := found.rolls or (runs < _MOST_RUNS and found.uses):
        if (runs := runs + 1) > MOST_RUNS:
            raise TooManyError
        trial = _Trial(t.derived, start, found, *untried.popleft())
        trial.perform(stretch(trial))
        yield
    return found
