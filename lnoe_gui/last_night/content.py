"""Hero sheets and scenarios: TOML under assets/content, built from named rules."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Annotated, TypeVar

import msgspec

from lnoe_gui.board.section import Record
from lnoe_gui.errors import InputError, suggestion
from lnoe_gui.last_night.catalogue import rule_ids
from lnoe_gui.paths import ASSETS

Count = Annotated[int, msgspec.Meta(ge=1, le=99)]


class HeroSheet(Record, frozen=True):
    id: str
    name: str
    short_name: str
    health: Count
    keywords: tuple[str, ...]
    start: str
    abilities: tuple[str, ...]
    background: str = ""
    house: str = ""
    """Which parts of the sheet are this project's own design."""


class Goal(Record, frozen=True):
    objective: str
    count: Count = 1


class Scenario(Record, frozen=True):
    id: str
    title: str
    story: str
    turns: Count
    hero_goal: Goal
    zombie_goal: Goal
    decks: tuple[str, ...] = ("basic",)
    rules: tuple[str, ...] = ()
    house: str = ""


Content = TypeVar("Content", HeroSheet, Scenario)


def read_hero(path: Path) -> HeroSheet:
    sheet = _read(path, HeroSheet)
    check_hero(sheet, path.name)
    return sheet


def read_scenario(path: Path) -> Scenario:
    scenario = _read(path, Scenario)
    check_scenario(scenario, path.name)
    return scenario


def check_hero(sheet: HeroSheet, where: str) -> None:
    _require_known(where, "ability", sheet.abilities, rule_ids("ability"))


def check_scenario(scenario: Scenario, where: str) -> None:
    goals = (scenario.hero_goal.objective, scenario.zombie_goal.objective)
    _require_known(where, "objective", goals, rule_ids("objective"))
    _require_known(where, "special rule", scenario.rules, rule_ids("special"))
    _require_known(where, "deck", scenario.decks, ["basic"])


@cache
def shipped_heroes() -> dict[str, HeroSheet]:
    return {path.stem: read_hero(path) for path in _files("heroes")}


@cache
def shipped_scenarios() -> dict[str, Scenario]:
    return {path.stem: read_scenario(path) for path in _files("scenarios")}


def _files(folder: str) -> list[Path]:
    return sorted((ASSETS / "content" / folder).glob("*.toml"))


def _read(path: Path, kind: type[Content]) -> Content:
    try:
        fields = tomllib.loads(path.read_text(encoding="utf-8-sig"))
        return msgspec.convert({"id": path.stem, **fields}, kind, strict=False)
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from error
    except UnicodeDecodeError as error:
        raise InputError(f"{path.name} is not UTF-8 text. Save it as UTF-8.") from error
    except (tomllib.TOMLDecodeError, msgspec.ValidationError, RecursionError) as error:
        raise InputError(f"{path.name}: {error}.") from error


def _require_known(where: str, what: str, names: tuple[str, ...], known: list[str]) -> None:
    for name in names:
        if name not in known:
            raise InputError(f"{where}: there is no {what} '{name}'. {suggestion(name, known)}")
