"""Where a Hero should end its move: for this turn's shot and fights, and for the next turn."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from math import inf
from typing import NamedTuple

from lnoe_gui.ai.last_night.estimates.fighting import Brawl
from lnoe_gui.ai.last_night.estimates.kit import Kit
from lnoe_gui.ai.last_night.estimates.routes import FAR, Place
from lnoe_gui.ai.last_night.estimates.situation import Situation
from lnoe_gui.ai.last_night.heroes.prospects import Prospects, in_time
from lnoe_gui.ai.last_night.knowledge.card_values import CardValue, Role, Shot
from lnoe_gui.engine.decision import Option
from lnoe_gui.last_night.actions.hero_paths import Path
from lnoe_gui.last_night.actions.responses import why_item_is_barred
from lnoe_gui.last_night.actions.shooting import need_to_hit, reach_of, why_no_shot
from lnoe_gui.last_night.actions.zombie_movement import move_of
from lnoe_gui.last_night.model.hooks import ExtraDice, Lures, SureShot
from lnoe_gui.last_night.model.state import ACTED, Figure

_UNSETTLED = 0.3
"""The share of its danger that is counted for a partner who can still move away."""
_FASTEST = 4
"""The furthest that a fast zombie goes."""
_DASHES = (1.0, 0.6, 0.4)
"""How likely a first, a second and a third such card are, against the first."""
_BURSTS = 1 / 6
"""The chance that a zombie that can explode does so by itself in a turn."""
_WOUNDS = 0.45
"""The chance that a plain fight wounds."""
_BURNS = 0.5
"""The chance that a fire wounds."""


class Outlook(NamedTuple):
    """The worth of a zone to a Hero, part by part."""

    fights: float
    shot: float
    objective: float
    fire: float
    company: float
    cover: float
    token: float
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
        keywords = {
            "",
            *(word for item in hero.items for word in self._s.t.rules[item.card].keywords),
        }
        self._guns = [
            item.card
            for item in hero.items
            if self._s.t.rules[item.card].reach
            and why_item_is_barred(s.t, hero, item) is None
            and self._s.value_of(item.card).needs in keywords
        ]
        self._reaches: dict[str, int] = {}

    @cached_property
    def prospects(self) -> Prospects:
        s, hero = self._s, self._hero
        shots = [
            (_shot_of(self._s, c).hits * s.kill - self._wear(c), self._reach(c)) for c in self._guns
        ]
        return Prospects(s, self._kit, hero, self.brawl(hero.zone), shots)

    def worth(self, zone: int, found: str = "") -> float:
        """Of ending the move here, perhaps with a card just found."""
        return sum(self.outlook(zone, found))

    def best_of(self, paths: Iterable[Path]) -> dict[Path, float]:
        """The worth of each move. Cornering is left out where a move is beaten even without it."""
        worths = {path: sum(self._glance(path[-1])) + self.way(path) for path in paths}
        best = -inf
        for path in sorted(worths, key=worths.__getitem__, reverse=True):
            if worths[path] <= best:
                break
            worths[path] -= self._cornering(path[-1])
            best = max(best, worths[path])
        return worths

    def outlook(self, zone: int, found: str = "") -> Outlook:
        outlook = self._glance(zone, found)
        return outlook._replace(room=outlook.room - self._cornering(zone))

    def _cornering(self, zone: int) -> float:
        weight = self._s.weights.cornering
        return weight * self.prospects.cornering(zone) if weight and self._s.turns_left else 0.0

    def _glance(self, zone: int, found: str = "") -> Outlook:
        guns = self._guns
        if found and self._s.t.rules[found].reach and self._kit.can_use(self._hero, found):
            guns = [*guns, found]
        fights = self.fights(zone)
        unarmed = self.brawl(zone).worth(fights)
        return Outlook(
            unarmed + self._champions(zone),
            max([unarmed, *self._shots(zone, guns, fights)]) - unarmed,
            self._objective(zone),
            -self._burn_cost([zone]),
            self._company(zone),
            self._cover(zone),
            self._loot(zone),
            *(self._next_turn(zone) if self._s.turns_left else ()),
        )

    def best_gun(self, zone: int) -> str:
        fights = self.fights(zone)
        return max(self._guns, key=lambda gun: max(self._shots(zone, [gun], fights), default=-FAR))

    def hit_chance(self, card: str, at: int) -> float:
        hits, t = _shot_of(self._s, card).hits, self._s.t
        if self._is_sure:
            return 1.0
        if t.world.upgrades:
            return (7 - need_to_hit(t, self._hero, at, round(7 - 6 * hits))) / 6
        return hits

    def way(self, path: Path) -> float:
        """What happens on the way: fires, and an errand that is done in passing."""
        if not self.passing_errand.isdisjoint(path):
            return (
                self._s.weights.task / 2 - self.prospects.errand[path[-1]] - self._burn_cost(path)
            )
        return -self._burn_cost(path)

    @cached_property
    def passing_errand(self) -> frozenset[int]:
        """Where the Hero has something to do for which it need not stop."""
        errand = self._s.goals.errands.get(self._hero.id)
        if errand is None:
            return frozenset()
        lures = (zones for _, zones in self._s.t.gather(Lures(self._hero)))
        return frozenset(errand.place if errand.in_passing or errand.place in lures else ())

    def _burn_cost(self, path: Sequence[int]) -> float:
        fires = self._s.fires
        return _BURNS * self._wound_cost * sum(zone in fires for zone in path) if fires else 0.0

    def shot_gain(self, card: str, target: Figure) -> float:
        """Of firing from where the Hero stands."""
        zone = self._hero.zone
        fights = self.fights(zone)
        return self._with_shot(zone, card, target, fights) - self.brawl(zone).worth(fights)

    def poke_gain(self, target: Figure, risked: float) -> float:
        """Of a fight from a safe distance, in which only the weapon can be lost."""
        s, zone = self._s, self._hero.zone
        here, there, fights = self.brawl(zone), self.brawl(target.zone), self.fights(zone)
        relief = here.worth(fights - self._threat(zone, target.zone)) - here.worth(fights)
        prize = s.hit_worth(target) + relief - s.backlash(target)
        return there.kills * prize - there.wounded * risked

    def loot_gain(self, zone: int, token: CardValue) -> float:
        """Of using a token that gives a Search here."""
        brawl, fights = self.brawl(zone), self.fights(zone)
        ambush = token.ferocity * (brawl.worth(fights + 2) - brawl.worth(fights))
        return token.works * self.prospects.find_at(zone) + ambush

    def token_shot_gain(self, card: str, prize: float) -> float:
        return _shot_of(self._s, card).hits * prize - self._wear(card)

    def can_hit(self, zone: int) -> bool:
        t, start = self._s.t, self._hero.zone
        guns = (card for card in self._guns if not self._s.value_of(card).needs)
        return any(why_no_shot(t, start, zone, self._reach(card)) is None for card in guns)

    def can_shoot(self) -> bool:
        return any(True for _ in self._shots(self._hero.zone, self._guns, 0))

    # This turn, and the Zombie Turn after it

    def brawl(self, zone: int) -> Brawl:
        """Zones alike in forest and in their sites give the same dice, but for auras."""
        there = self._board.zones[zone]
        key = there.forest, *(there.sites if self._place_matters else ())
        if auras := self._s.auras:
            key += tuple(-(self._board.distance[at][zone] <= reach) - 1 for at, reach in auras)
        if key not in self._brawls:
            self._brawls[key] = Brawl(self._s, self._hero, zone)
        return self._brawls[key]

    @cached_property
    def _place_matters(self) -> bool:
        """Whether the Hero has some rule of its own that gives dice."""
        return any(source.holder is self._hero for source in self._s.t.in_force(ExtraDice))

    def fights(self, zone: int) -> float:
        s, fights = self._s, self.fights_without_cards(zone)
        return fights + s.weights.lurking * self._dashes(zone) if s.turns_left else fights

    def fights_without_cards(self, zone: int) -> float:
        s = self._s
        ranges = self._board.zombie_distance[zone]
        near = ((at, n) for at, n in s.zombie_counts.items() if ranges[at] <= 1)
        fights = sum(n * self._threat(zone, at) for at, n in near)
        if s.turns_left:
            fights += sum(self._pounce(zone, zombie) for zombie in s.champions)
        return fights

    def _dashes(self, zone: int) -> float:
        """How many of the nearest zombies would get here, each with a card and a die's roll."""
        ranges = self._board.zombie_distance[zone]
        far = sorted(steps for at in self._s.pursuers(zone) if 1 < (steps := ranges[at]) <= 6)
        return sum(share * (7 - steps) / 6 for share, steps in zip(_DASHES, far, strict=False))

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
        if not 1 < distance <= _FASTEST or zombie.zone in self._settled:
            return 0.0
        die, _, bonus = self._moves[zombie.id].partition("+")
        if die == "D3":
            return min(1.0, max(0, 4 + int(bonus or 0) - distance) / 3)
        return float(distance <= int(die))

    @cached_property
    def _moves(self) -> dict[int, str]:
        return {zombie.id: move_of(self._s.t, zombie) for zombie in self._s.champions}

    def _champions(self, zone: int) -> float:
        """What fights with champions bring, beyond as many with ordinary zombies."""
        s, worth = self._s, 0.0
        for zombie in s.champions:
            if fights := self._threat(zone, zombie.zone) + self._pounce(zone, zombie):
                brawl, powers = self.brawl(zone), s.traits(zombie)
                harm = sum(value.ferocity for value in powers) * self._wound_cost
                harm += sum(value.turns for value in powers) * brawl.wounded * self._life_left
                ends = brawl.kills + _BURSTS * any(value.bursts for value in powers)
                harm += ends * s.backlash(zombie, self._hero, zombie.zone)
                prize = brawl.kills * (s.hit_worth(zombie, kills=brawl.slays) - s.kill)
                worth += fights * (prize - harm)
        return worth

    @cached_property
    def _life_left(self) -> float:
        """What a death costs, beyond the next wound."""
        return self._s.death - self._s.hurt(self._hero, self._s.lives(self._hero) - 1)

    def _loot(self, zone: int) -> float:
        """Of the best token that gives a Search: at once if the move ends on it, else later."""
        shares = in_time(self._s.weights.patience)
        best = 0.0
        for place, value in self._tokens:
            steps = self.prospects.routes.to(place)[zone] or zone == self._hero.zone
            gain = value.works * self.prospects.find_at(place[0])
            best = max(best, gain * shares[steps] if steps else self.loot_gain(zone, value))
        return best

    @cached_property
    def _tokens(self) -> list[tuple[Place, CardValue]]:
        return [
            (self._board.sites[token.site].zones, value)
            for token in self._s.t.world.tokens
            if token.site is not None and (value := self._s.value_of(token.rule)).role == Role.LOOT
        ]

    def _objective(self, zone: int) -> float:
        s, goals, brawl = self._s, self._s.goals, self.brawl(zone)
        worth = self.prospects.errand[zone] + goals.lure(zone, self._settled)
        if self._needs_a_win:
            worth += 2 * self.prospects.search_gain * (1 - brawl.wounded ** self.fights(zone))
        if zone in goals.keep_clear:
            zombies = s.zombie_counts[zone]
            worth += s.game * goals.winning_chance(self._hero, zone) * brawl.survives(zombies)
        if zombies := s.zombie_counts[zone]:
            worth += goals.bounty(zone) * brawl.kills * min(2, zombies)
        return worth

    @cached_property
    def _needs_a_win(self) -> bool:
        return any(value.ends_on_a_win for value in self._s.afflictions(self._hero))

    @cached_property
    def _is_sure(self) -> bool:
        return bool(self._s.t.granting(SureShot(self._hero)))

    @cached_property
    def _settled(self) -> list[int]:
        """The zones of the Heroes that will not move again this turn."""
        return [other.zone for other in self._others if ACTED in other.marks]

    def _reach(self, card: str) -> int:
        if card not in self._reaches:
            self._reaches[card] = reach_of(self._s.t, self._hero, self._s.t.rules[card])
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
        s, shot, brawl, at = self._s, _shot_of(self._s, card), self.brawl(zone), target.zone
        struck = s.t.zombies_in(at) if shot.whole_zone else [target]
        ranges = self._board.zombie_distance[at]
        relief = sum(cost for other, cost in self._perils if ranges[other] <= 1)
        # Nearer zombies first, where nothing else tells them apart.
        prize = sum(
            s.hit_worth(z, kills=shot.kills) + relief - 0.005 * ranges[zone] for z in struck
        )
        prize -= sum(s.backlash(zombie, self._hero, zone) for zombie in struck if zombie.weapon)
        felled = sum(shot.kills or zombie.health_left == 1 for zombie in struck)
        on_hit = prize + brawl.worth(fights - felled * self._threat(zone, at))
        hits, cost = self.hit_chance(card, at), self._wear(card)
        if shot.friendly_fire:
            caught = (zone == at) + sum(other.zone == at for other in self._others)
            cost += caught * shot.friendly_fire * s.death
        return hits * on_hit + (1 - hits) * brawl.worth(fights) - cost

    def _wear(self, card: str) -> float:
        s = self._s
        worth = (self._s.value_of(card).worth * s.weights.wear + s.goals.slaying(card)) * s.future
        worth += s.goals.loss(card)
        return _shot_of(self._s, card).empties * worth

    @cached_property
    def _perils(self) -> list[tuple[int, float]]:
        """Each partner's zone, and what one fight there costs. The odds are the bare ones."""
        s, perils = self._s, []
        for other in self._others:
            cost = _WOUNDS * s.wound_cost(other) * (1.0 if ACTED in other.marks else _UNSETTLED)
            perils.append((other.zone, s.weights.rescue * cost * bool(s.turns_left)))
        return perils

    def _cover(self, zone: int) -> float:
        """Of taking a share of the fights from partners who have had their turn here."""
        if zone not in self._settled:
            return 0.0
        ranges, sharers = self._board.zombie_distance[zone], 1 + self._settled.count(zone)
        taken = sum(n for at, n in self._s.zombie_counts.items() if ranges[at] <= 1) / sharers
        return taken * max(cost for other, cost in self._perils if other == zone)

    def _company(self, zone: int) -> float:
        walks, weights = self._board.walk_distance[zone], self._s.weights
        shares = in_time(weights.patience)
        gains = (gain * shares[min(FAR, walks[at])] for at, gain in self._meetings)
        return weights.company * max(gains, default=0.0)

    @cached_property
    def _meetings(self) -> list[tuple[int, float]]:
        """Other Heroes' zones, and what trading or healing there would gain."""
        s, hero, meetings = self._s, self._hero, []
        for other in self._others:
            gain = self._kit.trade_gain(hero, other)
            for nurse, patient in ((hero, other), (other, hero)):
                if patient.wounds and any(value.tends for value in s.abilities(nurse)):
                    gain += s.heal_gain(patient, 1)
            if gain > 0:
                meetings.append((other.zone, gain))
        return meetings

    def _next_turn(self, zone: int) -> tuple[float, float, float]:
        s, ranges = self._s, self._board.zombie_distance[zone]
        near = sum(count for at, count in s.zombie_counts.items() if ranges[at] <= 2)
        return *self.prospects.next_turn(zone), -s.weights.crowding * near * self._wound_cost

    @cached_property
    def _wound_cost(self) -> float:
        return self._s.wound_cost(self._hero)


def is_shot(s: Situation, option: Option) -> bool:
    return s.t.rules[option.card].reach > 0 and (option.target, option.zone) != (None, None)


def _shot_of(s: Situation, card: str) -> Shot:
    shot = s.value_of(card).shot
    assert shot is not None, f"{card} has a range, so its value needs a shot"
    return shot
