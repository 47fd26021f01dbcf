"""Where a Hero should end its move: for this turn's shot and fights, and for the next turn."""

from collections.abc import Iterator, Sequence
from functools import cache, cached_property

from lnoe_gui.ai.last_night.fighting import Brawl
from lnoe_gui.ai.last_night.kit import Kit
from lnoe_gui.ai.last_night.lore import Role, Shot, lore_of
from lnoe_gui.ai.last_night.situation import Situation
from lnoe_gui.board.board import Site
from lnoe_gui.last_night.fixtures import place_rules
from lnoe_gui.last_night.hero_movement import Ground
from lnoe_gui.last_night.responses import why_item_is_barred
from lnoe_gui.last_night.rule import RULES
from lnoe_gui.last_night.shooting import why_no_shot
from lnoe_gui.last_night.spawning import pit_zones
from lnoe_gui.last_night.state import ACTED, HEROES, Figure

_FAR = 30
_STRIDE = 3.5
_RELIEF = 0.1
"""The extra worth of shooting a zombie that is upon another Hero."""
_DISTURBED = 0.6
"""The share of its worth that a Search keeps when a zombie will be at the door by then."""
_CARD_REACH = 4
"""How far a Zombie card is feared to carry a zombie."""


@cache
def _turns_to_walk(steps: int) -> float:
    if steps <= 0:
        return 0.0
    return 1 + sum(_turns_to_walk(steps - roll) for roll in range(1, 7)) / 6


class Scout:
    """Weighs zones for one Hero."""

    def __init__(self, s: Situation, kit: Kit, hero: Figure) -> None:
        self._s, self._kit, self._hero = s, kit, hero
        self._board = s.t.board
        self._others = [other for other in s.heroes if other is not hero]
        self._brawls: dict[tuple[int, ...], Brawl] = {}
        self._guns = [
            item.card
            for item in hero.items
            if RULES[item.card].reach and why_item_is_barred(s.t, hero, item) is None
        ]

    def worth(self, zone: int, found: str = "") -> float:
        """Of ending the move here, perhaps with a card just found."""
        guns = self._guns
        if found and RULES[found].reach and self._kit.can_use(self._hero, found):
            guns = [*guns, found]
        fights = self._fights(zone)
        now = max([self._brawl(zone).worth(fights), *self._shots(zone, guns, fights)])
        return now + self._company(zone) + (self._next_turn(zone) if self._s.turns_left else 0.0)

    def shot_gain(self, card: str, target: int) -> float:
        """Of firing from where the Hero stands at a zombie in this zone."""
        zone = self._hero.zone
        fights = self._fights(zone)
        return self._with_shot(zone, card, target, fights) - self._brawl(zone).worth(fights)

    def can_shoot(self) -> bool:
        return any(True for _ in self._shots(self._hero.zone, self._guns, 0))

    @cached_property
    def search_gain(self) -> float:
        return self._kit.draw_gain(self._hero)

    @cached_property
    def scavenge_gain(self) -> float:
        return self._kit.mean_gain(self._hero, self._s.t.world.discards[HEROES])

    # This turn, and the Zombie Turn after it

    def _brawl(self, zone: int) -> Brawl:
        """Zones in the same sites are taken to give the same dice."""
        sites = tuple(i for i in self._board.zones[zone].sites if self._board.sites[i].rule)
        if sites not in self._brawls:
            self._brawls[sites] = Brawl(self._s, self._hero, zone)
        return self._brawls[sites]

    def _fights(self, zone: int) -> float:
        s = self._s
        fights = sum(n * self._threat(zone, at) for at, n in s.zombie_counts.items())
        if s.turns_left:
            ranges = self._board.zombie_distance[zone]
            lurkers = sum(n for at, n in s.zombie_counts.items() if 1 < ranges[at] <= _CARD_REACH)
            fights += s.weights.lurking * min(3, lurkers)
        return fights

    def _threat(self, zone: int, at: int) -> float:
        """How many fights one zombie there means for the Hero here, before it next moves."""
        ranges = self._board.zombie_distance[at]
        if ranges[zone] > 1 or not self._s.turns_left:
            return float(at == zone)
        sharers = 1 + self._settled.count(zone)
        if at == zone:
            return 1 + (1 - self._brawl(zone).kills) / sharers
        if at in self._settled:
            return 0.0
        has_choice = any(ranges[other] == 1 and other != zone for other in self._settled)
        return (0.7 if has_choice else 1.0) / sharers

    @cached_property
    def _settled(self) -> list[int]:
        """The zones of the Heroes that will not move again this turn."""
        return [other.zone for other in self._others if ACTED in other.marks]

    def _shots(self, zone: int, guns: Sequence[str], fights: float) -> Iterator[float]:
        ranges = self._board.distance[zone]
        for card in dict.fromkeys(guns):
            reach = RULES[card].reach
            for at in self._s.zombie_counts:
                if ranges[at] <= reach and why_no_shot(self._s.t, zone, at, reach) is None:
                    yield self._with_shot(zone, card, at, fights)

    def _with_shot(self, zone: int, card: str, at: int, fights: float) -> float:
        s, shot, brawl = self._s, _shot_of(card), self._brawl(zone)
        struck = s.zombie_counts[at] if shot.whole_zone else 1
        ranges = self._board.zombie_distance[at]
        relief = _RELIEF * any(ranges[other] <= 1 for other in self._settled)
        # Nearer zombies first, where nothing else tells them apart.
        prize = struck * (s.kill + relief - 0.005 * ranges[zone])
        on_hit = prize + brawl.worth(fights - struck * self._threat(zone, at))
        return shot.hits * on_hit + (1 - shot.hits) * brawl.worth(fights) - self._wear(card)

    def _wear(self, card: str) -> float:
        s = self._s
        return _shot_of(card).empties * lore_of(card).worth * s.weights.wear * s.future

    def _company(self, zone: int) -> float:
        walks, weights = self._board.walk_distance[zone], self._s.weights
        return weights.company * max(
            [0.0, *(gain * self._in_time(walks[at]) for at, gain in self._meetings)]
        )

    @cached_property
    def _meetings(self) -> list[tuple[int, float]]:
        """Other Heroes' zones, and what trading or healing there would gain."""
        s, hero, meetings = self._s, self._hero, []
        for other in self._others:
            gain = self._kit.trade_gain(hero, other)
            for nurse, patient in ((hero, other), (other, hero)):
                if patient.wounds and any(lore.tends for lore in s.abilities(nurse)):
                    gain += s.heal_gain(patient, 1)
            if gain > 0:
                meetings.append((other.zone, gain))
        return meetings

    # The next turn

    def _in_time(self, steps: int) -> float:
        share: float = self._s.weights.patience ** _turns_to_walk(min(steps, _FAR))
        return share

    def _next_turn(self, zone: int) -> float:
        s, weights = self._s, self._s.weights
        ranges = self._board.zombie_distance[zone]
        near = sum(count for at, count in s.zombie_counts.items() if ranges[at] <= 2)
        supply = weights.supply * self._supply(zone, disturbed=near > 0)
        hunt = weights.hunt * self._hunt(zone)
        crowding = weights.crowding * near * self._wound_cost
        return max(supply, hunt) + weights.both * min(supply, hunt) - crowding

    @cached_property
    def _wound_cost(self) -> float:
        return self._s.wound_cost(self._hero)

    def _supply(self, zone: int, *, disturbed: bool) -> float:
        walks, best = self._board.walk_distance[zone], 0.0
        for gain, zones in self._stores:
            if gain <= best:
                break
            steps = min(walks[there] for there in zones)
            best = max(best, gain * (self._in_time(steps) if steps else _DISTURBED**disturbed))
        return best

    @cached_property
    def _stores(self) -> list[tuple[float, tuple[int, ...]]]:
        """What a turn in each open building would find, the best first."""
        closed = Ground(self._s.t, self._hero).closed
        sites = (s for s in self._board.sites if s.kind == "building" and s.searchable)
        stores = [(self._best_find(s), s.zones) for s in sites if s.id not in closed]
        return sorted(stores, reverse=True)

    def _best_find(self, site: Site) -> float:
        s = self._s
        cards = [*s.t.fixtures.pick_ups[site.id], *(a.fetches for a in s.abilities(self._hero))]
        gains = [self._kit.gain(self._hero, c) for c in cards if c in s.t.world.discards[HEROES]]
        if any(lore_of(rule.id).role == Role.SCAVENGE for rule in place_rules(site)):
            gains.append(self.scavenge_gain)
        return max([self.search_gain, *gains])

    def _hunt(self, zone: int) -> float:
        walks, patience = self._board.walk_distance[zone], self._s.weights.patience
        nearest = min((walks[at] for at in self._quarry), default=_FAR)
        return max(
            gain * float(patience ** (max(0, nearest - reach - 2) / _STRIDE))
            for gain, reach in self._attacks
        )

    @cached_property
    def _quarry(self) -> list[int]:
        return list(self._s.zombie_counts) or pit_zones(self._s.t)

    @cached_property
    def _attacks(self) -> list[tuple[float, int]]:
        """The worth of a turn's attack with each weapon, and its range."""
        brawl = self._brawl(self._hero.zone)
        attacks = [(max(0.0, brawl.worth(1), brawl.worth(2 - brawl.kills)), 0)]
        for card in self._guns:
            gain = _shot_of(card).hits * self._s.kill - self._wear(card)
            attacks.append((gain, RULES[card].reach))
        return attacks


def _shot_of(card: str) -> Shot:
    shot = lore_of(card).shot
    assert shot is not None, f"{card} has a range, so its lore needs a shot"
    return shot
