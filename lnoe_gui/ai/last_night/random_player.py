"""The player that chooses at random."""

from zlib import crc32

from msgspec import msgpack

from lnoe_gui.ai.last_night.turn import Turn
from lnoe_gui.ai.player import Advice
from lnoe_gui.engine.dice import Dice


def dice_for(turn: Turn) -> Dice:
    """Chance drawn from the game's seed and what the seat sees, so a loaded game repeats it."""
    decision = turn.decision
    seen = (turn.view, decision.seat, decision.prompt, len(decision.options))
    return Dice.seeded(turn.setup.seed, stream=crc32(msgpack.encode(seen)))


class RandomPlayer:
    def choose(self, turn: Turn) -> str:
        options = turn.decision.options
        return options[dice_for(turn).below(len(options))].id

    def advise(self, turn: Turn) -> Advice:
        return Advice(self.choose(turn), "It was picked at random.")
