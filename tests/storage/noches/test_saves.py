"""Saves of Noches de Sangre. Never edit the kept ones to make a test pass: add an upgrade."""

import json
from itertools import count

import pytest

from lnoe_gui import new_noches_game
from lnoe_gui.errors import InputError
from lnoe_gui.storage.autosave import SaveWriter
from lnoe_gui.storage.decoding import REWOUND
from lnoe_gui.storage.match import PERSON, Match
from lnoe_gui.storage.noches import schema
from lnoe_gui.storage.saves import continue_info, list_saves, load_continue, load_match, write_match
from tests.storage.matches import change_format, edit, finish, match_after, play, whole
from tools.noches.keep_saves import KEPT, MOMENTS, SCHEMA
from tools.save_schema import breaking_changes, describe

SAVES = sorted(path for path in KEPT.glob("*/*.json") if path.name != SCHEMA.name)


def noches_match(decisions):
    game = play(new_noches_game(seed=2, players=3, mode="hardcore"), decisions)
    return Match(game, [PERSON, "easy", "hard"])


@pytest.fixture
def path(tmp_path):
    write_match(noches_match(8), tmp_path / "save.json")
    return tmp_path / "save.json"


def test_a_game_saved_at_every_decision_continues_identically(path):
    unbroken, match = noches_match(0).game, noches_match(0)
    seeds = count()
    while unbroken.decision:
        seed = next(seeds)
        for game in (unbroken, match.game):
            play(game, 1, seed=seed)
        write_match(match, path)
        match = load_match(path)
        assert (whole(match.game), match.notice) == (whole(unbroken), "")
    assert len(match.game.chapters) == 1 + match.game.table.world.turn


def test_both_games_share_the_list_and_continue():
    writer, match = SaveWriter(), noches_match(8)
    writer.autosave(match_after(5))
    writer.flush()
    writer.autosave(match)
    writer.save_as(match, "Snowed in")
    writer.close()
    named, auto, zombies = list_saves()
    assert (named.name, auto.game, zombies.game) == ("Snowed in", "noches", "last-night")
    assert (auto.scenario, auto.round) == ("Hardcore", match.game.table.world.day)
    assert (continue_info(), auto.heroes) == (auto, match.game.setup.characters)
    loaded = load_continue()
    assert loaded.game.game_id == "noches" and (loaded.id, whole(loaded.game)) == (
        match.id,
        whole(match.game),
    )


def world(save):
    return save["latest"]["state"]["world"]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda save: save.update(version=99), "newer version"),
        (lambda save: save.update(game="chess"), "game 'chess'"),
        (lambda save: save["summary"]["players"].pop(), "one player for each seat"),
        (lambda save: save["setup"].update(leader=5), "Leader 5"),
        (lambda save: save["setup"].update(mode="solitaire"), "number of players"),
        (lambda save: save["setup"]["characters"].__setitem__(0, "torch"), "character 'torch'"),
        (lambda save: world(save).update(weather="snow"), "weather"),
        (lambda save: world(save).update(day=40), "calendar"),
        (lambda save: world(save).update(waiting=[7]), "seat that does not exist"),
        (lambda save: world(save)["vampires"].append("countess"), "2 of the card 'countess'"),
        (lambda save: world(save)["teams"][0].update(blood=10**6), "Blood is out of range"),
        (lambda save: world(save)["teams"][0].update(mission="torch"), "mission 'torch'"),
        (lambda save: save["events"][1].update(waiting="x"), "waiting"),
        (lambda save: save["events"][0].update(seat=9), "cannot have happened"),
    ],
)
def test_damage_is_named_on_loading(path, change, message):
    edit(path, change)
    with pytest.raises(InputError, match=message):
        load_match(path)


def test_an_answer_that_is_no_longer_offered_rewinds_with_a_notice(path):
    edit(path, lambda save: save.update(answers=[{"option": "redeal 0 1", "digest": ""}]))
    assert load_match(path).notice == REWOUND


def test_an_old_save_passes_through_its_own_games_upgrades(path, monkeypatch):
    edit(path, lambda save: save.update(log=save.pop("events")))
    steps = [*schema.UPGRADES, lambda save: save.update(events=save.pop("log"))]
    change_format(monkeypatch, "noches", upgrades=steps)
    assert whole(load_match(path).game) == whole(noches_match(8).game)


def test_the_stored_schema_has_not_changed_without_an_upgrade():
    published = json.loads(SCHEMA.read_text())
    assert list(breaking_changes(published, describe(schema.Save))) == []


def test_every_moment_is_kept():
    assert {path.stem for path in SAVES} >= set(MOMENTS)


@pytest.mark.parametrize("kept", SAVES, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_a_kept_save_loads_and_plays_to_the_end(kept):
    stored, match = json.loads(kept.read_bytes()), load_match(kept)
    assert match.players == stored["summary"]["players"]
    assert match.game.table.world.day == stored["summary"]["day"]
    assert match.notice or len(match.game.events) == len(stored["events"])
    finish(match.game)
