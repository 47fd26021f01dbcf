"""What the games' checks of a save share. Each fault is worded to follow "is damaged:"."""

from collections.abc import Container, Iterable

from lnoe_gui.errors import InputError
from lnoe_gui.storage.match import PLAYERS
from lnoe_gui.storage.save_parts import AnySave


def require(holds: object, fault: str) -> None:
    if not holds:
        raise InputError(fault)


def require_known(what: str, values: Iterable[object], known: Container[object]) -> None:
    for value in values:
        if value is not None and value not in known:
            raise InputError(f"{what} {value!r} is not possible here")


def check_outline(save: AnySave) -> None:
    players = save.summary.players
    require(len(players) == save.setup.players, "it does not have one player for each seat")
    require_known("player", players, PLAYERS)
    require_known("a name at seat", save.summary.sitters, range(len(players)))
    counts = [0, *(turn.events for turn in save.turns), save.latest.events, len(save.events)]
    require(counts == sorted(counts), "its turns and its events do not line up")
