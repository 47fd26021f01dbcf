"""One sketched game: its tables, its position and its dice."""

from typing import NamedTuple

from lnoe_gui.ai.last_night.sketch import layout as at
from lnoe_gui.ai.last_night.sketch.memory import Ints, Rows, Store

_Table = list[list[int]]
_STRIDES = 64


class BoardRows(NamedTuple):
    zones: _Table
    steps: _Table
    """By zone, a pile of a Hero's steps."""
    lurches: _Table
    """The same for a zombie."""
    around: _Table
    """By zone, a pile of pairs: the field of each zone within two lurches, and what a zombie adds
    to it."""
    members: _Table
    """By place, a pile of its zones."""
    walks: _Table
    """By place and zone, a Hero's steps to the place."""
    ranges: _Table
    """The same for a zombie."""
    sights: _Table
    """By a Hero's zone and a target's, the range, or FAR if it is hidden."""
    buildings: list[int]
    """A pile of places."""


class Tables(NamedTuple):
    """What holds all game."""

    terms: list[int]
    board: BoardRows
    pick_ups: _Table
    """By card, a pile of the places that offer it."""
    cards: _Table
    zombie_deck: list[int]
    """A pile of uses."""
    breeds: _Table
    odds: _Table
    """By Hero dice, zombie dice and ties: the chance of a wound, and of a kill."""
    strides: list[int]
    """What each deal adds to a die. See `luck`."""


class Night:
    store: Store
    terms: Ints
    zones: Rows
    steps: Rows
    lurches: Rows
    around: Rows
    members: Rows
    walks: Rows
    ranges: Rows
    sights: Rows
    buildings: Ints
    pick_ups: Rows
    cards: Rows
    zombie_deck: Ints
    breeds: Rows
    odds: Rows
    strides: Ints
    habits: Ints
    s: Ints
    """The position."""
    size: int
    seed: int
    deal: int
    whims: int
    """The chance of a careless move, which shows the net more of the game."""
    # What a quick player has in mind
    errand: int
    pull: int
    ring: int
    prize: int
    fear: int
    supply: int
    buddy: int
    queue: Ints
    depths: Ints
    targets: Ints
    posts: Ints
    lures: Ints

    def __init__(self, tables: Tables, habits: list[int]) -> None:
        self.store = Store()
        self.terms = self.store.ints(tables.terms)
        self.zones = self.store.rows(tables.board.zones)
        self.steps = self.store.rows(tables.board.steps)
        self.lurches = self.store.rows(tables.board.lurches)
        self.around = self.store.rows(tables.board.around)
        self.members = self.store.rows(tables.board.members)
        self.walks = self.store.rows(tables.board.walks)
        self.ranges = self.store.rows(tables.board.ranges)
        self.sights = self.store.rows(tables.board.sights)
        self.buildings = self.store.ints(tables.board.buildings)
        self.pick_ups = self.store.rows(tables.pick_ups)
        self.cards = self.store.rows(tables.cards)
        self.zombie_deck = self.store.ints(tables.zombie_deck)
        self.breeds = self.store.rows(tables.breeds)
        self.odds = self.store.rows(tables.odds)
        self.strides = self.store.ints(tables.strides)
        self.habits = self.store.ints(habits)
        self.whims = 0
        self.size = at.ZONES + len(tables.board.zones)
        self.s = self.store.ints([0] * self.size)
        self.queue = self.store.ints([0] * len(tables.board.zones))
        self.depths = self.store.ints([0] * len(tables.board.zones))
        self.targets = self.store.ints([0] * (at.MOST_ZOMBIES + 1))
        self.posts = self.store.ints([0] * at.MOST_ZOMBIES)
        self.lures = self.store.ints([0] * at.MOST_HEROES)


def luck(n: Night, stream: int) -> int:
    """Below ONE. The nth draw of a stream is the same whatever the other streams have done, so
    rival plans meet the same dice. From deal to deal it moves on by an irrational stride, so that
    a few deals cover its range evenly."""
    count = n.s[at.DRAWN + stream]
    n.s[at.DRAWN + stream] = count + 1
    x = (n.seed + stream * 0x3C6EF372 + count * 0x1E3779B9) & 0xFFFFFFFF
    x = ((x ^ x >> 15) * 0x2C1B3C6D) & 0xFFFFFFFF
    x = ((x ^ x >> 12) * 0x297A2D39) & 0xFFFFFFFF
    return ((x >> 16) + n.deal * n.strides[(stream + count * 31) % _STRIDES]) >> 6 & 1023


def below(n: Night, stream: int, bound: int) -> int:
    return luck(n, stream) * bound >> 10


def slot_of(hero: int) -> int:
    return (hero - at.FIRST_HERO) // at.HERO_SIZE


def push(s: Ints, pile: int, entry: int) -> None:
    if s[pile] < at.SHORT_PILE:
        s[pile] += 1
        s[pile + s[pile]] = entry


def pull_out(s: Ints, pile: int, index: int) -> int:
    """Entries are counted from 1."""
    entry = s[pile + index]
    s[pile + index] = s[pile + s[pile]]
    s[pile] -= 1
    return entry


def index_in(s: Ints, pile: int, entry: int) -> int:
    for index in range(1, s[pile] + 1):
        if s[pile + index] == entry:
            return index
    return 0


def spend(s: Ints, field: int) -> bool:
    """Takes one away, if there is one."""
    if not s[field]:
        return False
    s[field] -= 1
    return True


def finish(s: Ints, winner: int) -> None:
    if not s[at.WINNER]:
        s[at.WINNER] = winner


def press(n: Night, zone: int, change: int) -> None:
    """Counts a zombie into the zones around it, or out of them."""
    s, around = n.s, n.around[zone]
    for index in range(1, around[0], 2):
        s[around[index]] += change * around[index + 1]


def shift(n: Night, zombie: int, zone: int) -> None:
    if zone != n.s[zombie]:
        press(n, n.s[zombie], -1)
        press(n, zone, 1)
        n.s[zombie] = zone


def raise_zombie(n: Night, breed: int, zone: int) -> int:
    """Gives 0 if there is no figure for it."""
    s, zombie = n.s, n.s[at.ZOMBIES_END]
    if zombie == at.ZONES or (breed == at.PLAIN and in_pool(n) <= 0):
        return 0
    s[at.ZOMBIES_END] += at.ZOMBIE_SIZE
    for field in range(at.ZOMBIE_SIZE):
        s[zombie + field] = n.breeds[breed][field]
    s[zombie] = zone
    press(n, zone, 1)
    return zombie


def in_pool(n: Night) -> int:
    s, left = n.s, n.terms[at.POOL]
    for zombie in range(at.FIRST_ZOMBIE, s[at.ZOMBIES_END], at.ZOMBIE_SIZE):
        left -= s[zombie + at.IS_POOLED]
    return left


def heroes_at(n: Night, place: int) -> int:
    s, count = n.s, 0
    for hero in range(at.FIRST_HERO, at.FIRST_ZOMBIE, at.HERO_SIZE):
        if s[hero + at.LIVES] and not n.ranges[place][s[hero]]:
            count += 1
    return count


def zombies_within(n: Night, place: int, reach: int) -> int:
    s, ranges, count = n.s, n.ranges[place], 0
    for zombie in range(at.FIRST_ZOMBIE, s[at.ZOMBIES_END], at.ZOMBIE_SIZE):
        if ranges[s[zombie]] <= reach:
            count += 1
    return count


def among_heroes(s: Ints, field: int) -> int:
    """The sum of a field over the living."""
    total = 0
    for hero in range(at.FIRST_HERO, at.FIRST_ZOMBIE, at.HERO_SIZE):
        if s[hero + at.LIVES]:
            total += s[hero + field]
    return total


def random_building(n: Night) -> int:
    return n.buildings[1 + below(n, at.OTHER_LUCK, n.buildings[0])] if n.buildings[0] else 0
