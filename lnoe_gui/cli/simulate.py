"""`lnoe simulate`: computer against computer, with no window."""

from argparse import Namespace
from functools import partial
from hashlib import blake2b
from pathlib import Path

from lnoe_gui.ai.last_night.arena import simulate
from lnoe_gui.cli.last_night.setup_flags import by_seat, chosen_levels, chosen_setups
from lnoe_gui.cli.noches import commands
from lnoe_gui.cli.output import progress, report
from lnoe_gui.last_night.game import Game
from lnoe_gui.last_night.model.state import HEROES, ZOMBIES, Side
from lnoe_gui.storage.saves import Match, write_match
from lnoe_gui.user_content.last_night.library import installed, shipped
from lnoe_gui.words import counted


def run(arguments: Namespace) -> None:
    if arguments.game == "noches":
        commands.run_series(arguments)
        return
    levels = chosen_levels(arguments, left_out="normal")
    setups = chosen_setups(arguments, arguments.games)
    is_usual = not (arguments.with_hero or arguments.with_section) and installed() is shipped()
    folder = arguments.save_dir
    keep = partial(_keep, Path(folder), levels, is_usual) if folder else None
    with progress(len(setups)) as advance:
        tally = simulate(setups, levels[HEROES], levels[ZOMBIES], arguments.jobs, keep, advance)
    first = setups[0]
    facts = {
        "games": tally.games,
        "wins": tally.wins,
        "choices": tally.choices,
        "cpu_seconds": round(tally.cpu_seconds, 4),
        "seed": first.seed,
    }
    lines = [
        f"{first.scenario.title}: {counted(tally.games, 'game')} from seed {first.seed}",
        *(
            f"{side.title()} ({levels[side]}): {counted(wins, 'win')}, {wins / tally.games:.0%}"
            for side, wins in tally.wins.items()
        ),
        f"{tally.choices:,} choices in {tally.cpu_seconds:.2f} s of processor time",
    ]
    report(arguments, facts, "\n".join(lines))


def _keep(folder: Path, levels: dict[Side, str], is_usual: bool, _index: int, game: Game) -> None:
    # The name holds the whole set-up, so a file is only ever replaced by the same game.
    setup = game.setup
    sides = f"{levels[HEROES]}-v-{levels[ZOMBIES]}"
    scenario = setup.scenario
    choices = " ".join((scenario.expansion, *scenario.rules, scenario.hero_goal.objective))
    if not is_usual:
        choices += repr(setup)
    mark = blake2b(choices.encode(), digest_size=3).hexdigest()
    name = f"{scenario.id}-{setup.layout}-{setup.players}p-{sides}-seed-{setup.seed:04}-{mark}"
    write_match(Match(game, by_seat(setup, levels)), folder / f"{name}.json")
