"""Remembers drawn surfaces, within a fixed amount of memory. Any thread may use it."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from threading import Lock
from typing import ParamSpec

from pygame import Surface

_BUDGET_BYTES = 56 * 2**20

Arguments = ParamSpec("Arguments")


class _Store:
    def __init__(self) -> None:
        self.surfaces: OrderedDict[Hashable, Surface] = OrderedDict()
        self.size = 0
        self.lock = Lock()

    def add(self, key: Hashable, surface: Surface) -> None:
        with self.lock:
            if self.surfaces.setdefault(key, surface) is surface:
                self.size += _bytes(surface)
            while self.size > _BUDGET_BYTES and len(self.surfaces) > 1:
                self.size -= _bytes(self.surfaces.popitem(last=False)[1])


_store = _Store()


def remembered(draw: Callable[Arguments, Surface]) -> Callable[Arguments, Surface]:
    """Decorates a function of hashable arguments. Callers must not change what it returns."""

    @wraps(draw)
    def recall(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Surface:
        key = (draw, args, *kwargs.items())
        try:
            _store.surfaces.move_to_end(key)
            return _store.surfaces[key]
        except KeyError:
            pass
        surface = draw(*args, **kwargs)
        _store.add(key, surface)
        return surface

    return recall


def forget_all() -> None:
    with _store.lock:
        _store.surfaces.clear()
        _store.size = 0


def _bytes(surface: Surface) -> int:
    return surface.width * surface.height * 4
