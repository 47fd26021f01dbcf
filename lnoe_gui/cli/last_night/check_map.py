"""`lnoe check-map`: how the rules read a Tiled map."""

from argparse import Namespace

from lnoe_gui.cli.output import report, warn
from lnoe_gui.errors import InputError
from lnoe_gui.tiled.reader import read_section_with_warnings
from lnoe_gui.tiled.report import draw_reading, facts, summarise
from lnoe_gui.user_content.art_checks import why_not_drawn
from lnoe_gui.user_content.last_night.library import installed, why_left_out
from lnoe_gui.user_content.last_night.names import unknown_names


def run(arguments: Namespace) -> None:
    # This also stops a slip of the shell's completion from drawing over the map itself.
    if arguments.png and arguments.png.suffix.lower() != ".png":
        raise InputError(f"--png needs a file name that ends in .png, not '{arguments.png}'.")
    section, warnings = read_section_with_warnings(arguments.file)
    warnings += [
        f"{arguments.file}: {fault}" for fault in unknown_names(section, installed().sheets.rules)
    ]
    if refusal := why_left_out(section):
        warnings.append(f"{arguments.file}: the game will leave it out: {refusal}")
    if not warnings and (fault := why_not_drawn(arguments.file)):
        warnings.append(fault)
    if arguments.png:
        draw_reading(section, arguments.png)
    warn(warnings)
    report(arguments, facts(section), summarise(section))
