"""The abilities that Hero sheets name."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from lnoe_gui.engine.decision import Flow
from lnoe_gui.last_night.actions import fight_dice as dice
from lnoe_gui.last_night.actions.any_time import AnyTime, at_any_time
from lnoe_gui.last_night.actions.cancelling import cancels
from lnoe_gui.last_night.actions.fight import fight_next
from lnoe_gui.last_night.actions.items import draw_hero_card, gain_card
from lnoe_gui.last_night.actions.piles import move_card
from lnoe_gui.last_night.actions.responses import choose_figure
from lnoe_gui.last_night.actions.wounds import can_pay_a_wound, check_for_death, heal, kill
from lnoe_gui.last_night.model import events as ev
from lnoe_gui.last_night.model import hooks
from lnoe_gui.last_night.model.events import DECK, DISCARD
from lnoe_gui.last_night.model.kinds import Ask
from lnoe_gui.last_night.model.rule import Action, Rule, Source, Use, run
from lnoe_gui.last_night.model.state import HEROES
from lnoe_gui.last_night.model.table import Table


def ability(title: str, text: str, when: str = "", *, house: bool = False) -> Rule:
    return Rule(title.lower().replace(" ", "-"), title, "ability", text, when=when, house=house)


man_of_action = ability(
    "Man of Action",
    "Instead of a Search, take a Revolver from the discards.",
    "instead of a Search, when a Revolver is in the discards",
)
man_of_action.replaces_search = True


@man_of_action.offer(hooks.Acting)
def _rearm(t: Table, source: Source, acting: hooks.Acting) -> Iterator[Use]:
    if acting.hero is source.holder and acting.searching and "revolver" in t.world.discards[HEROES]:
        action = partial(gain_card, t, acting.hero, "revolver", DISCARD, man_of_action.id)
        yield Use(f"Take a {t.rules['revolver'].title}", action)


small_hands = ability("Small Hands", "The Revolver is the only Gun that you can use.", house=True)


@small_hands.modify(hooks.ItemBarred)
def _too_heavy(t: Table, source: Source, barred: hooks.ItemBarred) -> str | None:
    card = t.rules[barred.item.card]
    if barred.hero is source.holder and "Gun" in card.keywords and card.id != "revolver":
        return f"{source.rule.title}: {t.name(barred.hero)} cannot fire the {card.title}."
    return None


spirit = ability(
    "Strength of Spirit",
    "Take a wound, then cancel a Zombie card on 3+. Repeatable, even with your last wound.",
    "on a Zombie card that is being played or remains in play",
)


@spirit.offer(hooks.Playing)
@at_any_time(spirit)
def _pray(t: Table, source: Source, moment: hooks.Playing | AnyTime) -> Iterator[Use]:
    hero = source.hero

    def pray(cancel: Action) -> Flow[None]:
        # The wound is a price, so nothing prevents it; and he rolls even if it is his last.
        t.emit(ev.Wounded(hero.id, rule=spirit.id))
        (face,) = t.roll(
            HEROES,
            "card",
            lambda face: f"{t.name(hero)}'s prayer {'is answered' if face >= 3 else 'fails'}",
            need=3,
            figure=hero,
            rule=spirit.id,
        )
        if face >= 3:
            yield from run(cancel)
        yield from t.happen(hooks.WoundLanding(hero, None))
        yield from check_for_death(t, hero, None, spirit.id)

    for use in cancels(t, spirit, moment) if can_pay_a_wound(t, hero) else ():
        use.label = f"{use.label} on 3+, for {'a wound' if hero.health_left > 1 else 'his life'}"
        use.action = partial(pray, use.action)
        use.pressing &= hero.health_left > 1
        yield use


blitz = ability(
    "Blitz",
    "While moving, you may fight every zombie in a zone that you enter, then move on.",
    "when zombies stop its Hero's move with steps to spare",
)


@blitz.offer(hooks.Halted)
def _charge(t: Table, source: Source, halted: hooks.Halted) -> Iterator[Use]:
    hero = source.hero

    def charge() -> Flow[None]:
        fights = [(hero.id, zombie.id) for zombie in t.zombies_in(hero.zone)]
        while fights:
            yield from fight_next(t, fights)
        halted.closed = True

    if halted.hero is hero:
        yield Use("Fight now, then move on", charge, pressing=True)


home_ground = ability(
    "Home Ground",
    "You roll one more Fight Die in the Cornfield, the Farmhouse and the Barn.",
    house=True,
)
_FARM = ("Farmhouse", "Barn")


@home_ground.modify(hooks.ExtraDice)
def _at_home(t: Table, source: Source, extra: hooks.ExtraDice) -> int | None:
    if extra.hero is not source.holder or extra.side != HEROES:
        return None
    sites = (t.board.sites[site] for site in t.board.zones[extra.zone].sites)
    farm = [t.board.site_named(name) for name in _FARM]
    return 1 if any(site.rule == "cornfield" or site in farm for site in sites) else None


first_aid = ability(
    "First Aid", "At the end of the Hero Turn, heal one wound on another Hero in your zone."
)


@first_aid.trigger(hooks.TurnEnding)
def _tend(t: Table, source: Source, ending: hooks.TurnEnding) -> Flow[None]:
    nurse = source.hero
    patients = [hero for hero in t.heroes_in(nurse.zone) if hero is not nurse and hero.wounds]
    if ending.side == HEROES and patients:
        prompt = f"{source.rule.title}: choose whom {t.name(nurse)} heals."
        patient = yield from choose_figure(t, source.seat, Ask.TEND, prompt, patients)
        heal(t, patient, first_aid.id, 1)


interrogate = ability(
    "Dig Deeper",
    "After a Search, you may discard the top two Hero cards to draw one more.",
    "just after its Hero has drawn for a Search",
    house=True,
)


@interrogate.offer(hooks.SearchMade)
def _dig_deeper(t: Table, source: Source, search: hooks.SearchMade) -> Iterator[Use]:
    deck = t.world.decks[HEROES]

    def dig() -> Flow[None]:
        search.closed = True
        for _ in range(2):
            move_card(t, deck[-1], DECK, DISCARD, interrogate.id)
        yield from draw_hero_card(t, source.hero)

    if search.hero is source.holder and search.drew and len(deck) > 2:
        yield Use("Discard two, draw one more", dig, pressing=True)


dark_past = ability(
    "Dark Past", "Once a fight, a 6 among your Fight Dice heals one wound.", house=True
)


@dark_past.trigger(hooks.DiceLanded)
def _harden(t: Table, source: Source, landed: hooks.DiceLanded) -> None:
    fight = landed.fight
    if fight.hero is source.holder and dark_past.id not in fight.used and dice.sixes(t, HEROES):
        fight.used.append(dark_past.id)
        heal(t, fight.hero, dark_past.id, 1)


reckless = ability(
    "Reckless",
    "When you beat a zombie without killing it, you may take a wound to kill it.",
    "when its Hero has beaten a zombie without doubles",
    house=True,
)


@reckless.offer(hooks.FendedOff)
def _follow_through(t: Table, source: Source, fended: hooks.FendedOff) -> Iterator[Use]:
    hero, zombie = source.hero, fended.fight.zombie

    def pay() -> Flow[None]:
        t.emit(ev.Wounded(hero.id, rule=reckless.id))
        yield from t.happen(hooks.WoundLanding(hero, None))
        yield from check_for_death(t, hero, None, reckless.id)

    def follow_through() -> Flow[None]:
        """If it costs his life, he takes the zombie with him first."""
        fended.closed, is_last = True, hero.health_left == 1
        yield from () if is_last else pay()
        yield from kill(t, zombie, hero, reckless.id)
        yield from pay() if is_last and hero.on_board else ()

    if fended.fight.hero is hero and zombie.on_board and can_pay_a_wound(t, hero):
        price = "a wound" if hero.health_left > 1 else "his life"
        yield Use(f"Kill it, for {price}", follow_through, hero.health_left > 1)
