"""Things are told in the order in which they happen, and no roll before its dice have landed."""

import pygame
import pytest

from lnoe_gui.ai.last_night.turn import turn_for
from lnoe_gui.ai.levels import player_for
from lnoe_gui.last_night.game import Game
from lnoe_gui.last_night.model import events as ev
from lnoe_gui.last_night.position import position
from lnoe_gui.last_night.setup.setup import make_setup
from lnoe_gui.tiled.library import shipped_sections
from lnoe_gui.ui.last_night.animation.narration import Log
from lnoe_gui.ui.last_night.animation.props import TUMBLE_SECONDS, DiceThrow
from lnoe_gui.ui.last_night.animation.stage import Stage
from lnoe_gui.ui.last_night.panels.dice import draw_throw, throw_height
from tests.ui.last_night.seating import BOTH, sit


@pytest.fixture
def stage():
    """At the start of a game whose first rounds have been played."""
    game = Game(make_setup(shipped_sections(), seed=3))
    stage = Stage(game, ["heroes"])
    while game.decision and game.table.world.round < 12:
        game.answer(player_for("random").choose(turn_for(game)))
    return stage


def is_tumbling(stage):
    fight, throws = stage.fight, stage.props_of(DiceThrow)
    in_fight = fight and fight.is_rolling
    return bool(in_fight) or any(t.roll.faces and t.elapsed < TUMBLE_SECONDS for t in throws)


def test_nothing_is_told_while_its_dice_tumble(stage):
    thrown = set()
    while stage.is_busy:
        was_tumbling, before = is_tumbling(stage), (stage.shown, len(stage.cues))
        stage.update(0.13, 1)
        if is_tumbling(stage):
            event = stage.game.events[stage.shown]
            thrown.add(type(event))
            assert stage.log.entries[-1].event is not event
            assert not was_tumbling or (stage.shown, len(stage.cues)) == before
    assert thrown == {ev.Rolled, ev.FightBegan, ev.BoutChanged}
    assert stage.log.entries == Stage(stage.game, ["heroes"]).log.entries


def test_hurrying_lands_the_dice_and_tells_them(stage):
    while not is_tumbling(stage):
        stage.update(0.13, 1)
    roll = stage.game.events[stage.shown]
    stage.hurry()
    assert stage.log.entries[-1].event is roll


def test_the_recap_of_a_skip_is_of_what_was_skipped():
    setup = make_setup(shipped_sections(), seed=1, heroes=["becky", "billy", "jenny", "johnny"])
    game = position(setup, heroes={"becky": "H8"}, zombies=["A1"], step="zombie-move")
    stage = Stage(game, ["heroes"])
    stage.log.add(ev.Wounded(game.table.heroes[0].id))
    stage.log.add(ev.TurnBegan(side="zombies", round=2))
    stage.skipping = True
    game.answer(next(option.id for option in game.decision.options if option.path))
    stage.update(0.1, 1)
    assert stage.log.recap.startswith("1 zombie moved")
    assert "Becky" not in stage.log.recap


def test_a_recap_has_the_worst_news_first_and_none_of_the_other_sides_deeds():
    setup = make_setup(shipped_sections(), seed=1, heroes=["becky", "billy", "jenny", "johnny"])
    t = position(setup, heroes={"becky": "H8"}, zombies=["A1", "A2"], step="zombie-move").table
    log, (becky,), (one, other) = Log(t.derived, t.world), t.heroes, t.zombies
    wound = ev.Wounded(becky.id)
    for event in (
        ev.CardPlayed("shamble", 0),
        *(ev.Moved(zombie.id, (zombie.zone,)) for zombie in (one, other)),
        wound,
        wound,
        ev.CardPlayed("recovery", 1),
        ev.Healed(becky.id, 1, "recovery"),
        ev.Removed(one.id, killed=True),
        wound,
        ev.Placed(99, "zombies", "zombie", 0, one.zone),
        ev.TurnBegan(side="heroes", round=1),
    ):
        log.add(event)
    assert log.recap.splitlines() == [
        "Wounded: Becky (×3)",
        "Played: Shamble",
        "1 zombie rose · 2 zombies moved",
    ]
    log.add(ev.Moved(becky.id, (other.zone,)))
    log.add(ev.TurnBegan(side="zombies", round=2))
    assert log.recap == "1 Hero moved"


def test_a_line_of_the_log_has_its_subject_and_no_buttons_label():
    setup = make_setup(shipped_sections(), seed=1, heroes=["becky", "billy", "jenny", "johnny"])
    t = position(setup, heroes={"becky": "H8"}, zombies=["A1"], step="zombie-move").table
    log, becky = Log(t.derived, t.world), t.heroes[0].id
    log.add(ev.CardPlayed("overconfidence", 0, "Play it on Becky", becky))
    for words in ("Too slow", "Becky dives clear"):
        log.add(ev.Rolled("heroes", (3,), "card", words, 4, becky, "close-call"))
    assert [entry.text for entry in log.entries] == [
        "The Zombies play Overconfidence on Becky",
        "Becky · Close Call: Too slow",
        "Close Call: Becky dives clear",
    ]


def test_the_dice_stay_out_when_a_hero_arrives_in_anothers_fight(person):
    rest = {"zombies": ["F6"], "wounds": {"father-joseph": 2}, "dice": [6, 2, 1, 1]}
    rest["hands"] = {0: ["uuuurrrggghh"], 1: ["mr-hyde"]}
    heroes = {"becky": "F6", "father-joseph": "B5"}
    game = sit(
        person, BOTH, "burn-em-out", heroes=heroes, step="hero-fight", open_hands=True, **rest
    )
    while not any(isinstance(event, ev.HeroDrawn) for event in game.events):
        wanted = [o for o in game.decision.options if o.card and o.card != "mr-hyde"]
        game.answer((*wanted, *game.decision.options[::-1])[0].id)
    person.wait_until(lambda: not person.play.stage.is_busy)
    assert person.play.stage.view.bout and person.play.stage.fight


def test_tumbling_dice_look_the_same_however_they_will_land(app):
    pictures = set()
    for face, words in ((1, "A miss"), (6, "A hit, which takes many more words to tell " * 3)):
        throw = DiceThrow(2, ev.Rolled("heroes", (face,), "shot", words, need=4), "", elapsed=0.2)
        canvas = app.canvas.sheet((300, throw_height(app.canvas, throw, 300)))
        draw_throw(canvas, canvas.rect, throw, gentle=False)
        pictures.add(pygame.image.tobytes(canvas.surface, "RGBA"))
    assert len(pictures) == 1
