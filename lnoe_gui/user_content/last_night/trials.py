"""Proves a player's scenario or card by playing it."""

from collections.abc import Collection, Iterable
from contextlib import suppress
from dataclasses import replace
from itertools import product

from msgspec import structs

from lnoe_gui.ai.arena import play_out
from lnoe_gui.errors import InputError
from lnoe_gui.last_night.game import Game
from lnoe_gui.last_night.model import events as ev
from lnoe_gui.last_night.model.card import DEALT, Card, Copies
from lnoe_gui.last_night.model.catalogue import shipped_rules
from lnoe_gui.last_night.model.content import Scenario
from lnoe_gui.last_night.model.state import GRAVE_DEAD, HEROES
from lnoe_gui.last_night.setup.setup import Setup
from lnoe_gui.user_content.last_night.library import DEALS_TRIED, Library, shipped, with_scenario

CARD_TRIALS = (("random", "random"), ("random", "random"), ("normal", "normal"))
"""The seats' levels in each game."""
_TRIAL_TURNS = 6


def play_through(scenario: Scenario, library: Library) -> int:
    """One game of random moves for each layout and mission. Returns how many there were."""
    library, games = with_scenario(library, scenario), 0
    for layout, goal in product(scenario.layouts, (scenario.hero_goal, *scenario.missions)):
        choices = {"scenario": scenario.id, "layout": layout, "mission": goal.objective}
        for seed in range(DEALS_TRIED):
            setup = None
            with suppress(InputError):
                setup = library.setup(seed=seed, **choices)
            if setup:
                play_out(Game(setup, recording=False), ["random"] * setup.players)
                games += 1
                break
    return games


def trial_of(card: Card, others: Iterable[Card], seed: int) -> Setup:
    """A short game in which the card is likely to come up."""
    if card.kind in DEALT:
        card = structs.replace(card, copies=Copies(basic=10))
    cards = {each.id: each for each in (*others, card)}
    base, is_ability = shipped().sheets, card.kind == "ability"
    new = frozenset(("card", name) for name in cards if name not in shipped_rules())
    heroes, red = dict(base.heroes), dict(base.red_figures)
    for name, sheet in heroes.items() if card.side == HEROES else ():
        gifts = {"ability": {"abilities": (card.id,)}, "item": {"items": (card.id,)}}
        heroes[name] = structs.replace(sheet, **gifts.get(card.kind, {}))
    if is_ability and card.side != HEROES:
        red[GRAVE_DEAD] = structs.replace(red[GRAVE_DEAD], abilities=(card.id,))
    sheets = replace(base, heroes=heroes, red_figures=red, cards=cards, added=new)
    rules = {"weapon": ["grave-weapons"], "ability": ["grave-dead"]}.get(card.kind, [])
    setup = Library(shipped().sections, sheets).setup(
        seed=seed,
        expansion="all",
        rules=["starting-cards=2", *rules],
        cards=[] if is_ability else [card.id],
    )
    return structs.replace(setup, scenario=structs.replace(setup.scenario, turns=_TRIAL_TURNS))


def play_card(card: Card, others: Collection[Card]) -> int:
    """Play the trial games. Returns how often the card was played or used in them."""
    uses = 0
    for seed, levels in enumerate(CARD_TRIALS):
        game = Game(trial_of(card, others, seed))
        play_out(game, levels)
        for event in game.events:
            is_played = isinstance(event, ev.CardPlayed | ev.ShotFired) and event.card == card.id
            uses += is_played or (isinstance(event, ev.Used) and event.rule == card.id)
    return uses
