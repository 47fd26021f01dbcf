"""The two ways in which a check of a save fails. Each fault is worded to follow "is damaged:"."""

from collections.abc import Container, Iterable

from lnoe_gui.errors import InputError


def require(holds: object, fault: str) -> None:
    if not holds:
        raise InputError(fault)


def require_known(what: str, values: Iterable[object], known: Container[object]) -> None:
    for value in values:
        if value is not None and value not in known:
            raise InputError(f"{what} {value!r} is not possible here")
