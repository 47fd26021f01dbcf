"""Fights, shots, wounds and deaths. A fight is one draw against its exact odds."""

from lnoe_gui.ai.last_night.sketch import habits as habit
from lnoe_gui.ai.last_night.sketch import layout as at
from lnoe_gui.ai.last_night.sketch.items import (
    can_fire,
    discard,
    item_with,
    lose_item,
    take_stock,
    use_up,
    worth_to,
)
from lnoe_gui.ai.last_night.sketch.night import (
    Night,
    among_heroes,
    below,
    finish,
    luck,
    press,
    push,
    raise_zombie,
    random_building,
    slot_of,
    spend,
)

_BARE_DICE = 2


def odds_row(hero_dice: int, zombie_dice: int, wins_ties: int) -> int:
    hero_dice = max(1, min(at.MOST_DICE, hero_dice))
    return ((hero_dice - 1) * at.MOST_DICE + min(at.MOST_DICE, zombie_dice) - 1) * 2 + wins_ties


def strike(n: Night, zombie: int, slays: int) -> None:
    """The last zombie takes the fields of one that dies."""
    s = n.s
    s[zombie + at.LIVES] -= 1
    if s[zombie + at.LIVES] > 0 and not slays:
        return
    s[at.KILLS] += 1
    if n.terms[at.GOAL] == at.KILL or s[zombie + at.IS_QUARRY]:
        s[at.PROGRESS] += 1
        if s[at.PROGRESS] >= n.terms[at.COUNT]:
            finish(s, at.HEROES_WIN)
    press(n, s[zombie], -1)
    s[at.ZOMBIES_END] -= at.ZOMBIE_SIZE
    for field in range(at.ZOMBIE_SIZE):
        s[zombie + field] = s[s[at.ZOMBIES_END] + field]


def is_let_through(n: Night, use: int) -> bool:
    """Plays a Zombie card that is bad enough for the Heroes to cancel if they can."""
    return spend(n.s, at.ZOMBIE_HAND + use) and not spend(n.s, at.HAND + at.CANCELS)


def wound(n: Night, hero: int, infects: int) -> None:
    s = n.s
    if s[hero + at.LIVES] == 1 and s[hero + at.HEALTH] > 1:
        if use_up(n, hero, at.HEALS):
            s[hero + at.LIVES] += 1
        elif use_up(n, hero, at.CURES):
            s[hero + at.LIVES] = s[hero + at.HEALTH]
    is_fatal = s[hero + at.LIVES] == 1 or (infects > 0 and luck(n, at.OTHER_LUCK) < infects)
    if is_fatal and use_up(n, hero, at.SHIELDS):
        return
    s[hero + at.LIVES] -= 1
    s[at.WOUNDED] |= 1 << slot_of(hero)
    if is_fatal:
        s[at.DEAD] |= 1 << slot_of(hero)
        _die(n, hero)
    elif is_let_through(n, at.DOOMS):
        s[hero + at.LIVES] = s[hero + at.HEALTH] = 1


def _die(n: Night, hero: int) -> None:
    s, zone = n.s, n.s[hero]
    s[hero + at.LIVES] = 0
    s[at.DEATHS_LEFT] -= 1
    for index in range(1, s[hero + at.ITEMS] + 1):
        discard(n, s[hero + at.ITEMS + index])
    for _ in range(s[hero + at.CARRIES]):
        push(s, at.CLUES, zone)
    s[hero + at.ITEMS] = s[hero + at.CARRIES] = 0
    if s[at.SUN] >= n.terms[at.RISE_FROM] or s[hero + at.HEALTH] == 1:
        raise_zombie(n, at.RISEN, zone)
    if s[at.SUN] >= n.terms[at.REPLACE_FROM]:
        for field in range(at.WINS_TIES, at.ITEMS):
            if field != at.IS_PILOT:
                s[hero + field] = 0
        s[hero] = n.members[random_building(n)][1]
        s[hero + at.LIVES] = s[hero + at.HEALTH] = 2 + below(n, at.OTHER_LUCK, 2)
        s[hero + at.DICE], s[hero + at.RESTS] = _BARE_DICE, 3 - s[hero + at.HEALTH]
        take_stock(n, hero)
    if s[at.DEATHS_LEFT] <= 0 or not among_heroes(s, at.LIVES):
        finish(s, at.ZOMBIES_WIN)


def fight(n: Night, hero: int, zombie: int) -> None:
    s, slot = n.s, slot_of(hero)
    s[at.FIGHTS] += 1
    forest = n.zones[s[hero]][at.IS_FOREST]
    odds = n.odds[
        odds_row(
            s[hero + at.DICE] + forest - s[hero + at.HEXED],
            s[zombie + at.FANGS] + forest + 2 * s[at.FRENZY],
            s[hero + at.WINS_TIES] | s[at.FRENZY],
        )
    ]
    wounds = (odds[0] * (at.ONE - s[hero + at.GUARD]) >> 10) + s[zombie + at.RAGE]
    kills = odds[1] + ((at.ONE - odds[1]) * s[hero + at.EDGE] >> 10)
    roll = luck(n, at.FIGHT_LUCK + slot)
    if roll >= wounds and s[at.ZOMBIE_HAND + at.TURNS_A_FIGHT]:
        # The card is played on the narrower wins, and turns half of those.
        turned = (at.ONE - wounds) * n.terms[at.TURNING] >> 10
        if roll < wounds + 2 * turned:
            s[at.ZOMBIE_HAND + at.TURNS_A_FIGHT] -= 1
        wounds += turned
        kills -= kills * n.terms[at.TURNING] >> 10
    is_lost = roll < wounds
    if is_lost and s[hero + at.LIVES] <= 2 and use_up(n, hero, at.SAVES):
        if roll >= wounds - (wounds * n.terms[at.SAVING] >> 10):
            return
    elif not is_lost and (roll >= at.ONE - kills or use_up(n, hero, at.FINISHES)):
        strike(n, zombie, s[hero + at.SLAYS])
    _wear(n, hero, is_lost)
    if is_lost:
        wound(n, hero, s[zombie + at.INFECTS])


def _wear(n: Night, hero: int, is_lost: bool) -> None:
    s = n.s
    for index in range(s[hero + at.ITEMS], 0, -1):
        row = n.cards[s[hero + at.ITEMS + index]]
        if (is_lost and row[at.FORFEIT]) or (
            row[at.WEAR] and luck(n, at.WEAR_LUCK + slot_of(hero)) < row[at.WEAR]
        ):
            lose_item(n, hero, index)


def fight_all(n: Night, hero: int) -> None:
    s, zone = n.s, n.s[hero]
    if not s[at.ZONES + zone] & at.SIX_BITS:
        return
    # Backwards, so that a death moves only a zombie that has been seen.
    for zombie in range(s[at.ZOMBIES_END] - at.ZOMBIE_SIZE, at.FIRST_ZOMBIE - 1, -at.ZOMBIE_SIZE):
        if s[zombie] == zone == s[hero] and s[hero + at.LIVES] and not s[at.WINNER]:
            fight(n, hero, zombie)


def shoot(n: Night, hero: int) -> None:
    s, sights = n.s, n.sights[n.s[hero]]
    best, mark, gun = 0, 0, 0
    for index in range(1, s[hero + at.ITEMS] + 1):
        card = s[hero + at.ITEMS + index]
        if not can_fire(n, hero, card):
            continue
        row = n.cards[card]
        cost = row[at.EMPTIES] * worth_to(n, hero, card, 1) * n.habits[habit.THRIFT] // 100 >> 10
        for zombie in range(at.FIRST_ZOMBIE, s[at.ZOMBIES_END], at.ZOMBIE_SIZE):
            away = sights[s[zombie]]
            if row[at.NEEDS_FLAME] <= away <= row[at.CARD_REACH]:
                prize = 4 - min(away, 2) + 6 * s[zombie + at.IS_QUARRY]
                if s[at.PLACE] != at.NOWHERE and n.ranges[s[at.PLACE]][s[zombie]] <= 1:
                    prize += 1
                if row[at.BLASTS]:
                    prize *= s[at.ZONES + s[zombie]] & at.SIX_BITS
                worth = (prize * row[at.HITS] >> 3) - (cost if s[at.SUN] > 1 else 0)
                if worth > best:
                    best, mark, gun = worth, zombie, index
    if gun:
        _fire(n, hero, gun, mark)


def _fire(n: Night, hero: int, gun: int, mark: int) -> None:
    s, stream = n.s, at.SHOT_LUCK + slot_of(hero)
    card, zone, kills = s[hero + at.ITEMS + gun], s[mark], s[at.KILLS]
    row, roll = n.cards[card], luck(n, stream)
    is_empty = roll < row[at.EMPTIES]
    for zombie in range(s[at.ZOMBIES_END] - at.ZOMBIE_SIZE, at.FIRST_ZOMBIE - 1, -at.ZOMBIE_SIZE):
        is_aimed_at = s[zombie] == zone if row[at.BLASTS] else zombie == mark
        if is_aimed_at and (luck(n, stream) if row[at.BLASTS] else roll) >= at.ONE - row[at.HITS]:
            strike(n, zombie, row[at.CARD_SLAYS])
    if not is_empty and s[at.KILLS] > kills:
        is_empty = is_let_through(n, at.JAMS)
    if is_empty:
        spare = item_with(n, hero, at.USE, at.RELOADS) if row[at.EMPTIES] < at.ONE else 0
        lose_item(n, hero, spare or gun)
