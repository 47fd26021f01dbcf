"""Frame times at a crowded table, and the cost of a table that waits."""

import time
from collections.abc import Callable, Sequence
from math import cos, sin

import pygame
from msgspec.structs import replace

from lnoe_gui.board.grid import cell_name
from lnoe_gui.last_night.game import Game, decode_state
from lnoe_gui.last_night.model.events import HeroDrawn
from lnoe_gui.last_night.model.state import ZOMBIES, Effect
from lnoe_gui.last_night.position import position
from lnoe_gui.last_night.setup.setup import make_setup
from lnoe_gui.storage.match import PERSON, Match
from lnoe_gui.tiled.library import shipped_sections
from lnoe_gui.ui import routes
from lnoe_gui.ui.app import App
from lnoe_gui.ui.last_night.table_scene import TableScene
from lnoe_gui.ui.screen import FULL_RATE

_BUSY_SECONDS = 10
_IDLE_SECONDS = 2
_ZOMBIES = 26
"""With the four Heroes, enough to leave 25 figures after a few kills."""
_ZOOM_FRAMES = 24
_SAVE_FRAMES = 30
_PATIENCE_SECONDS = 60
_PARTY = ("johnny", "agent-carter", "sister-ophelia", "sally")


def crowded_game(*, raining: bool, layout: str = "standard") -> Game:
    """More zombies than one pool holds, as there are with champions and Zombie Heroes."""
    setup = make_setup(shipped_sections(), seed=3, layout=layout)
    margin = 0 if layout == "standard" else 3

    def named(columns: Sequence[int], rows: Sequence[int]) -> list[str]:
        return [cell_name((x + margin, y + margin)) for y in rows for x in columns]

    heroes = dict(zip((sheet.id for sheet in setup.heroes), named((3, 7), (3, 7)), strict=True))
    cells = named((1, 2, 4, 5, 6, 8, 9, 10), (1, 5, 10)) + named((3, 7), (1,))
    game = position(setup, heroes=heroes, zombies=cells[:14], step="hero-choice", turn=4)
    state = decode_state(game.bookmark.checkpoint)
    world, zombie = state.world, state.world.figures[state.last_id]
    for cell in cells[14:_ZOMBIES]:
        state.last_id += 1
        zone = game.board.zone_named(cell)
        world.figures[state.last_id] = replace(zombie, id=state.last_id, zone=zone)
    if raining:
        state.last_id += 1
        world.decks[ZOMBIES].remove("heavy-rain")
        world.effects.append(Effect(state.last_id, "heavy-rain", 0))
    return Game(setup, state)


def _sit(app: App, match: Match[Game], is_ready: Callable[[TableScene], object]) -> TableScene:
    routes.to_table(app, match)
    table, deadline = app.scene, time.monotonic() + _PATIENCE_SECONDS
    assert isinstance(table, TableScene)
    while not is_ready(table):
        if time.monotonic() > deadline:
            raise TimeoutError("the table never got ready")
        app.frame([], 1 / FULL_RATE)
        time.sleep(0.001)
    return table


def busy_frames(app: App, layout: str) -> tuple[list[float], int]:
    """Seconds of each frame while computers play, and the fewest figures in any of them."""
    match = Match(crowded_game(raining=True, layout=layout), ["normal", "normal"])
    table = _sit(app, match, lambda table: table.painter.board.backdrop.is_ready)
    board = table.painter.board
    centre = board.camera.viewport.center
    press = pygame.Event(pygame.MOUSEBUTTONDOWN, pos=centre, button=pygame.BUTTON_LEFT)
    app.frame([press], 1 / FULL_RATE)
    times, fewest = [], _ZOMBIES + 4
    for number in range(_BUSY_SECONDS * FULL_RATE):
        started = time.perf_counter()
        pygame.event.pump()
        if number % _SAVE_FRAMES == 0:
            app.saves.autosave(match)
        app.frame(_pan_and_zoom(number, centre, board.camera.viewport.height // 4), 1 / FULL_RATE)
        times.append(time.perf_counter() - started)
        fewest = min(fewest, len(table.play.stage.troupe.miniatures))
        time.sleep(max(0, 1 / FULL_RATE - times[-1]))
    return times, fewest


def scene_frames(app: App) -> list[float]:
    """Seconds of each frame of a Hero's last fight, death and rising, on the Ring of Forests."""
    setup = make_setup(shipped_sections(), seed=3, scenario="escape-in-the-plane", heroes=_PARTY)
    heroes = dict(zip(_PARTY, ("I8", "H4", "K12", "J13"), strict=True))
    horde, dice = ["K8", "M8", "M9", "K6", "G9"], [3, 1, 2, 6]
    game = position(
        setup, heroes=heroes, zombies=horde, wounds={"johnny": 1}, dice=dice, step="hero-move"
    )
    match = Match(game, [PERSON, PERSON], open_hands=True)
    play = _sit(app, match, lambda table: table.play.picker).play
    assert game.decision is not None
    play.choose(next(o for o in game.decision.options if o.zone == game.board.zone_named("K8")))
    times: list[float] = []
    while play.stage.is_busy or not any(isinstance(event, HeroDrawn) for event in game.events):
        if picker := play.picker:
            play.choose(picker.decision.passing or picker.options[0])
        started = time.perf_counter()
        app.frame([], 1 / FULL_RATE)
        times.append(time.perf_counter() - started)
        time.sleep(max(0, 1 / FULL_RATE - times[-1]))
    return times


def _pan_and_zoom(number: int, centre: tuple[int, int], reach: int) -> list[pygame.Event]:
    """A drag in circles, with the wheel turned four notches in, then four out."""
    place = round(centre[0] + reach * sin(number / 25)), round(centre[1] + reach * cos(number / 25))
    events = [pygame.Event(pygame.MOUSEMOTION, pos=place)]
    if number % _ZOOM_FRAMES == 0:
        away = -1 if number // _ZOOM_FRAMES % 8 > 3 else 1
        events.append(pygame.Event(pygame.MOUSEWHEEL, precise_x=0, precise_y=away))
    return events


def idle_share(app: App, *, raining: bool) -> float:
    """The share of one core that the real loop uses while a person is being waited for."""
    match = Match(crowded_game(raining=raining), ["normal", PERSON])
    _sit(app, match, lambda table: table.play.picker)
    for _ in range(FULL_RATE):
        app.frame([], 1 / FULL_RATE)
    pygame.time.set_timer(pygame.QUIT, _IDLE_SECONDS * 1000, loops=1)
    started, used = time.perf_counter(), time.process_time()
    app.running = True
    app.run()
    return (time.process_time() - used) / (time.perf_counter() - started)
