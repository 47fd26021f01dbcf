"""Add the format's saves and schema to tests/saves/noches: `python -m tools.noches.keep_saves`.

Every later release must load them, so this never replaces a save.
"""

import json
import sys
from collections.abc import Callable, Iterator
from pathlib import Path

from lnoe_gui.ai.levels import player_for, turn_for
from lnoe_gui.noches.game import Game
from lnoe_gui.noches.setup import make_setup
from lnoe_gui.storage.match import PERSON, Match
from lnoe_gui.storage.noches.save_format import SAVE_FORMAT
from lnoe_gui.storage.noches.schema import Save
from lnoe_gui.storage.saves import write_match
from tools.save_schema import breaking_changes, describe

KEPT = Path(__file__).resolve().parents[2] / "tests" / "saves" / "noches"
FOLDER = KEPT / f"version-{SAVE_FORMAT.version}"
SCHEMA = FOLDER / "schema.json"


def _asking(kind: str, *, mid_step: bool = False) -> Callable[[Game], bool]:
    def holds(game: Game) -> bool:
        is_asked = game.decision is not None and game.decision.kind == kind
        return is_asked and len(game.bookmark.answers) >= mid_step

    return holds


MOMENTS: dict[str, tuple[str, int, Callable[[Game], bool]]] = {
    "choosing-missions": ("standard", 6, lambda game: len(game.table.world.waiting) == 3),
    "mid-exploring": ("standard", 3, _asking("explored", mid_step=True)),
    "mid-fight": ("standard", 4, _asking("frenzy")),
    "mid-revolt": ("hardcore", 3, _asking("revolt")),
    "mid-feeding": ("solitaire", 1, _asking("feed")),
    "finished": ("standard", 2, lambda game: bool(game.heroes)),
}


def _positions(mode: str, players: int) -> Iterator[Game]:
    for seed in range(100):
        game = Game(make_setup(seed=seed, mode=mode, players=players))
        while game.decision:
            game.answer(player_for("normal").choose(turn_for(game)))
            yield game


def main() -> None:
    FOLDER.mkdir(parents=True, exist_ok=True)
    schema = describe(Save)
    if SCHEMA.exists() and (breaks := [*breaking_changes(json.loads(SCHEMA.read_text()), schema)]):
        sys.exit(f"Add an upgrade first: {'; '.join(breaks)}.")
    lines = [f"{json.dumps(name)}: {json.dumps(fields)}" for name, fields in schema.items()]
    SCHEMA.write_text("{\n" + ",\n".join(lines) + "\n}\n")
    for name, (mode, players, holds) in MOMENTS.items():
        if not (path := FOLDER / f"{name}.json").exists():
            game = next(filter(holds, _positions(mode, players)))
            write_match(Match(game, [PERSON, *["normal"] * (players - 1)]), path, name)
            print(f"Kept {path.name}: seed {game.setup.seed}, day {game.table.world.day}")


if __name__ == "__main__":
    main()
