"""`lnoe list`: the ids of what is installed."""

from argparse import Namespace

from lnoe_gui.ai.levels import LEVELS
from lnoe_gui.cli.game_commands import COMMANDS, Installed
from lnoe_gui.cli.output import report, warn
from lnoe_gui.games import GAMES
from lnoe_gui.storage.home import home_dir
from lnoe_gui.teaching.lessons.format import KINDS
from lnoe_gui.teaching.lessons.shelf import installed_lessons
from lnoe_gui.teaching.user_faults import faults_in_own_files
from lnoe_gui.user_content.holdings import all_holdings
from lnoe_gui.user_content.packs.records import added_packs
from lnoe_gui.user_content.unused import unused_files


def run(arguments: Namespace) -> None:
    main, *others = (COMMANDS.of(game).installed() for game in GAMES)
    taught = {f"{kind}s": list(installed_lessons(kind)) for kind in KINDS}
    shared = {**taught, "levels": LEVELS, "games": list(GAMES)}
    parts, faults = (main, Installed(shared), *others), faults_in_own_files()
    packs, unused = added_packs(), unused_files(all_holdings().titles)
    ids = {kind: of for part in parts for kind, of in part.ids.items()}
    shown = ids | {kind: of for part in parts for kind, of in part.shown.items()}
    details = {key: value for part in parts for key, value in part.details.items()}
    lines = [f"{kind}: {', '.join(of) or 'none in this version'}" for kind, of in shown.items()]
    lines.append(f"packs: {', '.join(packs) or 'none added'}")
    lines.append(f"your own files go in: {home_dir()}")
    warn([*faults, *(f"{name} is not used. {why}" for name, why in unused.items())])
    facts = {**ids, **details, "home": str(home_dir()), "faults": faults}
    facts |= {"packs": packs, "unused": unused}
    report(arguments, facts, "\n".join(lines))
