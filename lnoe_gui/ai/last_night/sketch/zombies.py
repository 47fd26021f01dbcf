"""The Zombie Turn: its cards, fights and spawning."""

from lnoe_gui.ai.last_night.sketch import layout as at
from lnoe_gui.ai.last_night.sketch.goals import (
    mark_zones,
    pull_down_buildings,
    see_if_stormed,
    see_in_the_dawn,
)
from lnoe_gui.ai.last_night.sketch.horde import lurch, move_horde, prey_of, weigh_prey
from lnoe_gui.ai.last_night.sketch.items import discard
from lnoe_gui.ai.last_night.sketch.night import (
    Night,
    below,
    finish,
    heroes_at,
    in_pool,
    luck,
    pull_out,
    raise_zombie,
    random_building,
    slot_of,
    spend,
)
from lnoe_gui.ai.last_night.sketch.violence import fight, is_let_through, wound

_WEARS_OFF = 300
"""The chance, each round, that a curse ends."""
_FITS = 600
"""The chance that two Heroes are the sort that a card for parting them names."""
_DASH_FROM = 5
_LOW_DECK = 12


def begin_round(n: Night) -> None:
    s = n.s
    s[at.SUN] -= 1
    s[at.FRENZY], s[at.STAGE] = 0, at.DRAWING
    if s[at.SUN] <= 0:
        see_in_the_dawn(n)
    for zombie in range(at.FIRST_ZOMBIE, s[at.ZOMBIES_END], at.ZOMBIE_SIZE):
        s[zombie + at.MOVED] = 0
    if s[at.DRAIN]:
        _mill(n, s[at.DRAIN])
    _discard(n)


def zombie_turn(n: Night) -> None:
    """From wherever it has got to."""
    s = n.s
    if s[at.WINNER]:
        return
    weigh_prey(n)
    if s[at.STAGE] == at.DRAWING:
        _draw_up(n)
        _check_for_spawning(n)
    if s[at.STAGE] <= at.MOVING:
        _play_cards(n)
        move_horde(n)
    see_if_stormed(n)
    if s[at.STAGE] <= at.FIGHTING:
        _share_out_fights(n)
    if not s[at.WINNER]:
        _spawn(n)
        see_if_stormed(n)
        if n.terms[at.THREAT] == at.RAZE:
            pull_down_buildings(n)
        _wake_the_heroes(n)
    s[at.STAGE] = at.ACTING


def random_zombie_card(n: Night, stream: int) -> int:
    """The deck is never used up: each card is drawn from the whole of it."""
    return n.zombie_deck[1 + below(n, stream, n.zombie_deck[0])]


def _discard(n: Night) -> None:
    s = n.s
    if spend(s, at.ZOMBIE_HAND + at.IDLE):
        return
    for use in range(at.LOCKS, at.DOOMS, -1):
        if spend(s, at.ZOMBIE_HAND + use):
            return


def _draw_up(n: Night) -> None:
    s, count = n.s, n.terms[at.HAND_SIZE]
    for use in range(at.TAKES_OVER):
        count -= s[at.ZOMBIE_HAND + use]
    while count > 0:
        use = random_zombie_card(n, at.CARD_LUCK)
        count -= 1
        if use < at.TAKES_OVER:
            s[at.ZOMBIE_HAND + use] += 1
        elif use == at.TAKES_OVER:
            _take_over(n, random_building(n))
        elif use == at.SURPRISES and _victim(n, True):
            raise_zombie(n, at.PLAIN, s[_victim(n, True)])
        elif use == at.MILLS and (s[at.DECK] > _LOW_DECK or not spend(s, at.HAND + at.CANCELS)):
            _mill(n, n.terms[at.MILL])
        elif use == at.DRAINS and not spend(s, at.HAND + at.CANCELS):
            s[at.DRAIN] = 1
        elif use == at.REFILLS:
            count += 3


def _mill(n: Night, count: int) -> None:
    s = n.s
    for _ in range(min(count, s[at.DECK])):
        discard(n, pull_out(s, at.DECK, 1 + below(n, at.OTHER_LUCK, s[at.DECK])))
    if not s[at.DECK]:
        finish(s, at.ZOMBIES_WIN)


def _take_over(n: Night, building: int) -> None:
    s, members = n.s, n.members[building]
    if s[at.ZONES + members[1]] & at.RUINED:
        return
    mark_zones(n, building, at.CLOSED | at.SPARED)
    for index in range(1, members[0] + 1):
        zone = members[index]
        if not s[at.ZONES + zone] & at.SIX_BITS and not heroes_at(n, zone):
            zombie = raise_zombie(n, at.PLAIN, zone)
            if zombie:
                s[zombie + at.MOVED] = 1


def _victim(n: Night, is_indoors: bool) -> int:
    s, best = n.s, 0
    for hero in range(at.FIRST_HERO, at.FIRST_ZOMBIE, at.HERO_SIZE):
        fits = s[hero + at.LIVES] > 0 and (not is_indoors or n.zones[s[hero]][at.BUILDING] > 0)
        if fits and (not best or n.lures[slot_of(hero)] > n.lures[slot_of(best)]):
            best = hero
    return best


def _check_for_spawning(n: Night) -> None:
    s, total = n.s, 0
    for _ in range(n.terms[at.CHECK_DICE]):
        total += 1 + below(n, at.SPAWN_LUCK, 6)
    for zombie in range(at.FIRST_ZOMBIE, s[at.ZOMBIES_END], at.ZOMBIE_SIZE):
        total -= not s[zombie + at.SCENT]
    s[at.WILL_SPAWN] = total > 0 or not n.terms[at.CHECK_DICE]


def _play_cards(n: Night) -> None:
    s, hand, victim = n.s, at.ZOMBIE_HAND, _victim(n, False)
    while spend(s, hand + at.CURSES):
        s[victim + (at.HEXED if luck(n, at.OTHER_LUCK) < at.ONE // 3 else at.NO_SEARCH)] = 1
    while spend(s, hand + at.SUMMONS):
        raise_zombie(n, at.PLAIN, n.lurches[s[victim]][min(1, n.lurches[s[victim]][0])])
    if spend(s, hand + at.SURGES):
        left = 1 + below(n, at.HORDE_LUCK, 6)
        for zombie in range(at.FIRST_ZOMBIE, s[at.ZOMBIES_END], at.ZOMBIE_SIZE):
            if left and 1 < _gap(n, zombie) < _DASH_FROM:
                lurch(n, zombie, 1, at.NOWHERE)
                left -= 1
    while s[hand + at.DASHES] and _runner(n):
        s[hand + at.DASHES] -= 1
        zombie = _runner(n)
        lurch(n, zombie, 1 + below(n, at.HORDE_LUCK, 6), at.NOWHERE)
        s[zombie + at.MOVED] = 1
    if s[hand + at.FRENZIES] and not s[at.FRENZY]:
        close = 0
        for zombie in range(at.FIRST_ZOMBIE, s[at.ZOMBIES_END], at.ZOMBIE_SIZE):
            close += _gap(n, zombie) <= 1
        s[at.FRENZY] = close >= 2 and spend(s, hand + at.FRENZIES)


def _gap(n: Night, zombie: int) -> int:
    """To its prey, if a card can move it."""
    s = n.s
    if s[zombie + at.MOVED] or s[zombie + at.SCENT]:
        return at.FAR
    return n.ranges[s[zombie]][s[prey_of(n, s[zombie])]]


def _runner(n: Night) -> int:
    best, least = 0, _DASH_FROM + 1
    for zombie in range(at.FIRST_ZOMBIE, n.s[at.ZOMBIES_END], at.ZOMBIE_SIZE):
        gap = _gap(n, zombie)
        if 1 < gap < least:
            best, least = zombie, gap
    return best


def _share_out_fights(n: Night) -> None:
    """Each zombie takes whoever in its zone has fought least, the healthiest first."""
    s = n.s
    for hero in range(at.FIRST_HERO, at.FIRST_ZOMBIE, at.HERO_SIZE):
        s[hero + at.DONE] = 0
    for zombie in range(s[at.ZOMBIES_END] - at.ZOMBIE_SIZE, at.FIRST_ZOMBIE - 1, -at.ZOMBIE_SIZE):
        best, least, company = 0, 1 << 20, 0
        for hero in range(at.FIRST_HERO, at.FIRST_ZOMBIE, at.HERO_SIZE):
            if s[hero] == s[zombie] and s[hero + at.LIVES]:
                company += 1
                burden = 8 * s[hero + at.DONE] - s[hero + at.LIVES]
                if burden < least:
                    best, least = hero, burden
        if best and not s[at.WINNER]:
            s[best + at.DONE] += 1
            if company > 1 and spend(s, at.ZOMBIE_HAND + at.SACRIFICES):
                wound(n, best, 0)
            else:
                fight(n, best, zombie)


def _spawn(n: Night) -> None:
    s, points = n.s, 0
    for _ in range(n.terms[at.SPAWN_DICE]):
        points += 1 + below(n, at.SPAWN_LUCK, n.terms[at.SPAWN_SIDES])
    if not s[at.WILL_SPAWN]:
        points = 0
    if in_pool(n) > 1 and spend(s, at.ZOMBIE_HAND + at.SPAWNS):
        points += 1 + below(n, at.OTHER_LUCK, 6)
    if not points or not s[at.PITS]:
        return
    pit = below(n, at.OTHER_LUCK, s[at.PITS])
    price = n.terms[at.CHAMPION_PRICE]
    if points >= price and spend(s, at.RESERVE):
        points -= price
        raise_zombie(n, at.CHAMPION, s[at.PITS + 1 + pit])
    for number in range(min(points, in_pool(n))):
        raise_zombie(n, at.PLAIN, s[at.PITS + 1 + (pit + number) % s[at.PITS]])


def _wake_the_heroes(n: Night) -> None:
    s = n.s
    for hero in range(at.FIRST_HERO, at.FIRST_ZOMBIE, at.HERO_SIZE):
        s[hero + at.DONE] = 0
        if (s[hero + at.HEXED] or s[hero + at.NO_SEARCH]) and luck(n, at.OTHER_LUCK) < _WEARS_OFF:
            s[hero + at.HEXED] = s[hero + at.NO_SEARCH] = 0
        for other in range(
            at.FIRST_HERO, hero if s[at.ZOMBIE_HAND + at.PARTS] else 0, at.HERO_SIZE
        ):
            are_together = s[other] == s[hero] and s[other + at.LIVES] * s[hero + at.LIVES] > 0
            if are_together and luck(n, at.OTHER_LUCK) < _FITS and is_let_through(n, at.PARTS):
                s[hero + at.DONE] = s[other + at.DONE] = 1
