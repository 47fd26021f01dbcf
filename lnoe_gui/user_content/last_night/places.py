"""Finding the places that a scenario's goals name, so that each is sure to be on the board."""

from collections.abc import Mapping

from msgspec.structs import replace

from lnoe_gui.board.section import Section
from lnoe_gui.errors import InputError, suggestion
from lnoe_gui.last_night.model.content import Goal, Scenario
from lnoe_gui.lenient_toml import as_id, quoted
from lnoe_gui.words import listed


def _plain(place: str) -> str:
    return as_id(place).removeprefix("the-")


def with_its_places(scenario: Scenario, sections: Mapping[str, Section]) -> Scenario:
    """With each place spelt as on its map, and that map among those that it requires."""
    required = list(scenario.with_sections)

    def placed(key: str, goal: Goal) -> Goal:
        if not goal.place:
            return goal
        names = [(name, place.name) for name, each in sections.items() for place in each.places]
        found = {name: place for name, place in names if _plain(place) == _plain(goal.place)}
        if not (found and _plain(goal.place)):
            hint = suggestion(_plain(goal.place)[:80], {_plain(place) for _, place in names} - {""})
            raise InputError(f"in '{key}', there is no place {quoted(goal.place)}. {hint}")
        sure = [name for name in (scenario.centre, *required) if name in found]
        if not sure and len(found) > 1:
            raise InputError(
                f"in '{key}', {listed(list(found)[:6])} each have a place called {goal.place}. "
                "Put the one that you mean in 'with_sections'."
            )
        required.extend(() if sure else found)
        return replace(goal, place=found[next(iter(sure or found))])

    return replace(
        scenario,
        hero_goal=placed("hero_goal", scenario.hero_goal),
        zombie_goal=placed("zombie_goal", scenario.zombie_goal),
        missions=tuple(placed("missions", goal) for goal in scenario.missions),
        with_sections=tuple(required),
    )
