"""The games that the shots show: played out by the computer, or set out piece by piece."""

from collections.abc import Callable, Sequence
from typing import Any

from lnoe_gui.ai.last_night.turn import turn_for
from lnoe_gui.ai.levels import player_for
from lnoe_gui.last_night.game import Game, decode_state
from lnoe_gui.last_night.model.catalogue import all_rules
from lnoe_gui.last_night.model.state import ZOMBIES, Effect
from lnoe_gui.last_night.position import position
from lnoe_gui.last_night.setup.setup import Setup, make_setup
from lnoe_gui.tiled.library import shipped_sections

PARTY = {"sheriff-anderson": "F6", "becky": "H8", "jake-cartwright": "B2", "jenny": "K10"}
HORDE = ("D4", "H4", "D8", "A7", "L5", "G11", "C11", "J2")
_CORNERS = ("church-corner", "hospital-corner", "farm-corner", "gun-shop-corner")
_MOST_SEEDS = 200


def town(seed: int = 1) -> Setup:
    """Always the same board, which is then painted only once."""
    return make_setup(shipped_sections(), seed=seed, heroes=list(PARTY), corners=_CORNERS)


def set_out(*, in_play: Sequence[str] = (), **layout: Any) -> Game:
    """`layout` is as for `position`. Cards `in_play` that need a building take one each."""
    usual = {"heroes": PARTY, "zombies": HORDE, "step": "hero-choice", "turn": 5}
    game = position(town(), **(usual | layout))
    if not in_play:
        return game
    state = decode_state(game.bookmark.checkpoint)
    buildings = iter(dict.fromkeys(z.building for z in game.board.zones if z.building is not None))
    for card in in_play:
        state.last_id += 1
        state.world.decks[ZOMBIES].remove(card)
        marker = all_rules()[card].marker
        site = next(buildings) if marker in ("lights-out", "taken-over", "pit") else None
        zone = game.board.sites[site].zones[0] if site is not None and marker == "pit" else None
        state.world.effects.append(Effect(state.last_id, card, 0, site=site, zone=zone))
    return Game(game.setup, state)


def played_until(wanted: Callable[[Game], object], *, heroes: str = "normal") -> Game:
    """The first moment of the kind in the computer's games, trying seed after seed."""
    for seed in range(1, _MOST_SEEDS + 1):
        game, levels = Game(town(seed)), ("normal", heroes)
        while not wanted(game) and game.decision:
            game.answer(player_for(levels[game.decision.seat]).choose(turn_for(game)))
        if wanted(game):
            return game
    raise LookupError(f"none of {_MOST_SEEDS} games has such a moment")
