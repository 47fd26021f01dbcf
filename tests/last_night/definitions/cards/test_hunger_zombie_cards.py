"""Growing Hunger's Zombie cards."""

import pytest

from lnoe_gui.last_night.model.state import HEROES
from tests.last_night.example import GROAN, JOSEPH
from tests.last_night.expansions import AFTER_THE_BLACK_ZONE, graves, hunger

IN_CHURCH = {"becky": "B4"}


def despairing(**rest):
    return hunger.starting_with("despair", IN_CHURCH, **rest).play("despair")


def test_despair_bars_a_search():
    game = despairing().begin_turn_of("becky", 1)
    assert not game.options("search")
    assert game.why_not(kind="search").startswith("Despair")


@pytest.mark.parametrize(("dice", "in_play"), [((6, 1, 2), []), ((1, 2, 6), ["despair"])])
def test_despair_ends_when_its_hero_beats_a_zombie(dice, in_play):
    assert despairing(zombies=["B4"]).next_fight(*dice).carry_on().in_play == in_play


def test_despair_ends_when_its_hero_shoots_a_zombie_dead():
    game = despairing(carrying=["revolver"], zombies=["B6"]).begin_turn_of("becky", 1).move("B5")
    assert game.use("revolver", roll=[6]).in_play == []


def bitten(hero="becky", **rest):
    return hunger.fight([1, 2], [6], hero, zombie_hand=["bitten"], **rest)


@pytest.mark.parametrize(("face", "wounds"), [(5, 2), (4, 1)])
def test_bitten_wounds_on_five_as_each_zombie_turn_starts(face, wounds):
    game = bitten().play("bitten", roll=[face]).skip_to("discard")
    assert (game.wounds(), game.in_play) == (wounds, ["bitten"])


def test_bitten_is_discarded_once_its_hero_has_no_wounds():
    game = bitten(others={"sam": "H6"}, hand=["doc-brody"]).play("bitten").play("doc-brody")
    assert (game.skip_to("discard").in_play, game.wounds()) == ([], 0)


def test_bitten_can_kill_and_is_then_discarded():
    game = bitten("billy", others={"sam": "L12"}, turn=AFTER_THE_BLACK_ZONE).play("bitten")
    game.begin_turn_of("sam", 1).will_roll(6)
    assert (game.skip_to("discard").world.killed, game.in_play) == ({HEROES: 1}, [])


def test_bitten_comes_to_nothing_if_father_joseph_dies_failing_to_cancel_it():
    game = bitten(JOSEPH, others={"sam": "L12"}, wounds={JOSEPH: 1}, turn=AFTER_THE_BLACK_ZONE)
    game.play("bitten").use("strength-of-spirit", roll=[1]).skip_to("discard")
    assert (game.in_play, game.discards) == ([], ["bitten"])


def test_knocked_away_takes_the_item_that_the_zombies_choose_from_a_wounded_hero():
    game = hunger.fight([1, 2], [6], carrying=["ammo", "keys"], zombie_hand=["knocked-away"])
    assert game.play("knocked-away").asked.seat == 0
    assert game.do("knock-away", pick="keys").items() == ["ammo"]


def test_knocked_away_needs_a_wound_that_lands():
    game = hunger.fight([1, 2], [6], carrying=["painkillers", "keys"], zombie_hand=["knocked-away"])
    assert not game.use("painkillers").offers("knocked-away")


def test_its_stuck_adds_a_die_and_bars_hand_weapons_for_the_fight():
    game = hunger.fight([5, 1], [2], carrying=["baseball-bat"], zombie_hand=["its-stuck"])
    game.play("its-stuck", roll=[6])
    assert (game.dice, game.offers("baseball-bat")) == (([5, 1], [2, 6]), False)
    assert game.skip_to("horde").next_fight(1, 2, 6).offers("baseball-bat")
    assert not hunger.fight([5, 1], [2], zombie_hand=["its-stuck"]).offers("its-stuck")


def test_a_cancelled_its_stuck_bars_nothing():
    cards = {"carrying": ["baseball-bat", "prayer-beads"], "zombie_hand": ["its-stuck"]}
    game = hunger.fight([5, 1], [2], **cards).play("its-stuck").use("prayer-beads")
    assert (game.dice, game.offers("baseball-bat")) == (([5, 1], [2]), True)


def test_scratch_and_claw_rerolls_then_adds_a_die_and_is_the_fights_one_fight_card():
    game = hunger.fight([5, 1], [2], zombie_hand=["scratch-and-claw", GROAN])
    game.play("scratch-and-claw", roll=[3, 4])
    assert (game.dice, game.offers(GROAN)) == (([5, 1], [3, 4]), False)


def test_fighting_instincts_spends_a_discarded_hand_weapon_on_two_dice():
    card = "fighting-instincts"
    game = hunger.fight([5, 1], [2], zombie_hand=[card], discards=["crowbar", "revolver"])
    game.play(card, roll=[3, 6])
    assert (game.dice, game.world.gone) == (([5, 1], [2, 3, 6]), ["crowbar"])
    assert not hunger.fight([5, 1], [2], zombie_hand=[card], discards=["revolver"]).offers(card)


def test_caught_off_guard_costs_a_die_in_each_fight_of_that_turn():
    game = hunger.example("hero-fight", zombies=["F6"] * 2, zombie_hand=["caught-off-guard"])
    game.play("caught-off-guard", roll=[6, 1, 6, 1]).skip_to("horde").next_fight(6, 1, 1)
    assert game.fights[:3] == [(1, 1), (1, 1), (2, 1)]


@pytest.mark.parametrize(("face", "in_play"), [(5, []), (4, ["the-line-is-dead"])])
def test_the_line_is_dead_bars_townsfolk_until_a_five(face, in_play):
    game = hunger.starting_with("the-line-is-dead", hand=["doc-brody"], wounds={"becky": 1})
    game.play("the-line-is-dead").begin_turn_of("becky", 1)
    assert not game.options("play", "doc-brody")
    assert game.why_not(card="doc-brody").startswith("The Line Is Dead")
    game.will_roll(face)
    assert game.skip_to("discard").in_play == in_play


def test_catfight_costs_two_female_heroes_in_a_zone_their_turn_and_fights():
    heroes = {"becky": "F6", "sally": "F6", "sam": "F6"}
    game = hunger.example("hero-choice", heroes, zombies=["F6"], zombie_hand=["catfight"])
    assert [option.label for option in game.play("catfight").options("act")] == ["Sam's turn"]
    assert game.fights == []


@pytest.mark.parametrize("other", [{"sam": "F6"}, {"sally": "H6"}])
def test_catfight_is_for_no_other_pair(other):
    game = hunger.example("hero-choice", {"becky": "F6", **other}, zombie_hand=["catfight"])
    assert not game.offers("catfight")


def test_rats_in_the_walls_leave_a_search_with_nothing():
    game = hunger.moving(1, IN_CHURCH, next_cards=["ammo"], zombie_hand=["rats-in-the-walls"])
    game.do("search").play("rats-in-the-walls")
    assert (game.items(), game.world.decks[HEROES][-1]) == ([], "ammo")


def test_they_keep_coming_places_d3_zombies_that_may_move_and_gives_no_spawn_points():
    game = graves.starting_with("they-keep-coming").play("they-keep-coming", roll=[4])
    assert game.asked.kind == "spawn", "a card that places buys no Grave Dead or Grave Weapon"
    game.do("spawn", zone="A1").do("spawn", zone="L1")
    assert (game.zombies, game.asked.amount) == (["A1", "L1"], 2)


@pytest.mark.parametrize(("face", "zombies"), [(3, ["F6"]), (2, [])])
def test_playing_dead_ignores_a_wound_on_three(face, zombies):
    game = hunger.fight([5, 5], [1], zombie_hand=["playing-dead"])
    assert game.play("playing-dead", roll=[face]).zombies == zombies


def test_playing_dead_is_no_use_against_an_explosive():
    cards = {"carrying": ["dynamite", "lighter"], "zombie_hand": ["playing-dead"]}
    game = hunger.example("ranged", zombies=["H6"], **cards)
    assert game.use("dynamite", roll=[6]).zombies == []
