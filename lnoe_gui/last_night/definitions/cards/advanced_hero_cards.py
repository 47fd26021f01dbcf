"""The Hero event cards of the Advanced game and of Blood in the Forest."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from lnoe_gui.engine.decision import Decision, Flow, Option, pass_option
from lnoe_gui.last_night.actions import fight_dice as dice
from lnoe_gui.last_night.actions.any_time import AnyTime, at_any_time, is_in_peril
from lnoe_gui.last_night.actions.bout import Result, result_of
from lnoe_gui.last_night.actions.cancelling import cancel_play
from lnoe_gui.last_night.actions.fight import current_bout
from lnoe_gui.last_night.actions.hero_paths import Ground
from lnoe_gui.last_night.actions.items import draw_hero_card, gain_card, take_from_deck
from lnoe_gui.last_night.actions.piles import begin_effect, end_effect
from lnoe_gui.last_night.actions.responses import choose
from lnoe_gui.last_night.actions.travel import travel
from lnoe_gui.last_night.actions.wounds import prevent
from lnoe_gui.last_night.actions.zombie_movement import Hunger, move_option
from lnoe_gui.last_night.definitions.cards.basic_hero_cards import event, one_more_die
from lnoe_gui.last_night.model import hooks
from lnoe_gui.last_night.model.events import DISCARD
from lnoe_gui.last_night.model.hooks import Fighting, Lull
from lnoe_gui.last_night.model.rule import RULES, Rule, Source, Use
from lnoe_gui.last_night.model.state import HEROES, Figure, Until
from lnoe_gui.last_night.model.table import Table

advanced = partial(event, deck="advanced")
forest = partial(event, deck="forest")

needed = Rule(
    "just-what-i-needed",
    "Just What I Needed",
    "immediate",
    "Take any other Hero discard, or a scenario search item from the deck. "
    "If there is neither, draw a card.",
    copies={"advanced": 4},
)


def take_one_of(
    t: Table, hero: Figure, rule: Rule, discards: list[str], deck: list[str]
) -> Flow[bool]:
    """Have a Hero take one of these cards. False if there are none."""
    choices = [
        (
            Option(
                f"take:{pile}:{card}",
                "take",
                f"Take {RULES[card].title} from the {pile}",
                pick=card,
            ),
            (pile, card),
        )
        for pile, cards in (("deck", deck), ("discards", discards))
        for card in sorted(set(cards))
    ]
    if not choices:
        return False
    prompt = f"{rule.title}: choose a card for {t.name(hero)}."
    options = tuple(option for option, _ in choices)
    # Asked even if there is one, as the number of choices would tell what the deck holds.
    picked = yield Decision(hero.seat, "take-card", prompt, options, figure=hero.id, secret=True)
    pile, card = dict(choices)[picked]
    if pile == "deck":
        take_from_deck(t, hero, card, rule.id)
    else:
        gain_card(t, hero, card, DISCARD, rule.id)
    return True


@needed.on_draw
def _find_it(t: Table, source: Source) -> Flow[None]:
    hero = source.hero
    discards = [card for card in t.world.discards[HEROES] if card != needed.id]
    sought = [card for card in t.world.decks[HEROES] if card in t.fixtures.search_items]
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


def has_a_heroic_card(t: Table, hero: Figure) -> bool:
    return any(e.figure == hero.id and "Heroic" in RULES[e.card].keywords for e in t.world.effects)


def _is_on(_: Table, source: Source, asked: hooks.WinsTies | hooks.KillsOnAnyWin) -> bool | None:
    return source.is_on(asked.hero) or None


def _inspire(t: Table, source: Source, moment: Fighting | Lull, until: Until) -> Iterator[Use]:
    def inspire(hero: Figure) -> Flow[None]:
        if hero.on_board:
            begin_effect(t, source, until, figure=hero.id)
            if t.fight and t.fight.hero is hero:
                (dice.win_ties if source.rule is resolve else dice.make_lethal)(t, source.rule)
                yield from dice.add_dice(t, source.rule, HEROES)

    gift = "it wins ties" if source.rule is resolve else "any win kills"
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


close_call = forest(
    "close-call",
    "Close Call",
    2,
    "When a Hero is about to take a wound, prevent it on 4+. "
    "Either way, the Hero may then move up to two zones.",
    "when a Hero is about to take a wound",
)


@close_call.offer(hooks.Wounding)
def _dive(t: Table, _: Source, wounding: hooks.Wounding) -> Iterator[Use]:
    hero = wounding.figure

    def scramble() -> Flow[None]:
        moves = [move_option(t, hero, path) for path in Ground(t, hero).paths(2).values()]
        choices = [(option, option.path) for option in (*moves, pass_option("Stay"))]
        prompt = f"{close_call.title}: {t.name(hero)} may move up to 2 zones."
        yield from travel(
            t, hero, (yield from choose(hero.seat, "scramble", prompt, choices, hero, 2))
        )

    def dive() -> None:
        wounding.afterwards.append(scramble)
        if t.check(HEROES, close_call, 4, f"{t.name(hero)} dives clear", "Too slow", hero):
            prevent(t, wounding, close_call)

    if hero.side == HEROES:
        yield Use("Prevent it on 4+, then move", dive, pressing=True)


lesson = forest("hard-lesson", "Hard Lesson", 2, "One Hero gains 2 experience.", "at any time")


@at_any_time(lesson)
def _learn(t: Table, _: Source, moment: AnyTime) -> Iterator[Use]:
    for hero in t.heroes:
        action = partial(t.change_experience, hero.id, 2)
        pressing = t.experience(hero.id) > 0 and is_in_peril(t, moment, hero)
        yield Use(f"{t.name(hero)} gains 2 experience", action, pressing, target=hero.id)


last_stand = forest(
    "last-stand",
    "Last Stand",
    2,
    "A Hero in a fight spends 1 experience to roll two more Fight Dice.",
    "in the fight of a Hero who has experience to spend",
)


@last_stand.offer(Fighting)
def _dig_in(t: Table, _: Source, fight: Fighting) -> Iterator[Use]:
    def dig_in() -> Flow[None]:
        t.change_experience(fight.hero.id, -1)
        yield from dice.add_dice(t, last_stand, HEROES, 2)

    if t.experience(fight.hero.id):
        yield Use("Two more dice, for 1 experience", dig_in, dice.another_die_could_help(t, HEROES))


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
