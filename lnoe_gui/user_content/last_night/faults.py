"""What is wrong with a player's own cards, maps, Heroes and scenarios."""

from collections.abc import Iterator

from lnoe_gui.games import LAST_NIGHT
from lnoe_gui.user_content.art_checks import faults_of_pictures, why_not_drawn
from lnoe_gui.user_content.faults import Faults, fault_in
from lnoe_gui.user_content.folders import files_of, id_of, map_parts_stamp
from lnoe_gui.user_content.last_night.library import Library, installed
from lnoe_gui.user_content.last_night.names import unknown_names


def find_faults() -> Faults:
    library = installed()
    return Faults(library.faults, tuple(_flaws(library)))


def _flaws(library: Library) -> Iterator[str]:
    maps, parts = {id_of(path): path for path in reversed(files_of("section"))}, map_parts_stamp()
    for section in library.own_sections():
        if path := maps.get(section.id):
            yield from (
                fault_in("section", path, fault)
                for fault in unknown_names(section, library.sheets.rules)
            )
            if fault := why_not_drawn(path, parts):
                yield f"{fault_in('section', path, fault)} It plays without that art."
    yield from faults_of_pictures(LAST_NIGHT)
