"""Make every picture and sound that is missing or out of date: `python -m tools.build`."""

import argparse
import importlib
import json
import time
from fnmatch import fnmatch

from tools.recipe import ROOT, Recipe

GROUPS = {
    "figures": "tools.art.figure_recipes",
    "expansion-figures": "tools.art.expansion_figures.recipes",
    "boards": "tools.art.board_recipes",
    "expansion-cards": "tools.art.expansion_cards.recipes",
    "hunger": "tools.art.hunger.recipes",
    "noches": "tools.art.noches.recipes",
    "sound": "tools.sound.recipes",
}
STAMPS = ROOT / "tools" / "stamps"


def build_group(group: str, patterns: list[str], force: bool, dry_run: bool) -> None:
    recipes: list[Recipe] = list(importlib.import_module(GROUPS[group]).recipes())
    stamp_file = STAMPS / f"{group}.json"
    stamps = json.loads(stamp_file.read_text()) if stamp_file.exists() else {}
    stamps = {recipe.name: stamps[recipe.name] for recipe in recipes if recipe.name in stamps}
    for recipe in recipes:
        if not any(fnmatch(recipe.name, pattern) for pattern in patterns):
            continue
        fingerprint = recipe.fingerprint()
        is_made = all(path.exists() for path in recipe.outputs)
        if is_made and stamps.get(recipe.name) == fingerprint and not force:
            continue
        if dry_run:
            print(f"{group}: {recipe.name} is out of date")
            continue
        started = time.perf_counter()
        for path in recipe.outputs:
            path.parent.mkdir(parents=True, exist_ok=True)
        recipe.make()
        stamps[recipe.name] = fingerprint
        STAMPS.mkdir(exist_ok=True)
        stamp_file.write_text(json.dumps(stamps, indent=1, sort_keys=True) + "\n")
        print(f"{group}: {recipe.name} ({time.perf_counter() - started:.1f} s)", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("patterns", nargs="*", default=["*"], help="recipe names, with wildcards")
    parser.add_argument("--group", choices=GROUPS, action="append")
    parser.add_argument("--force", action="store_true", help="also what is up to date")
    parser.add_argument("--dry-run", action="store_true", help="only say what would be made")
    args = parser.parse_args()
    for group in args.group or GROUPS:
        build_group(group, args.patterns, args.force, args.dry_run)


if __name__ == "__main__":
    main()
