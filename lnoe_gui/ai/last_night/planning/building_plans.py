"""Planning the choice of a building, which the rules themselves act out for the sketch."""

from lnoe_gui.ai.last_night.choosing.weighing import Weighing
from lnoe_gui.ai.last_night.normal import NormalPlayer
from lnoe_gui.ai.last_night.planning.model import Model
from lnoe_gui.ai.last_night.planning.position import fits, position_of
from lnoe_gui.ai.last_night.planning.race import Plan
from lnoe_gui.ai.last_night.sketch import layout as at
from lnoe_gui.ai.last_night.turn import turn_for
from lnoe_gui.engine.decision import Option
from lnoe_gui.last_night.model.kinds import Ask
from lnoe_gui.last_night.model.state import Side

_RIVALS = 12
_CLEAR_OF_IT = (Ask.DISCARD, Ask.HORDE, Ask.HERO_CHOICE, Ask.HERO_MOVE)
"""At these decisions the card has done its work."""


def building_plans(
    model: Model, weighing: Weighing, side: Side, plain: Option
) -> dict[Option, Plan]:
    """There are none if a choice might end the game, or leave a table too large to sketch."""
    gains, normal, plans = weighing.choices, NormalPlayer(weighing.s.weights), {}
    for option in sorted(gains, key=lambda option: (option != plain, -gains[option]))[:_RIVALS]:
        fork = weighing.turn.fork(0)
        fork.answer(option.id)
        while fork.decision and fork.decision.kind not in _CLEAR_OF_IT:
            fork.answer(normal.choose(turn_for(fork)))
        if not fits(fork.table):
            return {}
        plans[option] = Plan(position_of(fork.table, model, side), at.UNIT // 2 * (option != plain))
    return plans
