"""What Last Night on Earth supplies to the shared commands."""

from argparse import Namespace
from collections.abc import Iterable, Sequence
from functools import partial
from hashlib import blake2b

from lnoe_gui.ai.last_night.campaigning import any_night, night_after
from lnoe_gui.ai.levels import player_for
from lnoe_gui.cli.game_commands import Commands, Facts, Installed, Series, Start, first_seed
from lnoe_gui.cli.last_night.check_content import CONTENTS
from lnoe_gui.cli.last_night.flags import FLAGS
from lnoe_gui.cli.last_night.installed import list_installed
from lnoe_gui.cli.output import warn
from lnoe_gui.errors import InputError
from lnoe_gui.last_night.campaign.camp import first_camp
from lnoe_gui.last_night.game import Game
from lnoe_gui.last_night.model.state import HEROES, SIDES, ZOMBIES, Side
from lnoe_gui.last_night.setup.prologue import part_rules, with_prologue
from lnoe_gui.last_night.setup.setup import DEFAULT_SCENARIO, Setup
from lnoe_gui.storage.match import PERSON, Match
from lnoe_gui.user_content.last_night.deal_codes import read_code
from lnoe_gui.user_content.last_night.library import installed, shipped
from lnoe_gui.user_content.last_night.starters import (
    ABILITY_STARTER,
    CAMPAIGN_STARTER,
    CARD_STARTER,
    HERO_STARTER,
    MAP_STARTER,
    SCENARIO_STARTER,
)

_STARTS = {
    "map": Start(MAP_STARTER, "{lnoe} play --with-section {id}", "Open it in Tiled", "check-map"),
    "scenario": Start(SCENARIO_STARTER, "{lnoe} play --scenario {id}"),
    "campaign": Start(CAMPAIGN_STARTER, "{lnoe}, then Campaign"),
    "hero": Start(HERO_STARTER, "{lnoe} play --with-hero {id}"),
    "card": Start(CARD_STARTER, "{lnoe} play --with-card {id}"),
    "ability": Start(ABILITY_STARTER, 'a Hero whose file has abilities = ["{id}"]'),
}


class _LastNight(Commands[Game, Setup]):
    contents = CONTENTS
    contents_named = "a scenario, a campaign, a Hero, a champion or a card"
    starts = _STARTS

    def new_match(self, arguments: Namespace) -> Match[Game]:
        if arguments.deal:
            return _match_from_code(arguments)
        levels, rules = _levels(arguments, left_out=PERSON), arguments.rule
        of_the_finale = part_rules(rules)[1] if arguments.prologue else rules
        (setup,) = _setups(arguments, [first_seed(arguments)], of_the_finale)
        if arguments.prologue:
            library, corners = installed(), arguments.with_section
            setup = with_prologue(library.sections, setup, rules, corners, library.sheets)
        return Match(Game(setup), [levels[seat.side] for seat in setup.seats()])

    def series(self, arguments: Namespace, seeds: range) -> Series[Setup]:
        levels = _levels(arguments, left_out="normal")
        setups = _setups(arguments, seeds, arguments.rule)
        library = installed()
        sequel = partial(night_after, library.sections, library.sheets)
        is_usual = not (arguments.with_hero or arguments.with_section) and installed() is shipped()
        return Series(
            setups[0].journey.campaign.title if setups[0].journey else setups[0].scenario.title,
            setups,
            [levels[seat.side] for seat in setups[0].seats()],
            {side: f"{side.title()} ({levels[side]})" for side in SIDES},
            partial(_file_name, f"{levels[HEROES]}-v-{levels[ZOMBIES]}", is_usual),
            sequel=sequel if arguments.campaign else None,
        )

    def describe(self, game: Game) -> tuple[Facts, str, list[str]]:
        setup, scenario, turn = game.setup, game.setup.scenario, game.table.world.round
        facts: Facts = {
            "scenario": scenario.id,
            "expansion": scenario.expansion,
            "layout": setup.layout,
            "rules": scenario.rules,
            "seed": setup.seed,
            "round": turn,
        }
        when = f"in round {turn}" if turn else "being set up"
        return facts, f"'{scenario.title}', {when}", [seat.name for seat in setup.seats()]

    def installed(self) -> Installed:
        return list_installed()


COMMANDS = _LastNight()


def _levels(arguments: Namespace, left_out: str) -> dict[Side, str]:
    levels: dict[Side, str] = {HEROES: arguments.heroes, ZOMBIES: arguments.zombies}
    return {side: player_for(level).name if level else left_out for side, level in levels.items()}


def _refuse_other_choices(arguments: Namespace, chosen: str, *also: str) -> None:
    for name in (*also, *(flag.name for flag in FLAGS.setup), *FLAGS.switches):
        given = getattr(arguments, name.replace("-", "_"), None)
        if name not in (chosen, *SIDES) and (given or type(given) is int):
            raise InputError(f"--{chosen} sets up the whole game, so it cannot go with --{name}.")


def _match_from_code(arguments: Namespace) -> Match[Game]:
    """Its seats are the code's, unless a side is given a level."""
    _refuse_other_choices(arguments, "deal", "seed", "players")
    setup, players, _, warning = read_code(" ".join(arguments.deal))
    if arguments.heroes or arguments.zombies:
        levels = _levels(arguments, left_out=PERSON)
        players = [levels[seat.side] for seat in setup.seats()]
    warn(filter(None, [warning]))
    return Match(Game(setup), players, notice=warning)


def _setups(arguments: Namespace, seeds: Iterable[int], rules: Sequence[str]) -> list[Setup]:
    if arguments.campaign:
        return _first_nights(arguments, seeds)
    library = installed()
    setups = [
        library.setup(
            seed=seed,
            scenario=arguments.scenario or DEFAULT_SCENARIO,
            players=2 if arguments.players is None else arguments.players,
            layout=arguments.layout,
            expansion=arguments.expansion,
            mission=arguments.mission,
            rules=rules,
            heroes=arguments.with_hero,
            corners=arguments.with_section,
            cards=arguments.with_card,
        )
        for seed in seeds
    ]
    warn(library.faults)
    return setups


def _first_nights(arguments: Namespace, seeds: Iterable[int]) -> list[Setup]:
    _refuse_other_choices(arguments, "campaign")
    library, players = installed(), 2 if arguments.players is None else arguments.players
    camps = (first_camp(library.campaign(arguments.campaign), seed, players) for seed in seeds)
    setups = [any_night(library.sections, library.sheets, camp) for camp in camps]
    warn(library.faults)
    return list(filter(None, setups))


def _file_name(sides: str, is_usual: bool, setup: Setup) -> str:
    scenario = setup.scenario
    choices = " ".join((scenario.expansion, *scenario.rules, scenario.hero_goal.objective))
    if not is_usual:
        choices += repr(setup)
    mark = blake2b(choices.encode(), digest_size=3).hexdigest()
    name = scenario.id.replace("/", "-")
    return f"{name}-{setup.layout}-{setup.players}p-{sides}-seed-{setup.seed:04}-{mark}"
