"""The objectives: the work that they ask for, and who has won."""

from lnoe_gui.ai.last_night.sketch import layout as at
from lnoe_gui.ai.last_night.sketch.items import draw, item_with, lose_item
from lnoe_gui.ai.last_night.sketch.night import (
    Night,
    among_heroes,
    below,
    finish,
    heroes_at,
    index_in,
    pull_out,
    raise_zombie,
    zombies_within,
)


def index_at(n: Night, pile: int, zone: int, reach: int) -> int:
    """Of the first place in a pile that is within reach of a zone, or 0."""
    s = n.s
    for index in range(1, s[pile] + 1):
        if n.ranges[s[pile + index]][zone] <= reach:
            return index
    return 0


def can_work(n: Night, hero: int) -> bool:
    s, goal, zone = n.s, n.terms[at.GOAL], n.s[hero]
    if n.terms[at.TURNS_CLUES] and not s[at.IS_FOUND] and index_at(n, at.CLUES, zone, 0):
        return True
    if goal == at.DEMOLISH:
        return s[hero + at.CHARGES] > 0 and index_in(s, at.PITS, zone) > 0
    if goal == at.ESCAPE:
        return s[hero + at.CHARGES] > 0 and zone == s[at.PLACE] and not s[at.HAS_FUEL]
    if goal == at.BURN and s[at.PROGRESS] >= n.terms[at.COUNT]:
        return s[hero + at.FLAMES] > 0 and not n.ranges[s[at.PLACE]][zone]
    return False


def work(n: Night, hero: int) -> None:
    s, goal, zone = n.s, n.terms[at.GOAL], n.s[hero]
    clue = index_at(n, at.CLUES, zone, 0)
    if clue and not s[at.IS_FOUND]:
        _turn_over(n, hero, clue)
    elif goal == at.BURN:
        finish(s, at.HEROES_WIN)
    elif goal == at.ESCAPE and _give_up_a_charge(n, hero):
        s[at.HAS_FUEL] = 1
    elif index_in(s, at.PITS, zone) and _give_up_a_charge(n, hero):
        pull_out(s, at.PITS, index_in(s, at.PITS, zone))
        s[at.PROGRESS] += 1
        if s[at.PROGRESS] >= n.terms[at.COUNT]:
            finish(s, at.HEROES_WIN)


def _give_up_a_charge(n: Night, hero: int) -> bool:
    index = item_with(n, hero, at.SORT, at.CHARGE)
    if index:
        lose_item(n, hero, index)
    return index > 0


def pass_through(n: Night, hero: int, zone: int) -> None:
    """A Hero picks up what has been dropped, and pours Gasoline, without stopping."""
    s = n.s
    while index_in(s, at.CLUES, zone):
        pull_out(s, at.CLUES, index_in(s, at.CLUES, zone))
        s[hero + at.CARRIES] += 1
    while index_at(n, at.DRY, zone, 1) and _give_up_a_charge(n, hero):
        pull_out(s, at.DRY, index_at(n, at.DRY, zone, 1))
        s[at.PROGRESS] += 1


def stop_in(n: Night, hero: int, zone: int) -> None:
    s = n.s
    loot = index_at(n, at.LOOT, zone, 0)
    if loot and zone != s[hero]:
        pull_out(s, at.LOOT, loot)
        draw(n, hero)
    s[hero] = zone
    pass_through(n, hero, zone)
    clue = 0 if n.terms[at.TURNS_CLUES] else index_at(n, at.CLUES, zone, 0)
    if clue:
        _turn_over(n, hero, clue)
    if n.terms[at.GOAL] == at.GATHER and among_heroes(s, at.CARRIES) >= n.terms[at.COUNT]:
        finish(s, at.HEROES_WIN)


def _turn_over(n: Night, hero: int, clue: int) -> None:
    s, goal = n.s, n.terms[at.GOAL]
    pull_out(s, at.CLUES, clue)
    face = pull_out(s, at.BAG, 1 + below(n, at.TOKEN_LUCK, s[at.BAG])) if s[at.BAG] else at.BLANK
    if face == at.FIND:
        draw(n, hero)
    elif face == at.AMBUSH:
        raise_zombie(n, at.PLAIN, s[hero])
    elif face == at.BRUTE:
        raise_zombie(n, at.MONSTER, s[hero])
    elif face == at.PRIZE and goal == at.CAMP:
        s[at.PLACE] = s[hero]
    elif face == at.PRIZE:
        s[hero + at.CARRIES] += 1
        for _ in range(n.terms[at.FOLLOWERS]):
            raise_zombie(n, at.PLAIN, s[hero])
    if goal != at.GATHER and face == (at.BRUTE if goal == at.HUNT else at.PRIZE):
        s[at.IS_FOUND], s[at.CLUES] = 1, 0


def see_if_all_are_aboard(n: Night) -> None:
    s, place = n.s, n.s[at.PLACE]
    if n.terms[at.GOAL] != at.ESCAPE or not s[at.HAS_FUEL]:
        return
    crew, keys, papers, pilots = 0, 0, 0, 0
    for hero in range(at.FIRST_HERO, at.FIRST_ZOMBIE, at.HERO_SIZE):
        if s[hero + at.LIVES] and s[hero] == place:
            crew += 1
            keys += s[hero + at.KEYS]
            papers += s[hero + at.CARRIES]
            pilots += s[hero + at.IS_PILOT]
    is_equipped = keys >= n.terms[at.NEEDS_KEY] and min(papers, pilots) >= n.terms[at.NEEDS_PAPERS]
    if is_equipped and crew >= n.terms[at.COUNT]:
        finish(s, at.HEROES_WIN)


def see_if_camp_is_made(n: Night) -> None:
    s, place = n.s, n.s[at.PLACE]
    if n.terms[at.GOAL] != at.CAMP or place == at.NOWHERE:
        return
    if heroes_at(n, place) >= n.terms[at.COUNT] and not zombies_within(n, place, 0):
        finish(s, at.HEROES_WIN)


def see_in_the_dawn(n: Night) -> None:
    s, goal, count = n.s, n.terms[at.GOAL], n.terms[at.COUNT]
    has_kept = goal == at.KEEP and s[at.HAND + at.NEEDED] >= count
    has_held = goal == at.HOLD and heroes_at(n, s[at.PLACE]) >= count
    finish(s, at.HEROES_WIN if goal == at.LAST or has_kept or has_held else at.ZOMBIES_WIN)


def see_if_stormed(n: Night) -> None:
    is_a_siege = n.terms[at.THREAT] == at.STORM
    if is_a_siege and zombies_within(n, n.s[at.PLACE], 0) >= n.terms[at.THREAT_COUNT]:
        finish(n.s, at.ZOMBIES_WIN)


def is_standing(n: Night, building: int) -> bool:
    return not n.s[at.ZONES + n.members[building][1]] & at.RUINED


def mark_zones(n: Night, place: int, flag: int) -> None:
    members = n.members[place]
    for index in range(1, members[0] + 1):
        n.s[at.ZONES + members[index]] |= flag


def pull_down_buildings(n: Night) -> None:
    s = n.s
    for number in range(1, n.buildings[0] + 1):
        building = n.buildings[number]
        members, filled = n.members[building], 0
        while filled < members[0] and s[at.ZONES + members[filled + 1]] & at.SIX_BITS:
            filled += 1
        if s[at.ZONES + members[1]] & at.SPARED:
            s[at.ZONES + members[1]] -= at.SPARED
        elif filled == members[0] and is_standing(n, building) and not heroes_at(n, building):
            mark_zones(n, building, at.RUINED)
            s[at.RUINS] += 1
            for index in range(s[at.PITS], 0, -1):
                if not n.ranges[building][s[at.PITS + index]]:
                    pull_out(s, at.PITS, index)
    if s[at.RUINS] >= n.terms[at.THREAT_COUNT]:
        finish(s, at.ZOMBIES_WIN)


def turns_to_fill(n: Night, building: int) -> int:
    """In halves: about how long the zombies need to be in all of its zones."""
    s, ranges, size = n.s, n.ranges[building], n.members[building][0]
    near, nearish, far = 0, 0, 0
    for zombie in range(at.FIRST_ZOMBIE, s[at.ZOMBIES_END], at.ZOMBIE_SIZE):
        away = ranges[s[zombie]]
        near += away <= 1
        nearish += away <= 2
        far += away <= 4
    walk = 0 if near >= size else 3 if nearish >= size else 6 if far >= size else 12
    return walk + size // 2 + (size - min(size, near)) // 2
