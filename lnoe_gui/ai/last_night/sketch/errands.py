"""Where the objective sends a quick Hero."""

from lnoe_gui.ai.last_night.sketch import habits as habit
from lnoe_gui.ai.last_night.sketch import layout as at
from lnoe_gui.ai.last_night.sketch.goals import is_standing, turns_to_fill
from lnoe_gui.ai.last_night.sketch.items import lacking, nth_spare, spares_on_offer, worth_to
from lnoe_gui.ai.last_night.sketch.night import Night, among_heroes, heroes_at

_WORTH_A_WALK = 100
_ARMED = 100
_LAST_TURNS = 4


def find_errand(n: Night, hero: int) -> None:
    """Sets its place, the `pull` of a step, the `ring` that is near enough, and a `prize`."""
    s, goal = n.s, n.terms[at.GOAL]
    n.errand, n.pull, n.ring, n.prize = at.NOWHERE, 0, 0, 0
    if goal == at.ESCAPE:
        _escape(n, hero)
    elif goal == at.DEMOLISH and s[hero + at.CHARGES]:
        _send(n, _least_sought(n, hero, at.PITS), 0, 2 * (n.terms[at.COUNT] - s[at.PROGRESS]))
    elif goal == at.BURN:
        _burn(n, hero)
    elif goal == at.CAMP and s[at.PLACE] != at.NOWHERE:
        _send(n, s[at.PLACE], 0, 1)
    elif goal == at.HOLD and s[at.SUN] <= _LAST_TURNS:
        _send(n, s[at.PLACE], s[at.SUN] - 1, 2)
    elif s[at.CLUES]:
        _send(n, _least_sought(n, hero, at.CLUES), 0, s[at.CLUES] + 2)
    elif goal == at.KILL or goal == at.HUNT:
        _hunt(n, hero)
    if n.errand == at.NOWHERE:
        _fetch_a_card(n, hero)
    if n.errand == at.NOWHERE and n.terms[at.THREAT] == at.RAZE:
        _loiter(n, _most_threatened(n, hero), 0)
    elif n.errand == at.NOWHERE and s[at.PLACE] != at.NOWHERE:
        _loiter(n, s[at.PLACE], 2)


def _send(n: Night, place: int, ring: int, turns: int) -> None:
    """The objective will take about so many turns."""
    n.errand, n.ring, n.prize = place, ring, 0 if ring else n.habits[habit.ARRIVING]
    n.pull = n.habits[habit.ERRAND] + n.habits[habit.HASTE] // (1 + max(0, n.s[at.SUN] - turns))


def _loiter(n: Night, place: int, ring: int) -> None:
    n.errand, n.ring, n.pull = place, ring, n.habits[habit.ESCORT]


def _least_sought(n: Night, hero: int, pile: int) -> int:
    """The nearest place in a pile, but for zombies in it and partners who are nearer."""
    s, best, least = n.s, at.NOWHERE, 1 << 20
    for index in range(1, s[pile] + 1):
        place = s[pile + index]
        walks = n.walks[place]
        cost = walks[s[hero]]
        if cost:
            cost += 2 * (s[at.ZONES + n.members[place][1]] & at.SIX_BITS)
        for other in range(at.FIRST_HERO, at.FIRST_ZOMBIE, at.HERO_SIZE):
            if s[other + at.LIVES] and walks[s[other]] * 256 + other < walks[s[hero]] * 256 + hero:
                cost += 4 if pile == at.CLUES or s[other + at.CHARGES] else 0
        if cost < least:
            best, least = place, cost
    return best


def nearest_with(n: Night, field: int, but: int) -> int:
    """The Hero nearest to the objective's place who has any of a field, or 0."""
    s, walks, best = n.s, n.walks[n.s[at.PLACE]], 0
    for hero in range(at.FIRST_HERO, at.FIRST_ZOMBIE, at.HERO_SIZE):
        is_able = s[hero + at.LIVES] > 0 and s[hero + field] > 0 and hero != but
        if is_able and (not best or walks[s[hero]] < walks[s[best]]):
            best = hero
    return best


def _escape(n: Night, hero: int) -> None:
    s, place = n.s, n.s[at.PLACE]
    fueller = 0 if s[at.HAS_FUEL] else nearest_with(n, at.CHARGES, 0)
    needs_papers = n.terms[at.NEEDS_PAPERS]
    leader = nearest_with(n, at.CARRIES if needs_papers else at.KEYS, 0)
    if hero == fueller:
        _send(n, place, 0, 4)
    elif s[at.CLUES] and not leader:
        _send(n, _least_sought(n, hero, at.CLUES), 0, s[at.CLUES] + 5)
    elif leader and (fueller or s[at.HAS_FUEL]):
        needs_a_pilot = needs_papers and not s[leader + at.IS_PILOT]
        mate = nearest_with(n, at.IS_PILOT if needs_a_pilot else at.LIVES, leader)
        if hero == leader or hero == mate or n.terms[at.COUNT] > 2:
            _send(n, place, 2 if fueller and s[fueller] != place else 0, 2)
            if s[at.HAS_FUEL] and heroes_at(n, place) > (s[hero] == place):
                n.prize += 8 * at.UNIT
            elif not n.ring:
                n.prize = n.habits[habit.WAITING]


def _burn(n: Night, hero: int) -> None:
    s = n.s
    to_go = n.terms[at.COUNT] - s[at.PROGRESS]
    if to_go > 0 and s[hero + at.CHARGES] and s[at.DRY]:
        _send(n, _least_sought(n, hero, at.DRY), 1, 2 * to_go + 2)
        n.prize = n.habits[habit.ARRIVING]
    elif s[hero + at.FLAMES] and lacking(n, at.CHARGE) <= 0:
        _send(n, s[at.PLACE], 2 if to_go > 0 else 0, 2)


def _hunt(n: Night, hero: int) -> None:
    s, walks, is_any = n.s, n.walks[n.s[hero]], n.terms[at.GOAL] == at.KILL
    is_armed = s[hero + at.FIREPOWER] + s[hero + at.EDGE] // 2 >= _ARMED
    if not is_armed and s[at.SUN] > _LAST_TURNS:
        return
    for zombie in range(at.FIRST_ZOMBIE, s[at.ZOMBIES_END], at.ZOMBIE_SIZE):
        is_wanted = is_any or s[zombie + at.IS_QUARRY] > 0
        if is_wanted and (n.errand == at.NOWHERE or walks[s[zombie]] < walks[n.errand]):
            n.errand = s[zombie]
    n.ring = min(2, s[hero + at.REACH])
    to_go = n.terms[at.COUNT] - s[at.PROGRESS]
    n.pull = n.habits[habit.HUNTING] * (2 + min(6, 2 * to_go // s[at.SUN])) // 2


def _fetch_a_card(n: Night, hero: int) -> None:
    """To the Pick Up that is most worth the walk."""
    s, most = n.s, 0
    last = at.NOWHERE
    for index in range(1, spares_on_offer(n) + 1):
        card = nth_spare(s, index)
        places = n.pick_ups[card]
        if not places[0] or card == last:
            continue
        last, worth = card, min(4 * _WORTH_A_WALK, worth_to(n, hero, card, 0))
        for number in range(1, places[0] + 1 if worth >= _WORTH_A_WALK else 0):
            place = places[number]
            promise = worth * 8 // (8 + n.walks[place][s[hero]])
            if promise > most and not s[at.ZONES + n.members[place][1]] & (at.CLOSED | at.RUINED):
                most, n.errand = promise, place
    n.pull = n.habits[habit.FETCHING] * most // _WORTH_A_WALK
    n.prize = n.pull


def _most_threatened(n: Night, hero: int) -> int:
    s, best, least = n.s, at.NOWHERE, 1 << 20
    for number in range(1, n.buildings[0] + 1):
        building = n.buildings[number]
        walk = n.walks[building][s[hero]]
        if walk < least and is_standing(n, building):
            cost = walk + 2 * turns_to_fill(n, building)
            cost += 8 * (heroes_at(n, building) - (walk == 0))
            if cost < least:
                best, least = building, cost
    return best


def is_bearer(n: Night, hero: int) -> bool:
    s = n.s
    if s[hero + at.CARRIES] or (s[hero + at.KEYS] and among_heroes(s, at.KEYS) == 1):
        return True
    return s[hero + at.CHARGES] > 0 and lacking(n, at.CHARGE) >= 0
