"""Growing Hunger and Grave Weapons in the window."""

import pytest

from lnoe_gui.last_night.game import Game
from lnoe_gui.last_night.model.content import shipped_scenarios
from lnoe_gui.last_night.setup.rule_mix import addable_rules
from lnoe_gui.last_night.setup.setup import make_setup
from lnoe_gui.storage.match import Match
from lnoe_gui.storage.saves import list_saves, load_continue
from lnoe_gui.tiled.library import shipped_sections
from lnoe_gui.ui import routes
from lnoe_gui.ui.last_night import art
from lnoe_gui.ui.last_night.board.painter.scenery import _art_of
from lnoe_gui.ui.last_night.setup import setup_choices
from tests.ui.last_night.seating import AS_ZOMBIES
from tests.ui.last_night.test_whole_games import play_to_the_end

GRAVES = ["grave-dead", "grave-weapons", "exploration-tokens", "doors"]


@pytest.fixture
def set_up(app, person, monkeypatch):
    monkeypatch.setattr(setup_choices, "fresh_seed", lambda: 2)
    routes.to_title(app)
    person.press_button("Set up a game")
    return app.scene._choices


def test_a_game_among_the_graves_is_played_with_the_mouse_alone(app, person):
    setup = make_setup(shipped_sections(), seed=4, expansion="hunger", rules=GRAVES)
    routes.to_table(app, Match(Game(setup), list(AS_ZOMBIES)))
    assert play_to_the_end(person, "random") > 20
    view, troupe = person.play.stage.view, person.play.stage.troupe
    for figure in view.figures.values():
        if figure.on_board:
            assert troupe.miniatures[figure.id].picture == art.miniature(view, figure)


def test_set_up_totals_the_dots_and_one_click_evens_them(person, set_up):
    person.click(("choice", "page", "Special rules"))
    person.click(("choice", "grave-dead", "On"))
    assert set_up.dots == {"heroes": 0, "zombies": 3}
    person.click(next(s.key for s in person.app.canvas.hotspots if s.key[0] == "even"))
    assert set_up.dots == {"heroes": 3, "zombies": 3}
    assert set_up.ways_to_even == []


def test_set_up_refuses_a_clash_with_the_reason_and_keeps_what_was_chosen(person, set_up):
    person.click(("choice", "page", "Special rules"))
    person.click(("choice", "grave-dead", "On"))
    person.click(("choice", "zombie-horde", "On"))
    assert "both use the red figures" in set_up.notice
    assert set_up.wishes.rules == {"grave-dead": 0}


def test_a_scenario_turns_off_only_the_rules_that_clash_with_it_and_says_so(person, set_up):
    person.click(("choice", "page", "Special rules"))
    person.click(("choice", "grave-dead", "On"))
    person.click(("choice", "grave-weapons", "On"))
    person.click(("choice", "page", "Scenario"))
    person.click(("scenario", "plague-carriers"))
    assert set_up.notice.startswith("Grave Dead is off.")
    assert set_up.wishes.rules == {"grave-weapons": 0}


def test_a_prologue_leads_from_set_up_to_its_second_night(person, set_up):
    person.click(("choice", "prologue", "With a prologue"))
    party = [sheet.id for sheet in set_up.setup.heroes]
    person.press_button("Start the night")
    assert [sheet.id for sheet in person.play.game.setup.heroes] == party[:1]
    play_to_the_end(person, "random")
    person.press_button("Title screen")
    routes.to_saved_table(person.app, load_continue)
    assert not person.wait_for_decision()
    person.press_button("Next night")
    assert [sheet.id for sheet in person.play.game.setup.heroes] == party[1:2]
    routes.to_title(person.app)
    assert [info.scenario for info in list_saves()] == ["Prologue, night 2"]


def test_every_scenario_and_rule_is_described_without_overflow(app, person, set_up):
    app.settings.text_size = 1.3
    for scenario in shipped_scenarios():
        person.click(("scenario", scenario))
        if set_up.printed.rules:
            person.point_at(("scenario-rules",))
    person.click(("choice", "page", "Special rules"))
    for rule in addable_rules():
        person.point_at(("special-rule", rule))
    assert app.canvas.overflows == set()


def test_two_sections_keep_their_furniture_when_a_door_is_cut_between_them():
    setup = make_setup(shipped_sections(), seed=0, scenario="one-in-the-dark")
    assert any(p.section != shipped_sections()[p.section.id] for p in setup.placements)
    assert all(_art_of(p.section, None).stamps for p in setup.placements)
