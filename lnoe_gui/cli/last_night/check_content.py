"""`lnoe check` for a TOML file: a scenario, a Hero, a champion, a lesson or Noches cards."""

import re
from collections.abc import Callable, Mapping
from pathlib import Path

from lnoe_gui.errors import InputError
from lnoe_gui.last_night.model.content import (
    HeroSheet,
    Scenario,
    ZombieSheet,
    read_champion,
    shipped_sheets,
)
from lnoe_gui.noches.cards import KINDS, House, copies_of, read_cards, read_house
from lnoe_gui.reading import read_text
from lnoe_gui.teaching.lessons.check import rehearse
from lnoe_gui.teaching.lessons.format import Lesson, shipped_lessons
from lnoe_gui.teaching.lessons.shelf import read_own_lesson
from lnoe_gui.user_content.folders import FOLDERS, id_of
from lnoe_gui.user_content.last_night.library import checked_id, installed, read_own_scenario
from lnoe_gui.user_content.last_night.sheets import read_hero, read_zombie
from lnoe_gui.user_content.last_night.trials import play_through
from lnoe_gui.words import counted

Facts = dict[str, object]
Finding = tuple[Facts, str]
"""The facts for a script, and the words for a person."""


def check_content(path: Path) -> Finding:
    # The keys are only counted, so that a file with a typo still gets its own kind's message.
    text = read_text(path)
    if re.search(rf"^\s*\[\[({'|'.join(KINDS)})\]\]", text, re.MULTILINE):
        return _cards(path)
    checked_id(path)
    folders = {FOLDERS[kind]: read for kind, read in _BY_KIND.items()}
    if read := folders.get(path.absolute().parent.name):
        return read(path)
    keys = set(re.findall(r"^[^\w#\n]*(\w+)", text.lower(), re.MULTILINE))
    # A file that changes one value of a shipped sheet may have too few keys to tell by.
    shared = {
        read: len(keys.intersection(fields)) + (id_of(path) in _shipped(read)) / 2
        for read, fields in _KINDS.items()
    }
    if not any(shared.values()):
        raise InputError(
            f"{path.name} is not a scenario, a Hero or a champion, nor a lesson or Noches cards: "
            "it has none of their keys."
        )
    return max(shared, key=shared.__getitem__)(path)


def _shipped(read: Callable[[Path], Finding]) -> Mapping[str, object]:
    sheets = shipped_sheets()
    by_reader: dict[Callable[[Path], Finding], Mapping[str, object]] = {
        _scenario: sheets.scenarios,
        _hero: sheets.heroes,
        _champion: {**sheets.champions, **sheets.red_figures},
        _lesson: shipped_lessons(),
    }
    return by_reader.get(read, {})


def _require_text(path: Path, **texts: str) -> None:
    for key, text in texts.items():
        if not any(char.isprintable() and not char.isspace() for char in text):
            raise InputError(f"{path.name}: '{key}' cannot be empty.")


def _scenario(path: Path) -> Finding:
    scenario = read_own_scenario(path, installed())
    games = play_through(scenario, installed())
    facts: Facts = {"kind": "scenario", "id": scenario.id, "title": scenario.title}
    played = f"It played to its end in {counted(games, 'trial game')}."
    return facts, f"the scenario '{scenario.title}', of {scenario.turns} turns. {played}"


def _hero(path: Path) -> Finding:
    sheet = read_hero(path, installed().sections)
    facts: Facts = {"kind": "hero", "id": sheet.id, "name": sheet.name}
    return facts, f"the Hero {sheet.name}, with {sheet.health} health."


def _champion(path: Path) -> Finding:
    ours = {**shipped_sheets().champions, **shipped_sheets().red_figures}
    is_change = id_of(path) in ours or path.absolute().parent.name in FOLDERS.values()
    sheet = read_zombie(path, ours) if is_change else read_champion(path)
    _require_text(path, name=sheet.name)
    facts: Facts = {"kind": "champion", "id": sheet.id, "name": sheet.name}
    note = "" if is_change else " The game reads it only under the id of one that ships."
    return facts, f"the champion {sheet.name}, with {sheet.health} health.{note}"


def _lesson(path: Path) -> Finding:
    lesson = read_own_lesson(path)
    rehearse(lesson)
    steps = sum(len(part.step) for part in lesson.part)
    facts: Facts = {"kind": "lesson", "id": lesson.id, "title": lesson.title, "steps": steps}
    words = f"the lesson '{lesson.title}', of {steps} steps and a challenge. It plays to its end."
    return facts, words


def _cards(path: Path) -> Finding:
    cards = read_cards(path)
    for card in cards:
        _require_text(path, name=card.name)
    facts: Facts = {"kind": "cards", "ids": [card.id for card in cards]}
    return facts, f"{len(copies_of(cards))} cards for Noches de Sangre, of {len(cards)} designs."


def _house(path: Path) -> Finding:
    days = ", ".join(map(str, read_house(path).feeding_days))
    return {"kind": "house"}, f"house rules for Noches de Sangre, with feeding on days {days}."


_BY_KIND = {
    "scenario": _scenario,
    "hero": _hero,
    "champion": _champion,
    "red figure": _champion,
    "lesson": _lesson,
}
_KINDS: dict[Callable[[Path], Finding], tuple[str, ...]] = {
    _scenario: Scenario.__struct_fields__,
    _hero: HeroSheet.__struct_fields__,
    _champion: ZombieSheet.__struct_fields__,
    _lesson: (
        *Lesson.__struct_fields__,
        "say",
        "look",
        "do",
        "goal",
        "solution",
        "hint",
        "success",
    ),
    _house: House.__struct_fields__,
}
