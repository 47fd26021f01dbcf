"""Recordings of the kept saves, and new games from their turns."""

from itertools import pairwise

import pytest

from lnoe_gui.engine.controller import Chapter
from lnoe_gui.errors import InputError
from lnoe_gui.last_night.game import decode_state
from lnoe_gui.last_night.model.state import HEROES, SIDES, ZOMBIES
from lnoe_gui.last_night.model.view import view_of
from lnoe_gui.storage.match import PERSON, Match
from lnoe_gui.storage.saves import load_match, write_match
from lnoe_gui.teaching.last_night.replay import Recording, open_sides
from lnoe_gui.teaching.noches.replay import Recording as NochesRecording
from lnoe_gui.teaching.timeline import Timeline, Turn
from tests.storage.last_night.test_kept_saves import SAVES, label
from tests.storage.matches import finish
from tools.last_night.keep_saves import KEPT


def kept(name):
    return load_match(KEPT / "0.1.0" / f"{name}.json")


@pytest.fixture(params=[path for path in SAVES if b'"last-night"' in path.read_bytes()], ids=label)
def match(request):
    loaded = load_match(request.param)
    assert loaded.game.game_id == "last-night"
    return loaded


@pytest.mark.parametrize("path", SAVES, ids=label)
def test_a_kept_save_of_either_game_replays_to_the_same_world(path):
    loaded = load_match(path)
    game = loaded.game
    recording = Recording(game) if loaded.game.game_id == "last-night" else NochesRecording(game)
    everybody = SIDES if loaded.game.game_id == "last-night" else range(len(loaded.players))
    recording.run_to(recording.timeline.end)
    assert recording.events == game.events
    assert recording.view(everybody) == game.view(everybody)


def test_the_steps_of_a_kept_save_pass_through_each_of_its_checkpoints(match):
    recording = Recording(match.game)
    checkpoints = {turn.start: turn.chapter.checkpoint for turn in recording.timeline.turns}
    for stop in recording.timeline.stops:
        recording.run_to(stop)
        if stop in checkpoints:
            assert recording.view(SIDES) == view_of(decode_state(checkpoints[stop]).world, SIDES)


def test_winding_back_shows_what_running_forwards_did():
    recording, seen = Recording(kept("forest-mid-fight").game), {}
    for stop in recording.timeline.stops:
        recording.run_to(stop)
        seen[stop] = recording.view(SIDES)
    for stop in reversed(seen):
        recording.wind_to(stop)
        assert recording.view(SIDES) == seen[stop]


@pytest.mark.slow
def test_a_game_goes_on_from_any_turn_and_can_be_saved(match, tmp_path):
    recording = Recording(match.game)
    turns = recording.timeline.turns
    before = list(match.game.events), match.game.bookmark
    for index in {0, len(turns) // 2, len(turns) - 1}:
        game = recording.new_game(turns[index].chapter, seed=index)
        write_match(Match(game, match.players), tmp_path / "new.json")
        again = Recording(load_match(tmp_path / "new.json").game)
        assert again.timeline.turns[index].title == turns[index].title
        for each in (recording, again):
            each.wind_to(turns[index].start)
        assert again.view(SIDES) == recording.view(SIDES)
    finish(game)
    assert (match.game.events, match.game.bookmark) == before


def test_playing_on_does_not_repeat_the_cards_and_dice_that_the_replay_showed():
    recording = Recording(kept("finished").game)
    old = decode_state(recording.timeline.turns[2].chapter.checkpoint)
    new = decode_state(
        recording.new_game(recording.timeline.turns[2].chapter, seed=5).chapters[2].checkpoint
    )
    assert new.dice != old.dice
    for side in SIDES:
        assert new.world.decks[side] != old.world.decks[side]
        assert sorted(new.world.decks[side]) == sorted(old.world.decks[side])


@pytest.mark.parametrize(
    ("players", "sides"),
    [
        (["normal", PERSON], (HEROES,)),
        ([PERSON, "normal"], (ZOMBIES,)),
        ([PERSON, PERSON], ()),
        (["normal", "normal"], ()),
    ],
)
def test_only_a_finished_game_opens_both_hands(players, sides):
    assert open_sides(Match(kept("mid-fight").game, players)) == sides
    assert open_sides(Match(kept("finished").game, players)) == SIDES


def test_the_turns_alternate_and_each_has_several_steps():
    timeline = Recording(kept("finished").game).timeline
    titles = [turn.title for turn in timeline.turns[:3]]
    assert titles == ["Setting up", "Round 1 · Zombie Turn", "Round 1 · Hero Turn"]
    for turn, following in pairwise(timeline.turns):
        assert timeline.step_after(turn.start) < following.start


def test_the_timeline_stops_at_both_ends():
    timeline = Timeline([Turn(Chapter(b"", start), "") for start in (2, 10)], [0, 5, 12, 99], 20)
    assert timeline.stops == [2, 5, 10, 12, 20]
    assert [timeline.step_before(p) for p in (2, 5, 11)] == [2, 2, 10]
    assert [timeline.step_after(p) for p in (2, 11, 20)] == [5, 12, 20]
    assert [timeline.turn_before(p) for p in (2, 10, 12)] == [2, 2, 10]
    assert [timeline.turn_after(p) for p in (2, 10, 20)] == [10, 20, 20]
    assert [timeline.position_at(share) for share in (-3, 0.49, 0.5, 1.2)] == [2, 2, 10, 20]
    assert [timeline.share_at(p) for p in (2, 15, 20)] == [0, 0.75, 1]
    with pytest.raises(InputError, match="nothing to replay"):
        Timeline([], [], 4)
