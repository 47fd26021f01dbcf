"""Checks that a Noches de Sangre save makes sense, so that damage shows on loading."""

from collections import Counter
from collections.abc import Sequence

from lnoe_gui.errors import InputError
from lnoe_gui.noches import events as ev
from lnoe_gui.noches.audit import faults
from lnoe_gui.noches.cards import MOST_CARDS, check_cards
from lnoe_gui.noches.narration import describe
from lnoe_gui.noches.setup import SEAT_COUNTS, Setup
from lnoe_gui.noches.view import apply, view_of
from lnoe_gui.storage.faults import check_outline, require, require_known
from lnoe_gui.storage.noches.schema import Checkpoint, Save


def check_save(save: Save) -> None:
    """Raises InputError with the first fault, worded to follow "is damaged:"."""
    setup = save.setup
    _check_setup(setup)
    check_outline(save)
    checkpoints = [*save.turns, save.latest]
    for checkpoint in checkpoints:
        for fault in faults(setup, checkpoint.state):
            raise InputError(fault)
    for start, end in zip(save.turns, checkpoints[1:], strict=True):
        _check_replay(setup, start, end, save.events[start.events : end.events])


def _check_setup(setup: Setup) -> None:
    require_known("number of players", [setup.players], SEAT_COUNTS[setup.mode])
    require_known("Leader", [setup.leader], range(setup.players))
    require(sum(card.copies for card in setup.cards) <= MOST_CARDS, "it has too many cards")
    check_cards(setup.cards, "in its cards")
    require_known("character", setup.characters, [card.id for card in setup.of_kind("character")])
    require(max(Counter(setup.characters).values()) == 1, "two seats share a character")
    missions = sum(card.copies for card in setup.of_kind("mission"))
    require(missions >= 2 * setup.players, "it has too few missions")
    require("revolt" in setup.card, "it has no Revolt card")
    days = list(setup.house.feeding_days)
    require(days == sorted(set(days)), "its feeding days are out of order")


def _check_replay(
    setup: Setup, start: Checkpoint, end: Checkpoint, events: Sequence[ev.Event]
) -> None:
    seats = range(setup.players)
    world = view_of(start.state.world, seats)
    fault = f"the events from day {world.day} cannot have happened"
    try:
        for event in events:
            apply(world, event)
            describe(setup, event)
    except (LookupError, ValueError, AssertionError) as error:
        raise InputError(fault) from error
    require(world == end.state.world, fault)
