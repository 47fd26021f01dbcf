"""How `normal` plays Growing Hunger and Grave Weapons, on both sides."""

import pytest

from lnoe_gui.ai.last_night.choosing.reasons import reason_for
from lnoe_gui.ai.last_night.choosing.weighing import Weighing
from lnoe_gui.ai.last_night.knowledge.card_values import CARD_VALUES
from lnoe_gui.ai.last_night.knowledge.weights import Weights
from lnoe_gui.ai.last_night.turn import turn_for
from lnoe_gui.last_night.model.catalogue import all_rules
from lnoe_gui.last_night.model.derived import ruined_sites
from tests.ai.last_night.matches import cards_used, choice, new_game, play_until, scene
from tests.last_night.example import example, fight, moving

HUNGER = {"expansion": "hunger"}
ARMED = {"expansion": "hunger", "rules": ("grave-weapons",)}
NEST = "burn-it-to-the-ground"


def zone_of(table, figure):
    return table.game.board.zones[table.world.figures[figure].zone].name


def finish_the_turn(table):
    side = table.world.side
    return play_until(table, lambda _: table.world.side != side)


def test_there_is_lore_for_every_card_and_grave_weapon():
    cards = {rule.id for rule in all_rules().values() if rule.copies or rule.kind == "weapon"}
    assert all(all_rules()[card].design for card in cards - CARD_VALUES.keys())


@pytest.mark.parametrize(
    ("scenario", "expansion", "rules"),
    [
        ("die-zombies-die", "hunger", ("grave-dead", "grave-weapons", "exploration-tokens")),
        ("escape-in-the-truck", "all", ("doors", "zombie-horde", "free-search-tokens")),
        ("one-in-the-dark", "hunger", ("self-aid", "all-alone", "longer-night")),
    ],
)
def test_no_option_is_left_to_guesswork(scenario, expansion, rules):
    game, kinds = new_game(2, scenario=scenario, expansion=expansion, rules=rules), set()
    while decision := game.decision:
        option = decision.options[0]
        if len(decision.options) > 1:
            weighing = Weighing(turn_for(game), Weights())
            option = weighing.best()
            assert not weighing.tried
            assert "any other option" not in reason_for(weighing, option), option
            kinds.add(decision.kind)
        game.answer(option.id)
    assert len(kinds) > 4


@pytest.mark.parametrize(("card", "is_kept"), [("chainsaw", True), ("at-last", False)])
def test_a_flashlight_replaces_only_a_poor_find(card, is_kept):
    table = moving(1, {"becky": "B4"}, carrying=["flashlight"], next_cards=[card], choices=HUNGER)
    assert (choice(table.do("search").game).id == "pass") == is_kept


def test_painkillers_save_a_life():
    table = fight([2, 1], [6], carrying=["painkillers"], wounds={"becky": 2}, choices=HUNGER)
    assert "painkillers" in cards_used(finish_the_turn(table))


@pytest.mark.parametrize(("dice", "hides"), [([2, 1], True), ([6, 6], False)])
def test_amanda_hides_only_when_she_is_losing(dice, hides):
    table = fight(dice, [4], hero="amanda", choices=HUNGER)
    taken = play_until(table, lambda _: table.world.bout is None)
    assert ("hide" in cards_used(taken)) == hides


@pytest.mark.parametrize(("killed", "pays"), [(14, True), (3, False)])
def test_kenny_gives_his_life_only_for_the_last_kill(killed, pays):
    table = fight(
        [6, 1], [2], hero="kenny", wounds={"kenny": 1}, killed={"zombies": killed}, choices=HUNGER
    )
    assert ("reckless" in cards_used(finish_the_turn(table))) == pays


def test_a_hero_goes_for_a_free_search_and_uses_it():
    choices = HUNGER | {"rules": ("free-search-tokens",)}
    table = moving(3, {"becky": "D4"}, tokens=[("free-search", "Police Station")], choices=choices)
    assert "free-search" in cards_used(finish_the_turn(table))


def test_doors_are_put_where_they_save_steps():
    game = new_game(1, expansion="hunger", rules=("doors",))
    while game.table.world.round == 0:
        game.answer(choice(game).id)
    doors = [token for token in game.table.world.tokens if token.rule == "door"]
    assert len(doors) == 2
    assert all(game.board.walk_distance[door.zone][door.beyond] > 3 for door in doors)


def test_the_armed_zombie_is_shot_first():
    table = example(
        "ranged",
        carrying=["revolver"],
        zombies=["D6", "H6"],
        weapons={"H6": "machete"},
        choices=ARMED,
    )
    assert zone_of(table, choice(table.game).target) == "H6"


def test_a_zombie_that_would_burst_is_not_shot_in_a_partners_zone():
    table = example(
        "ranged",
        {"becky": "F6", "sam": "H6"},
        carrying=["revolver"],
        zombies=["H6", "C6"],
        weapons={"H6": "explosive"},
        killed={"heroes": 1},
        choices=ARMED,
    )
    assert zone_of(table, choice(table.game).target) == "C6"


@pytest.mark.parametrize("rule", ["grave-weapons", "grave-dead"])
def test_the_zombies_spend_points_that_the_pool_has_no_use_for(rule):
    game = new_game(1, expansion="hunger", rules=(rule,))
    while game.decision and choice(game).card != rule:
        game.answer(choice(game).id)
    assert game.decision.kind == "champions"


def test_gasoline_is_poured_into_the_nest():
    table = scene(NEST, "hero-move", {"becky": "D6"}, items={"becky": ["gasoline"]}, dice=[3])
    finish_the_turn(table)
    assert any(token.rule == "soaked" for token in table.world.tokens)


def test_the_manor_is_lit_whatever_the_danger():
    table = scene(
        NEST,
        "hero-move",
        {"becky": "F6"},
        items={"becky": ["lighter"]},
        wounds={"becky": 2},
        zombies=["F6"] * 5,
        tokens=[("soaked", cell) for cell in ("F6", "F7", "G6", "G7")],
        dice=[6],
    )
    assert choice(table.game).card == "burn-the-manor"


def test_a_plague_carrier_is_shot_before_an_ordinary_zombie():
    table = scene(
        "plague-carriers",
        "ranged",
        {"becky": "F6"},
        items={"becky": ["revolver"]},
        zombies=["C6"],
        others=[("plague-carrier", "J6")],
    )
    assert zone_of(table, choice(table.game).target) == "J6"


def test_zombies_shuffle_along_to_fill_a_building():
    # The Police Station is E1-F3. Its far end can be filled only by those already inside.
    zombies = ["E2", "F2", "E3", "F3", "D4", "F4"]
    table = scene("zombie-apocalypse", "zombie-move", {"becky": "K12"}, zombies=zombies)
    finish_the_turn(table)
    assert [table.game.board.sites[site].name for site in ruined_sites(table.world)] == [
        "Police Station"
    ]
