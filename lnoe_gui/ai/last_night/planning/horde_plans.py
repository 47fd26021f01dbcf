"""Planning the horde's move.

Every playout tries some step for every zombie at once, and each step is credited with the
playouts that it was in. So all the zombies share the work, where a race each would split it.
"""

from collections.abc import Callable
from random import Random

from msgspec import msgpack
from msgspec.structs import replace

from lnoe_gui.ai.last_night.estimates.situation import Situation
from lnoe_gui.ai.last_night.knowledge.weights import Weights
from lnoe_gui.ai.last_night.planning.model import Model
from lnoe_gui.ai.last_night.planning.position import Position, position_of, zombie_at
from lnoe_gui.ai.last_night.planning.race import seed_of, stake_of
from lnoe_gui.ai.last_night.sketch import layout as at
from lnoe_gui.ai.last_night.turn import Turn
from lnoe_gui.ai.last_night.zombies.horde import Horde
from lnoe_gui.engine.decision import Decision, Option
from lnoe_gui.last_night.actions.spawning import commanded_by
from lnoe_gui.last_night.actions.zombie_movement import Hunger, Path, usual_moves
from lnoe_gui.last_night.model.kinds import Do
from lnoe_gui.last_night.model.state import ACTED, ZOMBIES, Figure
from lnoe_gui.last_night.model.table import Table

_HEATS = (6, 3, 2)
"""In each, the most zones that a zombie has left to try."""
_SHARE = 12
"""Of the work, for each heat."""
_MATTERS = 5
"""A zombie further than this from every Hero is left to `normal`."""
_AS_GOOD, _WORSE = at.UNIT // 2, 3 * at.UNIT // 2
"""The doubts of a step that `normal` likes nearly as well as its own, and of any other."""

Ends = dict[int, int]
"""By zombie, the zone where its move ends."""


_last: dict[tuple[Model, bytes], Ends] = {}
"""The plan is asked for again after each step. It depends on nothing but its key."""


def next_step(model: Model, turn: Turn, weights: Weights, work: int) -> Option | None:
    ends = _plan_for(model, turn, weights, work)
    moves = (option for option in turn.decision.options if option.kind == Do.MOVE)
    return next((move for move in moves if ends.get(move.figure or 0) == move.path[-1]), None)


def _plan_for(model: Model, turn: Turn, weights: Weights, work: int) -> Ends:
    """It is made from where the zombies stood before any moved, so a loaded game goes on alike."""
    t = turn.fork(0).table
    for zombie in commanded_by(t, turn.decision.seat):
        if zombie.id in t.progress.set_off:
            zombie.zone = t.progress.set_off[zombie.id]
            zombie.marks.remove(ACTED)
    known = (t.world, t.progress.spawning, t.progress.zombie_steps, turn.decision.seat, work)
    key = model, msgpack.encode(known)
    if key not in _last:
        _last.clear()
        _last[key] = _plan(model, t, turn.decision, weights, work)
    return _last[key]


def _plan(model: Model, t: Table, decision: Decision, weights: Weights, work: int) -> Ends:
    hunger, horde = Hunger(t), Horde(Situation(t, weights))
    zombies = commanded_by(t, decision.seat)
    free = [zombie for zombie in zombies if ACTED not in zombie.marks and hunger.can_move(zombie)]
    moves = {zombie.id: usual_moves(t, hunger, zombie) for zombie in free}
    whole = replace(decision, options=tuple(move for some in moves.values() for move in some))
    plain = {zombie.id: zombie.zone for zombie in free}
    plain |= {move.figure or 0: move.path[-1] for move in horde.moves(whole)}
    start, doubts = position_of(t, model, ZOMBIES), {}
    fires = t.hazards()
    for zombie in free:
        fields, ranges = zombie_at(t, zombie), t.board.zombie_distance[zombie.zone]
        start[fields], start[fields + at.MOVED] = plain[zombie.id], 1
        if any(ranges[hero.zone] <= _MATTERS for hero in t.heroes):
            paths = [move.path for move in moves[zombie.id]]
            paths += [] if hunger.must_move(zombie) else [(zombie.zone,)]
            safe = [path for path in paths if fires.isdisjoint(path)]
            doubts[fields] = _doubts(horde, zombie, plain[zombie.id], safe)
    if decision.seat == t.seats_of(ZOMBIES)[-1]:
        start[at.STAGE] = at.FIGHTING
    best = _best_ends(model, start, doubts, work)
    return {zombie.id: best.get(zombie_at(t, zombie), plain[zombie.id]) for zombie in free}


def _doubts(horde: Horde, zombie: Figure, plain: int, paths: list[Path]) -> dict[int, int]:
    """By the zone where a move ends, in the order that `normal` likes them."""
    worths = {path[-1]: round(horde.path_worth(zombie, path), 9) for path in paths}
    fair = horde.worth_to(zombie, plain) - abs(horde.worth(plain)) / 5
    ends = sorted(worths.keys() - {plain}, key=lambda end: (-worths[end], end))
    return {plain: 0} | {end: _AS_GOOD if worths[end] >= fair else _WORSE for end in ends}


def _best_ends(model: Model, start: Position, doubts: dict[int, dict[int, int]], work: int) -> Ends:
    """Here a zombie goes by where its fields start."""
    seed, first = seed_of(start), 0
    chance = Random(seed).random
    choices = {zombie: list(ends) for zombie, ends in doubts.items() if len(ends) > 1}
    credit = {zombie: dict.fromkeys(ends, 0) for zombie, ends in choices.items()}
    for width in _HEATS if choices else ():
        deals = _SHARE * work // width
        choices = {zombie: ends[:width] for zombie, ends in choices.items()}
        columns = [_in_turn(ends, width, deals, chance) for ends in choices.values()]
        numbers = [first + trial // width for trial in range(width * deals)]
        trials = list(map(list, zip(numbers, *columns, strict=True)))
        gains = _gains(model.sketch.try_moves(start, seed, list(choices), trials), width)
        first += deals
        stake = stake_of(gains, first)
        for (zombie, ends), column in zip(choices.items(), columns, strict=True):
            credits = credit[zombie]
            for end, gain in zip(column, gains, strict=True):
                credits[end] += gain
            ends.sort(key=lambda end: stake * doubts[zombie][end] - at.UNIT * credits[end])
    return {zombie: ends[0] for zombie, ends in choices.items()}


def _in_turn(ends: list[int], width: int, deals: int, chance: Callable[[], float]) -> list[int]:
    """A zombie's zone in each trial. In every deal it takes them all, in a fresh order."""
    slots = (ends * width)[:width]
    return [end for _ in range(deals) for end in sorted(slots, key=lambda _end: chance())]


def _gains(chances: list[int], width: int) -> list[int]:
    """To the Zombies, of each trial over the others of its deal."""
    means = [
        sum(chances[first : first + width]) // width for first in range(0, len(chances), width)
    ]
    return [means[trial // width] - chance for trial, chance in enumerate(chances)]
