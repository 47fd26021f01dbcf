"""Over random games, nothing that a player needs is hidden, and no button moves."""

import random

import pytest

from lnoe_gui.last_night.game import Game
from lnoe_gui.last_night.model import events as ev
from lnoe_gui.last_night.setup.setup import make_setup
from lnoe_gui.storage.match import Match
from lnoe_gui.tiled.library import shipped_sections
from lnoe_gui.ui import routes
from lnoe_gui.ui.app import App
from tests.ui.last_night.seating import AS_HEROES, AS_ZOMBIES, sit, zone
from tools.last_night.puppet import LastNightPuppet
from tools.last_night.sightlines import hidden, needed
from tools.puppet import ThinkerAtHand

GAMES = [
    ("die-zombies-die", (), ["random", AS_HEROES[1]]),
    ("escape-in-the-plane", ["behemoths"], [AS_ZOMBIES[0], "random"]),
    ("lost-in-the-woods", (), ["random", AS_HEROES[1]]),
]
_LOOKED_AT = 0.1


@pytest.fixture(params=[(1280, 640), (1920, 1080)], ids=str)
def app(home, request):
    opened = App(request.param)
    opened.settings.speed, opened.thinker = 0, ThinkerAtHand()
    yield opened
    opened.close()


def decisions(person, chance):
    """Some of a game's, and the first of each kind. The rest are answered with no frame drawn."""
    play, kinds = person.play, set()
    person.wait_until(lambda: person.table.is_ready)
    while play.game.decision:
        play.update(1)
        if picker := play.picker:
            if picker.decision.kind not in kinds or chance.random() < _LOOKED_AT:
                kinds.add(picker.decision.kind)
                person.frame()
                yield picker
            play.choose(chance.choice(picker.options))


@pytest.mark.parametrize(("scenario", "rules", "players"), GAMES, ids=[game[0] for game in GAMES])
def test_all_that_is_needed_is_in_view_and_the_main_button_keeps_its_place(
    app, scenario, rules, players
):
    person, chance = LastNightPuppet(app, 0.25), random.Random(app.canvas.rect.width)
    setup = make_setup(shipped_sections(), seed=app.canvas.rect.h, scenario=scenario, rules=rules)
    routes.to_table(app, Match(Game(setup), players))
    places, kinds = set(), set()
    for picker in decisions(person, chance):
        for source in (None, *chance.sample(list(picker.sources), min(1, len(picker.sources)))):
            picker.select(source)
            assert hidden(person, needed(person)) == []
            if main := person.table.prompt().main:
                places |= {tuple(s.rect) for s in app.canvas.hotspots if s.key == main.key}
        kinds.add(picker.decision.kind)
    assert len(kinds) > 3
    assert len(places) == 1
    assert not app.canvas.overflows


def test_the_camera_is_at_each_event_of_the_computers_turns_in_time(app):
    app.settings.speed, person = 1, LastNightPuppet(app)
    setup = make_setup(shipped_sections(), seed=4, scenario="escape-in-the-plane")
    routes.to_table(app, Match(Game(setup), ["easy", "easy"]))
    person.wait_until(lambda: person.table.is_ready)
    person.wait(0.4)  # The window fades in.
    stage, news, kinds = person.play.stage, [], set()
    stage.watch = news.append
    while not kinds > {ev.Placed, ev.Wounded, ev.Removed, ev.FightBegan}:
        assert stage.view.winner is None
        person.table.update(0.04)
        acts = [e for e in news if isinstance(e, ev.Placed | ev.Wounded | ev.Removed | ev.Searched)]
        figures = [event.figure for event in acts if stage.view.round]
        figures += [event.bout.hero for event in news if isinstance(event, ev.FightBegan)]
        kinds |= set(map(type, news))
        news.clear()
        if figures:
            assert hidden(person, [("figure", figure) for figure in figures]) == []


def test_a_choice_that_is_out_of_view_or_under_a_panel_would_be_noticed(app):
    person = LastNightPuppet(app, 0.25)
    game = sit(person, AS_HEROES, heroes={"billy": "F6"}, step="hero-move", dice=[1])
    person.wait_for_decision()
    painter, near = person.table.painter, zone(game, "F4")
    assert hidden(person, [near, zone(game, "L12")]) == [zone(game, "L12")]
    x, y = painter.board.camera.rect_of(game.board.zones[near[1]].cells).center
    painter.framing.pan((painter.decision.centerx - x, painter.decision.centery - y))
    assert hidden(person, [near]) == [near]
