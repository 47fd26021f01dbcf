"""What a Hero sees and where the zombies can go, asked of the rules on a copy of the table."""

from dataclasses import dataclass

from lnoe_gui.last_night.actions.zombie_movement import Hunger, moves_of, roll_pace, usual_moves
from lnoe_gui.last_night.model.state import ACTED, ZOMBIE, ZOMBIES, Figure, Progress
from lnoe_gui.last_night.model.table import Table
from lnoe_gui.teaching.last_night.every_roll import Work, public_state, table_for
from lnoe_gui.teaching.last_night.odds import attacks

_BEFORE_THEY_HAVE_MOVED = ("sun", "draw", "spawn-check", "zombie-move")


@dataclass(frozen=True)
class HeroSight:
    hero: int
    start: int
    seen: frozenset[int]
    in_range: frozenset[int]
    """Where a zombie could be attacked with something that the Hero carries."""


@dataclass(frozen=True)
class ZombieReach:
    zombie: int
    start: int
    zones: frozenset[int]
    """Where its move can end, apart from where it stands."""
    is_compelled: bool
    """Hunger leaves it no choice but to move."""


def hero_sight(t: Table, hero: int, start: int) -> Work[HeroSight]:
    """If this Hero stood in this zone."""
    seen = []
    for zone in range(len(t.board.zones)):
        if t.board.sees(start, zone):
            seen.append(zone)
        yield
    state = public_state(t)
    figures = state.world.figures
    figures[hero].zone = start
    for zone in range(len(t.board.zones)):
        state.last_id += 1
        figures[state.last_id] = Figure(state.last_id, ZOMBIES, ZOMBIE, 0, zone)
    supposed = table_for(t, state)
    targets = (option.target for option in attacks(supposed, figures[hero]))
    in_range = frozenset(figures[target].zone for target in targets if target is not None)
    return HeroSight(hero, start, frozenset(seen), in_range)


def zombie_reach(t: Table, moved: tuple[int, int] | None = None) -> Work[list[ZombieReach]]:
    """Each zombie's next usual move, with any roll for it at its highest, and no card played.

    `moved` is a Hero, and a zone to suppose it in.
    """
    state = public_state(t)
    world = state.world
    if moved:
        world.figures[moved[0]].zone = moved[1]
    if world.step not in _BEFORE_THEY_HAVE_MOVED:
        state.progress = Progress()
        world.effects = [e for e in world.effects if e.until not in ("turn-end", "zombie-turn")]
        for figure in world.figures.values():
            figure.marks.clear()
    supposed = table_for(t, state)
    hunger, reaches = Hunger(supposed), []
    for zombie in supposed.zombies:
        if ACTED not in zombie.marks and hunger.can_move(zombie):
            supposed.state.dice.script = [6]
            if zombie.id not in state.progress.zombie_steps:
                roll_pace(supposed, zombie, moves_of(supposed, zombie)[-1])
            zones = frozenset(move.path[-1] for move in usual_moves(supposed, hunger, zombie))
            is_compelled = hunger.must_move(zombie)
            reaches.append(ZombieReach(zombie.id, zombie.zone, zones, is_compelled))
            yield
    return reaches
