"""Planning a Hero's Move or Search."""

from lnoe_gui.ai.last_night.choosing.weighing import Weighing
from lnoe_gui.ai.last_night.heroes.hero_scorer import HeroScorer
from lnoe_gui.ai.last_night.knowledge.card_values import Role
from lnoe_gui.ai.last_night.planning.model import Model
from lnoe_gui.ai.last_night.planning.position import Position, hero_at, position_of, put
from lnoe_gui.ai.last_night.planning.race import Plan
from lnoe_gui.ai.last_night.sketch import layout as at
from lnoe_gui.engine.decision import PASS, Option
from lnoe_gui.last_night.model.kinds import Do
from lnoe_gui.last_night.model.state import HEROES

_MOVES = 5
"""How many of its best moves `normal` enters, and how many the sketch's quick player does."""
_FINDS = 2
_DEEDS = {
    Role.REST: at.REST,
    Role.TASK: at.WORK,
    Role.CLUE: at.WORK,
    Role.REARM: at.TAKE,
    Role.SCAVENGE: at.SEARCH,
    Role.RAID: at.SEARCH,
    Role.READ: at.SEARCH,
}


def hero_plans(
    model: Model, weighing: Weighing, scorer: HeroScorer, plain: Option
) -> dict[Option, Plan]:
    """There are none if the sketch cannot play `plain`, which is what `normal` would do."""
    s, gains = weighing.s, weighing.choices
    start = position_of(s.t, model, HEROES)
    start[at.ACTOR] = hero_at(s.t, scorer.hero)
    ranked = sorted(gains, key=lambda option: -gains[option])
    moves = [option for option in ranked if option.kind in (Do.MOVE, PASS)]
    ends = [move.path[-1] if move.path else scorer.hero.zone for move in moves]
    scores = dict(zip(moves, model.sketch.scores(start, start[at.ACTOR], ends), strict=True))
    others = [o for o in ranked if o not in scores and gains[o] > -s.game]
    finds = [option for option in others if option.kind == Do.PICK_UP]
    entries = [
        plain,
        *(option for option in others if option not in finds[_FINDS:]),
        *moves[:_MOVES],
        *sorted(moves, key=lambda move: -scores[move])[:_MOVES],
    ]
    scale = 2 * max(s.kill, s.wound_cost(scorer.hero))
    plans = {}
    for option in entries:
        if position := _decided(model, scorer, start, option):
            gap = min(2.0, (gains[plain] - gains[option]) / scale)
            plans[option] = Plan(position, round(at.UNIT * (0.1 * (option != plain) + gap)))
    if any(option.kind != PASS and not option.path for option in plans):
        # Standing idle is never better than doing something on the spot.
        plans = {o: plan for o, plan in plans.items() if o.kind != PASS or o == plain}
    return plans if plain in plans else {}


def _decided(model: Model, scorer: HeroScorer, start: Position, option: Option) -> Position | None:
    position, card = start.copy(), option.pick
    if option.kind in (Do.MOVE, PASS):
        position[at.DEED] = at.GO
        put(position, at.PATH, option.path)
    elif option.kind in (Do.SEARCH, Do.PICK_UP):
        position[at.DEED] = at.TAKE if card else at.SEARCH
    elif option.card and (value := scorer.s.value_of(option.card)).role in _DEEDS:
        position[at.DEED], card = _DEEDS[value.role], value.fetches or option.mode
    else:
        return None
    if position[at.DEED] == at.TAKE:
        position[at.PICK] = model.numbers[card]
    return position
