"""`lnoe new`: a working file to start from, in the player's data folder."""

from argparse import Namespace

from lnoe_gui.cli.output import report
from lnoe_gui.user_content.folders import id_of
from lnoe_gui.user_content.last_night.starters import write_starter

_NEXT_STEPS = {
    "map": ("Open it in Tiled", "check-map", "{lnoe} play --with-section {id}"),
    "scenario": ("Edit it", "check", "{lnoe} play --scenario {id}"),
    "hero": ("Edit it", "check", "{lnoe} play --with-hero {id}"),
    "lesson": ("Edit it", "check", "{lnoe}, then Learn to play"),
}


def run(arguments: Namespace) -> None:
    kind = arguments.kind
    path = write_starter("section" if kind == "map" else kind, " ".join(arguments.name))
    edit, check, play = _NEXT_STEPS[kind]
    lnoe = "lnoe" if arguments.home is None else f'lnoe --home "{arguments.home}"'
    lines = (
        f"Wrote {path}",
        f'{edit}, and check it with: {lnoe} {check} "{path}"',
        f"Play it with: {play.format(lnoe=lnoe, id=id_of(path))}",
    )
    report(arguments, {"kind": kind, "id": id_of(path), "file": str(path)}, "\n".join(lines))
