import time

import pygame

from lnoe_gui.ai.arena import play_out
from lnoe_gui.keys import Part
from lnoe_gui.storage.match import PERSON, Match
from lnoe_gui.storage.saves import named_path, write_match
from lnoe_gui.teaching.last_night.first_night import arranged_game
from lnoe_gui.ui import routes
from tests.teaching.test_review import finished_with_a_blunder, last_stand


def test_a_save_is_reviewed_from_load_and_played_on_from_its_mistake(app, person):
    game, shown = finished_with_a_blunder()
    lost, going = named_path("Lost"), named_path("Going")
    write_match(Match(game, ["normal", PERSON]), lost, "Lost")
    write_match(Match(last_stand()[0], ["normal", PERSON]), going, "Going")
    app.open("title")
    app.open("load")
    person.click((Part.REVIEW, lost.name))
    controls = app.scene.controls
    assert controls.is_working and controls.remark.title == "Going over the game…"
    person.wait_until(lambda: not controls.is_working, lambda: (time.sleep(0.1), person.frame()))
    person.wait_until(lambda: app.scene.is_ready)
    assert "Clear mistakes cost the Heroes" in controls.remark.text
    index = [point.kind for point in controls.review.turning_points].index("mistake")
    person.click((Part.REVIEW, "point", index))
    assert controls.position == shown and "Played: Move Sally to H8" in controls.remark.text
    person.click((Part.REVIEW, controls.remark.labels.index("Try from here")))
    person.wait_for_decision()
    assert app.playing.game.decision.prompt == last_stand()[0].decision.prompt
    app.open("load")
    person.frame()
    assert person.shows((Part.REPLAY, going.name)) and not person.shows((Part.REVIEW, going.name))


def test_the_review_keeps_its_words_in_view_beside_a_fight(app, person):
    game = arranged_game("zombies", 2)
    play_out(game, ("random", "easy"))
    app.settings.text_size = 1.3
    routes.open_replay(app, Match(game, [PERSON, "easy"]), reviews=True)
    scene = app.scene
    person.wait_until(lambda: scene.is_ready)
    person.press_key(pygame.K_HOME)
    person.wait_until(lambda: scene.play.stage.fight, lambda: person.press_key(pygame.K_RIGHT))
    person.frame()
    panel = next(spot.rect for spot in app.canvas.hotspots if spot.key == (Part.REVIEW,))
    assert scene.painter.layout.rail.contains(panel)
