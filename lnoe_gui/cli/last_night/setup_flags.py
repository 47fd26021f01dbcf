"""The set-up flags that `play` and `simulate` share."""

from argparse import Namespace

from lnoe_gui.ai.last_night.levels import player_for
from lnoe_gui.cli.output import warn
from lnoe_gui.engine.dice import fresh_seed
from lnoe_gui.last_night.model.state import HEROES, ZOMBIES, Side
from lnoe_gui.last_night.setup.prologue import part_rules, with_prologue
from lnoe_gui.last_night.setup.setup import DEFAULT_SCENARIO, Setup
from lnoe_gui.user_content.last_night.library import installed


def chosen_setups(arguments: Namespace, count: int) -> list[Setup]:
    """Game i has the seed plus i."""
    first = fresh_seed() if arguments.seed is None else arguments.seed
    library = installed()
    setups = [
        library.setup(
            seed=first + index,
            scenario=arguments.scenario or DEFAULT_SCENARIO,
            players=2 if arguments.players is None else arguments.players,
            layout=arguments.layout,
            expansion=arguments.expansion,
            mission=arguments.mission,
            rules=arguments.rule,
            heroes=arguments.with_hero,
            corners=arguments.with_section,
        )
        for index in range(count)
    ]
    warn(library.faults)
    return setups


def chosen_prologue(arguments: Namespace) -> Setup:
    """The first night before the chosen game."""
    for_the_finale = Namespace(**vars(arguments) | {"rule": part_rules(arguments.rule)[1]})
    (finale,) = chosen_setups(for_the_finale, 1)
    library = installed()
    return with_prologue(
        library.sections, finale, arguments.rule, arguments.with_section, library.sheets
    )


def chosen_levels(arguments: Namespace, left_out: str) -> dict[Side, str]:
    levels: dict[Side, str] = {HEROES: arguments.heroes, ZOMBIES: arguments.zombies}
    for level in filter(None, levels.values()):
        player_for(level)  # Refuses an unknown level now, before any window opens.
    return {side: level or left_out for side, level in levels.items()}


def by_seat(setup: Setup, levels: dict[Side, str]) -> list[str]:
    return [levels[seat.side] for seat in setup.seats()]
