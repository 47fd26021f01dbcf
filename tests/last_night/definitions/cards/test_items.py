import pytest

from lnoe_gui.last_night.model import events as ev
from tests.last_night.example import GROAN, SHERIFF, example, fight


def aiming(weapon, *zombies, where="C6", **rest):
    carrying = [weapon, *rest.pop("also", ())]
    heroes = {"becky": where, **rest.pop("others", {})}
    return example("ranged", heroes, carrying=carrying, zombies=zombies, **rest)


@pytest.mark.parametrize(
    ("weapon", "furthest", "too_far"),
    [("pump-shotgun", "F6", "H6"), ("revolver", "H6", "J6"), ("signal-flare", "H6", "J6")],
)
def test_a_ranged_weapon_reaches_as_far_as_its_range(weapon, furthest, too_far):
    where = "B6" if weapon == "signal-flare" else "C6"
    game = aiming(weapon, furthest, too_far, where=where)
    assert game.offers(weapon, target=furthest)
    assert not game.offers(weapon, target=too_far)


@pytest.mark.parametrize(("face", "left"), [(4, 1), (3, 2)])
def test_revolver_hits_one_zombie_on_four_or_more(face, left):
    game = aiming("revolver", "F6", "F6").use("revolver", roll=[face])
    assert (len(game.zombies), game.items()) == (left, ["revolver"])


@pytest.mark.parametrize(("face", "items"), [(1, []), (2, ["revolver"])])
def test_revolver_is_discarded_when_that_same_die_shows_one(face, items):
    assert aiming("revolver", "F6").use("revolver", roll=[face]).items() == items


def test_pump_shotgun_rolls_for_each_zombie_in_one_zone_hitting_on_three_and_spares_heroes():
    game = aiming("pump-shotgun", "F6", "F6", "F6", "D6", others={SHERIFF: "F6"})
    game.use("pump-shotgun", target="F6", roll=[3, 2, 6, 6])
    assert (game.zombies, game.wounds(SHERIFF)) == (["D6", "F6"], 0)


@pytest.mark.parametrize(("face", "items"), [(2, []), (3, ["pump-shotgun"])])
def test_pump_shotgun_is_discarded_by_a_separate_die_of_one_or_two(face, items):
    assert aiming("pump-shotgun", "F6").use("pump-shotgun", roll=[1, face]).items() == items


@pytest.mark.parametrize(("face", "zombies"), [(2, []), (1, ["F6"])])
def test_signal_flare_kills_on_two_or_more_and_has_one_shot(face, zombies):
    game = aiming("signal-flare", "F6").use("signal-flare", roll=[face])
    assert (game.zombies, game.items(), game.discards) == (zombies, [], ["signal-flare"])


@pytest.mark.parametrize(("gun", "roll"), [("revolver", [1]), ("pump-shotgun", [1, 1])])
def test_ammo_may_be_discarded_in_place_of_a_gun(gun, roll):
    game = aiming(gun, "F6", also=["ammo"]).use(gun, roll=roll).use("ammo")
    assert (game.items(), game.discards) == ([gun], ["ammo"])


def test_ammo_may_be_kept_and_the_gun_let_go():
    game = aiming("revolver", "F6", also=["ammo"]).use("revolver", roll=[1]).do("pass")
    assert game.items() == ["ammo"]


def test_ammo_saves_only_this_heros_gun_and_nothing_but_a_gun():
    game = aiming("revolver", "F6", others={SHERIFF: "C6"}, items={SHERIFF: ["ammo"]})
    assert not game.use("revolver", roll=[1]).offers("ammo")
    game = aiming("signal-flare", "F6", also=["ammo"])
    assert not game.use("signal-flare", roll=[1]).offers("ammo")
    game = fight([1, 2], [6], carrying=["baseball-bat", "ammo"])
    assert not game.use("baseball-bat", roll=[1, 1]).offers("ammo")


def test_baseball_bat_adds_a_die_again_and_again():
    game = fight([1, 2], [4], carrying=["baseball-bat"])
    game.use("baseball-bat", roll=[3, 3]).use("baseball-bat", roll=[5, 3])
    assert (game.dice, game.outcome) == (([1, 2, 3, 5], [4]), "fended-off")


@pytest.mark.parametrize(
    ("weapon", "bonus_roll", "breaks_on"),
    [("baseball-bat", [1], 2), ("welding-torch", [1], 2), ("crowbar", [], 2)],
)
@pytest.mark.parametrize("over", [0, 1])
def test_a_hand_weapon_breaks_on_its_number_or_less(weapon, bonus_roll, breaks_on, over):
    game = fight([4, 2], [4], carrying=[weapon]).use(weapon, roll=[*bonus_roll, breaks_on + over])
    assert game.carry_on().items() == [weapon] * over


def test_a_weapon_that_breaks_has_still_given_its_bonus():
    game = fight([1, 2], [4], carrying=["baseball-bat"]).use("baseball-bat", roll=[5, 1])
    assert (game.outcome, game.items()) == ("fended-off", [])


def test_meat_cleaver_kills_on_a_six_whatever_the_zombie_rolled_and_allows_no_reply():
    game = fight([6, 1], [6], carrying=["meat-cleaver"], zombie_hand=[GROAN])
    assert not game.offers(GROAN)
    assert (game.zombies, game.wounds(), game.items()) == ([], 0, ["meat-cleaver"])


def test_meat_cleaver_counts_a_six_on_an_added_die():
    game = fight([1, 2], [6], carrying=["meat-cleaver"], hand=["faith"]).play("faith", roll=[6])
    assert game.zombies == []


def test_meat_cleaver_needs_a_natural_six_of_its_own_heros():
    game = fight([5, 2], [6], carrying=["meat-cleaver"], hand=["mr-hyde"])
    assert game.play("mr-hyde", label="5 to 6").outcome == "hero-wounded"
    game = fight([6, 2], [6], others={SHERIFF: "F6"}, items={SHERIFF: ["meat-cleaver"]})
    assert game.outcome == "hero-wounded"


def test_pitchfork_re_rolls_any_of_the_heros_dice_once_a_fight():
    game = fight([1, 2], [4], carrying=["pitchfork"]).use("pitchfork")
    assert {option.dice for option in game.options()} == {(0,), (1,), (0, 1)}
    game.do("reroll", dice=(0, 1), roll=[3, 3, 6])
    assert game.dice == ([3, 3], [4])
    assert not game.offers("pitchfork")


@pytest.mark.parametrize(
    ("also", "face", "breaks"),
    [([], 2, True), ([], 3, False), (["torch"], 1, True), (["torch"], 2, False)],
)
def test_pitchfork_breaks_on_one_or_two_or_only_on_one_with_a_torch(also, face, breaks):
    game = fight([1, 2], [4], carrying=["pitchfork", *also]).use("pitchfork")
    game.do("reroll", dice=(0,), roll=[5, face]).carry_on()
    assert ("pitchfork" in game.discards) == breaks


@pytest.mark.parametrize(("face", "items"), [(3, []), (4, ["fire-axe"])])
def test_fire_axe_cancels_a_fight_card_and_breaks_on_one_to_three(face, items):
    game = fight([5, 2], [4], carrying=["fire-axe"], zombie_hand=[GROAN])
    game.play(GROAN).use("fire-axe", roll=[face]).carry_on()
    assert (game.dice, game.items()) == (([5, 2], [4]), items)


def test_fire_axe_cancels_no_other_kind_of_card():
    game = fight([1, 2], [4], carrying=["fire-axe"], hand=["faith"], zombie_hand=["loss-of-faith"])
    assert not game.play("faith").play("loss-of-faith").offers("fire-axe")


def test_chainsaw_adds_one_die_and_any_win_kills():
    game = fight([1, 2], [4], carrying=["chainsaw"]).use("chainsaw", roll=[5])
    assert not game.offers("chainsaw")
    assert (game.carry_on().zombies, game.items(), game.rolls("break")) == ([], ["chainsaw"], [])


def test_chainsaw_is_discarded_when_a_fight_is_lost_with_it():
    game = fight([1, 2], [4], carrying=["chainsaw"]).use("chainsaw", roll=[3]).carry_on()
    assert (game.wounds(), game.items()) == (1, [])


def test_chainsaw_is_kept_when_a_fight_is_lost_without_using_it():
    assert fight([1, 2], [4], carrying=["chainsaw"]).carry_on().items() == ["chainsaw"]


def test_welding_torch_re_rolls_one_die_again_and_again():
    game = fight([1, 2], [4], carrying=["welding-torch"])
    game.use("welding-torch", dice=(0,), roll=[5, 3]).use("welding-torch", dice=(1,), roll=[5, 3])
    assert (game.dice, game.outcome) == (([5, 5], [4]), "zombie-wounded")


def test_crowbar_wins_a_tie_and_nothing_else():
    game = fight([4, 4], [4], carrying=["crowbar"]).use("crowbar", roll=[3])
    assert game.outcome == "zombie-wounded"
    assert not fight([3, 2], [4], carrying=["crowbar"]).offers("crowbar")


def test_torch_is_discarded_to_make_the_zombie_re_roll_all_its_dice():
    game = fight([3, 2], [1], carrying=["torch"], zombie_hand=[GROAN]).play(GROAN, roll=[6, 6])
    game.use("torch", roll=[2, 1, 2])
    assert (game.dice, game.items()) == (([3, 2], [2, 1, 2]), [])


def test_keys_are_discarded_in_a_building_to_draw_two_hero_cards():
    game = aiming("keys", where="B4", next_cards=["crowbar", "faith"]).use("keys")
    assert (game.items(), game.hand, game.discards) == (["crowbar"], ["faith"], ["keys"])


def test_keys_open_nothing_outdoors():
    assert not aiming("keys").offers("keys")


def test_first_aid_kit_is_discarded_to_fully_heal_its_hero():
    game = aiming("first-aid-kit", wounds={"becky": 2}).use("first-aid-kit")
    assert (game.wounds(), game.items()) == (0, [])


def test_first_aid_kit_reaches_an_adjacent_zone_even_through_a_wall_and_no_further():
    game = aiming(
        "first-aid-kit", others={SHERIFF: "C5", "billy": "F6"}, wounds={SHERIFF: 2, "billy": 1}
    )
    assert not game.offers("first-aid-kit", target="billy")
    assert game.use("first-aid-kit", target=SHERIFF).wounds(SHERIFF) == 0


def test_first_aid_kit_cannot_be_used_in_a_fight():
    game = fight([1, 2], [4], carrying=["first-aid-kit", "torch"], wounds={"becky": 1})
    assert game.options("use", "torch")
    assert not game.options("use", "first-aid-kit")


def test_fire_axe_cancels_only_in_its_own_heros_fight():
    game = fight(
        [5, 2], [4], others={SHERIFF: "F6"}, items={SHERIFF: ["fire-axe"]}, zombie_hand=[GROAN]
    )
    assert not game.play(GROAN).offers("fire-axe")


def test_a_meat_cleaver_that_has_killed_serves_no_second_hero_that_turn():
    heroes = {"becky": "F6", SHERIFF: "F6"}
    game = example(
        "hero-fight",
        heroes,
        zombies=["F6", "F6"],
        carrying=["meat-cleaver"],
        dice=[6, 1, 1, 5, 1, 1],
    )
    game.begin_turn_of(SHERIFF, 1).do("pass").do("give").do("pass", roll=[6, 1, 1]).carry_on()
    assert [event.outcome for event in game.told(ev.FightEnded)] == ["slain", *["fended-off"] * 2]
