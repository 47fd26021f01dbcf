from random import Random

from lnoe_gui.last_night.events import EffectBegan
from lnoe_gui.last_night.state import Effect
from lnoe_gui.table.decision import Attempt
from lnoe_gui.teaching.why_not import why_not, why_unseen
from tests.last_night.example import SHERIFF, example, moving
from tests.last_night.expansions import Played, ring, woods
from tests.teaching.wandering import trials, wander


def trying(game, cell, figure=None):
    zone = game.game.board.zone_named(cell)
    return why_not(game.game, Attempt(figure or game.asked.figure, zone=zone))


def names(game, zones):
    return [game.game.board.zones[zone].name for zone in zones]


def test_the_wall_that_stops_a_step_is_marked_with_the_way_round():
    game = moving(1, {"becky": "D4"})
    refusal = trying(game, "C5")
    assert refusal.edges == [((3, 4), (3, 5))]
    assert (names(game, refusal.route), refusal.allowed) == (["C3", "C4", "C5"], 1)


def test_the_cliff_that_stops_a_hero_or_a_zombie_is_marked():
    walker = woods.moving(2, {"becky": "C10"})
    horde = woods.example("zombie-move", {"becky": "F6"}, zombies=["C10"]).skip_to("horde")
    for refusal in (trying(walker, "D10"), trying(horde, "D10", horde.game.table.zombies[0].id)):
        assert "cliff" in refusal.reason
        assert refusal.edges
        assert set(refusal.edges) <= walker.game.board.cliffs


def test_the_zombie_that_ends_a_move_early_is_marked():
    game = moving(2, {"becky": "C4"}, zombies=["C3"])
    refusal = trying(game, "C2")
    assert (names(game, refusal.zones), refusal.allowed) == (["C3"], 1)
    assert refusal.figures == [game.game.table.zombies[0].id]


def test_the_forest_that_cuts_a_sight_line_is_marked():
    game = woods.example("ranged", {SHERIFF: "F6"}, zombies=["F2", "F8"], carrying=["revolver"])
    refusal = trying(game, "F2")
    assert (names(game, refusal.zones), refusal.edges, refusal.cut) == (["F4"], [], (5.5, 5))


def test_a_shot_out_of_range_is_counted_off():
    game = example("ranged", zombies=["D6", "L1"], carrying=["pump-shotgun"])
    refusal = trying(game, "L1")
    assert f"{len(refusal.route)} zones away, and the range is {refusal.allowed}" in refusal.reason


def test_the_hero_who_compels_a_zombie_is_marked():
    game = example("zombie-move", {"becky": "C5"}, zombies=["D4"]).skip_to("horde")
    zombie = game.game.table.zombies[0]
    refusal = trying(game, "F4", zombie.id)
    assert refusal.figures == [game.hero().id]
    assert refusal.pulls == [(zombie.zone, game.hero().zone)]


def test_a_plague_carrier_is_shown_the_hero_that_it_scents():
    played = Played(scenario="plague-carriers")
    game = played.example("zombie-move", champions=[("plague-carrier", "C6")]).skip_to("horde")
    refusal = trying(game, "B6", game.game.table.zombies[0].id)
    assert refusal.figures == [game.hero().id]
    assert {end for _, end in refusal.pulls} == {move.zone for move in game.options("move")}


def test_a_locked_door_is_marked():
    game = moving(1, {"becky": "C3"}, choices={"expansion": "hunger"})
    inside = game.game.board.zone_named("C4")
    lock = Effect(99, "locked-door", 0, zone=game.hero().zone, beyond=inside)
    game.game.table.emit(EffectBegan(lock))
    refusal = trying(game, "C4")
    assert "locked" in refusal.reason
    assert refusal.edges == [((2, 3), (3, 3))]


def test_every_hidden_zone_has_something_marked_that_hides_it():
    board, chance = ring.moving(1, {"becky": "I9"}).game.board, Random(1)
    for _ in range(1500):
        start, end = chance.sample(range(len(board.zones)), 2)
        refusal = why_unseen(board, start, end)
        assert (refusal is None) == board.sees(start, end)
        if refusal:
            assert refusal.cut
            assert set(refusal.edges) <= board.walls
            assert refusal.edges if "wall" in refusal.reason else refusal.zones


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
                refusal = why_not(game, Attempt(mover.id, zone=zone))
                marks = refusal.edges, refusal.zones, refusal.figures, refusal.route, refusal.cut
                assert any(marks), (trial, refusal)
                if "blocked by" in refusal.reason or "crosses" in refusal.reason:
                    assert refusal.cut, (trial, refusal)
                refused += 1
    assert refused > 400
