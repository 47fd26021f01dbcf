"""Planning the Zombies' single choices: a discard, a pit to rise from, the end of a dash."""

from lnoe_gui.ai.last_night.choosing.weighing import Weighing
from lnoe_gui.ai.last_night.planning.card_rows import zombie_use
from lnoe_gui.ai.last_night.planning.model import Model
from lnoe_gui.ai.last_night.planning.position import Position, position_of, zombie_at
from lnoe_gui.ai.last_night.planning.race import Plan
from lnoe_gui.ai.last_night.sketch import layout as at
from lnoe_gui.engine.decision import Option
from lnoe_gui.last_night.model.kinds import Ask, Do
from lnoe_gui.last_night.model.state import ZOMBIES

_RIVALS = 4
_A_DOUBT = 0.15
"""In `normal`'s gains."""


def zombie_plans(model: Model, weighing: Weighing, plain: Option) -> dict[Option, Plan]:
    """`plain` is what `normal` would do. There are none while every pit must get a zombie."""
    decision, gains = weighing.turn.decision, weighing.choices
    is_spawning = decision.kind == Ask.SPAWN
    pits = sum(option.kind == Do.SPAWN for option in gains)
    if is_spawning and pits <= decision.amount:
        return {}
    start = position_of(weighing.s.t, model, ZOMBIES)
    plans: dict[Option, Plan] = {}
    for option in sorted(gains, key=lambda option: (option != plain, -gains[option])):
        position = _after(model, weighing, start.copy(), option)
        is_new = all(position != plan.position for plan in plans.values())
        if is_new and len(plans) < _RIVALS and not (is_spawning and option.zone is None):
            doubt = min(3.0, 0.5 + (gains[plain] - gains[option]) / _A_DOUBT) * bool(plans)
            plans[option] = Plan(position, round(at.UNIT * doubt))
    return plans


def _after(model: Model, weighing: Weighing, position: Position, option: Option) -> Position:
    s, decision = weighing.s, weighing.turn.decision
    if option.kind == Do.DISCARD:
        position[at.ZOMBIE_HAND + zombie_use(s.value_of(option.card), is_held=True)] -= 1
    elif decision.kind == Ask.ZOMBIE_DASH:
        zombie = zombie_at(s.t, s.figure(decision.figure))
        position[zombie + at.MOVED] = 1
        position[zombie] = option.path[-1] if option.path else position[zombie]
    elif option.kind in (Do.SPAWN, Do.AMBUSH):
        end = position[at.ZOMBIES_END]
        position[end : end + at.ZOMBIE_SIZE] = model.tables.breeds[at.PLAIN]
        position[end] = s.figure(option.target).zone if option.zone is None else option.zone
        position[at.ZOMBIES_END] += at.ZOMBIE_SIZE
    return position
