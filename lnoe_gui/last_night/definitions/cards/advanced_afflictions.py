"""The Advanced Zombie cards that prey on a Hero's mind or body."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from lnoe_gui.engine.decision import Flow
from lnoe_gui.last_night.actions.piles import begin_effect, end_effect
from lnoe_gui.last_night.actions.random_building import random_building
from lnoe_gui.last_night.actions.responses import choose_among_heroes
from lnoe_gui.last_night.actions.wounds import turn_instead, wound
from lnoe_gui.last_night.definitions.cards.builders import (
    AT_THE_START,
    AT_THEIR_START,
    REMAINS,
    TWO_HEROES,
    afflict,
    afflictions,
    distract_a_pair,
    lose_the_turn,
    waiting_heroes,
    zombie_event,
)
from lnoe_gui.last_night.model import hooks
from lnoe_gui.last_night.model.hooks import Lull
from lnoe_gui.last_night.model.kinds import Ask
from lnoe_gui.last_night.model.rule import Rule, Source, Use
from lnoe_gui.last_night.model.state import HEROES, ZOMBIES, Figure
from lnoe_gui.last_night.model.table import Table

advanced = partial(zombie_event, deck="advanced")


def affliction(card: str, title: str, text: str) -> Rule:
    return advanced(card, title, 1, text, AT_THE_START, REMAINS)


errand = affliction(
    "ive-got-to-get-to-the",
    "I've Got to Get to the…",
    "One Hero cannot Search until it has entered a random building.",
)
errand.marker, errand.names_its_site = "search", True


def _send_on_an_errand(t: Table, source: Source, hero: Figure) -> Flow[None]:
    shut = [site for _, site in t.gather(hooks.ClosedSites(hero))]
    site = yield from random_building(
        t, errand, source.seat, lambda site: hero.zone not in site.zones and site.id not in shut
    )
    if site and hero.on_board:
        begin_effect(t, source, figure=hero.id, site=site.id)


errand.offer(Lull)(partial(afflictions, action=_send_on_an_errand))


@errand.modify(hooks.SearchBarred)
def _no_time_to_look(t: Table, source: Source, search: hooks.SearchBarred) -> str | None:
    site = t.board.sites[source.in_play.site or 0]
    is_bound = source.is_on(search.hero)
    return f"{t.name(search.hero)} must get to {site.phrase} first." if is_bound else None


@errand.modify(hooks.Lures)
def _call(t: Table, source: Source, lures: hooks.Lures) -> tuple[int, ...] | None:
    return t.board.sites[source.in_play.site or 0].zones if source.is_on(lures.hero) else None


@errand.trigger(hooks.HeroMoved)
def _get_there(t: Table, source: Source, moved: hooks.HeroMoved) -> None:
    site = t.board.sites[source.in_play.site or 0]
    if source.is_on(moved.hero) and not set(moved.path).isdisjoint(site.zones):
        end_effect(t, source.in_play)


haunted = affliction(
    "haunted-by-the-past",
    "Haunted by the Past",
    "A Hero who is not a Student becomes Strange. No Townsfolk can be played on it or its dice.",
)
haunted.offer(Lull)(partial(afflictions, suits=lambda t, hero: not t.has_keyword(hero, "Student")))
haunted.modify(hooks.ExtraKeywords)(
    lambda _t, source, asked: "Strange" if source.is_on(asked.hero) else None
)


@haunted.modify(hooks.CardBarred)
def _shunned(t: Table, source: Source, barred: hooks.CardBarred) -> str | None:
    is_shunned = source.is_on(barred.hero) and "Townsfolk" in t.rules[barred.card].keywords
    return (
        f"{source.rule.title}: no Townsfolk will help {t.name(barred.hero)}."
        if is_shunned
        else None
    )


pride = affliction(
    "overconfidence",
    "Overconfidence",
    "One Hero cannot leave a zone with a zombie. After each fight that it loses, 4+ ends this.",
)
pride.offer(Lull)(afflictions)


@pride.modify(hooks.MoveBarred)
def _stand_and_fight(t: Table, source: Source, move: hooks.MoveBarred) -> str | None:
    is_rooted = source.is_on(move.hero) and t.zombies_in(move.hero.zone)
    return (
        f"{source.rule.title}: {t.name(move.hero)} will not run from a zombie."
        if is_rooted
        else None
    )


@pride.trigger(hooks.FightLost)
def _humbled(t: Table, source: Source, lost: hooks.FightLost) -> None:
    hero = lost.fight.hero
    if source.is_on(hero) and t.check(
        HEROES, pride, 4, "A lesson learned", "As sure as ever", hero
    ):
        end_effect(t, source.in_play)


distrust = advanced(
    "i-dont-trust-em",
    "I Don't Trust 'em",
    1,
    "No Hero exchanges items until your next turn. "
    "Or it remains in play, and one Strange Hero cannot exchange.",
    AT_THE_START,
)


@distrust.offer(Lull)
def _sow_doubt(t: Table, source: Source, lull: Lull) -> Iterator[Use]:
    if t.at_start_of(ZOMBIES):
        yield Use(
            "No exchanges this round", partial(begin_effect, t, source, "zombie-turn"), mode="all"
        )
    yield from afflictions(t, source, lull, lambda t, hero: t.has_keyword(hero, "Strange"))


@distrust.modify(hooks.ExchangeBarred)
def _keep_to_yourself(t: Table, source: Source, swap: hooks.ExchangeBarred) -> str | None:
    if source.in_play.figure is None:
        return f"{source.rule.title}: no Hero exchanges items this round."
    is_wary = source.is_on(swap.hero)
    return f"{source.rule.title}: {t.name(swap.hero)} will not exchange items." if is_wary else None


bitten = advanced(
    "i-feel-kinda-strange",
    "I Feel Kinda Strange",
    2,
    "When a zombie wounds a Hero: that Hero's next wound turns it into a Zombie Hero instead.",
    "when a zombie has just wounded a Hero",
    REMAINS,
)


@bitten.offer(hooks.WoundTaken)
def _infect(t: Table, source: Source, taken: hooks.WoundTaken) -> Iterator[Use]:
    hero = taken.figure
    is_sick = any(e.card == bitten.id and e.figure == hero.id for e in t.world.effects)
    if hero.side == HEROES and taken.by and taken.by.side == ZOMBIES and not is_sick:
        yield Use(f"Infect {t.name(hero)}", partial(afflict, t, source, hero), pressing=True)


@bitten.trigger(hooks.WoundLanding)
def _succumb(t: Table, source: Source, landing: hooks.WoundLanding) -> Flow[None]:
    if source.is_on(landing.figure):
        yield from turn_instead(t, landing, bitten)


last_night = advanced(
    "our-last-night",
    "This Could Be Our Last Night on Earth",
    2,
    "Start of the Hero Turn: a Male and a Female Hero in one zone lose their turn, fights too.",
    f"{AT_THEIR_START}, on a Male and a Female Hero who share a zone",
    TWO_HEROES,
)


@last_night.offer(Lull)
def _swoon(t: Table, source: Source, lull: Lull) -> Iterator[Use]:
    def is_mixed(pair: tuple[Figure, Figure]) -> bool:
        return all(any(t.has_keyword(hero, sex) for hero in pair) for sex in ("Male", "Female"))

    return distract_a_pair(t, source, lull, is_mixed)


bickering = advanced(
    "bickering",
    "Bickering",
    1,
    "Start of the Hero Turn: two or more Heroes in one zone all lose their turn, fights included.",
    f"{AT_THEIR_START}, on a zone with two or more Heroes",
    TWO_HEROES,
)


@bickering.offer(Lull)
def _quarrel(t: Table, _: Source, lull: Lull) -> Iterator[Use]:
    for zone in dict.fromkeys(hero.zone for hero in waiting_heroes(t, lull)):
        if len(heroes := tuple(t.heroes_in(zone))) > 1:
            action = partial(lose_the_turn, t, bickering, heroes)
            yield Use(
                f"The Heroes in {t.place_name(zone)} lose their turn", action, True, zone=zone
            )


sacrifice = advanced(
    "unnecessary-self-sacrifice",
    "Unnecessary Self Sacrifice",
    2,
    "Before a fight with two Heroes in the zone: there is no fight, and one of them takes a wound. "
    "The Heroes choose who.",
    "just before a fight in a zone with two or more Heroes",
    TWO_HEROES,
)


@sacrifice.offer(Lull)
def _leap_in(t: Table, source: Source, lull: Lull) -> Iterator[Use]:
    fighter = lull.hero
    if lull.before != "fight" or fighter is None or len(t.heroes_in(fighter.zone)) < 2:
        return
    zone = fighter.zone

    def leap() -> Flow[None]:
        lull.closed = True
        if heroes := t.heroes_in(zone):
            prompt = f"{source.rule.title}: choose who takes the wound."
            victim = yield from choose_among_heroes(t, fighter.seat, Ask.SACRIFICE, prompt, heroes)
            yield from wound(t, victim, rule=sacrifice.id)

    yield Use("No fight", leap, detail="a Hero takes a wound", pressing=True)
