"""The arranged first night of each side, from `assets/content/first-nights`."""

from functools import cache
from itertools import chain

from msgspec import Struct, convert, field

from lnoe_gui.last_night.game import Game
from lnoe_gui.last_night.model.content import Scenario
from lnoe_gui.last_night.model.state import SIDES, Side, Step
from lnoe_gui.last_night.position import position
from lnoe_gui.last_night.turns.opening import first_state
from lnoe_gui.paths import ASSETS
from lnoe_gui.reading import read_toml
from lnoe_gui.storage.match import PERSON, Match
from lnoe_gui.user_content.last_night.library import shipped, with_scenario

_OPPONENT = "easy"


class Night(Struct, frozen=True, forbid_unknown_fields=True):
    scenario: Scenario
    corners: tuple[str, ...]
    step: Step
    heroes: dict[str, str]
    zombies: tuple[str, ...]
    next_cards: tuple[str, ...]
    """The top of each deck, first drawn first."""
    held_back: frozenset[str]
    """Every other copy of these lies at the bottom of its deck."""
    items: dict[str, tuple[str, ...]] = field(default_factory=dict)


@cache
def night_of(side: Side) -> Night:
    return convert(read_toml(ASSETS / "content" / "first-nights" / f"{side}.toml"), Night)


def arranged_for(scenario: Scenario) -> Side | None:
    """The side whose first night this is. Its id has a slash, which no player's file can have."""
    return next((side for side in SIDES if night_of(side).scenario.id == scenario.id), None)


def arranged_game(side: Side, seed: int) -> Game:
    """The seed gives the dice, and the order of the cards that are not named."""
    night = night_of(side)
    setup = with_scenario(shipped(), night.scenario).setup(
        seed=seed, scenario=night.scenario.id, heroes=list(night.heroes), corners=night.corners
    )
    shuffled = list(chain(*first_state(setup).world.decks.values()))
    for card in chain(night.next_cards, *night.items.values()):
        shuffled.remove(card)
    return position(
        setup,
        step=night.step,
        heroes=night.heroes,
        zombies=night.zombies,
        items=night.items,
        next_cards=[*night.next_cards, *(c for c in shuffled if c not in night.held_back)],
    )


def first_night(side: Side, seed: int) -> Match[Game]:
    game = arranged_game(side, seed)
    return Match(game, [PERSON if seat.side == side else _OPPONENT for seat in game.setup.seats()])
