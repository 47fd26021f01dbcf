"""Blood in the Forest's Hero events."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from lnoe_gui.engine.decision import Flow, pass_option
from lnoe_gui.last_night.actions import fight_dice as dice
from lnoe_gui.last_night.actions.hero_paths import Ground
from lnoe_gui.last_night.actions.responses import choose
from lnoe_gui.last_night.actions.travel import travel
from lnoe_gui.last_night.actions.wounds import prevent
from lnoe_gui.last_night.actions.zombie_movement import move_option
from lnoe_gui.last_night.definitions.cards.builders import hero_event
from lnoe_gui.last_night.model import hooks
from lnoe_gui.last_night.model.hooks import Fighting, Lull
from lnoe_gui.last_night.model.kinds import Ask
from lnoe_gui.last_night.model.rule import Source, Use
from lnoe_gui.last_night.model.state import HEROES
from lnoe_gui.last_night.model.table import Table

forest = partial(hero_event, deck="forest")


close_call = forest(
    "close-call",
    "Close Call",
    2,
    "When a Hero is about to take a wound, prevent it on 4+. "
    "Either way, the Hero may then move up to two zones.",
    "when a Hero is about to take a wound",
)


@close_call.offer(hooks.Wounding)
def _dive(t: Table, source: Source, wounding: hooks.Wounding) -> Iterator[Use]:
    hero = wounding.figure

    def scramble() -> Flow[None]:
        moves = [move_option(t, hero, path) for path in Ground(t, hero).paths(2).values()]
        choices = [(option, option.path) for option in (*moves, pass_option("Stay"))]
        prompt = f"{source.rule.title}: {t.name(hero)} may move up to 2 zones."
        yield from travel(
            t, hero, (yield from choose(hero.seat, Ask.SCRAMBLE, prompt, choices, hero, amount=2))
        )

    def dive() -> None:
        wounding.afterwards.append(scramble)
        if t.check(HEROES, close_call, 4, f"{t.name(hero)} dives clear", "Too slow", hero):
            prevent(t, wounding, close_call)

    if hero.side == HEROES:
        yield Use("Prevent it on 4+, then move", dive, pressing=True)


ranger = forest(
    "ranger-dunn",
    "Ranger Dunn",
    1,
    "Change a Hero's move roll to 6. Or call off a fight in a forest zone.",
    "when a Hero has rolled to move, or in a fight in the forest",
    "Townsfolk",
)


@ranger.offer(Lull, Fighting)
def _show_the_way(t: Table, _: Source, moment: Lull | Fighting) -> Iterator[Use]:
    def lead() -> None:
        t.progress.move_roll = 6

    if isinstance(moment, Fighting):
        if t.board.zones[moment.zone].forest:
            action, pressing = partial(dice.call_off, t, ranger), not dice.hero_is_winning(t)
            yield Use("Call off the fight", action, pressing, "call-off", on_fighter=True)
    elif moment.before == "move" and moment.hero and t.progress.move_roll < 6:
        # The acting seat sees the card lit as it moves. A partner has to be stopped.
        pressing = moment.is_brief and t.progress.move_roll <= 3
        yield Use("Change the roll to 6", lead, pressing, "lead", target=moment.hero.id)
