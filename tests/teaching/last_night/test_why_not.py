from random import Random

import pytest

from lnoe_gui.engine.decision import Attempt
from lnoe_gui.last_night.actions.shooting import why_unseen
from lnoe_gui.last_night.model.causes import Cause
from lnoe_gui.last_night.model.events import EffectBegan
from lnoe_gui.last_night.model.state import Effect
from lnoe_gui.teaching.last_night.why_not import grounds_of
from tests.last_night.example import JOSEPH, SHERIFF, example, moving
from tests.last_night.expansions import Played, hunger, ring, woods
from tests.teaching.last_night.wandering import trials, wander


def why_not(game, attempt):
    return grounds_of(game.table.board, game.why_not(attempt))


def trying(game, cell, figure=None):
    zone = game.game.board.zone_named(cell)
    return why_not(game.game, Attempt(figure or game.asked.figure, zone=zone))


def names(game, zones):
    return [game.game.board.zones[zone].name for zone in zones]


def test_the_wall_that_stops_a_step_is_marked_with_the_way_round():
    game = moving(1, {"becky": "D4"})
    grounds = trying(game, "C5")
    assert grounds.edges == [((3, 4), (3, 5))]
    assert (names(game, grounds.route), grounds.refusal.allowed) == (["C3", "C4", "C5"], 1)


def test_the_cliff_that_stops_a_hero_or_a_zombie_is_marked():
    walker = woods.moving(2, {"becky": "C10"})
    horde = woods.example("zombie-move", {"becky": "F6"}, zombies=["C10"]).skip_to("horde")
    for grounds in (trying(walker, "D10"), trying(horde, "D10", horde.game.table.zombies[0].id)):
        assert "cliff" in grounds.refusal.reason
        assert grounds.edges
        assert set(grounds.edges) <= walker.game.board.cliffs


def test_the_zombie_that_ends_a_move_early_is_marked():
    game = moving(2, {"becky": "C4"}, zombies=["C3"])
    grounds = trying(game, "C2")
    assert (names(game, grounds.zones), grounds.refusal.allowed) == (["C3"], 1)
    assert grounds.refusal.figures == (game.game.table.zombies[0].id,)


def test_the_forest_that_cuts_a_sight_line_is_marked():
    game = woods.example("ranged", {SHERIFF: "F6"}, zombies=["F2", "F8"], carrying=["revolver"])
    grounds = trying(game, "F2")
    assert (names(game, grounds.zones), grounds.edges, grounds.cut) == (["F4"], [], (5.5, 5))


def test_a_shot_out_of_range_is_counted_off():
    game = example("ranged", zombies=["D6", "L1"], carrying=["pump-shotgun"])
    grounds = trying(game, "L1")
    assert (
        f"{len(grounds.route)} zones away, and the range is {grounds.refusal.allowed}"
        in grounds.refusal.reason
    )


def test_the_hero_who_compels_a_zombie_is_marked():
    game = example("zombie-move", {"becky": "C5"}, zombies=["D4"]).skip_to("horde")
    zombie = game.game.table.zombies[0]
    grounds = trying(game, "F4", zombie.id)
    assert grounds.refusal.figures == (game.hero().id,)
    assert grounds.refusal.pulls == ((zombie.zone, game.hero().zone),)


def test_a_plague_carrier_is_shown_the_hero_that_it_scents():
    played = Played(scenario="plague-carriers")
    game = played.example("zombie-move", champions=[("plague-carrier", "C6")]).skip_to("horde")
    grounds = trying(game, "B6", game.game.table.zombies[0].id)
    assert grounds.refusal.figures == (game.hero().id,)
    assert {end for _, end in grounds.refusal.pulls} == {move.zone for move in game.options("move")}


def test_a_locked_door_is_marked():
    game = moving(2, {"becky": "C3"}, choices={"expansion": "hunger"})
    inside = game.game.board.zone_named("C4")
    lock = Effect(99, "locked-door", 0, zone=game.hero().zone, beyond=inside)
    game.game.table.emit(EffectBegan(lock))
    grounds = trying(game.do("lay-path"), "C4")
    assert grounds.refusal.cause == Cause.LOCKED
    assert grounds.edges == [((2, 3), (3, 3))]


def test_every_hidden_zone_has_something_marked_that_hides_it():
    board, chance = ring.moving(1, {"becky": "I9"}).game.board, Random(1)
    for _ in range(1500):
        start, end = chance.sample(range(len(board.zones)), 2)
        unseen = why_unseen(board, start, end)
        assert (unseen is None) == board.sees(start, end)
        if unseen:
            grounds = grounds_of(board, unseen)
            assert grounds.cut
            assert set(grounds.edges) <= board.walls
            assert grounds.edges if "wall" in grounds.refusal.reason else grounds.zones


@pytest.mark.slow
def test_every_move_refused_in_random_positions_points_at_its_cause():
    chance, refused = Random(1), 0
    for trial in trials():
        for game in wander(trial, 120):
            decision, board = game.decision, game.table.board
            moves = [option for option in decision.options if option.kind == "move"]
            if not moves or not decision.explain:
                continue
            mover = game.table.world.figures[chance.choice(moves).figure]
            legal = {mover.zone, *(move.zone for move in moves if move.figure == mover.id)}
            near = [z for z, far in enumerate(board.distance[mover.zone]) if far <= 3]
            for zone in [zone for zone in near if zone not in legal][::5]:
                grounds = why_not(game, Attempt(mover.id, zone=zone))
                marks = (
                    grounds.edges,
                    grounds.zones,
                    grounds.refusal.figures,
                    grounds.route,
                    grounds.cut,
                )
                assert any(marks), (trial, grounds)
                if "blocked by" in grounds.refusal.reason or "crosses" in grounds.refusal.reason:
                    assert grounds.cut, (trial, grounds)
                refused += 1
    assert refused > 400


def test_only_a_card_in_play_that_forbids_something_is_blamed():
    game = hunger.example("zombie-move", {JOSEPH: "F6"}, zombies=["A1"]).skip_to("horde")
    game.game.table.emit(EffectBegan(Effect(98, "faith", 1, figure=game.hero(JOSEPH).id)))
    game.game.table.emit(EffectBegan(Effect(99, "the-line-is-dead", 0)))
    assert game.game.why_not(Attempt(card="loss-of-faith")).effects == ()
    assert game.game.why_not(Attempt(card="jeb")).effects == (99,)
