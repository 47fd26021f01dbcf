"""Proves a player's file by playing it."""

from functools import partial
from itertools import product

from lnoe_gui.ai.arena import play_out
from lnoe_gui.noches.cards import Card
from lnoe_gui.noches.game import Game
from lnoe_gui.noches.opening import first_state
from lnoe_gui.noches.setup import Setup
from lnoe_gui.user_content.noches.cards import Design
from lnoe_gui.user_content.noches.library import Library

_TABLES = (("solitaire", 1), ("standard", 2), ("hardcore", 6))


def trial_setups(library: Library, *names: str, character: str | None = None) -> list[Setup]:
    """The player's new missions are in them, as they may stand in for some that ship."""
    extras = library.extras.items()
    missions = [name for name, each in extras if isinstance(each, Card) and each.kind == "mission"]
    deal = partial(library.setup, with_cards=[*names, *missions], characters=[character])
    return [deal(seed=seats, mode=mode, players=seats) for mode, seats in _TABLES]


def play_through(name: str, design: Design, library: Library) -> int:
    """Games in which the card is on top of its pile. Returns how many there were."""
    is_seated = isinstance(design, Card) and design.kind == "character"
    library = Library({**library.own, name: design})
    setups = trial_setups(
        library, *[name] * (name in library.extras), character=name if is_seated else None
    )
    games = list(product(setups, ("random", "normal")))
    for setup, level in games:
        state = first_state(setup)
        state.next_cards = [name]
        play_out(Game(setup, state, recording=False), [level] * setup.players)
    return len(games)
