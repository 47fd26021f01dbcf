"""Door tokens, and doors that stay locked."""

from lnoe_gui.board.doorways import walls_between
from lnoe_gui.engine.decision import Flow, Option, pass_option
from lnoe_gui.last_night.actions.responses import choose, choose_zone, zone_option
from lnoe_gui.last_night.definitions.board.face_down_tokens import token
from lnoe_gui.last_night.definitions.scenarios.special_rules import special
from lnoe_gui.last_night.model import hooks
from lnoe_gui.last_night.model.kinds import Ask, Do
from lnoe_gui.last_night.model.rule import Source
from lnoe_gui.last_night.model.state import HEROES
from lnoe_gui.last_night.model.table import Table

DOOR_TOKENS = 2

door = token("door", "Door token", "A door that the Heroes put here. It is open all game.")
doors = special(
    "doors",
    "Doors and Locked Doors",
    "At the start the Heroes put two doors in any walls. In return, Locked Door remains in play on "
    "its doorway, until it is cancelled or a Hero passes with an item that ignores it.",
    0,
)
doors.modify(hooks.LocksHold)(lambda _t, _source, _locks: True)


@doors.trigger(hooks.SettingUp)
def _cut_doors(t: Table, _: Source, _setup: hooks.SettingUp) -> Flow[None]:
    seat, side = t.spokesman(HEROES), t.seats_of(HEROES)
    for number in range(1, DOOR_TOKENS + 1):
        walls = [(a, b) for a, b in walls_between(t.board) if b not in t.board.hero_steps[a]]
        indoors = sorted({zone for zone, _ in walls if t.building_at(zone)})
        choices: list[tuple[Option, int | None]] = [
            (zone_option(t, Do.DOOR, z), z) for z in indoors
        ]
        choices.append((pass_option("No more doors"), None))
        prompt = f"Door {number} of {DOOR_TOKENS}: choose the zone of a building that gets it."
        zone = yield from choose(seat, Ask.DOOR, prompt, choices, shared_with=side, routine=True)
        if zone is None:
            return
        outside = sorted(other for one, other in walls if one == zone)
        prompt = f"Choose where the door in {t.place_name(zone)} leads."
        beyond = yield from choose_zone(t, seat, Ask.DOORWAY, prompt, outside, shared_with=side)
        text = f"A door now joins {t.place_name(zone)} and {t.place_name(beyond)}"
        t.place_token(door, text, zone=zone, beyond=beyond)
