"""Clicking on a figure, and whose face heads a decision."""

import pygame

from lnoe_gui.last_night.game import Game
from lnoe_gui.last_night.model.events import HeroDrawn
from lnoe_gui.last_night.setup.setup import make_setup
from lnoe_gui.storage.match import Match
from lnoe_gui.teaching.lessons.shelf import shipped_lessons
from lnoe_gui.tiled.library import shipped_sections
from lnoe_gui.ui import routes
from lnoe_gui.ui.kit.hotspots import topmost
from lnoe_gui.ui.last_night.panels.prompt_panel import portrait_for
from tests.ui.last_night.seating import AS_HEROES, AS_ZOMBIES, hero, sit, zone
from tools.screenshots.lesson_shots import settled

HEROES = {"becky": "H8", "billy": "A12", "jenny": "L12", "johnny": "L1"}


def above(person, figure, height):
    """The point so many of its own sizes over the centre of a figure's base."""
    miniature = person.play.stage.troupe.miniatures[figure.id]
    point = miniature.slot - (0, height * miniature.size)
    return tuple(map(round, person.table.painter.board.camera.to_screen(point)))


def key_at(person, point):
    return topmost(person.app.canvas.hotspots, point).key


def face(person):
    return portrait_for(person.play, person.table.prompt()).removeprefix("portraits/")


def test_a_head_over_the_next_zone_is_the_figure_and_the_rest_is_the_zone(person):
    game = sit(person, AS_ZOMBIES, heroes=HEROES, zombies=["C4"], step="zombie-move")
    person.wait_for_decision()
    person.press_key(pygame.K_f)
    person.frame()
    (zombie,) = game.table.zombies
    for figure in (zombie, hero(game, "billy")):
        parts = {key_at(person, above(person, figure, height)) for height in (0, 0.4, 0.78)}
        assert parts == {("figure", figure.id)}
    assert key_at(person, above(person, zombie, 1.2)) == zone(game, "C3")
    person.click_at(above(person, zombie, 0.78))
    assert person.play.picker.selected == ("figure", zombie.id)


def test_each_hero_heads_the_choice_of_its_own_start(person):
    setup = make_setup(shipped_sections(), seed=1, heroes=list(HEROES))
    routes.to_table(person.app, Match(game := Game(setup), list(AS_HEROES)))
    faces = {}
    while person.wait_for_decision() and game.decision.kind == "start":
        faces[setup.heroes[len(game.table.heroes)].id] = face(person)
        person.play.choose(game.decision.options[0])
    assert len(faces) > 1
    assert list(faces) == list(faces.values())


def test_a_newcomer_heads_every_choice_of_its_arrival(person):
    layout = {"zombies": ["H8"], "wounds": {"becky": 2}, "dice": [1, 2, 6, 1, 1]}
    game = sit(person, AS_HEROES, "zombie-apocalypse", heroes=HEROES, step="hero-fight", **layout)
    faces = {}
    while "start" not in faces and person.wait_for_decision():
        faces[game.decision.kind] = face(person)
        person.play.choose(game.decision.passing or game.decision.options[0])
    newcomer = next(event.kind for event in game.events if isinstance(event, HeroDrawn))
    assert [faces[kind] for kind in ("enter", "building", "start")] == [newcomer] * 3


def test_a_hero_heads_its_own_upgrades_in_the_turn_of_another(person):
    layout = {"step": "hero-move", "experience": {"jenny": 5}}
    game = sit(person, AS_HEROES, "salvage-mission", heroes=HEROES, **layout)
    person.wait_for_decision()
    assert face(person) == "becky"
    offer = next(o for o in game.decision.options if o.figure == hero(game, "jenny").id)
    person.click(("select", person.play.picker.source_of(offer)))
    assert face(person) == "jenny"


def test_the_lesson_on_shooting_takes_a_click_on_the_head(person):
    routes.to_lesson(person.app, shipped_lessons()["shooting"])
    runner = person.table.guide.runner
    runner.go_to(1)
    settled(person)
    far = next(z for z in runner.game.table.zombies if ("zone", z.zone) == zone(runner.game, "A8"))
    person.click_at(above(person, far, 0.78))
    assert runner.index == 2
