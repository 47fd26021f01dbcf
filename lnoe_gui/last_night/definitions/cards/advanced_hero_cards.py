"""The Advanced Hero events."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from lnoe_gui.engine.decision import Flow
from lnoe_gui.last_night.actions import fight_dice as dice
from lnoe_gui.last_night.actions.bout import Result, result_of
from lnoe_gui.last_night.actions.cancelling import cancel_play
from lnoe_gui.last_night.actions.fight import current_bout
from lnoe_gui.last_night.actions.items import draw_hero_card
from lnoe_gui.last_night.actions.piles import begin_effect, end_effect
from lnoe_gui.last_night.actions.zombie_movement import Hunger
from lnoe_gui.last_night.definitions.cards.builders import (
    has_a_heroic_card,
    hero_event,
    one_more_die,
    take_one_of,
)
from lnoe_gui.last_night.model import hooks
from lnoe_gui.last_night.model.hooks import Fighting, Lull
from lnoe_gui.last_night.model.rule import Rule, Source, Use
from lnoe_gui.last_night.model.state import HEROES, Figure, Until
from lnoe_gui.last_night.model.table import Table

advanced = partial(hero_event, deck="advanced")

needed = Rule(
    "just-what-i-needed",
    "Just What I Needed",
    "immediate",
    "Take any other Hero discard, or a scenario search item from the deck. "
    "If there is neither, draw a card.",
    copies={"advanced": 4},
)


@needed.on_draw
def _find_it(t: Table, source: Source) -> Flow[None]:
    hero = source.hero
    discards = [card for card in t.world.discards[HEROES] if card != needed.id]
    sought = [card for card in t.world.decks[HEROES] if card in t.derived.search_items]
    if hero.on_board and not (yield from take_one_of(t, hero, needed, discards, sought)):
        yield from draw_hero_card(t, hero)


_OUTNUMBERED = "on a Hero with two or more zombies in its zone, who has no Heroic card"
resolve = advanced(
    "heroic-resolve",
    "Heroic Resolve",
    1,
    "On a Hero with 2+ zombies in its zone: one more Fight Die and wins ties, until it Searches.",
    _OUTNUMBERED,
    "Heroic",
    "Remains in Play",
)
rage = advanced(
    "heros-rage",
    "Hero's Rage",
    1,
    "On a Hero with 2+ zombies in its zone: one more Fight Die, and any win kills, "
    "until the next Hero Turn.",
    _OUTNUMBERED,
    "Heroic",
)


def _is_on(_: Table, source: Source, asked: hooks.WinsTies | hooks.KillsOnAnyWin) -> bool | None:
    return source.is_on(asked.hero) or None


def _inspire(t: Table, source: Source, moment: Fighting | Lull, until: Until) -> Iterator[Use]:
    def inspire(hero: Figure) -> Flow[None]:
        if hero.on_board:
            begin_effect(t, source, until, figure=hero.id)
            if t.fight and t.fight.hero is hero:
                (dice.win_ties if source.rule.id == resolve.id else dice.make_lethal)(
                    t, source.rule
                )
                yield from dice.add_dice(t, source.rule, HEROES)

    gift = "it wins ties" if source.rule.id == resolve.id else "any win kills"
    is_fight = isinstance(moment, Fighting)
    pressing = is_fight and result_of(current_bout(t)) != Result.ZOMBIE_WOUNDED
    for hero in [moment.hero] if isinstance(moment, Fighting) else t.heroes:
        if len(t.zombies_in(hero.zone)) >= 2 and not has_a_heroic_card(t, hero):
            yield Use(
                f"One more die for {t.name(hero)}, and {gift}",
                partial(inspire, hero),
                pressing,
                target=hero.id,
            )


resolve.offer(Fighting, Lull)(partial(_inspire, until="cancelled"))
resolve.modify(hooks.ExtraDice)(one_more_die)
resolve.modify(hooks.WinsTies)(_is_on)
rage.offer(Fighting, Lull)(partial(_inspire, until="hero-turn"))
rage.modify(hooks.ExtraDice)(one_more_die)
rage.modify(hooks.KillsOnAnyWin)(_is_on)


@resolve.trigger(hooks.SearchMade)
def _lose_resolve(t: Table, source: Source, search: hooks.SearchMade) -> None:
    if source.is_on(search.hero):
        end_effect(t, source.in_play)


blocked = advanced(
    "blocked-windows",
    "Blocked Windows",
    1,
    "This turn, no zombie crosses a wall or a door.",
    "just before the zombies move",
)
blocked.marker = "barricade"
blocked.modify(hooks.WallsHoldZombies)(lambda _t, _source, _walls: True)


@blocked.offer(Lull)
def _board_up(t: Table, source: Source, lull: Lull) -> Iterator[Use]:
    if lull.before == "horde":
        hunger = Hunger(t)
        breaking_in = any(
            t.building_at(zone) != t.building_at(zombie.zone)
            for zombie in t.zombies
            for zone in hunger.prey(zombie.zone)
        )
        yield Use("Keep the zombies out", partial(begin_effect, t, source, "turn-end"), breaking_in)


window = advanced(
    "escape-through-the-window",
    "Escape Through the Window",
    1,
    "This Hero Turn, Heroes may cross walls in moves that end outdoors, and no door can be locked.",
    "in the Hero Turn",
)
window.ignores = ("locked-door",)
window.modify(hooks.CrossesWalls)(lambda _t, _source, _walls: True)


@window.offer(Lull, hooks.Playing)
def _climb_out(t: Table, source: Source, moment: Lull | hooks.Playing) -> Iterator[Use]:
    def climb() -> None:
        begin_effect(t, source, "turn-end")
        if isinstance(moment, hooks.Playing):
            cancel_play(t, window, moment)

    is_locked = isinstance(moment, hooks.Playing) and moment.card in window.ignores
    if t.world.side == HEROES and (is_locked or isinstance(moment, Lull)):
        yield Use("Cancel Locked Door" if is_locked else "Cross walls this turn", climb, is_locked)
