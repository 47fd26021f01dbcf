"""What a set-up implies, worked out once and shared by a game and all its forks."""

from collections import Counter
from functools import lru_cache
from math import dist

from lnoe_gui.board.board import Board, Site, board_for
from lnoe_gui.board.doorways import Doorway, walls_between, with_doors
from lnoe_gui.board.ruins import without_buildings
from lnoe_gui.engine.decision import Option
from lnoe_gui.last_night.model.catalogue import deck_list, names_card, shipped_rules
from lnoe_gui.last_night.model.content import (
    ARMABLE,
    POOLED,
    RETURNABLE,
    HeroSheet,
    ZombieSheet,
    split_rule,
)
from lnoe_gui.last_night.model.rule import Rule, Rules, Source
from lnoe_gui.last_night.model.state import HEROES, SIDES, ZOMBIE, ZOMBIES, Side, World
from lnoe_gui.last_night.setup.setup import Setup

RUBBLE, FALLEN = "rubble", "fallen"
"""The tokens on a building that has burned down, and on one that the dead have pulled down."""

Alterations = tuple[frozenset[int], frozenset[Doorway]]
"""The buildings destroyed, and the doors cut."""
_AS_LAID_OUT: Alterations = (frozenset(), frozenset())


def ruined_sites(world: World) -> frozenset[int]:
    ruins = (token.site for token in world.tokens if token.rule in (RUBBLE, FALLEN))
    return frozenset(site for site in ruins if site is not None)


def _alterations(world: World) -> Alterations:
    if not world.tokens:
        return _AS_LAID_OUT
    doors = (
        (t.zone, t.beyond) for t in world.tokens if t.zone is not None and t.beyond is not None
    )
    return ruined_sites(world), frozenset(doors)


def _altered_board(setup: Setup, alterations: Alterations) -> Board:
    ruined, doors = alterations
    walls = walls_between(board_for(setup.placements)) if doors else {}
    standing = without_buildings(setup.placements, ruined)
    return board_for(with_doors(standing, [walls[door] for door in doors]))


class Derived:
    def __init__(self, setup: Setup, alterations: Alterations = _AS_LAID_OUT) -> None:
        rules = self.rules = setup.rules
        scenario = setup.scenario
        self.setup = setup
        self.board = _altered_board(setup, alterations)
        self._altered = {alterations: self}
        self.sheets = {sheet.id: sheet for sheet in (*setup.heroes, *setup.reserve)}
        self.champions = {sheet.id: sheet for sheet in setup.champions}
        self.shared = self.champions | {sheet.id: sheet for sheet in setup.red_figures}
        """The kinds of zombie that two Zombie seats command in turn."""
        self.profiles = {
            ZOMBIE: ZombieSheet(ZOMBIE, "zombie", keywords=(POOLED, RETURNABLE, ARMABLE)),
            **{hero.id: _risen(hero) for hero in self.sheets.values()},
            **self.shared,
        }
        """Each kind of zombie."""
        split = setup.zombie_seats
        self.seats = {ZOMBIES: range(split), HEROES: range(split, setup.players)}
        self.steps_offered: dict[tuple[int, tuple[int, ...]], list[Option]] = {}
        """By zombie and the zones open to it, its single steps."""
        self.zone_names = [_zone_name(self.board, zone.id) for zone in self.board.zones]
        self.hero_steps = _NearestFirst(self.board)
        """Straight steps before diagonal ones, so that paths do not zigzag."""
        self.copies = {side: Counter(setup.deck(side)) for side in SIDES}
        self.amounts = dict(map(split_rule, scenario.rules))
        """The special rules in play, each with its X."""
        goals = (scenario.hero_goal, scenario.zombie_goal)
        self.standing = [
            *(Source(rules[goal.objective], amount=goal.count) for goal in goals),
            *(Source(rules[name], amount=amount) for name, amount in self.amounts.items()),
            *(Source(rule, site=site) for site in self.board.sites for rule in place_rules(site)),
        ]
        """The rules that hold all game: objectives, special rules and places."""
        self.pick_ups = [
            _hero_cards(site.pick_up, scenario.decks, rules) for site in self.board.sites
        ]
        """By site, the cards that its Pick Up can take."""
        self.search_items = _hero_cards(scenario.search_items, scenario.decks, rules)
        self.piece_rules: set[str] = set()
        """The rules of tokens, upgrades and special zombies."""
        if scenario.expansion != "basic":
            self.piece_rules = {rule.id for rule in rules.values() if _is_on_a_piece(rule)}
        self.hooked, self.holdable = _hooks_of(
            rules,
            frozenset(
                {
                    *(card for deck in self.copies.values() for card in deck),
                    *(ability for sheet in self.sheets.values() for ability in sheet.abilities),
                    *(source.rule.id for source in self.standing),
                    *self.piece_rules,
                }
            ),
        )
        """The ids of the rules in this game that hook into each moment and quantity, and the cards
        that a side might hold for each moment."""

    def for_world(self, world: World) -> "Derived":
        """These derived, on the board as it is once buildings have fallen and doors been cut."""
        alterations = _alterations(world)
        if alterations not in self._altered:
            self._altered[alterations] = Derived(self.setup, alterations)
        return self._altered[alterations]


@lru_cache(maxsize=256)
def _hero_cards(names: str, decks: tuple[str, ...], rules: Rules) -> list[str]:
    cards = dict.fromkeys(deck_list(HEROES, decks, rules)) if names else ()
    return [card for card in cards if names_card(names, rules[card])]


@lru_cache(maxsize=64)
def _hooks_of(
    rules: Rules,
    in_game: frozenset[str],
) -> tuple[dict[type, set[str]], dict[tuple[Side, type], list[Rule]]]:
    hooked: dict[type, set[str]] = {}
    holdable: dict[tuple[Side, type], list[Rule]] = {}
    for rule in (rules[name] for name in sorted(in_game)):
        for hook in (*rule.offers, *rule.triggers, *rule.modifiers):
            hooked.setdefault(hook, set()).add(rule.id)
        for moment in rule.offers if rule.kind == "event" else ():
            holdable.setdefault((rule.side, moment), []).append(rule)
    return hooked, holdable


def _risen(hero: HeroSheet) -> ZombieSheet:
    name = f"Zombie {hero.short_name}"
    return ZombieSheet(hero.id, name, "D3", health=hero.health, keywords=(ARMABLE,))


def _is_on_a_piece(rule: Rule) -> bool:
    is_monstrous = rule.kind == "ability" and rule.side == ZOMBIES
    return is_monstrous or rule.kind in ("token", "upgrade", "weapon")


def place_rules(site: Site) -> list[Rule]:
    """The named rules of a site, whether given as its `rule` or its `pick_up`."""
    rules = (shipped_rules().get(name.strip().casefold()) for name in (site.rule, site.pick_up))
    return [rule for rule in rules if rule and rule.kind == "place"]


def _zone_name(board: Board, zone_id: int) -> str:
    zone = board.zones[zone_id]
    for site in zone.sites:
        if place := board.sites[site].name:
            return f"{zone.name} ({place})"
    return zone.name


class _NearestFirst(dict[int, list[int]]):
    """By zone, a Hero's steps. Each is sorted when first wanted, as many never are."""

    def __init__(self, board: Board) -> None:
        self._board = board

    def __missing__(self, zone: int) -> list[int]:
        zones, steps = self._board.zones, self._board.hero_steps[zone]
        centre = zones[zone].centre
        nearest = self[zone] = sorted(steps, key=lambda step: dist(centre, zones[step].centre))
        return nearest
