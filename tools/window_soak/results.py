"""Runs seeds, and keeps each result as a line of a file, so that a run can be resumed."""

import traceback
from collections.abc import Iterable, Iterator
from pathlib import Path

from msgspec import DecodeError, Struct, json

from lnoe_gui.errors import InputError
from tools.window_soak.coverage import Sampler, Sight
from tools.window_soak.sitting import open_window, play_seed


class Result(Struct):
    seed: int
    first_drawn: list[Sight]
    fault: str = ""


def try_seeds(seeds: Iterable[int], drawn: set[Sight], share: float) -> Iterator[Result]:
    """Adds to `drawn`. A game that fails counts as having drawn nothing, and costs its window."""
    app = open_window()
    try:
        for seed in seeds:
            sampler = Sampler(seed, drawn, share)
            try:
                play_seed(app, seed, sampler)
                result = Result(seed, sorted(sampler.drawn - drawn))
            except Exception:
                result = Result(seed, [], traceback.format_exc())
                app.close()
                app = open_window()
            drawn.update(result.first_drawn)
            yield result
    finally:
        app.close()


def passes_in(path: Path) -> list[Result]:
    lines = path.read_bytes().splitlines()
    try:
        results = [json.decode(line, type=Result) for line in lines]
    except DecodeError as error:
        raise InputError(f"{path} is not a file of results: {error}.") from error
    return [result for result in results if not result.fault]


def append(path: Path, result: Result) -> None:
    with path.open("ab") as file:
        file.write(json.encode(result) + b"\n")
