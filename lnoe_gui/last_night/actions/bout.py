"""Who wins a fight with these dice, why, and the exact odds before they are rolled."""

from collections.abc import Sequence
from enum import IntEnum
from fractions import Fraction
from functools import cache
from math import perm

from lnoe_gui.last_night.model.state import HEROES, ZOMBIES, Bout, Side


class Result(IntEnum):
    """From the Hero's worst to its best."""

    HERO_WOUNDED = 0
    FENDED_OFF = 1
    ZOMBIE_WOUNDED = 2


def values(bout: Bout, side: Side) -> list[int]:
    return [die.value if die.shift else die.face for die in bout.dice if die.side == side]


def dice_of(bout: Bout, side: Side) -> list[int]:
    """Indexes into the bout's dice."""
    return [index for index, die in enumerate(bout.dice) if die.side == side]


def has_doubles(bout: Bout, side: Side) -> bool:
    shown = values(bout, side)
    return len(set(shown)) < len(shown)


def judge(bout: Bout, hero: Sequence[int], zombie: Sequence[int]) -> Result:
    """The result if the dice showed these values."""
    best, against = max(hero), max(zombie)
    if best < against or (best == against and not bout.wins_ties):
        return Result.HERO_WOUNDED
    is_double = len(set(hero)) < len(hero)
    return Result.ZOMBIE_WOUNDED if is_double or bout.lethal else Result.FENDED_OFF


def result_of(bout: Bout) -> Result:
    return judge(bout, values(bout, HEROES), values(bout, ZOMBIES))


def deciding_dice(bout: Bout) -> set[int]:
    """Each side's highest die, and the Hero's doubles when they wound."""
    deciding = {
        max(dice_of(bout, side), key=lambda index: bout.dice[index].value)
        for side in (HEROES, ZOMBIES)
    }
    if result_of(bout) == Result.ZOMBIE_WOUNDED:
        hero = values(bout, HEROES)
        deciding.update(i for i in dice_of(bout, HEROES) if hero.count(bout.dice[i].value) > 1)
    return deciding


def reason_for(bout: Bout, hero_name: str) -> str:
    """Why the fight stands as it does, in one sentence."""
    hero = values(bout, HEROES)
    best, against = max(hero), max(values(bout, ZOMBIES))
    result = result_of(bout)
    if result == Result.HERO_WOUNDED:
        if best == against:
            return f"A tie at {best}, and zombies win ties."
        return f"The zombie's {against} beats {hero_name}'s {best}."
    win = f"{hero_name}'s {best} beats the zombie's {against}"
    if best == against:
        win = f"{hero_name} wins the tie at {best}"
    if result == Result.FENDED_OFF:
        return f"{win}, but it takes doubles to kill."
    return f"{win}, with doubles." if len(set(hero)) < len(hero) else f"{win}, and any win kills."


@cache
def fight_odds(
    hero_dice: int, zombie_dice: int, wins_ties: bool = False
) -> tuple[Fraction, Fraction, Fraction]:
    """The chance of each `Result` on the first roll."""
    wins = no_doubles = 0
    for best in range(1, 7):
        zombie_rolls_beaten = (best if wins_ties else best - 1) ** zombie_dice
        wins += (best**hero_dice - (best - 1) ** hero_dice) * zombie_rolls_beaten
        no_doubles += hero_dice * perm(best - 1, hero_dice - 1) * zombie_rolls_beaten
    rolls = 6 ** (hero_dice + zombie_dice)
    return (
        Fraction(rolls - wins, rolls),
        Fraction(no_doubles, rolls),
        Fraction(wins - no_doubles, rolls),
    )
