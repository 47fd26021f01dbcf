"""The Hero Turn, and the quick player who takes it: a score for each zone, and the best."""

from lnoe_gui.ai.last_night.sketch import habits as habit
from lnoe_gui.ai.last_night.sketch import layout as at
from lnoe_gui.ai.last_night.sketch.errands import find_errand, is_bearer
from lnoe_gui.ai.last_night.sketch.goals import (
    can_work,
    pass_through,
    see_if_all_are_aboard,
    see_if_camp_is_made,
    stop_in,
    work,
)
from lnoe_gui.ai.last_night.sketch.items import (
    draw,
    lacking,
    nth_spare,
    spares_on_offer,
    take,
    unlock,
    worth_to,
)
from lnoe_gui.ai.last_night.sketch.night import Night, below, index_in, luck, slot_of, spend
from lnoe_gui.ai.last_night.sketch.violence import fight_all, shoot, wound

_A_USUAL_FIND = 50
_A_SAFE_DECK = 3
_WITHIN_A_TURN = 10


def size_up(n: Night, hero: int) -> None:
    """Works out what all of a Hero's zones are scored by."""
    s, habits = n.s, n.habits
    fear = habits[habit.FEAR_AT_ONE + min(s[hero + at.LIVES], 3) - 1]
    if is_bearer(n, hero):
        fear += fear * habits[habit.BEARER_FEAR] >> 8
    if s[at.DEATHS_LEFT] == 1:
        fear += fear * habits[habit.LAST_FEAR] >> 8
    if n.terms[at.GOAL] != at.LAST:
        to_go = n.terms[at.COUNT] - s[at.PROGRESS]
        fear = fear * at.UNIT // (at.UNIT + habits[habit.DARING] * max(1, to_go) // s[at.SUN])
    remedies = s[at.HAND + at.HEALS] + s[at.HAND + at.CURES] + s[at.HAND + at.SHIELDS]
    calm = s[hero + at.GUARD] + 256 * min(remedies, 3)
    n.fear = fear * at.UNIT // (at.UNIT + (calm * habits[habit.ARMED_CALM] >> 9))
    n.supply = 0 if s[hero + at.NO_SEARCH] or s[at.DECK] <= _A_SAFE_DECK else at.UNIT
    if n.supply and (lacking(n, at.CHARGE) > 0 or lacking(n, at.KEY) > 0):
        n.supply += 2 * habits[habit.SEEKING]
    else:
        n.supply = n.supply * min(4, s[at.SUN] - 1) // (6 if s[hero + at.REACH] else 4)
    find_errand(n, hero)
    n.buddy, nearest, ranges = at.NOWHERE, at.FAR, n.ranges[s[hero]]
    for other in range(at.FIRST_HERO, at.FIRST_ZOMBIE, at.HERO_SIZE):
        # One who has had its turn will still be there when the zombies come.
        apart = ranges[s[other]] - 3 * s[other + at.DONE]
        if other != hero and s[other + at.LIVES] and apart < nearest:
            n.buddy, nearest = s[other], apart
    targets = n.targets
    targets[0] = 0
    if s[hero + at.REACH]:
        for zombie in range(at.FIRST_ZOMBIE, s[at.ZOMBIES_END], at.ZOMBIE_SIZE):
            is_wanted = n.terms[at.GOAL] != at.HUNT or s[zombie + at.IS_QUARRY]
            if is_wanted and ranges[s[zombie]] < _WITHIN_A_TURN:
                targets[0] += 1
                targets[targets[0]] = s[zombie]


def _has_a_shot(n: Night, zone: int, reach: int) -> bool:
    targets, sights, index = n.targets, n.sights[zone], n.targets[0]
    while index and sights[targets[index]] > reach:
        index -= 1
    return index > 0


def score_of(n: Night, hero: int, zone: int) -> int:
    s, habits, ground = n.s, n.habits, n.zones[zone]
    crowd, fear = s[at.ZONES + zone], n.fear
    upon, beside = crowd & at.SIX_BITS, crowd >> 6 & at.SIX_BITS
    danger = upon * habits[habit.UPON]
    if s[at.SUN] > 1:
        danger += beside * habits[habit.BESIDE] + (crowd >> 12 & at.SIX_BITS) * habits[habit.NEARBY]
        danger -= ground[at.ROOM] * habits[habit.ELBOW_ROOM] >> 2
    score = -(fear * danger >> 8)
    if upon or beside:
        score += min(2, upon + beside) * habits[habit.BRAWLING] * (200 + s[hero + at.EDGE]) >> 10
    if n.targets[0] and _has_a_shot(n, zone, s[hero + at.REACH]):
        score += habits[habit.SHOOTING] + (fear * habits[habit.KITING] >> 8 if beside else 0)
    if ground[at.TO_SHELTER] or crowd & (at.CLOSED | at.RUINED):
        score -= n.supply * habits[habit.SHELTER] * ground[at.TO_SHELTER] >> 8
    else:
        score += n.supply * habits[habit.INDOORS] >> 8
        if s[at.LOOT] and zone != s[hero] and index_in(s, at.LOOT, ground[at.BUILDING]):
            score += n.supply * habits[habit.SEARCHING] >> 8
    if n.errand != at.NOWHERE:
        walk = n.walks[n.errand][zone]
        score += n.prize - n.pull * n.ring if walk <= n.ring else -n.pull * walk
    if n.buddy != at.NOWHERE:
        apart = n.ranges[n.buddy][zone]
        score += -habits[habit.COMPANY] * min(apart, 8) if apart else habits[habit.TOGETHER]
    return score


def _choose_on_the_spot(n: Night, hero: int) -> int:
    """Settles on the best thing to do without moving, and gives its score."""
    s, habits, zone = n.s, n.habits, n.s[hero]
    best = 0
    s[at.DEED], s[at.PATH] = at.GO, 0
    if can_work(n, hero):
        best, s[at.DEED] = 6 * at.UNIT, at.WORK
    if s[hero + at.RESTS] and s[hero + at.LIVES] < s[hero + at.HEALTH]:
        worth = habits[habit.RESTING] * (at.UNIT + n.fear) >> 9
        if worth > best:
            best, s[at.DEED] = worth, at.REST
    building = n.zones[zone][at.BUILDING]
    if building and n.supply and not s[at.ZONES + zone] & (at.CLOSED | at.RUINED):
        searching = habits[habit.SEARCHING] * n.supply >> 8
        if searching > best:
            best, s[at.DEED] = searching, at.SEARCH
        for index in range(1, spares_on_offer(n) + 1):
            card = nth_spare(s, index)
            if index_in(n.pick_ups[card], 0, building) or card + 1 == s[hero + at.REARMS]:
                usual = _A_USUAL_FIND * max(at.UNIT, n.supply) >> 8
                worth = (
                    searching + habits[habit.PICKING] * (worth_to(n, hero, card, 0) - usual) // 100
                )
                if worth > best:
                    best, s[at.DEED], s[at.PICK] = worth, at.TAKE, card
    return best + score_of(n, hero, zone)


def _choose(n: Night, hero: int) -> None:
    s, stream = n.s, at.MOVE_LUCK + slot_of(hero)
    steps = 1 + below(n, stream, 6)
    if steps > 3 and spend(s, at.ZOMBIE_HAND + at.TRIPS):
        steps = 1 + below(n, at.OTHER_LUCK, 6)
    steps = max(1, steps + s[hero + at.STRIDE])
    size_up(n, hero)
    best = _choose_on_the_spot(n, hero)
    queue, depths = n.queue, n.depths
    queue[0], depths[s[hero]] = s[hero], 1
    shut = at.BURNING if s[at.ZONES + s[hero]] & at.CLOSED else at.BURNING | at.CLOSED
    head, tail, is_careless = 0, 1, n.whims > 0 and luck(n, at.OTHER_LUCK) < n.whims
    while head < tail:
        zone = queue[head]
        depth = depths[zone]
        if head:
            score = score_of(n, hero, zone) + (luck(n, at.OTHER_LUCK) if is_careless else 0)
            if score > best:
                best, s[at.DEED], s[at.PATH], s[at.PATH + 1] = score, at.GO, 1, zone
        if depth <= steps and not (head and s[at.ZONES + zone] & (at.SIX_BITS | at.DARK)):
            ways = n.steps[zone]
            for index in range(1, ways[0] + 1):
                step = ways[index]
                if not depths[step] and not s[at.ZONES + step] & shut:
                    depths[step], queue[tail] = depth + 1, step
                    tail += 1
        head += 1
    for index in range(tail):
        depths[queue[index]] = 0


def _walk(n: Night, hero: int) -> None:
    s, start = n.s, n.s[hero]
    end = s[at.PATH + s[at.PATH]] if s[at.PATH] else start
    leaves = n.zones[start][at.BUILDING]
    if leaves and leaves != n.zones[end][at.BUILDING] and spend(s, at.ZOMBIE_HAND + at.LOCKS):
        end, s[at.PATH] = start, 0
    for index in range(1, s[at.PATH] + 1):
        zone = s[at.PATH + index]
        pass_through(n, hero, zone)
        if s[at.ZONES + zone] & at.BURNING and luck(n, at.OTHER_LUCK) < at.ONE // 2:
            wound(n, hero, 0)
            if not s[hero + at.LIVES]:
                return
    stop_in(n, hero, end)


def _act(n: Night, hero: int) -> None:
    s, deed, was_dry = n.s, n.s[at.DEED], 1 - n.s[at.HAS_FUEL]
    if deed == at.GO:
        _walk(n, hero)
    elif deed == at.SEARCH:
        draw(n, hero)
    elif deed == at.TAKE:
        take(n, hero, s[at.PICK])
    elif deed == at.REST:
        s[hero + at.LIVES] = s[hero + at.HEALTH]
    else:
        work(n, hero)
    if s[hero + at.LIVES] and not (was_dry and s[at.HAS_FUEL]):
        if n.zones[s[hero]][at.BUILDING]:
            unlock(n, hero)
        shoot(n, hero)
    fight_all(n, hero)
    s[hero + at.DONE] = 1
    see_if_all_are_aboard(n)


def hero_turn(n: Night) -> None:
    """From wherever it has got to. A turn that has been decided goes first."""
    s = n.s
    if s[at.ACTOR]:
        _act(n, s[at.ACTOR])
        s[at.ACTOR] = 0
    for hero in range(at.FIRST_HERO, at.FIRST_ZOMBIE, at.HERO_SIZE):
        if s[hero + at.LIVES] and not s[hero + at.DONE] and not s[at.WINNER]:
            _choose(n, hero)
            _act(n, hero)
    for nurse in range(at.FIRST_HERO, at.FIRST_ZOMBIE, at.HERO_SIZE):
        if s[nurse + at.LIVES] and s[nurse + at.TENDS]:
            _tend(n, nurse)
    see_if_camp_is_made(n)


def _tend(n: Night, nurse: int) -> None:
    s = n.s
    for hero in range(at.FIRST_HERO, at.FIRST_ZOMBIE, at.HERO_SIZE):
        if hero != nurse and s[hero] == s[nurse] and 0 < s[hero + at.LIVES] < s[hero + at.HEALTH]:
            s[hero + at.LIVES] += 1
            return
