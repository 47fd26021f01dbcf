"""Every sound that the game ships, with its room and its loudness."""

import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np

from tools.recipe import ASSETS, Recipe
from tools.sound import ambience, master, music, noches_music, stings
from tools.sound import forest_effects as forest
from tools.sound import hunger_effects as hunger
from tools.sound import noches_effects as noches
from tools.sound import scene_stings as scenes
from tools.sound import street_effects as street
from tools.sound import table_effects as table
from tools.sound.dsp import HALL, HOUSE, STREET, TABLE, Rng, Room, Signal

SOUNDS = ASSETS / "sound"
# Ceilings sit under the game's PEAK_LIMITS, because encoding moves the peaks.
EFFECT_CEILING = 0.52
MUSIC_CEILING = 0.225


@dataclass(frozen=True)
class Effect:
    """The cue is named after `synthesise`. `lufs` is the loudness of its loudest moment."""

    synthesise: Callable[[Rng], Signal]
    room: Room
    lufs: float
    variations: int = 1
    longest: float = 2.2


@dataclass(frozen=True)
class Loop:
    synthesise: Callable[[Rng], Signal]
    folder: str
    lufs: float
    ceiling: float


EFFECTS = (
    Effect(table.click, TABLE, -31, 3),
    Effect(table.step, TABLE, -38, 2),
    Effect(table.refuse, TABLE, -26),
    Effect(table.undo, TABLE, -27),
    Effect(table.dice, TABLE, -21, 4),
    Effect(table.reroll, TABLE, -23, 2),
    Effect(table.die_change, TABLE, -25, 2),
    Effect(table.card_draw, TABLE, -26, 3),
    Effect(table.card_play, TABLE, -23, 3),
    Effect(table.card_discard, TABLE, -27, 3),
    Effect(table.card_cancel, HOUSE, -21),
    Effect(table.shuffle, TABLE, -24, 2),
    Effect(table.item, TABLE, -24, 3),
    Effect(table.search, TABLE, -24, 3),
    Effect(table.hero_step, TABLE, -28, 4),
    Effect(table.zombie_step, TABLE, -28, 4),
    Effect(street.door, HOUSE, -25, 3),
    Effect(street.spawn, HOUSE, -21, 3),
    Effect(street.pit, STREET, -19),
    Effect(street.groan, STREET, -23, 4, 2.0),
    Effect(street.fend_off, HOUSE, -21, 3),
    Effect(street.hit, HOUSE, -18, 3),
    Effect(street.hero_wound, HOUSE, -17, 3),
    Effect(street.hero_death, HALL, -15, 1, 4.0),
    Effect(street.zombie_death, HOUSE, -19, 3),
    Effect(street.revolver, STREET, -16, 3, 1.4),
    Effect(street.shotgun, STREET, -14, 2, 1.7),
    Effect(street.flare, STREET, -19),
    Effect(street.miss, HOUSE, -24, 2),
    Effect(street.weapon_break, HOUSE, -20, 2),
    Effect(street.chainsaw, HOUSE, -17, 2),
    Effect(forest.explosion, STREET, -15, 2, 3.0),
    Effect(forest.fire, STREET, -22, 2),
    Effect(forest.pour, HOUSE, -24),
    Effect(forest.bark, STREET, -21),
    Effect(forest.token, TABLE, -28, 3),
    Effect(forest.experience, TABLE, -25),
    Effect(forest.upgrade, HALL, -21),
    Effect(forest.champion, STREET, -18, 2),
    Effect(street.lights_out, HOUSE, -20),
    Effect(street.taken_over, STREET, -17, 1, 2.8),
    Effect(street.thunder, STREET, -17, 2, 4.2),
    Effect(stings.prompt, HOUSE, -23),
    Effect(stings.fight, HALL, -18, 3, 1.6),
    Effect(stings.saved, HALL, -21, 1, 1.8),
    Effect(stings.heal, HALL, -21),
    Effect(stings.ability, HALL, -22, 2, 1.5),
    Effect(stings.effect_end, HOUSE, -26),
    Effect(stings.sun, HALL, -20, 1, 3.6),
    Effect(stings.zombie_turn, HALL, -20, 2),
    Effect(stings.hero_turn, HALL, -21, 2),
    Effect(stings.hero_ready, HOUSE, -25, 2),
    Effect(stings.heroes_win, HALL, -15, 1, 6.5),
    Effect(stings.zombies_win, HALL, -15, 1, 6.5),
    Effect(scenes.last_stand, HALL, -18, 2, 2.0),
    Effect(scenes.hero_rises, HALL, -16, 1, 3.6),
    Effect(scenes.token_turn, HALL, -23),
    Effect(scenes.discovery, HALL, -19, 1, 2.6),
    Effect(scenes.last_turn, HALL, -17, 1, 4.6),
    Effect(hunger.grave_weapon, HOUSE, -20, 2),
    Effect(hunger.collapse, STREET, -16, 1, 3.4),
    Effect(hunger.crossbow, HOUSE, -21, 2),
    Effect(hunger.lock, HOUSE, -23, 2),
    Effect(noches.noches_day, HALL, -26, 2),
    Effect(noches.noches_vampire, HALL, -18, 3),
    Effect(noches.noches_bite, HOUSE, -18, 3),
    Effect(noches.noches_slain, HALL, -18, 2),
    Effect(noches.noches_escape, STREET, -24, 2),
    Effect(noches.noches_caught, HOUSE, -20, 2),
    Effect(noches.noches_strike, HOUSE, -19, 3),
    Effect(noches.noches_critical, HALL, -17, 2),
    Effect(noches.noches_fumble, HOUSE, -24, 2),
    Effect(noches.noches_rescue, HOUSE, -23, 2),
    Effect(noches.noches_buy, TABLE, -25, 3),
    Effect(noches.noches_rest, HOUSE, -26, 2),
    Effect(noches.noches_explore, HOUSE, -24, 2),
    Effect(noches.noches_event, HALL, -21, 2),
    Effect(noches.noches_feed, TABLE, -26, 3),
    Effect(noches.noches_blood_gain, HOUSE, -26, 2),
    Effect(noches.noches_blood_loss, HOUSE, -26, 2),
    Effect(noches.noches_death, HALL, -17, 1, 3.6),
    Effect(noches.noches_leader, HOUSE, -26, 2),
    Effect(noches.noches_revolt, STREET, -18, 1),
    Effect(noches.noches_sunrise, HALL, -16, 1, 6.0),
    Effect(noches.noches_defeat, HALL, -16, 1, 6.0),
)
LOOPS = (
    Loop(ambience.night, "ambience", -38, 0.052),
    Loop(ambience.rain, "ambience", -35, 0.066),
    Loop(music.title, "music", -24, MUSIC_CEILING),
    Loop(music.calm, "music", -29, MUSIC_CEILING),
    Loop(music.uneasy, "music", -27.5, MUSIC_CEILING),
    Loop(music.dread, "music", -25, MUSIC_CEILING),
    Loop(noches_music.blizzard, "ambience", -34, 0.11),
    Loop(noches_music.noches_calm, "music", -29, MUSIC_CEILING),
    Loop(noches_music.noches_uneasy, "music", -27.5, MUSIC_CEILING),
    Loop(noches_music.noches_dread, "music", -25, MUSIC_CEILING),
)


def _seeded(path: Path) -> Rng:
    return np.random.default_rng(zlib.crc32(path.stem.encode()))


def make_effect(effect: Effect, paths: tuple[Path, ...]) -> None:
    for path in paths:
        sound = effect.room(effect.synthesise(_seeded(path)))
        mastered = master.master_effect(sound, effect.lufs, EFFECT_CEILING, effect.longest)
        master.write_effect(path, mastered)


def make_loop(loop: Loop, path: Path) -> None:
    sound = loop.synthesise(_seeded(path))
    master.write_loop(path, master.master_loop(sound, loop.lufs, loop.ceiling))


def recipes() -> Iterator[Recipe]:
    for effect in EFFECTS:
        cue = effect.synthesise.__name__.replace("_", "-")
        paths = tuple(SOUNDS / "effects" / f"{cue}-{n + 1}.ogg" for n in range(effect.variations))
        yield Recipe(f"effects/{cue}", paths, partial(make_effect, effect, paths))
    for loop in LOOPS:
        name = f"{loop.folder}/{loop.synthesise.__name__.replace('_', '-')}"
        path = SOUNDS / f"{name}.ogg"
        yield Recipe(name, (path,), partial(make_loop, loop, path))
