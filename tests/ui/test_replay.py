"""The replay viewer, through the mouse and the keyboard."""

import shutil
import time

import pygame
import pytest

from lnoe_gui.engine.dice import Dice
from lnoe_gui.last_night.game import Game
from lnoe_gui.last_night.model.catalogue import all_rules
from lnoe_gui.last_night.model.events import Armed, CardMoved
from lnoe_gui.last_night.model.state import HEROES, HIDDEN, SIDES, ZOMBIES
from lnoe_gui.last_night.setup.setup import make_setup
from lnoe_gui.storage.match import Match
from lnoe_gui.storage.saves import list_saves, load_match, named_path
from lnoe_gui.teaching.last_night.reference import book
from lnoe_gui.teaching.last_night.reference.happenings import page_for
from lnoe_gui.tiled.library import shipped_sections
from lnoe_gui.ui import routes
from lnoe_gui.ui.last_night.teaching.replay_scene import ReplayScene
from lnoe_gui.ui.scenes.load import LoadScene
from tests.ui.last_night.seating import AS_HEROES, AS_ZOMBIES, BOTH, sit
from tools.last_night.keep_saves import KEPT


def kept(name):
    return KEPT / "0.1.0" / f"{name}.json"


def watching(person):
    scene = person.app.scene
    assert isinstance(scene, ReplayScene)
    # Drawing frames flat out would only slow the painter down.
    person.wait_until(lambda: time.sleep(0.05) or scene.painter.board.backdrop.is_ready)
    person.frame()
    return scene


def from_the_load_list(person, name):
    path = named_path("old")
    path.parent.mkdir(parents=True)
    shutil.copy(kept(name), path)
    routes.to_title(person.app)
    person.press_button("Load")
    person.click(("replay", path.name))
    return path, watching(person)


def on_its_own(person, name, players=None):
    match = load_match(kept(name))
    match.players = players or match.players
    routes.to_title(person.app)
    routes.open_replay(person.app, match)
    return match, watching(person)


def picture_of(stage):
    figures = {f.id: f.zone for f in stage.view.figures.values() if f.on_board}
    assert {number: m.zone for number, m in stage.troupe.miniatures.items()} == figures
    return repr(stage.view), [entry.text for entry in stage.log.entries]


def test_stepping_back_undoes_stepping_on_and_nothing_is_saved(person):
    path, scene = from_the_load_list(person, "mid-fight")
    seen = [picture_of(scene.play.stage)]
    for _ in range(15):
        person.click(("replay", "step on"))
        seen.append(picture_of(scene.play.stage))
    assert len({repr(each) for each in seen}) > 12
    for before in reversed(seen[:-1]):
        person.press_key(pygame.K_LEFT)
        assert picture_of(scene.play.stage) == before
    for key in (pygame.K_u, pygame.K_h, pygame.K_p, pygame.K_t, pygame.K_v, pygame.K_m):
        person.press_key(key)
    assert picture_of(scene.play.stage) == seen[0]
    person.wait_until(lambda: time.sleep(0.05) or not scene.frame_rate())
    person.press_key(pygame.K_ESCAPE)
    assert isinstance(person.app.scene, LoadScene)
    person.app.saves.flush()
    assert [info.path for info in list_saves()] == [path]


def test_scrubbing_goes_by_turns(person):
    match, scene = on_its_own(person, "finished")
    turns, stage = scene.controls.timeline.turns, scene.play.stage
    lane = next(spot.rect for spot in person.app.canvas.hotspots if spot.key == ("timeline",))
    person.frame(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=lane.midleft, button=1))
    for index in (5, 2):
        x = lane.left + round(lane.width * (index + 0.5) / len(turns))
        person.frame(pygame.Event(pygame.MOUSEMOTION, pos=(x, lane.centery)))
        assert stage.shown == turns[index].start
    person.frame(pygame.Event(pygame.MOUSEBUTTONUP, pos=lane.center, button=1))
    assert (stage.view.round, stage.view.side) == (1, HEROES)
    person.press_key(pygame.K_DOWN)
    assert (stage.view.round, stage.view.side) == (2, ZOMBIES)
    person.tab_to(("replay", "turn back"))
    assert (stage.view.round, stage.view.side) == (1, HEROES)
    person.press_key(pygame.K_END)
    assert stage.view == match.game.view(SIDES) and person.app.scene is scene


@pytest.mark.parametrize("speed", [0, 4])
def test_it_plays_to_the_end_and_stops(person, speed):
    match, scene = on_its_own(person, "advanced-mid-response", AS_HEROES)
    person.app.settings.speed = speed
    person.press_key(pygame.K_x)
    person.press_key(pygame.K_SPACE)
    person.wait(1)
    assert 0 < scene.controls.position < len(match.game.events)
    person.wait_until(lambda: not scene.controls.is_playing)
    assert scene.play.stage.view == match.game.view([HEROES])


@pytest.mark.parametrize(
    ("players", "secret"), [(AS_HEROES, [ZOMBIES]), (AS_ZOMBIES, [HEROES]), (BOTH, SIDES)]
)
def test_an_unfinished_game_keeps_its_secrets(person, players, secret):
    _, scene = on_its_own(person, "mid-fight", players)
    stage, hidden = scene.play.stage, 0
    for key in [pygame.K_RIGHT, pygame.K_p, pygame.K_DOWN] * len(scene.controls.timeline.turns):
        person.press_key(key)
        for seat in (seat for seat in stage.view.seats if seat.side in secret):
            assert [card for card in seat.hand if card != HIDDEN] == seat.known
            hidden += seat.hand.count(HIDDEN)
        faces = [spot.key[1] for spot in person.app.canvas.hotspots if spot.key[0] == "card"]
        assert all(all_rules()[card].side not in secret for card in faces)
    draws = [e for e in stage.log.entries if isinstance(e.event, CardMoved) and e.event.is_secret]
    assert hidden and not any(entry.rule for entry in draws if entry.event.side in secret)


def test_playing_on_starts_a_new_game_and_leaves_the_save_alone(person):
    path, scene = from_the_load_list(person, "finished")
    for key in (pygame.K_DOWN,) * 4 + (pygame.K_RIGHT,) * 3:
        person.press_key(key)
    person.click(("replay", "play on"))
    table = person.app.scene
    assert person.app.scenes == [table] and table is not scene
    world = table.match.game.table.world
    assert (world.round, world.side, world.winner) == (2, HEROES, None)
    assert table.match.players == load_match(path).players
    assert table.match.occasion.is_practice
    person.wait_for_decision()
    person.app.saves.flush()
    assert [info.is_autosave for info in list_saves()] == [True, False]
    assert path.read_bytes() == kept("finished").read_bytes()


def test_the_pause_menu_replays_the_game_in_hand_and_comes_back_to_it(person):
    match = load_match(kept("mid-response"))
    match.players = [AS_HEROES[seat.side == HEROES] for seat in match.game.table.world.seats]
    routes.to_table(person.app, match)
    person.wait_for_decision()
    before = match.game.bookmark, len(match.game.events)
    person.press_key(pygame.K_ESCAPE)
    person.press_button("Replay")
    watching(person)
    person.press_key(pygame.K_DOWN)
    person.click(("replay", "close"))
    person.press_button("Resume")
    assert (match.game.bookmark, len(match.game.events)) == before
    person.take(person.play.picker.options[-1])
    assert match.game.bookmark != before[0]


def test_the_end_screen_replays_with_both_hands_open(person):
    routes.to_table(person.app, load_match(kept("finished")))
    assert not person.wait_for_decision()
    person.press_button("Replay")
    scene = watching(person)
    for _ in range(3):
        person.press_key(pygame.K_DOWN)
    hands = [card for seat in scene.play.stage.view.seats for card in seat.hand]
    assert hands and HIDDEN not in hands


def test_a_game_with_no_whole_turn_says_so(person):
    sit(person, AS_HEROES, heroes={"jenny": "E2"}, step="hero-move")
    person.press_key(pygame.K_ESCAPE)
    person.press_button("Replay")
    assert "nothing to replay" in person.app.notice


def game_in_which_an_armed_zombie_dies():
    rules = ["grave-dead", "grave-weapons", "exploration-tokens"]
    for seed in range(50):
        game = Game(make_setup(shipped_sections(), seed=seed, expansion="hunger", rules=rules))
        dice = Dice.seeded(seed)
        while game.decision:
            game.answer(dice.sample(list(game.decision.options), 1)[0].id)
        armed = {event.figure for event in game.events if isinstance(event, Armed)}
        if armed - set(game.table.world.figures):
            return game
    raise LookupError("no armed zombie died")


def test_a_jump_tells_a_game_of_growing_hunger_as_watching_it_does(app):
    game = game_in_which_an_armed_zombie_dies()
    play = ReplayScene(app, Match(game, BOTH)).play
    play.game.run_to(len(game.events))
    play.update(0)
    watched = picture_of(play.stage)
    play.game.wind_to(len(game.events))
    play.stage.catch_up()
    assert picture_of(play.stage) == watched
    assert all(page_for(entry.event, play.stage.view) in book() for entry in play.stage.log.entries)
