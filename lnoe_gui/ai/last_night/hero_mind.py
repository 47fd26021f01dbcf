"""How `normal` weighs the Heroes' options."""

from functools import cached_property

from lnoe_gui.ai.last_night.fighting import Brawl
from lnoe_gui.ai.last_night.hero_moves import Scout
from lnoe_gui.ai.last_night.horde import refuge_worth
from lnoe_gui.ai.last_night.kit import Kit
from lnoe_gui.ai.last_night.lore import Lore, Role, lore_of
from lnoe_gui.ai.last_night.mind import NEVER, Mind
from lnoe_gui.ai.last_night.situation import GAME, mode_of
from lnoe_gui.last_night.hooks import Playing, Wounding
from lnoe_gui.last_night.rule import RULES
from lnoe_gui.last_night.state import HEROES, Figure
from lnoe_gui.table.decision import Option

_MOVE_ACTIONS = (Role.REST, Role.REARM, Role.SCAVENGE)
_BOTHER = 0.02
"""A gift or a step must gain more than this, so that nobody fidgets."""
_GOODWILL = 0.6
"""How much a Hero will lose to oblige a partner who asks for an item."""


class HeroMind(Mind):
    def is_extra(self, option: Option) -> bool:
        if not super().is_extra(option):
            return option.kind == "give"
        return not (_is_shot(option) or lore_of(option.card).role in _MOVE_ACTIONS)

    @cached_property
    def _kit(self) -> Kit:
        return Kit(self.s)

    @cached_property
    def _hero(self) -> Figure:
        return self.s.figure(self.decision.figure)

    @cached_property
    def _scout(self) -> Scout:
        return Scout(self.s, self._kit, self._hero)

    @cached_property
    def _staying(self) -> float:
        return self._scout.worth(self._hero.zone)

    def _choice_gain(self, option: Option) -> float | None:
        s = self.s
        match self.decision.kind, option.kind:
            case "hero-move", "move":
                return self._scout.worth(option.path[-1]) - self._staying - _BOTHER / 10
            case "hero-move", "search":
                return self._scout.search_gain + s.weights.industry
            case "hero-move", "pick-up":
                return self._find_gain(option.pick)
            case "hero-choice", "act":
                return self._haste(s.figure(option.target))
            case _, "give":
                return self._gift_gain(option)
            case _, "drop":
                return -self._kit.loss(s.figure(option.figure), option.item)
            case "keep-card", _:
                return self._kit.gain(self._hero, option.pick)
            case "return-card", _:
                return self._return_gain(option.pick)
            case "tend", _:
                return s.heal_gain(s.figure(option.target), 1)
            case "share" | "fight-order", _:
                return self._fight_gain(s.figure(option.target))
            case "start", _ if option.zone is not None:
                ranges = s.t.board.zombie_distance[option.zone]
                return min((ranges[pit] for pit in s.t.board.pits), default=0)
            case "building", _ if option.site is not None:
                return -refuge_worth(s, s.t.board.sites[option.site])
        return None

    def _card_gain(self, option: Option) -> float | None:
        lore, mode = lore_of(option.card), mode_of(option)
        if _is_shot(option):
            return self._scout.shot_gain(option.card, self.s.figure(option.target).zone)
        if mode == "cancel":
            return (lore.cancels or 1) * self._menace(option) - self._price(option)
        if mode == "die":
            return self._blessing_gain(option, lore)
        return self._role_gain(option, lore)

    def _role_gain(self, option: Option, lore: Lore) -> float | None:
        s = self.s
        match lore.role:
            case Role.SEIZE | Role.FINISH | Role.RELOAD:
                return s.kill if option.pressing else NEVER
            case Role.HEAL:
                gain = s.heal_gain(s.figure(option.target), lore.amount) - self._price(option)
                return gain + GAME * option.pressing
            case Role.SHIELD if isinstance(self.moment, Wounding):
                victim = self.moment.figure
                return s.wound_cost(victim) - self._price(option) + GAME * (victim.health_left == 1)
            case Role.DRAW:
                return self._kit.draw_gain(s.figure(option.figure), lore.amount)
            case Role.RESTOCK:
                return self._restock_gain(lore.amount) - self._price(option)
            case Role.CHARGE:
                # The fights come anyway; this way he may leave afterwards, but cannot shoot first.
                return NEVER if self._scout.can_shoot() else _BOTHER
            case Role.REST:
                return self._rest_gain() + s.weights.industry
            case Role.REARM:
                return self._find_gain(lore.fetches)
            case Role.SCAVENGE:
                return self._scout.scavenge_gain + s.weights.industry
        return None

    def _price(self, option: Option) -> float:
        lore = lore_of(option.card)
        if lore.costs_a_wound:
            return self.s.wound_cost(self.s.figure(option.figure)) + _BOTHER
        if option.item is not None:
            chance = 1.0 if lore.role else lore.breaks
            return chance * self._kit.loss(self.s.figure(option.figure), option.item)
        if option.kind != "play":
            return 0.0
        if lore in self.s.remedies:
            return self._kit.in_hand(option.card) + self.s.reserve
        # A card that could stop the deck being emptied is kept for that.
        peril = self.s.deck_peril(len(self.s.t.world.decks[HEROES])) if lore.cancels else 0.0
        return self._kit.in_hand(option.card) + peril

    def _haste(self, hero: Figure) -> float:
        """Those who can shoot go first and thin the horde; a nurse goes last, to the wounded."""
        reach = max((RULES[item.card].reach for item in hero.items), default=0)
        return reach - 10.0 * any(lore.tends for lore in self.s.abilities(hero))

    def _find_gain(self, card: str) -> float:
        shooting = self._scout.worth(self._hero.zone, found=card) - self._staying
        return self._kit.gain(self._hero, card) + shooting + self.s.weights.industry

    def _rest_gain(self) -> float:
        """Healing is worth the wounds, and makes the fights to come here safer."""
        hero = self._hero
        gain = self.s.heal_gain(hero, hero.wounds) - self._staying
        # Rules know a Hero by identity, so the fork's own figure is healed for a moment.
        wounds, hero.wounds = hero.wounds, 0
        gain += Scout(self.s, self._kit, hero).worth(hero.zone)
        hero.wounds = wounds
        return gain

    def _gift_gain(self, option: Option) -> float:
        giver, taker = self.s.figure(option.figure), self.s.figure(option.target)
        item = next(item for item in giver.items if item.id == option.item)
        gain = self._kit.gift_gain(giver, item, taker)
        return gain + _GOODWILL if self.decision.kind == "consent" else gain - _BOTHER

    def _fight_gain(self, hero: Figure) -> float:
        return Brawl(self.s, hero, hero.zone).worth(1)

    def _blessing_gain(self, option: Option, lore: Lore) -> float:
        """An extra die is kept until the dice are seen, unless it would last."""
        hero, t = self.s.figure(option.target), self.s.t
        has_one = any(e.card == option.card and e.figure == hero.id for e in t.world.effects)
        return lore.worth if t.has_keyword(hero, lore.lasts_on) and not has_one else NEVER

    def _menace(self, option: Option) -> float:
        """What the card that would be cancelled costs the Heroes."""
        s, world = self.s, self.s.t.world
        if isinstance(self.moment, Playing):
            lore = lore_of(self.moment.card)
            if lore.mills and len(world.decks[HEROES]) <= lore.mills:
                return GAME * 10
            if lore.trick and world.bout:
                return self.melee.harm_of(lore.trick)
            return lore.menace * s.future
        effect = next(effect for effect in world.effects if effect.id == option.effect)
        menace = lore_of(effect.card).menace * s.future
        if effect.site is None:
            return menace
        return menace * refuge_worth(s, s.t.board.sites[effect.site])

    def _return_gain(self, card: str) -> float:
        """Nothing is gained by burying a card that a Pick Up can take."""
        fetched = [a.fetches for hero in self.s.heroes for a in self.s.abilities(hero)]
        at_hand = any(card in cards for cards in (fetched, *self.s.t.fixtures.pick_ups))
        return _BOTHER if at_hand else lore_of(card).worth

    def _restock_gain(self, count: int) -> float:
        world = self.s.t.world
        best = sorted(map(self._return_gain, world.discards[HEROES]))[-count:]
        # Only some of what goes back will be drawn again.
        return sum(best) * self.s.future / 5 - self.s.draw_cost(-len(best))


def _is_shot(option: Option) -> bool:
    return RULES[option.card].reach > 0 and option.target is not None
