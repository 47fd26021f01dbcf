"""Measures the first nights, with a level of the computer in the person's seat.

It answers only what the window would ask, so `hard` is a player who follows every hint.
"""

from argparse import ArgumentParser
from collections import Counter
from statistics import median
from typing import NamedTuple

from lnoe_gui.ai.levels import player_for, turn_for
from lnoe_gui.engine.decision import Decision
from lnoe_gui.last_night.model.events import CardPlayed, TurnBegan
from lnoe_gui.last_night.model.state import SIDES, ZOMBIES, Side
from lnoe_gui.storage.settings import Settings
from lnoe_gui.teaching.last_night.first_night import first_night
from lnoe_gui.ui.last_night.play.seating import Seating
from tools.planner.compiling import plan_compiled
from tools.puppet import ThinkerAtHand


class Played(NamedTuple):
    won: bool
    rounds: int
    decisions: int
    """Each zombie's step is one, though one click can advance them all."""
    most_zombie_cards: int
    """Played in one turn."""


def play_night(side: Side, level: str, seed: int) -> Played:
    match = first_night(side, seed)
    game, seating, decisions = match.game, Seating(match, Settings(), ThinkerAtHand()), 0
    while game.decision:
        reply = seating.reply(game.decision, on_show=True)
        if isinstance(reply, Decision):
            decisions += 1
            game.answer(player_for(level).choose(turn_for(game)))
        elif reply:
            game.answer(reply.id)
    turn, cards = 0, Counter[int]()
    for event in game.events:
        turn += isinstance(event, TurnBegan)
        cards[turn] += isinstance(event, CardPlayed) and game.side_of(event.seat) == ZOMBIES
    return Played(game.winner == side, game.table.world.round, decisions, max(cards.values()))


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--sides", nargs="+", choices=SIDES, default=SIDES)
    parser.add_argument("--levels", nargs="+", default=["hard", "normal"])
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1000, help="the first")
    given = parser.parse_args()
    plan_compiled()
    for side in given.sides:
        for level in given.levels:
            games = (play_night(side, level, given.seed + n) for n in range(given.games))
            won, rounds, decisions, cards = zip(*games, strict=True)
            print(
                f"{side}, {level}: won {sum(won)} of {len(won)}; "
                f"rounds {median(rounds):g} (most {max(rounds)}); "
                f"decisions {median(decisions):g} (most {max(decisions)}); "
                f"most Zombie cards in a turn {max(cards)}"
            )


if __name__ == "__main__":
    main()
