import pytest

from lnoe_gui.last_night.model import events as ev
from lnoe_gui.last_night.model.content import shipped_heroes
from tests.last_night.example import (
    GROAN,
    JAKE,
    JOSEPH,
    OTHER_TOWN,
    SHERIFF,
    drawing,
    example,
    fight,
    moving,
    opening,
)

STUDENTS = ["johnny", "billy", "sally", "jenny"]


def test_the_fourteen_heroes_have_their_health_keywords_and_start():
    sheets = {s.id: (s.health, s.start, *s.keywords) for s in shipped_heroes().values()}
    assert sheets == {
        SHERIFF: (3, "Police Station", "Male", "Law Enforcement"),
        JOSEPH: (3, "Church", "Male", "Holy"),
        "johnny": (2, "Gym", "Male", "Student"),
        "billy": (2, "High School", "Male", "Student"),
        "sally": (2, "High School", "Female", "Student"),
        "jenny": (2, "Farmhouse", "Female", "Student"),
        "becky": (3, "Hospital", "Female", "Medical"),
        JAKE: (3, "Road Out of Town", "Male", "Strange"),
        "agent-carter": (3, "a random building", "Male", "Law Enforcement"),
        "sister-ophelia": (3, "Church", "Female", "Holy"),
        "rachelle": (3, "Police Station", "Female", "Law Enforcement"),
        "amanda": (2, "High School", "Female", "Student"),
        "kenny": (2, "Supermarket", "Male", "Student"),
        "sam": (4, "Diner", "Male"),
    }


@pytest.mark.parametrize("student", STUDENTS)
def test_youth_heals_a_student_fully_in_place_of_the_move(student):
    game = moving(4, {student: "B4"}, wounds={student: 1}).use("youth")
    assert game.wounds(student) == 0
    assert game.asked.kind == "ranged"


def test_youth_is_only_for_the_student_who_is_acting():
    game = moving(4, {"becky": "F6", "billy": "F6"}, wounds={"becky": 1, "billy": 1})
    assert not game.offers("youth")


def test_sidearm_starts_the_sheriff_with_a_revolver_from_the_deck():
    game = opening(SHERIFF, "becky", "billy", "sally").skip_to("horde")
    assert game.items(SHERIFF) == ["revolver"]
    assert (game.world.decks["heroes"] + game.discards).count("revolver") == 2


def test_man_of_action_takes_a_discarded_revolver_instead_of_a_search():
    game = moving(4, {SHERIFF: "B4"}, discards=["revolver"]).use("man-of-action")
    assert (game.items(SHERIFF), game.discards, game.asked.kind) == (["revolver"], [], "ranged")


def test_man_of_action_needs_a_place_to_search_and_a_discarded_revolver():
    assert not moving(4, {SHERIFF: "F6"}, discards=["revolver"]).offers("man-of-action")
    assert not moving(4, {SHERIFF: "B4"}).offers("man-of-action")


@pytest.mark.parametrize(
    ("hero", "weapon", "fires"),
    [
        (JOSEPH, "revolver", False),
        (JOSEPH, "pump-shotgun", False),
        (JOSEPH, "signal-flare", True),
        ("sally", "revolver", True),
        ("sally", "pump-shotgun", False),
        ("sally", "signal-flare", True),
    ],
)
def test_man_of_peace_bars_every_gun_and_small_hands_all_but_the_revolver(hero, weapon, fires):
    game = example("ranged", {hero: "F6"}, carrying=[weapon], zombies=["D6"])
    assert game.offers(weapon) == fires


@pytest.mark.parametrize(("face", "in_play"), [(3, []), (2, ["heavy-rain"])])
def test_strength_of_spirit_takes_a_wound_then_cancels_on_three_or_more(face, in_play):
    game = drawing("heavy-rain", {JOSEPH: "F6"}).use("strength-of-spirit", roll=[face]).carry_on()
    assert (game.wounds(JOSEPH), game.in_play) == (1, in_play)


def test_strength_of_spirit_is_repeatable_even_with_his_last_wound():
    game = drawing("heavy-rain", {JOSEPH: "F6", "becky": "A1"})
    for face in (1, 2, 3):
        game.use("strength-of-spirit", roll=[face])
    assert (game.in_play, game.world.killed) == ([], {"heroes": 1})


def test_strength_of_spirit_reaches_a_card_that_remains_in_play():
    game = drawing("heavy-rain", {JOSEPH: "F6"}).skip_to("hero-choice")
    assert game.use("strength-of-spirit", roll=[6]).in_play == []


def test_the_wound_for_strength_of_spirit_cannot_be_prevented():
    game = drawing("heavy-rain", {JOSEPH: "F6"}, hand=["just-a-scratch"])
    assert not game.use("strength-of-spirit", roll=[6]).offers("just-a-scratch")
    assert game.wounds(JOSEPH) == 1


def test_a_fight_ends_when_father_joseph_dies_praying_in_it():
    game = fight(
        [5, 5], [1], JOSEPH, others={"becky": "A1"}, wounds={JOSEPH: 2}, zombie_hand=[GROAN]
    )
    game.play(GROAN).use("strength-of-spirit", roll=[1])
    assert (game.outcome, game.zombies, game.world.killed) == ("cancelled", ["F6"], {"heroes": 1})


def test_blitz_fights_every_zombie_in_a_zone_entered_then_moves_on():
    game = moving(3, {"johnny": "C6"}, zombies=["D6", "D6"]).move("D6")
    game.use("blitz", roll=[5, 5, 1, 5, 2, 1]).carry_on()
    assert (game.zombies, game.asked.amount) == (["D6"], 2)
    assert not game.options("search")
    assert game.move("H6").where("johnny") == "H6"


def test_blitz_may_be_declined_which_ends_the_move():
    game = moving(3, {"johnny": "C6"}, zombies=["D6"]).move("D6").do("pass")
    assert game.asked.kind == "ranged"


def test_never_say_die_wins_ties_for_johnny_alone():
    assert fight([4, 2], [4], "johnny").outcome == "fended-off"
    assert fight([4, 2], [4], others={"johnny": "F6"}).outcome == "hero-wounded"


def test_track_star_adds_one_to_billys_move_roll_alone():
    assert moving(6, {"billy": "F6"}).asked.amount == 7
    assert moving(6, {"becky": "F6", "billy": "F6"}).asked.amount == 6


def test_lucky_makes_sallys_zombie_re_roll_once_a_fight():
    game = fight([3, 2], [6], "sally").use("lucky", roll=[5])
    assert game.dice == ([3, 2], [5])
    assert not game.offers("lucky")
    assert not fight([3, 2], [6], others={"sally": "F6"}).offers("lucky")


@pytest.mark.parametrize("place", ["Cornfield", "Farmhouse", "Barn"])
def test_home_ground_gives_jenny_one_more_die_in_the_cornfield_and_at_the_farm(place):
    board = fight([5, 2], [1]).game.board
    (site,) = (site for site in board.sites if site.name == place)
    zone = board.zones[min(site.zones)].name
    assert fight([5, 2, 3], [1], "jenny", zone).dice == ([5, 2, 3], [1])


def test_home_ground_is_no_help_elsewhere_or_to_others():
    assert fight([5, 2], [1], "jenny", "F6").dice == ([5, 2], [1])
    assert fight([5, 2], [1], "becky", "K2", {"jenny": "K2"}).dice == ([5, 2], [1])


@pytest.mark.parametrize(("face", "items"), [(1, []), (2, ["crowbar"])])
def test_handy_adds_one_to_jennys_break_tests(face, items):
    game = fight([4, 2], [4], "jenny", carrying=["crowbar"]).use("crowbar", roll=[face])
    assert game.carry_on().items("jenny") == items


def test_first_aid_heals_one_wound_on_another_hero_in_beckys_zone_as_the_hero_turn_ends():
    heroes = {"becky": "F6", SHERIFF: "F6", JAKE: "F6", "billy": "D6"}
    game = example("hero-choice", heroes, wounds={"becky": 1, SHERIFF: 2, JAKE: 2, "billy": 1})
    assert {option.label for option in game.skip_to("tend").options()} == {"Sheriff", "Jake"}
    game.do("tend", target=JAKE)
    assert [game.wounds(hero) for hero in heroes] == [1, 2, 1, 1]


def test_first_aid_does_not_work_at_the_end_of_the_zombie_turn():
    game = example("zombie-move", {"becky": "F6", SHERIFF: "F6"}, wounds={SHERIFF: 1})
    assert game.skip_to("hero-choice").wounds(SHERIFF) == 1


def test_resourceful_draws_two_keeps_one_and_discards_the_other():
    game = moving(1, {JAKE: "B4"}, next_cards=["crowbar", "faith"]).do("search")
    game.do("keep", pick="faith")
    assert (game.items(JAKE), game.hand, game.discards) == ([], ["faith"], ["crowbar"])


def test_resourceful_applies_to_a_starting_card():
    game = opening(JAKE, "becky", "billy", "sally").skip_to("keep-card")
    assert game.where(JAKE) == "F6"
    assert len(game.world.seats[1].peek) == 2


@pytest.mark.parametrize(
    ("shooter", "near", "far"), [("K2", "J3", "H3"), ("J3", "J2", "J1"), ("L1", "K1", "J1")]
)
def test_a_shot_into_or_out_of_the_cornfield_reaches_one_zone(shooter, near, far):
    game = example("ranged", {"becky": shooter}, carrying=["revolver"], zombies=[near, far])
    assert game.offers("revolver", target=near)
    assert not game.offers("revolver", target=far)


def test_the_junkyard_picks_up_a_random_discard():
    discards = ["crowbar", "torch"]
    game = moving(1, {"becky": "J1"}, corners=OTHER_TOWN, discards=discards).use("junkyard")
    assert sorted(game.items() + game.discards) == discards
    assert len(game.items()) == len(game.told(ev.Searched)) == 1


def test_the_junkyard_serves_only_a_hero_inside_it_and_needs_a_discard():
    assert not moving(1, {"becky": "J1"}, corners=OTHER_TOWN).offers("junkyard")
    elsewhere = moving(1, {"becky": "G2"}, corners=OTHER_TOWN, discards=["torch"])
    assert not elsewhere.offers("junkyard")
