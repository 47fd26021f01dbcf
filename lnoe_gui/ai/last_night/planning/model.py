"""The sketch of one game, built once from its set-up."""

from collections.abc import Iterable
from functools import cached_property, lru_cache
from itertools import product
from math import isqrt

from lnoe_gui.ai.last_night.knowledge.card_values import values_in
from lnoe_gui.ai.last_night.planning import nets
from lnoe_gui.ai.last_night.planning.board_rows import board_rows, pile, place_of
from lnoe_gui.ai.last_night.planning.card_rows import (
    chance,
    hero_card_row,
    saving_of,
    turning_of,
    zombie_row,
    zombie_use,
)
from lnoe_gui.ai.last_night.planning.plots import plot_of, threat_of
from lnoe_gui.ai.last_night.sketch import layout as at
from lnoe_gui.ai.last_night.sketch import playouts
from lnoe_gui.ai.last_night.sketch.night import Tables
from lnoe_gui.last_night.actions.bout import fight_odds
from lnoe_gui.last_night.actions.spawning import spawn_check_dice, spawn_dice
from lnoe_gui.last_night.definitions.board.face_down_tokens import (
    FOLLOWERS,
    TERRIFYING_HEALTH,
    followed,
)
from lnoe_gui.last_night.definitions.scenarios import special_rules
from lnoe_gui.last_night.game import Game
from lnoe_gui.last_night.model import hooks
from lnoe_gui.last_night.model.content import POOLED, ZombieSheet
from lnoe_gui.last_night.model.state import HEROES, ZOMBIE, ZOMBIES
from lnoe_gui.last_night.setup.setup import Setup

_NEVER = 999
_GUN_BITS = 30
_RISEN = ZombieSheet("", "", "D3", health=2)
_PRIMES = [n for n in range(2, 312) if all(n % factor for factor in range(2, n))]
_STRIDES = [isqrt(prime << 32) & 0xFFFF for prime in _PRIMES]
"""The fractions of square roots, whose multiples spread evenly and independently."""


class Model:
    def __init__(self, setup: Setup) -> None:
        t = self._t = Game(setup, recording=False).table
        self.board, self.plot = t.board, plot_of(setup.scenario)
        self._value_of = values_in(t.rules)
        started = (item for sheet in t.derived.sheets.values() for item in sheet.items)
        # In order of worth, so that evenly spread dice draw an even spread of cards.
        self.cards = sorted({*t.derived.copies[HEROES], *started}, key=self._rank)
        self.numbers = {card: number for number, card in enumerate(self.cards)}
        guns = [card for card in self.cards if t.rules[card].reach]
        self.guns = {gun: 1 << index % _GUN_BITS for index, gun in enumerate(guns)}
        self.champion = min(setup.champions, key=lambda sheet: sheet.spawn_points, default=None)
        """Only the cheapest kind is ever raised in the sketch."""
        dice = range(1, at.MOST_DICE + 1)
        odds = (fight_odds(*terms) for terms in product(dice, dice, (False, True)))
        self.tables = Tables(
            terms=self._terms(),
            pick_ups=[pile(self._offering(card)) for card in self.cards],
            cards=[
                hero_card_row(t.rules[c], self._value_of(c), self.plot, self.guns.get(c, 0))
                for c in self.cards
            ],
            zombie_deck=pile(sorted(self._zombie_deck()) or [at.IDLE]),
            breeds=self._breeds(),
            odds=[[chance(float(wound)), chance(float(kill))] for wound, _, kill in odds],
            strides=_STRIDES,
            board=board_rows(t.board),
        )

    @cached_property
    def sketch(self) -> playouts.Sketch:
        trained = nets.trained(self.plot.net)
        return playouts.Sketch(self.tables, trained.habits, trained.weights, nets.CHANCES)

    def _rank(self, card: str) -> tuple[bool, float, str]:
        return card in self._t.derived.search_items, self._value_of(card).worth, card

    def _offering(self, card: str) -> list[int]:
        sites = enumerate(self._t.derived.pick_ups)
        return [place_of(self.board, site) for site, cards in sites if card in cards]

    def _zombie_deck(self) -> Iterable[int]:
        for card in self._t.derived.copies[ZOMBIES].elements():
            is_held = self._t.rules[card].kind == "event"
            use = zombie_use(self._value_of(card), is_held=is_held)
            yield use if is_held or use else at.FIZZLES

    def _breeds(self) -> list[list[int]]:
        t = self._t
        monster = t.derived.champions.get("behemoth", _RISEN)
        sheets = (t.derived.profiles[ZOMBIE], _RISEN, self.champion or _RISEN, monster)
        rows = [zombie_row(t.rules, s, s.abilities, s.health, s.move) for s in sheets]
        if self.plot.goal == at.HUNT:
            health = TERRIFYING_HEALTH
            rows[at.MONSTER] = zombie_row(t.rules, monster, monster.abilities, health, monster.move)
            rows[at.MONSTER][at.IS_QUARRY] = 1
        return rows

    def _terms(self) -> list[int]:
        """Two Zombie seats are taken for one with both their shares."""
        t, setup, plot = self._t, self._t.setup, self.plot
        scenario, seats, in_play = setup.scenario, t.seats_of(ZOMBIES), t.derived.amounts
        terms = [0] * at.TERM_COLUMNS
        terms[at.GOAL], terms[at.COUNT] = plot.goal, scenario.hero_goal.count
        terms[at.THREAT], terms[at.THREAT_COUNT] = threat_of(scenario), scenario.zombie_goal.count
        red = sum(sheet.figures for sheet in setup.red_figures if POOLED in sheet.keywords)
        terms[at.POOL] = setup.pool_size * len(seats) + red
        terms[at.HAND_SIZE] = setup.hand_size * len(seats)
        if not t.granting(hooks.SkipsSpawnCheck()):
            terms[at.CHECK_DICE] = sum(spawn_check_dice(t, seat) for seat in seats)
        dice = [sides for seat in seats for sides in spawn_dice(t, seat)]
        terms[at.SPAWN_DICE], terms[at.SPAWN_SIDES] = len(dice), sum(dice) // len(dice)
        usually = special_rules.BLACK_ZONE if special_rules.zombie_heroes.id in in_play else _NEVER
        terms[at.RISE_FROM] = 0 if special_rules.always.id in in_play else usually
        terms[at.REPLACE_FROM] = 0 if special_rules.replenish.id in in_play else usually
        terms[at.NEEDS_KEY] = int(bool(plot.key))
        terms[at.NEEDS_PAPERS] = int(plot.goal == at.ESCAPE and bool(plot.prize))
        terms[at.TURNS_CLUES] = int("1" in plot.faces)
        hero_cards, zombie_cards = (
            list(map(self._value_of, t.derived.copies[side].elements()))
            for side in (HEROES, ZOMBIES)
        )
        terms[at.TURNING], terms[at.SAVING] = turning_of(zombie_cards), saving_of(hero_cards)
        terms[at.MILL] = max((value.mills for value in zombie_cards), default=0)
        terms[at.FROM_DECK] = int(bool(t.granting(hooks.PicksUpFromDeck())))
        terms[at.CHAMPION_PRICE] = self.champion.spawn_points if self.champion else 0
        terms[at.FOLLOWERS] = FOLLOWERS.get(plot.prize, 0) * (followed.id in in_play)
        return terms


model_of = lru_cache(maxsize=2)(Model)
