"""The computer's levels."""

from time import sleep

import pytest

from lnoe_gui.ai.levels import LEVELS, player_for, turn_for
from lnoe_gui.ai.thinker import Thinker
from lnoe_gui.noches.game import Game
from lnoe_gui.noches.setup import make_setup
from tests.noches.example import PLAIN, at, fight, table, take

THINKING = ("easy", "normal", "hard")


def choice(game, level="hard"):
    option = game.decision.option(player_for(level).choose(turn_for(game)))
    return f"{option.kind} {option.card}".strip()


def positions(game, level, mover):
    """Those to ask a level about. `hard` is slow, so it gets the first of each kind of decision."""
    seen = set()
    while game.decision:
        if level != "hard" or game.decision.kind not in seen:
            seen.add(game.decision.kind)
            yield game
        game.answer(player_for(mover).choose(turn_for(game)))


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("mode", "players"), [("hardcore", 3), ("solitaire", 1)])
def test_a_level_sees_no_secret_and_explains_each_choice(level, mode, players):
    """A fork differs from its game in all that the seat cannot see, and in nothing else."""
    game, player = Game(make_setup(seed=3, mode=mode, players=players)), player_for(level)
    for _ in positions(game, level, "normal"):
        advice = player.advise(turn_for(game))
        assert advice == player.advise(turn_for(game.fork(game.number)))
        assert advice.option == player.choose(turn_for(game))
        assert advice.reason[0].isupper() and advice.reason.endswith(".")
        assert len(advice.reason) < 110


@pytest.mark.parametrize("level", THINKING)
def test_a_level_copes_with_any_position_that_random_play_reaches(level):
    for seed in range(4):
        game = Game(make_setup(seed=seed, mode="hardcore", players=2 + seed))
        for _ in positions(game, level, "random"):
            assert game.decision.option(player_for(level).choose(turn_for(game)))


def test_the_thinking_process_gives_the_same_advice():
    game, thinker = Game(make_setup(seed=1, players=3)), Thinker()
    play_on = player_for("normal")
    for _ in range(9):
        game.answer(play_on.choose(turn_for(game)))
    try:
        thinker.ask(game, "hard", explain=True)
        while (advice := thinker.advice(game)) is None:
            sleep(0.01)
        assert thinker.pid
    finally:
        thinker.close()
    assert advice == player_for("hard").advise(turn_for(game))


@pytest.mark.parametrize(
    ("mission", "wanted"), [("true-faith", "buy crucifix"), ("the-cure", "buy sun-lamp")]
)
@pytest.mark.parametrize("level", ["normal", "hard"])
def test_it_buys_for_its_mission(level, mission, wanted):
    game = table(day=29, line=["crucifix", "sun-lamp"], missions={"ines": mission})
    assert choice(game, level) == wanted


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_it_flees_a_hopeless_fight_and_stands_when_it_makes_the_difference(level):
    assert choice(fight("fledgling", [], day=22, blood={"tomas": 4}), level) == "flee"
    strong = ["miner", "wood-axe", "stake", "revolver"]
    assert choice(fight("fledgling", [], [], strong, blood={"ines": 4}), level) == "fight"


@pytest.mark.parametrize("level", THINKING)
def test_it_never_gives_up_a_companion_in_solitaire(level):
    team = {"ines": ["neighbour", "constable"]}
    assert choice(at(team, step="night", day=6, blood={"ines": 7}), level) == "feed"


def test_it_pays_blood_to_turn_a_fight_and_uses_a_plaster_before_a_life():
    assert choice(take(fight("fledgling", [4, 1], ["athlete"]), "fight")) == "frenzy athlete"
    frost = table(["plaster"], step="reveal", next_cards=["killing-frost", *PLAIN])
    assert choice(frost) == "use plaster"


def test_it_puts_objects_back_when_asked_mid_rearranging():
    game = take(table(["neighbour", "revolver"]), "rearrange", "move")
    assert choice(game) == "best"
    assert choice(take(game, "best")) == "pass"
