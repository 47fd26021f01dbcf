"""Growing Hunger's four Heroes, its three Pick Ups, and Well Stocked Buildings."""

import pytest
from msgspec.structs import replace

from lnoe_gui.last_night.model import events as ev
from lnoe_gui.last_night.model.content import shipped_heroes
from lnoe_gui.last_night.model.state import HEROES, ZOMBIES
from tests.last_night import example
from tests.last_night.example import JAKE, JOSEPH
from tests.last_night.expansions import AFTER_THE_BLACK_ZONE, hunger, new_town, with_rules

SUPERMARKET, ANTIQUES, LIBRARY = "H11", "K5", "H1"
SPOILED = ["torch", "keys", "crowbar"]


def test_rachelle_enters_with_a_revolver_and_by_night_patrol_a_flashlight():
    game = hunger.opening("rachelle").skip_to("horde")
    assert game.told(ev.CardMoved)[1].card == "flashlight"
    assert game.items("rachelle") == ["revolver", "flashlight"]


@pytest.mark.parametrize(("face", "wounds"), [(6, 0), (5, 1)])
def test_intuition_ignores_a_wound_on_a_six(face, wounds):
    assert hunger.fight([1, 2], [6, face], "rachelle").wounds("rachelle") == wounds


@pytest.mark.parametrize(("face", "outcome"), [(4, "cancelled"), (3, "hero-wounded")])
def test_hide_calls_off_amandas_fight_on_four_with_one_try(face, outcome):
    game = hunger.fight([1, 2], [6], "amanda").use("hide", roll=[face])
    assert (game.offers("hide"), game.outcome) == (False, outcome)


@pytest.mark.parametrize(
    ("hero", "amanda", "dice"), [("billy", "F6", 3), ("billy", "H6", 2), ("becky", "F6", 2)]
)
def test_beauty_gives_a_die_to_the_male_heroes_in_amandas_zone(hero, amanda, dice):
    assert hunger.fight([], [], hero, others={"amanda": amanda}).fights == [(dice, 1)]


@pytest.mark.parametrize(("face", "zombie_dice"), [(4, 1), (3, 3)])
def test_brawling_cancels_a_fight_card_on_four_with_one_try(face, zombie_dice):
    game = hunger.fight([5, 1], [4], "sam", zombie_hand=["uuuurrrggghh"]).play("uuuurrrggghh")
    game.use("brawling", roll=[face])
    assert not game.offers("brawling")
    assert len(game.carry_on().told(ev.FightEnded)[0].bout.dice) == 2 + zombie_dice


def test_brawling_is_only_for_sams_own_fights():
    game = hunger.fight([5, 1], [4], others={"sam": "F6"}, zombie_hand=["uuuurrrggghh"])
    assert not game.play("uuuurrrggghh").offers("brawling")


@pytest.fixture
def sheets_of_an_old_save(monkeypatch):
    for hero, ability in (("amanda", "spur-them-on"), ("sam", "scrapper")):
        sheet = replace(shipped_heroes()[hero], abilities=(ability,))
        monkeypatch.setitem(shipped_heroes(), hero, sheet)
    monkeypatch.setattr(example, "setup_for", example.setup_for.__wrapped__)


@pytest.mark.usefixtures("sheets_of_an_old_save")
@pytest.mark.parametrize(("amanda", "dice"), [("F6", 3), ("H6", 2)])
def test_spur_them_on_gives_a_die_to_the_others_in_the_zone(amanda, dice):
    assert hunger.fight([], [], others={"amanda": amanda}).fights == [(dice, 1)]
    assert hunger.fight([], [], "amanda", others={"becky": "F6"}).fights == [(2, 1)]


def test_reckless_lets_kenny_take_a_wound_to_kill_a_zombie_that_he_has_beaten():
    game = hunger.fight([5, 1], [2], "kenny", champions=[(JOSEPH, "F6")]).use("reckless")
    assert (game.zombies, game.wounds("kenny")) == ([], 1)
    assert not hunger.fight([1, 2], [5], "kenny").offers("reckless")


def test_reckless_with_his_last_wound_takes_the_zombie_with_him():
    rest = {"others": {"sam": "L12"}, "wounds": {"kenny": 1}, "turn": AFTER_THE_BLACK_ZONE}
    game = hunger.fight([5, 1], [2], "kenny", **rest).use("reckless")
    assert game.world.killed == {HEROES: 1, ZOMBIES: 1}


@pytest.mark.usefixtures("sheets_of_an_old_save")
def test_scrapper_rerolls_one_die_once_a_fight():
    game = hunger.fight([5, 1], [4], "sam").use("scrapper", label="the 1", roll=[2])
    assert (game.dice, game.offers("scrapper")) == (([5, 2], [4]), False)


def test_the_supermarket_discards_three_cards_and_draws_two():
    game = new_town.moving(1, {"becky": SUPERMARKET}, next_cards=[*SPOILED, "ammo", "jeb"])
    game.use("supermarket")
    assert (game.discards, game.items(), game.hand) == (SPOILED, ["ammo"], ["jeb"])


def test_rats_in_the_walls_do_not_stop_the_supermarkets_pick_up():
    game = new_town.moving(1, {"becky": SUPERMARKET}, zombie_hand=["rats-in-the-walls"])
    assert not game.use("supermarket").offers("rats-in-the-walls")


def test_resourceful_applies_to_both_draws_at_the_supermarket():
    cards = [*SPOILED, "ammo", "jeb", "faith", "lighter"]
    game = new_town.moving(1, {JAKE: SUPERMARKET}, next_cards=cards).use("supermarket")
    game.do("keep", pick="ammo").do("keep", pick="lighter")
    assert (game.items(JAKE), game.hand) == (["ammo", "lighter"], [])


def test_a_flashlight_applies_at_the_supermarket():
    cards = {"carrying": ["flashlight"], "next_cards": [*SPOILED, "ammo", "jeb", "faith"]}
    game = new_town.moving(1, {"becky": SUPERMARKET}, **cards).use("supermarket")
    game.use("flashlight", label="Ammo")
    assert (game.items(), game.hand) == (["flashlight"], ["faith", "jeb"])


def test_the_antique_shop_shuffles_any_two_discards_into_the_deck():
    game = new_town.moving(1, {"becky": ANTIQUES}, discards=["chainsaw", "jeb", "ammo"])
    game.use("antique-shop").do("return", pick="chainsaw").do("return", pick="jeb")
    assert (game.discards, game.items(), len(game.told(ev.Shuffled))) == (["ammo"], [], 1)
    assert {"chainsaw", "jeb"} <= set(game.world.decks[HEROES])


def test_the_antique_shop_makes_do_with_one_discard_but_not_with_none():
    game = new_town.moving(1, {"becky": ANTIQUES}, discards=["jeb"])
    assert game.use("antique-shop").discards == []
    assert not new_town.moving(1, {"becky": ANTIQUES}).offers("antique-shop")


@pytest.mark.parametrize("event", ["faith", "jeb"])
def test_the_library_takes_the_first_event_even_townsfolk_and_shuffles_the_rest_back(event):
    game = new_town.moving(1, {"becky": LIBRARY}, next_cards=["chainsaw", event, "recovery"])
    game.use("library")
    assert (game.hand, game.discards, len(game.told(ev.Shuffled))) == ([event], [], 1)
    assert "chainsaw" in game.world.decks[HEROES]


def test_neither_resourceful_nor_a_flashlight_applies_at_the_library():
    game = new_town.moving(1, {JAKE: LIBRARY}, carrying=["flashlight"], next_cards=["jeb", "faith"])
    game.use("library")
    assert (game.hand, game.asked.kind, game.offers("flashlight")) == (["jeb"], "ranged", False)


@pytest.mark.parametrize(
    ("place", "zone"),
    [("supermarket", SUPERMARKET), ("antique-shop", ANTIQUES), ("library", LIBRARY)],
)
def test_each_new_building_has_its_own_pick_up_and_an_ordinary_search(place, zone):
    game = new_town.moving(1, {"becky": zone}, discards=["jeb"], next_cards=["ammo"])
    assert [option.card for option in game.options("use")] == [place]
    assert game.do("search").items() == ["ammo"]


def test_the_drug_store_picks_up_any_first_aid_card():
    game = new_town.moving(1, {"becky": "K9"}, discards=["painkillers", "first-aid-kit", "ammo"])
    assert {option.pick for option in game.options("pick-up")} == {"painkillers", "first-aid-kit"}


def test_well_stocked_buildings_pick_up_from_the_deck_which_is_then_shuffled():
    game = with_rules("well-stocked").moving(1, {"becky": "E2"}).do("pick-up", label="deck")
    assert (game.items(), len(game.told(ev.Shuffled))) == (["pump-shotgun"], 1)
    assert not hunger.moving(1, {"becky": "E2"}).options("pick-up")


def test_well_stocked_buildings_still_pick_up_from_the_discards():
    game = with_rules("well-stocked").moving(1, {"becky": "E2"}, discards=["pump-shotgun"])
    assert len(game.options("pick-up")) == 2
    assert (game.do("pick-up").discards, game.told(ev.Shuffled)) == ([], [])


def test_example_starting_cards_2_deals_each_hero_two_more_and_no_flashlight_applies():
    game = with_rules("starting-cards=2").opening("rachelle", "becky", "billy", "kenny")
    game.skip_to("spawn")
    held = sum(len(hero.items) for hero in game.game.table.heroes) + len(game.hand)
    gear, for_a_missing_supermarket = 2, 1
    assert held + len(game.discards) == 4 * 2 + gear + for_a_missing_supermarket
    assert not game.told(ev.Used)


def test_heroes_replenish_brings_a_new_hero_but_four_deaths_still_lose():
    rest = {"others": {"sam": "L12"}, "wounds": {"becky": 2}, "turn": AFTER_THE_BLACK_ZONE}
    played = with_rules("heroes-replenish", scenario="plague-carriers")
    game = played.fight([1, 2], [6], **rest | {"turn": 8}).do("enter", label="middle")
    assert (len(game.newcomers), game.risen) == (1, [])
    assert played.fight([1, 2], [6], killed={HEROES: 3}, **rest).world.winner == ZOMBIES


def test_under_heroes_replenish_a_seats_only_hero_still_turns():
    rest = {"others": {"sam": "L12"}, "wounds": {"becky": 2}, "turn": AFTER_THE_BLACK_ZONE}
    game = with_rules("heroes-replenish").fight([1, 2], [6], players=5, **rest)
    assert (game.risen, game.asked.kind) == (["becky"], "enter")
