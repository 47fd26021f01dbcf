import json
from functools import partial
from pathlib import Path
from random import Random

import pytest

from lnoe_gui.ai.arena import play_out
from lnoe_gui.cli import main
from lnoe_gui.errors import InputError
from lnoe_gui.last_night.game import Game
from lnoe_gui.last_night.model.kinds import Do
from lnoe_gui.last_night.position import position
from lnoe_gui.last_night.setup.setup import make_setup
from lnoe_gui.noches.game import Game as NochesGame
from lnoe_gui.noches.setup import make_setup as noches_setup
from lnoe_gui.storage.match import PERSON, Match
from lnoe_gui.storage.saves import load_match, write_match
from lnoe_gui.teaching.last_night.judge import LastNightJudge
from lnoe_gui.teaching.review.retrace import retrace
from lnoe_gui.teaching.review.review import review
from lnoe_gui.tiled.library import shipped_sections

TEAM = {"sally": "F6", "becky": "A12", "jenny": "L12", "billy": "L1"}
SAVES = Path(__file__).parents[1] / "saves"


def last_stand(**rest):
    """Sally has one health and has rolled 3, and a death would lose the game."""
    game = position(
        make_setup(shipped_sections(), seed=1, heroes=list(TEAM)),
        heroes=TEAM,
        step="hero-choice",
        zombies=["H8", "H8", "H8"],
        wounds={"sally": 1},
        killed={"heroes": 1, "zombies": 13},
        items={"sally": ["revolver"]},
        dice=[3, 1, 1, 6],
        turn=12,
        **rest,
    )
    while game.decision.kind != "hero-move":
        game.answer("act:sally" if game.decision.kind == "hero-choice" else "pass")
    return game, next(o for o in game.decision.options if o.kind == Do.MOVE and o.label == "H8")


def finished_with_a_blunder():
    game, blunder = last_stand()
    shown = len(game.events)
    game.answer(blunder.id)
    while game.decision:
        game.answer(game.decision.by_default.id)
    return game, shown


def test_a_walk_into_the_horde_is_named_with_what_was_better(tmp_path, capsys):
    game, shown = finished_with_a_blunder()
    write_match(Match(game, ["normal", PERSON]), tmp_path / "lost.json")
    assert main(["review", str(tmp_path / "lost.json"), "--json"]) == 0
    facts = json.loads(capsys.readouterr().out)
    walk = next(point for point in facts["turning_points"] if point["event"] == shown)
    assert (walk["kind"], walk["by"], walk["round"]) == ("mistake", "the Heroes", 12)
    assert walk["change"] < -0.2 and walk["margin"] < -walk["change"]
    assert walk["what"] == "Move Sally to H8" != walk["better"] and walk["reason"]
    assert len(facts["win_chance"]) == 1 and 0.3 < facts["win_chance"][0] < 1


def test_the_computers_choices_are_not_judged_when_a_person_played():
    game, _ = finished_with_a_blunder()
    points = review(Match(game, [PERSON, "normal"])).turning_points
    assert [point.kind for point in points] == ["luck"] and "Sally died" in points[0].what
    assert "luck gave the Zombies" in points[0].heading("round")
    assert "wounded" not in points[0].what and "to move" not in points[0].what


@pytest.mark.parametrize(
    ("face", "told"), [(2, "Sally's shot killed nothing."), (6, "Sally killed 1 zombie.")]
)
def test_a_shot_is_told_by_what_came_of_it(face, told):
    setup = make_setup(shipped_sections(), seed=1, heroes=list(TEAM))
    layout = {"zombies": ["H8"], "items": {"sally": ["revolver"]}, "dice": [face]}
    game = position(setup, heroes=TEAM, step="ranged", **layout)
    shown = len(game.events)
    game.answer(next(o.id for o in game.decision.options if o.card == "revolver"))
    assert LastNightJudge(game, [1]).happenings(game.events[shown:]) == told


def test_one_card_on_two_zombies_is_told_apart():
    setup = make_setup(shipped_sections(), seed=1, heroes=list(TEAM))
    layout = {"zombies": ["C7", "J7"], "hands": {0: ["shamble"]}}
    game = position(setup, heroes=TEAM, step="zombie-move", **layout)
    one, other = ((o,) for o in game.decision.options if o.card == "shamble")
    judge = LastNightJudge(game, [0])
    assert "C7" in judge.told(game, one, other) and "J7" in judge.told(game, other, one)


def test_a_choice_is_judged_without_the_other_sides_cards_or_the_order_of_the_deck():
    def tried(**secrets):
        game, blunder = last_stand(**secrets)
        return [LastNightJudge(game, [1]).try_out(game, (blunder,), n) for n in range(3)]

    assert tried(hands={0: ["braaains"]}) == tried(hands={0: ["shamble"]}, next_cards=["chainsaw"])


@pytest.mark.parametrize("scenario", ["one-in-the-dark", "lost-in-the-woods", ""])
def test_the_answers_of_a_random_game_are_found_again_from_its_events(scenario):
    if scenario:
        game = Game(make_setup(shipped_sections(), seed=2, scenario=scenario))
    else:
        game = NochesGame(noches_setup(seed=2, players=3))
    chance, given = Random(1), []
    while game.decision and len(game.chapters) < 6:
        option, seen = chance.choice(game.decision.options), len(game.events)
        game.answer(option.id)
        given += [seen] * (len(game.events) > seen)
    found = []
    for chapter, later in zip(game.chapters, game.chapters[1:], strict=False):
        found += [moment.shown for moment, _ in retrace(game, chapter, later.events)]
    assert len(given) > 10 and {at for at in given if at < game.chapters[-1].events} <= set(found)


def test_a_game_in_progress_is_refused():
    with pytest.raises(InputError, match="Only a finished game"):
        review(load_match(SAVES / "0.1.0" / "mid-fight.json"))


def test_every_turn_of_a_past_releases_save_is_retraced():
    game = load_match(SAVES / "0.1.0" / "finished.json").game
    ends = [*(chapter.events for chapter in game.chapters[1:]), len(game.events)]
    assert all(map(partial(retrace, game), game.chapters, ends))


def test_noches_is_reviewed_by_the_persons_own_chance_of_the_sunrise(tmp_path, capsys):
    game = NochesGame(noches_setup(seed=3, players=2))
    play_out(game, ["random", "normal"])
    write_match(Match(game, [PERSON, "normal"]), tmp_path / "night.json")
    reviewed = review(load_match(tmp_path / "night.json"))
    assert game.setup.name(0) in reviewed.stake
    assert reviewed.curve[-1][1] == (0 in game.table.world.living and game.winner == "humans")
    mistakes = [point for point in reviewed.turning_points if point.kind == "mistake"]
    assert mistakes and all(m.by == game.setup.name(0) and m.change < 0 for m in mistakes)
    assert main(["review", str(tmp_path / "night.json")]) == 0
    assert mistakes[0].better in capsys.readouterr().out
