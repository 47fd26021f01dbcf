"""The Advanced Zombie cards, apart from the afflictions."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from itertools import pairwise

from lnoe_gui.board.board import Site
from lnoe_gui.engine.decision import Flow, pass_option
from lnoe_gui.last_night.actions.any_time import AnyTime, at_any_time
from lnoe_gui.last_night.actions.cancelling import cancel_play
from lnoe_gui.last_night.actions.piles import (
    begin_effect,
    end_effect,
    mill_hero_deck,
    move_card,
    shuffle,
)
from lnoe_gui.last_night.actions.responses import card_option, choose, choose_zone
from lnoe_gui.last_night.actions.searching import why_no_search
from lnoe_gui.last_night.actions.spawning import in_pool, place_zombie, recall_option
from lnoe_gui.last_night.definitions.cards.builders import immediate, zombie_event
from lnoe_gui.last_night.model import events as ev
from lnoe_gui.last_night.model import hooks
from lnoe_gui.last_night.model.content import RETURNABLE
from lnoe_gui.last_night.model.events import DECK, DISCARD, GONE
from lnoe_gui.last_night.model.hooks import Lull, Playing
from lnoe_gui.last_night.model.kinds import Ask, Do
from lnoe_gui.last_night.model.rule import Source, Use
from lnoe_gui.last_night.model.state import HEROES, ZOMBIES, Figure, Side
from lnoe_gui.last_night.model.table import Table

advanced = partial(zombie_event, deck="advanced")

turncoat = advanced(
    "my-god-hes-a-zombie",
    "My God, He's a Zombie",
    1,
    "On 4+, cancel a Townsfolk and remove it from the game. "
    "Or, at the start of your turn, put a zombie next to any Hero.",
    "on a Townsfolk being played, or at the start of a Zombie Turn",
)


@turncoat.offer(Playing)
def _unmask(t: Table, _: Source, playing: Playing) -> Iterator[Use]:
    card = t.rules[playing.card]

    def unmask() -> None:
        if t.check(
            ZOMBIES, turncoat, 4, f"{card.title} has turned", f"{card.title} is alive and well"
        ):
            playing.banished = True
            cancel_play(t, turncoat, playing)

    if "Townsfolk" in card.keywords:
        yield Use(f"Cancel {card.title} on 4+", unmask, pressing=True, mode="cancel")


@turncoat.offer(Lull)
def _lurk(t: Table, source: Source, lull: Lull) -> Iterator[Use]:
    def lurk(zones: tuple[int, ...]) -> Flow[None]:
        zone = yield from choose_zone(
            t, source.seat, Ask.OCCUPY, "Choose where the zombie appears.", zones
        )
        place_zombie(t, source.seat, zone, turncoat.id)

    for hero in t.heroes if t.at_start_of(ZOMBIES) and in_pool(t, source.seat) else ():
        action = partial(lurk, t.board.adjacent[hero.zone])
        yield Use(
            f"A zombie appears next to {t.name(hero)}",
            action,
            lull.before == "horde",
            target=hero.id,
        )


locked = advanced(
    "locked-door",
    "Locked Door",
    2,
    "When a Hero is about to pass a door, its move ends there instead.",
    "when a Hero is about to pass a door",
)


locked.copies["hunger"] = 1
locked.marker = "locked-door-token"


@locked.offer(hooks.PassingDoor)
def _lock(t: Table, source: Source, door: hooks.PassingDoor) -> Iterator[Use]:
    here = door.hero.zone

    def lock() -> None:
        door.closed = True
        if t.granting(hooks.LocksHold()):
            begin_effect(t, source, zone=here, beyond=door.beyond)

    # A Door token is open all game.
    is_cut = any({token.zone, token.beyond} == {here, door.beyond} for token in t.world.tokens)
    if not is_cut and not t.ignores(door.hero, locked):
        yield Use(f"{t.name(door.hero)} stops here", lock, pressing=True)


def _can_unlock(t: Table, hero: Figure) -> bool:
    return any(locked.id in t.rules[item.card].ignores for item in hero.items)


@locked.modify(hooks.ShutDoors)
def _stay_shut(t: Table, source: Source, asked: hooks.ShutDoors) -> tuple[int, int] | None:
    one, other = source.in_play.zone, source.in_play.beyond
    return None if one is None or other is None or _can_unlock(t, asked.hero) else (one, other)


@locked.trigger(hooks.HeroMoved)
def _unlock(t: Table, source: Source, moved: hooks.HeroMoved) -> None:
    door = {source.in_play.zone, source.in_play.beyond}
    steps = pairwise((moved.start, *moved.path))
    if _can_unlock(t, moved.hero) and any(door == set(step) for step in steps):
        t.note(f"{t.name(moved.hero)} opens the locked door", HEROES, locked.id)
        end_effect(t, source.in_play)


leave_it = advanced(
    "theres-no-time-leave-it",
    "There's No Time, Leave It!",
    1,
    "Pick a Hero discard. It is gone for good.",
    "at any time, when there are Hero discards",
)


@at_any_time(leave_it)
def _abandon(t: Table, source: Source, moment: AnyTime) -> Iterator[Use]:
    discards = t.world.discards[HEROES]

    def abandon() -> Flow[None]:
        choices = [
            (card_option(t, Do.BANISH, card, "Remove"), card) for card in sorted(set(discards))
        ]
        if choices:
            card = yield from choose(
                source.seat,
                Ask.BANISH_CARD,
                "Choose a Hero discard to remove.",
                choices,
                spread=True,
            )
            move_card(t, card, DISCARD, GONE, leave_it.id)

    if discards:
        yield Use("Remove a Hero discard", abandon, _could_be_taken_back(t, moment))


def _could_be_taken_back(t: Table, moment: AnyTime) -> bool:
    """The item just lost, by any Pick Up; or any discard, by the Hero about to act."""
    if not isinstance(moment, Lull) or moment.hero is None:
        return False
    discards, site = t.world.discards[HEROES], t.building_at(moment.hero.zone)
    if moment.before == "pick-up":
        at_hand = any(discards[-1] in cards for cards in t.derived.pick_ups)
        return at_hand or any(_has_a_find(t, hero, t.board.sites[0]) for hero in t.heroes)
    if moment.before != "move" or site is None or why_no_search(t, moment.hero):
        return False
    at_hand = any(card in discards for card in t.derived.pick_ups[site.id])
    return at_hand or _has_a_find(t, moment.hero, site)


def _has_a_find(t: Table, hero: Figure, site: Site) -> bool:
    """Whether an ability of its own would give it something in place of a Search there."""
    acting = hooks.Acting(hero, site)
    own = (s for s in t.offering(hooks.Acting) if s.holder is hero and s.rule.replaces_search)
    return any(any(source.rule.offers[hooks.Acting](t, source, acting)) for source in own)


nightmare = immediate(
    "living-nightmare",
    "Living Nightmare",
    1,
    "Now, and at the start of each Zombie Turn, discard the top Hero card. "
    "Zombie Heroes roll two more Fight Dice.",
    "skull",
    "advanced",
)
nightmare.trigger(hooks.TurnStarting)(lambda t, _source, _start: mill_hero_deck(t, 1, nightmare.id))


@nightmare.on_draw
def _begin_the_nightmare(t: Table, source: Source) -> None:
    begin_effect(t, source)
    mill_hero_deck(t, 1, nightmare.id)


@nightmare.modify(hooks.ExtraDice)
def _familiar_faces(t: Table, _: Source, extra: hooks.ExtraDice) -> int | None:
    is_turned = extra.zombie is not None and extra.zombie.kind in t.derived.sheets
    return 2 if extra.side == ZOMBIES and is_turned else None


endless = immediate(
    "night-that-never-ends",
    "Night That Never Ends",
    1,
    "Shuffle every discarded copy of one Zombie card into its deck. The Heroes may do likewise.",
    deck="advanced",
)


@endless.on_draw
def _turn_back_the_clock(t: Table, source: Source) -> Flow[None]:
    choosers: tuple[tuple[Side, int], ...] = ((ZOMBIES, source.seat), (HEROES, t.spokesman(HEROES)))
    for side, seat in choosers:
        discards = t.world.discards[side]
        choices = [(card_option(t, Do.RETURN, c, "Return every"), c) for c in sorted(set(discards))]
        if side == HEROES or not choices:
            choices.append((pass_option("None"), ""))
        prompt = (
            f"{source.rule.title}: choose the card whose discarded copies go back into your deck."
        )
        seats = t.seats_of(HEROES) if side == HEROES else ()
        card = yield from choose(
            seat, Ask.RETURN_CARD, prompt, choices, shared_with=seats, spread=True
        )
        if card:
            while card in discards:
                move_card(t, card, DISCARD, DECK, endless.id)
            shuffle(t, side)


rotten = immediate(
    "rotten-bodies",
    "Rotten Bodies",
    1,
    "Return D6 ordinary zombies to the pool. No zombie can be killed until your next turn.",
    deck="advanced",
)


@rotten.on_draw
def _crumble(t: Table, source: Source) -> Flow[None]:
    begin_effect(t, source, "zombie-turn")
    (count,) = t.roll(ZOMBIES, "card", "{} must go back to the pool".format, rule=rotten.id)
    standing = [zombie for zombie in t.zombies if t.is_a(zombie, RETURNABLE)]
    for left in range(min(count, len(standing)), 0, -1):
        choices = [(recall_option(t, zombie), zombie) for zombie in standing if zombie.on_board]
        prompt = f"{source.rule.title}: return {left} more to the pool."
        zombie: Figure = yield from choose(
            source.seat, Ask.CRUMBLE, prompt, choices, amount=left, routine=True
        )
        t.emit(ev.Removed(zombie.id, killed=False, rule=rotten.id))


rotten.modify(hooks.Unkillable)(lambda _t, _source, asked: asked.figure.side == ZOMBIES or None)
