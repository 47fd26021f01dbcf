"""What cards do to a fight's dice, and whether doing it could change the result."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import product

from msgspec.structs import replace

from lnoe_gui.engine.decision import Flow, Option
from lnoe_gui.last_night.actions.bout import Result, dice_of, judge, result_of, values
from lnoe_gui.last_night.actions.fight import current_bout
from lnoe_gui.last_night.actions.responses import choose
from lnoe_gui.last_night.model import events as ev
from lnoe_gui.last_night.model.hooks import DiceLanded
from lnoe_gui.last_night.model.kinds import Ask, Do
from lnoe_gui.last_night.model.rule import Rule, Use
from lnoe_gui.last_night.model.state import HEROES, ZOMBIES, Bout, Die, Side
from lnoe_gui.last_night.model.table import Table
from lnoe_gui.words import commas


def add_dice(t: Table, rule: Rule, side: Side, count: int = 1) -> Flow[None]:
    bout = current_bout(t)
    faces = t.roll(side, "fight", count=count)
    dice = (*bout.dice, *(Die(side, face, rule=rule.id) for face in faces))
    text = f"{'one more die' if count == 1 else f'{count} more dice'}: {commas(faces)}"
    yield from _land(t, rule, dice, text, range(len(bout.dice), len(dice)))


def reroll(t: Table, rule: Rule, indexes: Sequence[int]) -> Flow[None]:
    dice = list(current_bout(t).dice)
    before = [dice[index].value for index in indexes]
    faces = t.roll(dice[indexes[0]].side, "fight", count=len(indexes))
    for index, face in zip(indexes, faces, strict=True):
        dice[index] = replace(dice[index], face=face, shift=0)
    text = f"{commas(before)} re-rolled as {commas(faces)}"
    yield from _land(t, rule, tuple(dice), text, indexes)


def reroll_zombie(t: Table, rule: Rule) -> Flow[None]:
    return reroll(t, rule, dice_of(current_bout(t), ZOMBIES))


def reroll_picked(t: Table, rule: Rule, seat: int) -> Flow[None]:
    """Have a seat pick some of the Hero's dice, and re-roll them."""
    bout = current_bout(t)
    choices = []
    for picked in _distinct_picks(bout):
        shown = commas([bout.dice[index].value for index in picked])
        option_id = "reroll:" + ",".join(map(str, picked))
        choices.append((Option(option_id, Do.REROLL, f"Re-roll {shown}", dice=picked), picked))
    prompt = f"{t.rules[rule.id].title}: pick the dice to re-roll."
    picked = yield from choose(seat, Ask.PICK_DICE, prompt, choices, t.world.figures[bout.hero])
    yield from reroll(t, rule, picked)


def single_rerolls(t: Table, rule: Rule) -> Iterator[Use]:
    """A use for each of the Hero's dice. It presses if it could help the rule's side."""
    bout = current_bout(t)
    hero, zombie, now = values(bout, HEROES), values(bout, ZOMBIES), result_of(bout)
    for place, index in enumerate(dice_of(bout, HEROES)):
        others = hero[:place] + hero[place + 1 :]
        results = [judge(bout, [*others, face], zombie) for face in range(1, 7)]
        could_help = max(results) > now if rule.side == HEROES else min(results) < now
        action = partial(reroll, t, rule, [index])
        yield Use(f"Re-roll the {hero[place]}", action, could_help, dice=(index,))


def nudges(t: Table, rule: Rule) -> Iterator[Use]:
    """Plus or minus one to any Fight Die."""
    bout = current_bout(t)
    for index, die in enumerate(bout.dice):
        owner = "the Hero's" if die.side == HEROES else "the zombie's"
        for by, mode in ((1, "plus"), (-1, "minus")):
            if die.value + by >= 1:
                yield Use(
                    f"Change {owner} {die.value} to {die.value + by}",
                    partial(shift_die, t, rule, index, by),
                    result_of(shifted(bout, index, by)) > result_of(bout),
                    mode,
                    dice=(index,),
                    on_fighter=True,
                )


def shifted(bout: Bout, index: int, by: int) -> Bout:
    die = bout.dice[index]
    changed = replace(die, shift=max(1, die.value + by) - die.face)
    return replace(bout, dice=(*bout.dice[:index], changed, *bout.dice[index + 1 :]))


def shift_die(t: Table, rule: Rule, index: int, by: int) -> None:
    bout = current_bout(t)
    after = shifted(bout, index, by)
    text = f"{bout.dice[index].value} becomes {after.dice[index].value}"
    t.emit(ev.BoutChanged(after, rule.id, text))


def win_ties(t: Table, rule: Rule) -> None:
    t.emit(ev.BoutChanged(replace(current_bout(t), wins_ties=rule.id), rule.id, "wins a tie"))


def make_lethal(t: Table, rule: Rule) -> None:
    t.emit(ev.BoutChanged(replace(current_bout(t), lethal=rule.id), rule.id, "any win kills"))


def call_off(t: Table, rule: Rule, *, slain: int = 0) -> None:
    assert t.fight is not None
    t.fight.closed, t.fight.ended_by, t.fight.slain = True, rule.id, slain


def sixes(t: Table, side: Side) -> int:
    """How many of a side's dice show a natural 6."""
    return sum(die.side == side and die.face == 6 for die in current_bout(t).dice)


def another_die_could_help(t: Table, side: Side) -> bool:
    bout = current_bout(t)
    hero, zombie, now = values(bout, HEROES), values(bout, ZOMBIES), result_of(bout)
    if side == ZOMBIES:
        return judge(bout, hero, [*zombie, 6]) < now
    return any(judge(bout, [*hero, face], zombie) > now for face in range(1, 7))


def reroll_could_help_hero(t: Table, side: Side) -> bool:
    """Whether re-rolling this side's dice could better the Hero's result."""
    bout = current_bout(t)
    hero, zombie = values(bout, HEROES), values(bout, ZOMBIES)
    best = judge(bout, [6] * len(hero), zombie) if side == HEROES else judge(bout, hero, [1])
    return best > result_of(bout)


def hero_is_winning(t: Table) -> bool:
    return result_of(current_bout(t)) > Result.HERO_WOUNDED


def _land(
    t: Table, rule: Rule, dice: tuple[Die, ...], text: str, rolled: Sequence[int]
) -> Flow[None]:
    t.emit(ev.BoutChanged(replace(current_bout(t), dice=dice), rule.id, text, tuple(rolled)))
    assert t.fight is not None
    yield from t.happen(DiceLanded(t.fight))


def _distinct_picks(bout: Bout) -> Iterator[tuple[int, ...]]:
    """Each set of the Hero's dice, counting dice that show the same as one."""
    alike: dict[int, list[int]] = {}
    for index in dice_of(bout, HEROES):
        alike.setdefault(bout.dice[index].value, []).append(index)
    groups = list(alike.values())
    for counts in product(*(range(len(group) + 1) for group in groups)):
        picked = [i for group, count in zip(groups, counts, strict=True) for i in group[:count]]
        if picked:
            yield tuple(sorted(picked))
