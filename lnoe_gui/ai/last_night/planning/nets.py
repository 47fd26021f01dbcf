"""The trained habits and nets, which ship as data."""

from functools import cache
from math import exp

from msgspec import Struct, json

from lnoe_gui.ai.last_night.sketch import layout as at
from lnoe_gui.ai.last_night.sketch.judging import SUREST, Weights
from lnoe_gui.paths import ASSETS

NETS = ASSETS / "nets"
CHANCES = [round(at.CERTAIN / (1 + exp(-odds / at.UNIT))) for odds in range(-SUREST, SUREST + 1)]


class Trained(Struct):
    habits: list[int]
    weights: Weights


@cache
def trained(name: str) -> Trained:
    return json.decode((NETS / f"{name}.json").read_bytes(), type=Trained)
