"""The Zombie upgrade deck, and the abilities of champions."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from lnoe_gui.engine.decision import Flow
from lnoe_gui.last_night.actions import fight_dice as dice
from lnoe_gui.last_night.actions.spawning import in_pool
from lnoe_gui.last_night.actions.spending import spawn_with
from lnoe_gui.last_night.actions.wounds import is_a_blast, prevent
from lnoe_gui.last_night.actions.zombie_movement import advance_some
from lnoe_gui.last_night.definitions.cards.builders import AT_THE_START, IN_A_FIGHT
from lnoe_gui.last_night.model import events as ev
from lnoe_gui.last_night.model import hooks
from lnoe_gui.last_night.model.rule import Action, Rule, Source, Use, run
from lnoe_gui.last_night.model.state import ZOMBIES
from lnoe_gui.last_night.model.table import Table


def upgrade(title: str, text: str, when: str = "") -> Rule:
    name = title.lower().replace(" ", "-")
    keywords = ("Once",) if when else ()
    return Rule(
        name,
        title,
        "upgrade",
        text,
        ZOMBIES,
        keywords=keywords,
        when=when,
        deck="zombie",
        house=True,
    )


def once(t: Table, source: Source, label: str, action: Action, pressing: bool) -> Use:
    """A use after which the upgrade is discarded."""

    def spend() -> Flow[None]:
        assert source.upgrade is not None
        t.emit(ev.UpgradeLost(source.upgrade))
        yield from run(action)

    return Use(label, spend, pressing)


hunger = upgrade("Endless Hunger", "Once: a zombie rolls three more Fight Dice.", IN_A_FIGHT)


@hunger.offer(hooks.Fighting)
def _gorge(t: Table, source: Source, _: hooks.Fighting) -> Iterator[Use]:
    action = partial(dice.add_dice, t, hunger, ZOMBIES, 3)
    yield once(t, source, "Roll three more dice", action, dice.another_die_could_help(t, ZOMBIES))


tide = upgrade(
    "Rising Tide", "Once, at the end of your turn: spawn D6 zombies.", "at the end of a Zombie Turn"
)


@tide.offer(hooks.TurnEnding)
def _swell(t: Table, source: Source, ending: hooks.TurnEnding) -> Iterator[Use]:
    def swell() -> Flow[None]:
        (count,) = t.roll(ZOMBIES, "spawn", "Up to {} more will rise".format, rule=tide.id)
        yield from spawn_with(t, hooks.Spending(source.seat, count, "card"))

    if ending.side == ZOMBIES and in_pool(t, source.seat):
        yield once(t, source, "Spawn D6 zombies", swell, in_pool(t, source.seat) > 2)


lurch = upgrade(
    "Lurch Forward",
    "Once, at the start of your turn: every zombie may take one extra step.",
    AT_THE_START,
)


@lurch.offer(hooks.Lull)
def _lurch(t: Table, source: Source, _: hooks.Lull) -> Iterator[Use]:
    if t.at_start_of(ZOMBIES) and t.zombies:
        action = partial(advance_some, t, source.seat, len(t.zombies), lurch.title)
        yield once(t, source, "Every zombie takes a step", action, pressing=False)


unfeeling = upgrade(
    "Unfeeling", "Once: a zombie ignores a wound.", "when a zombie is about to take a wound"
)


@unfeeling.offer(hooks.Wounding)
def _shrug(t: Table, source: Source, wounding: hooks.Wounding) -> Iterator[Use]:
    if wounding.figure.side == ZOMBIES:
        yield once(
            t, source, "Ignore the wound", partial(prevent, t, wounding, unfeeling), pressing=True
        )


grasping = upgrade(
    "Grasping Hands", "Once: a Hero's move roll becomes 1.", "when a Hero has just rolled to move"
)


@grasping.offer(hooks.MoveRolled)
def _grasp(t: Table, source: Source, rolled: hooks.MoveRolled) -> Iterator[Use]:
    def grasp() -> None:
        rolled.face = 1

    if rolled.face > 1:
        yield once(t, source, f"Change the {rolled.face} to 1", grasp, rolled.face > 3)


upgrade("Gathering Dark", "Add 1 to the spawn points rolled in each spawn step.").modify(
    hooks.SpawnBonus
)(lambda _t, _source, _spawn: 1)

relentless = Rule(
    "relentless",
    "Relentless",
    "ability",
    "A Hero who loses a fight to it must fight it again at once.",
    ZOMBIES,
)


@relentless.trigger(hooks.FightLost)
def _come_again(_: Table, source: Source, lost: hooks.FightLost) -> None:
    lost.fight.again |= lost.fight.zombie is source.holder


saw = Rule(
    "behemoth-chainsaw",
    "Chainsaw",
    "ability",
    "When it wins a fight, each natural 6 among its dice deals one more wound.",
    ZOMBIES,
)


@saw.modify(hooks.ExtraWounds)
def _tear(_: Table, source: Source, extra: hooks.ExtraWounds) -> int | None:
    sixes = sum(die.side == ZOMBIES and die.face == 6 for die in extra.bout.dice)
    return sixes if extra.bout.zombie == source.hero.id else None


hulking = Rule("hulking", "Hulking", "ability", "It ignores a wound on 4+.", ZOMBIES)


def shrugs_off(rule: Rule, need: int, *, even_blasts: bool = False) -> None:
    """The zombie that has this rule ignores a wound on a roll."""

    @rule.trigger(hooks.Wounding)
    def soak(t: Table, source: Source, wounding: hooks.Wounding) -> None:
        zombie = wounding.figure
        if not source.is_on(zombie) or (is_a_blast(wounding) and not even_blasts):
            return
        if t.check(ZOMBIES, rule, need, "It shrugs off the wound", "The wound tells", zombie):
            prevent(t, wounding, rule)


shrugs_off(hulking, 4, even_blasts=True)
