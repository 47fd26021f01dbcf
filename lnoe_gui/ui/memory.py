"""Keeping the process's memory level from one game to the next."""

import ctypes
import gc
import sys
from contextlib import suppress
from functools import _lru_cache_wrapper

from lnoe_gui.ui.kit import cache, pictures

_TRIM_THRESHOLD, _TOP_PAD, _MMAP_THRESHOLD, _ARENA_MAX = -1, -2, -3, -8
_SPARE_BYTES = 24 * 2**20
_LARGE_BYTES = 3 * 2**20

_OF_ONE_GAME = ("lnoe_gui.ui.", "lnoe_gui.board.", "lnoe_gui.ai.")
"""In these packages, a cache that needs a limit is filled by a game's board, cast and words."""


def release_a_game() -> None:
    cache.forget_all()
    pictures.forget_all()
    for name, module in list(sys.modules.items()):
        for kept in list(vars(module).values()) if name.startswith(_OF_ONE_GAME) else ():
            # A cache of one cannot grow, and may already hold the next game's board.
            if isinstance(kept, _lru_cache_wrapper) and (kept.cache_info().maxsize or 0) > 1:
                kept.cache_clear()


def give_back_memory() -> None:
    gc.unfreeze()
    gc.collect()
    _tell_glibc("malloc_trim", 0)


def tune_the_heap() -> None:
    # Many short collections, and the full one seldom, so that none costs a frame.
    gc.set_threshold(2000, 1, 200)
    # Left to itself, glibc soon keeps the memory of every board picture that has been freed.
    _tell_glibc("mallopt", _MMAP_THRESHOLD, _LARGE_BYTES)
    # A frame's small pictures must not be given back and claimed again every time.
    _tell_glibc("mallopt", _TRIM_THRESHOLD, _SPARE_BYTES)
    _tell_glibc("mallopt", _TOP_PAD, _LARGE_BYTES)
    # With a heap for each thread, what the painter frees is of no use to any other.
    _tell_glibc("mallopt", _ARENA_MAX, 1)


def _tell_glibc(function: str, *arguments: int) -> None:
    if sys.platform == "linux":
        with suppress(OSError, AttributeError):
            getattr(ctypes.CDLL(None), function)(*arguments)
