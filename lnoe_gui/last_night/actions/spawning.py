"""Zombies coming from a seat's pool onto the board."""

from collections.abc import Sequence

from lnoe_gui.engine.decision import Attempt, Decision, Flow, Option, pass_option
from lnoe_gui.engine.refusal import Refusal
from lnoe_gui.last_night.actions.responses import zone_option
from lnoe_gui.last_night.model import events as ev
from lnoe_gui.last_night.model.causes import Cause
from lnoe_gui.last_night.model.content import POOLED
from lnoe_gui.last_night.model.hooks import (
    ExtraHealth,
    ExtraPits,
    LostPits,
    RisingZones,
    SpawnCheckDice,
    SpawnDice,
)
from lnoe_gui.last_night.model.kinds import Ask, Do
from lnoe_gui.last_night.model.state import ZOMBIE, ZOMBIES, Figure
from lnoe_gui.last_night.model.table import Table
from lnoe_gui.words import counted


def zombies_of(t: Table, seat: int) -> list[Figure]:
    """The ordinary zombies that would go back to a pool that this seat draws on."""
    return [z for z in t.zombies if (z.seat == seat if z.kind == ZOMBIE else t.is_a(z, POOLED))]


def commanded_by(t: Table, seat: int) -> list[Figure]:
    """The zombies of every kind that a seat moves this turn."""
    if t.setup.zombie_seats == 1:
        return t.zombies
    return [zombie for zombie in t.zombies if t.controller(zombie) == seat]


def in_pool(t: Table, seat: int) -> int:
    """Red figures that are ordinary zombies are in both seats' pools."""
    shared = sum(sheet.figures for sheet in t.setup.red_figures if POOLED in sheet.keywords)
    return t.setup.pool_size + shared - len(zombies_of(t, seat))


def spawn_check_dice(t: Table, seat: int) -> int:
    return 2 // t.setup.zombie_share + t.total(SpawnCheckDice(seat))


def spawn_dice(t: Table, seat: int) -> tuple[int, ...]:
    """The sides of each die that a seat rolls for spawn points."""
    return next((sides for _, sides in t.gather(SpawnDice(seat))), (6 // t.setup.zombie_share,))


def fullest_pool(t: Table) -> int:
    """The seat that supplies a zombie which neither has asked for."""
    return max(t.seats_of(ZOMBIES), key=lambda seat: in_pool(t, seat))


def _next_from_pool(t: Table, seat: int) -> str:
    """A seat's own colour goes first."""
    if not t.setup.red_figures:
        return ZOMBIE
    own = sum(zombie.kind == ZOMBIE and zombie.seat == seat for zombie in t.zombies)
    return ZOMBIE if own < t.setup.pool_size else t.setup.red_figures[0].id


def red_and_yellow_pits(t: Table) -> tuple[list[int], list[int]]:
    """One entry for each pit, so a zone with two is listed twice."""
    lost = [zone for _, zone in t.gather(LostPits())]
    red = [zone for zone in t.board.pits if zone not in lost]
    yellow = [zone for zone in t.board.extra_pits if zone not in lost]
    return red + [zone for _, zone in t.gather(ExtraPits())], yellow


def pit_zones(t: Table) -> list[int]:
    red, yellow = red_and_yellow_pits(t)
    return red + yellow


def health_of(t: Table, kind: str) -> int:
    return t.derived.profiles[kind].health + t.total(ExtraHealth(kind))


def place_zombie(
    t: Table, seat: int, zone: int, rule: str = "", kind: str = ZOMBIE, health: int = 0
) -> Figure | None:
    """Put one in a zone; None if it is an ordinary one and the pool is empty."""
    if kind == ZOMBIE:
        if in_pool(t, seat) <= 0:
            return None
        kind = _next_from_pool(t, seat)
    figure = t.new_id()
    health = health or health_of(t, kind)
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
        least_red, least = min(counts[: self._reds], default=0), min(counts, default=0)
        return [i for i, n in enumerate(counts) if n == (least_red if i < self._reds else least)]

    def fill(self, zone: int) -> None:
        """A zombie that may rise away from the open pits does not count towards any."""
        for index in self.open_pits():
            if self.pits[index] == zone:
                self._counts[index] += 1
                return

    def why_not(self, attempt: Attempt) -> Refusal | None:
        if attempt.zone in self.yellow:
            return Refusal(Cause.YELLOW_PIT)
        if attempt.zone in self.pits:
            return Refusal(Cause.UNEVEN)
        return Refusal(Cause.NOT_A_PIT) if attempt.zone is not None else None


def rising_zones(t: Table, kind: str) -> list[int]:
    """Where this kind of zombie may rise besides the pits."""
    return [zone for _, zones in t.gather(RisingZones(kind)) for zone in zones]


def place_on_pits(
    t: Table, seat: int, count: int, *, optional: bool, special: Sequence[str] = ()
) -> Flow[None]:
    """One placing, as even as possible: any special zombies, then up to so many from the pool."""
    placing = _Placing(t)
    waiting = [*special, *[ZOMBIE] * min(count, in_pool(t, seat))]
    while waiting:
        left, kind = len(waiting), waiting.pop(0)
        elsewhere = [] if kind == ZOMBIE else rising_zones(t, kind)
        zones = [placing.pits[index] for index in placing.open_pits()] + elsewhere
        if not zones:
            return
        zone: int | None = zones[0]
        if optional or placing.yellow or left < len(zones) or kind != ZOMBIE:
            options = [zone_option(t, Do.SPAWN, pit) for pit in dict.fromkeys(zones)]
            if optional and kind == ZOMBIE:
                options.append(pass_option("Place no more"))
            prompt = f"Place {counted(left, 'zombie')} on the pits."
            if kind != ZOMBIE:
                where = "on a pit, or with any zombie" if elsewhere else "on a pit"
                prompt = f"Place the {t.derived.profiles[kind].name} {where}."
            chosen = yield Decision(
                seat, Ask.SPAWN, prompt, tuple(options), amount=left, explain=placing.why_not
            )
            zone = chosen.zone
        if zone is None:
            return
        placing.fill(zone)
        place_zombie(t, seat, zone, kind=kind)


def recall_option(t: Table, zombie: Figure) -> Option:
    label = f"Lift from {t.place_name(zombie.zone)}"
    return Option(f"recall:{zombie.id}", Do.RECALL, label, target=zombie.id)


def recall_to_pool(t: Table, seat: int, wanted: int, rule: str) -> Flow[None]:
    """Let a seat lift zombies off the board until its pool holds so many."""
    while (short := wanted - in_pool(t, seat)) > 0 and (standing := zombies_of(t, seat)):
        options = [recall_option(t, zombie) for zombie in standing]
        prompt = f"The pool is {short} short. Lift a zombie off the board to spawn it again?"
        option = yield Decision(
            seat, Ask.RECALL, prompt, (*options, pass_option("Lift no more")), amount=short
        )
        if option.target is None:
            return
        t.emit(ev.Removed(option.target, killed=False, rule=rule))
