"""Checks that a decoded save makes sense, so that damage shows on loading and not in play."""

from collections import Counter
from collections.abc import Iterable
from itertools import pairwise

from lnoe_gui.board.board import Board, board_for
from lnoe_gui.board.grid import shape_cells
from lnoe_gui.board.section import Placement
from lnoe_gui.errors import InputError
from lnoe_gui.last_night.definitions.vocabulary.checks import check_own_card
from lnoe_gui.last_night.model import events as ev
from lnoe_gui.last_night.model.catalogue import rule_ids
from lnoe_gui.last_night.model.content import (
    LAYOUTS,
    check_champion,
    check_hero,
    check_scenario,
    shipped_red_figures,
    split_rule,
)
from lnoe_gui.last_night.model.state import HEROES, SIDES, ZOMBIE
from lnoe_gui.last_night.model.view import apply, view_of
from lnoe_gui.last_night.setup.setup import HERO_COUNT, SEAT_COUNTS, Setup
from lnoe_gui.lenient_toml import quoted
from lnoe_gui.storage.faults import check_outline, require, require_known
from lnoe_gui.storage.last_night.schema import Checkpoint, Save
from lnoe_gui.storage.last_night.state_checks import StateChecker

_CELLS = range(64)
_LAYOUTS_WITH_GAPS = ("dense-forest", "two-sections")


def check_save(save: Save) -> None:
    """Raises InputError with the first fault, worded to follow "is damaged:"."""
    _check_setup(save.setup)
    # A fork's bookmark holds an order to deal the cards again, which is no player's answer.
    is_fork = any(answer.option.lstrip().startswith("redeal") for answer in save.answers)
    require(not is_fork, "one of its answers is an order to deal again")
    check_outline(save)
    checkpoints = [*save.turns, save.latest]
    checker = StateChecker(save.setup, save.latest.state.last_id)
    for checkpoint in checkpoints:
        checker.check_state(checkpoint.state)
    history = save.events[: save.latest.events]
    for event in dict.fromkeys(history):
        checker.check_names(event)
    for start, end in pairwise(checkpoints):
        _check_replay(start, history[start.events : end.events])


def _check_setup(setup: Setup) -> None:
    require_known("number of players", [setup.players], SEAT_COUNTS)
    require_known("layout", [setup.layout], LAYOUTS)
    check_scenario(setup.scenario, "in its scenario")
    _check_cards(setup)
    _check_sheets(setup)
    require(0 < len(setup.placements) <= 32, "its board has too few or too many sections")
    for placement in setup.placements:
        _check_placement(placement)
    board = board_for(setup.placements)
    require(board.pits or board.extra_pits, "its board has no spawning pit")
    is_whole = len(board.zone_at) == board.width * board.height
    require(is_whole or setup.layout in _LAYOUTS_WITH_GAPS, "its board has a hole")
    require(_is_joined_up(board), "its board is in pieces")


def _check_cards(setup: Setup) -> None:
    require(len({card.id for card in setup.cards}) == len(setup.cards), "a card is given twice")
    for card in setup.cards:
        try:
            check_own_card(card)
        except InputError as error:
            raise InputError(f"in its card {quoted(card.id)}: {error}".rstrip(".")) from error


def _check_sheets(setup: Setup) -> None:
    count = setup.scenario.heroes
    require(
        len(setup.heroes) == count,
        f"it does not have {'four' if count == HERO_COUNT else count} Heroes",
    )
    require(count == HERO_COUNT or setup.players == 2, "it has more seats than Heroes for them")
    _check_story(setup)
    heroes = (*setup.heroes, *setup.reserve)
    ids = [
        ZOMBIE,
        *(sheet.id for sheet in heroes),
        *(s.id for s in (*setup.champions, *setup.red_figures)),
    ]
    require(len(set(ids)) == len(ids), "two of its sheets share an id")
    for sheet in heroes:
        check_hero(sheet, "in its Heroes", setup.rules)
    in_play = dict(map(split_rule, setup.scenario.rules))
    for champion in setup.champions:
        check_champion(champion, "in its champions", setup.rules)
        require(champion.rule in in_play, "one of its champions has no reserve")
    wanted = [(s.id, s.rule) for s in shipped_red_figures().values() if s.rule in in_play]
    is_matched = [(sheet.id, sheet.rule) for sheet in setup.red_figures] == wanted
    require(is_matched and len(wanted) <= 1, "its red figures do not match its special rules")
    for sheet_of_red in setup.red_figures:
        check_champion(sheet_of_red, "in its red figures", setup.rules)
    has_behemoth = any(champion.id == "behemoth" for champion in setup.champions)
    require(has_behemoth or "salvage-tokens" not in in_play, "its salvage tokens lack a Behemoth")


def _check_story(setup: Setup) -> None:
    carried = Counter(card for veteran in setup.veterans for card, _ in veteran.items)
    deck = setup.deck(HEROES)
    items = Counter(card for card in deck if setup.rules[card].kind == "item")
    require(carried <= items, "its survivors carry items that the deck does not have")
    require_known("count", (n for v in setup.veterans for _, n in v.items), range(100))
    upgrades = (card for veteran in setup.veterans for card, _ in veteran.upgrades)
    require_known("upgrade", upgrades, rule_ids("upgrade", setup.rules))
    require_known("risen Hero", setup.risen, [sheet.id for sheet in setup.reserve])
    for sheet in setup.heroes:
        if veteran := setup.veteran(sheet.id):
            require_known("number of wounds", [veteran.wounds], range(sheet.health))
            require_known("count", [veteran.experience], range(100))
    if journey := setup.journey:
        require_known("night", journey.path, range(len(journey.campaign.night)))
        numbers = [night.number for night in journey.nights]
        require(numbers == [*range(1, len(journey.won) + 2)], "its campaign skips a night")
    if setup.prologue:
        require_known("Hero of the prologue", [setup.heroes[0].id], setup.prologue.heroes)
        require_known("survivor", (v.hero for v in setup.veterans), setup.prologue.heroes)


def _check_placement(placement: Placement) -> None:
    section = placement.section
    require_known("section position", placement.origin, _CELLS)
    require_known("section number", [placement.number], range(7))
    groups = (*section.large_zones, *(place.cells for place in section.places))
    require(all(groups), "one of its places has no cells")
    cells = [cell for group in groups for cell in group] + [pit.cell for pit in section.pits]
    require_known("cell", cells, set(shape_cells(section.shape)))
    for (x, y), end in (*section.walls, *section.doors, *section.cliffs):
        require_known("wall end", [end], ((x + 1, y), (x, y + 1)))
        require_known("wall position", (x, y, *end), range(7))


def _is_joined_up(board: Board) -> bool:
    reached, edge = {0}, {0}
    while edge := {step for zone in edge for step in board.adjacent[zone]} - reached:
        reached |= edge
    return len(reached) == len(board.zones)


def _check_replay(start: Checkpoint, events: Iterable[ev.Event]) -> None:
    world = view_of(start.state.world, SIDES)
    try:
        for event in events:
            apply(world, event)
    except (LookupError, ValueError) as error:
        raise InputError(f"the events of round {world.round} cannot have happened") from error
