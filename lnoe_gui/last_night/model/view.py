"""How events change the world, and what each side may see of both."""

from bisect import insort
from collections.abc import Collection

from msgspec import msgpack
from msgspec.structs import replace

from lnoe_gui.last_night.model import events as ev
from lnoe_gui.last_night.model.events import Event, Spot
from lnoe_gui.last_night.model.state import (
    HEROES,
    HIDDEN,
    OFF_BOARD,
    RED_KINDS,
    Figure,
    Item,
    Side,
    World,
)

_WORLD = msgpack.Decoder(World)
_CHANGE_NOTHING = frozenset((ev.Rolled, ev.CardPlayed, ev.Used, ev.Searched, ev.ShotFired))
"""The common ones, which need not be matched against every other kind."""


def view_of(world: World, sides: Collection[Side]) -> World:
    """A copy of the world with every card that these sides have not seen hidden."""
    view = _WORLD.decode(msgpack.encode(world))
    for deck in view.decks.values():
        deck[:] = [HIDDEN] * len(deck)
    for seat in view.seats:
        if seat.side not in sides:
            seat.hand = [HIDDEN] * (len(seat.hand) - len(seat.known)) + seat.known
            seat.peek = [HIDDEN] * len(seat.peek)
    return view


def seen_by(event: Event, sides: Collection[Side]) -> Event:
    """The event as these sides see it."""
    if isinstance(event, ev.CardMoved) and event.is_secret and event.side not in sides:
        return replace(event, card=HIDDEN)
    return event


def apply(world: World, event: Event) -> None:
    """Advance the true world by an event, or a view by that event as its sides see it."""
    # The commonest come first, and by their type, which is quicker than a match.
    if type(event) is ev.Moved:
        world.figures[event.figure].zone = event.path[-1]
    elif type(event) is ev.Marked:
        world.figures[event.figure].marks.append(event.mark)
    elif type(event) is ev.StepBegan:
        world.step, world.active = event.step, event.active
    elif type(event) not in _CHANGE_NOTHING:
        _apply_to_the_table(world, event)


def _apply_to_the_table(world: World, event: Event) -> None:
    match event:
        case ev.CardMoved():
            _take_card(world, event.side, event.card, event.source)
            _put_card(world, event)
        case ev.TurnBegan():
            world.side, world.round = event.side, event.round
            for figure in world.figures.values():
                figure.marks.clear()
        case ev.FightBegan() | ev.BoutChanged():
            world.bout = event.bout
        case ev.FightEnded():
            world.bout = None
        case ev.SunMoved():
            world.sun = event.sun
        case ev.Placed():
            world.figures[event.figure] = Figure(
                event.figure,
                event.side,
                event.kind,
                event.seat,
                event.zone,
                event.health,
                event.wounds,
                replaces=event.replaces,
            )
        case ev.Wounded():
            world.figures[event.figure].wounds += 1
        case ev.Healed():
            world.figures[event.figure].wounds -= event.wounds
        case ev.Removed():
            _remove(world, event)
        case ev.EffectBegan():
            world.effects.append(event.effect)
        case ev.EffectEnded():
            world.effects.remove(event.effect)
        case ev.Shuffled(discards=True):
            world.decks[event.side] += [HIDDEN] * len(world.discards[event.side])
            world.discards[event.side].clear()
        case ev.GameEnded():
            world.winner, world.ending, world.bout = event.winner, event.text, None
        case _:
            _apply_to_pieces(world, event)


def _apply_to_pieces(world: World, event: Event) -> None:
    match event:
        case ev.TokenPlaced():
            world.tokens.append(event.token)
        case ev.TokenRemoved() | ev.TokenTurned():
            world.tokens.remove(event.token)
        case ev.ExperienceChanged():
            world.experience[event.owner] = world.experience.get(event.owner, 0) + event.change
        case ev.UpgradeGained():
            world.upgrades.append(event.upgrade)
        case ev.UpgradeBoosted():
            world.upgrades[world.upgrades.index(event.upgrade)] = replace(
                event.upgrade, boosted=True
            )
        case ev.UpgradeLost():
            world.upgrades.remove(event.upgrade)
        case ev.UseSpent():
            world.uses_spent[event.item] = world.uses_spent.get(event.item, 0) + 1
        case ev.TraitGained():
            world.traits[event.kind] = event.rule
        case ev.Armed():
            world.figures[event.figure].weapon = event.card
        case ev.NightChanged():
            world.extra_turns += event.turns
            world.sun += event.turns
        case ev.Banked(raised=True):
            world.banked.pop(event.kind, None)
            world.raised[event.kind] = world.raised.get(event.kind, 0) + 1
        case ev.Banked():
            world.banked[event.kind] = world.banked.get(event.kind, 0) + event.points


def _remove(world: World, event: ev.Removed) -> None:
    figure = world.figures[event.figure]
    figure.zone = OFF_BOARD
    # A dead Hero's sheet stays on the table; a zombie goes back to its pool.
    if figure.side != HEROES:
        del world.figures[figure.id]
    if event.killed:
        world.killed[figure.side] = world.killed.get(figure.side, 0) + 1
        world.red_killed += figure.kind in RED_KINDS


def _take_card(world: World, side: Side, card: str, spot: Spot) -> None:
    match spot.pile:
        case "deck":
            _take_topmost(world.decks[side], card)
        case "discard":
            _take_topmost(world.discards[side], card)
        case "hand":
            seat = world.seats[spot.owner]
            _take_topmost(seat.hand, card)
            if card in seat.known:
                seat.known.remove(card)
        case "peek":
            _take_topmost(world.seats[spot.owner].peek, card)
        case "table":
            _take_topmost(world.resolving, card)
        case "item":
            world.figures[spot.owner].items.remove(Item(spot.item, card))


def _take_topmost(pile: list[str], card: str) -> None:
    wanted = card if card in pile else HIDDEN
    del pile[len(pile) - 1 - pile[::-1].index(wanted)]


def _put_card(world: World, event: ev.CardMoved) -> None:
    card, spot = event.card, event.target
    match spot.pile:
        case "deck":
            # Nobody sees into a deck: the table writes the true card over this one.
            world.decks[event.side].append(HIDDEN)
        case "discard":
            world.discards[event.side].append(card)
        case "hand":
            insort(world.seats[spot.owner].hand, card)
            if not event.is_secret:
                insort(world.seats[spot.owner].known, card)
        case "peek":
            world.seats[spot.owner].peek.append(card)
        case "table":
            world.resolving.append(card)
        case "gone":
            world.gone.append(card)
        case "item":
            world.figures[spot.owner].items.append(Item(spot.item, card))
