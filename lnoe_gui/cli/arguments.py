"""The commands and their flags. Scripts depend on these names."""

import os
import re
from argparse import SUPPRESS, Action, ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any, NoReturn

from lnoe_gui.cli.game_flags import FLAGS
from lnoe_gui.errors import InputError, suggestion
from lnoe_gui.games import GAMES, MAIN_GAME, OTHER_GAMES
from lnoe_gui.version import __version__
from lnoe_gui.words import sentence

MOST_GAMES = 100_000
MOST_JOBS = 60

_COMMANDS = {
    "play": ("play", "open straight into a game; people play any side that is left out"),
    "simulate": ("simulate", "play computer against computer, with no window"),
    "review": ("review", "find where a finished game was won and lost"),
    "list": ("installed", "list the ids of what is installed"),
    "check": ("check", "say what a save, pack or content file is, or what is wrong with it"),
    "check-map": ("{}.check_map", "say how the rules read a Tiled map, or what is wrong with it"),
    "new": ("new", "write a map, scenario, Hero or lesson to start your own from"),
    "pack": (
        "packs",
        "gather a scenario or campaign of your own, with all that it needs, in one zip",
    ),
    "add": ("packs", "install a pack"),
    "remove": ("packs", "take a pack out again, keeping whatever you have changed"),
    "bench": ("{}.bench", "measure start-up, frames, the rules and memory"),
}
"""Each command's module and help. Where there is a {}, it is in the main game's folder."""


class _Parser(ArgumentParser):
    def __init__(self, **options: Any) -> None:
        # An abbreviation that works today could clash with a flag added later.
        super().__init__(allow_abbrev=False, **options)

    def error(self, message: str) -> NoReturn:
        message = message.removeprefix("argument ").rstrip(".")
        raise InputError(f"{message}. See '{self.prog} --help'.")

    def _check_value(self, action: Action, value: Any) -> None:
        if action.choices is not None and value not in action.choices:
            raise InputError(
                f"There is no {action.dest} '{value}'. {suggestion(value, action.choices)}"
            )


def parse(argv: Sequence[str] | None) -> Namespace:
    parsers = _parsers()
    arguments, unknown = parsers[None].parse_known_args(argv)
    parser = parsers[arguments.command]
    if unknown:
        flag = unknown[0].partition("=")[0]
        if not flag.startswith("-"):
            parser.error(f"'{unknown[0]}' was not expected")
        shown = [action for action in parser._actions if action.help != SUPPRESS]
        flags = [action.option_strings[-1] for action in shown if action.option_strings]
        raise InputError(f"'{parser.prog}' has no flag {flag}. {suggestion(flag, flags)}")
    if arguments.command and arguments.load is not None:
        raise InputError(f"--load opens a saved game, so it cannot go with '{arguments.command}'.")
    if "game" in arguments:
        _refuse_other_games_flags(arguments)
    return arguments


def _parsers() -> dict[str | None, ArgumentParser]:
    main = _Parser(
        prog="lnoe",
        description="Last Night on Earth, an unofficial fan adaptation. "
        "With no command, it opens the game.",
    )
    main.add_argument("--version", action="version", version=f"lnoe {__version__}")
    main.add_argument("--load", metavar="SAVE", help="open a saved game, by its file or its name")
    _add_home(main)
    _add_size(main)
    main.set_defaults(module="window", home=None, size=None)
    commands = main.add_subparsers(dest="command", metavar="COMMAND", title="commands")
    parsers: dict[str | None, ArgumentParser] = {None: main}
    for name, (module, about) in _COMMANDS.items():
        parser = commands.add_parser(name, help=about, description=f"{sentence(about)}.")
        parsers[name] = parser
        parser.set_defaults(module=module.format(GAMES[MAIN_GAME].folder))
        _add_home(parser)
        if name != "play":
            parser.add_argument("--json", action="store_true", help="print one JSON object")
    _add_setup(parsers["play"], left_out="people")
    for game in GAMES:
        for name, about in FLAGS.of(game).switches.items():
            parsers["play"].add_argument(f"--{name}", action="store_true", help=about)
        for name, about, metavar, _ in FLAGS.of(game).phrases:
            parsers["play"].add_argument(f"--{name}", metavar=metavar, nargs="+", help=about)
    _add_size(parsers["play"])
    _add_setup(parsers["simulate"], left_out="normal")
    _add_series(parsers["simulate"])
    parsers["review"].add_argument("save", metavar="SAVE", help="its file or its name")
    parsers["check"].add_argument("file", metavar="FILE", type=_path)
    parsers["check-map"].add_argument("file", metavar="FILE.tmx", type=_path)
    parsers["check-map"].add_argument(
        "--png", metavar="OUT", type=_path, help="also draw how the rules read it"
    )
    kinds = [*(kind for game in GAMES for kind in FLAGS.of(game).starters), "lesson", "puzzle"]
    add = parsers["new"].add_argument
    add("kind", metavar="KIND", type=_id, choices=kinds, help=", ".join(kinds))
    add("name", metavar="NAME", nargs="+", help="a new name, or a shipped id to change that one")
    _add_packs(parsers)
    _add_size(parsers["bench"], usual="1920x1080")
    return parsers


# These two go before the command or after it, so a command's parser must set no default.
def _add_home(parser: ArgumentParser) -> None:
    about = "where saves, settings and your own files go (default: LNOE_HOME, or the usual place)"
    parser.add_argument("--home", metavar="DIR", type=_folder, default=SUPPRESS, help=about)


def _add_size(parser: ArgumentParser, usual: str = "as it was last time") -> None:
    about = f"the window's size, 1024x540 or more (default: {usual})"
    parser.add_argument("--size", metavar="WxH", type=_size, default=SUPPRESS, help=about)


def _add_setup(parser: ArgumentParser, left_out: str) -> None:
    add = parser.add_argument_group("set-up ('lnoe list' shows the ids)").add_argument
    about_game = f"{' or '.join(GAMES)} (default: {MAIN_GAME})"
    add("--game", metavar="ID", type=_game, default=MAIN_GAME, help=about_game)
    add("--seed", metavar="N", type=_number(0, 2**63 - 1), help="default: a random one")
    # The rules refuse a wrong number themselves, and it depends on the game.
    elsewhere = "".join(f"; in {game} {FLAGS.of(game).seats}" for game in OTHER_GAMES)
    about_players = f"seats: {FLAGS.of(MAIN_GAME).seats}{elsewhere}"
    add("--players", metavar="N", type=_integer, help=about_players)
    for game, entry in GAMES.items():
        add = partial(parser.add_argument_group(entry.title).add_argument, type=_id)
        for name, about, metavar, repeats in FLAGS.of(game).setup:
            about = about.format(left_out=left_out)
            if repeats:
                about += "; may be repeated"
                add(f"--{name}", metavar=metavar, action="append", default=[], help=about)
            else:
                add(f"--{name}", metavar=metavar, help=about)


def _add_packs(parsers: Mapping[str | None, ArgumentParser]) -> None:
    add = parsers["pack"].add_argument
    add("scenario", metavar="SCENARIO", nargs="+", help="its id")
    add("-o", "--output", metavar="FILE.zip", type=_path, help="default: SCENARIO.zip")
    add("--replace", action="store_true", help="write over that file, if it is there")
    add = parsers["add"].add_argument
    add("file", metavar="FILE.zip", type=_path)
    add(
        "--replace",
        action="store_true",
        help="let its files take the place of those with their ids",
    )
    parsers["remove"].add_argument(
        "pack", metavar="PACK", nargs="+", help="as 'lnoe list' shows it"
    )


def _add_series(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--games", metavar="N", type=_number(1, MOST_GAMES), default=1, help="default: 1")
    add("--jobs", metavar="N", type=_number(1, MOST_JOBS), default=1, help="processes (default: 1)")
    add("--save-dir", metavar="DIR", type=_folder, help="keep each finished game's save here")


def _integer(text: str) -> int:
    if not re.fullmatch(r"\s*[-+]?[0-9]{1,30}\s*", text):
        raise ArgumentTypeError(f"give a whole number, not '{text}'")
    return int(text)


def _number(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not least <= _integer(text) <= most:
            raise ArgumentTypeError(f"give a whole number from {least} to {most}, not '{text}'")
        return int(text)

    return read


def _size(text: str) -> tuple[int, int]:
    from lnoe_gui.storage.settings import LONGEST_SIDE, SMALLEST_WINDOW

    found = re.fullmatch(r"\s*([0-9]{1,9})\s*[xX×]\s*([0-9]{1,9})\s*", text)
    if not found:
        raise ArgumentTypeError(f"give a width and a height, such as 1600x900, not '{text}'")
    width, height = int(found[1]), int(found[2])
    narrowest, lowest = SMALLEST_WINDOW
    if not (narrowest <= width <= LONGEST_SIDE and lowest <= height <= LONGEST_SIDE):
        raise ArgumentTypeError(
            f"the window can be {narrowest}x{lowest} to {LONGEST_SIDE}x{LONGEST_SIDE}, not {text}"
        )
    return width, height


def _id(text: str) -> str:
    if not text.strip():
        raise ArgumentTypeError("it cannot be empty")
    return text.strip().lower()


def _path(text: str) -> Path:
    if not text:
        raise ArgumentTypeError("the path is empty")
    return Path(os.path.expanduser(text))


def _folder(text: str) -> str:
    path = _path(text)
    if os.path.exists(path) and not os.path.isdir(path):
        raise ArgumentTypeError(f"{path} is a file, not a folder")
    return os.path.abspath(path)


def _game(text: str) -> str:
    if _id(text) not in GAMES:
        raise InputError(f"There is no game '{text}'. {suggestion(text, GAMES)}")
    return _id(text)


def _refuse_other_games_flags(arguments: Namespace) -> None:
    for game in (game for game in GAMES if game != arguments.game):
        flags = FLAGS.of(game)
        for name in (*(flag.name for flag in (*flags.setup, *flags.phrases)), *flags.switches):
            if getattr(arguments, name.replace("-", "_"), None):
                advice = FLAGS.of(arguments.game).advice
                raise InputError(f"--{name} goes only with '--game {game}'. {advice}")
