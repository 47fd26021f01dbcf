"""Weighing fights: before one is risked, and once its dice are on the table."""

from collections.abc import Iterable
from math import comb, prod

from lnoe_gui.ai.last_night.estimates.fight_odds import (
    Change,
    Prizes,
    Roll,
    Trick,
    after_reroll,
    after_trick,
    before_rolling,
    standing,
)
from lnoe_gui.ai.last_night.estimates.situation import Situation
from lnoe_gui.ai.last_night.knowledge.card_values import CardValue, Role
from lnoe_gui.engine.decision import Option
from lnoe_gui.last_night.actions.bout import Result, result_of, values
from lnoe_gui.last_night.actions.fight import current_bout, dice_sources, tie_rule
from lnoe_gui.last_night.actions.fight_dice import shifted
from lnoe_gui.last_night.actions.responses import why_item_is_barred
from lnoe_gui.last_night.model.hooks import Unkillable
from lnoe_gui.last_night.model.state import HEROES, ZOMBIES, Figure, Side
from lnoe_gui.words import a_chance

USUAL_PRIZES: Prizes = (-1.0, 0.0, 1.0)
"""Fixed, so that the odds of a kit are worked out once."""
_FIGHT_CARD_DICE = 2
_MOST_FIGHTS = 8
_SAFE = 0.02
"""The share of a wound that a lost fight costs a Hero who cannot be hurt by it."""
_NUDGES = {"plus": 1, "minus": -1}


def arms_of(s: Situation, hero: Figure) -> list[CardValue]:
    """The abilities, upgrades and items that a Hero brings to a fight."""
    items = (item for item in hero.items if why_item_is_barred(s.t, hero, item) is None)
    upgrades = (upgrade.card for upgrade in s.t.world.upgrades if upgrade.owner == hero.id)
    return [*s.abilities(hero), *map(s.value_of, (*upgrades, *(item.card for item in items)))]


class Brawl:
    """What a run of fights would be worth to one Hero."""

    def __init__(self, s: Situation, hero: Figure, zone: int) -> None:
        t, arms = s.t, arms_of(s, hero)
        tricks = tuple(
            sorted(a.trick._replace(cost=a.breaks * a.worth) for a in arms if a.trick is not None)
        )
        dice, against = (len(dice_sources(t, side, hero, zone)) for side in (HEROES, ZOMBIES))
        terms = Roll((), 0, against, bool(tie_rule(t, hero)), False, _slays_on(arms))
        backed = terms._replace(zombie_dice=against + _FIGHT_CARD_DICE)
        plain, hard = (before_rolling(dice, on, tricks, USUAL_PRIZES) for on in (terms, backed))
        share = s.weights.fight_cards
        worth, wounded, kills = (a + share * (b - a) for a, b in zip(plain, hard, strict=True))
        wear = (kills - wounded - worth) * s.future
        wounded *= prod(1 - arm.soaks for arm in arms)
        self.kills, self.wounded = kills, wounded
        self.slays = any(arm.slays and not arm.shot for arm in arms)
        remedies = [*s.remedies, *(arm for arm in arms if arm.role == Role.SHIELD)]
        self._lives = s.lives(hero) + bool(remedies)
        self._totals = _run_of_fights(s, hero, remedies, wounded, kills, wear)

    def survives(self, fights: int) -> float:
        p = self.wounded
        wounds = range(min(fights + 1, self._lives))
        return sum(comb(fights, n) * p**n * (1 - p) ** (fights - n) for n in wounds)

    def worth(self, fights: float) -> float:
        """Of so many in a row. A fraction is the chance of one more."""
        whole, part = divmod(max(0.0, min(fights, _MOST_FIGHTS - 1)), 1)
        fewer, more = self._totals[int(whole) : int(whole) + 2]
        return fewer + part * (more - fewer)


def _run_of_fights(
    s: Situation, hero: Figure, remedies: list[CardValue], wounded: float, kills: float, wear: float
) -> list[float]:
    """The worth of no fight, of one, of two and so on, counting the cards that could help."""
    finishers = [value.worth for value in s.hero_hands if value.role == Role.FINISH]
    costs = [s.hurt(hero, left) for left in range(max(1, s.lives(hero)), -1, -1)]
    if remedies:
        saved = costs[-2] + remedies[0].worth * s.future + s.reserve
        costs.insert(-1, min(costs[-1], saved))
    chances = [1.0] + [0.0] * (len(costs) - 1)
    finish = max(0.0, s.kill - finishers[0] * s.future) if finishers else 0.0
    unspent, fends = float(len(finishers)), 1 - wounded - kills
    totals, gained = [0.0], 0.0
    for _ in range(_MOST_FIGHTS):
        finished = fends * min(1.0, unspent)
        unspent -= finished
        gained += (1 - chances[-1]) * (kills * s.kill + finished * finish - wear)
        for wounds in reversed(range(len(costs) - 1)):
            chances[wounds + 1] += chances[wounds] * wounded
            chances[wounds] *= 1 - wounded
        harm = sum(chance * cost for chance, cost in zip(chances, costs, strict=True))
        totals.append(gained - harm + costs[0])
    return totals


def _slays_on(arms: Iterable[CardValue]) -> int:
    return max((value.slays_on for value in arms), default=0)


class Melee:
    """The fight on the table, as one side sees it."""

    def __init__(self, s: Situation, side: Side) -> None:
        self._s = s
        self._bout = bout = current_bout(s.t)
        hero, zombie = s.figure(bout.hero), values(bout, ZOMBIES)
        foe = s.figure(bout.zombie)
        dice = tuple(sorted(values(bout, HEROES)))
        roll = Roll(
            dice,
            max(zombie),
            len(zombie),
            bool(bout.wins_ties),
            bool(bout.lethal),
            _slays_on(arms_of(s, hero)),
        )
        # Dice that were only nudged into place have not slain.
        self._roll = roll._replace(slays_on=0) if roll.is_slain else roll
        kill = s.hit_worth(foe) * (3 if s.kills_needed == 1 else 1)
        kill -= s.backlash(foe) * (foe.health_left == 1)
        turns = max([0.0, *(value.turns for value in s.traits(foe))])
        is_safe = hero.zone != foe.zone or (
            hero.health_left == 1 and s.t.granting(Unkillable(hero))
        )
        at_stake = _SAFE if is_safe else 1.0
        bite = at_stake * s.bite(hero) * (1 + turns * (s.lives(hero) - 1))
        self._prizes: Prizes = (bite, 0.0, -kill * s.loss / s.kill)
        if side == HEROES:
            finishers = (c.worth for c in s.hero_hands if c.role == Role.FINISH)
            fend = max((kill - worth * s.future for worth in finishers), default=0.0)
            wound = s.death if s.lives(hero) == 1 else s.wound_cost(hero)
            self._prizes = (-at_stake * (wound + turns * (s.death - wound)), max(0.0, fend), kill)
        self._now = standing(self._roll, self._prizes).worth

    def gains(self, costs: dict[Option, float]) -> dict[Option, float]:
        """What each option is worth beyond its cost. Any that is not understood is left out."""
        tricks = {
            option: trick._replace(cost=cost)
            for option, cost in costs.items()
            if (trick := self._s.value_of(option.card).trick)
        }
        held = tuple(sorted(set(tricks.values())))
        gains = {}
        for option, cost in costs.items():
            mode, value = option.mode, self._s.value_of(option.card)
            raises = value.trick is not None and value.trick.change == Change.RAISE_HERO
            if nudge := _NUDGES.get(mode, int(raises)):
                result = result_of(shifted(self._bout, option.dice[0], nudge))
                gains[option] = self._prizes[result] - self._now - cost
            elif mode == "call-off" or value.calls_off:
                gains[option] = -self._now * (value.calls_off or 1) - cost
            elif option in tricks:
                gains[option] = self._trick_gain(option, tricks[option], held)
        return gains

    def prospects(self, option: Option) -> str:
        """What using this does for the fight, in words."""
        value, mode = self._s.value_of(option.card), option.mode
        if mode == "call-off" or value.calls_off:
            return "The fight is going badly, and calling it off costs less than its result would."
        if value.trick is None or mode in _NUDGES:
            return "Changing that die changes the result."
        after = after_trick(self._roll, value.trick, (), self._prizes)
        now = standing(self._roll, self._prizes)
        if self._prizes[Result.HERO_WOUNDED] > 0:
            if now.kills:
                return f"It gives {a_chance(1 - after.kills)} to save the zombie."
            return f"It gives {a_chance(after.wounded)} to wound the Hero after all."
        if now.wounded:
            return f"It gives {a_chance(1 - after.wounded)} to escape the wound."
        return f"It gives {a_chance(after.kills)} to turn the win into a kill."

    def harm_of(self, trick: Trick) -> float:
        """What the other side's trick would cost this one."""
        wounded, fended, kills = (-prize for prize in self._prizes)
        return self._now + after_trick(self._roll, trick, (), (wounded, fended, kills)).worth

    def reroll_gain(self, option: Option) -> float:
        picked = (self._bout.dice[index].value for index in option.dice)
        return after_reroll(self._roll, picked, self._prizes).worth - self._now

    def _trick_gain(self, option: Option, trick: Trick, held: tuple[Trick, ...]) -> float:
        if not option.pressing:
            return -1.0
        # Of a seat's Fight cards only one can be played, so none counts on another to follow.
        follow = () if self._prizes[Result.HERO_WOUNDED] > 0 else held
        gain = after_trick(self._roll, trick, follow, self._prizes).worth - self._now
        if gain > 0 and option.dice:
            # The trick's worth is that of its best die; this tells the dice apart.
            return gain * (1 + self.reroll_gain(option) / 100)
        return gain
