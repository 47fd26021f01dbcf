"""A player's data folder from each release. Never edit one to make a test pass: add an upgrade."""

import json
import shutil

import pytest

from lnoe_gui.cli import main
from lnoe_gui.storage.group import Gathering, Group, load_group
from lnoe_gui.storage.last_night.honours import Honours
from lnoe_gui.storage.last_night.last_setup import LastNightSetUp
from lnoe_gui.storage.last_setup import last_set_up
from lnoe_gui.storage.match import PERSON
from lnoe_gui.storage.noches.last_setup import NochesSetUp
from lnoe_gui.storage.progress import load_progress
from lnoe_gui.storage.record import Outcome, Result, add_result, load_results
from lnoe_gui.storage.saves import load_continue
from lnoe_gui.storage.settings import load_settings
from tests.storage.matches import finish
from tools.last_night.keep_saves import HOMES


@pytest.fixture
def home_of_0_3(home):
    shutil.copytree(HOMES / "0.3.0", home)
    return home


def test_what_was_stored_before_names_opens_whole_and_takes_them(home):
    shutil.copytree(HOMES / "0.2.0", home)
    (settings, warning), old = load_settings(), load_results()[0]
    assert (warning, settings.speed, load_progress()[0].finished) == (None, 2, ["moving"])
    zombies, noches = last_set_up(settings, LastNightSetUp), last_set_up(settings, NochesSetUp)
    assert (zombies.players, zombies.sitters) == (("hard", PERSON, PERSON), ())
    assert (noches.seats, noches.sitters) == (3, ())
    assert load_group() == (Group({}, Gathering()), None)
    assert [result.winner for result in old] == ["heroes", PERSON]
    before = (home / "record.jsonl").read_text()
    new = Result("new", "noches", "standard", "humans", PERSON, (Outcome("a", True),))
    add_result(new)
    assert load_results() == ([*old, new], None)
    assert (home / "record.jsonl").read_text().startswith(before)


def test_the_settings_progress_and_people_of_0_3_open_whole(home_of_0_3):
    (settings, warning), (group, _) = load_settings(), load_group()
    assert (warning, settings.maximised, settings.whole_board) == (None, True, True)
    assert settings.coached == ["spawning", "immediates", "standing-orders"]
    assert load_progress()[0].finished == [
        "noches-searching",
        "noches-fighting",
        "moving",
        "fights",
    ]
    seated = group.seated(last_set_up(settings, LastNightSetUp).sitters)
    assert [person.name for person in seated.values()] == ["Ana", "Bo", "Christopher", "Dee"]
    assert group.last_table("noches") == [person.id for person in seated.values()]


def test_the_honours_of_0_3_are_kept(home_of_0_3):
    results, warning = load_results()
    assert (len(results), warning) == (8, None)
    assert [outcome.won for outcome in results[2].outcomes] == [True, True, False, False]
    honours = Honours(results)
    assert (honours.highest_step("heroes"), honours.medals("heroes", "burn-em-out")) == (1, 2)
    assert (honours.deals, honours.campaigns) == ({"2027-01-01": True}, [True])


def test_continue_opens_the_noches_game_of_0_3_with_its_names_and_own_card(home_of_0_3):
    match = load_continue()
    assert [person.name for person in match.named.values()] == ["Ana", "Christopher"]
    assert "silver-bell" in match.game.setup.card
    finish(match.game)


def test_a_players_own_files_of_0_3_are_all_read_and_the_pack_comes_out(home_of_0_3, capsys):
    assert main(["list", "--json"]) == 0
    listed = json.loads(capsys.readouterr().out)
    assert (listed["faults"], listed["unused"]) == ([], {})
    own = {
        "scenarios": "hold-the-mill",
        "sections": "old-mill",
        "heroes": "hattie-miller",
        "cards": "sack-hook",
        "campaigns": "short-road",
        "puzzles": "window",
        "noches_cards": "silver-bell",
    }
    assert [name for kind, name in own.items() if name not in listed[kind]] == []
    assert main(["remove", "hold-the-mill", "--json"]) == 0
    assert len(json.loads(capsys.readouterr().out)["deleted"]) == 7
