"""How `normal` weighs the Heroes' options."""

from functools import cached_property

from lnoe_gui.ai.last_night.choosing.scorer import BOTHER, CARD_KINDS, NEVER, Scorer
from lnoe_gui.ai.last_night.estimates.fighting import Brawl
from lnoe_gui.ai.last_night.estimates.kit import Kit
from lnoe_gui.ai.last_night.heroes.doors import door_worths
from lnoe_gui.ai.last_night.heroes.explosives import blast_worth
from lnoe_gui.ai.last_night.heroes.hero_moves import Scout, is_shot
from lnoe_gui.ai.last_night.heroes.hero_uses import USES
from lnoe_gui.ai.last_night.heroes.training import purchase_gain
from lnoe_gui.ai.last_night.knowledge.card_values import CardValue, Role
from lnoe_gui.ai.last_night.knowledge.errands import steps_to
from lnoe_gui.ai.last_night.zombies.horde import naming_worth, refuge_worth
from lnoe_gui.engine.decision import Option
from lnoe_gui.last_night.actions.hero_paths import Ground, Path
from lnoe_gui.last_night.actions.searching import FROM_THE_DECK
from lnoe_gui.last_night.model.hooks import Playing
from lnoe_gui.last_night.model.kinds import Ask, Do
from lnoe_gui.last_night.model.state import HEROES, Figure

_ACTIONS = (
    *(Role.REST, Role.REARM, Role.TASK, Role.NURSE),
    *(Role.SCAVENGE, Role.RAID, Role.READ, Role.SHELVE),
    *(Role.IGNITE, Role.POKE),
)
"""These take the place of a move or a shot."""
_WITHIN_A_MOVE = 4
_GOODWILL = 0.6
"""How much a Hero will lose to oblige a partner who asks for an item."""


class HeroScorer(Scorer):
    def gain(self, option: Option) -> float | None:
        gain = super().gain(option)
        if option.kind not in CARD_KINDS or is_shot(self.s, option):
            return gain
        # Any use of a search item gives it up.
        if forfeit := self.s.goals.loss(option.card):
            return NEVER if gain is None else gain - forfeit
        return gain

    def is_extra(self, option: Option) -> bool:
        if not super().is_extra(option):
            return option.kind == Do.GIVE
        return not (is_shot(self.s, option) or self.s.value_of(option.card).role in _ACTIONS)

    @cached_property
    def kit(self) -> Kit:
        return Kit(self.s)

    @cached_property
    def hero(self) -> Figure:
        return self.s.figure(self.decision.figure)

    @cached_property
    def scout(self) -> Scout:
        return Scout(self.s, self.kit, self.hero)

    @cached_property
    def staying(self) -> float:
        return self.scout.worth(self.hero.zone)

    @cached_property
    def _move_worths(self) -> dict[Path, float]:
        return self.scout.best_of(o.path for o in self.decision.options if o.kind == Do.MOVE)

    @cached_property
    def _detour_worths(self) -> dict[Path, float]:
        """For each move to an errand that is done in passing, the worth of going on from there."""
        errand, steps = self.scout.passing_errand, self.decision.amount
        legs = [path for path in self._move_worths if path[-1] in errand and len(path) < steps]
        if not legs:
            return {}
        ground, worths = Ground(self.s.t, self.hero), {}
        for leg in legs:
            rests = ground.paths(steps - len(leg), start=leg[-1]).values()
            if rests and not ground.ends_a_move(leg[-1]):
                ways = self.scout.best_of(leg + rest for rest in rests)
                worths[leg] = max(self._move_worths[leg], *ways.values())
        return worths

    @cached_property
    def _doors(self) -> dict[int, dict[int, float]]:
        return door_worths(self.s)

    def _choice_gain(self, option: Option) -> float | None:
        s = self.s
        match self.decision.kind, option.kind:
            case Ask.HERO_MOVE | Ask.SCRAMBLE, Do.MOVE:
                worth = self._move_worths[option.path]
                if s.t.progress.in_legs and self.decision.kind == Ask.HERO_MOVE:
                    worth = max(worth, self._detour_worths.get(option.path, worth))
                return worth - self.staying - BOTHER / 10
            case _, Do.LAY_PATH:
                # It wins a tie, since doing the errand may give the steps left a new use.
                best = max(self._detour_worths.values(), default=NEVER)
                return best - self.staying if best >= max(self._move_worths.values()) else NEVER
            case _, Do.SEARCH:
                return self.scout.prospects.search_gain + s.industry
            case _, Do.PICK_UP:
                return self.find_gain(option.pick) - s.draw_cost(option.mode == FROM_THE_DECK)
            case Ask.HERO_CHOICE, Do.ACT:
                return self._haste(s.figure(option.target))
            case _, Do.GIVE:
                return self._gift_gain(option)
            case _, Do.DROP:
                return -self.kit.loss(s.figure(option.figure), option.item)
            case Ask.KEEP_CARD | Ask.TAKE_CARD, _:
                return self.kit.gain(self.hero, option.pick)
            case Ask.SHARE_CARDS, _:
                taker = s.figure(option.target)
                return self.kit.gain(taker, option.pick) - BOTHER * len(taker.items)
            case Ask.SACRIFICE, _:
                return -s.wound_cost(s.figure(option.target))
            case Ask.SECOND_TARGET, _:
                return s.hit_worth(s.figure(option.target))
            case Ask.ENTER, _:
                # The middle comes with a card, unless the dead are waiting there.
                ranges = s.t.board.zombie_distance[s.t.board.middle]
                is_safe = all(ranges[zone] > 1 for zone in s.zombie_counts)
                return float(is_safe == (option.mode == "middle"))
            case Ask.PUSH, Do.MOVE:
                return self._nuisance(self.hero.zone) - self._nuisance(option.path[-1])
            case Ask.DOG, _ if option.zone is not None:
                is_upon_a_hero = any(hero.zone == option.zone for hero in s.heroes)
                held = 0 if is_upon_a_hero else s.zombie_counts[option.zone]
                return held and held * self._nuisance(option.zone)
            case Ask.RETURN_CARD, _:
                return self.kit.return_gain(option.pick)
            case Ask.CATCH, _:
                kit = ((h, i) for h in s.heroes if h is not self.hero for i in h.items)
                giver, item = next(pair for pair in kit if option.mode == str(pair[1].id))
                return self.kit.gift_gain(giver, item, self.hero)
            case Ask.DOOR, _ if option.zone is not None:
                return max(self._doors[option.zone].values())
            case Ask.DOORWAY, _ if option.zone is not None:
                offered = {other.zone for other in self.decision.options}
                walls = (ways for ways in self._doors.values() if ways.keys() == offered)
                return max((ways[option.zone] for ways in walls), default=0.0)
            case Ask.TEND, _:
                return s.heal_gain(s.figure(option.target), 1)
            case Ask.SHARE | Ask.FIGHT_ORDER, _:
                return self._fight_gain(s.figure(option.target))
            case Ask.START, _ if option.zone is not None:
                ranges = s.t.board.zombie_distance[option.zone]
                return min((ranges[pit] for pit in s.t.board.pits), default=0)
            case Ask.BUILDING, _ if option.site is not None:
                return naming_worth(s, s.t.board.sites[option.site])
        return None

    def _card_gain(self, option: Option) -> float | None:
        value, mode = self.s.value_of(option.card), option.mode
        if is_shot(self.s, option) and option.zone is not None:
            return self.scout.token_shot_gain(option.card, blast_worth(self.s, option.zone))
        if is_shot(self.s, option):
            return self.scout.shot_gain(option.card, self.s.figure(option.target))
        if mode == "cancel":
            return (value.cancels or 1) * self._menace(option) - self.price(option)
        if mode == "die":
            return self._blessing_gain(option, value)
        return USES[value.role](self, option, value) if value.role in USES else None

    def _training_gain(self, option: Option) -> float:
        return purchase_gain(self.s, self.s.figure(option.figure), option.mode)

    def _nuisance(self, zone: int) -> float:
        """What a zombie in this zone costs the Heroes."""
        s = self.s
        ranges = s.t.board.zombie_distance[zone]
        threat = sum(s.wound_cost(hero) * 0.3 ** ranges[hero.zone] for hero in s.heroes)
        return float(threat) + (zone in s.goals.keep_clear)

    def price(self, option: Option) -> float:
        value = self.s.value_of(option.card)
        if value.costs_a_wound:
            payer = self.s.figure(option.figure)
            return self.s.game if self.s.lives(payer) == 1 else self.s.wound_cost(payer) + BOTHER
        if option.item is not None:
            chance = 1 / max(1, self.s.t.rules[option.card].uses) if value.role else value.breaks
            return chance * self.kit.loss(self.s.figure(option.figure), option.item)
        if option.kind != Do.PLAY:
            return 0.0
        if value in self.s.remedies:
            return self.kit.in_hand(option.card) + self.s.reserve
        # A card that could stop the deck being emptied is kept for that.
        peril = self.s.deck_peril(len(self.s.t.world.decks[HEROES])) if value.cancels else 0.0
        return self.kit.in_hand(option.card) + peril

    def _haste(self, hero: Figure) -> float:
        """Work comes first, then shots to thin the horde; a nurse goes last, to the wounded."""
        errand = self.s.goals.errands.get(hero.id)
        if errand and errand.is_work and steps_to(self.s.t, hero, errand.place) <= _WITHIN_A_MOVE:
            return 10.0
        reach = max((self.s.t.rules[item.card].reach for item in hero.items), default=0)
        return reach - 10.0 * any(value.tends for value in self.s.abilities(hero))

    def find_gain(self, card: str) -> float:
        shooting = self.scout.worth(self.hero.zone, found=card) - self.staying
        return self.kit.gain(self.hero, card) + shooting + self.s.industry

    def _gift_gain(self, option: Option) -> float:
        giver, taker = self.s.figure(option.figure), self.s.figure(option.target)
        item = next(item for item in giver.items if item.id == option.item)
        gain = self.kit.gift_gain(giver, item, taker)
        return gain + _GOODWILL if self.decision.kind == Ask.CONSENT else gain - BOTHER

    def _fight_gain(self, hero: Figure) -> float:
        return Brawl(self.s, hero, hero.zone).worth(1)

    def _blessing_gain(self, option: Option, value: CardValue) -> float:
        """An extra die is kept until the dice are seen, unless it would last."""
        hero, t = self.s.figure(option.target), self.s.t
        has_one = any(e.card == option.card and e.figure == hero.id for e in t.world.effects)
        return value.worth if t.has_keyword(hero, value.lasts_on) and not has_one else NEVER

    def _menace(self, option: Option) -> float:
        """What the card that would be cancelled costs the Heroes."""
        s, world = self.s, self.s.t.world
        if isinstance(self.moment, Playing):
            value = self.s.value_of(self.moment.card)
            if value.turns:
                return s.death
            milled = value.mills + value.drains * s.turns_left
            if milled and len(world.decks[HEROES]) <= milled + s.drain:
                return s.game * 10
            if value.trick and world.bout:
                return self.melee.harm_of(value.trick)
            return value.menace * s.future * s.defence
        effect = next(effect for effect in world.effects if effect.id == option.effect)
        if self.s.value_of(effect.card).drains and len(world.decks[HEROES]) <= s.drain:
            return s.game * 10
        menace = self.s.value_of(effect.card).menace * s.future
        if effect.site is None:
            return menace
        return menace * refuge_worth(s, s.t.board.sites[effect.site])
