"""Every scenario of the Advanced game and of Blood in the Forest, won and lost."""

import pytest

from lnoe_gui.last_night.model.content import shipped_scenarios
from tests.last_night.example import CHURCH, JAKE, SHERIFF, setup_for
from tests.last_night.expansions import BEHEMOTH, Played, dense, in_the_ring, manor

MISSIONS = ("gather-supplies", "gather-survivors", "slay-the-behemoth")
townsfolk = Played(scenario="save-the-townsfolk")
burn = Played(scenario="burn-em-out")
truck = Played(scenario="escape-in-the-truck")
plane = in_the_ring(scenario="escape-in-the-plane")
supplies, survivors, hunt = (in_the_ring(scenario="salvage-mission", mission=m) for m in MISSIONS)
TASKS = [(townsfolk, 12), (burn, 18), (truck, 15), (plane, 18), (dense, 14)]
TASKS += [(mission, 20) for mission in (supplies, survivors, hunt)]


@pytest.mark.parametrize(("played", "turns"), TASKS)
def test_running_out_of_turns_with_a_task_undone_is_a_zombie_win(played, turns):
    assert played.example("ranged", {"becky": "I9"}, turn=turns - 1).do("pass").world.winner is None
    assert (
        played.example("ranged", {"becky": "I9"}, turn=turns).do("pass").world.winner == "zombies"
    )


@pytest.mark.parametrize("played", [manor, *(played for played, _ in TASKS)])
def test_the_zombies_win_with_four_heroes(played):
    def winner(before):
        game = played.fight([1, 2], [6], where="I9", wounds={"becky": 2}, killed={"heroes": before})
        return game.carry_on().world.winner

    assert (winner(2), winner(3)) == (None, "zombies")


def test_the_scenarios_before_growing_hunger_have_their_special_rules():
    scenarios = {name: s for name, s in shipped_scenarios().items() if s.expansion != "hunger"}
    assert {name: set(s.rules) for name, s in scenarios.items() if s.rules} == {
        "burn-em-out": {"starting-cards=1"},
        "defend-the-manor-house": {"starting-cards=1"},
        "escape-in-the-truck": {"starting-cards=1"},
        "save-the-townsfolk": {"starting-cards=1"},
        "escape-in-the-plane": {"number-tokens=4", "feral-dead=3", "starting-cards=1"},
        "lost-in-the-woods": {"start-together", "card-pool=6", "number-tokens=6", "feral-dead=3"},
        "salvage-mission": {
            "salvage-tokens",
            "feral-dead=3",
            "behemoths=1",
            "starting-cards=1",
            "well-stocked",
            "followed",
        },
    }


def test_die_zombies_die_counts_a_zombie_hero_as_a_kill():
    game = Played(expansion="advanced").example(
        "ranged", carrying=["signal-flare"], champions=[(SHERIFF, "D6")], killed={"zombies": 14}
    )
    assert game.use("signal-flare", roll=[6]).world.winner == "heroes"


def four_townsfolk_found():
    heroes = dict.fromkeys(("becky", SHERIFF, "billy", "sally"), "B4")
    found = ["jeb", "mr-hyde", "farmer-sty", "doc-brody"]
    game = townsfolk.example("hero-choice", heroes, next_cards=found, turn=12)
    for hero in heroes:
        game.begin_turn_of(hero, 1).do("search")
    return game


def test_save_the_townsfolk_is_won_by_those_who_hold_townsfolk_to_the_number_of_four_at_dawn():
    game = four_townsfolk_found()
    assert game.world.winner is None
    assert game.do("pass").carry_on().world.winner == "heroes"


def test_townsfolk_who_are_found_lie_face_up_and_one_that_is_played_stops_counting():
    game = four_townsfolk_found()
    assert "" not in game.game.view(["zombies"]).seats[1].hand
    assert game.play("jeb").do("pass").carry_on().world.winner == "zombies"


@pytest.mark.parametrize("explosive", ["dynamite", "gasoline"])
def test_an_explosive_makes_a_crater_of_a_pit_instead_of_a_move_and_harms_no_zombie(explosive):
    game = burn.moving(1, {"becky": "A1"}, carrying=[explosive], zombies=["A1"]).use("destroy-pits")
    assert (game.tokens("crater"), game.items(), game.zombies) == (["A1"], [], ["A1"])
    game.next_fight(6, 1, 1).skip_to("discard").do("pass", roll=[6, 6, 6, 1, 1])
    assert game.skip_to("spawn").zones("spawn") == {"L1", "A12", "L12"}


def test_a_pit_is_destroyed_only_by_a_hero_who_starts_on_it():
    game = burn.moving(1, {"becky": "B1"}, carrying=["dynamite"])
    assert not game.offers("destroy-pits")
    assert not game.move("A1").offers("destroy-pits")


def test_a_new_pit_can_be_destroyed_too():
    game = burn.drawing("new-spawning-pit", {"becky": "B4"}, CHURCH, carrying=["dynamite"])
    game.do("pit", zone="B4").begin_turn_of("becky", 1).use("destroy-pits")
    assert (game.in_play, game.tokens("crater")) == ([], ["B4"])


def test_burn_em_out_is_won_when_the_heroes_destroy_pits_to_the_number_of_three():
    heroes = {"becky": "A1", SHERIFF: "L1", JAKE: "L12"}
    game = burn.example("hero-choice", heroes, items={hero: ["dynamite"] for hero in heroes})
    winners = [game.begin_turn_of(h, 1).use("destroy-pits").world.winner for h in heroes]
    assert winners == [None, None, "heroes"]


def at_the_truck(sheriff="F6", keys=("keys",), **rest):
    heroes = {"becky": "F6", SHERIFF: sheriff, **rest.pop("heroes", {})}
    items = {"becky": ["gasoline", "revolver"], SHERIFF: keys}
    return truck.moving(1, heroes, items=items, tokens=[("truck", "F6")], **rest)


def test_the_truck_stands_in_the_middle():
    assert truck.opening().skip_to("horde").tokens("truck") == ["F6"]


def test_fuelling_takes_a_gasoline_and_the_turn_of_a_hero_who_starts_there():
    game = at_the_truck("A1", zombies=["D6"]).use("truck")
    assert (game.items(), game.asked.kind) == (["revolver"], "hero-choice")
    late = truck.moving(1, {"becky": "D6"}, carrying=["gasoline"], tokens=[("truck", "F6")])
    assert not late.move("F6").offers("truck")


def test_escape_in_the_truck_lets_two_heroes_drive_away_with_fuel_and_the_keys():
    assert at_the_truck().use("truck").world.winner == "heroes"
    assert at_the_truck(keys=()).use("truck").world.winner is None
    assert at_the_truck("D6").use("truck").world.winner is None
    assert at_the_truck().skip_to("discard").world.winner is None


def test_the_acting_hero_must_live_through_its_fights_before_they_leave():
    game = at_the_truck(zombies=["F6"], wounds={"becky": 2}).use("truck", roll=[1, 2, 6])
    assert (game.world.killed, game.world.winner) == ({"heroes": 1}, None)


def test_two_others_leave_at_once_if_the_hero_who_fuelled_it_dies():
    game = at_the_truck(zombies=["F6"], wounds={"becky": 2}, heroes={JAKE: "F6"}, turn=5)
    assert game.use("truck", roll=[1, 2, 6]).world.winner == "heroes"


def test_defend_the_manor_house_is_won_by_heroes_who_survive_seventeen_turns():
    assert manor.example("ranged", turn=16).do("pass").world.winner is None
    assert manor.example("ranged", turn=17).do("pass").world.winner == "heroes"


def test_nine_zombies_storm_the_manor_zombie_heroes_included():
    game = manor.example(
        "zombie-move", {"becky": "A1"}, zombies=[*["F6"] * 7, "F4"], champions=[(JAKE, "H7")]
    )
    assert game.world.winner is None
    assert game.move("F5", figure="F4").world.winner == "zombies"


def test_the_plane_stands_on_the_airstrip_and_two_random_heroes_are_pilots():
    games = [
        plane.opening("becky", "billy", "sally", "jenny", seed=s).skip_to("horde") for s in range(4)
    ]
    assert {game.game.setup.placements[0].section.id for game in games} == {"airstrip"}
    assert {len(set(game.tokens("pilot"))) for game in games} == {2}
    assert len({tuple(game.tokens("pilot")) for game in games}) > 1
    assert games[0].tokens("plane") == [games[0].game.board.zones[games[0].game.board.middle].name]


def test_the_replacement_for_a_pilot_is_one_too():
    game = plane.fight([1, 2], [6], where="I9", wounds={"becky": 2}, tokens=[("pilot", "becky")])
    game.carry_on().do("enter", label="middle")
    assert game.tokens("pilot") == [game.newcomers[0].kind]


@pytest.mark.parametrize("face", "123456")
def test_one_of_the_six_numbers_is_the_flight_plan(face):
    game = plane.moving(1, {"becky": "E8"}, tokens=[("number", "Church")], bags={"number": [face]})
    assert game.use("number").tokens("flight-plan") == ["becky"] * (face == "1")


@pytest.mark.parametrize(
    ("pilot", "plan", "sheriff", "winner"),
    [
        ("becky", SHERIFF, "I9", "heroes"),
        (JAKE, SHERIFF, "I9", None),
        ("becky", JAKE, "I9", None),
        ("becky", "becky", "E8", None),
    ],
)
def test_escape_in_the_plane_lets_a_pilot_and_one_more_fly_away_with_fuel_and_the_plan(
    pilot, plan, sheriff, winner
):
    heroes = {"becky": "I9", SHERIFF: sheriff, JAKE: "E8"}
    tokens = [("plane", "I9"), ("pilot", pilot), ("flight-plan", plan)]
    assert plane.moving(1, heroes, tokens=tokens).skip_to("discard").world.winner is None
    game = plane.moving(1, heroes, carrying=["gasoline"], tokens=tokens)
    assert game.use("plane").world.winner == winner


@pytest.mark.parametrize(
    ("face", "camp", "items", "zombies"),
    [
        ("1", 1, 0, 0),
        ("2", 0, 1, 0),
        ("3", 0, 1, 0),
        ("4", 0, 0, 0),
        ("5", 0, 0, 0),
        ("6", 0, 0, 2),
    ],
)
def test_each_trail_finds_the_camp_a_card_nothing_or_d3_zombies(face, camp, items, zombies):
    game = dense.moving(
        1,
        {"becky": "M5"},
        tokens=[("number", "Deadfall")],
        bags={"number": [face]},
        next_cards=["ammo"],
    )
    game.use("number", roll=[3])
    assert (game.tokens("camp"), game.items()) == (["M5"] * camp, ["ammo"] * items)
    assert game.zombies == ["M5"] * zombies


@pytest.mark.parametrize(
    ("third", "zombies", "winner"), [("K4", [], None), ("I9", [], "heroes"), ("I9", ["I9"], None)]
)
def test_lost_in_the_woods_is_won_when_three_reach_the_camp_and_end_a_turn_with_no_zombie(
    third, zombies, winner
):
    heroes = {"becky": "I9", SHERIFF: "I9", JAKE: third}
    game = dense.example("hero-choice", heroes, tokens=[("camp", "I9")], zombies=zombies)
    game.will_roll(*[1, 6, 5, 1] * 3)
    while game.world.side == "heroes" and not game.world.winner:
        game.do("pass" if game.asked.passing else "act")
    assert game.world.winner == winner
    assert len(game.rolls("move")) == 3


def test_the_salvage_mission_is_picked_or_rolled_from_three():
    rolled = {
        setup_for(corners=(), seed=s, scenario="salvage-mission").scenario.hero_goal
        for s in range(20)
    }
    assert {(goal.objective, goal.count) for goal in rolled} == set(
        zip(MISSIONS, (5, 3, 1), strict=True)
    )


def last_find(played, face, held, step="ranged", **rest):
    tokens = [("salvage", "Church"), *((face, holder) for holder in held)]
    heroes = {"becky": "E8", SHERIFF: "I9"}
    return played.example(step, heroes, tokens=tokens, bags={"salvage": [face]}, **rest).use(
        "salvage"
    )


def test_the_heroes_gather_supplies_to_the_number_of_five_and_dropped_ones_do_not_count():
    assert last_find(supplies, "supplies", [*[SHERIFF] * 3, "becky"]).world.winner == "heroes"
    assert last_find(supplies, "supplies", [*[SHERIFF] * 3, "G9"]).world.winner is None


def test_the_last_find_wins_before_a_fight_that_was_about_to_begin():
    game = last_find(supplies, "supplies", [SHERIFF] * 4, "hero-fight", zombies=["E8"])
    assert (game.world.winner, game.fights) == ("heroes", [])


@pytest.mark.parametrize(("held", "winner"), [(1, None), (2, "heroes")])
def test_the_heroes_gather_survivors_to_the_number_of_three(held, winner):
    assert last_find(survivors, "survivor", [SHERIFF] * held).do("take").world.winner == winner


@pytest.mark.parametrize(("last", "winner"), [(1, "heroes"), (4, None)])
def test_the_heroes_slay_the_behemoth_with_five_wounds(last, winner):
    game = last_find(hunt, "champion", [], carrying=["signal-flare"])
    assert game.use("signal-flare", roll=[6, 1, 1, 1, 1, last]).world.winner == winner


def test_an_ordinary_giant_is_not_the_one_that_the_mission_wants():
    game = hunt.example(
        "ranged", {"becky": "I9"}, carrying=["signal-flare"], champions=[(BEHEMOTH, "I9")]
    )
    game.use("signal-flare", roll=[6, 1, 1, 1])
    assert (game.risen, game.world.winner) == ([], None)
