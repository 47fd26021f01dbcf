"""Adds any missing saves, settings and schema to tests/saves.

Every later release must load them, so this never replaces a save.
"""

import json
import os
import sys
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from random import Random
from typing import Any

from msgspec.structs import replace

from lnoe_gui import Game, new_game, player_for, turn_for
from lnoe_gui.ai.last_night.campaigning import any_night, night_after
from lnoe_gui.last_night.actions.standing_orders import EVERY_CHANCE
from lnoe_gui.last_night.campaign.camp import first_camp
from lnoe_gui.last_night.model.derived import RUBBLE
from lnoe_gui.last_night.model.events import CardPlayed
from lnoe_gui.last_night.model.rule import RULES
from lnoe_gui.last_night.model.state import GRAVE_DEAD, HEROES, RED_ZOMBIE, ZOMBIES, Side, World
from lnoe_gui.last_night.setup.prologue import next_setup, with_prologue
from lnoe_gui.last_night.setup.rising import rising_nights
from lnoe_gui.last_night.setup.setup import Setup
from lnoe_gui.storage.last_night.save_format import SAVE_FORMAT
from lnoe_gui.storage.match import PERSON, Match
from lnoe_gui.storage.occasion import Occasion
from lnoe_gui.storage.person import INKS, Person
from lnoe_gui.storage.saves import write_match
from lnoe_gui.storage.settings import Settings, save_settings, settings_path
from lnoe_gui.teaching.last_night.first_night import first_night
from lnoe_gui.tiled.library import shipped_sections
from lnoe_gui.user_content.last_night.library import shipped
from tools.last_night.soak_secrets import random_answer
from tools.save_schema import breaking_changes, describe

KEPT = Path(__file__).resolve().parents[2] / "tests" / "saves"
HOMES = KEPT.with_name("homes")
"""A player's data folder from each release. Its saves may use the files in it."""
SEEDS = range(2000)
LAST_ROUND = 6

Condition = Callable[[Game], bool]
Start = Callable[[int], Iterable[Match[Game]]]
"""The games to look through, for a seed."""

_NAMES = ("Ana", "Ben", "Оля", "李")
FRIENDS = [Person(ink, name, ink) for name, ink in zip(_NAMES, INKS, strict=False)]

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


def _is_mid_night(game: Game) -> bool:
    return game.table.world.round > 1 and _in_a_move(game)


def _dealt(prologue: list[str] | None = None, **choices: Any) -> Start:
    """The game; or its prologue's nights, with those rules, and then the game that they lead to."""

    def matches(seed: int) -> Iterator[Match[Game]]:
        sections, full = shipped_sections(), new_game(seed=seed, **choices).setup
        setup: Setup | None = full if prologue is None else with_prologue(sections, full, prologue)
        while setup:
            yield Match(Game(setup), ["normal"] + [PERSON] * (setup.players - 1))
            setup = next_setup(sections, setup, _won_by_the_hero(setup)) if setup.prologue else None

    return matches


def _won_by_the_hero(night: Setup) -> World:
    """Random play all but never wins a night, so the Hero is granted it, with its first cards."""
    game = Game(night)
    while game.decision and not game.table.world.round:
        game.answer(game.decision.options[0].id)
    return replace(game.table.world, winner=HEROES)


def _second_night_of_the_campaign(seed: int) -> Iterator[Match[Game]]:
    library = shipped()
    camp = first_camp(library.campaigns["the-long-way-out"], seed, 2)
    game = Game(any_night(library.sections, library.sheets, camp))
    while game.decision:
        game.answer(player_for("normal").choose(turn_for(game)))
    yield Match(Game(night_after(library.sections, library.sheets, game)), ["normal", PERSON])


def _four_friends(seed: int) -> Iterator[Match[Game]]:
    game = new_game(seed=seed, players=4)
    while game.decision and not game.table.world.seats[0].hand:
        game.answer(game.decision.options[0].id)
    orders = dict.fromkeys(game.table.world.seats[0].hand, (EVERY_CHANCE.id,))
    yield Match(game, [PERSON] * 4, sitters=dict(enumerate(FRIENDS)), orders=orders)


def _third_rising_night(seed: int) -> Iterator[Match[Game]]:
    step = rising_nights()[HEROES][2]
    game = Game(step.setup(shipped_sections(), seed))
    yield Match(game, [step.opponent, PERSON], occasion=Occasion(HEROES, 3))


Moments = dict[str, tuple[Start, list[Condition]]]
"""For each save, how its game starts and what must hold at the decision to stop at."""

_FIRST_RELEASE: Moments = {
    "opening": (_dealt(), [lambda game: bool(game.bookmark.answers)]),
    "mid-fight": (_dealt(), [_mid_fight]),
    "mid-response": (_dealt(players=3), [_mid_response]),
    "six-seats-late": (_dealt(players=6), [_late]),
    "finished": (_dealt(players=4), [lambda game: game.winner is not None]),
    "advanced-mid-fight": (
        _dealt(scenario="escape-in-the-truck", players=5),
        [_has_risen_hero, _mid_fight],
    ),
    "advanced-mid-response": (
        _dealt(scenario="defend-the-manor-house"),
        [lambda game: bool(game.table.world.effects), _mid_response],
    ),
    "forest-mid-fight": (
        _dealt(scenario="salvage-mission", players=4),
        [_has_champion, _has_token("fire"), _has_upgrade(ZOMBIES), _mid_fight],
    ),
    "forest-mid-response": (
        _dealt(scenario="lost-in-the-woods", players=3),
        [_has_champion, _has_upgrade(HEROES), _mid_response],
    ),
    "forest-burned-down": (
        _dealt(scenario="escape-in-the-plane"),
        [_has_token(RUBBLE), _in_a_move],
    ),
}
_GROWING_HUNGER: Moments = {
    "hunger-mid-fight": (
        _dealt(expansion="hunger", rules=["grave-dead", "grave-weapons"], players=4),
        [_fights_an_armed_grave_dead, _mid_fight],
    ),
    "hunger-doors": (
        _dealt(expansion="hunger", rules=["doors", "exploration-tokens"]),
        [_has_token("door"), _has_locked_door, _in_a_move],
    ),
    "hunger-horde": (
        _dealt(scenario="zombie-apocalypse", players=6),
        [_has_zombie(RED_ZOMBIE), _mid_response],
    ),
    "prologue-night": (
        _dealt(prologue=["all-alone"], scenario="plague-carriers"),
        [_is_a_later_night, _in_a_move],
    ),
    "prologue-finale": (
        _dealt(prologue=[], scenario="burn-it-to-the-ground"),
        [_is_a_finale, _in_a_move],
    ),
}
_COMING_BACK: Moments = {
    "campaign-night": (_second_night_of_the_campaign, [_is_mid_night]),
    "campaign-camp": (_second_night_of_the_campaign, [lambda game: game.winner is not None]),
    "four-friends": (_four_friends, [_mid_fight]),
    "rising-night": (_third_rising_night, [_is_mid_night]),
    "first-night": (lambda seed: [first_night(HEROES, seed)], [_mid_fight]),
    "own-cards": (_dealt(scenario="hold-the-mill"), [_is_mid_night]),
}
RELEASES = {"0.1.0": _FIRST_RELEASE, "0.2.0": _GROWING_HUNGER, "0.3.0": _COMING_BACK}


def _positions(start: Start) -> Iterator[Match[Game]]:
    """Only the early rounds of each game, to keep the files small."""
    for seed in SEEDS:
        for match in start(seed):
            game, chance = match.game, Random(seed)
            while game.decision and game.table.world.round <= LAST_ROUND:
                game.answer(random_answer(game.decision, chance))
                yield match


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
    os.environ["LNOE_HOME"] = str(HOMES / folder.name)
    for name, (start, conditions) in moments.items():
        if not (path := folder / f"{name}.json").exists():
            match = next(m for m in _positions(start) if all(holds(m.game) for holds in conditions))
            write_match(match, path, name)
            print(f"Kept {path.name}: seed {match.game.setup.seed}")
    os.environ["LNOE_HOME"] = str(folder)
    if not settings_path().exists() and (warning := save_settings(SETTINGS)):
        sys.exit(warning)


def main() -> None:
    keep_schema()
    for release, moments in RELEASES.items():
        keep_release(KEPT / release, moments)


if __name__ == "__main__":
    main()
