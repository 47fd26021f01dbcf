"""Adds any missing saves, settings and schema to tests/saves.

Every later release must load them, so this never replaces a save.
"""

import json
import os
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random
from typing import Any

from msgspec.structs import replace

from lnoe_gui import Game, new_game
from lnoe_gui.last_night.model.derived import RUBBLE
from lnoe_gui.last_night.model.events import CardPlayed
from lnoe_gui.last_night.model.rule import RULES
from lnoe_gui.last_night.model.state import GRAVE_DEAD, HEROES, RED_ZOMBIE, ZOMBIES, Side, World
from lnoe_gui.last_night.setup.prologue import next_setup, with_prologue
from lnoe_gui.last_night.setup.setup import Setup
from lnoe_gui.storage.last_night.save_format import SAVE_FORMAT
from lnoe_gui.storage.match import PERSON, Match
from lnoe_gui.storage.saves import write_match
from lnoe_gui.storage.settings import Settings, save_settings, settings_path
from lnoe_gui.tiled.library import shipped_sections
from tools.last_night.soak_secrets import random_answer
from tools.save_schema import breaking_changes, describe

KEPT = Path(__file__).resolve().parents[2] / "tests" / "saves"
SEEDS = range(2000)
LAST_ROUND = 6

Condition = Callable[[Game], bool]

SETTINGS = Settings(
    window=(1600, 900),
    fullscreen=True,
    text_size=1.15,
    speed=2.0,
    reduced_motion=True,
    effects_volume=0.5,
    music_volume=0.0,
    ambience_volume=0.25,
    ask={"faith": "always", "shamble": "never"},
)


def _mid_fight(game: Game) -> bool:
    has_a_choice = bool(game.decision and len(game.decision.options) > 1)
    return bool(game.table.world.bout and game.bookmark.answers) and has_a_choice


def _mid_response(game: Game) -> bool:
    can_respond = bool(game.decision and game.decision.window and len(game.decision.options) > 1)
    return can_respond and isinstance(game.events[-1], CardPlayed)


def _late(game: Game) -> bool:
    world = game.table.world
    return world.round >= 6 and world.step == "hero-move" and bool(world.effects)


def _has_risen_hero(game: Game) -> bool:
    risen = any(zombie.kind in game.derived.sheets for zombie in game.table.zombies)
    return risen and any(hero.replaces for hero in game.table.heroes)


def _has_champion(game: Game) -> bool:
    return any(zombie.kind in game.derived.champions for zombie in game.table.zombies)


def _has_token(rule: str) -> Condition:
    return lambda game: any(token.rule == rule for token in game.table.world.tokens)


def _has_upgrade(side: Side) -> Condition:
    return lambda game: any(RULES[u.card].side == side for u in game.table.world.upgrades)


def _in_a_move(game: Game) -> bool:
    return game.table.world.step == "hero-move"


def _has_zombie(kind: str) -> Condition:
    return lambda game: any(zombie.kind == kind for zombie in game.table.zombies)


def _fights_an_armed_grave_dead(game: Game) -> bool:
    world = game.table.world
    zombie = world.figures.get(world.bout.zombie) if world.bout else None
    return bool(zombie and zombie.kind == GRAVE_DEAD and zombie.weapon)


def _has_locked_door(game: Game) -> bool:
    return any(effect.beyond is not None for effect in game.table.world.effects)


def _is_a_later_night(game: Game) -> bool:
    return bool(game.setup.prologue) and any(veteran.items for veteran in game.setup.veterans)


def _is_a_finale(game: Game) -> bool:
    return not game.setup.prologue and any(veteran.items for veteran in game.setup.veterans)


Moments = dict[str, tuple[dict[str, Any], list[Condition]]]
"""For each save, its set-up and what must hold at the decision to stop at."""

_FIRST_RELEASE: Moments = {
    "opening": ({}, [lambda game: bool(game.bookmark.answers)]),
    "mid-fight": ({}, [_mid_fight]),
    "mid-response": ({"players": 3}, [_mid_response]),
    "six-seats-late": ({"players": 6}, [_late]),
    "finished": ({"players": 4}, [lambda game: game.winner is not None]),
    "advanced-mid-fight": (
        {"scenario": "escape-in-the-truck", "players": 5},
        [_has_risen_hero, _mid_fight],
    ),
    "advanced-mid-response": (
        {"scenario": "defend-the-manor-house"},
        [lambda game: bool(game.table.world.effects), _mid_response],
    ),
    "forest-mid-fight": (
        {"scenario": "salvage-mission", "players": 4},
        [_has_champion, _has_token("fire"), _has_upgrade(ZOMBIES), _mid_fight],
    ),
    "forest-mid-response": (
        {"scenario": "lost-in-the-woods", "players": 3},
        [_has_champion, _has_upgrade(HEROES), _mid_response],
    ),
    "forest-burned-down": ({"scenario": "escape-in-the-plane"}, [_has_token(RUBBLE), _in_a_move]),
}
_GROWING_HUNGER: Moments = {
    "hunger-mid-fight": (
        {"expansion": "hunger", "rules": ["grave-dead", "grave-weapons"], "players": 4},
        [_fights_an_armed_grave_dead, _mid_fight],
    ),
    "hunger-doors": (
        {"expansion": "hunger", "rules": ["doors", "exploration-tokens"]},
        [_has_token("door"), _has_locked_door, _in_a_move],
    ),
    "hunger-horde": (
        {"scenario": "zombie-apocalypse", "players": 6},
        [_has_zombie(RED_ZOMBIE), _mid_response],
    ),
    "prologue-night": (
        {"prologue": ["all-alone"], "scenario": "plague-carriers"},
        [_is_a_later_night, _in_a_move],
    ),
    "prologue-finale": (
        {"prologue": [], "scenario": "burn-it-to-the-ground"},
        [_is_a_finale, _in_a_move],
    ),
}
RELEASES = {"0.1.0": _FIRST_RELEASE, "0.2.0": _GROWING_HUNGER}


def _positions(choices: dict[str, Any]) -> Iterator[Game]:
    """Only the early rounds of each game, to keep the files small."""
    for seed in SEEDS:
        for setup in _setups(seed, **choices):
            game, chance = Game(setup), Random(seed)
            while game.decision and game.table.world.round <= LAST_ROUND:
                game.answer(random_answer(game.decision, chance))
                yield game


def _setups(seed: int, prologue: list[str] | None = None, **choices: Any) -> Iterator[Setup]:
    """The game; or its prologue's nights, with those rules, and then the game that they lead to."""
    sections, full = shipped_sections(), new_game(seed=seed, **choices).setup
    setup: Setup | None = full if prologue is None else with_prologue(sections, full, prologue)
    while setup:
        yield setup
        setup = next_setup(sections, setup, _won_by_the_hero(setup)) if setup.prologue else None


def _won_by_the_hero(night: Setup) -> World:
    """Random play all but never wins a night, so the Hero is granted it, with its first cards."""
    game = Game(night)
    while game.decision and not game.table.world.round:
        game.answer(game.decision.options[0].id)
    return replace(game.table.world, winner=HEROES)


def keep_schema() -> None:
    path, schema = KEPT / f"schema-{SAVE_FORMAT.version}.json", describe()
    if path.exists() and (breaks := list(breaking_changes(json.loads(path.read_text()), schema))):
        sys.exit("Add a step to storage.schema.UPGRADES first:\n" + "\n".join(breaks))
    structs = (
        f"{json.dumps(name)}: {{\n"
        + ",\n".join(f"  {json.dumps(key)}: {json.dumps(field)}" for key, field in fields.items())
        + "}"
        for name, fields in schema.items()
    )
    path.write_text("{\n" + ",\n".join(structs) + "\n}\n")


def keep_release(folder: Path, moments: Moments) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, (choices, conditions) in moments.items():
        if not (path := folder / f"{name}.json").exists():
            game = next(g for g in _positions(choices) if all(holds(g) for holds in conditions))
            write_match(Match(game, ["normal"] + [PERSON] * (game.setup.players - 1)), path, name)
            print(f"Kept {path.name}: seed {game.setup.seed}, round {game.table.world.round}")
    os.environ["LNOE_HOME"] = str(folder)
    if not settings_path().exists() and (warning := save_settings(SETTINGS)):
        sys.exit(warning)


def main() -> None:
    keep_schema()
    for release, moments in RELEASES.items():
        keep_release(KEPT / release, moments)


if __name__ == "__main__":
    main()
