"""Experience, and every upgrade and boost."""

import pytest

from lnoe_gui.last_night.model import events as ev
from lnoe_gui.last_night.model.catalogue import all_rules
from tests.last_night.example import GROAN, JAKE, JOSEPH, SHERIFF
from tests.last_night.expansions import CARTER, Played, advanced, forest, woods

RESOURCEFUL = "resourceful-upgrade"
PLAIN_AND_BOOSTED = pytest.mark.parametrize(("boost", "bonus"), [(False, 1), (True, 2)])


def having(card, boost=False, owner="becky"):
    return {"upgrades": {owner: [card]}, "boosted": [card] * boost}


def test_a_hero_gains_one_experience_for_each_wound_that_it_deals():
    assert forest.fight([5, 5], [1]).carry_on().experience() == 1
    assert forest.fight([5, 4], [1]).carry_on().experience() == 0
    game = forest.example("ranged", carrying=["signal-flare"], champions=[(SHERIFF, "D6")])
    assert game.use("signal-flare", roll=[2]).experience() == 3


def test_the_zombies_fury_is_one_shared_experience_for_each_wound():
    game = forest.fight([1, 2], [6, 1, 2, 6], players=4, brown_zombies=["F6"])
    assert game.skip_to("discard").experience("zombies") == 2


def test_either_zombie_seat_may_spend_the_shared_experience():
    game = forest.example("zombie-move", players=4, experience={"zombies": 3})
    assert (game.asked.seat, len(game.options("use", "fury"))) == (1, 1)
    assert (game.do("pass").asked.seat, len(game.options("use", "fury"))) == (0, 1)


def test_a_prevented_wound_earns_nothing():
    game = forest.fight([1, 2], [6], hand=["just-a-scratch"]).play("just-a-scratch")
    assert game.experience("zombies") == 0
    assert (
        forest.fight([5, 5], [1], **having("unfeeling", owner="zombies"))
        .use("unfeeling")
        .experience()
        == 0
    )


def test_an_indirect_wound_earns_nothing():
    heroes = {"becky": "H6", SHERIFF: "D6"}
    game = forest.example(
        "ranged", heroes, carrying=["torch"], zombies=["D6"], tokens=[("gas", "D6")]
    )
    game.use("gas", roll=[3])
    assert game.world.killed == {"zombies": 1, "heroes": 1}
    assert game.told(ev.ExperienceChanged) == []


def test_a_thrown_stick_earns_its_hero_experience_and_the_zombies_none():
    heroes = {"becky": "H6", SHERIFF: "D6"}
    game = forest.example("ranged", heroes, carrying=["dynamite", "torch"], zombies=["D6"])
    game.use("dynamite", roll=[2, 5])
    assert (game.experience(), game.experience("zombies")) == (1, 0)


def test_a_wound_paid_for_an_ability_earns_the_zombies_nothing():
    game = forest.drawing("heavy-rain", {JOSEPH: "F6"}).use("strength-of-spirit", roll=[6])
    assert (game.wounds(JOSEPH), game.experience("zombies")) == (1, 0)


def test_the_advanced_game_has_experience_only_if_the_players_add_it():
    assert advanced.fight([5, 5], [1]).carry_on().experience() == 0
    added = Played(rules=("experience",))
    assert added.fight([5, 5], [1]).carry_on().experience() == 1
    assert added.moving(1, experience={"becky": 3}).offers("experience")
    assert added.starting_with("trip", experience={"zombies": 3}).offers("fury")


@pytest.mark.parametrize("deck", ["melee", "ranged", "special"])
def test_a_first_upgrade_costs_three_and_comes_from_the_deck_chosen(deck):
    assert not forest.moving(1, experience={"becky": 2}).offers("experience")
    game = forest.moving(1, experience={"becky": 4}).use("experience", label=deck.capitalize())
    assert ([all_rules()[card].deck for card in game.upgrades], game.experience()) == ([deck], 1)


def test_example_agent_carters_third_upgrade_costs_five():
    def carter_with(purse):
        owned = {CARTER: ["brawler", "long-shot"]}
        return forest.moving(1, {CARTER: "F6"}, upgrades=owned, experience={CARTER: purse})

    assert not carter_with(4).offers("experience", label="upgrade")
    game = carter_with(5).use("experience", label="Special")
    assert (len(game.upgrades), game.experience(CARTER)) == (3, 0)


def test_a_boost_is_bought_once_at_the_price_on_its_card():
    game = forest.moving(1, experience={"becky": 3}, **having("fleet-footed"))
    game.use("experience", label="Boost")
    assert (game.upgrades, game.experience(), game.asked.amount) == ({"fleet-footed": True}, 2, 3)
    assert not game.offers("experience")


@pytest.mark.parametrize(("hero", "is_boosted"), [(JAKE, True), ("becky", False)])
def test_example_jakes_own_ability_boosts_the_upgrade_of_the_same_name(hero, is_boosted):
    game = forest.moving(1, {hero: "F6"}, experience={hero: 3}, bags={"special": [RESOURCEFUL]})
    assert game.use("experience", label="Special").upgrades == {RESOURCEFUL: is_boosted}


def test_an_upgrade_or_boost_bought_in_a_fight_counts_in_that_fight():
    game = forest.fight([4, 2], [4], experience={"becky": 6}, bags={"melee": ["sure-footed"]})
    game.use("experience", label="Melee").use("experience", label="Boost", roll=[2])
    assert (game.dice, game.outcome) == (([4, 2, 2], [4]), "zombie-wounded")


def test_no_card_can_cancel_an_upgrade():
    game = forest.fight([6, 5], [1], hand=["jeb"], **having("endless-hunger", owner="zombies"))
    game.use("endless-hunger", roll=[1, 1, 1])
    assert not game.offers("jeb", label="Cancel")
    game = forest.moving(1, hand=["jeb"], **having("gathering-dark", owner="zombies"))
    assert not game.offers("jeb", label="Cancel")


def test_a_zombie_upgrade_costs_three_however_many_they_have():
    owned = {"zombies": ["gathering-dark", "unfeeling"]}
    game = forest.example("zombie-move", experience={"zombies": 3}, upgrades=owned).use("fury")
    assert (len(game.upgrades), game.experience("zombies")) == (3, 0)


def test_an_empty_upgrade_deck_gets_its_discards_back_and_with_none_cannot_be_bought_from():
    deck = [rule.id for rule in all_rules().values() if rule.deck == "zombie"]
    game = forest.fight([6, 5], [1], experience={"zombies": 3}, upgrades={"zombies": deck})
    assert not game.options("use", "fury")
    assert set(game.use("endless-hunger").use("fury").upgrades) == set(deck)


def test_a_dead_heros_upgrades_are_discarded():
    game = forest.fight([1, 2], [6], wounds={"becky": 2}, **having("long-shot")).carry_on()
    assert game.upgrades == {}


@PLAIN_AND_BOOSTED
def test_brawler_re_rolls_one_die_once_a_fight_or_twice(boost, bonus):
    game = forest.fight([1, 2], [6], **having("brawler", boost))
    for _ in range(bonus):
        game.use("brawler", roll=[3])
    assert game.dice[0] == [3, 2]
    assert not game.offers("brawler")


@pytest.mark.parametrize(
    ("best", "boost", "zombies"),
    [(6, False, []), (5, False, ["F6"]), (5, True, []), (4, True, ["F6"])],
)
def test_heavy_hitter_makes_a_win_with_a_six_kill_or_with_a_five(best, boost, zombies):
    game = forest.fight([best, 2], [1], **having("heavy-hitter", boost))
    assert game.carry_on().zombies == zombies


def test_sure_footed_wins_ties_and_boosted_rolls_one_more_die():
    game = forest.fight([4, 2], [4], **having("sure-footed"))
    assert (game.outcome, game.fights) == ("fended-off", [(2, 1)])
    assert forest.fight([4, 2, 1], [4], **having("sure-footed", True)).fights == [(3, 1)]


@pytest.mark.parametrize(
    ("face", "boost", "holds"), [(1, False, False), (2, False, True), (1, True, True)]
)
def test_weapon_care_adds_to_break_tests(face, boost, holds):
    game = forest.fight([4, 2], [4], carrying=["crowbar"], **having("weapon-care", boost))
    assert bool(game.use("crowbar", roll=[face]).items()) == holds


@pytest.mark.parametrize(
    ("where", "boost", "dice"),
    [("D6", False, 4), ("F6", False, 2), ("F6", True, 3), ("K4", True, 2)],
)
def test_woodsman_rolls_one_more_die_under_trees_or_anywhere_outdoors(where, boost, dice):
    assert woods.fight([], [], where=where, **having("woodsman", boost)).fights[0][0] == dice


def hits(face, target, **rest):
    game = forest.example("ranged", carrying=["revolver"], zombies=[target], **rest)
    return game.use("revolver", roll=[face]).zombies == []


@PLAIN_AND_BOOSTED
def test_sharpshooter_adds_to_rolls_to_hit(boost, bonus):
    upgrade = having("sharpshooter", boost)
    assert (hits(4 - bonus, "C6", **upgrade), hits(3 - bonus, "C6", **upgrade)) == (True, False)


def test_a_bonus_to_hit_helps_a_thrown_flame_but_a_one_still_misses():
    for face, left in ((2, []), (1, ["C6"])):
        game = forest.example(
            "ranged", carrying=["torch"], tokens=[("gas", "C6")], **having("sharpshooter", True)
        )
        assert game.use("gas", roll=[face]).tokens("gas") == left


@PLAIN_AND_BOOSTED
def test_point_blank_adds_to_rolls_to_hit_next_door_only(boost, bonus):
    upgrade = having("point-blank", boost)
    assert (hits(4 - bonus, "D6", **upgrade), hits(3, "C6", **upgrade)) == (True, False)


@PLAIN_AND_BOOSTED
def test_long_shot_adds_to_the_range_of_ranged_weapons(boost, bonus):
    row = ["C6", "B6", "A6"]
    game = forest.example(
        "ranged",
        {"becky": "H6"},
        carrying=["pump-shotgun"],
        zombies=row,
        **having("long-shot", boost),
    )
    assert [zone for zone in row if game.offers("pump-shotgun", target=zone)] == row[:bonus]


@pytest.mark.parametrize(("boost", "need"), [(False, 4), (True, 2)])
def test_hand_loader_keeps_a_gun_that_would_be_lost(boost, need):
    for face, items in ((need, ["revolver"]), (need - 1, [])):
        game = forest.example(
            "ranged", carrying=["revolver"], zombies=["D6"], **having("hand-loader", boost)
        )
        assert game.use("revolver", roll=[1, face]).items() == items


def test_scrounger_takes_a_gun_or_ammo_instead_of_a_search_and_boosted_anywhere():
    def at(where, boost):
        discards = ["ammo", "revolver", "crowbar"]
        return forest.moving(1, {"becky": where}, discards=discards, **having("scrounger", boost))

    assert len(at("B4", False).options("use", "scrounger")) == 2
    assert not at("F6", False).offers("scrounger")
    game = at("F6", True).use("scrounger", label="Revolver")
    assert (game.items(), game.asked.kind) == (["revolver"], "ranged")


@PLAIN_AND_BOOSTED
def test_the_resourceful_upgrade_keeps_one_of_two_cards_or_of_three(boost, bonus):
    cards = ["ammo", "keys", "torch"]
    game = forest.moving(1, {"becky": "B4"}, next_cards=cards, **having(RESOURCEFUL, boost))
    game.do("search").do("keep", pick="ammo")
    assert (game.items(), game.discards) == (["ammo"], cards[1 : 1 + bonus])


@pytest.mark.parametrize(("boost", "need"), [(False, 4), (True, 3)])
def test_iron_will_may_ignore_the_wound_that_would_kill(boost, need):
    def lives(face, wounds=2):
        upgrade = having("iron-will", boost)
        game = forest.fight([1, 2], [6, face], wounds={"becky": wounds}, **upgrade).carry_on()
        return game.wounds() == wounds

    assert (lives(need), lives(need - 1), lives(6, wounds=1)) == (True, False, False)


@PLAIN_AND_BOOSTED
def test_fleet_footed_adds_to_the_move_roll(boost, bonus):
    assert forest.moving(2, **having("fleet-footed", boost)).asked.amount == 2 + bonus


@PLAIN_AND_BOOSTED
def test_field_medic_heals_one_wound_or_all_in_place_of_the_move(boost, bonus):
    heroes = {"becky": "F6", SHERIFF: "F6"}
    game = forest.moving(1, heroes, wounds={SHERIFF: 2}, **having("field-medic", boost))
    assert (game.use("field-medic").wounds(SHERIFF), game.asked.kind) == (2 - bonus, "ranged")


@pytest.mark.parametrize(("boost", "need"), [(False, 5), (True, 4)])
def test_watchful_has_one_try_at_cancelling_a_fight_card(boost, need):
    for face, dice in ((need, 1), (need - 1, 3)):
        game = forest.fight([6, 5], [1], zombie_hand=[GROAN], **having("watchful", boost))
        assert len(game.play(GROAN).use("watchful", roll=[face]).dice[1]) == dice


def test_endless_hunger_rolls_three_more_dice_once_besides_a_fight_card():
    game = forest.fight(
        [6, 5], [1], zombie_hand=[GROAN], **having("endless-hunger", owner="zombies")
    )
    game.use("endless-hunger", roll=[2, 3, 4])
    assert (game.dice[1], game.upgrades, game.offers(GROAN)) == ([1, 2, 3, 4], {}, True)


def test_rising_tide_spawns_d6_at_the_end_of_the_zombie_turn_once():
    game = forest.example("zombie-fight", **having("rising-tide", owner="zombies"))
    game.use("rising-tide", roll=[4])
    assert (game.asked.kind, game.asked.amount, game.upgrades) == ("spawn", 4, {})


def test_lurch_forward_gives_every_zombie_an_extra_step_once():
    game = forest.example(
        "zombie-move", zombies=["A1", "L1"], **having("lurch-forward", owner="zombies")
    )
    game.use("lurch-forward").move("B1").move("K1").move("C1")
    assert (game.zombies, game.upgrades) == (["C1", "K1"], {})


def test_unfeeling_ignores_one_wound_once():
    game = forest.fight([5, 5], [1], **having("unfeeling", owner="zombies")).use("unfeeling")
    assert (game.zombies, game.upgrades) == (["F6"], {})


def test_grasping_hands_makes_a_move_roll_one_once():
    game = forest.moving(6, **having("grasping-hands", owner="zombies")).use("grasping-hands")
    assert (game.asked.amount, game.upgrades) == (1, {})


def test_gathering_dark_adds_a_spawn_point_and_stays():
    game = forest.example("spawn", dice=[3], **having("gathering-dark", owner="zombies"))
    assert (game.asked.amount, game.upgrades) == (4, {"gathering-dark": False})
