"""The computer knows only what its seat does, and repeats itself exactly."""

import os
import subprocess
import sys
from itertools import islice

import pytest

from lnoe_gui.ai.last_night.turn import turn_for
from lnoe_gui.ai.levels import player_for
from lnoe_gui.errors import InputError
from lnoe_gui.last_night.game import Game
from lnoe_gui.last_night.model.state import HIDDEN, ZOMBIES
from tests.ai.last_night.matches import QUICK_LEVELS, choice, decisions, new_game
from tests.last_night.example import GROAN, HATE, fight, moving


@pytest.mark.parametrize("level", QUICK_LEVELS)
@pytest.mark.parametrize(
    ("players", "scenario", "rules"),
    [
        (2, "die-zombies-die", ()),
        (6, "burn-em-out", ("grave-weapons", "exploration-tokens")),
        (4, "escape-in-the-plane", ()),
    ],
)
def test_changing_what_a_seat_cannot_see_never_changes_its_choice(level, players, scenario, rules):
    """A twin has another hand for the other side, other decks, other dice and so other tokens."""
    game, differed = new_game(players, players, scenario=scenario, rules=rules), 0
    for number, (_, option) in enumerate(islice(decisions(game, level), 150)):
        twin = game.fork(1000 + number)
        differed += twin.table.world != game.table.world
        assert choice(twin, level).id == option.id
    assert differed > 50


@pytest.mark.parametrize("level", QUICK_LEVELS)
def test_the_heroes_move_alike_whatever_the_zombies_hold_and_the_deck_has_on_top(level):
    tables = (
        moving(3, {"becky": "B4"}, zombies=["D4"], zombie_hand=hand, next_cards=[top])
        for hand in (["shamble"] * 2, ["lights-out", "cornered"])
        for top in ("chainsaw", "at-last")
    )
    assert len({choice(table.game, level) for table in tables}) == 1


@pytest.mark.parametrize("level", QUICK_LEVELS)
def test_the_zombies_play_alike_whatever_dice_are_coming(level):
    choices = set()
    for coming in ([1, 1], [6, 6]):
        example = fight([4, 2], [3], zombie_hand=[GROAN, HATE])
        example.will_roll(*coming)
        choices.add(choice(example.game, level).id)
    assert len(choices) == 1


@pytest.mark.parametrize("level", QUICK_LEVELS)
def test_a_face_down_token_is_turned_over_alike_whatever_it_would_show(level):
    choices, outcomes = set(), set()
    table = moving(
        2,
        {"becky": "D4"},
        tokens=[("exploration", "Police Station")],
        bags={"exploration": ["double-attack", "search"]},
        choices={"expansion": "hunger", "rules": ("exploration-tokens",)},
    ).move("E3")
    for seed in range(6):
        twin = table.game.fork(seed)
        choices.add(choice(twin, level).id)
        twin.answer(table.options("use", "exploration")[0].id)
        outcomes.add(len(twin.table.zombies))
    assert outcomes == {0, 2} and len(choices) == 1


def test_a_turn_holds_no_secret():
    turn = turn_for(moving(3, zombie_hand=[GROAN]).game)
    assert turn.decision.explain is None
    assert set(turn.view.seats[0].hand) == set(turn.view.decks[ZOMBIES]) == {HIDDEN}


@pytest.mark.parametrize("level", QUICK_LEVELS)
def test_a_rebuilt_game_gets_the_same_choice(level):
    game = new_game(4)
    blank = Game(game.setup, recording=False)
    for _, option in islice(decisions(game, level), 150):
        assert choice(blank.rebuilt(game.bookmark), level).id == option.id


@pytest.mark.parametrize("scenario", ["die-zombies-die", "lost-in-the-woods"])
def test_another_process_plays_the_same_game(scenario):
    script = (
        "from itertools import islice\n"
        "from tests.ai.last_night.matches import decisions, new_game\n"
        "for level in ('random', 'easy', 'normal', 'hasty'):\n"
        f"    game = new_game(5, scenario={scenario!r})\n"
        "    print(*(option.id for _, option in islice(decisions(game, level), 100)))"
    )
    env = {**os.environ, "PYTHONHASHSEED": "12345", "PYTHONPATH": os.pathsep.join(sys.path)}
    there = subprocess.check_output([sys.executable, "-c", script], env=env, text=True)
    games = [(new_game(5, scenario=scenario), level) for level in QUICK_LEVELS]
    here = [option.id for game, level in games for _, option in islice(decisions(game, level), 100)]
    assert there.split() == here


@pytest.mark.parametrize(
    ("level", "message"),
    [("norml", "Did you mean 'normal'"), ("", "Choose from")],
)
def test_an_unknown_level_is_refused(level, message):
    with pytest.raises(InputError, match=message):
        player_for(level)
