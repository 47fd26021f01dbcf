"""How `normal` weighs the Heroes' options."""

from collections.abc import Iterable
from functools import cached_property

from lnoe_gui.ai.last_night.explosives import blast_worth
from lnoe_gui.ai.last_night.fighting import Brawl
from lnoe_gui.ai.last_night.hero_moves import Scout
from lnoe_gui.ai.last_night.horde import refuge_worth
from lnoe_gui.ai.last_night.kit import Kit
from lnoe_gui.ai.last_night.lore import Lore, Role, lore_of
from lnoe_gui.ai.last_night.mind import CARD_KINDS, NEVER, Mind
from lnoe_gui.ai.last_night.situation import mode_of
from lnoe_gui.ai.last_night.training import lesson_gain, purchase_gain
from lnoe_gui.last_night.hero_movement import Path
from lnoe_gui.last_night.hooks import LosingItem, Playing, Wounding
from lnoe_gui.last_night.rule import RULES
from lnoe_gui.last_night.state import HEROES, Figure
from lnoe_gui.table.decision import Option

_MOVE_ACTIONS = (Role.REST, Role.REARM, Role.SCAVENGE, Role.TASK, Role.NURSE)
_BOTHER = 0.02
"""A gift or a step must gain more than this, so that nobody fidgets."""
_GOODWILL = 0.6
"""How much a Hero will lose to oblige a partner who asks for an item."""
_THROWN = 2 / 3
"""The chance that a thrown flame lights a Gas marker."""


class HeroMind(Mind):
    def gain(self, option: Option) -> float | None:
        gain = super().gain(option)
        if option.kind not in CARD_KINDS or is_shot(option):
            return gain
        # Any use of a search item gives it up.
        if forfeit := self.s.quest.loss(option.card):
            return NEVER if gain is None else gain - forfeit
        return gain

    def is_extra(self, option: Option) -> bool:
        if not super().is_extra(option):
            return option.kind == "give"
        return not (is_shot(option) or lore_of(option.card).role in (*_MOVE_ACTIONS, Role.IGNITE))

    @cached_property
    def _kit(self) -> Kit:
        return Kit(self.s)

    @cached_property
    def hero(self) -> Figure:
        return self.s.figure(self.decision.figure)

    @cached_property
    def scout(self) -> Scout:
        return Scout(self.s, self._kit, self.hero)

    @cached_property
    def _staying(self) -> float:
        return self.scout.worth(self.hero.zone)

    @cached_property
    def _move_worths(self) -> dict[Path, float]:
        return self.scout.best_of(o.path for o in self.decision.options if o.kind == "move")

    def exact_gain(self, move: Option) -> float:
        """`gain` overrates the moves that cannot be the best."""
        return self.scout.worth(move.path[-1]) - self.scout.burn_cost(move.path) - self._staying

    def _choice_gain(self, option: Option) -> float | None:
        s = self.s
        match self.decision.kind, option.kind:
            case "hero-move" | "scramble", "move":
                return self._move_worths[option.path] - self._staying - _BOTHER / 10
            case _, "search":
                return self.scout.prospects.search_gain + s.weights.industry
            case _, "pick-up":
                return self._find_gain(option.pick)
            case "hero-choice", "act":
                return self._haste(s.figure(option.target))
            case _, "give":
                return self._gift_gain(option)
            case _, "drop":
                return -self._kit.loss(s.figure(option.figure), option.item)
            case "keep-card" | "take-card", _:
                return self._kit.gain(self.hero, option.pick)
            case "share-cards", _:
                taker = s.figure(option.target)
                return self._kit.gain(taker, option.pick) - _BOTHER * len(taker.items)
            case "sacrifice", _:
                return -s.wound_cost(s.figure(option.target))
            case "second-target", _:
                return s.hit_worth(s.figure(option.target))
            case "enter", _:
                # The middle comes with a card, unless the dead are waiting there.
                ranges = s.t.board.zombie_distance[s.t.board.middle]
                is_safe = all(ranges[zone] > 1 for zone in s.zombie_counts)
                return float(is_safe == option.id.endswith("middle"))
            case "push", "move":
                return self._nuisance(self.hero.zone) - self._nuisance(option.path[-1])
            case "dog", _ if option.zone is not None:
                is_upon_a_hero = any(hero.zone == option.zone for hero in s.heroes)
                held = 0 if is_upon_a_hero else s.zombie_counts[option.zone]
                return held and held * self._nuisance(option.zone)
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
        if is_shot(option) and option.zone is not None:
            return self.scout.token_shot_gain(option.card, blast_worth(self.s, option.zone))
        if is_shot(option):
            return self.scout.shot_gain(option.card, self.s.figure(option.target))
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
                return gain + s.game * option.pressing
            case Role.SHIELD if isinstance(self.moment, Wounding):
                victim = self.moment.figure
                return s.wound_cost(victim) - self._price(option) + s.game * (s.lives(victim) == 1)
            case Role.DRAW:
                return self._kit.draw_gain(s.figure(option.figure), lore.amount)
            case Role.RESTOCK:
                return self._restock_gain(lore.amount) - self._price(option)
            case Role.CHARGE:
                # The fights come anyway; this way he may leave afterwards, but cannot shoot first.
                return NEVER if self.scout.can_shoot() else _BOTHER
            case Role.REST:
                return self._rest_gain() + s.weights.industry
            case Role.REARM:
                return self._find_gain(lore.fetches or mode_of(option))
            case Role.SCAVENGE:
                return self.scout.prospects.scavenge_gain + s.weights.industry
        return self._expansion_gain(option, lore)

    def _expansion_gain(self, option: Option, lore: Lore) -> float | None:
        s = self.s
        match lore.role:
            case Role.PASSIVE:
                return NEVER
            case Role.ALWAYS:
                return NEVER if s.quest.quarry else 1.0
            case Role.TASK:
                return s.weights.task + s.quest.urgency(self.hero)
            case Role.DIG:
                return self._kit.draw_gain(self.hero) - s.draw_cost(3)
            case Role.NURSE:
                patient = next(hero for hero in s.heroes if hero.kind == mode_of(option))
                return s.heal_gain(patient, lore.amount)
            case Role.TEACH:
                return lesson_gain(s, s.figure(option.target))
            case Role.GUIDE:
                turns_saved = (6 - s.t.progress.move_roll) / 6
                return turns_saved * s.quest.urgency(self.hero) - self._price(option)
            case Role.VAULT:
                return self._vault_gain(option)
            case Role.POUR if isinstance(self.moment, LosingItem):
                return self._kit.loss(self.hero, self.moment.item.id) - lore.worth
            case Role.POUR:
                return self._pour_gain(option)
            case Role.IGNITE if option.zone is not None:
                return _THROWN * blast_worth(s, option.zone) - _BOTHER
            case Role.SPRAY:
                return self._spray_gain(option) - self._price(option)
        return None

    def _training_gain(self, option: Option) -> float:
        return purchase_gain(self.s, self.s.figure(option.figure), mode_of(option))

    def _vault_gain(self, option: Option) -> float:
        """Of leaving by a wall: a way out of a corner, or past a locked door."""
        s = self.s
        if self.decision.kind != "hero-move":
            return s.kill if option.pressing else NEVER
        board, reached = s.t.board, {self.hero.zone}
        frontier, shut = reached.copy(), self.scout.prospects.routes.closed
        for _ in range(self.decision.amount):
            steps = {step for zone in frontier for step in board.zombie_steps[zone]} - reached
            steps = {step for step in steps if board.zones[step].building not in shut}
            reached |= steps
            frontier = steps - s.zombie_counts.keys()
        ends = ((zone,) for zone in sorted(reached) if board.zones[zone].building is None)
        return self._further_gain(ends) - self._price(option) - s.kill / 2

    def _further_gain(self, paths: Iterable[Path]) -> float:
        """Of being able to make these moves too."""
        plain = (o for o in self.decision.options if not self.is_extra(o))
        usual = max(self.gain(option) or 0.0 for option in plain) + self._staying
        return max(self.scout.best_of(paths).values(), default=usual) - usual

    def _pour_gain(self, option: Option) -> float:
        """Gasoline is poured only after the move, where it can be shot at once."""
        if self.decision.kind not in ("exchange", "ranged") or option.zone is None:
            return NEVER
        blast = blast_worth(self.s, option.zone)
        is_worth_it = blast > 2.5 * self.s.kill and self.scout.can_hit(option.zone)
        return blast / 2 if is_worth_it else NEVER

    def _spray_gain(self, option: Option) -> float:
        s, hero = self.s, self.s.figure(option.figure)
        if mode_of(option) == "douse":
            return s.wound_cost(hero) * (option.pressing and hero.zone in s.fires)
        is_about_to_fight = option.pressing or (
            self.decision.kind in ("exchange", "ranged") and self.hero is hero
        )
        zombies = s.zombie_counts[hero.zone] * is_about_to_fight
        return zombies * s.quest.bounty(hero.zone) - Brawl(s, hero, hero.zone).worth(zombies)

    def _nuisance(self, zone: int) -> float:
        """What a zombie in this zone costs the Heroes."""
        s = self.s
        ranges = s.t.board.zombie_distance[zone]
        threat = sum(s.wound_cost(hero) * 0.3 ** ranges[hero.zone] for hero in s.heroes)
        return float(threat) + (zone in s.quest.keep_clear)

    def _price(self, option: Option) -> float:
        lore = lore_of(option.card)
        if lore.costs_a_wound:
            return self.s.wound_cost(self.s.figure(option.figure)) + _BOTHER
        if option.item is not None:
            chance = 1 / max(1, RULES[option.card].uses) if lore.role else lore.breaks
            return chance * self._kit.loss(self.s.figure(option.figure), option.item)
        if option.kind != "play":
            return 0.0
        if lore in self.s.remedies:
            return self._kit.in_hand(option.card) + self.s.reserve
        # A card that could stop the deck being emptied is kept for that.
        peril = self.s.deck_peril(len(self.s.t.world.decks[HEROES])) if lore.cancels else 0.0
        return self._kit.in_hand(option.card) + peril

    def _haste(self, hero: Figure) -> float:
        """Work comes first, then shots to thin the horde; a nurse goes last, to the wounded."""
        errand = self.s.quest.errands.get(hero.id)
        if errand and errand.is_work and hero.zone in errand.place:
            return 10.0
        reach = max((RULES[item.card].reach for item in hero.items), default=0)
        return reach - 10.0 * any(lore.tends for lore in self.s.abilities(hero))

    def _find_gain(self, card: str) -> float:
        shooting = self.scout.worth(self.hero.zone, found=card) - self._staying
        return self._kit.gain(self.hero, card) + shooting + self.s.weights.industry

    def _rest_gain(self) -> float:
        """Healing is worth the wounds, and makes the fights to come here safer."""
        hero = self.hero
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
            milled = lore.mills + lore.drains * s.turns_left
            if milled and len(world.decks[HEROES]) <= milled + s.drain:
                return s.game * 10
            if lore.trick and world.bout:
                return self.melee.harm_of(lore.trick)
            return lore.menace * s.future * s.defence
        effect = next(effect for effect in world.effects if effect.id == option.effect)
        if lore_of(effect.card).drains and len(world.decks[HEROES]) <= s.drain:
            return s.game * 10
        menace = lore_of(effect.card).menace * s.future
        if effect.site is None:
            return menace
        return menace * refuge_worth(s, s.t.board.sites[effect.site])

    def _return_gain(self, card: str) -> float:
        """Nothing is gained by burying a card that a Pick Up can take."""
        fetched = [a.fetches for hero in self.s.heroes for a in self.s.abilities(hero)]
        at_hand = any(card in cards for cards in (fetched, *self.s.t.fixtures.pick_ups))
        return _BOTHER if at_hand else lore_of(card).worth + self.s.quest.gain(card)

    def _restock_gain(self, count: int) -> float:
        world = self.s.t.world
        best = sorted(map(self._return_gain, world.discards[HEROES]))[-count:]
        # Only some of what goes back will be drawn again.
        return sum(best) * self.s.future / 5 - self.s.draw_cost(-len(best))


def is_shot(option: Option) -> bool:
    return RULES[option.card].reach > 0 and (option.target, option.zone) != (None, None)
