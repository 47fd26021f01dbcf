"""Both set-up screens open as they were last started."""

import json

import pytest
from msgspec.structs import replace

from lnoe_gui.storage.last_night.last_setup import LastNightSetUp
from lnoe_gui.storage.last_setup import last_set_up, remember_set_up
from lnoe_gui.storage.match import PERSON
from lnoe_gui.storage.noches.last_setup import NochesSetUp
from lnoe_gui.storage.settings import Settings, load_settings, save_settings, settings_path
from lnoe_gui.ui import routes
from lnoe_gui.ui.last_night.setup.setup_choices import SetupChoices

CHOSEN = LastNightSetUp(
    players=("hard", PERSON, "easy"),
    expansion="all",
    scenario="salvage-mission",
    layout="ring-of-forests",
    mission="slay-the-behemoth",
    heroes=("sally", "billy"),
    sections=("church-corner",),
    rules={"auto-spawn": 0},
)


@pytest.fixture
def start(app, person, monkeypatch):
    """Clicks through a set-up screen as if in a new run, and returns the match that it starts."""
    started = []
    monkeypatch.setattr(routes, "to_table", lambda _, match: started.append(match))

    def through(screen, *keys):
        app.settings = replace(load_settings()[0], speed=0)
        routes.to_title(app)
        person.press_button(screen)
        for key in keys:
            person.click(key)
        person.press_button("Start" if screen == "Noches de Sangre" else "Start the night")
        return started.pop()

    return through


def test_open_hands_are_remembered_and_kept_for_another_game(start):
    page, hands = ("choice", "page", "Players and Heroes"), ("choice", "hands", "Open hands")
    settings = Settings()
    remember_set_up(settings, LastNightSetUp(players=(PERSON, PERSON)))
    save_settings(settings)
    assert not start("Set up a game").open_hands
    assert start("Set up a game", page, hands).open_hands
    match = start("Set up a game")
    assert match.again(match.game).open_hands


def test_the_zombie_game_is_set_up_as_last_time_with_a_new_seed(start):
    page = ("choice", "page", "Players and Heroes")
    keys = (
        ("scenario", "salvage-mission"),
        page,
        ("choice", "seats", "3"),
        ("choice", "seat 0", "Hard"),
    )
    first, second = start("Set up a game", *keys), start("Set up a game")
    assert second.players == first.players == ["hard", PERSON, PERSON]
    assert second.game.setup.scenario.id == "salvage-mission"
    assert second.game.setup.seed != first.game.setup.seed
    assert start("Set up a game", ("button", "Defaults")).players == ["normal", PERSON]


def test_noches_is_set_up_as_last_time(start):
    keys = (
        ("choice", "mode", "Hardcore"),
        ("choice", "seats", "3"),
        ("character", 1),
        ("player", 2, "easy"),
    )
    start("Noches de Sangre", *keys)
    match = start("Noches de Sangre")
    assert match.players == [PERSON, "normal", "easy"]
    assert (match.game.setup.mode, match.game.setup.characters[1]) == ("hardcore", "ines")
    assert start("Noches de Sangre", ("button", "Defaults")).game.setup.mode == "standard"


def test_noches_keeps_what_is_sound_in_an_outdated_entry(start, home):
    home.mkdir(exist_ok=True)
    stored = {"mode": "gone", "seats": 99, "players": ["x", "hard"], "characters": ["ines"] * 9}
    settings_path().write_text(json.dumps({"set_up": {"noches": stored}}))
    match = start("Noches de Sangre")
    assert match.players == [PERSON, "hard", "normal", "normal"]
    assert (match.game.setup.mode, match.game.setup.characters[0]) == ("standard", "ines")


def test_every_choice_comes_back_and_heroes_can_be_left_to_the_deal_again():
    choices = SetupChoices(CHOSEN)
    assert (choices.to_remember, choices.notice) == (CHOSEN, "")
    choices.deal_heroes()
    assert choices.to_remember == replace(CHOSEN, heroes=())
    prologue = SetupChoices(LastNightSetUp(prologue=True))
    assert prologue.first_game.prologue and not prologue.notice


@pytest.mark.parametrize(
    ("stale", "instead"),
    [
        ({"heroes": ("gone", "billy", "billy")}, {"heroes": ("billy",)}),
        ({"sections": ("gone", *["church-corner"] * 2)}, {}),
        ({"rules": {"gone": 1, "starting-cards": 999, "auto-spawn": 0}}, {}),
        ({"mission": "gone"}, {"mission": None}),
        ({"layout": "gone"}, {}),
    ],
)
def test_a_choice_that_has_gone_costs_no_other(stale, instead):
    choices = SetupChoices(replace(CHOSEN, **stale))
    assert choices.to_remember == replace(CHOSEN, **instead)
    assert next(iter(stale)) in choices.notice.lower()


def test_a_scenario_or_level_that_has_gone_takes_its_default():
    choices = SetupChoices(replace(CHOSEN, scenario="gone", players=("hard", "gone", "easy")))
    assert choices.to_remember == replace(CHOSEN, scenario=SetupChoices().printed.id, mission=None)
    assert "scenario" in choices.notice


def test_a_damaged_field_costs_no_other_and_unknown_ones_are_kept():
    stored = {"players": 7, "rules": {"fires": "x"}, "layout": "random-set", "later": 1}
    settings = Settings(set_up={"last-night": stored, "noches": "torn"})
    assert last_set_up(settings, LastNightSetUp) == LastNightSetUp(layout="random-set")
    assert last_set_up(settings, NochesSetUp) == NochesSetUp()
    remember_set_up(settings, CHOSEN)
    assert last_set_up(settings, LastNightSetUp) == CHOSEN
    assert settings.set_up["last-night"]["later"] == 1
