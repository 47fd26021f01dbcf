"""The computer's turn is short, yet each event is seen and each card can be read."""

from statistics import median

import pytest

from lnoe_gui.ai.last_night.turn import turn_for
from lnoe_gui.ai.levels import player_for
from lnoe_gui.last_night.game import Game
from lnoe_gui.last_night.model import events as ev
from lnoe_gui.last_night.setup.setup import make_setup
from lnoe_gui.storage.match import Match
from lnoe_gui.tiled.library import shipped_sections
from lnoe_gui.ui.last_night.animation.stage import Stage
from lnoe_gui.ui.last_night.bench.watching import watch_game
from lnoe_gui.ui.last_night.table_scene import open_table
from tests.ui.last_night.seating import AS_HEROES
from tools.screenshots.expansion_shots import in_the_ring
from tools.screenshots.games import set_out


def new_game(**choices):
    return Game(make_setup(shipped_sections(), seed=3, **choices))


def play_on(game, rounds, levels=("random", "random")):
    while game.decision and game.table.world.round <= rounds:
        game.answer(player_for(levels[game.decision.seat]).choose(turn_for(game)))


@pytest.mark.parametrize(("side", "limit"), [("zombies", 12), ("heroes", 9)])
def test_the_computers_turn_is_soon_watched_on_the_simulated_clock(app, side, limit):
    app.settings.speed = 1
    turns = watch_game(app, set_out(turn=12), side)
    assert len(turns) >= 2
    assert 1 < median(turns) <= limit


def test_the_camera_is_there_before_each_event_on_the_board(app):
    app.settings.speed, game = 1, new_game(scenario="escape-in-the-plane")
    table = open_table(app, Match(game, list(AS_HEROES)))
    stage, camera, seen = table.play.stage, table.painter.board.camera, set()

    def look(event):
        match event:
            case ev.Placed():
                places = [stage.footing_in(event.zone)]
            case ev.Moved() if stage.log.name(event.figure) or not stage.wave[1]:
                places = [stage.at(event.figure), *map(stage.footing_in, event.path)]
            case ev.Wounded() | ev.Removed() | ev.Searched():
                places = [stage.at(event.figure)]
            case ev.FightBegan():
                places = [stage.at(event.bout.hero)]
            case _:
                return
        seen.add(type(event))
        assert all(camera.clear.collidepoint(camera.to_screen(place)) for place in places), event

    stage.watch = look
    play_on(game, 5, ("normal", "random"))
    table.painter.arrange(app.canvas, table.prompt)
    last = len(game.events)
    while stage.shown < last:
        table.advance(0.05)
    table.closed()
    assert seen >= {ev.Placed, ev.Moved, ev.Wounded, ev.FightBegan}


def test_a_scattered_horde_is_shown_close_and_still_where_it_nears_a_hero(app):
    closing = ("B8", "B10", "D8", "D10")
    game = in_the_ring(
        zombies=(*closing, "B2", "Q3", "M16"), others=(), step="zombie-move", dice=[]
    )
    table = open_table(app, Match(game, list(AS_HEROES)))
    stage, camera, views = table.play.stage, table.painter.board.camera, set()
    app.settings.speed, johnny = 1, stage.footing_in(game.board.zone_named("C9"))

    def look(event):
        if isinstance(event, ev.Moved):
            views.add((camera.goal_cell, *(camera.goal_corner + johnny * camera.goal_cell)))

    stage.watch = look
    table.painter.arrange(app.canvas, table.prompt)
    while game.table.world.step == "zombie-move":
        game.answer(next((o for o in game.decision.options if o.path), game.decision.passing).id)
    while stage.view.step == "zombie-move":
        table.advance(0.05)
    table.closed()
    ((cell, *place),) = views
    assert cell > 1.5 * camera.sizes[0] and camera.clear.collidepoint(place)


@pytest.mark.parametrize("card", ["", "relentless-advance"])
def test_the_horde_moves_as_one(card):
    game = set_out(step="zombie-move", hands={0: [card] if card else []}, dice=[6])
    stage, most = Stage(game, ["heroes"]), 0
    while card and not game.table.world.resolving:
        game.answer(next((o for o in game.decision.options if o.card), game.decision.passing).id)
    while game.table.world.resolving if card else game.table.world.step == "zombie-move":
        moves = [option for option in game.decision.options if option.path]
        game.answer((moves[0] if moves else game.decision.passing).id)
    while stage.is_busy:
        stage.update(1 / 60, 1)
        most = max(most, sum(m.gesture == "walk" for m in stage.troupe.miniatures.values()))
    assert most == sum(isinstance(event, ev.Moved) for event in game.events) > 5


@pytest.mark.parametrize("is_hurried", [False, True])
def test_no_card_of_the_other_side_leaves_before_it_has_been_open_for_its_time(is_hurried):
    game = new_game()
    stage = Stage(game, ["heroes"])
    play_on(game, 5, ("normal", "random"))
    open_for, most_waiting = {}, 0
    while stage.is_moving:
        stage.update(0.1, 3)
        if is_hurried:
            stage.hurry()
        most_waiting = max(most_waiting, len(stage.dock.cards) - len(stage.open_cards))
        for held in stage.open_cards:
            open_for[held.card] = open_for.get(held.card, 0) + 0.1
    played = {e.card for e in game.events if isinstance(e, ev.CardPlayed) and e.seat == 0}
    assert most_waiting > 0 and not stage.dock.cards
    assert all(open_for[card] >= 2 for card in played)
