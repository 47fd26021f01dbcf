"""Each card that can be held can be played at a shared screen, by an order and by a call."""

from functools import cache
from random import Random

import pytest

from lnoe_gui.last_night.actions.standing_orders import is_an_order_due, usual_orders
from lnoe_gui.last_night.definitions.vocabulary.timings import OCCASIONS
from lnoe_gui.last_night.game import Game, decode_state
from lnoe_gui.last_night.model.catalogue import shipped_rules
from lnoe_gui.last_night.model.events import CardPlayed
from lnoe_gui.last_night.model.hooks import Acting, Aiming
from lnoe_gui.last_night.model.rule import Rule
from lnoe_gui.last_night.position import position
from lnoe_gui.last_night.setup.setup import make_setup
from lnoe_gui.storage.match import PERSON, Match
from lnoe_gui.tiled.library import shipped_sections
from lnoe_gui.ui.last_night.play.hot_seat import HotSeat
from lnoe_gui.ui.last_night.play.hot_seat_play import HotSeatPlay
from lnoe_gui.ui.play.driver import Driver
from tests.ui.last_night.seating import CORNERS

HEROES = {"becky": "F6", "jenny": "F6", "billy": "F6", "sheriff-anderson": "B5"}
RULES = shipped_rules()
CARDS = sorted(rule.id for rule in RULES.values() if rule.kind == "event")
OPPONENTS = {"heroes": ["uuuurrrggghh", "teen-angst", "locked-door"], "zombies": ["faith", "jeb"]}


@cache
def setup():
    return make_setup(
        shipped_sections(),
        seed=1,
        players=4,
        heroes=[*HEROES],
        corners=CORNERS,
        expansion="all",
    )


def a_busy_night(card):
    side = RULES[card].side
    own, other = (3, 0) if side == "heroes" else (1, 2)
    return position(
        setup(),
        heroes=HEROES,
        step="hero-choice",
        zombies=["F6", "F6", "F7", "B6", "C5"],
        brown_zombies=["E6", "G6", "K3"],
        items={"becky": ["baseball-bat"], "sheriff-anderson": ["revolver"]},
        wounds={"becky": 2, "billy": 1},
        discards=["fire-axe", "recovery"],
        experience={"becky": 1, "jenny": 1, "billy": 1, "zombies": 1},
        hands={own: [card], other: OPPONENTS[side]},
    )


@cache
def at_its_moment(card):
    """A bookmark at which its order is due, found by random play that never spends it."""
    orders = usual_orders(RULES[card])
    ids = {card: [order.id for order in orders]}
    start = a_busy_night(card)
    for seed in range(60):
        game, chance = start.rebuilt(start.bookmark), Random(seed)
        for _ in range(150):
            if game.decision is None:
                break
            if is_an_order_due(game.table, game.decision, ids):
                return game.bookmark, orders
            game.answer(chance.choice([o for o in game.decision.options if o.card != card]).id)
    raise AssertionError(f"no order for {card} ever fell due")


def sit_at(app, bookmark):
    game = Game(setup(), decode_state(bookmark.checkpoint))
    for answer in bookmark.answers:
        game.answer(answer, automatic=True)
    return HotSeatPlay(app, Driver(HotSeat(Match(game, [PERSON] * 4), app.settings, app.thinker)))


def settle(play):
    for _ in range(20):
        play.update(1)
        if play.is_waiting:
            return


def show_and_play(play, card):
    play.hand_over(RULES[card].side)
    settle(play)
    play.point_at(("card", card))
    settle(play)
    play.choose(next(option for option in play.picker.begun if option.kind == "play"))
    return any(isinstance(e, CardPlayed) and e.card == card for e in play.game.events)


def by_an_order(app, card):
    bookmark, orders = at_its_moment(card)
    play = sit_at(app, bookmark)
    play.set_orders(card, orders)
    settle(play)
    return play.seating.floor == RULES[card].side and show_and_play(play, card)


def by_a_call(app, card):
    """It comes late, if letting the chance go has revealed nothing."""
    bookmark, _ = at_its_moment(card)
    play = sit_at(app, bookmark)
    game = play.game
    if game.decision.skippable:
        game.answer(game.decision.by_default.id, automatic=True)
        play.stage.catch_up()
    if not game.answered:
        play = sit_at(app, bookmark)
    play.call(RULES[card].side)
    return show_and_play(play, card)


@pytest.mark.parametrize("way", [by_an_order, by_a_call])
def test_every_card_can_be_played(app, way):
    assert len(CARDS) > 50
    assert [card for card in CARDS if not way(app, card)] == []


def test_every_timing_of_a_players_own_event_has_an_order():
    for occasion in OCCASIONS.values():
        rule = Rule("own", "Own", "event", "", design=RULES["trip"].design)
        rule.offer(occasion.moment)(lambda *_: ())
        # These are for what a Hero holds, and no card in a hand is offered there.
        assert usual_orders(rule) or occasion.moment in (Acting, Aiming)
