"""Passing the turn from one side to the other."""

from lnoe_gui.engine.decision import Flow
from lnoe_gui.last_night.actions.piles import expire_effects
from lnoe_gui.last_night.actions.responses import interlude, window
from lnoe_gui.last_night.model import events as ev
from lnoe_gui.last_night.model.hooks import Dawn, TurnEnding
from lnoe_gui.last_night.model.state import HEROES, ZOMBIES, Progress, Side
from lnoe_gui.last_night.model.table import Table


def begin_turn(t: Table, side: Side) -> None:
    t.progress = t.state.progress = Progress(last_old_id=t.state.last_id)
    t.emit(ev.TurnBegan(side, t.world.round + (side == ZOMBIES)))
    expire_effects(t, "zombie-turn" if side == ZOMBIES else "hero-turn")
    t.begin_step("sun" if side == ZOMBIES else "hero-choice")


def end_turn(t: Table) -> Flow[None]:
    side = t.world.side
    name = "Zombie" if side == ZOMBIES else "Hero"
    yield from interlude(t, "next-turn", f"The {name} Turn is about to end.")
    ending = TurnEnding(side)
    yield from t.happen(ending)
    yield from window(t, ending, t.seats_of(side), f"The {name} Turn is ending. Anything more?")
    expire_effects(t, "turn-end")
    begin_turn(t, HEROES if side == ZOMBIES else ZOMBIES)


def look_for_dawn(t: Table) -> Flow[None]:
    if t.world.sun == 0:
        yield from t.happen(Dawn())
        t.finish(ZOMBIES, "The sun is up, and the Heroes' task is not done.")
