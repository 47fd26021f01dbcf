"""The gain of using a Hero card, item, ability or token outside a fight, by its role."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

from lnoe_gui.ai.last_night.choosing.scorer import BOTHER, NEVER
from lnoe_gui.ai.last_night.estimates.fighting import Brawl
from lnoe_gui.ai.last_night.heroes.explosives import blast_worth
from lnoe_gui.ai.last_night.heroes.hero_moves import Scout, is_shot
from lnoe_gui.ai.last_night.heroes.training import lesson_gain
from lnoe_gui.ai.last_night.knowledge.card_values import CardValue, Role
from lnoe_gui.engine.decision import Option
from lnoe_gui.last_night.actions.hero_paths import Ground, Path
from lnoe_gui.last_night.model.hooks import FendedOff, LosingItem, MoveBarred, Wounding
from lnoe_gui.last_night.model.kinds import Ask, Do
from lnoe_gui.last_night.model.state import HEROES, Figure

if TYPE_CHECKING:
    from lnoe_gui.ai.last_night.heroes.hero_scorer import HeroScorer

Gain = Callable[["HeroScorer", Option, CardValue], float | None]

USES: dict[Role | None, Gain] = {}

_THROWN = 2 / 3
"""The chance that a thrown flame lights a Gas marker."""
_AFTER_THE_MOVE = (Ask.EXCHANGE, Ask.RANGED)


def _subject(scorer: "HeroScorer", option: Option) -> Figure:
    """The Hero that it is aimed at, or else its holder, or the one that the moment is about."""
    return scorer.s.figure(option.target or option.figure or scorer.decision.figure)


def _weighs(*roles: Role) -> Callable[[Gain], Gain]:
    def register(gain: Gain) -> Gain:
        USES.update(dict.fromkeys(roles, gain))
        return gain

    return register


@_weighs(Role.PASSIVE)
def _never(_scorer: "HeroScorer", _option: Option, _value: CardValue) -> float:
    return NEVER


@_weighs(Role.SEIZE, Role.FINISH, Role.RELOAD)
def _seize(scorer: "HeroScorer", option: Option, _: CardValue) -> float:
    return scorer.s.kill if option.pressing else NEVER


@_weighs(Role.ALWAYS)
def _always(scorer: "HeroScorer", _option: Option, _value: CardValue) -> float:
    return NEVER if scorer.s.goals.quarry else 1.0


@_weighs(Role.TASK)
def _task(scorer: "HeroScorer", option: Option, _: CardValue) -> float:
    s = scorer.s
    return s.weights.task + s.goals.urgency(scorer.hero) + s.game * s.goals.is_won_by(option.card)


@_weighs(Role.CLUE)
def _clue(scorer: "HeroScorer", option: Option, value: CardValue) -> float | None:
    return _task(scorer, option, value) if scorer.s.goals.is_looking else NEVER


# Health


@_weighs(Role.HEAL)
def _heal(scorer: "HeroScorer", option: Option, value: CardValue) -> float:
    s = scorer.s
    gain = s.heal_gain(_subject(scorer, option), value.amount) - scorer.price(option)
    return gain + s.game * option.pressing


@_weighs(Role.SHIELD)
def _shield(scorer: "HeroScorer", option: Option, value: CardValue) -> float:
    s, decision = scorer.s, scorer.decision
    if isinstance(scorer.moment, Wounding):
        victim = scorer.moment.figure
        return s.wound_cost(victim) - scorer.price(option) + s.game * (s.lives(victim) == 1)
    if value.stride and decision.kind == Ask.HERO_MOVE and option.target == scorer.hero.id:
        paths = Ground(s.t, scorer.hero).paths(decision.amount + value.stride).values()
        return _further_gain(scorer, paths) - scorer.price(option) - s.death / 3
    return NEVER


@_weighs(Role.REST)
def _rest(scorer: "HeroScorer", _option: Option, _value: CardValue) -> float:
    """Healing is worth the wounds, and makes the fights to come here safer."""
    s, hero = scorer.s, scorer.hero
    gain = s.heal_gain(hero, hero.wounds) - scorer.staying
    # Rules know a Hero by identity, so the fork's own figure is healed for a moment.
    wounds, hero.wounds = hero.wounds, 0
    gain += Scout(s, scorer.kit, hero).worth(hero.zone)
    hero.wounds = wounds
    return gain + s.industry


@_weighs(Role.NURSE)
def _nurse(scorer: "HeroScorer", option: Option, value: CardValue) -> float:
    named = (hero for hero in scorer.s.heroes if hero.kind == option.mode)
    patient = next(named, None) or _subject(scorer, option)
    return value.works * scorer.s.heal_gain(patient, value.amount)


# Finding cards


@_weighs(Role.DRAW)
def _draw(scorer: "HeroScorer", option: Option, value: CardValue) -> float:
    return scorer.kit.draw_gain(_subject(scorer, option), value.amount)


@_weighs(Role.DIG)
def _dig(scorer: "HeroScorer", _option: Option, _value: CardValue) -> float:
    return scorer.kit.draw_gain(scorer.hero) - scorer.s.draw_cost(3)


@_weighs(Role.REDRAW)
def _redraw(scorer: "HeroScorer", option: Option, _: CardValue) -> float:
    hero, card = scorer.hero, option.mode
    item = next((item for item in hero.items if item.card == card), None)
    kept = scorer.kit.loss(hero, item.id) if item else scorer.kit.in_hand(card)
    return scorer.kit.draw_gain(hero) - max(kept, scorer.s.goals.loss(card))


@_weighs(Role.RESTOCK)
def _restock(scorer: "HeroScorer", option: Option, value: CardValue) -> float:
    return scorer.kit.restock_gain(value.amount) - scorer.price(option)


@_weighs(Role.RECALL)
def _recall(scorer: "HeroScorer", option: Option, _: CardValue) -> float:
    cards = (scorer.s.t.rules[card] for card in scorer.s.t.world.discards[HEROES])
    events = (c.id for c in cards if c.kind == "event" and "Townsfolk" not in c.keywords)
    return max(map(scorer.kit.in_hand, events), default=0.0) - scorer.price(option) - BOTHER


@_weighs(Role.REARM)
def _rearm(scorer: "HeroScorer", option: Option, value: CardValue) -> float:
    return scorer.find_gain(value.fetches or option.mode)


@_weighs(Role.SCAVENGE, Role.RAID, Role.READ, Role.SHELVE)
def _pick_up(scorer: "HeroScorer", _: Option, value: CardValue) -> float:
    return scorer.kit.place_gain(scorer.hero, value) + scorer.s.industry


@_weighs(Role.LOOT)
def _loot(scorer: "HeroScorer", _: Option, value: CardValue) -> float:
    return scorer.scout.loot_gain(scorer.hero.zone, value) + BOTHER


@_weighs(Role.THROW)
def _throw(scorer: "HeroScorer", option: Option, value: CardValue) -> float:
    s, taker = scorer.s, scorer.s.figure(option.target)
    ranges = s.t.board.distance[taker.zone]
    givers = (hero for hero in s.heroes if hero is not taker and ranges[hero.zone] <= value.amount)
    gifts = (scorer.kit.gift_gain(giver, item, taker) for giver in givers for item in giver.items)
    return max(gifts, default=0.0) - scorer.price(option) - BOTHER


@_weighs(Role.TEACH)
def _teach(scorer: "HeroScorer", option: Option, _: CardValue) -> float:
    return lesson_gain(scorer.s, _subject(scorer, option))


# Moving


@_weighs(Role.CHARGE)
def _charge(scorer: "HeroScorer", _option: Option, _value: CardValue) -> float:
    """The fights come anyway; this way he may leave afterwards, but cannot shoot first."""
    return NEVER if scorer.scout.can_shoot() else BOTHER


@_weighs(Role.GUIDE)
def _guide(scorer: "HeroScorer", option: Option, _: CardValue) -> float:
    turns_saved = (6 - scorer.s.t.progress.move_roll) / 6
    return turns_saved * scorer.s.goals.urgency(scorer.hero) - scorer.price(option)


@_weighs(Role.VAULT)
def _vault(scorer: "HeroScorer", option: Option, _: CardValue) -> float:
    """Leaving by a wall: a way out of a corner, or past a locked door."""
    s, board = scorer.s, scorer.s.t.board
    if scorer.decision.kind != Ask.HERO_MOVE:
        return s.kill if option.pressing else NEVER
    if s.t.objection(MoveBarred(scorer.hero)):
        return NEVER
    reached, frontier, shut = (
        {scorer.hero.zone},
        {scorer.hero.zone},
        scorer.scout.prospects.routes.closed,
    )
    for _step in range(scorer.decision.amount):
        steps = {step for zone in frontier for step in board.zombie_steps[zone]} - reached
        steps = {step for step in steps if board.zones[step].building not in shut}
        reached |= steps
        frontier = steps - s.zombie_counts.keys()
    ends = ((zone,) for zone in sorted(reached) if board.zones[zone].building is None)
    return _further_gain(scorer, ends) - scorer.price(option) - s.kill / 2


def _further_gain(scorer: "HeroScorer", paths: Iterable[Path]) -> float:
    """Of being able to make these moves too."""
    plain = (option for option in scorer.decision.options if not scorer.is_extra(option))
    usual = max(scorer.gain(option) or 0.0 for option in plain) + scorer.staying
    return max(scorer.scout.best_of(paths).values(), default=usual) - usual


# Attacking


@_weighs(Role.POUR)
def _pour(scorer: "HeroScorer", option: Option, value: CardValue) -> float:
    """Unless the objective asks for it, only after the move, where it can be shot at once."""
    s = scorer.s
    if isinstance(scorer.moment, LosingItem):
        return scorer.kit.loss(scorer.hero, scorer.moment.item.id) - value.worth
    if option.zone in s.goals.to_soak:
        return s.weights.task + s.goals.loss(option.card)
    if scorer.decision.kind not in _AFTER_THE_MOVE or option.zone is None:
        return NEVER
    blast = blast_worth(s, option.zone)
    return blast / 2 if blast > 2.5 * s.kill and scorer.scout.can_hit(option.zone) else NEVER


@_weighs(Role.IGNITE)
def _ignite(scorer: "HeroScorer", option: Option, _: CardValue) -> float | None:
    return None if option.zone is None else _THROWN * blast_worth(scorer.s, option.zone) - BOTHER


@_weighs(Role.SPRAY)
def _spray(scorer: "HeroScorer", option: Option, _: CardValue) -> float:
    s, hero = scorer.s, scorer.s.figure(option.figure)
    if option.mode == "douse":
        return s.wound_cost(hero) * (option.pressing and hero.zone in s.fires) - scorer.price(
            option
        )
    is_about_to_fight = option.pressing or (
        scorer.decision.kind in _AFTER_THE_MOVE and scorer.hero is hero
    )
    zombies = s.zombie_counts[hero.zone] * is_about_to_fight
    spared = zombies * s.goals.bounty(hero.zone) - Brawl(s, hero, hero.zone).worth(zombies)
    return spared - scorer.price(option)


@_weighs(Role.POKE)
def _poke(scorer: "HeroScorer", option: Option, _: CardValue) -> float:
    risked = scorer.kit.loss(scorer.hero, option.item)
    return scorer.scout.poke_gain(scorer.s.figure(option.target), risked)


@_weighs(Role.AIM)
def _aim(scorer: "HeroScorer", option: Option, value: CardValue) -> float:
    """Played just before a shot, on the Hero who is about to take it."""
    s = scorer.s
    if scorer.decision.kind not in _AFTER_THE_MOVE or option.target != scorer.hero.id:
        return NEVER
    gains = [
        scorer.scout.shot_gain(shot.card, target) * (1 / chance - 1)
        for shot in scorer.decision.options
        if shot.item is not None
        and shot.target is not None
        and shot.kind == Do.USE
        and is_shot(scorer.s, shot)
        for target in [s.figure(shot.target)]
        for chance in [scorer.scout.hit_chance(shot.card, target.zone)]
    ]
    shots_to_come = 4 if s.t.has_keyword(scorer.hero, value.lasts_on) else 1
    return max(gains, default=0.0) * shots_to_come - scorer.price(option) / 2


@_weighs(Role.RECKLESS)
def _follow_through(scorer: "HeroScorer", _option: Option, _value: CardValue) -> float:
    s = scorer.s
    assert isinstance(scorer.moment, FendedOff)
    hero, zombie = scorer.moment.fight.hero, scorer.moment.fight.zombie
    if s.kills_needed == 1 and s.lands(zombie) == 1:
        return s.game
    if s.lives(hero) == 1:
        return NEVER
    return s.hit_worth(zombie, kills=True) - s.backlash(zombie) - s.wound_cost(hero)
