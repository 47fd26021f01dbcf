"""How `normal` weighs the Zombies' options."""

from functools import cached_property

from lnoe_gui.ai.last_night.horde import Horde, refuge_worth
from lnoe_gui.ai.last_night.lore import Role, lore_of
from lnoe_gui.ai.last_night.mind import NEVER, Mind
from lnoe_gui.ai.last_night.situation import mode_of
from lnoe_gui.last_night.rule import RULES
from lnoe_gui.last_night.spawning import in_pool, pit_zones
from lnoe_gui.last_night.state import Figure
from lnoe_gui.last_night.zombie_movement import Hunger
from lnoe_gui.table.decision import Option

_REPLACED = 0.4
"""The share of a card's worth that playing it costs, as the hand is filled every turn."""
_IDLE = 0.3
_COPY = 0.85
_SURGE_SIZE = 3
_NEW_ZOMBIE = 0.05


class ZombieMind(Mind):
    @cached_property
    def _horde(self) -> Horde:
        return Horde(self.s)

    @cached_property
    def _next_move(self) -> Option | None:
        return next(self._horde.moves(self.decision), None)

    def _choice_gain(self, option: Option) -> float | None:
        s = self.s
        match self.decision.kind:
            case "horde" | "zombie-surge" if option.kind == "move":
                return 1.0 if option == self._next_move else NEVER
            case "zombie-dash":
                here = s.figure(option.figure).zone
                return self._horde.worth(option.path[-1]) - self._horde.worth(here)
            case "spawn" | "pit" | "occupy" if option.zone is not None:
                # Every zombie on offer is placed: see "Limits" in docs/computer.md.
                return -NEVER + self._horde.worth(option.zone)
            case "recall":
                return self._recall_gain(s.figure(option.target))
            case "ambush":
                return self._horde.attacks[s.figure(option.target).id]
            case "building" if option.site is not None:
                return refuge_worth(s, s.t.board.sites[option.site])
            case "discard" if option.kind == "discard":
                return s.weights.fresh_card - self._holding(option.card)
            case "card-order":
                return lore_of(option.pick).menace
        return None

    def _card_gain(self, option: Option) -> float | None:
        s, price = self.s, self._price(option)
        if mode_of(option) == "cancel":
            return 1.0
        match lore_of(option.card).role:
            case Role.SEIZE:
                return 1.0 if option.pressing else NEVER
            case Role.DASH:
                return self._horde.dash_gain(s.figure(option.target)) - price
            case Role.SURGE:
                gains = sorted(map(self._horde.surge_gain, self._free_zombies))
                return sum(gains[-_SURGE_SIZE:]) - price
            case Role.FRENZY:
                return sum(map(self._frenzy_gain, s.zombies)) - price
            case Role.HINDER if option.site is not None:
                site = s.t.board.sites[option.site]
                inside = sum(hero.zone in site.zones for hero in s.heroes)
                return 0.03 * min(4, len(site.zones) - 1) * (inside + refuge_worth(s, site)) - price
            case Role.SPAWN:
                stragglers = sum(self._recall_gain(zombie) > 0 for zombie in s.zombies)
                return _NEW_ZOMBIE * (in_pool(s.t, self.decision.seat) + stragglers) - price
            case Role.TRIP:
                hero = s.figure(self.decision.figure)
                ranges = s.t.board.zombie_distance[hero.zone]
                is_chased = any(ranges[zone] <= 2 for zone in s.zombie_counts)
                return 1.0 if option.pressing and is_chased else NEVER
        return None

    def _price(self, option: Option) -> float:
        return lore_of(option.card).worth * _REPLACED * self.s.weights.zombie_cards

    def _holding(self, card: str) -> float:
        """The worth of keeping one copy of a card."""
        lore, hand = lore_of(card), self.s.t.world.seats[self.decision.seat].hand
        keywords = (RULES[item.card].keywords for hero in self.s.heroes for item in hero.items)
        is_idle = lore.preys_on and not any(lore.preys_on in some for some in keywords)
        return lore.worth * (_IDLE if is_idle else 1.0) * _COPY ** (hand.count(card) - 1)

    @cached_property
    def _free_zombies(self) -> list[Figure]:
        return list(filter(Hunger(self.s.t).can_move, self.s.zombies))

    def _frenzy_gain(self, zombie: Figure) -> float:
        ranges = self.s.t.board.zombie_distance[zombie.zone]
        bites = (self.s.bite(hero) for hero in self.s.heroes if ranges[hero.zone] <= 1)
        return 0.15 * max(bites, default=0.0)

    def _recall_gain(self, zombie: Figure) -> float:
        """Of lifting a zombie to place it on an average pit."""
        pits = pit_zones(self.s.t)
        on_a_pit = sum(map(self._horde.worth, pits)) / max(1, len(pits))
        return on_a_pit - self._horde.worth(zombie.zone) - _NEW_ZOMBIE
