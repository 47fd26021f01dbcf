"""The Hero Turn: who acts next, and each Hero's exchange, ranged attack and fights."""

from __future__ import annotations

from collections.abc import Iterator

from lnoe_gui.engine.decision import PASS, Attempt, Decision, Flow, Option, pass_option
from lnoe_gui.engine.refusal import Refusal
from lnoe_gui.last_night.actions.fight import fight_next
from lnoe_gui.last_night.actions.items import (
    enforce_limits,
    give_option,
    hand_over,
    may_exchange,
    surplus,
)
from lnoe_gui.last_night.actions.responses import Offers, choose, why_item_is_barred, window
from lnoe_gui.last_night.actions.shooting import reach_of, why_no_shot
from lnoe_gui.last_night.model.causes import Cause
from lnoe_gui.last_night.model.hooks import Aiming, ExchangeBarred, HeroDone, Lull, Moment
from lnoe_gui.last_night.model.kinds import Ask, Do
from lnoe_gui.last_night.model.state import ACTED, HEROES, Figure
from lnoe_gui.last_night.model.table import Table
from lnoe_gui.last_night.turns.handover import end_turn


def choose_hero(t: Table) -> Flow[None]:
    waiting = [hero for hero in t.heroes if ACTED not in hero.marks]
    if not waiting:
        yield from end_turn(t)
        return
    seat = waiting[0].seat
    if t.first_time_in_step() and t.at_start_of(HEROES):
        others = [other for other in range(t.setup.players) if other != seat]
        yield from window(t, Lull("heroes"), others, "The Hero Turn is starting. Anything first?")
        return
    offers = Offers(t, seat, Lull())
    options = [
        Option(f"act:{hero.kind}", Do.ACT, f"{t.name(hero)}'s turn", target=hero.id)
        for hero in waiting
    ]

    def why_not(attempt: Attempt) -> Refusal | None:
        hero = t.world.figures.get(-1 if attempt.target is None else attempt.target)
        if hero and hero.side == HEROES and not attempt.card:
            return Refusal(Cause.HAS_ACTED if hero.on_board else Cause.DEAD, (t.name(hero),))
        return None

    option = yield Decision(
        seat,
        Ask.HERO_CHOICE,
        "Choose a Hero to act.",
        (*options, *offers.options),
        skippable=len(waiting) == 1,
        shared_with=[hero.seat for hero in waiting],
        explain=why_not,
    )
    if option.kind == Do.ACT:
        assert option.target is not None
        t.begin_step("hero-move", t.world.figures[option.target])
    else:
        yield from offers.perform(option)


def exchange(t: Table, hero: Figure) -> Flow[None]:
    """Shots are on offer here too, so that a Hero with company needs no extra click."""
    company = t.heroes_in(hero.zone)
    gifts = list(_gifts(t, hero, company))
    overloaded = any(surplus(t, other.items) for other in company)
    if gifts:
        moments: list[Moment] = [] if overloaded else [Aiming(hero), Lull("turn-end", hero)]
        offers = Offers(t, hero.seat, *moments)
        can_shoot = any(isinstance(offers.moment_of(o), Aiming) for o in offers.options)
        prompt = f"{t.name(hero)} may exchange items{', then shoot' if can_shoot else ''}."
        option = yield from _ask(
            t, hero, Ask.EXCHANGE, prompt, [*gifts, *offers.options], "Done" if overloaded else ""
        )
        if option.kind == Do.GIVE:
            yield from _give(t, hero, option)
            return
        if not overloaded:
            yield from _shoot_or_finish(t, hero, offers, option)
            return
    for other in company:
        yield from enforce_limits(t, other)
    t.begin_step("ranged", hero)


def ranged(t: Table, hero: Figure) -> Flow[None]:
    offers = Offers(t, hero.seat, Aiming(hero), Lull("turn-end", hero))
    can_shoot = any(isinstance(offers.moment_of(o), Aiming) for o in offers.options)
    prompt = f"{t.name(hero)} may {'shoot' if can_shoot else 'use an item or a card'}."
    option = yield from _ask(t, hero, Ask.RANGED, prompt, offers.options)
    yield from _shoot_or_finish(t, hero, offers, option)


def fights(t: Table, hero: Figure) -> Flow[None]:
    if t.first_time_in_step():
        t.progress.fights = [(hero.id, zombie.id) for zombie in t.zombies_in(hero.zone)]
    if t.progress.fights:
        yield from fight_next(t, t.progress.fights)
    else:
        yield from finish_hero(t, hero)


def finish_hero(t: Table, hero: Figure) -> Flow[None]:
    """A Hero's turn is over, whether or not it has lived through it."""
    yield from t.happen(HeroDone(hero))
    t.progress.under_way = True
    t.mark(hero, ACTED)
    t.begin_step("hero-choice")


def _ask(
    t: Table, hero: Figure, kind: Ask, prompt: str, options: list[Option], done: str = ""
) -> Flow[Option]:
    finish = pass_option(done or ("Fight" if t.zombies_in(hero.zone) else "End turn"))
    return (
        yield Decision(
            hero.seat,
            kind,
            prompt,
            (*options, finish),
            figure=hero.id,
            skippable=True,
            explain=lambda tried: _why_no_gift(t, hero, tried) or _why_no_shot(t, hero, tried),
        )
    )


def _shoot_or_finish(t: Table, hero: Figure, offers: Offers, option: Option) -> Flow[None]:
    is_shot = isinstance(offers.moment_of(option), Aiming)
    if is_shot and t.world.step != "ranged":
        t.begin_step("ranged", hero)
    if option.kind != PASS:
        yield from offers.perform(option)
    if is_shot or option.kind == PASS:
        t.begin_step("hero-fight", hero)


def _gifts(t: Table, hero: Figure, company: list[Figure]) -> Iterator[Option]:
    for other in company:
        if may_exchange(t, hero, other):
            for giver, taker in ((hero, other), (other, hero)):
                for item in giver.items:
                    if item.id not in t.progress.exchanged:
                        yield give_option(t, giver, item, taker)


def _give(t: Table, hero: Figure, option: Option) -> Flow[None]:
    assert option.figure is not None and option.target is not None
    giver, taker = t.world.figures[option.figure], t.world.figures[option.target]
    item = next(item for item in giver.items if item.id == option.item)
    # An item moves once in an exchange, so the step always ends.
    t.progress.exchanged.append(item.id)
    if giver.seat != hero.seat:
        prompt = f"{t.name(taker)} asks {t.name(giver)} for the {t.rules[item.card].title}."
        choices = [(option, True), (pass_option("Keep it"), False)]
        if not (yield from choose(giver.seat, Ask.CONSENT, prompt, choices, giver)):
            t.note(f"{t.name(giver)} keeps the {t.rules[item.card].title}", HEROES)
            return
    hand_over(t, giver, item, taker)


def _why_no_gift(t: Table, hero: Figure, attempt: Attempt) -> Refusal | None:
    company = t.heroes_in(hero.zone)
    is_gift = attempt.kind == Do.GIVE or (attempt.item is not None and attempt.zone is None)
    if not is_gift or len(company) < 2:
        return None
    named = [other for other in company if other.id in (attempt.figure, attempt.target)]
    parties = {hero.id, *(other.id for other in named)}
    for party in company:
        if (party.id in parties or len(parties) == 1) and (
            reason := t.objection(ExchangeBarred(party))
        ):
            return reason
    return None


def _why_no_shot(t: Table, hero: Figure, attempt: Attempt) -> Refusal | None:
    weapons = [i for i in hero.items if t.rules[i.card].reach and attempt.card in ("", i.card)]
    if not weapons or attempt.zone is None:
        return None
    if not t.zombies_in(attempt.zone):
        return Refusal(Cause.NO_TARGET)
    reaches = [
        reach_of(t, hero, t.rules[i.card]) for i in weapons if not why_item_is_barred(t, hero, i)
    ]
    if not reaches:
        return why_item_is_barred(t, hero, weapons[0])
    return why_no_shot(t, hero.zone, attempt.zone, max(reaches))
