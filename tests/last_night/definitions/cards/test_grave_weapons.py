"""Grave Weapons. The numbers in the names are those of the supplement's rules."""

from collections import Counter

import pytest

from lnoe_gui.last_night.actions.spawning import in_pool
from lnoe_gui.last_night.model import events as ev
from lnoe_gui.last_night.model.state import HEROES, ZOMBIES
from tests.last_night.example import GROAN, JOSEPH
from tests.last_night.expansions import (
    AFTER_THE_BLACK_ZONE,
    CARRIER,
    FERAL,
    GRAVE_DEAD,
    Played,
    graves,
    with_rules,
)

BUY, SPRAY, BOMB = "grave-weapons", "blood-spray", "explosive"
armed = with_rules(BUY)
FAR = [f"{column}12" for column in "ABCDEFGHI"]
SURVIVOR = {"others": {"sam": "L12"}, "turn": AFTER_THE_BLACK_ZONE}
"""So that the game goes on after a death, with no Zombie Hero unless a rule demands one."""


def weapons(game):
    board = game.game.board
    return {board.zones[z.zone].name: z.weapon for z in game.game.table.zombies if z.weapon}


def spending(face, heroes=None, played=armed, **rest):
    return played.example("spawn", heroes, dice=[face], **rest)


def takers(game):
    figures, zones = game.world.figures, game.game.board.zones
    return sorted(zones[figures[option.target].zone].name for option in game.options("arm"))


def against(weapon, hero_dice, other_dice, hero="becky", **rest):
    """`other_dice` are the zombie's, and whatever is rolled next."""
    return graves.fight(hero_dice, other_dice, hero, weapons={"F6": weapon}, **rest)


def test_3_14_6_the_grave_weapons_deck_is_two_each_of_eleven():
    game = spending(2, zombies=["A1"]).use(BUY).do("arm")
    deck = Counter([*game.game.table.state.bags[BUY], *weapons(game).values()])
    assert (len(deck), set(deck.values())) == (11, {2})


def test_an_empty_grave_weapons_deck_gets_back_all_that_are_not_in_use():
    game = spending(2, zombies=["A1", "L1"], weapons={"A1": "sickle"}, bags={BUY: []})
    deck = Counter([*game.use(BUY).do("arm").game.table.state.bags[BUY], *weapons(game).values()])
    assert (deck["sickle"], deck.total()) == (2, 22)


def test_3_9_5_a_grave_weapon_is_played_face_up_at_once_and_nothing_cancels_it():
    rest = {"zombies": ["A1"], "bags": {BUY: ["sickle"]}, "hand": ["at-last"]}
    game = spending(2, {JOSEPH: "F6"}, **rest).use(BUY)
    assert ([e.card for e in game.told(ev.WeaponDrawn)], game.asked.kind) == (["sickle"], "arm")
    game.do("arm").skip_to("hero-choice")
    assert weapons(game) == {"A1": "sickle"}
    assert not (game.offers("at-last") or game.offers("strength-of-spirit"))


def test_14_6_each_costs_two_spawn_points_and_several_may_be_bought():
    game = spending(5, zombies=["A12", "L12"]).use(BUY).use(BUY)
    assert (game.asked.kind, game.asked.amount) == ("spawn", 1)
    assert len(weapons(game.do("spawn").do("arm").do("arm"))) == 2
    assert spending(1, zombies=["A1"]).asked.kind == "spawn"


def test_14_6_theres_too_many_spawns_so_it_buys_them_but_the_starting_roll_does_not():
    game = spending(1, zombies=["A1"], zombie_hand=["theres-too-many"]).do("pass")
    assert weapons(game.play("theres-too-many", roll=[2]).use(BUY).do("arm"))
    game = armed.opening(JOSEPH, "becky", "billy", "sally")
    while not game.world.round:
        assert not game.options("use", BUY)
        game.do(game.asked.options[0].kind)


def test_14_6_1_a_zombie_grave_dead_or_zombie_hero_may_take_one_but_no_champion():
    played = Played(rules=(BUY, "grave-dead", "feral-dead=3"), expansion="all")
    others = [(GRAVE_DEAD, "B12"), (JOSEPH, "C12"), (FERAL, "D12")]
    game = spending(2, played=played, zombies=["A12"], champions=others).use(BUY)
    assert takers(game.skip_to("arm")) == ["A12", "B12", "C12"]
    assert game.why_not(target="D12").startswith("Only an ordinary zombie")


def test_14_6_1_a_plague_carrier_takes_none():
    played = with_rules(BUY, scenario="plague-carriers")
    assert not spending(2, played=played, champions=[(CARRIER, "A1")]).options("use", BUY)


def test_14_6_2_its_zombie_is_on_a_pit_or_neither_with_nor_next_to_a_hero():
    game = spending(2, {"becky": "F6", "sam": "A1"}, zombies=["F6", "H6", "J6", "A1", "A2"])
    assert takers(game.use(BUY)) == ["A1", "J6"]
    assert "too near Becky" in game.why_not(target="H6")


def test_14_6_2_1_a_zombie_spawned_in_the_same_step_may_take_one():
    assert list(weapons(spending(3).use(BUY).do("spawn", zone="L1").do("arm"))) == ["L1"]
    assert spending(2).asked.kind == "spawn", "it would leave nobody to arm"


def test_no_card_is_drawn_if_the_zombie_that_was_to_take_it_is_never_placed():
    game = spending(3).use(BUY).do("pass")
    assert (game.told(ev.WeaponDrawn), game.world.side) == ([], HEROES)


def test_14_6_2_2_no_zombie_takes_a_second():
    game = spending(2, zombies=["A1", "L1"], weapons={"A1": "sickle"}).use(BUY)
    assert takers(game) == ["L1"]
    assert "already has" in game.why_not(target="A1")


@pytest.mark.parametrize(("on_board", "more"), [(6, 2), (7, 1), (8, 0)])
def test_14_6_2_3_eight_at_most_are_on_the_board(on_board, more):
    game = spending(6, zombies=FAR, weapons=dict.fromkeys(FAR[:on_board], "sickle"))
    for _ in range(more):
        game.use(BUY)
    assert not game.options("use", BUY)


def test_14_6_2_an_armed_zombie_does_not_enlarge_the_pool_and_returns_to_it_bare():
    game = against("sickle", [6, 6], [1, 2], zombies=["F6", *["A1"] * 13]).carry_on()
    assert (in_pool(game.game.table, 0), weapons(game)) == (1, {})


@pytest.mark.parametrize(("dice", "outcome"), [([6, 1], "hero-wounded"), ([6, 2], "fended-off")])
def test_14_6_3_1_barbed_wire_beats_a_hero_who_rolls_a_one_at_once(dice, outcome):
    game = against("barbed-wire", dice, [1], carrying=["pitchfork"])
    assert (game.offers("pitchfork"), game.outcome) == (outcome == "fended-off", outcome)


def test_barbed_wire_catches_a_die_that_is_added_later():
    game = against("barbed-wire", [6, 2], [3], carrying=["baseball-bat"])
    assert game.use("baseball-bat", roll=[1, 6]).carry_on().wounds() == 1


def test_a_weapon_that_kills_on_the_spot_comes_before_barbed_wire():
    assert against("barbed-wire", [6, 1], [3], carrying=["meat-cleaver"]).outcome == "slain"


@pytest.mark.parametrize("carrying", [[], ["meat-cleaver"]])
@pytest.mark.parametrize(("face", "zombies"), [(3, ["F6"]), (2, [])])
def test_14_6_3_2_bloated_body_prevents_a_wound_on_three(face, zombies, carrying):
    assert against("bloated-body", [6, 6], [1, face], carrying=carrying).zombies == zombies


def test_bloated_body_does_not_prevent_an_explosives_wound():
    rest = {"zombies": ["H6"], "weapons": {"H6": "bloated-body"}}
    game = armed.example("ranged", carrying=["dynamite", "lighter"], **rest)
    assert game.use("dynamite", roll=[2, 6]).zombies == []


def test_14_6_3_3_blood_spray_passes_to_the_hero_and_its_next_wound_turns_it():
    game = armed.example(
        "hero-fight",
        {"becky": "F6", "sam": "L12"},
        zombies=["F6", "F6"],
        weapons={"F6": SPRAY},
        turn=AFTER_THE_BLACK_ZONE,
    )
    game.do("fight", label="Blood Spray", roll=[6, 6, 1, 1, 2, 6]).carry_on()
    assert (game.risen, game.world.killed, game.in_play) == (["becky"], {HEROES: 1, ZOMBIES: 1}, [])
    assert game.discards == [], "it is in neither side's deck"


def test_11_6_6_2_the_zombies_choose_which_hero_blood_spray_passes_to():
    game = against(SPRAY, [6, 6], [1], others={"billy": "F6", "sally": "H6"})
    assert (game.asked.seat, len(game.options("spray"))) == (0, 2)
    assert game.do("spray", target="billy").world.effects[0].figure == game.hero("billy").id


def test_blood_spray_killed_at_a_distance_passes_to_nobody():
    game = armed.example("ranged", carrying=["revolver"], zombies=["H6"], weapons={"H6": SPRAY})
    assert (game.use("revolver", roll=[6]).zombies, game.in_play) == ([], [])


def test_blood_spray_on_a_hero_is_a_zombie_card_that_can_be_cancelled():
    game = against(SPRAY, [6, 6], [1], hand=["at-last"]).skip_to("horde").skip_to("hero-choice")
    assert game.in_play == [SPRAY]
    assert (game.play("at-last").in_play, SPRAY in game.discards) == ([], False)


def reach(weapon, face=1):
    rest = {"zombies": ["A1"], "weapons": {"A1": weapon}, "dice": [face]}
    zones = armed.example("zombie-move", {"becky": "L12"}, **rest).zones()
    return max(int(zone[1:]) for zone in zones if zone[0] == "A") - 1


def test_14_6_3_4_crawling_torso_moves_two():
    assert reach("crawling-torso") == 2


@pytest.mark.parametrize(("roll", "gets_away"), [(3, False), (4, True)])
def test_crawling_torso_holds_a_hero_in_its_zone_who_rolls_under_four(roll, gets_away):
    game = armed.moving(roll, zombies=["F6"], weapons={"F6": "crawling-torso"})
    assert bool(game.zones()) == gets_away
    assert armed.moving(roll, zombies=["H6"], weapons={"H6": "crawling-torso"}).zones()


@pytest.mark.parametrize(("face", "zombies"), [(6, []), (5, ["A1"])])
def test_14_6_3_5_an_explosive_zombie_bursts_on_a_six_as_the_zombie_turn_ends(face, zombies):
    game = spending(1, zombies=["A1"], weapons={"A1": BOMB}).do("pass", roll=[face])
    assert (game.zombies, bool(game.told(ev.Exploded))) == (zombies, not zombies)


def test_an_explosive_zombie_does_not_roll_on_the_turn_that_it_is_armed():
    game = spending(2, zombies=["A1"], bags={BUY: [BOMB]}).use(BUY).do("arm").skip_to("horde")
    assert game.rolls("card") == []
    assert len(game.skip_to("hero-choice").rolls("card")) == 1


def shot_bomb(dice, heroes=None, weapon="revolver", **rest):
    """Becky shoots the zombie next to her, in H6."""
    rest = {"carrying": [weapon], "turn": AFTER_THE_BLACK_ZONE, **rest}
    rest["zombies"] = ["H6", *rest.get("zombies", ())]
    rest["weapons"] = {"H6": BOMB, **rest.get("weapons", {})}
    game = graves.example("ranged", {"becky": "F6", **(heroes or {})}, **rest)
    return game.use(weapon, target="H6", roll=dice)


def test_11_6_6_1_a_killed_explosive_kills_zombies_there_on_two_and_heroes_on_five():
    game = shot_bomb([6, 2, 1, 5, 4, 1], {"sam": "H6", "billy": "H6"}, zombies=["H6", "H6"])
    assert (game.zombies, game.hero("sam").on_board, game.wounds("billy")) == (["H6"], False, 0)


@pytest.mark.parametrize(("face", "wounds"), [(5, 1), (4, 0)])
def test_an_explosive_wounds_each_adjacent_figure_on_five_and_none_beyond(face, wounds):
    game = shot_bomb([6, face, face], zombies=["D6"], champions=[(JOSEPH, "J6")])
    assert (game.wounds(), game.wounds(JOSEPH), game.zombies) == (wounds, wounds, ["D6", "J6"])


def test_one_explosive_sets_off_another_and_every_zombie_killed_counts():
    game = shot_bomb([6, 1, 5, 5], zombies=["J6", "K6"], weapons={"J6": BOMB})
    assert (len(game.told(ev.Exploded)), game.zombies, game.world.killed) == (2, [], {ZOMBIES: 3})


def test_a_zombie_caught_by_two_chained_explosive_blasts_dies_once():
    game = shot_bomb([6, 1, 5, 5, 5], zombies=["J6", "J7"], weapons={"J6": BOMB})
    assert game.world.killed == {ZOMBIES: 3}


def test_an_explosive_blast_gets_past_a_bloated_body_and_sets_off_blood_spray():
    rest = {"zombies": ["J6", "J7"], "weapons": {"J6": "bloated-body", "J7": SPRAY}}
    game = shot_bomb([6, 1, 1, 5, 5], {"sam": "J7"}, **rest)
    assert (game.zombies, game.in_play) == ([], [SPRAY])


@pytest.mark.parametrize("weapon", ["revolver", "pump-shotgun", "signal-flare", "crossbow"])
def test_an_explosive_may_kill_the_hero_who_shot_it(weapon):
    rest = {"wounds": {"becky": 2}, "zombie_hand": ["resilient"]}
    game = shot_bomb([6, 5], {"sam": "L12"}, weapon, **rest)
    assert (game.world.killed, game.asked.kind) == ({HEROES: 1, ZOMBIES: 1}, "hero-choice")
    assert game.discards == [weapon]


def test_an_explosive_that_kills_its_hero_ends_that_heros_other_fights():
    heroes = {"becky": "F6", "sam": "L12"}
    rest = {"zombies": ["F6", "F6"], "weapons": {"F6": BOMB}, "turn": AFTER_THE_BLACK_ZONE}
    game = armed.example("hero-fight", heroes, **rest)
    game.do("fight", label="Explosive", roll=[6, 6, 1, 1, 5])
    assert (len(game.fights), game.zombies, game.asked.kind) == (1, ["F6"], "hero-choice")


def test_an_explosive_may_kill_kenny_before_he_pays_for_reckless():
    game = against(BOMB, [5, 1], [2], "kenny", wounds={"kenny": 1}, **SURVIVOR)
    assert game.use("reckless", roll=[6]).world.killed == {HEROES: 1, ZOMBIES: 1}


def test_an_explosive_zombie_that_packer_sends_away_does_not_burst():
    packer = "packer-the-gym-teacher"
    game = against(BOMB, [1, 2], [6], hand=[packer]).play(packer)
    assert (game.zombies, game.told(ev.Exploded)) == ([], [])


@pytest.mark.parametrize(
    ("dice", "fights"),
    [([6, 1, 3, 3, 6, 1, 1, 2], 2), ([1, 2, 3, 3, 6, 1, 1, 2], 2), ([6, 1, 3, 2], 1)],
)
def test_14_6_3_6_machete_adds_a_die_and_fights_again_on_doubles(dice, fights):
    assert against("machete", dice, []).carry_on().fights == [(2, 2)] * fights


def test_a_machete_does_not_fight_again_once_killed_or_called_off():
    assert len(against("machete", [6, 6], [3, 3]).carry_on().fights) == 1
    game = against("machete", [1, 2], [3, 3], "amanda").use("hide", roll=[6])
    assert len(game.carry_on().fights) == 1


def test_a_machete_repeats_a_fence_post_fight_after_the_post_has_broken():
    rest = {"carrying": ["fence-post"], "zombies": ["H6"], "weapons": {"H6": "machete"}}
    game = armed.example("ranged", **rest).use("fence-post", roll=[1, 2, 6, 6, 1, 2, 6, 5])
    assert (len(game.carry_on().fights), game.items(), game.wounds()) == (2, [], 1)


def test_14_6_3_7_old_pitchfork_costs_the_hero_a_die():
    assert against("old-pitchfork", [6], [1]).fights == [(1, 1)]


@pytest.mark.parametrize(("face", "zones"), [(1, 2), (3, 3), (5, 4)])
def test_14_6_3_8_recently_dead_moves_d3_plus_one(face, zones):
    assert reach("recently-dead", face) == zones


def squaring_up(**rest):
    rest |= {"zombies": ["F6"], "weapons": {"F6": "rusty-axe"}}
    return armed.example("hero-fight", **rest).skip_to("disarm")


def test_14_6_3_9_rusty_axe_adds_a_die_and_bars_one_hand_weapon_before_the_roll():
    game = squaring_up(carrying=["meat-cleaver", "baseball-bat"])
    assert (game.asked.seat, game.fights) == (0, [])
    game.do("disarm", pick="meat-cleaver", roll=[6, 1, 2, 3])
    assert (game.fights, game.offers("baseball-bat")) == ([(2, 2)], True)
    assert game.outcome == "fended-off"


def test_rusty_axe_need_bar_nothing_and_cannot_bar_a_gun():
    game = squaring_up(carrying=["meat-cleaver", "revolver"])
    assert [option.pick for option in game.options("disarm")] == ["meat-cleaver"]
    assert game.do("pass", roll=[6, 1, 2, 3]).outcome == "slain"


def test_14_6_3_10_sickle_adds_a_die_and_forces_one_reroll_a_fight():
    game = against("sickle", [6, 1], [2, 3], zombie_hand=[GROAN])
    game.use("sickle", label="the 6", roll=[4])
    assert (game.dice, game.offers("sickle")) == (([4, 1], [2, 3]), False)
    assert game.offers(GROAN), "it is no Fight card"


@pytest.mark.parametrize(("turn", "seat"), [(1, 1), (2, 0)])
def test_a_sickle_on_a_grave_dead_is_used_by_the_seat_that_has_the_red_figures(turn, seat):
    rest = {"champions": [(GRAVE_DEAD, "F6")], "players": 4, "turn": turn}
    game = against("sickle", [6, 1], [2, 3], **rest)
    assert (game.asked.seat, bool(game.options("use", "sickle"))) == (seat, True)


@pytest.mark.parametrize(
    ("stinking", "dice"), [(["F6"], 1), (["J6"], 1), (["K6"], 2), (["H6", "J6"], 1)]
)
def test_14_6_3_11_stench_of_death_costs_a_die_within_two_zones_but_leaves_one(stinking, dice):
    rest = {
        "zombies": sorted({"F6", *stinking}),
        "weapons": dict.fromkeys(stinking, "stench-of-death"),
    }
    assert armed.fight([], [], **rest).fights == [(dice, 1)]


def test_a_grave_dead_has_both_its_ability_and_its_weapon():
    rest = {"champions": [(GRAVE_DEAD, "F6")], "traits": {GRAVE_DEAD: "ravenous"}}
    assert against("machete", [6, 1], [1, 2, 3], **rest).fights == [(2, 3)]
