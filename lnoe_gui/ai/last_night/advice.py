"""Suggested moves and placings for a person who plays the Zombies, from public facts alone."""

from itertools import islice

from lnoe_gui.ai.last_night.estimates.situation import Situation
from lnoe_gui.ai.last_night.knowledge.weights import Weights
from lnoe_gui.ai.last_night.zombies.horde import Horde
from lnoe_gui.engine.decision import Option
from lnoe_gui.last_night.game import Game
from lnoe_gui.last_night.model.kinds import Ask


def horde_plan(game: Game) -> list[Option]:
    """For a "horde" or "zombie-surge" decision, the moves to answer in order. Otherwise none."""
    decision = game.decision
    if decision is None or decision.kind not in (Ask.HORDE, Ask.ZOMBIE_SURGE):
        return []
    return list(islice(_horde(game).moves(decision), decision.amount))


def placing_plan(game: Game) -> list[int]:
    """For a "spawn" decision, a zone for each zombie left to place, in order. Otherwise none."""
    if game.decision is None or game.decision.kind != Ask.SPAWN:
        return []
    horde, fork, amount = _horde(game), game.fork(0), game.decision.amount
    zones: list[int] = []
    while len(zones) < amount and fork.decision and fork.decision.kind == Ask.SPAWN:
        pits = {option.zone: option for option in fork.decision.options if option.zone is not None}
        zones.append(max(pits, key=horde.rising_worth))
        fork.answer(pits[zones[-1]].id)
    return zones


def _horde(game: Game) -> Horde:
    return Horde(Situation(game.table, Weights()))
