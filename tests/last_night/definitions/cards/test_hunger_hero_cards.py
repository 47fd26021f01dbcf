"""Growing Hunger's Hero cards, and the rulebook's seven questions."""

from collections import Counter

import pytest

from lnoe_gui.last_night.model import events as ev
from lnoe_gui.last_night.model.catalogue import all_rules, deck_list
from lnoe_gui.last_night.model.state import HEROES, SIDES
from tests.last_night.example import GROAN, JAKE, JOSEPH, SHERIFF
from tests.last_night.expansions import CARRIER, GRAVE_DEAD, Played, graves, hunger, with_rules

PACKER, ORDER, BEADS = "packer-the-gym-teacher", "restore-order", "prayer-beads"
IN_CHURCH = {"becky": "B4"}


@pytest.mark.parametrize("side", SIDES)
def test_growing_hunger_adds_25_cards_to_each_deck_and_half_are_new_titles(side):
    deck = deck_list(side, ("hunger",))
    assert len(deck) == 25
    assert sum(set(all_rules()[card].copies) == {"hunger"} for card in deck) >= 13


def test_growing_hunger_has_one_more_revolver_and_pump_shotgun_and_two_more_gasoline():
    deck = Counter(deck_list(HEROES, ("hunger",)))
    assert (deck["revolver"], deck["pump-shotgun"], deck["gasoline"]) == (1, 1, 2)


def test_flashlight_discards_a_searchs_card_and_draws_again_once():
    game = hunger.moving(1, IN_CHURCH, carrying=["flashlight"], next_cards=["jeb", "ammo"])
    game.do("search").use("flashlight")
    assert (game.items(), game.hand, game.discards) == (["flashlight", "ammo"], [], ["jeb"])
    assert not game.offers("flashlight")


def test_flashlight_does_nothing_for_a_pick_up_or_for_another_hero():
    game = hunger.moving(1, IN_CHURCH, carrying=["flashlight"], discards=["faith"])
    assert not game.do("pick-up").offers("flashlight")
    game = hunger.moving(1, {**IN_CHURCH, "sam": "B4"}, items={"sam": ["flashlight"]})
    assert not game.do("search").offers("flashlight")


def test_flashlight_ignores_lights_out():
    game = hunger.moving(1, IN_CHURCH, carrying=["flashlight"])
    assert game.game.table.ignores(game.hero(), all_rules()["lights-out"])


def test_prayer_beads_cancel_a_fight_card_in_their_heros_fight():
    game = hunger.fight([5, 1], [2], carrying=[BEADS], zombie_hand=[GROAN]).play(GROAN).use(BEADS)
    assert (game.dice, game.items(), game.outcome) == (([5, 1], [2]), [], "fended-off")


def test_prayer_beads_make_faith_remain_in_play():
    game = hunger.moving(1, carrying=[BEADS], hand=["faith"]).play("faith")
    assert game.skip_to("horde").in_play == ["faith"]


def test_question_faith_lasts_out_the_fight_in_which_prayer_beads_are_discarded():
    cards = {"carrying": [BEADS], "hand": ["faith", "jeb"], "zombie_hand": [GROAN]}
    game = hunger.example("ranged", zombies=["F6", "F6"], **cards).play("faith")
    game.next_fight(1, 2, 5, 3).play(GROAN).use(BEADS)
    assert (game.dice, game.in_play) == (([1, 2, 5], [3]), ["faith"])
    game.next_fight(6, 1, 1)
    assert (game.fights, game.in_play, "faith" in game.discards) == ([(3, 1), (2, 1)], [], True)


def test_rusty_keys_are_discarded_in_a_building_to_draw_two():
    game = hunger.moving(1, IN_CHURCH, carrying=["rusty-keys"], next_cards=["ammo", "torch"])
    assert game.use("rusty-keys").items() == ["ammo", "torch"]
    assert not hunger.moving(1, carrying=["rusty-keys"]).offers("rusty-keys")


def test_question_rusty_keys_open_no_locked_door():
    game = hunger.moving(1, {"becky": "B6"}, carrying=["rusty-keys"], zombie_hand=["locked-door"])
    assert game.move("B5").play("locked-door").where() == "B6"


def test_rusty_keys_count_as_keys_by_name():
    truck = with_rules(scenario="escape-in-the-truck")
    heroes, items = {"becky": "F6", "sam": "F6"}, ["gasoline", "rusty-keys"]
    game = truck.moving(1, heroes, carrying=items, tokens=[("truck", "F6")])
    assert game.use("truck").world.winner == HEROES


def test_painkillers_prevent_their_heros_wound():
    game = hunger.fight([1, 2], [6], carrying=["painkillers"]).use("painkillers")
    assert (game.wounds(), game.items()) == (0, [])


def test_duct_tape_is_discarded_in_place_of_a_broken_hand_weapon_but_not_an_empty_gun():
    game = hunger.fight([1, 2], [6], carrying=["baseball-bat", "duct-tape"])
    assert game.use("baseball-bat", roll=[3, 1]).use("duct-tape").items() == ["baseball-bat"]
    game = hunger.example("ranged", carrying=["revolver", "duct-tape"], zombies=["H6"])
    assert game.use("revolver", roll=[1]).items() == ["duct-tape"]


@pytest.mark.parametrize(("face", "zombies"), [(5, []), (4, ["H6"]), (1, ["H6"])])
def test_crossbow_hits_on_five_never_runs_out_and_is_no_gun(face, zombies):
    game = hunger.example("ranged", {JOSEPH: "F6"}, carrying=["crossbow"], zombies=["H6"])
    game.use("crossbow", roll=[face])
    assert (game.zombies, game.items(JOSEPH)) == (zombies, ["crossbow"])


@pytest.mark.parametrize(("dice", "outcome"), [([2, 2], "slain"), ([2, 3], "hero-wounded")])
def test_garden_shears_kill_on_the_spot_on_doubles(dice, outcome):
    assert hunger.fight(dice, [6], carrying=["garden-shears"]).outcome == outcome


@pytest.mark.parametrize(
    ("carrying", "found", "limit"),
    [([], "crowbar", "two weapons"), (["ammo", "keys"], "duct-tape", "four items")],
)
def test_a_two_handed_item_counts_as_two_items_and_two_weapons(carrying, found, limit):
    game = hunger.moving(1, IN_CHURCH, carrying=["garden-shears", *carrying], next_cards=[found])
    assert limit in game.do("search").carry_on().asked.prompt


def reaching(zombie="H6", where="F6", **rest):
    rest = {"carrying": ["fence-post"], "zombies": [zombie], **rest}
    return hunger.example("ranged", {"becky": where, **rest.pop("others", {})}, **rest)


def test_fence_post_fights_a_zombie_in_any_adjacent_zone_even_through_a_wall():
    assert reaching("C5", "C6").use("fence-post", roll=[5, 5, 1]).zombies == []
    assert not reaching("J6").offers("fence-post")


def test_fence_post_breaks_in_place_of_the_wound_only_when_reaching():
    game = reaching().use("fence-post", roll=[1, 2, 6])
    assert (game.wounds(), game.items()) == (0, [])
    game = hunger.fight([1, 2], [6], carrying=["fence-post"]).carry_on()
    assert (game.wounds(), game.items()) == (1, ["fence-post"])


@pytest.mark.parametrize(("hero", "zombie", "dice"), [("J3", "J2", 3), ("J2", "J3", 2)])
def test_question_a_fence_post_fight_is_in_the_zombies_zone(hero, zombie, dice):
    game = hunger.example("ranged", {"jenny": hero}, carrying=["fence-post"], zombies=[zombie])
    assert game.use("fence-post").fights == [(dice, 1)], "Home Ground is for the Cornfield"
    assert game.where("jenny") == hero


@pytest.mark.parametrize(("thrower", "reaches"), [("K6", True), ("L6", False)])
def test_catch_takes_an_item_from_a_hero_within_three_zones(thrower, reaches):
    game = hunger.moving(
        1, {"becky": "F6", "sam": thrower}, hand=["catch"], items={"sam": ["ammo"]}
    )
    assert game.offers("catch") == reaches
    if reaches:
        assert (game.play("catch").items(), game.items("sam")) == (["ammo"], [])


def test_question_catch_is_not_an_exchange():
    heroes, items = {JAKE: "F6", "becky": "F6"}, {"becky": ["ammo"]}
    game = hunger.starting_with("i-dont-trust-em", heroes, hand=["catch"], items=items)
    game.play("i-dont-trust-em", target=JAKE).skip_to("hero-choice")
    assert game.play("catch", target=JAKE).items(JAKE) == ["ammo"]


def test_catch_keeps_to_the_carrying_limit():
    heroes, items = {"becky": "F6", "sam": "H6"}, {"sam": ["crowbar"]}
    game = hunger.moving(1, heroes, carrying=["garden-shears"], hand=["catch"], items=items)
    assert game.play("catch", target="becky").asked.kind == "over-limit"


def test_packer_the_gym_teacher_calls_off_a_fight_and_returns_the_zombie_unkilled():
    game = hunger.fight([1, 2], [6], hand=[PACKER]).play(PACKER)
    assert (game.outcome, game.zombies, game.world.killed) == ("cancelled", [], {})


@pytest.mark.parametrize("kind", [JOSEPH, CARRIER])
def test_question_packer_leaves_a_zombie_hero_or_plague_carrier_but_cancels_the_fight(kind):
    plague = with_rules(scenario="plague-carriers")
    game = plague.fight([1, 2], [6], hand=[PACKER], champions=[(kind, "F6")]).play(PACKER)
    assert (game.outcome, game.risen, game.wounds()) == ("cancelled", [kind], 0)


def test_question_packer_returns_a_grave_dead_to_its_own_supply():
    game = graves.fight([1, 2], [6], hand=[PACKER], champions=[(GRAVE_DEAD, "F6")]).play(PACKER)
    assert game.zombies == []
    game.skip_to("horde").will_roll(6)
    assert game.skip_to("champions").options("use", GRAVE_DEAD, label="7 buried")


def test_miss_alder_takes_a_discarded_event_that_is_not_townsfolk():
    game = hunger.moving(1, hand=["miss-alder"], discards=["faith", "jeb", "ammo"])
    assert [option.pick for option in game.play("miss-alder").options("take")] == ["faith"]
    assert game.do("take").hand == ["faith"]
    assert not hunger.moving(1, hand=["miss-alder"], discards=["jeb"]).offers("miss-alder")


def test_miss_alder_changes_a_fight_die_by_one():
    game = hunger.fight([5, 4], [3], hand=["miss-alder"]).play("miss-alder", label="4 to 5")
    assert game.outcome == "zombie-wounded"


def sure_shot(weapon, hero="becky", **rest):
    rest = {"carrying": [weapon], "hand": [ORDER], "zombies": ["H6"], **rest}
    return hunger.example("ranged", {hero: "F6"}, **rest).play(ORDER)


@pytest.mark.parametrize(("weapon", "kept"), [("revolver", True), ("signal-flare", False)])
def test_question_restore_order_hits_without_a_roll_so_a_revolver_never_empties(weapon, kept):
    game = sure_shot(weapon).use(weapon, roll=[1])
    assert (game.zombies, game.rolls("shot"), bool(game.items())) == ([], [], kept)


def test_question_resilient_still_works_against_restore_order():
    game = sure_shot("revolver", zombie_hand=["resilient"]).use("revolver").play("resilient")
    assert (game.zombies, game.items()) == ([], [])


def test_restore_order_remains_on_law_enforcement_until_a_wound():
    assert sure_shot("revolver").skip_to("discard").world.effects == []
    game = sure_shot("revolver", SHERIFF).skip_to("horde")
    assert game.in_play == [ORDER]
    assert game.next_fight(1, 2, 6).carry_on().in_play == []


@pytest.mark.parametrize("first", [ORDER, "heroic-resolve", "heros-rage"])
def test_question_a_hero_with_a_heroic_card_cannot_be_given_another(first):
    heroic = [ORDER, "heroic-resolve", "heros-rage"]
    game = hunger.moving(1, {SHERIFF: "F6"}, carrying=["revolver"], hand=heroic, zombies=["F6"] * 2)
    assert all(map(game.offers, heroic))
    assert not any(map(game.play(first).offers, heroic))


def test_back_to_back_gives_each_hero_in_the_zone_a_die_for_the_turn():
    game = hunger.fight([1, 2], [3], others={"billy": "F6"}, hand=["back-to-back"])
    assert game.play("back-to-back", roll=[6]).outcome == "fended-off"
    game.next_fight(6, 1, 2, 1).next_fight(6, 1, 1)
    assert game.fights == [(2, 1), (3, 1), (2, 1)]


def test_back_to_back_needs_two_heroes_in_a_zone():
    game = hunger.fight([1, 2], [3], others={"billy": "H6"}, hand=["back-to-back"])
    assert not game.offers("back-to-back")


def test_adrenaline_adds_two_to_a_move():
    assert hunger.moving(1, hand=["adrenaline"]).play("adrenaline").asked.amount == 3


def test_adrenaline_answers_a_last_wound_and_ends_with_the_turn():
    game = hunger.fight([1, 2], [6], hand=["adrenaline"], wounds={"becky": 2}).play("adrenaline")
    assert (game.wounds(), game.world.killed) == (2, {})
    assert game.skip_to("horde").next_fight(1, 2, 6).carry_on().world.killed == {HEROES: 1}


def unkillable(hero="becky", played=hunger, **rest):
    rest["hand"] = ["adrenaline"]
    return played.example("ranged", {hero: "F6"}, **rest).play("adrenaline")


def test_cannot_be_killed_takes_every_wound_but_the_last():
    game = unkillable(zombies=["F6"] * 3).do("pass", roll=[1, 2, 6] * 3).carry_on()
    assert (len(game.fights), game.wounds(), game.world.killed) == (3, 2, {})


def test_cannot_be_killed_cannot_be_turned():
    carriers = {"champions": [(GRAVE_DEAD, "F6")], "traits": {GRAVE_DEAD: "carrier"}}
    game = unkillable(played=graves, **carriers).next_fight(1, 2, 6, 6).carry_on()
    assert (game.wounds(), game.risen) == (1, [GRAVE_DEAD])


@pytest.mark.parametrize(("wounds", "may_pray"), [(1, True), (2, False)])
def test_example_father_joseph_who_cannot_be_killed_cannot_pay_his_last_wound(wounds, may_pray):
    game = unkillable(JOSEPH, zombies=["F6"], wounds={JOSEPH: wounds}, zombie_hand=[GROAN])
    assert game.next_fight(6, 1, 1).play(GROAN).offers("strength-of-spirit") == may_pray


def test_killed_on_the_spot_by_a_weapon_takes_all_health_and_allows_no_card():
    cards = {"carrying": ["meat-cleaver"], "zombie_hand": [GROAN, "playing-dead"]}
    game = hunger.fight([6, 1], [6], champions=[(JOSEPH, "F6")], **cards)
    assert (game.zombies, len(game.told(ev.Wounded)), game.asked.kind) == ([], 3, "discard")


def test_killed_on_the_spot_otherwise_is_wounds_that_can_be_prevented():
    cards = {"carrying": ["signal-flare"], "zombie_hand": ["playing-dead"]}
    game = hunger.example("ranged", champions=[(JOSEPH, "H6")], **cards)
    game.use("signal-flare", roll=[6]).play("playing-dead", roll=[6]).carry_on()
    assert game.wounds(JOSEPH) == 2


def test_relentless_follows_a_fence_post_fight_that_is_lost():
    rest = {"carrying": ["fence-post"], "others": [("feral-dead", "H6")]}
    game = Played(expansion="all", rules=("feral-dead=3",)).example("ranged", **rest)
    game.use("fence-post", roll=[1, 2, 6, 6, 1, 2]).carry_on()
    assert (len(game.fights), game.items(), game.wounds()) == (2, [], 0)
