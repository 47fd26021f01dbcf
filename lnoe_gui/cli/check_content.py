"""`lnoe check` for a TOML file: a scenario, a Hero, a champion, a lesson or Noches cards."""

import re
from collections.abc import Callable
from pathlib import Path

from lnoe_gui.cli.names import unknown_cards
from lnoe_gui.errors import InputError, suggestion
from lnoe_gui.last_night.content import (
    EXPANSIONS,
    HeroSheet,
    Scenario,
    ZombieSheet,
    read_champion,
    read_hero,
    read_scenario,
)
from lnoe_gui.noches.cards import KINDS, House, copies_of, read_cards, read_house
from lnoe_gui.storage.files import read_limited
from lnoe_gui.teaching.lessons.format import Lesson, read_lesson
from lnoe_gui.teaching.lessons.rehearsal import rehearse
from lnoe_gui.tiled.library import shipped_sections

Facts = dict[str, object]
Finding = tuple[Facts, str]
"""The facts for a script, and the words for a person."""


def check_content(path: Path) -> Finding:
    # The keys are only counted, so that a file with a typo still gets its own kind's message.
    text = read_limited(path, limit_mb=1).decode(errors="replace").replace("\0", "")
    if re.search(rf"^\s*\[\[({'|'.join(KINDS)})\]\]", text, re.MULTILINE):
        return _cards(path)
    keys = set(re.findall(r"^\W*(\w+)", text.lower().replace("\r", "\n"), re.MULTILINE))
    shared = {read: len(keys.intersection(fields)) for read, fields in _KINDS.items()}
    if not any(shared.values()):
        raise InputError(
            f"{path.name} is not a scenario, a Hero or a champion, nor a lesson or Noches cards: "
            "it has none of their keys."
        )
    try:
        return max(shared, key=shared.__getitem__)(path)
    except InputError as error:
        if "`$.expansion`" not in str(error):
            raise
        choices = ", ".join(EXPANSIONS)
        raise InputError(f"{path.name}: 'expansion' must be one of {choices}.") from error


def _require_text(path: Path, **texts: str) -> None:
    for key, text in texts.items():
        if not any(char.isprintable() and not char.isspace() for char in text):
            raise InputError(f"{path.name}: '{key}' cannot be empty.")


def _scenario(path: Path) -> Finding:
    scenario = read_scenario(path)
    _require_text(path, title=scenario.title)
    for fault in unknown_cards(scenario.search_items):
        raise InputError(f"{path.name}: in 'search_items', {fault}")
    if scenario.centre:
        centres = [name for name, each in shipped_sections().items() if each.shape == "centre"]
        if scenario.centre not in centres:
            hint = suggestion(scenario.centre, centres)
            raise InputError(f"{path.name}: there is no centre '{scenario.centre}'. {hint}")
    facts: Facts = {"kind": "scenario", "id": scenario.id, "title": scenario.title}
    return facts, f"the scenario '{scenario.title}', of {scenario.turns} turns."


def _hero(path: Path) -> Finding:
    sheet = read_hero(path)
    _require_text(path, name=sheet.name, short_name=sheet.short_name)
    facts: Facts = {"kind": "hero", "id": sheet.id, "name": sheet.name}
    return facts, f"the Hero {sheet.name}, with {sheet.health} health."


def _champion(path: Path) -> Finding:
    sheet = read_champion(path)
    _require_text(path, name=sheet.name)
    facts: Facts = {"kind": "champion", "id": sheet.id, "name": sheet.name}
    return facts, f"the champion {sheet.name}, with {sheet.health} health."


def _lesson(path: Path) -> Finding:
    lesson = read_lesson(path)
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
