"""The Heroes' win chance as their turn starts, from a small net.

One layer looks at each Hero beside the facts of the whole night. Its sum over the Heroes, and
those facts again, feed a second layer.
"""

from typing import NamedTuple

from lnoe_gui.ai.last_night.sketch import layout as at
from lnoe_gui.ai.last_night.sketch.errands import find_errand
from lnoe_gui.ai.last_night.sketch.goals import can_work, is_standing, turns_to_fill
from lnoe_gui.ai.last_night.sketch.items import lacking
from lnoe_gui.ai.last_night.sketch.memory import Ints, Rows, Store, dot
from lnoe_gui.ai.last_night.sketch.night import Night, among_heroes, heroes_at, in_pool, slot_of
from lnoe_gui.ai.last_night.sketch.violence import odds_row

NIGHT_FACTS, HERO_FACTS = 38, 30
HIDDEN, HEAD = 20, 16
WEIGHT_BITS = 10
SUREST = 8 * at.UNIT
"""The largest log of the odds."""


class Weights(NamedTuple):
    """Each row feeds one unit."""

    night: list[list[int]]
    hero: list[list[int]]
    head: list[list[int]]
    out: list[int]


class Net:
    store: Store
    night: Rows
    hero: Rows
    head: Rows
    out: Ints
    chances: Ints
    """By the log of the odds, from -SUREST."""
    facts: Ints
    """Followed by the first layer."""
    hero_facts: Rows
    shared: Ints

    def __init__(self, weights: Weights, chances: list[int]) -> None:
        self.store = Store()
        self.night = self.store.rows(weights.night)
        self.hero = self.store.rows(weights.hero)
        self.head = self.store.rows(weights.head)
        self.out = self.store.ints(weights.out)
        self.chances = self.store.ints(chances)
        self.facts = self.store.ints([0] * (NIGHT_FACTS + HIDDEN))
        self.hero_facts = self.store.rows([[0] * HERO_FACTS] * at.MOST_HEROES)
        self.shared = self.store.ints([0] * HIDDEN)


def win_chance(n: Night, net: Net) -> int:
    s, facts, shared = n.s, net.facts, net.shared
    if s[at.WINNER]:
        return at.CERTAIN if s[at.WINNER] == at.HEROES_WIN else 0
    describe(n, net)
    for unit in range(HIDDEN):
        shared[unit] = dot(net.night[unit], facts, NIGHT_FACTS)
        facts[NIGHT_FACTS + unit] = 0
    for slot in range(at.MOST_HEROES):
        seen = net.hero_facts[slot]
        for unit in range(HIDDEN if seen[0] else 0):
            level = shared[unit] + dot(net.hero[unit], seen, HERO_FACTS)
            if level > 0:
                facts[NIGHT_FACTS + unit] += level >> WEIGHT_BITS + 1
    odds = 0
    for unit in range(HEAD):
        level = dot(net.head[unit], facts, NIGHT_FACTS + HIDDEN) >> WEIGHT_BITS
        odds += net.out[unit] * (level if level > 0 else level >> 4)
    return net.chances[SUREST + max(-SUREST, min(SUREST, odds >> WEIGHT_BITS))]


def describe(n: Night, net: Net) -> None:
    _describe_the_night(n, net.facts)
    _describe_the_objective(n, net.facts)
    for hero in range(at.FIRST_HERO, at.FIRST_ZOMBIE, at.HERO_SIZE):
        seen = net.hero_facts[slot_of(hero)]
        seen[0] = 0
        if n.s[hero + at.LIVES]:
            _describe_a_hero(n, hero, seen)


def _describe_the_night(n: Night, facts: Ints) -> None:
    s, one = n.s, at.UNIT
    facts[0] = one
    facts[1] = s[at.SUN] * one // 8 - one
    facts[2] = 2 * one // (1 + s[at.SUN])
    facts[3] = one // s[at.DEATHS_LEFT]
    facts[4] = s[at.DEATHS_LEFT] * one // 2 - one
    facts[5] = (n.terms[at.POOL] - in_pool(n)) * one // 5 - 2 * one
    facts[6] = min(4, s[at.HAND + at.SHIELDS]) * one
    facts[7] = min(4, s[at.HAND + at.HEALS] + s[at.HAND + at.CURES]) * one
    facts[8] = min(4, s[at.HAND + at.FINISHES]) * one
    facts[9] = min(6, s[at.HAND + at.SAVES] + s[at.HAND + at.CANCELS]) * one // 2
    facts[10] = 8 * one // (4 + s[at.DECK])
    facts[11] = s[at.DRAIN] * one
    facts[12] = s[at.ZOMBIE_HAND + at.TURNS_A_FIGHT] * one // 2
    facts[13] = (s[at.ZOMBIE_HAND + at.DOOMS] + s[at.ZOMBIE_HAND + at.JAMS]) * one // 2
    facts[14] = s[at.FRENZY] * one
    facts[15] = min(3, s[at.RESERVE]) * one // 3
    facts[16] = one if s[at.SUN] > n.terms[at.REPLACE_FROM] else 0
    champions, quarry = 0, 0
    for zombie in range(at.FIRST_ZOMBIE, s[at.ZOMBIES_END], at.ZOMBIE_SIZE):
        if s[zombie + at.IS_QUARRY]:
            quarry += s[zombie + at.LIVES]
        elif not s[zombie + at.IS_POOLED]:
            champions += s[zombie + at.LIVES]
    facts[17] = min(9, champions) * one // 3
    facts[18] = quarry * one // 5
    facts[19] = 2 * one // quarry if quarry else 0


def _describe_the_objective(n: Night, facts: Ints) -> None:
    s, one, goal = n.s, at.UNIT, n.terms[at.GOAL]
    done = among_heroes(s, at.CARRIES) if goal == at.GATHER else s[at.PROGRESS]
    to_go = n.terms[at.COUNT] - done if goal != at.LAST else n.terms[at.THREAT_COUNT] - s[at.RUINS]
    to_go = max(0, min(20, to_go))
    facts[20] = to_go * one // 5 - one
    facts[21] = 2 * one // (1 + to_go)
    facts[22] = min(3 * one, to_go * one // s[at.SUN])
    charges, keys = lacking(n, at.CHARGE), lacking(n, at.KEY)
    facts[23] = max(-1, min(6, charges)) * one // 2
    facts[24] = one if charges <= 0 else 0
    facts[25] = one if keys <= 0 and among_heroes(s, at.CARRIES) >= n.terms[at.NEEDS_PAPERS] else 0
    in_deck, in_stock = 0, 0
    for index in range(1, s[at.DECK] + 1 if charges > 0 or keys > 0 else 0):
        sort = n.cards[s[at.DECK + index]][at.SORT]
        in_deck += sort > 0 and (keys if sort == at.KEY else charges) > 0
    for index in range(1, s[at.STOCK] + 1):
        sort = n.cards[s[at.STOCK + index]][at.SORT]
        if sort and n.pick_ups[s[at.STOCK + index]][0]:
            in_stock += (keys if sort == at.KEY else charges) > 0
    facts[26] = min(2 * one, 6 * one * in_deck // max(1, s[at.DECK]))
    facts[27] = min(in_stock, 1) * one
    facts[28] = s[at.HAS_FUEL] * one
    facts[29] = one if s[at.IS_FOUND] and not s[at.CLUES] else 0
    facts[30] = s[at.CLUES] * one // 4
    for index in range(31, NIGHT_FACTS):
        facts[index] = 0
    if n.terms[at.THREAT] == at.RAZE and goal == at.LAST:
        facts[36] = s[at.PITS] * one // 3
        for number in range(1, n.buildings[0] + 1):
            building = n.buildings[number]
            if is_standing(n, building):
                turns = turns_to_fill(n, building)
                facts[31 + min(4, turns // 2)] += one // 2 if turns < 10 else 0
                facts[37] += one if turns < 4 and heroes_at(n, building) else 0
    elif s[at.PLACE] != at.NOWHERE:
        ranges = n.ranges[s[at.PLACE]]
        for zombie in range(at.FIRST_ZOMBIE, s[at.ZOMBIES_END], at.ZOMBIE_SIZE):
            away = ranges[s[zombie]]
            facts[31 + min(4, away)] += one // 3 if away <= 4 else one // (2 * away - 4)
        facts[36] = max(0, facts[31] + facts[32] - (n.terms[at.THREAT_COUNT] - 3) * (one // 3))
        facts[37] = heroes_at(n, s[at.PLACE]) * one // 2


def _describe_a_hero(n: Night, hero: int, facts: Ints) -> None:
    s, one, zone = n.s, at.UNIT, n.s[hero]
    lives, ground = s[hero + at.LIVES], n.zones[zone]
    facts[0] = one
    facts[1] = one if lives == 1 else 0
    facts[2] = one if lives == 2 else 0
    facts[3] = (s[hero + at.HEALTH] - lives) * one * s[hero + at.RESTS]
    odds = n.odds[odds_row(s[hero + at.DICE] - s[hero + at.HEXED], 1, s[hero + at.WINS_TIES])]
    facts[4] = (odds[0] * (at.ONE - s[hero + at.GUARD]) >> 10) - one
    facts[5] = odds[1] + ((at.ONE - odds[1]) * s[hero + at.EDGE] >> 10) - one // 2
    facts[6] = one if s[hero + at.REACH] else 0
    facts[7] = min(400, s[hero + at.FIREPOWER]) * one // 150
    spares = 0
    for index in range(1, s[hero + at.ITEMS] + 1):
        use = n.cards[s[hero + at.ITEMS + index]][at.USE]
        spares += use != at.IDLE
    facts[8] = spares * one
    crowd = s[at.ZONES + zone]
    facts[9] = (crowd & at.SIX_BITS) * one // 2
    facts[10] = (crowd >> 6 & at.SIX_BITS) * one // 2
    facts[11] = (crowd >> 12 & at.SIX_BITS) * one // 2
    ranges, sights = n.ranges[zone], n.sights[zone]
    further, champions, shots = 0, 0, 0
    for zombie in range(at.FIRST_ZOMBIE, s[at.ZOMBIES_END], at.ZOMBIE_SIZE):
        away = ranges[s[zombie]]
        if away <= 5:
            further += 6 - away if away > 2 else 0
            champions += away <= 3 and not s[zombie + at.IS_POOLED]
            shots += 0 < s[hero + at.REACH] >= sights[s[zombie]]
    facts[12] = further * one // 8
    facts[13] = champions * one
    facts[14] = min(2, shots) * one // 2
    facts[15] = _ways_out(n, zone) * one // 6
    can_search = ground[at.BUILDING] and not crowd & (at.CLOSED | at.RUINED)
    facts[16] = one if can_search and not s[hero + at.NO_SEARCH] else 0
    facts[17] = min(6, ground[at.TO_SHELTER]) * one // 3
    apart = 8
    for other in range(at.FIRST_HERO, at.FIRST_ZOMBIE, at.HERO_SIZE):
        if other != hero and s[other + at.LIVES]:
            apart = min(apart, ranges[s[other]])
    facts[18] = one // (1 + apart)
    facts[19] = (s[hero + at.DONE] + s[hero + at.NO_SEARCH]) * one
    facts[20] = (s[hero + at.TENDS] + min(1, s[hero + at.REARMS])) * one
    facts[21] = min(3, s[hero + at.CHARGES]) * one
    facts[22] = min(3, s[hero + at.KEYS] + s[hero + at.CARRIES]) * one
    facts[23] = s[hero + at.IS_PILOT] * one
    facts[24] = one if can_work(n, hero) else 0
    find_errand(n, hero)
    walk = 0 if n.errand == at.NOWHERE else min(16, n.walks[n.errand][zone])
    facts[25] = walk * one // 5
    facts[26] = 0 if n.errand == at.NOWHERE else 2 * one // (2 + walk)
    crowd = 0 if n.errand == at.NOWHERE else s[at.ZONES + n.members[n.errand][1]]
    facts[27] = (2 * (crowd & at.SIX_BITS) + (crowd >> 6 & at.SIX_BITS)) * one // 4
    facts[28] = facts[25] if n.prize else 0
    walk = 0 if s[at.PLACE] == at.NOWHERE else min(16, n.walks[s[at.PLACE]][zone])
    facts[29] = walk * one // 5


def _ways_out(n: Night, zone: int) -> int:
    """About how many short moves end out of the zombies' reach."""
    s, ways, count = n.s, n.steps[zone], 0
    for index in range(1, ways[0] + 1):
        step = ways[index]
        crowd = s[at.ZONES + step]
        if not crowd & at.SIX_BITS:
            count += 1 if crowd >> 6 & at.SIX_BITS else 2
    return min(count, 12)
