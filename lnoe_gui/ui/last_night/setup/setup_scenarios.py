"""The scenarios as pictured cards: the board, the length, the balance and the medals won."""

from collections.abc import Mapping
from functools import lru_cache, partial
from typing import TypeVar

import pygame
from pygame import Rect, Surface

from lnoe_gui.ai.last_night.balance import Balance, balance_of
from lnoe_gui.board.plan import Plan, place_cell
from lnoe_gui.board.section import Placement
from lnoe_gui.errors import InputError
from lnoe_gui.last_night.model.content import EXPANSIONS, HeroSheet, Scenario, Sheets
from lnoe_gui.storage.last_night.honours import Honours
from lnoe_gui.teaching.last_night.things import Thing
from lnoe_gui.ui.kit import shapes, theme
from lnoe_gui.ui.kit.cache import remembered
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.paging import paged
from lnoe_gui.ui.kit.posters import poster
from lnoe_gui.ui.kit.widgets import columns, cut_bottom, cut_left, rows
from lnoe_gui.ui.last_night.coming_back.medals import EMBLEMS, draw_medals
from lnoe_gui.ui.last_night.setup.setup_choices import SetupChoices, Wishes
from lnoe_gui.user_content.last_night.library import Library

Sheet = TypeVar("Sheet", HeroSheet, Scenario)

_ACROSS, _DOWN = 4, 3
_PICTURES = {
    "kill-zombies": "get-back-you-devils",
    "destroy-pits": "dynamite",
    "survive": "blocked-windows",
    "drive-away": "keys",
    "hold-townsfolk": "farmer-sty",
    "fly-away": "signal-flare",
    "reach-the-camp": "from-the-trees",
    "gather-supplies": "ranger-dunn",
    "burn-the-manor": "spilled-lantern",
    "kill-carriers": "stench-of-death",
    "outlast": "a-town-overrun",
}
"""By the Heroes' objective, so that a player's own scenario has one too."""
_STREET, _FLOOR, _TREES = (66, 70, 96), (186, 132, 66), (34, 92, 60)
_CELL_PX = 16


def in_order(kind: str, things: Mapping[str, Sheet], sheets: Sheets) -> list[Sheet]:
    """The player's own come first."""
    return sorted(
        things.values(),
        key=lambda s: ((kind, s.id) not in sheets.added, EXPANSIONS.index(s.expansion)),
    )


def picture_of(scenario: Scenario) -> str:
    usual = _PICTURES.get(scenario.hero_goal.objective, "ive-got-to-get-to-the")
    return f"cards/{'lights-out' if scenario.heroes == 1 else usual}"


def balance_for(scenario: Scenario, choices: SetupChoices) -> Balance | None:
    """With the levels that are seated. None for a player's own, which nobody has measured."""
    if choices.library.sheets.is_own("scenario", scenario.id):
        return None
    players = choices.lineup.players
    mission = choices.wishes.mission if scenario is choices.printed else None
    return balance_of(scenario.id, mission, players[-1], players[0])


def draw_scenario_cards(
    canvas: Canvas, room: Rect, choices: SetupChoices, honours: Honours
) -> None:
    sheets, gap = choices.library.sheets, canvas.px(12)
    scenarios = in_order("scenario", sheets.scenarios, sheets)
    shown = paged(canvas, room, "scenarios", scenarios, _ACROSS * _DOWN, choices.pages)
    cells = [cell for line in rows(room, _DOWN, gap) for cell in columns(line, _ACROSS, gap)]
    for scenario, cell in zip(shown, cells, strict=False):
        _draw_card(canvas, cell, scenario, choices, honours)


def _draw_card(
    canvas: Canvas, cell: Rect, scenario: Scenario, choices: SetupChoices, honours: Honours
) -> None:
    is_chosen = scenario is choices.printed
    choose = partial(choices.set_scenario, scenario.id)
    key = (Thing.SCENARIO, scenario.id)
    room = poster(canvas, cell, picture_of(scenario), key, choose, is_chosen=is_chosen, foot=0.3)
    racks = columns(cut_bottom(room, canvas.px(28), canvas.px(2)), 2, canvas.px(14))
    for side, rack in zip(EMBLEMS, racks, strict=True):
        draw_medals(canvas, rack, honours.medals(side, scenario.id), EMBLEMS[side])
    facts = cut_bottom(room, canvas.px(30))
    length = cut_left(facts, facts.width * 9 // 20)
    canvas.label(f"{scenario.turns} rounds", length, theme.SMALL, theme.GREY)
    _draw_balance(canvas, facts, balance_for(scenario, choices))
    ink = theme.GOLD if is_chosen else theme.IVORY
    name = cut_bottom(room, canvas.px(34))
    if canvas.width(scenario.title, 1, "heading") > name.width:
        name = name.union(cut_bottom(room, canvas.px(34)))
        canvas.paragraph(scenario.title, name, 23, ink, "heading")
    else:
        canvas.label(scenario.title, name, 23, ink, "heading")
    board = choices.setup.placements if is_chosen else _usual_board(choices.library, scenario.id)
    if board:
        plan = _plan(board, canvas.px(84))
        place = plan.get_rect(topright=room.topright)
        canvas.box(place.inflate(canvas.px(6), canvas.px(6)), theme.NIGHT, 4)
        canvas.surface.blit(plan, place)


def _draw_balance(canvas: Canvas, rect: Rect, balance: Balance | None) -> None:
    """The Heroes' share of the wins in gold, and the Zombies' in green."""
    if balance is None:
        canvas.label("Your own", rect, theme.SMALL, theme.GOLD, align="right")
        return
    figure = cut_left(rect, canvas.px(52))
    canvas.label(f"{balance.hero_share:.0%}", figure, theme.SMALL, theme.GOLD)
    bar = rect.inflate(0, canvas.px(9) - rect.height)
    canvas.box(cut_left(bar, round(bar.width * balance.hero_share), 2), theme.GOLD, 3)
    canvas.box(bar, theme.mix(theme.ROT, theme.NIGHT, 0.3), 3)


@lru_cache(maxsize=2 * _ACROSS * _DOWN)
def _usual_board(library: Library, scenario: str) -> tuple[Placement, ...]:
    layout = library.sheets.scenarios[scenario].layouts[0]
    try:
        return Wishes(library, 0, scenario=scenario, layout=layout).dealt().made()[0].placements
    except InputError:
        return ()


@remembered
def _plan(placements: tuple[Placement, ...], width: int) -> Surface:
    """A diagram, since a painted board is slow to make and a blur at this size."""
    plan = Plan(placements)
    large = shapes.blank((plan.width * _CELL_PX, plan.height * _CELL_PX))
    for zone in plan.zones:
        ground = _TREES if zone.forest else _STREET if zone.building is None else _FLOOR
        for x, y in zone.cells:
            large.fill(ground, (x * _CELL_PX, y * _CELL_PX, _CELL_PX, _CELL_PX))
    for edge in plan.walls:
        start, end = (pygame.Vector2(point) * _CELL_PX for point in edge)
        pygame.draw.line(large, theme.IVORY, start, end, 3)
    for x, y in (place_cell(p, pit.cell) for p in placements for pit in p.section.pits):
        pygame.draw.circle(large, theme.BLOOD, ((x + 0.5) * _CELL_PX, (y + 0.5) * _CELL_PX), 6)
    return pygame.transform.smoothscale_by(large, width / large.width)
