"""Add this release's saves, settings and schema to tests/saves: `python -m tools.keep_saves`.

Every later release must load them, so this never replaces a save.
"""

import json
import os
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random
from typing import Any

from lnoe_gui import Game, __version__, new_game
from lnoe_gui.last_night.events import CardPlayed
from lnoe_gui.last_night.fixtures import RUBBLE
from lnoe_gui.last_night.rule import RULES
from lnoe_gui.last_night.state import HEROES, ZOMBIES, Side
from lnoe_gui.storage.saves import PERSON, Match, write_match
from lnoe_gui.storage.schema import current_version
from lnoe_gui.storage.settings import Settings, save_settings, settings_path
from tools.save_schema import breaking_changes, describe
from tools.soak_secrets import random_answer

KEPT = Path(__file__).resolve().parent.parent / "tests" / "saves"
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
    risen = any(zombie.kind in game.fixtures.sheets for zombie in game.table.zombies)
    return risen and any(hero.replaces for hero in game.table.heroes)


def _has_champion(game: Game) -> bool:
    return any(zombie.kind in game.fixtures.champions for zombie in game.table.zombies)


def _has_token(rule: str) -> Condition:
    return lambda game: any(token.rule == rule for token in game.table.world.tokens)


def _has_upgrade(side: Side) -> Condition:
    return lambda game: any(RULES[u.card].side == side for u in game.table.world.upgrades)


def _in_a_move(game: Game) -> bool:
    return game.table.world.step == "hero-move"


MOMENTS: dict[str, tuple[dict[str, Any], list[Condition]]] = {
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
"""For each save, its set-up and what must hold at the decision to stop at."""


def _positions(choices: dict[str, Any]) -> Iterator[Game]:
    """Only the early rounds of each game, to keep the files small."""
    for seed in SEEDS:
        game, chance = new_game(seed=seed, **choices), Random(seed)
        while game.decision and game.table.world.round <= LAST_ROUND:
            game.answer(random_answer(game.decision, chance))
            yield game


def keep_schema() -> None:
    path, schema = KEPT / f"schema-{current_version()}.json", describe()
    if path.exists() and (breaks := list(breaking_changes(json.loads(path.read_text()), schema))):
        sys.exit("Add a step to storage.schema.UPGRADES first:\n" + "\n".join(breaks))
    structs = (
        f"{json.dumps(name)}: {{\n"
        + ",\n".join(f"  {json.dumps(key)}: {json.dumps(field)}" for key, field in fields.items())
        + "}"
        for name, fields in schema.items()
    )
    path.write_text("{\n" + ",\n".join(structs) + "\n}\n")


def main() -> None:
    folder = KEPT / __version__
    folder.mkdir(parents=True, exist_ok=True)
    keep_schema()
    for name, (choices, conditions) in MOMENTS.items():
        if not (path := folder / f"{name}.json").exists():
            game = next(g for g in _positions(choices) if all(holds(g) for holds in conditions))
            write_match(Match(game, ["normal"] + [PERSON] * (game.setup.players - 1)), path, name)
            print(f"Kept {path.name}: seed {game.setup.seed}, round {game.table.world.round}")
    os.environ["LNOE_HOME"] = str(folder)
    if not settings_path().exists() and (warning := save_settings(SETTINGS)):
        sys.exit(warning)


if __name__ == "__main__":
    main()
