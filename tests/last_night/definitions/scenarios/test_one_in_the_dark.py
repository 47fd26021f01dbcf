"""One in the Dark, its three optional rules, and the prologue made of four of them."""

import pytest

from lnoe_gui.errors import InputError
from lnoe_gui.last_night.game import Game
from lnoe_gui.last_night.model import events as ev
from lnoe_gui.last_night.model.state import HEROES, ZOMBIES
from lnoe_gui.last_night.position import position
from lnoe_gui.last_night.setup.prologue import next_setup, night_number, with_prologue
from lnoe_gui.last_night.turns.opening import first_state
from lnoe_gui.tiled.library import shipped_sections
from tests.last_night.example import JOSEPH, SHERIFF, TOWN, Example, setup_for
from tests.last_night.expansions import Played

NIGHT = "one-in-the-dark"
HERE = {"becky": "B6"}
CAST = (SHERIFF, "becky", JOSEPH, "sam")


def alone(*rules):
    """The Church's corner on the left, and the Barn's on the right."""
    return Played(TOWN[:2], scenario=NIGHT, rules=rules)


dark = alone()


def test_one_in_the_dark_is_ten_turns_for_one_hero_and_two_players_on_two_sections():
    setup = setup_for(corners=(), scenario=NIGHT)
    assert (setup.scenario.turns, len(setup.heroes)) == (10, 1)
    assert [placement.section.shape for placement in setup.placements] == ["corner"] * 2
    assert {"starting-cards=2", "free-search-tokens"} <= set(setup.scenario.rules)
    with pytest.raises(InputError, match="seats 2 players"):
        setup_for(corners=(), scenario=NIGHT, players=3)


@pytest.mark.parametrize(
    ("dice", "building"), [([1, 1], "Church"), ([3, 4], "Police Station"), ([4, 1], "Barn")]
)
def test_cut_off_starts_the_hero_in_a_random_building_left_on_1_to_3(dice, building):
    setup = setup_for((JOSEPH,), corners=TOWN[:2], scenario=NIGHT)
    state = first_state(setup)
    state.dice.script = list(dice)
    game = Example(Game(setup, state)).do("start")
    assert game.game.table.building_at(game.hero(JOSEPH).zone).name == building


def test_half_strength_is_seven_figures_two_cards_and_a_spawn_of_d3():
    assert dark.example("spawn", HERE, dice=[6]).asked.amount == 3
    assert dark.example("spawn", HERE, dice=[6], zombies=["A1"] * 6).asked.amount == 1
    assert len(dark.example("draw", HERE).world.seats[0].hand) == 2


@pytest.mark.parametrize(("killed", "winner"), [(4, None), (5, HEROES)])
def test_the_lone_hero_wins_by_killing_six(killed, winner):
    assert dark.fight([6, 6], [1], where="B6", killed={ZOMBIES: killed}).world.winner == winner


def test_the_zombies_win_by_killing_the_lone_hero_or_at_dawn():
    assert dark.fight([1, 2], [6], where="B6", wounds={"becky": 2}).world.winner == ZOMBIES
    assert dark.example("ranged", HERE, turn=10).do("pass").world.winner == ZOMBIES


@pytest.mark.parametrize(("face", "wounds"), [(4, 1), (3, 2)])
def test_self_aid_lets_becky_heal_herself_on_four_instead_of_moving(face, wounds):
    game = alone("self-aid").moving(1, HERE, wounds={"becky": 2}).use("self-aid", roll=[face])
    assert (game.wounds(), game.asked.kind) == (wounds, "ranged")


def test_self_aid_is_optional_and_only_for_becky():
    assert not dark.moving(1, HERE, wounds={"becky": 1}).offers("self-aid")
    assert not alone("self-aid").moving(1, {"sam": "B6"}, wounds={"sam": 1}).offers("self-aid")


def drawing(played, card, **rest):
    game = played.example("draw", HERE, zombie_hand=["shamble"], next_cards=[card], **rest)
    return game.do("pass")


def test_longer_night_adds_a_zombie_on_each_pit_that_may_move_and_two_turns():
    game = drawing(alone("longer-night"), "night-that-never-ends", turn=3).skip_to("horde")
    assert (game.zombies, game.asked.amount, game.world.sun) == (["A1", "L1"], 2, 10)
    assert game.skip_to("discard").world.sun == 9
    assert drawing(dark, "night-that-never-ends", turn=3).skip_to("horde").world.sun == 8


def test_a_cancelled_night_that_never_ends_makes_no_longer_night():
    game = drawing(alone("longer-night"), "night-that-never-ends", hand=["jeb"]).play("jeb")
    assert (game.zombies, game.world.sun) == ([], 10)


@pytest.mark.parametrize("card", ["unnecessary-self-sacrifice", "bickering", "catfight"])
@pytest.mark.parametrize(("label", "sun"), [("more", 9), ("fewer", 7)])
def test_all_alone_discards_a_card_for_two_and_its_drawer_moves_the_sun(card, label, sun):
    game = drawing(alone("all-alone"), card, turn=3)
    assert (game.asked.seat, game.discards) == (0, [card])
    assert game.do("sun", label=label).world.sun == sun


def test_all_alone_lets_the_hero_move_the_sun_for_back_to_back():
    game = alone("all-alone").moving(1, {"becky": "B4"}, next_cards=["back-to-back"]).do("search")
    assert (game.asked.seat, game.do("sun", label="more").world.sun, game.hand) == (1, 11, [])


def test_all_alone_can_bring_the_dawn():
    game = drawing(alone("all-alone"), "catfight", turn=10).do("sun", label="fewer")
    assert game.world.winner == ZOMBIES


def first_night(rules=(), **choices):
    return with_prologue(shipped_sections(), setup_for(CAST, **choices), rules, TOWN)


def after(night, items):
    """What follows a night that its Hero wins with these items, or with None loses."""
    hero, pit = night.heroes[0].id, "A1"
    game = position(
        night,
        heroes={hero: pit},
        step="hero-fight",
        zombies=[pit],
        items={hero: items or ()},
        killed={ZOMBIES: 5},
        turn=night.scenario.turns,
        dice=[1, 2, 6] if items is None else [6, 6, 1],
    )
    while game.decision:
        game.answer(game.decision.passing.id)
    return next_setup(shipped_sections(), night, game.table.world)


def finale(*outcomes, **choices):
    setup = first_night(**choices)
    for items in outcomes:
        setup = after(setup, items)
    return setup


def test_the_prologue_is_a_night_of_one_in_the_dark_for_each_of_the_four_heroes():
    night = first_night()
    for number, hero in enumerate(CAST, 1):
        assert (night.scenario.id, night_number(night), night.heroes[0].id) == (NIGHT, number, hero)
        night = after(night, [])
    assert (night.scenario.id, night.prologue) == ("die-zombies-die", None)


def test_only_the_veterans_play_the_full_scenario_with_just_the_items_that_they_kept():
    setup = finale(["keys"], None, ["chainsaw", "ammo"], None, scenario="defend-the-manor-house")
    game = Example(Game(setup)).skip_to("spawn")
    held = {hero.kind: game.items(hero.kind) for hero in game.game.table.heroes}
    assert (held, game.hand) == ({SHERIFF: ["keys"], JOSEPH: ["chainsaw", "ammo"]}, [])


def test_a_survivors_items_cannot_be_found_on_a_later_night():
    world = Game(after(first_night(), ["chainsaw"])).table.world
    assert ("chainsaw" in world.decks[HEROES], world.gone) == (False, ["chainsaw"])


def test_veterans_are_not_replaced_and_the_zombies_must_kill_them_all():
    setup = finale([], [], [], None)
    heroes = dict.fromkeys(CAST[:3], "F6")
    rest = {"wounds": dict.fromkeys(heroes, 2), "zombies": ["F6"] * 2, "dice": [1, 2, 6] * 2}
    game = Example(position(setup, heroes=heroes, step="zombie-fight", **rest))
    game.skip_to("hero-choice")
    assert (game.world.killed, game.world.winner) == ({HEROES: 2}, None)
    assert not game.told(ev.HeroDrawn)


def test_an_objective_asks_for_no_more_heroes_than_the_prologue_has_left():
    assert (
        finale(None, [], None, None, scenario="escape-in-the-truck").scenario.hero_goal.count == 1
    )


def test_a_prologue_with_no_survivor_or_an_unfinished_night_leads_nowhere():
    assert finale(None, None, None, None) is None
    night = first_night()
    assert next_setup(shipped_sections(), night, Game(night).table.world) is None


def test_a_prologues_optional_rules_go_to_its_nights_and_the_others_to_its_scenario():
    rules = ("all-alone", "grave-dead")
    assert set(rules) & set(after(first_night(rules), []).scenario.rules) == {"all-alone"}
    assert set(rules) & set(finale([], [], [], [], rules=rules).scenario.rules) == {"grave-dead"}


def test_a_prologue_is_refused_for_more_than_two_players_or_before_one_in_the_dark():
    with pytest.raises(InputError, match="seats 2 players"):
        first_night(players=4)
    with pytest.raises(InputError, match="full scenario"):
        with_prologue(shipped_sections(), setup_for(corners=(), scenario=NIGHT))
