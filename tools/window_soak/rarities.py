"""What random games seldom reach, each with a game that makes it likely. These are the first seeds.

The rules alone play such a game over and over until the thing comes up. The window is then given
that game one answer earlier, so a change to the rules or the dice cannot quietly lose it.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from random import Random
from typing import Any

from msgspec import structs

from lnoe_gui.last_night.game import Game
from lnoe_gui.last_night.model.content import shipped_sheets
from lnoe_gui.last_night.model.state import Step
from lnoe_gui.last_night.position import position
from lnoe_gui.last_night.setup.setup import Setup, make_setup
from lnoe_gui.noches.cards import copies_of, shipped_cards
from lnoe_gui.noches.game import Game as NochesGame
from lnoe_gui.noches.position import position as noches_position
from lnoe_gui.tiled.library import shipped_sections
from tools.last_night.soak_secrets import random_answer
from tools.window_soak.coverage import words_in

AnyGame = Game | NochesGame

_MOST_TRIES = 500
_PARTY = ("becky", "billy", "johnny", "sally")
_CELL = "F6"


def _set_up(seed: int, **choices: Any) -> Setup:
    return make_setup(shipped_sections(), seed=seed, **choices)


def _fresh(**choices: Any) -> Callable[[int], Game]:
    return lambda seed: Game(_set_up(seed, **choices))


def _huddled(step: Step, rules: tuple[str, ...] = (), **staged: Any) -> Callable[[int], Game]:
    """All the Heroes in one zone as a turn begins, which is where a replay can start."""

    def game(seed: int) -> Game:
        setup = _set_up(seed, expansion="all", rules=rules, heroes=_PARTY)
        return position(setup, heroes=dict.fromkeys(_PARTY, _CELL), step=step, **staged)

    return game


def _with_own_heroes(seed: int) -> Game:
    """No shipped Hero has these two abilities."""
    shipped = shipped_sheets()
    own = {
        name: structs.replace(shipped.heroes[name], abilities=("scrapper", "spur-them-on"))
        for name in _PARTY
    }
    setup = _set_up(seed, heroes=_PARTY, sheets=replace(shipped, heroes={**shipped.heroes, **own}))
    return position(setup, heroes=dict.fromkeys(_PARTY, _CELL), step="sun", zombies=[_CELL] * 3)


def _with_no_vampire_left(seed: int) -> NochesGame:
    slain = copies_of(card for card in shipped_cards() if card.kind == "vampire")
    teams: dict[str, list[str]] = {"ines": [], "tomas": []}
    return noches_position(teams, step="reveal", day=25, trophies={"ines": slain}, seed=seed)


def _with_objects_to_hand_round(seed: int) -> NochesGame:
    teams = {"ines": ["neighbour", "revolver"], "tomas": ["neighbour", "torch"], "lucia": []}
    return noches_position(teams, step="reveal", mode="hardcore", seed=seed)


_alone = partial(_fresh, scenario="one-in-the-dark", heroes=["becky"])
_armed = partial(_huddled, rules=("grave-weapons",), zombies=[_CELL] * 2)

RARITIES: dict[str, Callable[[int], AnyGame]] = {
    # Kinds of decision
    "arm": _with_objects_to_hand_round,
    "disarm": _armed("sun", weapons={_CELL: "rusty-axe"}, items={"billy": ["baseball-bat"]}),
    "knock-away": _huddled(
        "sun",
        zombies=[_CELL] * 4,
        hands={0: ["knocked-away"]},
        items={"billy": ["revolver", "baseball-bat"]},
    ),
    "pace": _huddled(
        "sun",
        rules=("grave-weapons", "grave-dead"),
        others=[("grave-dead", "A1")],
        traits={"grave-dead": "freshly-dead"},
        weapons={"A1": "crawling-torso"},
    ),
    "recall": _fresh(),
    "second-target": _huddled(
        "hero-choice", zombies=["F7"] * 3, items={"billy": ["hunting-rifle"]}
    ),
    "spray": _armed("sun", weapons={_CELL: "blood-spray"}),
    "sun": _alone(rules=["all-alone"]),
    "tend": _huddled("hero-choice", wounds={"billy": 1, "johnny": 1, "sally": 1}),
    # Events, and the rules that they name
    "QuietNight": _with_no_vampire_left,
    "barbed-wire": _armed("sun", weapons={_CELL: "barbed-wire"}),
    "camp": _fresh(scenario="lost-in-the-woods"),
    "crater": _fresh(scenario="burn-em-out"),
    "freshly-dead": _fresh(rules=["grave-dead"]),
    "longer-night": _alone(rules=["longer-night", "self-aid"]),
    "newcomer": _fresh(rules=["exploration-tokens"]),
    "pack-mentality": _fresh(rules=["grave-dead"]),
    "scrapper": _with_own_heroes,
    "survivor": _fresh(scenario="salvage-mission", mission="gather-survivors"),
}


def on_the_brink(rarity: str) -> tuple[AnyGame, str | None]:
    """A game, and the answer that brings the rarity on. None if the game opens with it."""
    for seed in range(_MOST_TRIES):
        game, chance, seen = RARITIES[rarity](seed), Random(seed), 0
        answers: list[str] = []
        while game.decision and not has_come_up(rarity, game, seen):
            seen = len(game.events)
            answers.append(random_answer(game.decision, chance))
            game.answer(answers[-1])
        if game.decision:
            game = RARITIES[rarity](seed)
            for answer in answers[:-1]:
                game.answer(answer)
            return game, answers[-1] if answers else None
    raise AssertionError(f"'{rarity}' came up in none of {_MOST_TRIES} games")


def has_come_up(rarity: str, game: AnyGame, since: int) -> bool:
    if game.decision and game.decision.kind == rarity:
        return True
    return any(rarity in (type(e).__name__, *words_in(e)) for e in game.events[since:])
