"""Suggested moves and placings for a person who plays the Zombies."""

from lnoe_gui.last_night.game import Game
from lnoe_gui.table.decision import Option


def horde_plan(game: Game) -> list[Option]:
    """A move for each zombie that should make one, to be answered in order."""
    assert game.decision is not None
    ranges = game.board.zombie_distance
    moves = [o for o in game.decision.options if o.kind == "move"]
    moves.sort(key=lambda o: min(ranges[o.path[-1]][hero.zone] for hero in game.table.heroes))
    best: dict[int | None, Option] = {}
    for move in moves:
        best.setdefault(move.figure, move)
    return list(best.values())[: game.decision.amount]


def placing_plan(game: Game) -> list[int]:
    """A zone for each zombie that is left to place, to be answered in order."""
    assert game.decision is not None
    fork, zones = game.fork(0), []
    for _ in range(game.decision.amount):
        assert fork.decision is not None
        option = fork.decision.options[0]
        assert option.zone is not None
        zones.append(option.zone)
        fork.answer(option.id)
    return zones
