"""Which way a Hero walks: the path that one click takes, and any other that its player lays."""

import pytest

from lnoe_gui.last_night.actions.hero_paths import Ground
from lnoe_gui.last_night.model import events as ev
from tests.last_night.example import moving
from tests.last_night.expansions import advanced, forest, graves, with_rules


def way_to(game, cell):
    (option,) = game.options("move", zone=cell)
    return [game.game.board.zones[zone].name for zone in option.path]


def test_one_click_goes_round_a_fire():
    game = forest.moving(4, {"becky": "D4"}, tokens=[("fire", "F6")])
    assert len(way_to(game, "H8")) == 3
    game.move("H8")
    assert (game.where(), game.rolls("card")) == ("H8", [])


def test_one_click_goes_through_a_fire_that_there_is_no_way_round():
    game = forest.moving(2, {"becky": "D4"}, tokens=[("fire", "F6")])
    assert way_to(game, "H8") == ["F6", "H8"]


def test_one_click_collects_what_it_can_for_free():
    lying = [("supplies", "D6"), ("survivor", "F8")]
    game = forest.moving(4, {"becky": "D4"}, tokens=lying).move("H8")
    assert (game.tokens("supplies"), game.tokens("survivor")) == (["becky"], ["becky"])


def test_one_click_walks_into_no_fire_for_a_token():
    game = forest.moving(4, {"becky": "D4"}, tokens=[("supplies", "D6"), ("fire", "D6")])
    assert "D6" not in way_to(game, "H8")


def test_one_click_spends_no_step_on_a_token_that_johnny_could_blitz_on_with():
    rest = {"zombies": ["F4"], "tokens": [("supplies", "D6")]}
    assert way_to(forest.moving(4, {"johnny": "D4"}, **rest), "F4") == ["F4"]
    assert "D6" in way_to(forest.moving(4, {"becky": "D4"}, **rest), "F4")


@pytest.mark.parametrize("steps", [2, 3, 4])
def test_no_path_of_all_that_there_are_is_better_than_the_one_offered(steps):
    tokens = [("fire", "F6"), ("fire", "F4"), ("supplies", "D8"), ("survivor", "C6")]
    game = forest.moving(steps, {"becky": "D6"}, zombies=["F8"], tokens=tokens)
    t, hero = game.game.table, game.hero()
    ground, fires = Ground(t, hero), t.hazards()

    def rank(path):
        return sum(zone in fires for zone in path), -len(ground.lures_on(path)), len(path)

    best, walks = {}, [(hero.zone,)]
    for _ in range(steps):
        going = [walk for walk in walks if len(walk) == 1 or not t.zombies_in(walk[-1])]
        walks = [(*walk, step) for walk in going for step in t.board.hero_steps[walk[-1]]]
        for walk in walks:
            best[walk[-1]] = min(best.get(walk[-1], (99,)), rank(walk[1:]))
    del best[hero.zone]
    assert {option.zone: rank(option.path) for option in game.options("move")} == best


def test_a_laid_path_may_double_back_and_ends_with_its_steps():
    game = forest.moving(2, {"becky": "D4"}, tokens=[("supplies", "D6")]).do("lay-path").move("D6")
    assert (game.asked.amount, game.options("search")) == (1, [])
    game.move("D4").carry_on()
    assert (game.where(), game.tokens("supplies")) == ("D4", ["becky"])
    assert game.asked.kind != "hero-move"


def test_a_laid_path_may_enter_a_fire_and_stop_early():
    game = forest.moving(4, {"becky": "D4"}, tokens=[("fire", "F6")]).do("lay-path")
    game.move("F6", roll=[4]).move("H8").do("pass", label="Stop here")
    assert (game.where(), game.wounds(), game.world.step) == ("H8", 1, "ranged")


def test_a_leg_goes_no_further_for_a_token():
    game = forest.moving(4, {"becky": "D4"}, tokens=[("supplies", "D6")]).do("lay-path")
    assert way_to(game, "F4") == ["F4"]


def test_a_zombie_ends_a_laid_path():
    game = moving(4, {"becky": "D4"}, zombies=["F4"]).do("lay-path").move("F4")
    assert game.asked.kind != "hero-move"


def test_a_hero_who_has_laid_no_step_may_still_search():
    assert moving(4, {"becky": "B5"}).do("lay-path").options("search")


def test_johnny_can_blitz_step_out_and_come_back():
    game = moving(4, {"johnny": "C6"}, zombies=["D6"]).move("D6")
    game.use("blitz", roll=[6, 1, 1]).do("lay-path").move("F6").move("D6")
    game.use("blitz", roll=[5, 5, 1]).carry_on()
    assert (len(game.fights), game.zombies, game.asked.amount) == (2, [], 1)


def test_gasoline_is_poured_between_two_legs():
    game = advanced.moving(4, {"becky": "D4"}, carrying=["gasoline"]).do("lay-path").move("F6")
    assert game.use("gasoline", zone="H8").move("D4").tokens("gas") == ["H8"]


def test_gasoline_that_is_found_after_a_move_is_not_poured_along_it():
    rest = {"tokens": [("free-search", "Church")], "next_cards": ["gasoline"]}
    game = with_rules("free-search-tokens").moving(3, {"becky": "C6"}, **rest)
    game.move("B5").use("free-search").carry_on()
    assert (game.items(), game.world.active) == (["gasoline"], game.hero().id)
    assert not game.offers("gasoline")


def test_gasoline_that_is_caught_after_a_move_is_not_poured_along_it():
    rest = {"items": {"billy": ["gasoline"]}, "hand": ["catch"]}
    game = with_rules().moving(2, {"becky": "D4", "billy": "H8"}, **rest).move("F6")
    game.play("catch", target="becky").carry_on()
    assert game.items() == ["gasoline"]
    assert not game.offers("gasoline")


def test_a_shambling_zombie_goes_round_a_fire():
    rest = {"zombies": ["D4"], "tokens": [("fire", "F6")]}
    game = forest.example("zombie-move", {"becky": "A12"}, **rest).play("shamble", roll=[3])
    assert "F6" not in way_to(game.carry_on(), "H8")


@pytest.mark.parametrize(("choice", "face", "steps"), [("pace", 1, 2), ("pass", 6, 3)])
def test_a_zombie_hero_with_a_crawling_torso_takes_its_two_zones_or_rolls(choice, face, steps):
    rest = {"others": [("billy", "D4")], "weapons": {"D4": "crawling-torso"}}
    game = graves.example("zombie-move", {"becky": "L12"}, **rest)
    game.do(choice, roll=[face])
    assert max(len(option.path) for option in game.options("move")) == steps
    assert len(game.told(ev.Rolled)) == (choice == "pass")
