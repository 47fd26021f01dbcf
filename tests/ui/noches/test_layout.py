"""Whatever can be chosen is in plain view, and the decision keeps its place."""

from random import Random

import pygame
import pytest

from lnoe_gui.noches.game import Game
from lnoe_gui.noches.position import position
from lnoe_gui.noches.setup import make_setup
from lnoe_gui.storage.match import PERSON, Match
from lnoe_gui.ui import routes
from lnoe_gui.ui.app import App
from lnoe_gui.ui.kit.hotspots import Reach, topmost
from lnoe_gui.ui.noches.panels.card_faces import rule_of, words_on

SIZES = [(1280, 640), (1920, 1080)]


@pytest.fixture(params=SIZES, ids=str)
def window(request):
    app = App(request.param)
    yield app
    app.close()


def decisions(app, chance):
    """The first frame of each decision of random games, with whatever is still on stage."""
    for seed, (mode, seats) in enumerate((("hardcore", 6), ("standard", 3), ("solitaire", 1))):
        game = Game(make_setup(seed=seed, mode=mode, players=seats))
        routes.to_table(app, Match(game, [PERSON, *["normal"] * (seats - 1)]))
        table = app.scene
        while game.decision:
            table.advance(0.1)
            if table.play.picker:
                app.draw()
                yield table
                option = chance.choice([each for each in game.decision.options if not each.fatal])
                table.play.choose(option)


def pictures_of(canvas, spots):
    return [pygame.image.tobytes(canvas.surface.subsurface(spot.rect), "RGB") for spot in spots]


def test_nothing_covers_a_choice_and_the_main_button_never_moves(window):
    chance, main_places, asked, lingered = Random(1), set(), set(), 0
    for table in decisions(window, chance):
        canvas, play = window.canvas, table.play
        choices = [spot for spot in canvas.hotspots if spot.reach == Reach.CHOICE]
        for spot in choices:
            assert canvas.rect.contains(spot.rect) and not spot.rect.colliderect(table.layout.side)
            assert topmost(canvas.hotspots, spot.rect.center).key == spot.key
        assert all(table.key_for(option) for option in play.picker.decision.options)
        for main in table.prompt().buttons[:1]:
            main_places |= {tuple(spot.rect) for spot in choices if spot.key == main.key}
        asked.add(play.picker.decision.kind)
        lingered += bool(play.stage.props)

        table.draw_tooltip(canvas, chance.choice([s for s in canvas.hotspots if s.reach]), 9)
        with_everything = pictures_of(canvas, choices)
        play.hurry()
        table.coach.dismiss()
        window.draw()
        is_same = with_everything == pictures_of(canvas, choices)
        assert is_same, play.picker.decision
        assert not canvas.overflows
    assert len(main_places) == 1
    assert lingered and asked >= {"mission", "search", "flee", "feed", "lose-life", "rearrange"}


@pytest.mark.parametrize("count", [8, 11])
def test_a_large_team_shows_every_rule(window, count):
    cards = ["constable", "revolver", "miner", "shotgun", "plaster", "adrenaline", "tinned-food"]
    cards += ["kid", "nurse", "crucifix"]
    game = position({"ines": cards[: count - 1], "tomas": []}, line=["torch"])
    routes.to_table(window, Match(game, [PERSON, "normal"]))
    window.draw()
    for held in game.table.world.teams[0].cards:
        card, place = game.setup.card[held.card], window.scene.painter.place_of(("held", held.id))
        assert not rule_of(card) or words_on(card, place.size), card.id
    assert not window.canvas.overflows
