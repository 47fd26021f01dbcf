import pygame

from lnoe_gui.keys import Part
from lnoe_gui.last_night.telling.story import story_of
from lnoe_gui.storage.match import Match
from lnoe_gui.teaching.last_night.things import Thing
from lnoe_gui.ui.last_night.end_scene import EndScene
from tests.teaching.last_night.wandering import played_at_random


def picture_of_the_map(app):
    return pygame.image.tobytes(app.canvas.surface.subsurface(0, 0, 700, 500), "RGB")


def test_every_hero_of_a_bloody_night_has_a_row_and_the_night_plays_back(app, person):
    games = (played_at_random("escape-in-the-truck", seed) for seed in range(50))
    game = next(game for game in games if len(story_of(game).lives) > 5)
    app.window.size, app.settings.text_size, app.settings.speed = (1280, 640), 1.3, 1
    app.push(EndScene(app, Match(game, ["normal"] * game.setup.players)))
    person.frame()
    assert app.scene.frame_rate()
    person.wait_until(lambda: not app.scene.frame_rate())
    person.wait(1)
    whole, rows = picture_of_the_map(app), set()
    for _ in range(3):
        rows |= {spot.key for spot in app.canvas.hotspots if spot.key[0] == Thing.SHEET}
        person.click((Part.TURN, "heroes", "Next"))
    assert rows == {(Thing.SHEET, life.hero.id) for life in story_of(game).lives}
    assert picture_of_the_map(app) == whole
    person.point_at(next(row for row in rows if person.shows(row)))
    assert picture_of_the_map(app) != whole
    person.press_button("dice")
    assert not any(map(person.shows, rows))
    assert not app.canvas.overflows


def test_a_late_click_or_key_does_not_leave_the_end_screen(app, person):
    game = played_at_random("escape-in-the-truck", 0)
    match = Match(game, ["normal"] * game.setup.players)
    app.push(EndScene(app, match))
    person.frame()
    point = person.point_at((Part.BUTTON, "See the board"))
    person.press_key(pygame.K_TAB)
    app.push(end := EndScene(app, match))
    person.frame()
    person.press_key(pygame.K_SPACE)
    person.click_at(point)
    assert app.scene is end
    person.point_at((Part.BUTTON, "Replay"))
    person.click_at(point)
    assert end not in app.scenes
