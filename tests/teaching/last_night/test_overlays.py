from collections import Counter

import pytest

from lnoe_gui.engine.controller import Bookmark
from lnoe_gui.last_night.game import decode_state, encode_state
from lnoe_gui.last_night.model.hooks import Aiming
from lnoe_gui.last_night.model.rule import RULES
from lnoe_gui.last_night.model.state import ACTED, HEROES, ZOMBIES, Progress
from lnoe_gui.teaching.last_night.every_roll import finished
from lnoe_gui.teaching.last_night.overlays import hero_sight, zombie_reach
from tests.last_night.example import SHERIFF, example, moving
from tests.last_night.expansions import BEHEMOTH, Played, woods
from tests.teaching.last_night.wandering import trials, wander


def moves_on_offer(decision):
    moves = {}
    for option in decision.options:
        if option.kind == "move":
            moves.setdefault(option.figure, set()).add(option.zone)
    return moves


def names(game, zones):
    return {game.game.board.zones[zone].name for zone in zones}


def check_the_horde(game, seen):
    decision, t = game.decision, game.table
    reaches = finished(zombie_reach(t))
    mine = [r for r in reaches if t.controller(t.world.figures[r.zombie]) == decision.seat]
    assert {r.zombie: r.zones for r in mine if r.zones} == moves_on_offer(decision)
    assert any(r.is_compelled for r in mine) == (decision.passing is None)
    seen.update(moves=len(mine), compelled=sum(r.is_compelled for r in mine))


def check_the_next_horde(game, seen):
    """What is shown in the Hero Turn is offered in the next, if nothing changes first."""
    shown = {r.zombie: r.zones for r in finished(zombie_reach(game.table)) if r.zones}
    state = decode_state(game.bookmark.checkpoint)
    world = state.world
    world.side, world.step, state.dice.script = ZOMBIES, "zombie-move", [6] * 30
    world.effects = [effect for effect in world.effects if effect.remains]
    state.progress = Progress(step_begun=True)
    for figure in world.figures.values():
        figure.marks.clear()
    later = game.rebuilt(Bookmark(encode_state(state)))
    first_seats = {z: shown[z] for z in shown if later.table.controller(world.figures[z]) == 0}
    assert moves_on_offer(later.decision) == first_seats
    seen.update(foreseen=len(first_seats))


def check_the_shots(game, seen):
    decision, t = game.decision, game.table
    hero = t.world.figures[decision.figure]
    if any(Aiming in RULES[item.card].offers for item in hero.items):
        sight = finished(hero_sight(t, hero.id, hero.zone))
        shots = [o for o in decision.options if o.kind == "use" and Aiming in RULES[o.card].offers]
        targets = {o.target for o in shots if o.target is not None}
        assert {z.id for z in t.zombies if z.zone in sight.in_range} == targets
        seen.update(targets=len(targets), hidden=sum(z.zone not in sight.seen for z in t.zombies))


@pytest.mark.slow
def test_the_overlays_agree_with_the_options_in_random_positions():
    checks = {"horde": check_the_horde, "ranged": check_the_shots}
    seen = Counter()
    for trial in trials():
        for game in wander(trial):
            kind, t = game.decision.kind, game.table
            if kind in checks and (kind == "ranged" or game.number % 3 == 0):
                checks[kind](game, seen)
            elif kind == "hero-choice" and not any(ACTED in hero.marks for hero in t.heroes):
                check_the_next_horde(game, seen)
    assert min(seen[what] for what in ("moves", "compelled", "foreseen", "targets", "hidden")) > 15


def test_a_hero_sees_into_forest_but_not_through_it():
    game = woods.moving(1, {SHERIFF: "F6"}, carrying=["hunting-rifle"])
    t, hero = game.game.table, game.hero(SHERIFF)
    sight = finished(hero_sight(t, hero.id, hero.zone))
    assert "F4" in names(game, sight.seen) & names(game, sight.in_range)
    assert "F2" not in names(game, sight.seen | sight.in_range)


def test_supposing_a_move_shows_who_would_be_drawn_there_and_changes_nothing():
    game = moving(3, zombies=["C5"])
    t, before = game.game.table, game.game.view([HEROES])
    (free,) = finished(zombie_reach(t))
    (drawn,) = finished(zombie_reach(t, (game.hero().id, t.board.zone_named("D4"))))
    assert (free.is_compelled, drawn.is_compelled) == (False, True)
    assert names(game, drawn.zones) == {"D4"}
    assert game.game.view([HEROES]) == before


def test_a_move_that_is_still_to_be_rolled_is_shown_at_its_longest():
    game = Played(rules=("behemoths=1",)).moving(1, {"becky": "A1"}, champions=[(BEHEMOTH, "L12")])
    (reach,) = finished(zombie_reach(game.game.table))
    assert max(game.game.board.distance[reach.start][zone] for zone in reach.zones) == 3


def test_a_zombie_with_a_hero_goes_nowhere():
    assert finished(zombie_reach(example("hero-choice", zombies=["F6"]).game.table)) == []
