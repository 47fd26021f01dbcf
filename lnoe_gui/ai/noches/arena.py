"""A table of computers, with no window."""

from collections.abc import Callable, Sequence
from functools import partial
from time import process_time
from typing import NamedTuple, Protocol

from lnoe_gui.ai.either import player_for
from lnoe_gui.ai.last_night.arena import play_all
from lnoe_gui.ai.noches.turn import Turn, turn_for
from lnoe_gui.noches.game import Game
from lnoe_gui.noches.setup import Setup
from lnoe_gui.noches.state import Side

Keep = Callable[[Game], None]


class Player(Protocol):
    def choose(self, turn: Turn) -> str: ...


class Played(NamedTuple):
    winner: Side
    heroes: tuple[str, ...]
    """The characters that won."""
    choices: int
    cpu_seconds: float


def play_out(game: Game, players: Sequence[Player]) -> int:
    """Play to the end, a player to a seat, and count the decisions with two or more options."""
    choices = 0
    while decision := game.decision:
        if len(decision.options) == 1:
            game.answer(decision.options[0].id, automatic=True)
        else:
            game.answer(players[decision.seat].choose(turn_for(game)))
            choices += 1
    return choices


def simulate(
    setups: Sequence[Setup],
    level: str,
    jobs: int = 1,
    keep: Keep | None = None,
    on_game: Callable[[], None] | None = None,
) -> list[Played]:
    """One game for each set-up, the same whatever `jobs` is.

    `keep` gets each finished game, in the process that played it.
    """
    play = partial(_play_one, player_for(level), keep)
    results = []
    for played in play_all(play, setups, min(jobs, len(setups))):
        results.append(played)
        if on_game:
            on_game()
    return results


def _play_one(player: Player, keep: Keep | None, _index: int, setup: Setup) -> Played:
    game = Game(setup, recording=keep is not None)
    began = process_time()
    choices = play_out(game, [player] * setup.players)
    spent = process_time() - began
    if keep:
        keep(game)
    assert game.winner is not None
    heroes = tuple(setup.characters[seat] for seat in game.heroes)
    return Played(game.winner, heroes, choices, spent)
