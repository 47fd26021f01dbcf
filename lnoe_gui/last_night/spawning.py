"""Zombies coming from a seat's pool onto the board."""

from lnoe_gui.last_night import events as ev
from lnoe_gui.last_night.hooks import ExtraPits
from lnoe_gui.last_night.responses import zone_option
from lnoe_gui.last_night.state import ZOMBIES, Figure
from lnoe_gui.last_night.table import Table
from lnoe_gui.table.decision import Attempt, Decision, Flow, Option, pass_option


def zombies_of(t: Table, seat: int) -> list[Figure]:
    return [zombie for zombie in t.zombies if zombie.seat == seat]


def in_pool(t: Table, seat: int) -> int:
    return t.setup.pool_size - len(zombies_of(t, seat))


def pit_zones(t: Table) -> list[int]:
    """One entry for each pit, so a zone with two is listed twice."""
    return [*t.board.pits, *(zone for _, zone in t.gather(ExtraPits()))]


def place_zombie(t: Table, seat: int, zone: int, rule: str = "") -> Figure | None:
    """Put one from the pool in a zone; None if the pool is empty."""
    if in_pool(t, seat) <= 0:
        return None
    figure = t.new_id()
    t.emit(ev.Placed(figure, ZOMBIES, "zombie", seat, zone, rule=rule))
    return t.world.figures[figure]


def place_on_pits(t: Table, seat: int, count: int, *, optional: bool) -> Flow[None]:
    """One placing, as even as possible. Zombies already on the pits do not count."""
    pits = pit_zones(t)
    unfilled: list[int] = []
    left = min(count, in_pool(t, seat)) if pits else 0

    def why_not(attempt: Attempt) -> str | None:
        if attempt.zone in pits:
            return "Zombies are placed evenly: another pit needs one first."
        return "New zombies rise only at the spawning pits." if attempt.zone is not None else None

    while left:
        unfilled = unfilled or list(pits)
        zone: int | None = unfilled[0]
        if optional or left < len(unfilled):
            options = [zone_option(t, "spawn", pit) for pit in dict.fromkeys(unfilled)]
            if optional:
                options.append(pass_option("Place no more"))
            prompt = f"Place {left} {'zombie' if left == 1 else 'zombies'} on the pits."
            chosen = yield Decision(
                seat, "spawn", prompt, tuple(options), amount=left, explain=why_not
            )
            zone = chosen.zone
        if zone is None:
            return
        unfilled.remove(zone)
        place_zombie(t, seat, zone)
        left -= 1


def recall_to_pool(t: Table, seat: int, wanted: int, rule: str) -> Flow[None]:
    """Let a seat lift zombies off the board until its pool holds so many."""
    while (short := wanted - in_pool(t, seat)) > 0 and (standing := zombies_of(t, seat)):
        options = [
            Option(f"recall:{z.id}", "recall", f"Lift from {t.place_name(z.zone)}", target=z.id)
            for z in standing
        ]
        prompt = f"The pool is {short} short. Lift a zombie off the board to spawn it again?"
        option = yield Decision(
            seat, "recall", prompt, (*options, pass_option("Lift no more")), amount=short
        )
        if option.target is None:
            return
        t.emit(ev.Removed(option.target, killed=False, rule=rule))
