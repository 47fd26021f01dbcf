"""Builds random cards from the vocabulary. Each must be refused by file and key, or play.

python -m tools.last_night.random_cards [COUNT [FIRST_SEED]]
"""

import json
import re
import sys
from collections.abc import Sequence
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any, get_args

from lnoe_gui.ai.levels import player_for, turn_for
from lnoe_gui.errors import InputError
from lnoe_gui.last_night.definitions.vocabulary.grammar import COST_AMOUNTS, LASTING, SHOTS, VERBS
from lnoe_gui.last_night.game import Game
from lnoe_gui.last_night.model import card as words
from lnoe_gui.last_night.model.card import Card, Clause
from lnoe_gui.last_night.model.state import SIDES
from lnoe_gui.storage.last_night.state_checks import StateChecker
from lnoe_gui.user_content.last_night.cards import read_card
from lnoe_gui.user_content.last_night.trials import trial_of
from tools.last_night.soak_invariants import Auditor

MOST_ANSWERS = 4000
"""A short game that takes more is stuck."""
_KEYS = "|".join({*Card.__struct_fields__, *Clause.__struct_fields__})
_NAMES = {
    "cards": ("Gun", "Revolver", "Hand Weapon"),
    "any cards": ("", "", "Fight", "Townsfolk"),
    "keyword": ("Holy",),
    "": ("",),
}
_KINDS = ("item", "item", "event", "event", "event", "immediate", "ability", "ability", "upgrade")


def _deed(chance: Random, verb: words.Verb) -> str:
    grammar = VERBS[verb]
    amounts = [*map(str, grammar.amounts), *(f"D{sides}" for sides in grammar.dice)]
    return f"{verb} {chance.choice(amounts or _NAMES[grammar.names])}"


def _effect(chance: Random, verb: words.Verb) -> dict[str, Any]:
    grammar = VERBS[verb]
    lasts = grammar.holds == "lasts" and chance.random() < 0.5
    timings = LASTING if lasts else grammar.timings or get_args(words.Timing)
    fellows = [v for v, g in VERBS.items() if (g.holds if lasts else set(g.timings) & {*timings})]
    price = chance.choice(list(COST_AMOUNTS))
    effect: dict[str, Any] = {"do": [_deed(chance, verb)]}
    if fellows and chance.random() < 0.3:
        effect["do"].append(_deed(chance, chance.choice(fellows)))
    is_shot = verb in SHOTS
    likelihoods = {
        "when": (0.5, chance.sample(timings, min(len(timings), chance.choice((1, 1, 2))))),
        "target": (0.3, chance.choice(get_args(words.Target))),
        "range": (0.95 if is_shot else 0.1, chance.randint(0, 5)),
        "heroes": (0.12, chance.choice(("Male", "Female", "Student"))),
        "only": (0.2, chance.choice(get_args(words.Condition))),
        "cost": (0.4, f"{price} {chance.choice(COST_AMOUNTS[price] or ('',))}"),
        "roll": (0.95 if is_shot else 0.25, chance.randint(1, 6)),
        "once": (0.25, chance.choice(get_args(words.Limit))),
        "lasts": (0.98 if lasts else 0.02, chance.choice(get_args(words.Duration))),
        "ends": (0.2 if lasts else 0.01, chance.choice(get_args(words.Ending))),
    }
    return effect | {key: value for key, (p, value) in likelihoods.items() if chance.random() < p}


def random_text(chance: Random, verb: words.Verb) -> str:
    kind, side = chance.choice(_KINDS), chance.choice(VERBS[verb].sides)
    verbs = [verb, *chance.sample(list(VERBS), chance.choice((0, 0, 1, 2)))]
    effects = [_effect(chance, each) for each in verbs]
    lines = ['title = "Odd {One}"', f'kind = "{kind}"', f'side = "{side}"']
    lines += ["tokens = 2"] * any("token" in effect.get("cost", "") for effect in effects)
    lines += ['keywords = ["Hand Weapon"]'] * (kind == "item" and chance.random() < 0.3)
    if (kind, side) == ("upgrade", "heroes"):
        boost = chance.choice(("amount = 2", "roll = 2"))
        lines += ['deck = "melee"', f"boost = {{ price = 1, {boost} }}"]
    for effect in effects:
        lines += ["[[effects]]", *(f"{key} = {json.dumps(value)}" for key, value in effect.items())]
    return "\n".join(lines)


def playable_card(seed: int, folder: Path) -> tuple[Card, int]:
    """The first that reads, and how many were refused before it. Seeds take the verbs in turn."""
    chance, path = Random(seed), folder / "odd-one.toml"
    for refused in range(10_000):
        path.write_text(random_text(chance, list(VERBS)[seed % len(VERBS)]), "utf-8")
        try:
            return read_card(path, ()), refused
        except InputError as error:
            assert re.match(rf"odd-one\.toml: .*'({_KEYS})'", str(error)), error
    raise AssertionError(f"no card can be made with the verb of seed {seed}")


def play_checked(card: Card, seed: int, levels: Sequence[str]) -> Game:
    game = Game(trial_of(card, (), seed))
    auditor, players = Auditor(game), [player_for(level) for level in levels]
    for _ in range(MOST_ANSWERS):
        if game.decision is None:
            break
        game.answer(players[game.decision.seat].choose(turn_for(game)))
        auditor.check()
    assert game.winner in SIDES, "the game is stuck"
    checker = StateChecker(game.setup, game.table.state.last_id)
    for event in set(game.events):
        checker.check_names(event)
    return game


def main(count: int = 200, first: int = 0) -> None:
    """The computer plays every third card's side."""
    failed = refusals = 0
    with TemporaryDirectory() as folder:
        for seed in range(first, first + count):
            card, refused = playable_card(seed, Path(folder))
            refusals += refused
            levels = ["random", "random"]
            levels[card.side == "heroes"] = "random" if seed % 3 else "normal"
            try:
                play_checked(card, seed, levels)
            except Exception as error:
                failed += 1
                print(f"Seed {seed}: {error!r}\n  {card}", flush=True)
    print(f"{refusals} cards were refused by file and key. {count} played, and {failed} failed.")
    sys.exit(bool(failed))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
