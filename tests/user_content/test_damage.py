"""Seeded damage: each file reads cleanly or gets a clear error, and what reads can be played."""

import json
import re
from contextlib import suppress
from random import Random

import pytest

from lnoe_gui.ai.arena import play_out
from lnoe_gui.errors import InputError
from lnoe_gui.last_night.game import Game
from lnoe_gui.last_night.model.catalogue import all_rules, rule_ids
from lnoe_gui.last_night.model.content import LAYOUTS
from lnoe_gui.last_night.model.state import HEROES, SIDES, ZOMBIES
from lnoe_gui.paths import ASSETS, MAPS
from lnoe_gui.storage.match import Match
from lnoe_gui.storage.saves import load_match, write_match
from lnoe_gui.teaching.lessons.check import rehearse
from lnoe_gui.teaching.lessons.shelf import read_own_lesson
from lnoe_gui.tiled.art import read_art
from lnoe_gui.tiled.reader import read_section
from lnoe_gui.user_content.last_night.library import (
    installed,
    read_own_scenario,
    shipped,
    why_left_out,
    with_scenario,
)
from lnoe_gui.user_content.last_night.sheets import read_hero, read_scenario

CONTENT = ASSETS / "content"
JUNK = ("", "0", "-1", "7", "160", "99999", "1e400", "nan", "true", "[]", "{}", "é\0", "{0}", '"')
SHORT = 'title = "A"\nturns = 2\n'
GOALS = 'hero_goal = {{objective = "{}", count = 2}}\nzombie_goal = {{objective = "{}"}}\n'


def damaged(text, chance):
    pieces = re.split(r"([\w.-]+|\n)", text)
    for _ in range(chance.randint(1, 2)):
        at, other = (chance.randrange(len(pieces)) for _ in range(2))
        pieces[at] = chance.choice((*JUNK, pieces[other], pieces[at].upper(), pieces[at] * 2))
    text = "".join(pieces)
    return text[: chance.randrange(len(text))] if chance.random() < 0.05 else text


def read_map(path):
    why_left_out(read_section(path))
    read_art(path)


def plays_and_saves(setup, path):
    game = Game(setup)
    play_out(game, ["random"] * game.setup.players)
    write_match(Match(game, ["random"] * setup.players), path)
    return load_match(path).game.winner in SIDES


@pytest.mark.slow
@pytest.mark.parametrize(
    ("source", "read", "count"),
    [
        (
            CONTENT / "heroes/amanda.toml",
            lambda path: read_hero(path, shipped().sections, all_rules()),
            300,
        ),
        (
            CONTENT / "scenarios/salvage-mission.toml",
            lambda path: read_scenario(path, {}, shipped().sheets),
            300,
        ),
        (CONTENT / "lessons/fights.toml", lambda path: rehearse(read_own_lesson(path)), 80),
        (MAPS / "gun-shop-corner.tmx", read_map, 60),
    ],
    ids=["hero", "scenario", "lesson", "map"],
)
def test_damage_gives_a_clean_read_or_a_short_error_with_the_files_name(put, source, read, count):
    refused = 0
    for seed in range(count):
        path = put(f"mine{source.suffix}", damaged(source.read_text("utf-8"), Random(seed)))
        try:
            read(path)
        except InputError as error:
            refused += 1
            assert path.name in str(error), seed
            assert len(str(error)) < 1200, seed
    assert 0 < refused < count


def test_any_mix_of_goals_and_rules_is_refused_or_plays_to_its_end(put, home):
    objectives = [all_rules()[name] for name in rule_ids("objective")]
    played = 0
    for seed in range(30):
        chance = Random(seed)
        goals = (
            chance.choice([o.id for o in objectives if o.side == s]) for s in (HEROES, ZOMBIES)
        )
        text = SHORT + GOALS.format(*goals).replace('-place"', '-place", place = "Gym"')
        text += f"rules = {json.dumps(chance.sample(rule_ids('special'), chance.randint(0, 3)))}\n"
        text += f'heroes = {chance.randint(1, 4)}\nlayouts = "{chance.choice(LAYOUTS)}"\n'
        text += f'centre = "{chance.choice(("", "manor"))}"'
        setup = None
        with suppress(InputError):
            scenario = read_own_scenario(put("mine.toml", text), shipped())
            setup = with_scenario(shipped(), scenario).setup(seed=seed, scenario="mine")
        if setup:
            assert plays_and_saves(setup, home / "save.json"), text
            played += 1
    assert played > 3


def test_a_map_with_objects_moved_or_retyped_is_refused_or_plays_to_its_end(put, home):
    text = (CONTENT / "starters/map.tmx").read_text("utf-8")
    text = re.sub(r"(?s)\$tilesets.*</layer>", "", text)
    put("scenarios/a.toml", SHORT + GOALS.format("kill-zombies", "kill-heroes"))
    kinds = ("cliff", "wall", "zone", "forest", "area", "pit", "door", "")
    played = 0
    for seed in range(30):
        chance, lines = Random(seed), text.splitlines()
        at = chance.choice([n for n, line in enumerate(lines) if "<object " in line])
        key = chance.choice(("type", "type", " x", " y"))
        value = chance.choice(kinds) if key == "type" else 160 * chance.randrange(6)
        lines[at] = re.sub(f'{key}="\\w+"', f'{key}="{value}"', lines[at])
        path = put(f"maps/mine-{seed}.tmx", "\n".join(lines))
        library = installed()
        assert not any("cannot be read (" in fault for fault in library.faults)
        if not library.faults:
            layout = chance.choice(library.sheets.scenarios["a"].layouts)
            setup = library.setup(seed=seed, scenario="a", layout=layout, corners=[path.stem])
            assert plays_and_saves(setup, home / "save.json"), seed
            played += 1
        path.unlink()
    assert played > 3
