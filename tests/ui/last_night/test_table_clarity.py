"""The table says whose a seat or a card is, and lets nothing that matters be hidden."""

import pytest

from lnoe_gui.last_night.actions.searching import ready_pick_ups
from lnoe_gui.last_night.game import Game
from lnoe_gui.last_night.model.state import GRAVE_DEAD, ZOMBIES, Figure
from lnoe_gui.last_night.position import position
from lnoe_gui.last_night.setup.setup import make_setup
from lnoe_gui.storage.match import PERSON, Match
from lnoe_gui.tiled.library import shipped_sections
from lnoe_gui.ui.last_night import art
from lnoe_gui.ui.last_night.animation.props import Notice
from lnoe_gui.ui.last_night.notes.notes import note_on
from lnoe_gui.ui.last_night.panels.hand_panel import held_cards
from lnoe_gui.ui.last_night.table_scene import open_table
from tests.ui.last_night.seating import AS_HEROES, CORNERS, hero, sit, zone

FOUR = {"billy": "F6", "becky": "H8", "sally": "D4", "johnny": "D8"}


def laid_out(players=2, corners=CORNERS, rules=(), heroes=FOUR, **layout):
    setup = make_setup(
        shipped_sections(), seed=1, players=players, heroes=[*heroes], corners=corners, rules=rules
    )
    return position(setup, heroes=heroes, **{"step": "hero-move"} | layout)


def test_the_computers_heroes_are_tagged_and_each_card_is_shown_as_its_seats(person):
    players = ["normal", "normal", PERSON, PERSON, "easy", PERSON]
    hands = {2: ["faith"], 3: ["faith", "recovery"]}
    game = sit(person, players, heroes=FOUR, step="hero-move", hands=hands, dice=[2])
    person.wait_for_decision()
    tags = [spot.key for spot in person.app.canvas.hotspots if spot.key[0] == "seat"]
    assert tags == [("seat", 4, hero(game, "sally").id)]
    assert note_on(person.play, tags[0]).parts == [("", "Played by the computer (easy).")]
    assert [(held.seat, held.key) for held in held_cards(person.play)] == [
        (2, ("card", "faith")),
        (3, ("card", "faith", 3)),
        (3, ("card", "recovery")),
    ]
    person.click(("card", "faith", 3))
    assert "for Becky to play" in person.play.refusal
    assert person.play.picker.selected is None


@pytest.mark.parametrize("speed", [0, 1])
def test_a_card_stays_up_with_its_target_through_a_failed_prayer(app, speed):
    game = laid_out(
        heroes={"father-joseph": "F6"},
        zombies=["D4"],
        step="zombie-move",
        hands={0: ["shamble"]},
        dice=[1],
    )
    shamble = next(option for option in game.decision.options if option.card == "shamble")
    game.answer(shamble.id)
    stage = open_table(app, Match(game, [PERSON, PERSON])).play.stage
    game.answer(next(o.id for o in game.decision.options if o.card == "strength-of-spirit"))
    for _ in range(60):
        stage.update(0.1, speed)
        assert [(c.card, c.target) for c in stage.open_cards] == [("shamble", shamble.target)]
    while game.table.world.resolving:
        game.answer((game.decision.passing or game.decision.options[0]).id)
    stage.update(0.1, 0)
    assert not stage.open_cards


def test_a_banner_with_something_to_read_outlasts_the_first_placing(app):
    app.settings.speed = 1
    game = Game(make_setup(shipped_sections(), seed=1, heroes=["sheriff-anderson"]))
    play = open_table(app, Match(game, [PERSON, PERSON])).play
    while not play.picker:
        play.update(0.1)
    assert play.picker.decision.kind in ("start", "spawn")
    assert [banner.title for banner in play.stage.props_of(Notice)] == [game.setup.scenario.title]


def test_only_a_token_that_figures_would_hide_is_shown_over_them(person):
    tokens = [("gas", "A7"), ("gas", "L5")]
    game = sit(person, AS_HEROES, heroes=FOUR, zombies=["A7"] * 2, step="hero-move", tokens=tokens)
    assert [("zone", c.zone) for c in person.table.painter.board.tokens.chips] == [zone(game, "A7")]


def test_an_armed_grave_dead_keeps_its_own_miniature():
    view = laid_out().view(())
    bare, armed = (Figure(9, ZOMBIES, GRAVE_DEAD, 0, 0, weapon=w) for w in ("", "machete"))
    assert art.miniature(view, armed) == art.miniature(view, bare)
    assert art.wears_a_badge(armed)


def ready_at(game, name):
    return ready_pick_ups(game.table, game.view(()))[game.board.site_named(name).id]


def test_a_pick_up_is_ready_when_its_card_or_its_places_rule_can_be_had():
    corners = ["supermarket-corner", "library-corner", "gas-station-corner", "gun-shop-corner"]
    bare, stocked = (laid_out(corners=corners, discards=d) for d in ([], ["pump-shotgun"]))
    names = ("Gun Shop", "Junkyard", "Library")
    assert [ready_at(bare, name) for name in names] == [[], [], ["library"]]
    assert [ready_at(stocked, n) for n in names] == [["pump-shotgun"], ["junkyard"], ["library"]]


def test_a_well_stocked_pick_up_goes_by_what_everybody_has_seen():
    copies = ["pump-shotgun"] * laid_out().derived.copies["heroes"]["pump-shotgun"]
    carried = laid_out(rules=["well-stocked"], items={"billy": copies})
    unseen = laid_out(rules=["well-stocked"], hands={1: copies})
    assert "pump-shotgun" not in ready_at(carried, "Gun Shop")
    assert "pump-shotgun" in ready_at(unseen, "Gun Shop")
