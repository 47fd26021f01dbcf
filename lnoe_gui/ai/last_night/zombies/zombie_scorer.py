"""How `normal` weighs the Zombies' options."""

from functools import cached_property

from lnoe_gui.ai.last_night.choosing.scorer import NEVER, Scorer
from lnoe_gui.ai.last_night.knowledge.card_values import Role
from lnoe_gui.ai.last_night.zombies.horde import Horde, naming_worth, refuge_worth
from lnoe_gui.engine.decision import Option
from lnoe_gui.last_night.actions.champions import in_reserve
from lnoe_gui.last_night.actions.spawning import in_pool, pit_zones
from lnoe_gui.last_night.actions.zombie_movement import Hunger, move_of, pace
from lnoe_gui.last_night.definitions.figures.experience import UPGRADE_PRICE
from lnoe_gui.last_night.model.hooks import WoundTaken
from lnoe_gui.last_night.model.kinds import Ask, Do
from lnoe_gui.last_night.model.state import HEROES, HORDE, ZOMBIES, Figure

_REPLACED = 0.4
"""The share of a card's worth that playing it costs, as the hand is filled every turn."""
_TURNS_A_FIGHT = 0.25
"""The chance that a fight would be lost without a Fight card, and is won with one."""
_IDLE = 0.3
_COPY = 0.85
_ENOUGH = 9
"""With so many zombies on the board, spawn points are better banked."""
_NEW_ZOMBIE = 0.05
_SURPLUS = 0.55
"""The share of its worth that an ordinary zombie has when there are plenty."""
_TO_FILL = 1.2
"""Its worth when the Zombies win by numbers."""


class ZombieScorer(Scorer):
    def is_extra(self, option: Option) -> bool:
        return super().is_extra(option) and self.decision.kind != Ask.CHAMPIONS

    @cached_property
    def horde(self) -> Horde:
        return Horde(self.s)

    @cached_property
    def _next_move(self) -> Option | None:
        return next(self.horde.moves(self.decision), None)

    def _choice_gain(self, option: Option) -> float | None:
        s = self.s
        match self.decision.kind:
            case Ask.HORDE | Ask.ZOMBIE_SURGE if option.kind == Do.MOVE:
                return 1.0 if option == self._next_move else NEVER
            case Ask.ZOMBIE_DASH:
                zombie = s.figure(option.figure)
                here = self.horde.worth_to(zombie, zombie.zone)
                return self.horde.path_worth(zombie, option.path) - here
            case Ask.SPAWN | Ask.PIT | Ask.OCCUPY if option.zone is not None:
                # Every zombie on offer is placed: see "Limits" in docs/computer.md.
                return -NEVER + self.horde.rising_worth(option.zone)
            case Ask.RECALL | Ask.CRUMBLE:
                return self._recall_gain(s.figure(option.target))
            case Ask.AMBUSH:
                return self.horde.attacks[s.figure(option.target).id]
            case Ask.BUILDING if option.site is not None:
                return -naming_worth(s, s.t.board.sites[option.site])
            case Ask.DISCARD if option.kind == Do.DISCARD:
                return s.weights.fresh_card - self._holding(option.card)
            case Ask.CARD_ORDER:
                return self.s.value_of(option.pick).menace
            case Ask.RETURN_CARD:
                value = self.s.value_of(option.pick)
                return (value.worth + value.menace) * s.t.world.discards[ZOMBIES].count(option.pick)
            case Ask.BANISH_CARD:
                return self._banish_gain(option.pick)
            case Ask.IGNITE if option.zone is not None:
                return self._fire_gain(option.zone)
            case Ask.CHAMPIONS:
                return self._champion_gain(option)
            case Ask.ARM:
                return self._arming_gain(s.figure(option.target))
            case Ask.DISARM | Ask.KNOCK_AWAY:
                return self._item_worth(option.pick)
            case Ask.SPRAY:
                return s.lives(s.figure(option.target))
            case Ask.PACE:
                zombie = s.figure(self.decision.figure)
                ranges = s.t.board.zombie_distance[zombie.zone]
                short_by = min(ranges[hero.zone] for hero in s.heroes) - pace(s.t, zombie)
                return NEVER if short_by == 1 else 1.0
            case Ask.OWNER:
                return 0.0
        return None

    def _card_gain(self, option: Option) -> float | None:
        s, price = self.s, self.price(option)
        if option.mode == "cancel":
            return 1.0
        value = self.s.value_of(option.card)
        match value.role:
            case Role.ALWAYS:
                return 1.0
            case Role.SEIZE:
                return 1.0 if option.pressing else NEVER
            case Role.DASH:
                return self.horde.dash_gain(s.figure(option.target)) - price
            case Role.SURGE:
                gains = sorted(map(self.horde.surge_gain, self._free_zombies))
                return sum(gains[-value.amount :]) - price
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
                matters = is_chased or hero.id in s.goals.errands
                return 1.0 if option.pressing and matters else NEVER
            case Role.CURSE | Role.SUMMON:
                victim = 0.0 if option.target is None else s.bite(s.figure(option.target))
                return value.menace * (1 + victim)
            case Role.DISARM if isinstance(self.moment, WoundTaken):
                return max(self._item_worth(i.card) for i in self.moment.figure.items) / 2 - price
            case Role.UNEARTH:
                return (
                    self.s.value_of(s.t.world.traits[option.card]).worth - self._ordinary_forgone()
                )
            case Role.ARM:
                return value.worth - self._ordinary_forgone()
            case Role.BANISH:
                return max(map(self._banish_gain, s.t.world.discards[HEROES])) - 1
            case Role.IGNITE if option.zone is not None:
                return self._fire_gain(option.zone) - price
        return None

    def _training_gain(self, option: Option) -> float:
        """Enough experience is kept back for the champions in reserve."""
        t = self.s.t
        kept = max((c.experience for c in t.setup.champions if in_reserve(t, c)), default=0)
        return 1.0 if t.experience(HORDE) - UPGRADE_PRICE >= kept else NEVER

    def _champion_gain(self, option: Option) -> float:
        """Raise the dearest that can rise. Bank the points that the board has little use for."""
        s = self.s
        price = s.t.derived.champions[option.mode].spawn_points
        if option.kind == Do.RAISE:
            return price
        is_spare = self.decision.amount > in_pool(s.t, self.decision.seat)
        return price / 100 if is_spare or len(s.zombies) >= _ENOUGH else NEVER

    def _ordinary_forgone(self) -> float:
        """What the ordinary zombies are worth that two spawn points would otherwise buy."""
        s, points, pool = self.s, self.decision.amount, in_pool(self.s.t, self.decision.seat)
        forgone = min(points, pool) - min(points - 2, pool)
        if s.goals.is_a_vigil:
            return forgone * _TO_FILL
        # Each one is a kill for the Heroes, and makes the next spawn check harder.
        is_plenty = s.kills_needed or len(s.zombies) + points > _ENOUGH
        return forgone * (_SURPLUS if is_plenty else 1.0)

    def _arming_gain(self, zombie: Figure) -> float:
        """A weapon goes to a zombie that will soon fight, and will last."""
        s, value = self.s, self.s.value_of(self.decision.about)
        gain = 1 + self.horde.worth(zombie.zone) * (1 + zombie.health_left) / 2
        if value.hastens and move_of(s.t, zombie) != "1":
            return gain / 2
        if value.bursts or value.dooms:
            # These work by dying, and a burst takes its neighbours with it.
            return gain / zombie.health_left / (s.zombie_counts[zombie.zone] if value.bursts else 1)
        return gain

    def _item_worth(self, card: str) -> float:
        return self.s.value_of(card).worth + self.s.goals.loss(card)

    def _banish_gain(self, card: str) -> float:
        """A discard matters most if a Pick Up could take it, or the objective wants it."""
        at_hand = any(card in cards for cards in self.s.t.derived.pick_ups)
        return (self.s.value_of(card).worth + self.s.goals.gain(card)) * (1.0 if at_hand else 0.5)

    def _fire_gain(self, zone: int) -> float:
        s = self.s
        ranges = s.t.board.distance[zone]
        burned = sum(s.bite(hero) * 0.2 ** ranges[hero.zone] for hero in s.heroes)
        singed = sum(n * s.loss * 0.2 ** ranges[at] for at, n in s.zombie_counts.items())
        return float(burned - singed) / 2

    def price(self, option: Option) -> float:
        value = self.s.value_of(option.card)
        price = value.worth * _REPLACED * self.s.weights.zombie_cards
        return max(price, self._later_use) if value.trick else price

    @cached_property
    def _later_use(self) -> float:
        """What a Fight card would do in this turn's fights to come, if there is none to spare."""
        s, hand = self.s, self.s.t.world.seats[self.decision.seat].hand
        now = s.bite(s.t.fight.hero) if s.t.fight else 0.0
        prey = (s.figure(hero) for hero, _ in s.t.progress.fights)
        better = sorted((h for h in prey if h.on_board and s.bite(h) > now), key=s.bite)
        cards = sum(bool(s.value_of(card).trick) for card in hand)
        if not 0 < cards <= len(better):
            return 0.0
        hero = better[-cards]
        # If that death would win, nothing else matters unless it fails.
        return s.bite(hero) * _TURNS_A_FIGHT * (2 if s.lives(hero) == s.deaths_needed == 1 else 1)

    def _holding(self, card: str) -> float:
        """The worth of keeping one copy of a card."""
        value, hand = self.s.value_of(card), self.s.t.world.seats[self.decision.seat].hand
        keywords = (
            self.s.t.rules[item.card].keywords for hero in self.s.heroes for item in hero.items
        )
        is_idle = value.preys_on and not any(value.preys_on in some for some in keywords)
        return value.worth * (_IDLE if is_idle else 1.0) * _COPY ** (hand.count(card) - 1)

    @cached_property
    def _free_zombies(self) -> list[Figure]:
        return list(filter(Hunger(self.s.t).can_be_urged, self.s.zombies))

    def _frenzy_gain(self, zombie: Figure) -> float:
        ranges = self.s.t.board.zombie_distance[zombie.zone]
        bites = (self.s.bite(hero) for hero in self.s.heroes if ranges[hero.zone] <= 1)
        return 0.15 * max(bites, default=0.0)

    def _recall_gain(self, zombie: Figure) -> float:
        """Of lifting a zombie to place it on an average pit."""
        pits, worth = pit_zones(self.s.t), self.horde.worth_to
        on_a_pit = sum(worth(zombie, pit) for pit in pits) / max(1, len(pits))
        return on_a_pit - worth(zombie, zombie.zone) - _NEW_ZOMBIE
