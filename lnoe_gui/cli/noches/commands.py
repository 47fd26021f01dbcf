"""What Noches de Sangre supplies to the shared commands."""

from argparse import Namespace
from functools import partial
from zlib import crc32

from msgspec import msgpack

from lnoe_gui.ai.levels import player_for
from lnoe_gui.cli.game_commands import Commands, Facts, Installed, Series, Start, first_seed
from lnoe_gui.cli.noches.check_content import CONTENTS
from lnoe_gui.games import GAMES, NOCHES
from lnoe_gui.noches.game import Game
from lnoe_gui.noches.setup import MODE_TITLES, MODES, Setup, make_setup
from lnoe_gui.noches.state import SIDES
from lnoe_gui.storage.match import PERSON, Match
from lnoe_gui.user_content.noches.library import installed
from lnoe_gui.user_content.noches.starters import CARD_STARTER
from lnoe_gui.words import counted

_TITLE = GAMES[NOCHES].title
_PLAY = "{lnoe} play --game noches --level normal --with-noches-card {id}"


class _Noches(Commands[Game, Setup]):
    contents = CONTENTS
    contents_named = "Noches cards"
    starts = {"noches-card": Start(CARD_STARTER, _PLAY)}  # noqa: RUF012

    def new_match(self, arguments: Namespace) -> Match[Game]:
        """With a level, the computer takes every seat but the first, or the only one."""
        setup = _setup(arguments, first_seed(arguments))
        players = [player_for(arguments.level).name if arguments.level else PERSON] * setup.players
        if setup.players > 1:
            players[0] = PERSON
        return Match(Game(setup), players)

    def series(self, arguments: Namespace, seeds: range) -> Series[Setup]:
        level = player_for(arguments.level or "normal").name
        setups = [_setup(arguments, seed) for seed in seeds]
        first = setups[0]
        return Series(
            f"{_TITLE} ({MODE_TITLES[first.mode]}, {counted(first.players, f'{level} player')})",
            setups,
            [level] * first.players,
            {side: side.title() for side in SIDES},
            partial(_file_name, level),
            {card.id: card.name for card in first.of_kind("character")},
        )

    def describe(self, game: Game) -> tuple[Facts, str, list[str]]:
        setup, day = game.setup, game.table.world.day
        facts: Facts = {
            "mode": setup.mode,
            "seed": setup.seed,
            "day": day,
            "characters": setup.characters,
        }
        when = "finished" if game.winner else f"on day {day}"
        seats = list(map(setup.name, range(setup.players)))
        return facts, f"{_TITLE} ({MODE_TITLES[setup.mode]}), {when}", seats

    def installed(self) -> Installed:
        library = installed()
        ours = [card.id for card in library.cards_with(()) if not card.own]
        own = {name: "yours" if name in library.extras else "changed" for name in library.own}
        shown = [*ours, *(f"{name} ({mark})" for name, mark in own.items())]
        return Installed({"modes": MODES, "noches_cards": [*ours, *own]}, {"noches_cards": shown})


COMMANDS = _Noches()


def _setup(arguments: Namespace, seed: int) -> Setup:
    choices = {"players": arguments.players, "mode": arguments.mode}
    return installed().setup(seed=seed, with_cards=arguments.with_noches_card, **choices)


def _file_name(level: str, setup: Setup) -> str:
    is_usual = setup == make_setup(seed=setup.seed, players=setup.players, mode=setup.mode)
    own = "" if is_usual else f"-{crc32(msgpack.encode((setup.cards, setup.house))):08x}"
    return f"noches-{setup.mode}-{setup.players}p-{level}{own}-seed-{setup.seed:04}"
