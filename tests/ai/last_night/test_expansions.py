"""How `normal` uses what the Advanced game and the forest add, apart from objectives."""

import pytest

from lnoe_gui.ai.last_night.advice import horde_plan
from tests.ai.last_night.matches import cards_used, choice, play_until, scene


def forest(step, heroes=None, **rest):
    """Die Zombies, Die! in the examples' town, with every card."""
    return scene("die-zombies-die", step, heroes or {"becky": "F6"}, expansion="forest", **rest)


def test_a_hero_with_a_gun_buys_a_ranged_upgrade():
    table = forest("ranged", items={"becky": ["revolver"]}, experience={"becky": 3})
    assert choice(table.game).id.startswith("use:experience:ranged")


def test_a_boost_is_bought():
    table = forest("ranged", upgrades={"becky": ["brawler"]}, experience={"becky": 2})
    assert "boost-brawler" in choice(table.game).id


def test_the_zombies_buy_an_upgrade():
    table = forest("zombie-move", zombies=["A1"], experience={"zombies": 3}).skip_to("horde")
    assert choice(table.game).card == "fury"


def test_dynamite_is_thrown_at_the_crowd():
    table = forest(
        "ranged", items={"becky": ["dynamite", "lighter"]}, zombies=["D6", "J6", "J6", "J6"]
    )
    target = table.world.figures[choice(table.game).target]
    assert table.game.board.zones[target.zone].name == "J6"


@pytest.mark.parametrize(("zone", "is_fired"), [("J6", True), ("H6", False)])
def test_a_gas_marker_is_shot_only_from_beyond_its_blast(zone, is_fired):
    table = forest(
        "ranged", items={"becky": ["revolver"]}, zombies=[zone] * 2, tokens=[("gas", zone)]
    )
    assert (choice(table.game).zone is not None) == is_fired


def test_two_good_weapons_are_not_dropped_for_a_two_handed_one():
    items = {"becky": ["chainsaw", "revolver"]}
    table = forest("hero-move", {"becky": "B4"}, items=items, next_cards=["pickaxe"], dice=[1])
    assert choice(table.do("search").skip_to("over-limit").game).card == "pickaxe"


def test_a_hero_leaves_a_fire():
    table = forest("hero-move", tokens=[("fire", "F6"), ("fire", "D6")], dice=[1])
    assert table.game.board.zones[choice(table.game).zone].name != "D6"


def test_a_frail_hero_keeps_out_of_a_feral_dead_s_reach():
    table = scene(
        "escape-in-the-plane",
        "hero-move",
        {"becky": "I9"},
        wounds={"becky": 2},
        others=[("feral-dead", "G9")],
        tokens=[("plane", "I9")],
        dice=[3],
    )
    feral = table.hero("feral-dead")
    assert table.game.board.zombie_distance[feral.zone][choice(table.game).zone] > 2


def test_a_feral_dead_is_raised_and_runs_two_zones_at_a_hero():
    tokens, heroes = [("number", "Old Stones")], {"becky": "I9"}
    spawning = scene("lost-in-the-woods", "spawn", heroes, tokens=tokens, dice=[2])
    assert choice(spawning.game).id == "raise:feral-dead"
    moving = scene(
        "lost-in-the-woods", "zombie-move", {"becky": "K9"}, others=[("feral-dead", "G9")]
    ).skip_to("horde")
    (move,) = horde_plan(moving.game)
    assert (len(move.path), move.zone) == (2, moving.hero().zone)


def test_a_card_that_works_later_is_played():
    table = forest("draw", hands={0: ["this-cant-be-happening"]}, zombies=["A1"])
    taken = play_until(table, lambda _: table.in_play)
    assert cards_used(taken) == ["this-cant-be-happening"]
