"""A figure going along a path, past whatever may stop or hurt it on the way."""

from lnoe_gui.engine.decision import Flow
from lnoe_gui.last_night.actions.responses import window, would_open
from lnoe_gui.last_night.model import events as ev
from lnoe_gui.last_night.model.hooks import Entered, HeroMoved, Leaving, PassingDoor
from lnoe_gui.last_night.model.state import HEROES, ZOMBIES, Figure
from lnoe_gui.last_night.model.table import Table


def travel(t: Table, figure: Figure, path: tuple[int, ...]) -> Flow[tuple[int, ...]]:
    """Returns the zones that it really entered."""
    if figure.side == ZOMBIES and not t.world.tokens and figure.on_board:
        if path:
            t.emit(ev.Moved(figure.id, path))
        return path
    walked: list[int] = []
    start, shown = figure.zone, 0

    def catch_up() -> None:
        # Steps are told together until something happens, so that a move reads as one.
        nonlocal shown
        if walked[shown:]:
            t.emit(ev.Moved(figure.id, tuple(walked[shown:])))
            shown = len(walked)

    for step in path:
        here = walked[-1] if walked else figure.zone
        leaving, door = Leaving(figure), PassingDoor(figure, step)
        if _has_token(t, here):
            yield from t.happen(leaving)
        is_door = figure.side == HEROES and (here, step) in t.board.door_steps
        if is_door and not leaving.closed and would_open(t, door, t.seats_of(ZOMBIES)):
            catch_up()
            prompt = f"{t.name(figure)} is about to pass a door. Respond?"
            yield from window(t, door, t.seats_of(ZOMBIES), prompt, figure)
        if leaving.closed or door.closed or not figure.on_board:
            break
        walked.append(step)
        if _has_token(t, step):
            catch_up()
            yield from t.happen(Entered(figure))
            if figure.zone != step:
                break
    catch_up()
    if walked and figure.side == HEROES and figure.on_board:
        yield from t.happen(HeroMoved(figure, tuple(walked), start))
    return tuple(walked)


def _has_token(t: Table, zone: int) -> bool:
    tokens = t.world.tokens
    return bool(tokens) and zone in [token.zone for token in tokens]
