"""Who leaves in the truck or the plane that wins a game, and who is left behind."""

from typing import NamedTuple

from lnoe_gui.last_night.definitions.scenarios.advanced_objectives import drive, fly, plane, truck
from lnoe_gui.last_night.model.content import Scenario
from lnoe_gui.last_night.model.state import HEROES, Side, World

_VEHICLES = {drive.id: truck.id, fly.id: plane.id}


class Escape(NamedTuple):
    vehicle: str
    zone: int
    aboard: list[int]
    left: list[int]

    @property
    def is_by_air(self) -> bool:
        return self.vehicle == plane.id


def escape_of(scenario: Scenario, world: World, winner: Side | None) -> Escape | None:
    vehicle = _VEHICLES.get(scenario.hero_goal.objective, "")
    zone = next((t.zone for t in world.tokens if t.rule == vehicle and t.count), None)
    if winner != HEROES or zone is None:
        return None
    living = [f for f in world.figures.values() if f.side == HEROES and f.on_board]
    aboard = [hero.id for hero in living if hero.zone == zone]
    return Escape(vehicle, zone, aboard, [hero.id for hero in living if hero.zone != zone])
