"""`lnoe bench`: how fast the game runs on this machine."""

from argparse import Namespace

from lnoe_gui.cli.output import report

USUAL_SIZE = (1920, 1080)


def run(arguments: Namespace) -> None:
    from lnoe_gui.ui.last_night.bench import run_bench

    figures = run_bench(arguments.size or USUAL_SIZE)
    width = max(map(len, figures))
    lines = [
        f"{name:{width}}  {'not in this version' if value is None else round(value, 2)}"
        for name, value in figures.items()
    ]
    report(arguments, figures, "\n".join(lines))
