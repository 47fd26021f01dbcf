"""The `normal` level."""

from lnoe_gui.ai.last_night.advice import horde_plan
from lnoe_gui.ai.player import Turn


class NormalPlayer:
    def choose(self, turn: Turn) -> str:
        decision = turn.decision
        if decision.kind in ("horde", "zombie-surge") and (plan := horde_plan(turn.fork(0))):
            return plan[0].id
        for option in decision.options:
            if (option.pressing and option.kind != "give") or option.kind in ("search", "pick-up"):
                return option.id
        return (decision.passing or decision.options[0]).id
