"""What a seed stands for: a game, who sits in each seat, and the settings."""

from contextlib import suppress
from random import Random

from lnoe_gui.errors import InputError
from lnoe_gui.last_night.game import Game
from lnoe_gui.last_night.model.catalogue import all_rules
from lnoe_gui.last_night.setup.prologue import with_prologue
from lnoe_gui.last_night.setup.setup import Setup
from lnoe_gui.noches.game import Game as NochesGame
from lnoe_gui.noches.setup import make_setup
from lnoe_gui.storage.match import PERSON, AnyMatch, Match
from lnoe_gui.storage.settings import Settings
from lnoe_gui.tiled.library import shipped_sections
from tools.last_night.soak import Trial, pairs, random_mix
from tools.noches.soak import TABLES
from tools.window_soak.rarities import RARITIES, on_the_brink

_NOCHES_EVERY = 5
_PROLOGUE_SHARE = 0.2
"""Of the mixes that allow one."""
_LEVELS = ("random", "easy", "normal")


def match_for(seed: int) -> tuple[AnyMatch, str | None]:
    """And the first answer to give, unless that is left to chance like the rest."""
    if seed >= len(RARITIES):
        return _random_match(seed), None
    game, cue = on_the_brink(list(RARITIES)[seed])
    return Match(game, [PERSON] * game.setup.players), cue


def _random_match(seed: int) -> AnyMatch:
    chance = Random(f"match {seed}")
    if seed % _NOCHES_EVERY == 0:
        mode, seats = TABLES[seed // _NOCHES_EVERY % len(TABLES)]
        game = NochesGame(make_setup(seed=seed, mode=mode, players=seats))
        return Match(game, _players(seats, chance))
    setup = _last_night(seed, chance)
    return Match(Game(setup), _players(setup.players, chance))


def _last_night(seed: int, chance: Random) -> Setup:
    setup = random_mix(Trial(seed, *chance.choice(pairs()), extras=True))
    if chance.random() < _PROLOGUE_SHARE:
        with suppress(InputError):
            return with_prologue(shipped_sections(), setup)
    return setup


def _players(seats: int, chance: Random) -> list[str]:
    people = chance.choice((0.4, 0.7, 1))
    return [PERSON if chance.random() < people else chance.choice(_LEVELS) for _ in range(seats)]


def settings_for(seed: int) -> Settings:
    """Half the games stop a person for every card and ability, so that more are used."""
    chance, is_rare = Random(f"settings {seed}"), seed < len(RARITIES)
    return Settings(
        text_size=chance.choice((1.0, 1.0, 1.3)),
        reduced_motion=chance.random() < 0.2,
        coach=chance.random() < 0.3,
        ask=dict.fromkeys(all_rules() if chance.random() < 0.5 or is_rare else (), "always"),
    )
