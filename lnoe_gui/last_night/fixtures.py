"""What a set-up implies, worked out once and shared by a game and all its forks."""

from collections import Counter, defaultdict
from math import dist

from lnoe_gui.board.board import Board, Site, board_for
from lnoe_gui.last_night.catalogue import all_rules, deck_list
from lnoe_gui.last_night.rule import Rule, Source
from lnoe_gui.last_night.setup import Setup
from lnoe_gui.last_night.state import HEROES, SIDES, Side


class Fixtures:
    def __init__(self, setup: Setup) -> None:
        rules = all_rules()
        scenario = setup.scenario
        self.setup = setup
        self.board = board_for(setup.placements)
        self.sheets = {sheet.id: sheet for sheet in setup.heroes}
        self.zone_names = [_zone_name(self.board, zone.id) for zone in self.board.zones]
        self.hero_steps = [_nearest_first(self.board, zone.id) for zone in self.board.zones]
        """Straight steps before diagonal ones, so that paths do not zigzag."""
        self.copies = {side: Counter(deck_list(side, scenario.decks)) for side in SIDES}
        self.hooked: defaultdict[type, set[str]] = defaultdict(set)
        """The ids of the rules that hook into each moment and quantity."""
        self.holdable: defaultdict[tuple[Side, type], list[Rule]] = defaultdict(list)
        """The cards that a side might hold for each moment."""
        for rule in rules.values():
            for hook in (*rule.offers, *rule.triggers, *rule.modifiers):
                self.hooked[hook].add(rule.id)
            if rule.kind == "event" and rule.id in self.copies[rule.side]:
                for moment in rule.offers:
                    self.holdable[rule.side, moment].append(rule)
        goals = (scenario.hero_goal.objective, scenario.zombie_goal.objective)
        self.standing = [Source(rules[name]) for name in (*goals, *scenario.rules)]
        """The rules that hold all game: objectives, special rules and places."""
        self.standing += [
            Source(rule, site=site) for site in self.board.sites for rule in place_rules(site)
        ]
        self.pick_ups = [
            [card for card in self.copies[HEROES] if names_card(site.pick_up, rules[card])]
            for site in self.board.sites
        ]
        """By site, the cards that its Pick Up can take."""


def place_rules(site: Site) -> list[Rule]:
    """The named rules of a site, whether given as its `rule` or its `pick_up`."""
    rules = (all_rules().get(name.strip().casefold()) for name in (site.rule, site.pick_up))
    return [rule for rule in rules if rule and rule.kind == "place"]


def names_card(pick_up: str, card: Rule) -> bool:
    """Whether a Pick Up, a list of titles and keywords, covers this card."""
    wanted = {name.strip().casefold() for name in pick_up.split(",")}
    return any(name.casefold() in wanted for name in (card.id, card.title, *card.keywords))


def _zone_name(board: Board, zone_id: int) -> str:
    zone = board.zones[zone_id]
    place = next((board.sites[s].name for s in zone.sites if board.sites[s].name), "")
    return f"{zone.name} ({place})" if place else zone.name


def _nearest_first(board: Board, zone: int) -> list[int]:
    centre = board.zones[zone].centre
    return sorted(board.hero_steps[zone], key=lambda step: dist(centre, board.zones[step].centre))
