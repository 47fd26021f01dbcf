"""Add this release's saves, settings and schema to tests/saves: `python -m tools.keep_saves`.

Every later release must load them, so this never replaces a save.
"""

import json
import os
import sys
from collections.abc import Callable, Iterator
from pathlib import Path

from lnoe_gui import Game, __version__, new_game, player_for, turn_for
from lnoe_gui.last_night.events import CardPlayed
from lnoe_gui.storage.saves import PERSON, Match, write_match
from lnoe_gui.storage.schema import current_version
from lnoe_gui.storage.settings import Settings, save_settings, settings_path
from tools.save_schema import breaking_changes, describe

KEPT = Path(__file__).resolve().parent.parent / "tests" / "saves"
SEEDS = range(200)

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


MOMENTS: dict[str, tuple[int, Callable[[Game], bool]]] = {
    "opening": (2, lambda game: bool(game.bookmark.answers)),
    "mid-fight": (2, _mid_fight),
    "mid-response": (3, _mid_response),
    "six-seats-late": (6, _late),
    "finished": (4, lambda game: game.winner is not None),
}
"""For each save, the number of players and the decision to stop at."""


def _positions(players: int) -> Iterator[Game]:
    computer = player_for("normal")
    for seed in SEEDS:
        game = new_game(seed=seed, players=players)
        while game.decision:
            game.answer(computer.choose(turn_for(game)))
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
    for name, (players, is_the_moment) in MOMENTS.items():
        if not (path := folder / f"{name}.json").exists():
            game = next(filter(is_the_moment, _positions(players)))
            write_match(Match(game, ["normal"] + [PERSON] * (players - 1)), path, name)
            print(f"Kept {path.name}: seed {game.setup.seed}, round {game.table.world.round}")
    os.environ["LNOE_HOME"] = str(folder)
    if not settings_path().exists() and (warning := save_settings(SETTINGS)):
        sys.exit(warning)


if __name__ == "__main__":
    main()
