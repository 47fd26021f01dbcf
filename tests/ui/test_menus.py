"""The scenes around the table."""

from random import Random

import pygame
import pytest

from lnoe_gui.last_night.model.catalogue import all_rules
from lnoe_gui.last_night.model.content import EXPANSIONS, shipped_heroes, shipped_scenarios
from lnoe_gui.storage.match import PERSON
from lnoe_gui.storage.saves import autosave_paths, list_saves, named_path, write_match
from lnoe_gui.storage.settings import load_settings
from lnoe_gui.ui import routes
from lnoe_gui.ui.last_night.setup.new_match import new_match
from lnoe_gui.ui.last_night.setup.setup_choices import SetupChoices
from lnoe_gui.ui.last_night.table_scene import TableScene
from lnoe_gui.ui.scenes.load import LoadScene
from tests.ui.last_night.seating import AS_HEROES, sit

PAIR = {"billy": "F6", "becky": "H8"}


def save_as(person, name):
    person.press_key(pygame.K_ESCAPE)
    person.press_button("Save as…")
    person.frame(pygame.Event(pygame.TEXTINPUT, text=name))
    person.press_key(pygame.K_RETURN)


def test_set_up_chooses_seats_players_and_heroes(app, person):
    routes.to_title(app)
    person.press_button("Set up a game")
    person.click(("choice", "page", "Players and Heroes"))
    person.click(("choice", "seats", "4"))
    person.click(("choice", "seat 1", "Person"))
    person.click(("choice", "seat 3", "Random"))
    for hero in ("sally", "becky", "billy", "johnny"):
        person.click(("hero", hero))
    person.press_button("Deal another board")
    person.press_button("Start the night")
    match = person.table.match
    assert match.players == ["normal", PERSON, PERSON, "random"]
    assert [sheet.id for sheet in match.game.setup.heroes] == ["sally", "becky", "billy", "johnny"]


def test_set_up_chooses_scenario_mission_and_special_rules(app, person):
    routes.to_title(app)
    person.press_button("Set up a game")
    person.click(("scenario", "salvage-mission"))
    person.click(("choice", "mission", "The hunt"))
    person.click(("choice", "page", "Special rules"))
    person.click(("choice", "auto-spawn", "On"))
    person.press_button("Start the night")
    setup = person.table.match.game.setup
    assert (setup.layout, setup.scenario.expansion) == ("ring-of-forests", "forest")
    assert setup.scenario.hero_goal.objective == "slay-the-behemoth"
    assert "auto-spawn" in setup.scenario.rules


def test_no_order_of_set_up_choices_makes_a_game_that_is_refused():
    chance, choices = Random(1), SetupChoices()
    addable = [rule for rule in all_rules().values() if rule.amounts]
    for _ in range(300):
        rule = chance.choice(addable)
        change, *values = chance.choice(
            [
                (choices.set_expansion, chance.choice(EXPANSIONS)),
                (choices.set_scenario, chance.choice(list(shipped_scenarios()))),
                (choices.set_layout, chance.choice(choices.printed.layouts)),
                (choices.set_rule, rule.id, chance.choice([None, *rule.amounts])),
                (choices.set_seats, chance.randint(2, 6)),
                (choices.pick_hero, chance.choice(list(shipped_heroes()))),
            ]
        )
        change(*values)
        assert choices.setup.players == len(choices.lineup.players)


def test_continue_resumes_the_game_that_was_left(app, person):
    game = sit(person, AS_HEROES, heroes=PAIR, step="hero-move", turn=3)
    person.press_button("Menu")
    person.press_button("Title screen")
    person.press_button("Continue, round 3")
    assert person.play.game is not game
    assert person.play.game.table.state == game.table.state


def test_a_named_save_made_mid_fight_loads_with_its_fight_on_stage(app, person):
    game = sit(
        person,
        AS_HEROES,
        heroes=PAIR,
        zombies=["F6"],
        step="hero-fight",
        dice=[2, 3, 4],
        hands={1: ["faith"]},
    )
    person.wait_for_decision()
    save_as(person, "Señora's last stand")
    person.press_button("Load")
    person.click(("save", named_path("Señora's last stand").name))
    person.wait_for_decision()
    assert person.play.game is not game
    assert person.play.stage.fight.bout == game.table.world.bout


def test_a_damaged_save_is_reported_and_kept(app, person):
    path = named_path("torn")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text('{"format": ')
    routes.to_title(app)
    person.press_button("Load")
    person.click(("save", path.name))
    assert isinstance(app.scene, LoadScene)
    assert "torn" in app.notice
    assert path.read_text() == '{"format": '


def test_newer_autosaves_do_not_crowd_out_a_named_save(app, person):
    match = new_match(AS_HEROES)
    write_match(match, named_path("keep"), "keep")
    for number in range(7):
        write_match(match, autosave_paths(f"game-{number}")[0])
    routes.to_title(app)
    person.press_button("Load")
    assert person.shows(("save", named_path("keep").name))
    person.click(("choice", "saves", "Autosaves"))
    assert person.shows(("save", "game-6.json"))
    assert not person.shows(("save", named_path("keep").name))


def test_deleting_a_save_takes_two_clicks(app, person):
    sit(person, AS_HEROES, heroes=PAIR, step="hero-move")
    save_as(person, "spare")
    person.press_button("Load")
    key = ("delete", named_path("spare").name)
    person.click(key)
    assert named_path("spare").exists()
    person.click(key)
    assert "spare" not in [info.name for info in list_saves()]


def test_settings_are_remembered(app, person):
    routes.to_title(app)
    person.press_button("Settings")
    person.click(("choice", "text", "Largest"))
    person.click(("choice", "speed", "Fast"))
    person.click(("choice", "motion", "On"))
    person.click(("slider", "Music"))
    person.tab_to(("slider", "Effects"))
    person.press_key(pygame.K_LEFT)
    saved, warning = load_settings()
    assert warning is None
    assert (saved.text_size, saved.speed, saved.reduced_motion) == (1.3, 1.8, True)
    assert (saved.music_volume, saved.effects_volume) == (0.5, 0.75)


def test_the_table_follows_a_resized_window(app, person):
    sit(person, AS_HEROES, heroes=PAIR, step="hero-choice")
    app.window.size = (1700, 1200)
    person.frame(*pygame.event.get(), pygame.Event(pygame.WINDOWEXPOSED))
    assert app.canvas.rect.size == (1700, 1200)
    assert person.table.painter.decision.right > 1680


@pytest.mark.parametrize("scene", ["Quick rules", "Settings", "Load"])
def test_escape_closes_each_dialog_in_turn(app, person, scene):
    sit(person, AS_HEROES, heroes=PAIR, step="hero-choice")
    person.press_key(pygame.K_ESCAPE)
    person.press_button(scene)
    assert len(app.scenes) == 3
    person.press_key(pygame.K_ESCAPE)
    person.press_key(pygame.K_ESCAPE)
    assert isinstance(app.scene, TableScene)


def test_a_table_that_waits_draws_no_frames(app, person):
    sit(person, AS_HEROES, heroes=PAIR, step="hero-choice")
    person.wait_until(lambda: app.scene.frame_rate() == 0)
    person.wait(1)
    app.canvas.surface.fill("magenta")
    person.wait(1)
    assert app.canvas.surface.get_at((5, 5)) == pygame.Color("magenta")
