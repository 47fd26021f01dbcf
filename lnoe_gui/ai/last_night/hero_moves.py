"""Where a Hero should end its move: for this turn's shot and fights, and for the next turn."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from lnoe_gui.ai.last_night.errands import steps_to, turns_to_walk
from lnoe_gui.ai.last_night.fighting import Brawl
from lnoe_gui.ai.last_night.kit import Kit
from lnoe_gui.ai.last_night.lore import Role, Shot, lore_of
from lnoe_gui.ai.last_night.situation import Situation
from lnoe_gui.board.board import Site
from lnoe_gui.last_night.fixtures import place_rules
from lnoe_gui.last_night.hero_movement import Ground
from lnoe_gui.last_night.hooks import SearchBarred
from lnoe_gui.last_night.responses import why_item_is_barred
from lnoe_gui.last_night.rule import RULES
from lnoe_gui.last_night.shooting import need_to_hit, reach_of, why_no_shot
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
_BURNS = 0.5
"""The chance that a fire wounds."""


class Outlook(NamedTuple):
    """The worth of a zone to a Hero, part by part."""

    fights: float
    shot: float
    objective: float
    fire: float
    company: float
    supply: float = 0.0
    hunt: float = 0.0
    room: float = 0.0


class Scout:
    """Weighs zones for one Hero."""

    def __init__(self, s: Situation, kit: Kit, hero: Figure) -> None:
        self._s, self._kit, self._hero = s, kit, hero
        self._board = s.t.board
        self._others = [other for other in s.heroes if other is not hero]
        self._brawls: dict[tuple[int, ...], Brawl] = {}
        keywords = {"", *(word for item in hero.items for word in RULES[item.card].keywords)}
        self._guns = [
            item.card
            for item in hero.items
            if RULES[item.card].reach
            and why_item_is_barred(s.t, hero, item) is None
            and lore_of(item.card).needs in keywords
        ]
        self._reaches: dict[str, int] = {}

    def worth(self, zone: int, found: str = "") -> float:
        """Of ending the move here, perhaps with a card just found."""
        return sum(self.outlook(zone, found))

    def outlook(self, zone: int, found: str = "") -> Outlook:
        guns = self._guns
        if found and RULES[found].reach and self._kit.can_use(self._hero, found):
            guns = [*guns, found]
        fights = self.fights(zone)
        unarmed = self.brawl(zone).worth(fights)
        return Outlook(
            unarmed + self._champions(zone),
            max([unarmed, *self._shots(zone, guns, fights)]) - unarmed,
            self._objective(zone),
            -self.burn_cost([zone]),
            self._company(zone),
            *(self._next_turn(zone) if self._s.turns_left else ()),
        )

    def best_gun(self, zone: int) -> str:
        fights = self.fights(zone)
        return max(self._guns, key=lambda gun: max(self._shots(zone, [gun], fights), default=-_FAR))

    def hit_chance(self, card: str, at: int) -> float:
        hits, t = _shot_of(card).hits, self._s.t
        if t.world.upgrades:
            return (7 - need_to_hit(t, self._hero, at, round(7 - 6 * hits))) / 6
        return hits

    def store_for(self, zone: int) -> Site | None:
        """The building whose Search the Hero would have in view from here."""
        walks = self._board.walk_distance[zone]
        prospects = {
            zones: gain * self._in_time(min(walks[there] for there in zones))
            for gain, zones in self._stores
        }
        best = max(prospects, key=prospects.__getitem__, default=None)
        return self._s.t.building_at(best[0]) if best else None

    def burn_cost(self, path: Sequence[int]) -> float:
        fires = self._s.fires
        return _BURNS * self._wound_cost * sum(zone in fires for zone in path) if fires else 0.0

    def shot_gain(self, card: str, target: Figure) -> float:
        """Of firing from where the Hero stands."""
        zone = self._hero.zone
        fights = self.fights(zone)
        return self._with_shot(zone, card, target, fights) - self.brawl(zone).worth(fights)

    def token_shot_gain(self, card: str, prize: float) -> float:
        return _shot_of(card).hits * prize - self._wear(card)

    def can_hit(self, zone: int) -> bool:
        t, start = self._s.t, self._hero.zone
        guns = (card for card in self._guns if not lore_of(card).needs)
        return any(why_no_shot(t, start, zone, self._reach(card)) is None for card in guns)

    def can_shoot(self) -> bool:
        return any(True for _ in self._shots(self._hero.zone, self._guns, 0))

    @cached_property
    def search_gain(self) -> float:
        return self._kit.draw_gain(self._hero)

    @cached_property
    def scavenge_gain(self) -> float:
        return self._kit.mean_gain(self._hero, self._s.t.world.discards[HEROES])

    # This turn, and the Zombie Turn after it

    def brawl(self, zone: int) -> Brawl:
        """Zones alike in forest and in their sites' rules are taken to give the same dice."""
        there = self._board.zones[zone]
        key = there.forest, *(i for i in there.sites if self._board.sites[i].rule)
        if key not in self._brawls:
            self._brawls[key] = Brawl(self._s, self._hero, zone)
        return self._brawls[key]

    def fights(self, zone: int) -> float:
        s = self._s
        ranges = self._board.zombie_distance[zone]
        near = ((at, n) for at, n in s.zombie_counts.items() if ranges[at] <= 1)
        fights = sum(n * self._threat(zone, at) for at, n in near)
        if s.turns_left:
            fights += sum(self._pounce(zone, zombie) for zombie in s.champions)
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
            return 1 + (1 - self.brawl(zone).kills) / sharers
        if at in self._settled:
            return 0.0
        has_choice = any(ranges[other] == 1 and other != zone for other in self._settled)
        return (0.7 if has_choice else 1.0) / sharers

    def _pounce(self, zone: int, zombie: Figure) -> float:
        """The chance that a fast zombie reaches the Hero here from beyond Hunger's range."""
        distance = self._board.zombie_distance[zone][zombie.zone]
        if not 1 < distance <= _CARD_REACH or zombie.zone in self._settled:
            return 0.0
        move = self._s.t.profile(zombie).move
        return (4 - distance) / 3 if move == "D3" else float(distance <= int(move))

    def _champions(self, zone: int) -> float:
        """What fights with champions bring, beyond as many with ordinary zombies."""
        s, worth = self._s, 0.0
        for zombie in s.champions:
            if fights := self._threat(zone, zombie.zone) + self._pounce(zone, zombie):
                wounds = sum(lore.ferocity for lore in s.traits(zombie))
                prize = self.brawl(zone).kills * (s.hit_worth(zombie) - s.kill)
                worth += fights * (prize - wounds * self._wound_cost)
        return worth

    def _objective(self, zone: int) -> float:
        s, hero, quest = self._s, self._hero, self._s.quest
        worth = s.game * quest.is_won_from(hero, zone) + self._lure(zone)
        if zombies := s.zombie_counts[zone]:
            worth += quest.bounty(zone) * self.brawl(zone).kills * min(2, zombies)
        if errand := quest.errands.get(hero.id):
            walk = turns_to_walk(steps_to(s.t, zone, errand.place))
            worth -= self._urgency * max(walk, errand.near_enough)
        return worth

    @cached_property
    def _urgency(self) -> float:
        return self._s.quest.urgency(self._hero)

    def _lure(self, zone: int) -> float:
        """Hunger draws the zombies next to a Hero out of a besieged place, or into it."""
        quest, ranges = self._s.quest, self._board.zombie_distance
        if not quest.alarm:
            return 0.0
        drawn = [
            at
            for at in self._s.zombie_counts.elements()
            if ranges[zone][at] <= 1 and all(ranges[at][other] > 1 for other in self._settled)
        ]
        if zone in quest.keep_clear:
            return -quest.alarm * sum(at not in quest.besiegers for at in drawn)
        # Only so many need keeping out.
        needed = max(1, quest.besiegers.total() - quest.siege + 2 - self._lured)
        return quest.alarm * min(needed, sum(at in quest.besiegers for at in drawn))

    @cached_property
    def _lured(self) -> int:
        quest, ranges = self._s.quest, self._board.zombie_distance
        baits = [zone for zone in self._settled if zone not in quest.keep_clear]
        return sum(n for at, n in quest.besiegers.items() if any(ranges[at][z] <= 1 for z in baits))

    @cached_property
    def _settled(self) -> list[int]:
        """The zones of the Heroes that will not move again this turn."""
        return [other.zone for other in self._others if ACTED in other.marks]

    def _reach(self, card: str) -> int:
        if card not in self._reaches:
            self._reaches[card] = reach_of(self._s.t, self._hero, RULES[card])
        return self._reaches[card]

    @cached_property
    def _marks(self) -> dict[int, Figure]:
        """The best zombie to shoot in each zone."""
        return {zombie.zone: zombie for zombie in sorted(self._s.zombies, key=self._s.hit_worth)}

    def _shots(self, zone: int, guns: Sequence[str], fights: float) -> Iterator[float]:
        ranges = self._board.distance[zone]
        for card in dict.fromkeys(guns):
            reach = self._reach(card)
            for at, zombie in self._marks.items():
                if ranges[at] <= reach and why_no_shot(self._s.t, zone, at, reach) is None:
                    yield self._with_shot(zone, card, zombie, fights)

    def _with_shot(self, zone: int, card: str, target: Figure, fights: float) -> float:
        s, shot, brawl, at = self._s, _shot_of(card), self.brawl(zone), target.zone
        struck = s.t.zombies_in(at) if shot.whole_zone else [target]
        ranges = self._board.zombie_distance[at]
        relief = _RELIEF * any(ranges[other] <= 1 for other in self._settled)
        # Nearer zombies first, where nothing else tells them apart.
        prize = sum(
            s.hit_worth(z, kills=shot.kills) + relief - 0.005 * ranges[zone] for z in struck
        )
        felled = sum(shot.kills or zombie.health_left == 1 for zombie in struck)
        on_hit = prize + brawl.worth(fights - felled * self._threat(zone, at))
        hits, cost = self.hit_chance(card, at), self._wear(card)
        if shot.friendly_fire:
            caught = (zone == at) + sum(other.zone == at for other in self._others)
            cost += caught * shot.friendly_fire * s.death
        return hits * on_hit + (1 - hits) * brawl.worth(fights) - cost

    def _wear(self, card: str) -> float:
        s = self._s
        worth = lore_of(card).worth * s.weights.wear * s.future + s.quest.loss(card)
        return _shot_of(card).empties * worth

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
        share: float = self._s.weights.patience ** turns_to_walk(min(steps, _FAR))
        return share

    def _next_turn(self, zone: int) -> tuple[float, float, float]:
        s, weights = self._s, self._s.weights
        ranges = self._board.zombie_distance[zone]
        near = sum(count for at, count in s.zombie_counts.items() if ranges[at] <= 2)
        supply = weights.supply * self._supply(zone, disturbed=near > 0)
        hunt = weights.hunt * self._hunt(zone)
        crowding = weights.crowding * near * self._wound_cost
        if supply > hunt:
            return supply, weights.both * hunt, -crowding
        return weights.both * supply, hunt, -crowding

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
        if self._s.t.objection(SearchBarred(self._hero)):
            return []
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
        brawl = self.brawl(self._hero.zone)
        attacks = [(max(0.0, brawl.worth(1), brawl.worth(2 - brawl.kills)), 0)]
        for card in self._guns:
            gain = _shot_of(card).hits * self._s.kill - self._wear(card)
            attacks.append((gain, self._reach(card)))
        return attacks


def _shot_of(card: str) -> Shot:
    shot = lore_of(card).shot
    assert shot is not None, f"{card} has a range, so its lore needs a shot"
    return shot
