import pytest

from lnoe_gui.last_night.model import events as ev
from tests.last_night.example import CHURCH, GROAN, JAKE, JOSEPH, SHERIFF
from tests.last_night.expansions import AFTER_THE_BLACK_ZONE, advanced

DENIAL, ERRAND, HAUNTED = "this-cant-be-happening", "ive-got-to-get-to-the", "haunted-by-the-past"
DISTRUST, TURNCOAT, STRANGE = "i-dont-trust-em", "my-god-hes-a-zombie", "i-feel-kinda-strange"
SACRIFICE, LEAVE_IT = "unnecessary-self-sacrifice", "theres-no-time-leave-it"
TOGETHER = {"becky": "F6", SHERIFF: "F6"}


def afflicted(card, heroes=None, roll=(), **rest):
    """The card has been played on the first Hero."""
    victim = next(iter(heroes or ["becky"]))
    return advanced.starting_with(card, heroes, **rest).play(card, target=victim, roll=roll)


@pytest.mark.parametrize("card", [DENIAL, ERRAND, HAUNTED, "overconfidence", DISTRUST, TURNCOAT])
def test_a_card_for_the_start_is_too_late_once_a_zombie_has_moved(card):
    game = advanced.starting_with(card, zombies=["A1", "L1"])
    assert game.options("play", card)
    assert not game.move("B1").options("play", card)


def test_this_cant_be_happening_takes_one_die_from_its_hero():
    assert afflicted(DENIAL, zombies=["F6"]).next_fight(6, 1).fights == [(1, 1)]


@pytest.mark.parametrize(("sheriff", "in_play"), [("F6", []), ("D6", [DENIAL])])
def test_this_cant_be_happening_ends_when_the_hero_starts_its_turn_in_company(sheriff, in_play):
    game = afflicted(DENIAL, {"becky": "F6", SHERIFF: sheriff})
    assert game.begin_turn_of("becky", 1).in_play == in_play


def test_ive_got_to_get_to_the_bars_a_search_until_the_hero_enters_the_building():
    game = afflicted(ERRAND, {"becky": "E2"}, roll=CHURCH).begin_turn_of("becky", 6)
    assert not game.options("search")
    assert game.why_not(kind="search") == "Becky must get to the Church first."
    assert game.move("C4").in_play == []


def test_ive_got_to_get_to_the_is_rolled_again_if_the_hero_is_already_there():
    game = afflicted(ERRAND, {"becky": "B4"}, roll=[*CHURCH, 4]).begin_turn_of("becky", 1)
    assert game.why_not(kind="search") == "Becky must get to the Police Station first."


def test_haunted_by_the_past_is_not_for_a_student():
    game = advanced.starting_with(HAUNTED, {"billy": "F6", "becky": "F6"})
    assert [option.label for option in game.options("play", HAUNTED)] == ["Play it on Becky"]


def test_haunted_by_the_past_makes_a_hero_strange():
    game = afflicted(HAUNTED, zombie_hand=[DISTRUST])
    assert game.options("play", DISTRUST, target="becky")


def test_haunted_by_the_past_bars_townsfolk_from_the_hero_and_its_dice():
    hand = ["mr-hyde", "deputy-taylor", "jeb", "faith"]
    game = afflicted(HAUNTED, zombies=["F6"], hand=hand).next_fight(3, 2, 3)
    assert {o.card for o in game.options("play") if o.effect is None} == {"mr-hyde", "faith"}
    assert all("the zombie's" in option.label for option in game.options("play", "mr-hyde"))
    assert game.why_not(card="jeb") == "Haunted by the Past: no Townsfolk will help Becky."


def test_a_townsfolk_refused_outside_a_fight_names_the_haunted_hero():
    game = afflicted(HAUNTED, hand=["doc-brody"], wounds={"becky": 1}).skip_to("hero-choice")
    assert not game.options("play", "doc-brody")
    assert game.why_not(card="doc-brody").endswith("no Townsfolk will help Becky.")


def test_overconfidence_holds_a_hero_in_a_zone_with_a_zombie_but_lets_it_search():
    game = afflicted("overconfidence", {"becky": "B4"}, zombies=["B4"]).next_fight(6, 1, 1)
    game.begin_turn_of("becky", 6)
    assert (game.zones(), len(game.options("search"))) == (set(), 1)
    assert game.why_not(zone="B5") == "Overconfidence: Becky will not run from a zombie."
    assert afflicted("overconfidence").begin_turn_of("becky", 1).zones()


@pytest.mark.parametrize(("face", "in_play"), [(4, []), (3, ["overconfidence"])])
def test_overconfidence_ends_on_four_or_more_after_a_lost_fight(face, in_play):
    game = afflicted("overconfidence", zombies=["F6"]).next_fight(1, 2, 6, face)
    assert game.carry_on().in_play == in_play


@pytest.mark.parametrize(("becky", "dice"), [("F6", 1), ("A1", 2)])
def test_teen_angst_takes_a_die_from_a_student_who_is_with_another_hero(becky, dice):
    game = afflicted("teen-angst", {"billy": "F6", "becky": becky}, zombies=["F6"])
    assert game.next_fight().fights == [(dice, 1)]
    assert not advanced.starting_with("teen-angst").options("play", "teen-angst")


def test_a_hero_always_rolls_at_least_one_die():
    heroes = {"billy": "F6", "becky": "F6"}
    game = afflicted("teen-angst", heroes, zombies=["F6"], zombie_hand=[DENIAL])
    assert game.play(DENIAL, target="billy").next_fight().fights == [(1, 1)]


def test_i_dont_trust_em_stops_every_exchange_until_the_next_zombie_turn():
    game = advanced.starting_with(DISTRUST, TOGETHER, carrying=["ammo"]).play(DISTRUST)
    assert not game.begin_turn_of("becky", 1).do("pass").options("give")
    reason = game.why_not(figure="becky", item="ammo", card="ammo")
    assert reason == "I Don't Trust 'em: no Hero exchanges items this round."
    assert game.skip_to("discard").begin_turn_of("becky", 1).do("pass").options("give")


def test_i_dont_trust_em_remains_in_play_on_one_strange_hero():
    game = afflicted(DISTRUST, {JAKE: "F6", **TOGETHER}, items={"becky": ["ammo"]})
    game.skip_to("discard").begin_turn_of("becky", 1).do("pass")
    assert [option.label for option in game.options("give")] == ["Hand the Ammo to Sheriff"]
    assert game.why_not(kind="give", target=JAKE).endswith("Jake will not exchange items.")


@pytest.mark.parametrize(("face", "wounds", "gone"), [(4, 2, ["doc-brody"]), (3, 0, [])])
def test_my_god_hes_a_zombie_cancels_a_townsfolk_on_four_and_removes_it(face, wounds, gone):
    game = advanced.moving(1, hand=["doc-brody"], wounds={"becky": 2}, zombie_hand=[TURNCOAT])
    game.play("doc-brody").play(TURNCOAT, roll=[face])
    assert (game.wounds(), game.world.gone) == (wounds, gone)


def test_my_god_hes_a_zombie_puts_a_zombie_next_to_any_hero():
    game = afflicted(TURNCOAT, {"becky": "A1"})
    assert game.zones("occupy") == {"A2", "B1", "B2"}
    assert game.do("occupy", zone="B2").zombies == ["B2"]


def infected(hero="becky", **rest):
    rest |= {"zombie_hand": [STRANGE], "turn": AFTER_THE_BLACK_ZONE, "others": {"billy": "L12"}}
    return advanced.fight([1, 2], [6], hero, **rest).play(STRANGE)


def test_i_feel_kinda_strange_turns_a_hero_at_its_next_wound():
    game = infected()
    assert (game.wounds(), game.in_play) == (1, [STRANGE])
    game.skip_to("horde").next_fight(1, 2, 6).carry_on()
    assert (game.risen, game.world.killed, game.in_play) == (["becky"], {"heroes": 1}, [])


def test_i_feel_kinda_strange_waits_for_a_wound_that_is_not_prevented():
    game = infected(hand=["just-a-scratch"]).skip_to("horde").next_fight(1, 2, 6)
    assert (game.play("just-a-scratch").risen, game.in_play) == ([], [STRANGE])


@pytest.mark.parametrize(("face", "risen"), [(3, []), (2, [JOSEPH])])
def test_father_joseph_turns_if_his_prayer_against_i_feel_kinda_strange_fails(face, risen):
    game = infected(JOSEPH).skip_to("hero-choice").use("strength-of-spirit", roll=[face])
    assert (game.risen, game.in_play) == (risen, [])


def test_locked_door_ends_a_move_before_the_door():
    game = advanced.moving(4, {"becky": "C6"}, zombie_hand=["locked-door"]).move("B4")
    assert (game.play("locked-door").where(), game.asked.kind) == ("B6", "ranged")


@pytest.mark.parametrize("item", ["keys", "fire-axe"])
def test_locked_door_is_ignored_by_a_hero_who_can_open_it(item):
    game = advanced.moving(4, {"becky": "C6"}, carrying=[item], zombie_hand=["locked-door"])
    assert game.move("B4").where() == "B4"


def test_a_hero_who_dies_praying_at_a_door_moves_no_further():
    heroes = {JOSEPH: "C6", "billy": "L12"}
    game = advanced.moving(4, heroes, wounds={JOSEPH: 2}, zombie_hand=["locked-door"]).move("B4")
    game.play("locked-door").use("strength-of-spirit", roll=[6]).do("enter", label="middle")
    assert (game.zombies, game.skip_to("hero-choice").hero(JOSEPH).on_board) == (["B6"], False)


def test_our_last_night_costs_a_male_and_a_female_hero_their_turn_and_its_fights():
    heroes = {**TOGETHER, "billy": "A1"}
    game = advanced.example(
        "hero-choice", heroes, zombies=["F6"], zombie_hand=["our-last-night"], wounds={SHERIFF: 1}
    )
    assert [o.label for o in game.play("our-last-night").options("act")] == ["Billy's turn"]
    assert (game.skip_to("discard").fights, game.wounds(SHERIFF)) == ([], 0)


@pytest.mark.parametrize("heroes", [{"billy": "F6", JAKE: "F6"}, {"becky": "F6", JAKE: "D6"}])
def test_our_last_night_needs_both_in_one_zone(heroes):
    game = advanced.example("hero-choice", heroes, zombie_hand=["our-last-night"])
    assert not game.offers("our-last-night")


def test_bickering_costs_all_the_heroes_in_one_zone_their_turn():
    heroes = {**TOGETHER, JAKE: "F6", "billy": "A1"}
    game = advanced.example("hero-choice", heroes, zombie_hand=["bickering"])
    assert game.zones("play") == {"F6"}
    assert [option.label for option in game.play("bickering").options("act")] == ["Billy's turn"]


def test_unnecessary_self_sacrifice_replaces_a_fight_with_a_wound_of_the_heroes_choice():
    game = advanced.example("hero-fight", TOGETHER, zombies=["F6"], zombie_hand=[SACRIFICE])
    assert game.play(SACRIFICE).asked.seat == 1
    game.do("sacrifice", target=SHERIFF)
    assert (game.fights, game.wounds(), game.wounds(SHERIFF)) == ([], 0, 1)


def test_unnecessary_self_sacrifice_needs_two_heroes_in_the_zone():
    game = advanced.example("ranged", zombies=["F6"], zombie_hand=[SACRIFICE])
    assert not game.do("pass").options("play", SACRIFICE)


def test_living_nightmare_discards_a_hero_card_now_and_at_every_start():
    game = advanced.drawing("living-nightmare", next_cards=["ammo", "keys", "torch"])
    assert game.discards == ["ammo"]
    assert game.skip_to("hero-choice").skip_to("discard").discards == ["ammo", "keys"]


def test_living_nightmare_gives_zombie_heroes_alone_two_more_dice():
    game = advanced.drawing("living-nightmare", zombies=["F6"], champions=[(JOSEPH, "F6")])
    assert sorted(game.skip_to("hero-choice").fights) == [(2, 1), (2, 3)]


def test_night_that_never_ends_returns_every_copy_of_one_title_for_each_side():
    discards = [GROAN, GROAN, "trip", "ammo", "ammo", "keys"]
    game = advanced.drawing("night-that-never-ends", discards=discards)
    game.do("return", pick=GROAN).do("return", pick="ammo")
    assert game.discards == ["keys", "trip", "night-that-never-ends"]
    assert len(game.told(ev.Shuffled)) == 2


def test_the_heroes_may_decline_night_that_never_ends():
    game = advanced.drawing("night-that-never-ends", discards=["ammo"]).do("pass")
    assert "ammo" in game.discards


def test_rotten_bodies_returns_d6_zombies_of_either_colour_and_they_are_not_kills():
    game = advanced.example(
        "draw",
        players=4,
        zombies=["A1"],
        brown_zombies=["L1", "L2"],
        hands={0: ["shamble"], 1: ["shamble"] * 2},
        next_cards=["rotten-bodies"],
    )
    game.do("pass", roll=[2]).do("recall", target="L1").do("recall", target="A1")
    assert (game.zombies, game.world.killed) == (["L2"], {})


def test_rotten_bodies_never_returns_a_zombie_hero():
    game = advanced.drawing("rotten-bodies", dice=[6], zombies=["A1"], champions=[(JOSEPH, "L1")])
    assert game.zombies == ["L1"]


def test_after_rotten_bodies_no_zombie_can_be_killed_until_the_next_zombie_turn():
    game = advanced.drawing("rotten-bodies", dice=[1, 1, 1], zombies=["F6", "F6"]).do("recall")
    game.next_fight(6, 6, 1).skip_to("ranged").next_fight(6, 6, 1).skip_to("horde")
    assert game.zombies == ["F6"]
    assert game.next_fight(6, 6, 1).carry_on().zombies == []


def test_theres_no_time_leave_it_removes_a_hero_discard_for_good():
    game = advanced.starting_with(LEAVE_IT, discards=["ammo", "keys"]).play(LEAVE_IT)
    game.do("banish", pick="keys")
    assert (game.world.gone, game.discards) == (["keys"], ["ammo", LEAVE_IT])
