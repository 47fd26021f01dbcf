"""Choices that the rules put to one seat on behalf of its side.

When the computer holds that seat and people hold others, the choice is the people's.
"""

from collections.abc import Collection

from msgspec.structs import replace

from lnoe_gui.engine.decision import Decision
from lnoe_gui.last_night.game import Game
from lnoe_gui.last_night.model.catalogue import all_rules
from lnoe_gui.last_night.model.events import Rolled
from lnoe_gui.last_night.model.kinds import Ask, Do

_AMONG_HEROES = (Ask.HERO_CHOICE, Ask.SHARE, Ask.FIGHT_ORDER, Ask.SACRIFICE)
_FOR_THE_SIDE = (Ask.SHARE_CARDS, Ask.DOOR, Ask.DOORWAY, Ask.OWNER)
_OWN_KINDS = (Do.PLAY, Do.USE)
"""Of options: a seat's own cards, items and abilities."""


def stand_in(game: Game, people: Collection[int]) -> int | None:
    """The person who should answer in place of the computer's seat that is asked, if any."""
    decision = game.decision
    if decision is None or decision.seat in people:
        return None
    partners = [seat for seat in people if game.are_partners(seat, decision.seat)]
    options = without_own_plays(decision).options
    if not partners or len(options) < 2:
        return None
    if decision.kind in _AMONG_HEROES:
        # Among its own Heroes alone, the computer chooses.
        figures = game.table.world.figures
        seats = (figures[option.target].seat for option in options if option.target in figures)
        return next((seat for seat in seats if seat in partners), None)
    is_for_all = decision.kind in _FOR_THE_SIDE or _is_set_by_the_other_side(game, decision)
    return partners[0] if is_for_all else None


def without_own_plays(decision: Decision) -> Decision:
    return replace(decision, options=tuple(o for o in decision.options if o.kind not in _OWN_KINDS))


def _is_set_by_the_other_side(game: Game, decision: Decision) -> bool:
    """These kinds are also asked for a seat's own card or Hero, which stays its own affair."""
    side, resolving = game.side_of(decision.seat), game.table.world.resolving
    if decision.kind == Ask.BUILDING:
        rolls = (event for event in reversed(game.events) if isinstance(event, Rolled))
        return next((roll.side for roll in rolls), side) != side
    if decision.kind == Ask.RETURN_CARD and resolving:
        return all_rules()[resolving[-1]].side != side
    return False
