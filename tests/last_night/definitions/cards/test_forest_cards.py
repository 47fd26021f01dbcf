"""The cards and Heroes of Blood in the Forest."""

import pytest

from lnoe_gui.last_night.model import events as ev
from tests.last_night.example import CHURCH, GROAN, SHERIFF
from tests.last_night.expansions import BEHEMOTH, CARTER, OPHELIA, Played, forest, woods

RIFLE = "hunting-rifle"
giants = Played(rules=("behemoths=1",))


@pytest.mark.parametrize(
    ("carrying", "found", "is_over"),
    [
        (["pickaxe"], "crowbar", True),
        (["revolver"], RIFLE, True),
        (["pickaxe", "ammo"], "torch", False),
        (["pickaxe", "ammo", "ammo"], "torch", True),
    ],
)
def test_a_two_handed_item_counts_as_two_items_and_two_weapons(carrying, found, is_over):
    game = forest.moving(1, {"becky": "B4"}, carrying=carrying, next_cards=[found]).do("search")
    assert (game.asked.kind == "over-limit") == is_over


def test_a_pickaxe_rolls_one_more_die_and_a_six_kills_on_the_spot_with_no_reply():
    game = forest.fight([6, 1, 2], [6], carrying=["pickaxe"], zombie_hand=[GROAN])
    assert (game.outcome, game.zombies, game.told(ev.CardPlayed)) == ("slain", [], [])


@pytest.mark.parametrize(("third", "risen"), [(6, []), (5, [BEHEMOTH])])
def test_faq_several_sixes_with_the_pickaxe_kill_a_behemoth_several_times(third, risen):
    soaks_one_of_three = [4, 1, 1]
    dice = [1, 1, *soaks_one_of_three, 1]
    game = giants.fight([6, 1, third], dice, carrying=["pickaxe"], champions=[(BEHEMOTH, "F6")])
    assert game.carry_on().risen == risen


def test_a_kill_on_the_spot_allows_no_upgrade_in_reply():
    game = forest.fight([6, 1, 2], [1], carrying=["pickaxe"], upgrades={"zombies": ["unfeeling"]})
    assert game.zombies == []


def test_a_pickaxe_does_not_serve_a_second_hero_in_one_turn():
    game = forest.fight([5, 1, 2], [1], others={SHERIFF: "F6"}, carrying=["pickaxe"])
    game.begin_turn_of(SHERIFF, 1).do("pass").do("give", "pickaxe").next_fight(5, 1, 1)
    assert game.fights == [(3, 1), (2, 1)]


@pytest.mark.parametrize(("face", "items"), [(1, []), (2, ["hatchet"])])
def test_a_hatchet_adds_one_to_a_die_once_a_fight_and_breaks_on_one(face, items):
    game = forest.fight([5, 4], [1], carrying=["hatchet"]).use(
        "hatchet", label="4 to 5", roll=[face]
    )
    assert (game.outcome, game.items()) == ("zombie-wounded", items)


def with_rifle(*zombies):
    return forest.example("ranged", {"becky": "J6"}, carrying=[RIFLE], zombies=zombies)


@pytest.mark.parametrize(
    ("face", "zombies", "items"), [(1, ["B6"], []), (2, ["B6"], [RIFLE]), (3, [], [RIFLE])]
)
def test_a_hunting_rifle_hits_on_three_at_range_five_and_is_emptied_by_a_one(face, zombies, items):
    game = with_rifle("B6").use(RIFLE, roll=[face])
    assert (game.zombies, game.items()) == (zombies, items)
    assert not with_rifle("A6").offers(RIFLE)


def test_faq_the_rifles_six_hits_another_zombie_in_or_next_to_the_zone_even_out_of_sight():
    game = with_rifle("C6", "C5", "C6", "A6")
    assert not game.offers(RIFLE, target="C5")
    game.use(RIFLE, target="C6", roll=[6])
    assert len(game.options("second-target")) == 2
    assert game.do("second-target", target="C5").zombies == ["A6", "C6"]


def test_a_nail_gun_hits_on_three_at_range_one():
    game = forest.example("ranged", carrying=["nail-gun"], zombies=["D6", "C6"])
    assert not game.offers("nail-gun", target="C6")
    assert game.use("nail-gun", roll=[3]).zombies == ["C6"]


def test_item_tokens_give_a_nail_gun_four_shots():
    game = woods.example("ranged", {"becky": "C10"}, carrying=["nail-gun"], zombies=["D10"])
    for _ in range(3):
        game.use("nail-gun", roll=[2]).skip_to("ranged")
    assert game.use("nail-gun", roll=[2]).items() == []


def test_bandages_heal_one_wound_in_their_zone_for_each_of_two_tokens():
    heroes = {"becky": "F6", SHERIFF: "F6", "billy": "D6"}
    game = forest.moving(1, heroes, carrying=["bandages"], wounds={SHERIFF: 2, "billy": 1})
    assert not game.offers("bandages", target="billy")
    assert (game.use("bandages").wounds(SHERIFF), game.items()) == (1, ["bandages"])
    assert (game.use("bandages").wounds(SHERIFF), game.items()) == (0, [])


def test_item_tokens_stay_spent_when_the_item_changes_hands():
    heroes = {"becky": "F6", SHERIFF: "F6"}
    game = forest.example("exchange", heroes, carrying=["bandages"], wounds={"becky": 2})
    game.use("bandages").do("give", "bandages").skip_to("discard").begin_turn_of(SHERIFF, 1)
    assert game.use("bandages").items(SHERIFF) == []


@pytest.mark.parametrize(("face", "wounds"), [(4, 0), (3, 1)])
def test_faq_close_call_moves_the_hero_whether_or_not_the_wound_is_prevented(face, wounds):
    game = forest.fight([1, 2], [6], hand=["close-call"], zombies=["F6", "F6"])
    game.play("close-call", roll=[face])
    assert "B6" not in game.zones()
    assert (game.move("C6").where(), game.wounds(), len(game.fights)) == ("C6", wounds, 1)


def test_close_call_moves_no_hero_whom_the_wound_kills():
    game = forest.fight([1, 2], [6], hand=["close-call"], wounds={"becky": 2})
    assert game.play("close-call", roll=[1]).asked.kind == "enter"


def test_hard_lesson_gives_a_hero_two_experience():
    assert forest.moving(1, hand=["hard-lesson"]).play("hard-lesson").experience() == 2


def test_last_stand_costs_one_experience_for_two_more_dice():
    assert not forest.fight([1, 2], [3], hand=["last-stand"]).offers("last-stand")
    game = forest.fight([1, 2], [3], hand=["last-stand"], experience={"becky": 1})
    assert (game.play("last-stand", roll=[4, 5]).dice, game.experience()) == (
        ([1, 2, 4, 5], [3]),
        0,
    )


def test_ranger_dunn_changes_a_move_roll_to_six():
    assert forest.moving(1, hand=["ranger-dunn"]).play("ranger-dunn").asked.amount == 6


def test_ranger_dunn_calls_off_a_fight_only_under_the_trees():
    game = woods.fight([1, 2, 3], [6, 6], where="D6", hand=["ranger-dunn"])
    assert game.play("ranger-dunn").outcome == "cancelled"
    assert not woods.fight([1, 2], [6], hand=["ranger-dunn"]).options("play")


def test_wildfire_starts_a_fire_in_a_random_building_where_the_zombies_choose():
    game = forest.drawing("wildfire", dice=CHURCH)
    assert game.asked.seat == 0
    assert game.do("ignite", zone="B4").tokens("fire") == ["B4"]


def test_spilled_lantern_sets_fire_to_a_building_within_two_zones_of_a_zombie():
    game = forest.starting_with("spilled-lantern", zombies=["A1"])
    assert game.zones("play", card="spilled-lantern") == {"B3"}
    assert game.play("spilled-lantern").tokens("fire") == ["B3"]


def test_a_card_meant_for_buildings_may_pick_numbered_forest():
    game = woods.starting_with("spilled-lantern", zombies=["F2"])
    assert "D1" in game.zones("play", card="spilled-lantern")


def test_thick_fog_stops_shots_beyond_two_zones():
    game = forest.drawing("thick-fog", {"becky": "H6"}, carrying=["revolver"], zombies=["C6", "D6"])
    game.skip_to("ranged")
    assert (game.offers("revolver", target="D6"), game.in_play) == (True, ["thick-fog"])
    assert game.why_not(zone="C6").startswith("Thick Fog")


def test_from_the_trees_puts_a_held_zombie_on_a_pit_or_under_trees_with_no_hero():
    game = woods.starting_with("from-the-trees", {"becky": "D6"}).play("from-the-trees")
    assert {"D4", "G1"} <= game.zones("occupy")
    assert game.zones("occupy").isdisjoint({"D6", "F6"})
    assert (game.do("occupy", zone="D4").zombies, game.zones()) == (["D4"], set())


@pytest.mark.parametrize(("roll", "steps"), [(5, 3), (2, 1)])
def test_tangled_roots_takes_two_from_a_move_roll_outdoors(roll, steps):
    game = forest.moving(roll, zombie_hand=["tangled-roots"])
    assert game.play("tangled-roots").asked.amount == steps
    indoors = forest.moving(roll, {"becky": "B4"}, zombie_hand=["tangled-roots"])
    assert not indoors.offers("tangled-roots")


def test_blood_frenzy_costs_one_experience_for_three_more_dice_and_is_a_fight_card():
    hand = ["blood-frenzy", GROAN]
    assert not forest.fight([6, 5], [1], zombie_hand=hand).offers("blood-frenzy")
    game = forest.fight([6, 5], [1], zombie_hand=hand, experience={"zombies": 1})
    game.play("blood-frenzy", roll=[2, 3, 4])
    assert (game.dice[1], game.experience("zombies")) == ([1, 2, 3, 4], 0)
    assert not game.offers(GROAN)


@pytest.mark.parametrize(("wounded", "gain"), [(1, 1), (3, 2)])
def test_smell_of_blood_gains_one_experience_for_each_wounded_hero_up_to_two(wounded, gain):
    heroes = {"becky": "F6", SHERIFF: "F6", "billy": "F6"}
    wounds = dict.fromkeys(list(heroes)[:wounded], 1)
    game = forest.starting_with("smell-of-blood", heroes, wounds=wounds).play("smell-of-blood")
    assert game.experience("zombies") == gain


def test_dragged_down_takes_one_from_the_heros_highest_die():
    game = forest.fight([2, 5], [4], zombie_hand=["dragged-down"]).play("dragged-down")
    assert (game.dice, game.outcome) == (([2, 4], [4]), "hero-wounded")


def test_agent_carter_starts_in_a_random_building_with_no_extra_card():
    for seed in range(4):
        game = forest.opening(CARTER, "becky", "billy", "sally", seed=seed).skip_to("horde")
        assert game.game.table.building_at(game.hero(CARTER).zone).numbers
        assert game.rolls("building")
        assert game.items(CARTER) + game.hand == []


def test_dig_deeper_discards_the_top_two_to_draw_one_more_once_a_search():
    game = forest.moving(1, {CARTER: "B4"}, next_cards=["ammo", "faith", "keys", "torch"])
    game.do("search").use("dig-deeper")
    assert (game.items(CARTER), game.discards) == (["ammo", "torch"], ["faith", "keys"])
    assert not game.offers("dig-deeper")


def test_dig_deeper_does_not_follow_a_pick_up():
    game = forest.moving(1, {CARTER: "B4"}, discards=["faith"]).do("pick-up")
    assert not game.offers("dig-deeper")


@pytest.mark.parametrize(("face", "outcome"), [(5, "cancelled"), (4, "hero-wounded")])
def test_redemption_cancels_a_fight_in_ophelias_zone_on_five_once_a_turn(face, outcome):
    game = forest.fight([1, 2], [6], others={OPHELIA: "F6"}, zombies=["F6", "F6"])
    game.use("redemption", roll=[face])
    assert [ended.outcome for ended in game.told(ev.FightEnded)][:1] == [outcome]
    assert (len(game.fights), len(game.told(ev.Used))) == (2, 1)
    assert not game.offers("redemption")
    assert not forest.fight([1, 2], [6], others={OPHELIA: "D6"}).offers("redemption")


@pytest.mark.parametrize(("dice", "wounds"), [([6, 6], 1), ([5, 5], 2)])
def test_dark_past_heals_one_wound_on_a_six(dice, wounds):
    game = forest.fight(dice, [1], OPHELIA, wounds={OPHELIA: 2}).carry_on()
    assert game.wounds(OPHELIA) == wounds
