"""Where the quick player moves its zombies."""

from lnoe_gui.ai.last_night.sketch import habits as habit
from lnoe_gui.ai.last_night.sketch import layout as at
from lnoe_gui.ai.last_night.sketch.errands import is_bearer
from lnoe_gui.ai.last_night.sketch.goals import is_standing, turns_to_fill
from lnoe_gui.ai.last_night.sketch.items import lacking
from lnoe_gui.ai.last_night.sketch.night import (
    Night,
    among_heroes,
    below,
    heroes_at,
    shift,
    slot_of,
)

_SIEGES = 3
"""How many buildings are filled at once."""


def weigh_prey(n: Night) -> None:
    """Sets how far out of its way a zombie will go for each Hero."""
    s, habits = n.s, n.habits
    for hero in range(at.FIRST_HERO, at.FIRST_ZOMBIE, at.HERO_SIZE):
        if s[hero + at.LIVES]:
            lure = habits[habit.FRAIL_PREY] // s[hero + at.LIVES] - (s[hero + at.EDGE] >> 2)
            n.lures[slot_of(hero)] = lure + (habits[habit.BEARER_PREY] if is_bearer(n, hero) else 0)


def prey_of(n: Night, zone: int) -> int:
    """The Hero that a zombie here goes for. Hunger puts any next to it first."""
    s, ranges, best, most = n.s, n.ranges[zone], 0, -(1 << 30)
    slot, nearness = 0, n.habits[habit.NEAR_PREY]
    for hero in range(at.FIRST_HERO, at.FIRST_ZOMBIE, at.HERO_SIZE):
        if s[hero + at.LIVES]:
            away = ranges[s[hero]]
            draw = n.lures[slot] - away * nearness
            if away <= 1:
                draw += (2 - away) << 20
            if draw > most:
                best, most = hero, draw
        slot += 1
    return best


def lurch(n: Night, zombie: int, steps: int, post: int) -> None:
    s, zone = n.s, n.s[zombie]
    for _ in range(steps):
        prey = s[prey_of(n, zone)]
        away = n.ranges[zone][prey]
        if away <= 1 or 0 < s[zombie + at.SCENT] < away:
            zone = prey if away <= 1 else zone
            break
        is_free = not s[zombie + at.SCENT]
        ranges = n.ranges[post if post != at.NOWHERE and is_free else prey]
        urge = -at.UNIT if s[zombie + at.IS_QUARRY] and is_free else at.UNIT
        spread, ways = n.habits[habit.SPREAD], n.lurches[zone]
        best, least = zone, ranges[zone] * urge + spread // 2
        for index in range(1, ways[0] + 1):
            step = ways[index]
            cost = ranges[step] * urge
            if cost < least:
                crowd = s[at.ZONES + step]
                cost += min(
                    at.UNIT - 1,
                    spread * (4 * (crowd & at.SIX_BITS) + (crowd >> 6 & at.SIX_BITS)) >> 3,
                )
                if cost < least:
                    best, least = step, cost
        zone = best
    shift(n, zombie, zone)


def move_horde(n: Night) -> None:
    s = n.s
    _post_guards(n)
    number = 0
    for zombie in range(at.FIRST_ZOMBIE, s[at.ZOMBIES_END], at.ZOMBIE_SIZE):
        if not s[zombie + at.MOVED]:
            steps = s[zombie + at.PACE] or 1 + below(n, at.HORDE_LUCK, 3)
            lurch(n, zombie, steps, n.posts[number])
        number += 1


def _post_guards(n: Night) -> None:
    s, goal = n.s, n.terms[at.GOAL]
    for number in range((s[at.ZOMBIES_END] - at.FIRST_ZOMBIE) // at.ZOMBIE_SIZE):
        n.posts[number] = at.NOWHERE
    if n.terms[at.THREAT] == at.RAZE:
        _lay_sieges(n)
        return
    is_alert = lacking(n, at.CHARGE) <= 0 and lacking(n, at.KEY) <= 0 and not s[at.CLUES]
    guards = (n.habits[habit.ALERT_GUARDS if is_alert else habit.GUARDS] + at.UNIT // 2) >> 8
    if n.terms[at.THREAT] == at.STORM:
        _post(n, s[at.PLACE], 4 * guards)
    elif s[at.PLACE] != at.NOWHERE:
        _post(n, s[at.PLACE], guards)
    elif goal == at.GATHER or goal == at.CAMP:
        for index in range(1, s[at.CLUES] + 1):
            _post(n, s[at.CLUES + index], 4 * guards // s[at.CLUES])
    elif goal == at.DEMOLISH and among_heroes(s, at.CHARGES):
        for index in range(1, s[at.PITS] + 1):
            _post(n, s[at.PITS + index], guards * (1 + s[at.PROGRESS]) // 4)


def _post(n: Night, place: int, guards: int) -> None:
    """The nearest zombies that have no post yet."""
    s, ranges = n.s, n.ranges[place]
    for _ in range(guards):
        best, least, number = at.NOWHERE, at.FAR, 0
        for zombie in range(at.FIRST_ZOMBIE, s[at.ZOMBIES_END], at.ZOMBIE_SIZE):
            if ranges[s[zombie]] < least and n.posts[number] == at.NOWHERE:
                best, least = number, ranges[s[zombie]]
            number += 1
        if best == at.NOWHERE:
            return
        n.posts[best] = place


def _lay_sieges(n: Night) -> None:
    """A zombie for each zone of the buildings that can be filled soonest."""
    count, costs = min(n.buildings[0], at.MOST_ZOMBIES), n.targets
    for number in range(1, count + 1):
        building = n.buildings[number]
        costs[number] = at.ONE
        if is_standing(n, building):
            costs[number] = turns_to_fill(n, building) + 3 * heroes_at(n, building)
    for _ in range(_SIEGES if count else 0):
        best = 1
        for number in range(2, count + 1):
            if costs[number] < costs[best]:
                best = number
        members = n.members[n.buildings[best]]
        for index in range(1, members[0] + 1 if costs[best] < at.ONE else 0):
            _post(n, members[index], 1)
        costs[best] = at.ONE
