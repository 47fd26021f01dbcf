"""Zombies coming from a seat's pool onto the board."""

from collections.abc import Sequence

from lnoe_gui.last_night import events as ev
from lnoe_gui.last_night.hooks import ExtraPits, LostPits
from lnoe_gui.last_night.responses import zone_option
from lnoe_gui.last_night.state import ZOMBIE, ZOMBIES, Figure
from lnoe_gui.last_night.table import Table
from lnoe_gui.table.decision import Attempt, Decision, Flow, Option, pass_option


def zombies_of(t: Table, seat: int) -> list[Figure]:
    """The ordinary zombies from a seat's pool."""
    return [zombie for zombie in t.zombies if zombie.seat == seat and zombie.kind == ZOMBIE]


def commanded_by(t: Table, seat: int) -> list[Figure]:
    """The zombies of every kind that a seat moves this turn."""
    return [zombie for zombie in t.zombies if t.controller(zombie) == seat]


def in_pool(t: Table, seat: int) -> int:
    return t.setup.pool_size - len(zombies_of(t, seat))


def red_and_yellow_pits(t: Table) -> tuple[list[int], list[int]]:
    """One entry for each pit, so a zone with two is listed twice."""
    lost = [zone for _, zone in t.gather(LostPits())]
    red = [zone for zone in t.board.pits if zone not in lost]
    yellow = [zone for zone in t.board.extra_pits if zone not in lost]
    return red + [zone for _, zone in t.gather(ExtraPits())], yellow


def pit_zones(t: Table) -> list[int]:
    red, yellow = red_and_yellow_pits(t)
    return red + yellow


def place_zombie(
    t: Table, seat: int, zone: int, rule: str = "", kind: str = ZOMBIE, health: int = 0
) -> Figure | None:
    """Put one in a zone; None if it is an ordinary one and the pool is empty."""
    if kind == ZOMBIE and in_pool(t, seat) <= 0:
        return None
    figure, health = t.new_id(), health or t.fixtures.profiles[kind].health
    t.emit(ev.Placed(figure, ZOMBIES, kind, seat, zone, health, rule))
    return t.world.figures[figure]


class _Placing:
    """How many each pit has had in one placing. Zombies already on the pits do not count."""

    def __init__(self, t: Table) -> None:
        red, self.yellow = red_and_yellow_pits(t)
        self.pits = red + self.yellow
        self._reds = len(red)
        self._counts = [0] * len(self.pits)

    def open_pits(self) -> list[int]:
        """Red pits fill evenly among themselves; a yellow one never gets ahead of any pit."""
        counts = self._counts
        least_red, least = min(counts[: self._reds], default=0), min(counts)
        return [i for i, n in enumerate(counts) if n == (least_red if i < self._reds else least)]

    def fill(self, zone: int) -> None:
        self._counts[next(index for index in self.open_pits() if self.pits[index] == zone)] += 1

    def why_not(self, attempt: Attempt) -> str | None:
        if attempt.zone in self.yellow:
            return "A yellow pit takes another zombie only when every pit has as many."
        if attempt.zone in self.pits:
            return "Zombies are placed evenly: another pit needs one first."
        return "New zombies rise only at the spawning pits." if attempt.zone is not None else None


def place_on_pits(
    t: Table, seat: int, count: int, *, optional: bool, champions: Sequence[str] = ()
) -> Flow[None]:
    """One placing, as even as possible: any champions, then up to so many from the pool."""
    placing = _Placing(t)
    waiting = [*champions, *[ZOMBIE] * min(count, in_pool(t, seat))] if placing.pits else []
    while waiting:
        left, kind = len(waiting), waiting.pop(0)
        zones = [placing.pits[index] for index in placing.open_pits()]
        zone: int | None = zones[0]
        if optional or placing.yellow or left < len(zones):
            options = [zone_option(t, "spawn", pit) for pit in dict.fromkeys(zones)]
            if optional and kind == ZOMBIE:
                options.append(pass_option("Place no more"))
            prompt = f"Place {left} {'zombie' if left == 1 else 'zombies'} on the pits."
            if kind != ZOMBIE:
                prompt = f"Place the {t.fixtures.profiles[kind].name} on a pit."
            chosen = yield Decision(
                seat, "spawn", prompt, tuple(options), amount=left, explain=placing.why_not
            )
            zone = chosen.zone
        if zone is None:
            return
        placing.fill(zone)
        place_zombie(t, seat, zone, kind=kind)


def recall_option(t: Table, zombie: Figure) -> Option:
    label = f"Lift from {t.place_name(zombie.zone)}"
    return Option(f"recall:{zombie.id}", "recall", label, target=zombie.id)


def recall_to_pool(t: Table, seat: int, wanted: int, rule: str) -> Flow[None]:
    """Let a seat lift zombies off the board until its pool holds so many."""
    while (short := wanted - in_pool(t, seat)) > 0 and (standing := zombies_of(t, seat)):
        options = [recall_option(t, zombie) for zombie in standing]
        prompt = f"The pool is {short} short. Lift a zombie off the board to spawn it again?"
        option = yield Decision(
            seat, "recall", prompt, (*options, pass_option("Lift no more")), amount=short
        )
        if option.target is None:
            return
        t.emit(ev.Removed(option.target, killed=False, rule=rule))
