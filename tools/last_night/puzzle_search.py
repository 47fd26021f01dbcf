"""Plays every line of a puzzle on the real rules, to see that it is fair and worth solving.

python -m tools.last_night.puzzle_search [FILE ...]
"""

import sys
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import fmean

from lnoe_gui.ai.levels import player_for, turn_for
from lnoe_gui.engine.decision import Option
from lnoe_gui.errors import InputError
from lnoe_gui.games import LAST_NIGHT
from lnoe_gui.last_night.game import Game
from lnoe_gui.last_night.model.kinds import Do
from lnoe_gui.teaching.lessons.check import rehearse
from lnoe_gui.teaching.lessons.format import Lesson, shipped_lessons
from lnoe_gui.teaching.lessons.runner import Phase, Runner
from lnoe_gui.teaching.lessons.shelf import read_own_lesson

MOST_POSITIONS = 20_000
MOST_SHARE = 1 / 8
"""Of the lines that win, and of the tries that win with every answer picked at random."""
_OTHER_SEEDS = (101, 102, 103)
_OVER = (Phase.WON, Phase.FAILED)
_WINS_SHOWN = 3

Line = tuple[str, ...]
"""The ids of the player's answers."""


class Search:
    def __init__(self, puzzle: Lesson) -> None:
        challenge = puzzle.challenge
        facts = (*challenge.goal, *(fact for failure in challenge.fail for fact in failure.when))
        is_seen = any("seen" in fact.split() for fact in facts)
        if not puzzle.is_puzzle or puzzle.game != LAST_NIGHT or is_seen:
            raise InputError(f"{puzzle.id}: it takes puzzles of the zombie game, without 'seen'.")
        self._puzzle = puzzle
        self._positions = 0
        self.endings = Counter[str]()
        """How many lines end in each verdict."""
        self.wins: list[Line] = []
        self._is_given_away = False
        self.chance = self._explore(Runner(puzzle), ())
        """That random answers win."""

    def faults(self) -> list[str]:
        puzzle, challenge = self._puzzle, self._puzzle.challenge
        worded = {challenge.success, *(failure.say for failure in challenge.fail)}
        share = max(len(self.wins) / self.endings.total(), self.chance)
        found = {
            "nothing solves it": not self.wins,
            "a win needs a roll or a card that is not shown": any(map(self._is_luck, self.wins)),
            "the other side could stop a win": self._is_given_away,
            "too many lines win": share > MOST_SHARE,
            "a line ends with no 'fail' to explain it": self.endings.keys() - worded,
            "the normal computer solves it": _is_solved_by(Runner(puzzle), _normal),
        }
        return [fault for fault, is_so in found.items() if is_so]

    def _explore(self, runner: Runner, line: Line) -> float:
        """The chance that random answers win from here. The other side plays as in the window."""
        self._run_to_a_choice(runner)
        if runner.phase in _OVER:
            self.endings[runner.verdict] += 1
            self.wins += [line] * (runner.phase == Phase.WON)
            return runner.phase == Phase.WON
        if runner.due is None:
            return fmean(self._explore(_after(runner, o), (*line, o.id)) for o in _choices(runner))
        chance = self._explore(_after(runner, runner.due), line)
        others = (_after(runner, option) for option in _choices(runner) if option != runner.due)
        self._is_given_away |= bool(chance) and not all(map(self._is_forced, others))
        return chance

    def _is_forced(self, runner: Runner) -> bool:
        """Whether the player can win, whatever the other side answers."""
        self._run_to_a_choice(runner)
        if runner.phase in _OVER:
            return runner.phase == Phase.WON
        outcomes = (self._is_forced(_after(runner, option)) for option in _choices(runner))
        return all(outcomes) if runner.due else any(outcomes)

    def _run_to_a_choice(self, runner: Runner) -> None:
        self._positions += 1
        if self._positions > MOST_POSITIONS:
            raise InputError(
                f"It has over {MOST_POSITIONS:,} positions. Add a 'fail' to end lines."
            )
        while runner.due and (
            runner.game.decision.seat == runner.seat or len(_choices(runner)) == 1
        ):
            runner.play_due()

    def _is_luck(self, line: Line) -> bool:
        """Whether it fails with other decks, and other dice after those that are shown."""
        return not all(self._wins_with(seed, iter(line)) for seed in _OTHER_SEEDS)

    def _wins_with(self, seed: int, answers: Iterator[str]) -> bool:
        runner = Runner(self._puzzle)
        state = runner.game.table.state
        state.dice.state = seed
        for deck in state.world.decks.values():
            state.dice.shuffle(deck)
        return _is_solved_by(runner, lambda _game: next(answers, ""))


def _is_solved_by(runner: Runner, player: Callable[[Game], str]) -> bool:
    while runner.phase not in _OVER:
        if runner.due:
            runner.play_due()
        elif option := {each.id: each for each in runner.allowed()}.get(player(runner.game)):
            runner.answer(option)
        else:
            return False
    return runner.phase == Phase.WON


def _normal(game: Game) -> str:
    """The obvious move. It plays to win the game, and is told neither the goal nor the rolls."""
    return player_for("normal").choose(turn_for(game))


def _choices(runner: Runner) -> list[Option]:
    # A path laid step by step ends where one click does, and would only multiply the lines.
    return [option for option in runner.game.decision.options if option.kind != Do.LAY_PATH]


def _after(runner: Runner, option: Option) -> Runner:
    twin = runner.branch()
    if twin.due:
        twin.due = option
        twin.play_due()
    else:
        twin.answer(option)
    return twin


def main(files: list[str]) -> int:
    puzzles = [read_own_lesson(Path(file)) for file in files] or shipped_lessons("puzzle").values()
    is_sound = True
    for puzzle in puzzles:
        rehearse(puzzle)
        search = Search(puzzle)
        faults = search.faults()
        share = f"{len(search.wins)} of {search.endings.total():,} lines win"
        print(f"{puzzle.id}: {share}, and {search.chance:.2%} of random tries.")
        for remark in (*map(" ".join, search.wins[:_WINS_SHOWN]), *(f"But {f}." for f in faults)):
            print(f"  {remark}")
        is_sound &= not faults
    return int(not is_sound)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except InputError as error:
        sys.exit(str(error))
