import pytest

from lnoe_gui.last_night.model import events as ev
from lnoe_gui.last_night.model.content import shipped_champions
from tests.last_night.example import GROAN, SHERIFF, setup_for
from tests.last_night.expansions import BEHEMOTH, FERAL, Played

both = Played(rules=("feral-dead=6", "behemoths=2"))


def next_spawn(game, points):
    """Go on to the next Zombie Turn's spawn step, with the check passed."""
    game.skip_to("hero-choice").skip_to("discard")
    return game.do("pass", roll=[6, 6, points]).skip_to("champions")


def test_the_champions_have_their_costs_move_dice_and_health():
    cards = {
        c.id: (c.spawn_points, c.experience, c.move, c.dice, c.health, c.figures)
        for c in shipped_champions().values()
    }
    assert cards == {FERAL: (2, 0, "2", 1, 1, 6), BEHEMOTH: (5, 2, "D3", 2, 3, 2)}


def test_a_champion_is_raised_on_a_pit_with_spawn_points_and_the_rest_go_on_zombies():
    game = both.example("spawn", dice=[3]).do("raise", label="Feral").do("pass")
    game.do("spawn", zone="A1")
    assert game.zones("spawn") == {"L1", "A12", "L12"}
    assert (game.do("spawn", zone="L1").zombies, game.risen) == (["A1", "L1"], [FERAL])


def test_spawn_points_stay_banked_on_a_card_until_the_champion_rises():
    game = both.example("spawn", dice=[1]).do("bank", label="Feral")
    assert game.world.banked == {FERAL: 1}
    next_spawn(game, 1).do("raise", label="Feral").do("spawn")
    assert (game.risen, game.world.banked) == ([FERAL], {})


def test_a_card_holds_no_more_than_its_cost_and_a_behemoth_also_costs_experience():
    game = both.example("spawn", dice=[6], experience={"zombies": 1})
    for _ in range(5):
        game.do("bank", label="Behemoth")
    assert not game.options(label="Behemoth")
    game = both.example("spawn", dice=[5], experience={"zombies": 3})
    game.do("raise", label="Behemoth").do("spawn")
    assert (game.risen, game.experience("zombies")) == ([BEHEMOTH], 1)


@pytest.mark.parametrize(("check", "rises"), [([6, 6, 1], True), ([1, 1], False)])
def test_a_full_card_waits_for_a_turn_whose_spawn_check_passes(check, rises):
    game = both.example("spawn", dice=[2], zombies=["A1"] * 2)
    game.do("bank", label="Feral").do("bank", label="Feral").do("pass")
    game.skip_to("hero-choice").skip_to("discard").do("pass", roll=check)
    while game.asked.kind not in ("champions", "hero-choice"):
        game.do("pass")
    assert bool(game.options("raise")) == rises


def test_champions_come_on_top_of_the_fourteen_and_several_of_a_kind_may_stand():
    game = both.example("spawn", dice=[4], zombies=["A1"] * 14)
    game.do("raise", label="Feral").do("raise", label="Feral").do("spawn").do("spawn")
    assert (len(game.zombies), game.risen) == (16, [FERAL, FERAL])


def raise_and_kill_six(reserve):
    played = Played(rules=(f"feral-dead={reserve}",))
    game = played.example("spawn", {"becky": "A1"}, dice=[2], hand=[])
    for _ in range(6):
        game.do("raise").do("spawn", zone="A1").skip_to("ranged").next_fight(6, 6, 1)
        game.skip_to("discard").do("discard", roll=[6, 6, 2])
        while game.asked.kind not in ("champions", "spawn"):
            game.do("pass")
    assert game.world.killed == {"zombies": 6}
    return game


def test_example_feral_dead_6_allows_no_more_once_six_have_been_killed():
    assert not raise_and_kill_six(6).options("raise")


def test_an_unlimited_reserve_gets_its_dead_back():
    assert raise_and_kill_six("unlimited").options("raise")


def test_behemoths_1_allows_one():
    game = Played(rules=("behemoths=1",)).example("spawn", dice=[6], experience={"zombies": 4})
    assert game.do("raise").asked.kind == "spawn"


def test_two_zombie_seats_bank_on_the_same_card():
    game = both.example("spawn", players=4, dice=[1, 1]).do("bank", label="Feral")
    assert game.asked.seat == 1
    assert game.do("raise", label="Feral").do("spawn").risen == [FERAL]


@pytest.mark.parametrize(("turn", "sun", "colour"), [(1, 15, "brown"), (2, 14, "green")])
def test_green_moves_the_champions_on_even_turns_and_brown_on_odd(turn, sun, colour):
    game = both.example("zombie-move", players=4, turn=turn, champions=[(FERAL, "A1")])
    while not game.options("move"):
        game.do("pass")
    assert (game.world.sun, game.world.seats[game.asked.seat].colour) == (sun, colour)


@pytest.mark.parametrize(("faces", "spawning"), [((1, 1), []), ((1, 2), [0])])
def test_champions_count_in_the_spawn_check(faces, spawning):
    game = both.drawing(GROAN, dice=faces, champions=[(FERAL, "A1"), (BEHEMOTH, "A1")])
    assert game.game.table.progress.spawning == spawning


def test_theres_too_many_neither_raises_a_champion_nor_lifts_one():
    game = both.example(
        "zombie-fight",
        zombies=["A1"] * 14,
        champions=[(FERAL, "L1")],
        zombie_hand=["theres-too-many"],
    )
    game.play("theres-too-many", roll=[2])
    assert not game.options("recall", target=FERAL)
    assert game.do("recall").do("recall").asked.kind == "spawn"


@pytest.mark.parametrize(
    ("rules", "cards"),
    [
        (("feral-dead=3", "behemoths=1"), 1),
        (("feral-dead=6", "behemoths=2"), 2),
        (("feral-dead=3",), 1),
        (("feral-dead=6", "behemoths=1"), 2),
    ],
)
def test_champions_in_any_scenario_give_a_starting_card_for_every_two_dots(rules, cards):
    assert f"starting-cards={cards}" in setup_for(rules=rules).scenario.rules


def test_a_feral_dead_moves_two_and_hunger_applies_at_each_step():
    game = both.example("zombie-move", {"becky": "C1"}, champions=[(FERAL, "A1")])
    assert {"C1", "A3"} <= game.zones()
    assert game.zones().isdisjoint({"C2", "A4"})


def test_relentless_makes_the_loser_fight_again_until_the_zombie_loses():
    game = both.fight([1, 2], [6, 1, 2, 6, 5, 2, 1], champions=[(FERAL, "F6")]).carry_on()
    assert (len(game.fights), game.wounds(), game.risen) == (3, 2, [FERAL])


def test_relentless_goes_on_until_the_hero_dies():
    game = both.fight([1, 2], [6, 1, 2, 6], "billy", champions=[(FERAL, "F6")]).carry_on()
    assert (len(game.fights), game.world.killed) == (2, {"heroes": 1})


def test_a_fight_that_is_called_off_is_not_fought_again():
    game = both.fight([1, 2], [6], carrying=["fire-extinguisher"], champions=[(FERAL, "F6")])
    assert len(game.use("fire-extinguisher").carry_on().fights) == 1


@pytest.mark.parametrize(("face", "reach"), [(1, "B1"), (5, "D1")])
def test_a_behemoth_moves_d3(face, reach):
    game = both.example("zombie-move", {"becky": "L12"}, champions=[(BEHEMOTH, "A1")], dice=[face])
    assert max(zone for zone in game.zones() if zone[1:] == "1") == reach


@pytest.mark.parametrize(("dice", "wounds"), [([5, 1], 1), ([6, 1], 2), ([6, 6], 3)])
def test_the_behemoth_chainsaw_deals_one_more_wound_for_each_six(dice, wounds):
    game = both.fight([1, 2], dice, champions=[(BEHEMOTH, "F6")]).carry_on()
    assert (game.fights, game.wounds(), game.experience("zombies")) == ([(2, 2)], wounds, wounds)


def test_the_saw_needs_a_natural_six_and_a_win():
    game = both.fight([1, 2], [5, 1], champions=[(BEHEMOTH, "F6")], zombie_hand=["braaains"])
    assert game.play("braaains").carry_on().wounds() == 1
    assert (
        both.fight([6, 2], [6, 1], "johnny", champions=[(BEHEMOTH, "F6")])
        .carry_on()
        .wounds("johnny")
        == 0
    )


@pytest.mark.parametrize(("face", "wounds"), [(4, 0), (3, 1)])
def test_hulking_ignores_a_wound_on_four_or_more(face, wounds):
    game = both.fight([5, 5], [1, 1, face], champions=[(BEHEMOTH, "F6")]).carry_on()
    assert (game.wounds(BEHEMOTH), game.experience()) == (wounds, wounds)


def test_the_heroes_choose_who_faces_a_champion():
    heroes = {"becky": "F6", SHERIFF: "F6"}
    game = both.example("zombie-fight", heroes, zombies=["F6"], champions=[(BEHEMOTH, "F6")])
    game.do("share", target=SHERIFF).do("fight", target=SHERIFF)
    bout = game.told(ev.FightBegan)[0].bout
    assert (bout.hero, game.fights[0]) == (game.hero(SHERIFF).id, (2, 2))
