"""The abilities that Hero sheets name."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from lnoe_gui.engine.decision import Flow
from lnoe_gui.last_night.actions import fight_dice as dice
from lnoe_gui.last_night.actions.any_time import AnyTime, at_any_time
from lnoe_gui.last_night.actions.cancelling import cancels, parries
from lnoe_gui.last_night.actions.fight import fight_next, standing_in
from lnoe_gui.last_night.actions.items import draw_hero_card, gain_card, take_from_deck
from lnoe_gui.last_night.actions.piles import move_card
from lnoe_gui.last_night.actions.responses import choose_figure
from lnoe_gui.last_night.actions.wounds import can_pay_a_wound, check_for_death, heal, kill, prevent
from lnoe_gui.last_night.model import events as ev
from lnoe_gui.last_night.model import hooks
from lnoe_gui.last_night.model.events import DECK, DISCARD
from lnoe_gui.last_night.model.kinds import Ask
from lnoe_gui.last_night.model.rule import RULES, Action, Rule, Source, Use, run
from lnoe_gui.last_night.model.state import HEROES, ZOMBIES
from lnoe_gui.last_night.model.table import Table


def ability(title: str, text: str, when: str = "", *, house: bool = False) -> Rule:
    return Rule(title.lower().replace(" ", "-"), title, "ability", text, when=when, house=house)


youth = ability(
    "Youth",
    "Instead of moving or Searching, heal fully.",
    "instead of moving or Searching, when wounded",
    house=True,
)


@youth.offer(hooks.Acting)
def _rest(t: Table, source: Source, acting: hooks.Acting) -> Iterator[Use]:
    if acting.hero is source.holder and acting.hero.wounds:
        yield Use("Rest and heal", partial(heal, t, acting.hero, youth.id))


def starts_with(title: str, card: str) -> None:
    gear = ability(title, f"Starts with a {card.title()}.")

    @gear.trigger(hooks.Entering)
    def equip(t: Table, source: Source, entering: hooks.Entering) -> None:
        if entering.hero is not source.holder:
            return
        if card in t.world.decks[HEROES]:
            take_from_deck(t, source.hero, card, gear.id)
        elif card in t.world.discards[HEROES]:
            gain_card(t, source.hero, card, DISCARD, gear.id)


starts_with("Sidearm", "revolver")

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
        yield Use("Take a Revolver", action)


def _bars_guns(t: Table, source: Source, barred: hooks.ItemBarred, but: str = "") -> str | None:
    card = RULES[barred.item.card]
    if barred.hero is source.holder and "Gun" in card.keywords and card.id != but:
        return f"{source.rule.title}: {t.name(barred.hero)} cannot fire the {card.title}."
    return None


ability("Man of Peace", "Cannot fire any Gun.", house=True).modify(hooks.ItemBarred)(_bars_guns)
small_hands = ability("Small Hands", "The Revolver is her only Gun.", house=True)
small_hands.modify(hooks.ItemBarred)(partial(_bars_guns, but="revolver"))

spirit = ability(
    "Strength of Spirit",
    "Take a wound, then cancel a Zombie card on 3+. Repeatable, even with his last wound.",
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
    "While moving, he may fight every zombie in a zone that he enters, then move on.",
    "when zombies stop his move with steps to spare",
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


ability("Never Say Die", "Wins ties in a fight.").modify(hooks.WinsTies)(
    lambda _t, source, ties: ties.hero is source.holder or None
)
ability("Track Star", "Adds 1 to his move roll.").modify(hooks.MoveBonus)(
    lambda _t, source, move: 1 if move.hero is source.holder else None
)

lucky = ability(
    "Lucky",
    "Once a fight, make her zombie re-roll its dice.",
    "once in each of her fights",
    house=True,
)


@lucky.offer(hooks.Fighting)
def _push_her_luck(t: Table, source: Source, fight: hooks.Fighting) -> Iterator[Use]:
    if fight.hero is source.holder:
        action = partial(dice.reroll_zombie, t, lucky)
        pressing = dice.reroll_could_help_hero(t, ZOMBIES)
        yield Use("The zombie re-rolls", action, pressing, once=lucky.id)


home_ground = ability(
    "Home Ground",
    "Rolls one more Fight Die in the Cornfield, the Farmhouse and the Barn.",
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


handy = ability("Handy", "Adds 1 to the break tests of her hand weapons.", house=True)


@handy.modify(hooks.BreakBonus)
def _mend(_: Table, source: Source, test: hooks.BreakBonus) -> int | None:
    is_hand_weapon = "Hand Weapon" in RULES[test.item.card].keywords
    return 1 if test.hero is source.holder and is_hand_weapon else None


first_aid = ability(
    "First Aid", "At the end of the Hero Turn, heal one wound on another Hero in her zone."
)


@first_aid.trigger(hooks.TurnEnding)
def _tend(t: Table, source: Source, ending: hooks.TurnEnding) -> Flow[None]:
    nurse = source.hero
    patients = [hero for hero in t.heroes_in(nurse.zone) if hero is not nurse and hero.wounds]
    if ending.side == HEROES and patients:
        prompt = f"{first_aid.title}: choose whom {t.name(nurse)} heals."
        patient = yield from choose_figure(t, source.seat, Ask.TEND, prompt, patients)
        heal(t, patient, first_aid.id, 1)


resourceful = ability(
    "Resourceful",
    "When he draws a Hero card, he draws two, keeps one and discards the other.",
    house=True,
)


resourceful.modify(hooks.DrawChoices)(
    lambda _t, source, draw: 2 if draw.hero is source.holder else None
)

interrogate = ability(
    "Dig Deeper",
    "After a Search, he may discard the top two Hero cards to draw one more.",
    "just after he has drawn for a Search",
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


redemption = ability(
    "Redemption",
    "Once a turn, roll for any fight in her zone: on 5+ it is called off.",
    "once a turn, in a fight in her zone",
    house=True,
)


@redemption.offer(hooks.Fighting)
def _intercede(t: Table, source: Source, fight: hooks.Fighting) -> Iterator[Use]:
    nun = source.hero

    def intercede() -> None:
        t.mark(nun, redemption.id)
        if t.check(HEROES, redemption, 5, "The fight is stopped", "The fight goes on", nun):
            dice.call_off(t, redemption)

    if fight.zone == nun.zone and redemption.id not in nun.marks:
        yield Use("Call off the fight on 5+", intercede, not dice.hero_is_winning(t))


dark_past = ability(
    "Dark Past", "Once a fight, a 6 among her Fight Dice heals one wound.", house=True
)


@dark_past.trigger(hooks.DiceLanded)
def _harden(t: Table, source: Source, landed: hooks.DiceLanded) -> None:
    fight = landed.fight
    if fight.hero is source.holder and dark_past.id not in fight.used and dice.sixes(t, HEROES):
        fight.used.append(dark_past.id)
        heal(t, fight.hero, dark_past.id, 1)


starts_with("Night Patrol", "flashlight")

intuition = ability("Intuition", "When she would take a wound, roll: a 6 ignores it.")


@intuition.trigger(hooks.Wounding)
def _see_it_coming(t: Table, source: Source, wounding: hooks.Wounding) -> None:
    hero = source.hero
    if wounding.figure is hero and t.check(
        HEROES, intuition, 6, f"{t.name(hero)} sees it coming", "It catches her", hero
    ):
        prevent(t, wounding, intuition)


hide = ability(
    "Hide",
    "Once a fight, roll: on 4+ her fight is called off.",
    "once in each of her fights",
)


@hide.offer(hooks.Fighting)
def _duck(t: Table, source: Source, fight: hooks.Fighting) -> Iterator[Use]:
    def duck() -> None:
        if t.check(HEROES, hide, 4, "It loses sight of her", "It finds her", fight.hero):
            dice.call_off(t, hide)

    if fight.hero is source.holder:
        yield Use("Call off the fight on 4+", duck, not dice.hero_is_winning(t), once=hide.id)


def _cheer(t: Table, source: Source, extra: hooks.ExtraDice) -> int | None:
    is_friend = extra.side == HEROES and extra.hero is not source.holder
    return 1 if is_friend and standing_in(t, extra) == source.hero.zone else None


ability("Beauty", "Male Heroes in her zone roll one more Fight Die.").modify(hooks.ExtraDice)(
    lambda t, source, extra: _cheer(t, source, extra) if t.has_keyword(extra.hero, "Male") else None
)


reckless = ability(
    "Reckless",
    "When he beats a zombie without killing it, he may take a wound to kill it.",
    "when he has beaten a zombie without doubles",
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


brawling = ability(
    "Brawling",
    "When a Fight card is played against him, roll: 4+ cancels it.",
    "when a Zombie Fight card is played against him",
    house=True,
)
brawling.offer(hooks.Playing)(partial(parries, need=4))


# No shipped Hero has these last two. Players' own Heroes and saved games may.
spur = ability("Spur Them On", "Other Heroes in her zone roll one more Fight Die.", house=True)
spur.modify(hooks.ExtraDice)(_cheer)

scrapper = ability(
    "Scrapper",
    "Once a fight, re-roll one of his Fight Dice.",
    "once in each of his fights",
    house=True,
)


@scrapper.offer(hooks.Fighting)
def _swing_again(t: Table, source: Source, fight: hooks.Fighting) -> Iterator[Use]:
    for use in dice.single_rerolls(t, scrapper) if fight.hero is source.holder else ():
        use.once = scrapper.id
        yield use
