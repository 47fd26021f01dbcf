"""Diagrams: real positions, played until the rules have something to show."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal

import msgspec
from msgspec import Struct

from lnoe_gui.board.board import Board, board_for
from lnoe_gui.board.section import Cell, Placement, Section
from lnoe_gui.engine.decision import Attempt, Option
from lnoe_gui.errors import InputError
from lnoe_gui.last_night.game import Game
from lnoe_gui.last_night.model.events import FightEnded
from lnoe_gui.last_night.model.kinds import Ask, Do
from lnoe_gui.last_night.model.state import Figure, World
from lnoe_gui.last_night.position import position
from lnoe_gui.last_night.setup.setup import make_setup
from lnoe_gui.reading import read_toml
from lnoe_gui.teaching.last_night.reference import FOLDER
from lnoe_gui.teaching.last_night.reference.sheet_pages import PLANS
from lnoe_gui.tiled.library import shipped_sections


class Recipe(Struct, frozen=True, forbid_unknown_fields=True):
    caption: str
    position: dict[str, Any]
    """The arguments of `position`."""
    shows: Literal["options", "sight", "fight"] = "options"
    board: str = "town"
    setup: dict[str, Any] = {}
    """What differs from the board's own arguments to `make_setup`."""
    window: tuple[str, str] | None = None
    """Its top left and bottom right cells. Without one the board is not drawn."""
    answers: tuple[str, ...] = ()
    """Options to take first."""
    goal: str = ""
    """The cell whose move or shot gets an arrow. Without one, every shot and zombie step does."""
    refused: tuple[str, ...] = ()
    """Cells to try, so that the rules say why not."""
    mover: str = ""
    """The cell of the zombie that tries them."""


class _File(Struct, forbid_unknown_fields=True):
    boards: dict[str, dict[str, Any]]
    diagrams: dict[str, Recipe]


@dataclass
class Diagram:
    board: Board
    world: World
    caption: str
    window: tuple[Cell, Cell] | None
    lit: set[int]
    arrows: Sequence[Option] = ()
    """Moves along their paths, and shots at their targets."""
    refused: Sequence[int] = ()
    """Zones, numbered from 1 as in the caption."""
    fight: FightEnded | None = None


@cache
def _file() -> _File:
    path = FOLDER / "diagrams.toml"
    try:
        return msgspec.convert(read_toml(path), _File)
    except msgspec.ValidationError as error:
        raise InputError(f"{path.name}: {error}.") from error


def recipes() -> dict[str, Recipe]:
    return _file().diagrams


def diagram(name: str) -> Diagram:
    """One of the recipes, or "plan/SECTION/BUILDING"."""
    if name.startswith("plan/"):
        _, section, building = name.split("/", 2)
        return _floor_plan(PLANS.get(section) or shipped_sections()[section], building)
    return _named_recipe(name)


@cache
def _named_recipe(name: str) -> Diagram:
    return _from_recipe(recipes()[name])


@cache
def _floor_plan(section: Section, building: str) -> Diagram:
    board = board_for((Placement(section, (0, 0)),))
    lit = {zone for site in board.sites if site.name == building for zone in site.zones}
    window = (0, 0), (board.width - 1, board.height - 1)
    caption = "Its section, which may be turned on the table."
    return Diagram(board, World([], {}, {}), caption, window, lit)


def _from_recipe(recipe: Recipe) -> Diagram:
    game = _played(recipe)
    board = game.board
    offered = game.decision.options if game.decision and recipe.shows == "options" else ()
    lit = {option.zone for option in offered if option.zone is not None}
    figures = game.table.world.figures
    lit |= {figures[o.target].zone for o in offered if o.kind == Do.ARM and o.target is not None}
    if recipe.shows == "sight":
        eye = game.table.heroes[0].zone
        lit = {zone.id for zone in board.zones if zone.id != eye and board.sees(eye, zone.id)}
    is_horde = game.decision is not None and game.decision.kind == Ask.HORDE
    arrows = [o for o in offered if o.target is not None or (is_horde and o.path)]
    if recipe.goal:
        arrows = [o for o in offered if o.zone == board.zone_named(recipe.goal)]
    refused = [board.zone_named(cell) for cell in recipe.refused]
    lines = [recipe.caption]
    for number, (cell, zone) in enumerate(zip(recipe.refused, refused, strict=True), 1):
        lines.append(f"{number}. Not {cell}. {_why_not(game, recipe, zone)}")
    if fight := _fight(game):
        lines.append(fight.text)
    window = recipe.window and (_cell(recipe.window[0]), _cell(recipe.window[1]))
    caption = "\n".join(lines)
    return Diagram(board, game.table.world, caption, window, lit, arrows, refused, fight)


def _played(recipe: Recipe) -> Game:
    arguments = {"heroes": list(recipe.position["heroes"]), **_file().boards[recipe.board]}
    setup = make_setup(shipped_sections(), **arguments | recipe.setup)
    game, answers = position(setup, **recipe.position), list(recipe.answers)
    while (decision := game.decision) and not _fight(game):
        if decision.passing and (decision.window or recipe.shows == "fight"):
            game.answer(decision.passing.id)
        elif answers:
            game.answer(answers.pop(0))
        else:
            break
    return game


def _fight(game: Game) -> FightEnded | None:
    return next((event for event in game.events if isinstance(event, FightEnded)), None)


def _cell(name: str) -> Cell:
    return ord(name[0]) - ord("A"), int(name[1:]) - 1


def _mover(game: Game, recipe: Recipe) -> Figure:
    table = game.table
    if recipe.mover:
        return table.zombies_in(game.board.zone_named(recipe.mover))[0]
    return table.heroes[0]


def _why_not(game: Game, recipe: Recipe, zone: int) -> str:
    mover = _mover(game, recipe)
    if recipe.shows == "sight":
        blocker = game.board.sight_blocker(mover.zone, zone)
        reason = blocker and f"Hidden by {blocker}."
    else:
        refusal = game.why_not(Attempt(mover.id, zone=zone))
        reason = refusal.reason if refusal else None
    if not reason:
        raise InputError(f"A diagram refuses {game.board.zones[zone].name}, but the rules do not.")
    return reason
