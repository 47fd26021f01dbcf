"""The gain of using a Hero card, item, ability or token outside a fight, by its role."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

from lnoe_gui.ai.last_night.choosing.scorer import BOTHER, NEVER
from lnoe_gui.ai.last_night.estimates.fighting import Brawl
from lnoe_gui.ai.last_night.heroes.explosives import blast_worth
from lnoe_gui.ai.last_night.heroes.hero_moves import Scout, is_shot
from lnoe_gui.ai.last_night.heroes.training import lesson_gain
from lnoe_gui.ai.last_night.knowledge.card_values import Lore, Role
from lnoe_gui.engine.decision import Option
from lnoe_gui.last_night.actions.hero_paths import Ground, Path
from lnoe_gui.last_night.model.hooks import FendedOff, LosingItem, MoveBarred, Wounding
from lnoe_gui.last_night.model.kinds import Ask, Do
from lnoe_gui.last_night.model.rule import RULES
from lnoe_gui.last_night.model.state import HEROES

if TYPE_CHECKING:
    from lnoe_gui.ai.last_night.heroes.hero_scorer import HeroMind

Gain = Callable[["HeroMind", Option, Lore], float | None]

USES: dict[Role | None, Gain] = {}

_THROWN = 2 / 3
"""The chance that a thrown flame lights a Gas marker."""
_AFTER_THE_MOVE = (Ask.EXCHANGE, Ask.RANGED)


def _weighs(*roles: Role) -> Callable[[Gain], Gain]:
    def register(gain: Gain) -> Gain:
        USES.update(dict.fromkeys(roles, gain))
        return gain

    return register


@_weighs(Role.PASSIVE)
def _never(_mind: "HeroMind", _option: Option, _lore: Lore) -> float:
    return NEVER


@_weighs(Role.SEIZE, Role.FINISH, Role.RELOAD)
def _seize(mind: "HeroMind", option: Option, _: Lore) -> float:
    return mind.s.kill if option.pressing else NEVER


@_weighs(Role.ALWAYS)
def _always(mind: "HeroMind", _option: Option, _lore: Lore) -> float:
    return NEVER if mind.s.quest.quarry else 1.0


@_weighs(Role.TASK)
def _task(mind: "HeroMind", option: Option, _: Lore) -> float:
    s = mind.s
    return s.weights.task + s.quest.urgency(mind.hero) + s.game * s.quest.is_won_by(option.card)


@_weighs(Role.CLUE)
def _clue(mind: "HeroMind", option: Option, lore: Lore) -> float | None:
    return _task(mind, option, lore) if mind.s.quest.is_looking else NEVER


# Health


@_weighs(Role.HEAL)
def _heal(mind: "HeroMind", option: Option, lore: Lore) -> float:
    s = mind.s
    gain = s.heal_gain(s.figure(option.target), lore.amount) - mind.price(option)
    return gain + s.game * option.pressing


@_weighs(Role.SHIELD)
def _shield(mind: "HeroMind", option: Option, lore: Lore) -> float:
    s, decision = mind.s, mind.decision
    if isinstance(mind.moment, Wounding):
        victim = mind.moment.figure
        return s.wound_cost(victim) - mind.price(option) + s.game * (s.lives(victim) == 1)
    if lore.stride and decision.kind == Ask.HERO_MOVE and option.target == mind.hero.id:
        paths = Ground(s.t, mind.hero).paths(decision.amount + lore.stride).values()
        return _further_gain(mind, paths) - mind.price(option) - s.death / 3
    return NEVER


@_weighs(Role.REST)
def _rest(mind: "HeroMind", _option: Option, _lore: Lore) -> float:
    """Healing is worth the wounds, and makes the fights to come here safer."""
    s, hero = mind.s, mind.hero
    gain = s.heal_gain(hero, hero.wounds) - mind.staying
    # Rules know a Hero by identity, so the fork's own figure is healed for a moment.
    wounds, hero.wounds = hero.wounds, 0
    gain += Scout(s, mind.kit, hero).worth(hero.zone)
    hero.wounds = wounds
    return gain + s.industry


@_weighs(Role.NURSE)
def _nurse(mind: "HeroMind", option: Option, lore: Lore) -> float:
    patient = next((hero for hero in mind.s.heroes if hero.kind == option.mode), mind.hero)
    return lore.works * mind.s.heal_gain(patient, lore.amount)


# Finding cards


@_weighs(Role.DRAW)
def _draw(mind: "HeroMind", option: Option, lore: Lore) -> float:
    return mind.kit.draw_gain(mind.s.figure(option.figure), lore.amount)


@_weighs(Role.DIG)
def _dig(mind: "HeroMind", _option: Option, _lore: Lore) -> float:
    return mind.kit.draw_gain(mind.hero) - mind.s.draw_cost(3)


@_weighs(Role.REDRAW)
def _redraw(mind: "HeroMind", option: Option, _: Lore) -> float:
    hero, card = mind.hero, option.mode
    item = next((item for item in hero.items if item.card == card), None)
    kept = mind.kit.loss(hero, item.id) if item else mind.kit.in_hand(card)
    return mind.kit.draw_gain(hero) - max(kept, mind.s.quest.loss(card))


@_weighs(Role.RESTOCK)
def _restock(mind: "HeroMind", option: Option, lore: Lore) -> float:
    return mind.kit.restock_gain(lore.amount) - mind.price(option)


@_weighs(Role.RECALL)
def _recall(mind: "HeroMind", option: Option, _: Lore) -> float:
    cards = (RULES[card] for card in mind.s.t.world.discards[HEROES])
    events = (c.id for c in cards if c.kind == "event" and "Townsfolk" not in c.keywords)
    return max(map(mind.kit.in_hand, events), default=0.0) - mind.price(option) - BOTHER


@_weighs(Role.REARM)
def _rearm(mind: "HeroMind", option: Option, lore: Lore) -> float:
    return mind.find_gain(lore.fetches or option.mode)


@_weighs(Role.SCAVENGE, Role.RAID, Role.READ, Role.SHELVE)
def _pick_up(mind: "HeroMind", _: Option, lore: Lore) -> float:
    return mind.kit.place_gain(mind.hero, lore) + mind.s.industry


@_weighs(Role.LOOT)
def _loot(mind: "HeroMind", _: Option, lore: Lore) -> float:
    return mind.scout.loot_gain(mind.hero.zone, lore) + BOTHER


@_weighs(Role.THROW)
def _throw(mind: "HeroMind", option: Option, lore: Lore) -> float:
    s, taker = mind.s, mind.s.figure(option.target)
    ranges = s.t.board.distance[taker.zone]
    givers = (hero for hero in s.heroes if hero is not taker and ranges[hero.zone] <= lore.amount)
    gifts = (mind.kit.gift_gain(giver, item, taker) for giver in givers for item in giver.items)
    return max(gifts, default=0.0) - mind.price(option) - BOTHER


@_weighs(Role.TEACH)
def _teach(mind: "HeroMind", option: Option, _: Lore) -> float:
    return lesson_gain(mind.s, mind.s.figure(option.target))


# Moving


@_weighs(Role.CHARGE)
def _charge(mind: "HeroMind", _option: Option, _lore: Lore) -> float:
    """The fights come anyway; this way he may leave afterwards, but cannot shoot first."""
    return NEVER if mind.scout.can_shoot() else BOTHER


@_weighs(Role.GUIDE)
def _guide(mind: "HeroMind", option: Option, _: Lore) -> float:
    turns_saved = (6 - mind.s.t.progress.move_roll) / 6
    return turns_saved * mind.s.quest.urgency(mind.hero) - mind.price(option)


@_weighs(Role.VAULT)
def _vault(mind: "HeroMind", option: Option, _: Lore) -> float:
    """Leaving by a wall: a way out of a corner, or past a locked door."""
    s, board = mind.s, mind.s.t.board
    if mind.decision.kind != Ask.HERO_MOVE:
        return s.kill if option.pressing else NEVER
    if s.t.objection(MoveBarred(mind.hero)):
        return NEVER
    reached, frontier, shut = {mind.hero.zone}, {mind.hero.zone}, mind.scout.prospects.routes.closed
    for _step in range(mind.decision.amount):
        steps = {step for zone in frontier for step in board.zombie_steps[zone]} - reached
        steps = {step for step in steps if board.zones[step].building not in shut}
        reached |= steps
        frontier = steps - s.zombie_counts.keys()
    ends = ((zone,) for zone in sorted(reached) if board.zones[zone].building is None)
    return _further_gain(mind, ends) - mind.price(option) - s.kill / 2


def _further_gain(mind: "HeroMind", paths: Iterable[Path]) -> float:
    """Of being able to make these moves too."""
    plain = (option for option in mind.decision.options if not mind.is_extra(option))
    usual = max(mind.gain(option) or 0.0 for option in plain) + mind.staying
    return max(mind.scout.best_of(paths).values(), default=usual) - usual


# Attacking


@_weighs(Role.POUR)
def _pour(mind: "HeroMind", option: Option, lore: Lore) -> float:
    """Unless the objective asks for it, only after the move, where it can be shot at once."""
    s = mind.s
    if isinstance(mind.moment, LosingItem):
        return mind.kit.loss(mind.hero, mind.moment.item.id) - lore.worth
    if option.zone in s.quest.to_soak:
        return s.weights.task + s.quest.loss(option.card)
    if mind.decision.kind not in _AFTER_THE_MOVE or option.zone is None:
        return NEVER
    blast = blast_worth(s, option.zone)
    return blast / 2 if blast > 2.5 * s.kill and mind.scout.can_hit(option.zone) else NEVER


@_weighs(Role.IGNITE)
def _ignite(mind: "HeroMind", option: Option, _: Lore) -> float | None:
    return None if option.zone is None else _THROWN * blast_worth(mind.s, option.zone) - BOTHER


@_weighs(Role.SPRAY)
def _spray(mind: "HeroMind", option: Option, _: Lore) -> float:
    s, hero = mind.s, mind.s.figure(option.figure)
    if option.mode == "douse":
        return s.wound_cost(hero) * (option.pressing and hero.zone in s.fires) - mind.price(option)
    is_about_to_fight = option.pressing or (
        mind.decision.kind in _AFTER_THE_MOVE and mind.hero is hero
    )
    zombies = s.zombie_counts[hero.zone] * is_about_to_fight
    spared = zombies * s.quest.bounty(hero.zone) - Brawl(s, hero, hero.zone).worth(zombies)
    return spared - mind.price(option)


@_weighs(Role.POKE)
def _poke(mind: "HeroMind", option: Option, _: Lore) -> float:
    risked = mind.kit.loss(mind.hero, option.item)
    return mind.scout.poke_gain(mind.s.figure(option.target), risked)


@_weighs(Role.AIM)
def _aim(mind: "HeroMind", option: Option, lore: Lore) -> float:
    """Played just before a shot, on the Hero who is about to take it."""
    s = mind.s
    if mind.decision.kind not in _AFTER_THE_MOVE or option.target != mind.hero.id:
        return NEVER
    gains = [
        mind.scout.shot_gain(shot.card, target) * (1 / chance - 1)
        for shot in mind.decision.options
        if shot.item is not None
        and shot.target is not None
        and shot.kind == Do.USE
        and is_shot(shot)
        for target in [s.figure(shot.target)]
        for chance in [mind.scout.hit_chance(shot.card, target.zone)]
    ]
    shots_to_come = 4 if s.t.has_keyword(mind.hero, lore.lasts_on) else 1
    return max(gains, default=0.0) * shots_to_come - mind.price(option) / 2


@_weighs(Role.RECKLESS)
def _follow_through(mind: "HeroMind", _option: Option, _lore: Lore) -> float:
    s = mind.s
    assert isinstance(mind.moment, FendedOff)
    hero, zombie = mind.moment.fight.hero, mind.moment.fight.zombie
    if s.kills_needed == 1 and s.lands(zombie) == 1:
        return s.game
    if s.lives(hero) == 1:
        return NEVER
    return s.hit_worth(zombie, kills=True) - s.backlash(zombie) - s.wound_cost(hero)
