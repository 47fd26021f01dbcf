"""Plants one clear blunder in each of some games, and counts how often the review names it.

python -m tools.last_night.blunders --games 30

With `--level easy` there are many other slips for it to hide among.
"""

import argparse
import time
from collections.abc import Iterator
from itertools import count, islice
from statistics import median

from lnoe_gui.ai.last_night.choosing.weighing import Weighing
from lnoe_gui.ai.last_night.knowledge.weights import Weights
from lnoe_gui.ai.last_night.planning.chances import win_chance
from lnoe_gui.ai.last_night.turn import turn_for
from lnoe_gui.ai.levels import player_for
from lnoe_gui.engine.decision import Option
from lnoe_gui.last_night.game import Game
from lnoe_gui.last_night.model.kinds import Ask, Do
from lnoe_gui.storage.match import PERSON, Match
from lnoe_gui.teaching.review.review import review
from tools.ladder.games import FIRST_SEED, missions
from tools.planner.starts import Mission, setup_of

_IN_THE_BALANCE = (0.3, 0.85)


def blunder_in(game: Game) -> Option | None:
    """A walk into more zombies than the Hero has health, for nothing, with the game still open."""
    decision, t = game.pending(), game.table
    if decision.kind != Ask.HERO_MOVE:
        return None
    hero = t.world.figures[decision.figure or 0]
    moves = (option for option in decision.options if option.kind == Do.MOVE)
    worst = max(moves, key=lambda move: len(t.zombies_in(move.path[-1])), default=None)
    if worst is None or t.zombies_in(hero.zone):
        return None
    if len(t.zombies_in(worst.path[-1])) <= hero.health_left:
        return None
    # Such a walk can serve the objective. `normal` knows of that, and owes nothing to the net.
    weighing = Weighing(turn_for(game), Weights())
    if max(weighing.choices.values()) - weighing.choices[worst] < weighing.s.death / 2:
        return None
    least, most = _IN_THE_BALANCE
    return worst if least < (win_chance(t, None, range(12)) or 0) < most else None


def planted(mission: Mission, seed: int, level: str) -> tuple[Game, int | None]:
    """A finished game, and how many events came before its blunder, if it had room for one."""
    game, shown = Game(setup_of(mission, seed)), None
    while game.decision:
        if shown is None and (blunder := blunder_in(game)):
            shown = len(game.events)
            game.answer(blunder.id)
        else:
            game.answer(player_for(level).choose(turn_for(game)))
    return game, shown


def _reviews(first_seed: int, level: str) -> Iterator[tuple[bool, float]]:
    for seed in count(first_seed):
        mission = missions()[seed % len(missions())]
        game, shown = planted(mission, seed, level)
        if shown is not None:
            began = time.process_time()
            points = review(Match(game, [level, PERSON])).turning_points
            seconds = time.process_time() - began
            found = next((p for p in points if p.kind == "mistake" and p.shown == shown), None)
            print(seed, *mission, f"{seconds:.1f} s", found and f"{found.change:.0%}", flush=True)
            yield found is not None, seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=30)
    parser.add_argument("--seed", type=int, default=FIRST_SEED, help="the first")
    parser.add_argument("--level", default="normal", help="of all the other play")
    arguments = parser.parse_args()
    reviews = _reviews(arguments.seed, arguments.level)
    named, seconds = zip(*islice(reviews, arguments.games), strict=True)
    print(f"Named in {sum(named)} of {len(named)} games.")
    print(f"A review took {median(seconds):.1f} s at the median, and {max(seconds):.1f} s at most.")


if __name__ == "__main__":
    main()
