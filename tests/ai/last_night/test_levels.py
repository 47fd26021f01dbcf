"""What sets `easy` and `hard` apart, and `normal`'s look at next turn."""

from lnoe_gui.ai.last_night.estimates.chase import Escape
from lnoe_gui.ai.last_night.estimates.routes import FAR, routes_of
from lnoe_gui.last_night.model.state import Effect
from tests.ai.last_night.matches import HASTY, cards_used, choice, decisions, new_game
from tests.last_night.example import TAKEN, fight, moving


def test_easy_never_overlooks_a_card_that_saves_a_life():
    for cell in ("D6", "F6", "H6", "J6", "C6", "D4"):
        table = fight([2, 1], [6], where=cell, hand=["just-a-scratch"], wounds={"becky": 2})
        taken = []
        for _, option in decisions(table.game, "easy"):
            taken.append(option)
            if table.world.side != "heroes" or len(taken) > 8:
                break
        assert "just-a-scratch" in cards_used(taken)


def test_easy_and_hard_each_differ_from_normal_on_both_sides():
    def differs(level, kind):
        games = (new_game(seed, scenario="escape-in-the-truck") for seed in range(5))
        return any(
            decision.kind == kind and choice(game, level) != option
            for game in games
            for decision, option in decisions(game)
        )

    assert differs("easy", "hero-move") and differs(HASTY, "hero-move")
    assert differs("easy", "horde") and differs(HASTY, "horde")


def test_routes_go_round_a_building_that_is_taken_over():
    t = moving(1, {"becky": "C3"}).game.table
    church, hero = t.board.site_named("Church"), t.heroes[0]
    beyond = (t.board.zone_named("B6"),)
    through = routes_of(t, hero).to(beyond)[hero.zone]
    t.world.effects.append(Effect(99, TAKEN, 0, site=church.id))
    shut = routes_of(type(t)(t.derived, t.state, lambda _: None), hero)
    assert shut.to(church.zones)[hero.zone] == FAR
    assert through <= shut.to(beyond)[hero.zone] < FAR
    assert shut.ahead(hero.zone, beyond, 1) not in church.zones


def test_a_dead_end_costs_more_than_open_ground_with_a_zombie_as_near():
    t = moving(1).game.table
    zone, fights = t.board.zone_named, [-float(count) for count in range(8)]
    flat = [0.0] * len(t.board.zones)
    escape = Escape(t.board, routes_of(t, t.heroes[0]), flat, {}, fights, 0)
    assert escape.loss(zone("F6"), [zone("H6")]) == 0
    assert escape.loss(zone("F1"), [zone("E2")]) > 0.3
