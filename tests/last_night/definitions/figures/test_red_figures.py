"""Grave Dead, the Zombie Horde, and red figures shared by two Zombie seats."""

from collections import Counter

import pytest

from lnoe_gui.last_night.actions.spawning import in_pool
from lnoe_gui.last_night.model import events as ev
from lnoe_gui.last_night.model.state import HEROES
from tests.last_night.example import JOSEPH
from tests.last_night.expansions import AFTER_THE_BLACK_ZONE, GRAVE_DEAD, RED, with_rules

grave, horde = with_rules("grave-dead"), with_rules("zombie-horde")
GREEN, BROWN = 0, 1
ABILITIES = ("very-rotten", "brainthirsty", "freshly-dead", "ravenous", "pack-mentality", "carrier")


def kinds(game):
    return Counter(zombie.kind for zombie in game.game.table.zombies)


def one(ability, where="F6"):
    return {"champions": [(GRAVE_DEAD, where)], "traits": {GRAVE_DEAD: ability}}


def place_them_all(game):
    while game.asked.kind == "spawn":
        game.do("spawn")
    return game


@pytest.mark.parametrize(("face", "ability"), list(enumerate(ABILITIES, 1)))
def test_one_die_at_the_start_gives_all_grave_dead_their_ability(face, ability):
    game = grave.opening(JOSEPH, "becky", "billy", "sally")
    game.will_roll(face)
    assert game.skip_to("horde").world.traits == {GRAVE_DEAD: ability}


def test_grave_dead_may_be_among_the_starting_zombies():
    game = grave.opening(JOSEPH, "becky", "billy", "sally")
    game.will_roll(2, 3, 3)
    game.skip_to("champions").use(GRAVE_DEAD).skip_to("horde")
    placed = [e for e in game.told(ev.Placed) if e.side != HEROES][:5]
    assert [(e.kind, e.health) for e in placed] == [(GRAVE_DEAD, 2)] + [("zombie", 1)] * 4


@pytest.mark.parametrize(("red", "ordinary"), [(1, 3), (2, 1)])
def test_example_a_spawn_roll_of_5_buys_one_grave_dead_and_three_or_two_and_one(red, ordinary):
    game = grave.example("spawn", dice=[5])
    for _ in range(red):
        game.use(GRAVE_DEAD)
    if game.asked.kind == "champions":
        game.do("pass")
    assert kinds(place_them_all(game)) == {GRAVE_DEAD: red, "zombie": ordinary}


def test_grave_dead_are_a_supply_of_seven_beside_the_pool():
    rest = {"zombies": ["A1"] * 14, "champions": [(GRAVE_DEAD, "L1")] * 6}
    game = place_them_all(grave.example("spawn", dice=[6], **rest).use(GRAVE_DEAD))
    assert (kinds(game), game.asked.kind) == ({GRAVE_DEAD: 7, "zombie": 14}, "hero-choice")


def test_a_killed_grave_dead_is_gone_for_good():
    game = grave.fight([6, 6], [1], champions=[(GRAVE_DEAD, "F6")]).skip_to("horde")
    game.will_roll(6)
    assert game.skip_to("champions").options("use", GRAVE_DEAD, label="6 buried")


def test_no_card_brings_a_grave_dead():
    game = grave.example("spawn", dice=[1], zombie_hand=["theres-too-many"]).do("pass")
    assert game.play("theres-too-many", roll=[6]).asked.kind == "spawn"


@pytest.mark.parametrize(("dice", "spawning"), [([1, 2], []), ([2, 2], [0])])
def test_grave_dead_count_in_the_spawn_check(dice, spawning):
    game = grave.example("spawn-check", dice=dice, champions=[(GRAVE_DEAD, "A1")] * 3)
    assert game.game.table.progress.spawning == spawning


@pytest.mark.parametrize(("face", "zombies"), [(4, ["F6"]), (3, [])])
def test_very_rotten_ignores_a_wound_on_four(face, zombies):
    assert grave.fight([6, 6], [1, face], **one("very-rotten")).zombies == zombies


def test_very_rotten_does_not_ignore_an_explosive():
    game = grave.example("ranged", carrying=["dynamite", "lighter"], **one("very-rotten", "H6"))
    assert game.use("dynamite", roll=[2, 6]).zombies == []


def test_brainthirsty_has_two_health():
    game = grave.fight([6, 6], [1], **one("brainthirsty"))
    assert game.wounds(GRAVE_DEAD) == 1
    assert game.skip_to("horde").next_fight(6, 6, 1).carry_on().risen == []


@pytest.mark.parametrize(("face", "farthest"), [(2, "A2"), (4, "A3"), (6, "A4")])
def test_freshly_dead_moves_d3(face, farthest):
    game = grave.example("zombie-move", {"becky": "L12"}, dice=[face], **one("freshly-dead", "A1"))
    assert max(zone for zone in game.zones() if zone[0] == "A") == farthest


def test_ravenous_rolls_one_more_die_and_ordinary_zombies_do_not():
    game = grave.fight([6, 1], [1, 2], **one("ravenous"))
    assert game.fights == [(2, 2)]
    assert grave.fight([6, 1], [1], zombies=["F6"], **one("ravenous", "A1")).fights == [(2, 1)]


def test_pack_mentality_rises_in_any_zone_with_a_zombie():
    game = grave.example("spawn", dice=[3], zombies=["D6"], traits={GRAVE_DEAD: "pack-mentality"})
    pits = {"A1", "L1", "A12", "L12"}
    assert game.use(GRAVE_DEAD).zones("spawn") == pits | {"D6"}
    assert game.do("spawn", zone="D6").zones("spawn") == pits


def infecting(face, hero="becky", others=None, **rest):
    rest |= {"others": others or {"sam": "L12"}, "turn": AFTER_THE_BLACK_ZONE, **one("carrier")}
    return grave.fight([1, 2], [6, face], hero, **rest)


def test_a_carrier_turns_a_hero_that_it_wounds_on_five_and_a_new_hero_comes():
    game = infecting(5).carry_on().do("enter", label="middle")
    assert (game.risen, len(game.newcomers)) == (["becky", GRAVE_DEAD], 1)
    assert (infecting(4).carry_on().wounds(), infecting(4).risen) == (1, [GRAVE_DEAD])


def test_a_carrier_that_deals_a_last_wound_kills_only_once():
    game = infecting(6, wounds={"becky": 2}).carry_on()
    assert (game.world.killed, game.risen) == ({HEROES: 1}, ["becky", GRAVE_DEAD])


def test_a_carrier_can_be_cancelled_as_a_zombie_card_even_after_the_roll():
    game = infecting(6, hand=["jeb"]).play("jeb", label="Cancel Carrier")
    assert (game.carry_on().wounds(), game.risen) == (1, [GRAVE_DEAD])


def test_a_carrier_does_not_roll_for_a_wound_that_is_prevented():
    game = infecting(6, carrying=["painkillers"]).use("painkillers")
    assert (game.rolls("card"), game.risen) == ([], [GRAVE_DEAD])


def test_father_joseph_may_die_praying_against_a_carrier():
    game = infecting(6, JOSEPH, wounds={JOSEPH: 2}).use("strength-of-spirit", roll=[1])
    assert game.skip_to("hero-choice").world.killed == {HEROES: 1}


@pytest.mark.parametrize(("played", "kind"), [(grave, GRAVE_DEAD), (horde, RED)])
@pytest.mark.parametrize(("turn", "sun", "seat"), [(1, 15, BROWN), (2, 14, GREEN)])
def test_two_seats_command_red_figures_in_turn_brown_on_odd(played, kind, turn, sun, seat):
    game = played.example("zombie-move", players=4, turn=turn, champions=[(kind, "A1")])
    while not game.options("move"):
        game.do("pass")
    assert (game.world.sun, game.asked.seat) == (sun, seat)


def test_two_seats_share_one_supply_of_grave_dead():
    game = grave.example("spawn", players=4, dice=[4, 4], champions=[(GRAVE_DEAD, "A1")] * 6)
    game.use(GRAVE_DEAD).do("spawn")
    assert (game.asked.seat, game.asked.kind) == (BROWN, "spawn")


def test_the_zombie_horde_has_21_figures_and_the_last_seven_are_red():
    game = horde.example("spawn", dice=[6, 6, 6], zombies=["A1"] * 13)
    assert kinds(place_them_all(game)) == {"zombie": 14, RED: 7}


@pytest.mark.parametrize(("dice", "spawning"), [([5, 5, 5], []), ([5, 5, 6], [0])])
def test_the_zombie_horde_checks_on_3d6_against_every_zombie(dice, spawning):
    game = horde.example("spawn-check", dice=dice, zombies=["A1"] * 14, champions=[(RED, "A1")])
    assert game.game.table.progress.spawning == spawning


def test_the_zombie_horde_spawns_3d3():
    assert horde.example("spawn", dice=[1, 4, 6]).asked.amount == 1 + 2 + 3


def test_of_two_horde_seats_the_one_with_the_red_figures_rolls_2d6_and_d6():
    game = horde.example("spawn-check", players=4)
    assert [len(faces) for faces in game.rolls("spawn-check")] == [1, 2]
    game = horde.example("spawn", players=4, dice=[6, 6])
    assert (game.asked.seat, game.asked.amount) == (GREEN, 3)
    assert (game.do("pass").asked.seat, game.asked.amount) == (BROWN, 6)


def test_two_horde_seats_have_seven_each_and_share_seven():
    game = horde.example(
        "spawn", players=4, dice=[6, 6], zombies=["A1"] * 7, brown_zombies=["L1"] * 7
    )
    assert kinds(place_them_all(game)) == {"zombie": 14, RED: 7}


def test_a_red_zombie_of_the_horde_is_ordinary_and_returns_to_the_pool():
    rest = {"zombies": ["A1"] * 14, "champions": [(RED, "F6")] + [(RED, "A1")] * 6}
    game = horde.fight([6, 6], [1], **rest)
    assert (game.fights, kinds(game)[RED]) == ([(2, 1)], 6)
    assert in_pool(game.game.table, 0) == 1


def test_auto_spawn_skips_the_hordes_check_too():
    game = with_rules("zombie-horde", "auto-spawn").example("spawn-check", zombies=["A1"] * 14)
    assert (game.rolls("spawn-check"), game.game.table.progress.spawning) == ([], [0])
