"""Rolling for a random building."""

from collections.abc import Callable

from lnoe_gui.board.board import Site
from lnoe_gui.engine.decision import Flow, Option
from lnoe_gui.last_night.actions.responses import choose
from lnoe_gui.last_night.model.kinds import Ask, Do
from lnoe_gui.last_night.model.rule import Rule
from lnoe_gui.last_night.model.state import HEROES, ZOMBIES
from lnoe_gui.last_night.model.table import Table

_HEROES_CHOOSE = 1
_ZOMBIES_CHOOSE = 6


def random_building(
    t: Table, rule: Rule, seat: int, usable: Callable[[Site], bool] = lambda _: True
) -> Flow[Site | None]:
    """A numbered building that the effect can use, or None if there is none."""
    sites = [site for site in t.strongholds() if site.numbers and usable(site)]
    if not sites:
        t.note("No building can be used, so nothing happens", rule.side, rule.id)
        return None
    if len(t.board.placements) == 2:
        return _roll_left_or_right(t, rule, sites)
    while True:
        face = t.roll(rule.side, "building", lambda f: _told(t, f), rule=rule.id)[0]
        if face in (_HEROES_CHOOSE, _ZOMBIES_CHOOSE):
            side = HEROES if face == _HEROES_CHOOSE else ZOMBIES
            chooser = seat if t.world.seats[seat].side == side else t.spokesman(side)
            choices = [
                (Option(f"building:{s.id}", Do.BUILDING, s.name, site=s.id), s) for s in sites
            ]
            prompt = f"{t.rules[rule.id].title}: choose the building."
            # For a side's own card or Hero, the choice stays with that seat.
            seats = () if side == rule.side else t.seats_of(side)
            return (yield from choose(chooser, Ask.BUILDING, prompt, choices, shared_with=seats))
        section = _section_for(t, rule, face)
        there = [site for site in sites if site.placement == section]
        if there:
            return _roll_in_section(t, rule, there)


def reached_by_rolls(t: Table) -> list[Site]:
    """The random buildings that need nobody's choice. No roll names a side or a centre."""
    return [s for s in t.strongholds() if s.numbers and t.board.placements[s.placement].number]


def _roll_left_or_right(t: Table, rule: Rule, sites: list[Site]) -> Site:
    """On a board of two sections nobody chooses: 1–3 is the left one, and 4–6 the right."""

    def told(face: int) -> str:
        return f"Random building: {t.board.placements[face > 3].section.title}"

    while True:
        section = int(t.roll(rule.side, "building", told, rule=rule.id)[0] > 3)
        if there := [site for site in sites if site.placement == section]:
            return _roll_in_section(t, rule, there)


def _section_for(t: Table, rule: Rule, number: int) -> int | None:
    """Where an inner and an outer section share the number, another die picks between them."""
    found = [index for index, p in enumerate(t.board.placements) if p.number == number]
    if len(found) < 2:
        return found[0] if found else None

    def told(face: int) -> str:
        section = t.board.placements[found[face > 3]].section
        return f"The {'outer' if face > 3 else 'inner'} field: {section.title}"

    return found[t.roll(rule.side, "building", told, rule=rule.id)[0] > 3]


def _roll_in_section(t: Table, rule: Rule, sites: list[Site]) -> Site:
    by_number = {number: site for site in sites for number in site.numbers}

    def told(face: int) -> str:
        return f"It is {by_number[face].phrase}" if face in by_number else "No use: roll again"

    while True:
        face = t.roll(rule.side, "building", told, rule=rule.id)[0]
        if face in by_number:
            return by_number[face]


def _told(t: Table, face: int) -> str:
    if face in (_HEROES_CHOOSE, _ZOMBIES_CHOOSE):
        return f"Random building: the {'Heroes' if face == _HEROES_CHOOSE else 'Zombies'} choose"
    titles = [p.section.title for p in t.board.placements if p.number == face]
    return f"Random building: {' or '.join(titles) or 'no such section'}"
