"""`lnoe new`: a working file to start from, in the player's data folder."""

from argparse import Namespace

from lnoe_gui.cli.game_commands import COMMANDS, Start
from lnoe_gui.cli.output import invocation, report
from lnoe_gui.games import GAMES
from lnoe_gui.teaching.lessons.shelf import LESSON_STARTER, PUZZLE_STARTER
from lnoe_gui.user_content.folders import id_of
from lnoe_gui.user_content.starters import write_starter


def run(arguments: Namespace) -> None:
    learn = "{lnoe}, then Learn to play"
    starts = {"lesson": Start(LESSON_STARTER, learn), "puzzle": Start(PUZZLE_STARTER, learn)}
    for game in GAMES:
        starts |= COMMANDS.of(game).starts
    kind = arguments.kind
    starter, play, edit, check = starts[kind]
    path = write_starter(starter, " ".join(arguments.name))
    lnoe = invocation(arguments)
    lines = (
        f"Wrote {path}",
        f'{edit}, and check it with: {lnoe} {check} "{path}"',
        f"Play it with: {play.format(lnoe=lnoe, id=id_of(path))}",
    )
    report(arguments, {"kind": kind, "id": id_of(path), "file": str(path)}, "\n".join(lines))
