from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from lnoe_gui import InputError, new_game
from lnoe_gui.games import LAST_NIGHT
from lnoe_gui.last_night.model import events as ev
from lnoe_gui.storage import encoding
from lnoe_gui.storage.decoding import REWOUND
from lnoe_gui.storage.encoding import SaveEncoder, take_snapshot
from lnoe_gui.storage.last_night import schema
from lnoe_gui.storage.last_night.validation import check_save
from lnoe_gui.storage.match import PERSON, Match
from lnoe_gui.storage.saves import list_saves, load_match, named_path, write_match
from tests.storage.matches import change_format, edit, finish, match_after, play, whole
from tools.last_night.soak import pairs, random_answer


@pytest.fixture
def path():
    return named_path("test")


def sort_of_moment(game):
    """What is asked, with which cards, and how much a load must answer again to get there."""
    asked = game.decision
    offered = asked and frozenset((option.kind, option.card) for option in asked.options)
    return asked and (asked.kind, offered, len(game.bookmark.answers))


def check_some_saves(save):
    if save.summary.winner or len(save.events) % 10 == 0:
        check_save(save)


@pytest.mark.slow
@pytest.mark.parametrize(
    "choices",
    [
        {"seed": 10, "players": 2},
        {"seed": 11, "players": 6, "scenario": "burn-em-out"},
        {"seed": 12, "players": 4, "scenario": "salvage-mission"},
        {"seed": 13, "players": 3, "scenario": "lost-in-the-woods", "rules": ["behemoths=2"]},
    ],
    ids=["basic", "advanced", "ring-of-forests", "dense-forest"],
)
def test_a_game_saved_at_any_decision_continues_identically(tmp_path, monkeypatch, choices):
    """One game is saved and loaded again and again, and never parts from one that is not.

    That is at the first two of each sort of moment, at every tenth after, and at the end.
    """
    unbroken, chance, path = new_game(**choices), Random(choices["seed"]), tmp_path / "s"
    match = Match(new_game(**choices), [PERSON] * choices["players"])
    # The checks of a save read its whole history, which is slow. The soak runs them on each state.
    change_format(monkeypatch, LAST_NIGHT, check=check_some_saves)
    met = Counter()
    while True:
        met[moment := sort_of_moment(unbroken)] += 1
        if met[moment] <= 2 or met[moment] % 10 == 0:
            write_match(match, path)
            match = load_match(path)
            assert (whole(match.game), match.notice) == (whole(unbroken), "")
        if unbroken.decision is None:
            break
        option = random_answer(unbroken.decision, chance)
        unbroken.answer(option)
        match.game.answer(option)
    assert match.game.winner == unbroken.winner


@pytest.mark.slow
@pytest.mark.parametrize(("scenario", "layout"), pairs())
def test_every_scenario_survives_a_save_on_every_layout(path, scenario, layout):
    match = match_after(200, scenario=scenario, layout=layout)
    write_match(match, path)
    assert whole(load_match(path).game) == whole(match.game)


def test_history_is_encoded_once_and_follows_undo(monkeypatch):
    match, encoder, chance, undone = match_after(0), SaveEncoder(), Random(3), 0
    game = match.game
    for _ in range(150):
        if chance.random() < 0.3 and not game.why_not_undo([0, 1]):
            game.undo([0, 1])
            undone += 1
        play(game, 1, chance.random())
        snapshot = take_snapshot(match)
        assert encoder.encode(snapshot) == SaveEncoder().encode(snapshot)
    assert undone > 5

    encoded, encode = [], encoding.json.encode
    monkeypatch.setattr(encoding.json, "encode", lambda x, **k: encoded.append(x) or encode(x, **k))
    encoder.encode(snapshot)
    assert not any(isinstance(each, ev.Event) for each in encoded)
    assert sum(isinstance(each, dict) and "state" in each for each in encoded) == 1


def test_undo_stops_where_the_game_was_loaded_and_keeps_its_history(path):
    write_match(match_after(0), path)
    game = load_match(path).game
    loaded = whole(game)
    assert "loaded" in game.why_not_undo([0, 1])
    game.answer(game.decision.options[0].id)
    game.undo([0, 1])
    assert whole(game) == loaded


def test_who_plays_each_seat_is_kept(path):
    match = match_after(20, players=3)
    match.players[2] = "random"
    write_match(match, path)
    assert load_match(path).players == ["normal", PERSON, "random"]


@pytest.mark.parametrize("change", [{"digest": "0"}, {"option": "no-longer-legal"}])
def test_answers_that_now_play_out_differently_give_way_to_the_checkpoint(path, change):
    match = match_after(40)
    next(seed for seed in range(999) if len(play(match.game, 1, seed).bookmark.answers) >= 2)
    write_match(match, path)
    edit(path, lambda save: save["answers"][-1].update(change))
    loaded = load_match(path)
    assert loaded.notice == REWOUND
    assert loaded.game.bookmark == replace(match.game.bookmark, answers=())
    assert loaded.game.events == match.game.events[: match.game.marks[1]]
    finish(loaded.game)


def test_the_digest_sees_facts_but_not_wording():
    roll = ev.Rolled("heroes", (4,), "move", "Billy rolls a 4")
    reworded = [replace(roll, text="A 4 for Billy"), ev.Noted("He runs", "heroes")]
    assert schema.digest([roll]) == schema.digest(reworded)
    assert schema.digest([roll]) != schema.digest([replace(roll, faces=(5,))])


def test_an_old_save_passes_through_each_later_upgrade(path, monkeypatch):
    match = match_after(30)
    write_match(match, path, "Old")
    edit(path, lambda save: save.update(log=save.pop("events")))
    steps = [
        lambda save: save.update(story=save.pop("log")),
        lambda save: save.update(events=save.pop("story")),
    ]
    change_format(monkeypatch, LAST_NIGHT, upgrades=[*schema.UPGRADES, *steps])
    assert whole(load_match(path).game) == whole(match.game)
    assert [info.name for info in list_saves()] == ["Old"]


def test_a_fork_cannot_be_saved(path):
    with pytest.raises(InputError, match="keeps no history"):
        write_match(Match(new_game(seed=1).fork(1), [PERSON] * 2), path)
