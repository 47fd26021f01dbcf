"""Whether a scenario, on a board, gives each side what its goal needs.

Shipped content always does, so only set-ups with a player's own are asked.
"""

from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from lnoe_gui.board.board import Board
from lnoe_gui.last_night.model.catalogue import deck_list, names_card, shipped_rules
from lnoe_gui.last_night.model.content import MOST_COUNT, Goal, Scenario, ZombieSheet, split_rule
from lnoe_gui.last_night.model.rule import Rule, Rules
from lnoe_gui.last_night.model.state import HEROES

_RULE_NEEDED = {
    "fly-away": "number-tokens",
    "reach-the-camp": "number-tokens",
    "gather-supplies": "salvage-tokens",
    "gather-survivors": "salvage-tokens",
    "slay-the-behemoth": "salvage-tokens",
    "kill-carriers": "plague-carriers",
}
_MANOR_NEEDED = ("survive", "storm-the-manor", "burn-the-manor")
PLACE_NEEDED = ("hold-place", "burn-place", "storm-place")
PLACE_ALLOWED = (*PLACE_NEEDED, "drive-away", "fly-away")
_POOL, _HORDE_POOL = 14, 21
_CARDS_COUNTED = {"hold-townsfolk": "Townsfolk"}


def seeking_its_goal(scenario: Scenario) -> Scenario:
    """Cards count towards a goal only while they lie face up, as search items do."""
    counted = _CARDS_COUNTED.get(scenario.hero_goal.objective, "")
    sought = (*map(str.strip, scenario.search_items.split(",")), counted)
    return replace(scenario, search_items=", ".join(dict.fromkeys(filter(None, sought))))


def why_unwinnable(
    scenario: Scenario, board: Board, red: Mapping[str, ZombieSheet], cards: Rules
) -> str | None:
    """`scenario` is as played: with its mission, and every rule that is in play."""
    deck = [cards[card] for card in deck_list(HEROES, scenario.decks, cards)]
    for rule in (cards[card] for card in deck_list(HEROES, scenario.decks)):
        for name in filter(None, map(str.strip, scenario.search_items.split(","))):
            is_sought = names_card(name, shipped_rules()[rule.id])
            if is_sought and not any(names_card(name, card) for card in deck):
                return f"it looks for {name}, and cards/{rule.id}.toml leaves none in the deck."
    for key, goal in (("hero_goal", scenario.hero_goal), ("zombie_goal", scenario.zombie_goal)):
        for need in _lacks(goal, scenario, board, red, deck):
            return f"in '{key}', {goal.objective} {need}."
    return None


def why_unplayable(board: Board) -> str | None:
    if not board.pits:
        return "This board has no red pit. Give a section one, or choose other sections."
    reached, edge = {0}, {0}
    while edge := {step for zone in edge for step in board.adjacent[zone]} - reached:
        reached |= edge
    if len(reached) < len(board.zones):
        return "Cliffs cut this board in pieces. Leave a way round them."
    return None


def _lacks(
    goal: Goal, scenario: Scenario, board: Board, red: Mapping[str, ZombieSheet], deck: list[Rule]
) -> Iterator[str]:
    rules = dict(map(split_rule, scenario.rules))
    name = goal.objective
    if name in _RULE_NEEDED and _RULE_NEEDED[name] not in rules:
        yield f"needs \"{_RULE_NEEDED[name]}\" in 'rules'"
    if name in _MANOR_NEEDED and not board.site_named("Manor"):
        yield 'needs a place called Manor on the board. Set centre = "manor"'
    site = scenario.site_of(goal, board)
    if goal.place and not site:
        yield f"needs a place called {goal.place} on the board"
    if name == "fly-away" and scenario.heroes < 2:
        yield "needs 2 Heroes or more, to be its pilots"
    middle = board.site_named("Middle")
    pool = _HORDE_POOL if "zombie-horde" in rules else _POOL // (1 + ("half-strength" in rules))
    limits = {
        "hold-townsfolk": (sum("Townsfolk" in card.keywords for card in deck), "Townsfolk cards"),
        "destroy-pits": (len(board.pits), "red pits"),
        "drive-away": (scenario.heroes, "Heroes"),
        "fly-away": (scenario.heroes, "Heroes"),
        "reach-the-camp": (scenario.heroes, "Heroes"),
        "gather-supplies": (5, "Supplies"),
        "gather-survivors": (3, "Survivors"),
        "kill-carriers": (red["plague-carrier"].figures, "Plague Carriers"),
        "destroy-buildings": (sum(site.kind == "building" for site in board.sites), "buildings"),
        "burn-the-manor": (len(middle.zones) if middle else 1, "zones in the Middle"),
        "storm-the-manor": (pool, "zombies in the pool"),
        "hold-place": (scenario.heroes, "Heroes"),
        "burn-place": (len(site.zones) if site else 1, "zones in that place"),
        "storm-place": (pool, "zombies in the pool"),
    }
    if "zombie-heroes" not in rules:
        limits["kill-heroes"] = (scenario.heroes, "Heroes")
    most, things = limits.get(name, (MOST_COUNT, "limit"))
    if goal.count > most:
        yield f"has a count of {goal.count}, which is more than the {things}: {most}"
