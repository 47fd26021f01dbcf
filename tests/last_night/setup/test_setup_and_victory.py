import re
from collections import Counter
from pathlib import Path

import pytest

from lnoe_gui.errors import InputError
from lnoe_gui.last_night.model import events as ev
from lnoe_gui.last_night.model.catalogue import all_rules, deck_list
from lnoe_gui.last_night.model.content import shipped_champions, shipped_scenarios
from lnoe_gui.last_night.setup.setup import make_setup
from lnoe_gui.tiled.library import shipped_sections
from tests.last_night.example import JOSEPH, OTHER_TOWN, SHERIFF, example, fight, opening

PARTY = ("becky", "billy", "sally", "johnny")
PRINTED = {
    "heroes": {
        3: "Revolver; Get Back You Devils; Faith; At Last…",
        2: "Pump Shotgun; Baseball Bat; Ammo; Keys; First Aid Kit; Recovery; Just a Scratch",
        1: "Signal Flare; Meat Cleaver; Pitchfork; Fire Axe; Chainsaw; Welding Torch; Crowbar; "
        "Torch; Mr. Hyde; Doc Brody; Farmer Sty; Principal Gomez; Deputy Taylor; Jeb",
    },
    "zombies": {
        6: "Shamble",
        5: "Uuuurrrggghh!; Undead Hate the Living",
        3: "My God, They've Taken the…",
        2: "Oh the Horror!; Surprise Attack; New Spawning Pit; Lights Out; Relentless Advance; "
        "There's Too Many!; Resilient; Loss of Faith",
        1: "Braaains!; A Town Overrun; Heavy Rain; Cornered; Trip!",
    },
}


def test_every_rule_of_every_kind_every_scenario_and_every_champion_has_a_test_that_names_it():
    sources = "".join(
        path.read_text("utf-8") for path in Path(__file__).parents[1].rglob("test_*.py")
    )
    names = " ".join(f"{name}_" for name in re.findall(r"^def (test_\w+)", sources, re.MULTILINE))
    named = {*all_rules(), *shipped_scenarios(), *shipped_champions()}
    ids = [f"_{rule.replace('-', '_')}_" for rule in named]
    untested = []
    for name in ids:
        # A test of the Welding Torch is no test of the Torch.
        rest = names
        for longer in (other for other in ids if name in other != name):
            rest = rest.replace(longer, " ")
        if name not in rest:
            untested.append(name.strip("_"))
    assert sorted(untested) == []


@pytest.mark.parametrize("side", PRINTED)
def test_each_basic_deck_is_the_printed_forty(side):
    deck = Counter(all_rules()[card].title for card in deck_list(side, ("basic",)))
    assert deck == {t: n for n, titles in PRINTED[side].items() for t in titles.split("; ")}
    assert deck.total() == 40


@pytest.mark.parametrize(
    ("players", "zombie_seats", "hero_seats"),
    [
        (2, 1, [1, 1, 1, 1]),
        (3, 1, [1, 1, 2, 2]),
        (4, 2, [2, 2, 3, 3]),
        (5, 1, [1, 2, 3, 4]),
        (6, 2, [2, 3, 4, 5]),
    ],
)
def test_four_heroes_are_shared_among_the_seats(players, zombie_seats, hero_seats):
    game = opening(*PARTY, players=players).skip_to("horde")
    assert [game.hero(hero).seat for hero in PARTY] == hero_seats
    sides = ["zombies"] * zombie_seats + ["heroes"] * (players - zombie_seats)
    assert [seat.side for seat in game.world.seats] == sides


def test_partners_see_each_others_hands_and_the_other_side_only_counts():
    game = example("hero-choice", players=4, hands={0: ["trip"], 1: ["cornered"], 3: ["jeb"]}).game
    assert [s.hand for s in game.view(["zombies"]).seats] == [["trip"], ["cornered"], [], [""]]
    assert [s.hand for s in game.view(["heroes"]).seats] == [[""], [""], [], ["jeb"]]
    assert game.view(["heroes", "zombies"]).decks["heroes"] == [""] * 39


def test_the_seed_picks_four_different_heroes_and_corners():
    setups = [make_setup(shipped_sections(), seed=seed) for seed in range(20)]
    parties = [{sheet.id for sheet in setup.heroes} for setup in setups]
    boards = [{placement.section.id for placement in setup.placements} for setup in setups]
    assert {len(party) for party in parties} == {4}
    assert {len(board) for board in boards} == {5}
    assert (len(set().union(*parties)), len(set().union(*boards))) == (8, 7)


@pytest.mark.parametrize(
    ("wrong", "message"),
    [
        ({"players": 7}, "2 to 6"),
        ({"seed": -1}, "whole number"),
        ({"heroes": ["beckie"]}, "Did you mean 'becky'"),
        ({"heroes": ["becky", "becky"]}, "once"),
        ({"corners": ["town-center", "manor"]}, "only one centre"),
        ({"scenario": "picnic"}, "no scenario"),
    ],
)
def test_a_bad_set_up_is_refused_with_the_reason(wrong, message):
    with pytest.raises(InputError, match=message):
        make_setup(shipped_sections(), **{"seed": 1, **wrong})


def test_a_hero_starts_in_any_zone_of_its_start_place():
    game = opening(JOSEPH)
    assert game.zones("start") == {"A4", "A5", "B3", "B4", "B5", "C4", "C5"}
    assert game.do("start", zone="C5").where(JOSEPH) == "C5"


def test_a_hero_whose_start_is_missing_starts_in_the_middle_and_draws_one_card():
    game = opening(JOSEPH, "becky", "billy", "sally", corners=OTHER_TOWN)
    while game.asked.kind == "start":
        game.do("start")
    assert game.where(JOSEPH) == "F6"
    assert len(game.items(JOSEPH) + game.hand) == 1


@pytest.mark.parametrize(("players", "dice"), [(2, [2]), (4, [1, 1])])
@pytest.mark.parametrize("seed", range(4))
def test_the_starting_zombies_are_2d6_or_d6_each_placed_evenly_on_the_pits(players, dice, seed):
    game = opening(*PARTY, players=players, seed=seed).skip_to("horde")
    assert [len(faces) for faces in game.rolls("spawn")] == dice
    for seat, faces in enumerate(game.rolls("spawn")):
        placed = [e.zone for e in game.told(ev.Placed) if e.seat == seat and not e.rule]
        counts = [placed.count(pit) for pit in game.game.board.pits]
        assert sum(counts) == len(placed) == sum(faces)
        assert max(counts) - min(counts) <= 1


def test_a_killed_heros_items_are_discarded_and_its_seat_keeps_its_events():
    game = fight(
        [1, 2],
        [4],
        others={SHERIFF: "A1"},
        wounds={"becky": 2},
        carrying=["ammo"],
        hand=["at-last"],
    ).carry_on()
    assert not game.hero().on_board
    assert (game.discards, game.hand, game.world.winner) == (["ammo"], ["at-last"], None)


def test_a_seat_with_no_hero_left_still_plays_its_events():
    heroes = {"becky": "F6", SHERIFF: "A1"}
    game = example(
        "hero-fight", heroes, players=5, zombies=["F6", "A1"], wounds={"becky": 2}, hand=["faith"]
    )
    game.will_roll(1, 1, 6)
    game.begin_turn_of(SHERIFF, 1).do("pass").skip_to("ranged").do("pass")
    assert not game.hero().on_board
    assert game.offers("faith", target=SHERIFF)


def test_a_faith_that_remains_in_play_is_discarded_with_its_hero():
    game = fight([1, 2], [6], JOSEPH, others={"becky": "A1"}, wounds={JOSEPH: 2}, hand=["faith"])
    game.play("faith", roll=[1]).carry_on()
    assert (game.in_play, game.discards) == ([], ["faith"])


@pytest.mark.parametrize(("before", "winner"), [(13, None), (14, "heroes")])
def test_the_heroes_win_when_they_kill_zombies_to_the_number_of_fifteen(before, winner):
    game = fight([5, 5], [1], killed={"zombies": before}).carry_on()
    assert game.world.winner == winner


def test_a_side_wins_the_moment_it_meets_its_objective():
    game = example(
        "ranged",
        carrying=["pump-shotgun"],
        zombies=["F6", "D6"],
        killed={"zombies": 14},
        zombie_hand=["resilient"],
    )
    game.use("pump-shotgun", target="D6", roll=[6])
    assert (game.world.winner, game.asked) == ("heroes", None)
    assert isinstance(game.game.events[-1], ev.GameEnded)


def test_the_zombies_win_when_they_kill_heroes_to_the_number_of_two():
    game = fight([1, 2], [4], others={SHERIFF: "A1"}, wounds={"becky": 2}, killed={"heroes": 1})
    assert game.carry_on().world.winner == "zombies"


@pytest.mark.parametrize(("turn", "winner"), [(14, None), (15, "zombies")])
def test_the_zombies_win_at_once_when_the_sun_leaves_one(turn, winner):
    game = example("ranged", turn=turn, killed={"zombies": 14}).do("pass")
    assert game.world.winner == winner
    assert not game.told(ev.CardMoved)
