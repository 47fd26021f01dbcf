"""The arranged first night of each side, from `assets/content/first-nights`."""

from functools import cache

from msgspec import Struct, convert, field

from lnoe_gui.last_night.game import Game, decode_state
from lnoe_gui.last_night.model.content import Scenario
from lnoe_gui.last_night.model.state import SIDES, Side, Step
from lnoe_gui.last_night.position import position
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
    left_out: frozenset[str]
    """No copy of these cards is in the game."""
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
    laid_out = position(
        setup,
        step=night.step,
        heroes=night.heroes,
        zombies=night.zombies,
        items=night.items,
        next_cards=night.next_cards,
    )
    state = decode_state(laid_out.chapters[0].checkpoint)
    for deck in state.world.decks.values():
        state.world.gone += [card for card in deck if card in night.left_out]
        deck[:] = [card for card in deck if card not in night.left_out]
    return Game(setup, state)


def first_night(side: Side, seed: int) -> Match[Game]:
    game = arranged_game(side, seed)
    return Match(game, [PERSON if seat.side == side else _OPPONENT for seat in game.setup.seats()])
