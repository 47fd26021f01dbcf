"""Plays a lesson on a game's own rules controller, and says what it is waiting for."""

from copy import copy
from enum import Enum, auto
from typing import Any

from lnoe_gui.engine.decision import PASS, Decision, Option
from lnoe_gui.errors import InputError
from lnoe_gui.keys import Key
from lnoe_gui.teaching.lessons.format import Lesson, Step
from lnoe_gui.teaching.lessons.subject import SUBJECT, Foresight

_MOST_ANSWERS = 120
"""For one step or one try at a challenge. Past this the lesson has lost its way."""
_NOT_NOW = "A real game would allow that. For now, follow the violet arrow."
_ASTRAY = "The game has gone another way from the lesson. Take it again from here."
_OUT_OF_TIME = "The chance has gone."


class Phase(Enum):
    RUNNING = auto()
    """The lesson has an answer of its own to give: `due`."""
    READING = auto()
    ASKING = auto()
    """The player is to answer the game, or to try what it refuses."""
    FAILED = auto()
    WON = auto()


class Runner:
    """Each part, and each try at the challenge, has a new `game`."""

    game: Any

    def __init__(self, lesson: Lesson) -> None:
        self.lesson = lesson
        self.subject = SUBJECT.of(lesson.game)
        self._places = [(p, s) for p, part in enumerate(lesson.part) for s in range(len(part.step))]
        self.index = 0
        """Counts the steps through every part. The challenge comes after the last."""
        self.phase = Phase.RUNNING
        self.due: Option | None = None
        self._allowed: list[Option] | None = None
        """Kept until the next answer, since a window asks for it in every frame."""
        self.verdict = ""
        self.is_hinted = False
        self._solution: list[str] | None = None
        """What is left of it, while the player is being shown."""
        self._is_shown = False
        """Whether the game has come to the step, so that its `script` and `until` are past."""
        self._set_out()

    # Where it is

    @property
    def length(self) -> int:
        return len(self._places) + 1

    @property
    def step(self) -> Step | None:
        """None in the challenge."""
        if self.index == len(self._places):
            return None
        part, step = self._places[self.index]
        return self.lesson.part[part].step[step]

    @property
    def where(self) -> str:
        if self.step is None:
            return "the challenge"
        part, step = self._places[self.index]
        return f"part {part + 1}, step {step + 1}"

    def begins_another_part(self, index: int) -> bool:
        """Whether the table is set out anew for this step, in mid-lesson."""
        return 0 < index < len(self._places) and self._places[index][1] == 0

    @property
    def is_free(self) -> bool:
        """Whether the player may do anything that the rules allow."""
        return self.step is None and self._solution is None

    @property
    def words(self) -> str:
        challenge = self.lesson.challenge
        if self.phase in (Phase.FAILED, Phase.WON):
            return self.verdict
        if self.step:
            return self.step.say
        return challenge.hint if self.is_hinted else challenge.say

    def looks(self) -> list[Key]:
        """What to light up."""
        names = (self.step or self.lesson.challenge).look
        if self.phase not in (Phase.READING, Phase.ASKING):
            return []
        return [thing for name in names for thing in self.subject.things(self.game, name)]

    def foresight(self) -> Foresight | None:
        return self.subject.foresight(self.game, self.seat) if self.lesson.is_puzzle else None

    def pointed(self) -> list[Key]:
        """What the step itself says to click, if it does."""
        name = self.step and (self.step.attempt or self.step.point)
        return self.subject.things(self.game, name) if name and self.phase == Phase.ASKING else []

    def allowed(self) -> list[Option]:
        """The answers that the player may give now. Unless `is_free`, the first is suggested."""
        if self.phase != Phase.ASKING:
            return []
        if self.is_free:
            return list(self.game.decision.options)
        if self._allowed is None:
            self._allowed = self.subject.matching(self.game, self._patterns())
        return self._allowed

    def objection(self, option: Option) -> str | None:
        """Why the lesson will not take an answer that the rules would."""
        if option in self.allowed():
            return None
        return (self.step and self.step.wrong) or _NOT_NOW

    def branch(self) -> "Runner":
        """A copy to try answers on. Its game keeps no events, so nothing is ever `seen` in it."""
        twin = copy(self)
        twin.game, twin._script = self.game.rebuilt(self.game.bookmark), list(self._script)
        return twin

    # What moves it on

    def play_due(self) -> None:
        assert self.due is not None
        decision = self.game.decision
        if self._script and self.due in self._scripted():
            self._script.pop(0)
        self._take(self.due, automatic=decision.seat == self.seat or len(decision.options) == 1)
        self.settle()

    def answer(self, option: Option, *, automatic: bool = False) -> None:
        """The player's answer. `automatic` marks the later parts of one click."""
        if reason := self.objection(option):
            raise InputError(reason)
        self._take(option, automatic=automatic)
        if self._solution:
            self._solution.pop(0)
        if self.step and not self.step.goal:
            self._advance()
        else:
            self.settle()

    def next(self) -> None:
        """The step has been read, or its `attempt` has been made."""
        if self.phase == Phase.READING or (self.step and self.step.attempt and self.pointed()):
            self._advance()

    def back(self) -> None:
        self.go_to(max(0, self.index - 1))

    def go_to(self, index: int) -> None:
        """Set a step's part out afresh, and play the suggested answers up to that step."""
        self._solution, self.is_hinted = None, False
        self.index = index - (self._places[index][1] if index < len(self._places) else 0)
        self._set_out()
        while self.index < index and self.phase != Phase.FAILED:
            self.take_suggestion()

    def retry(self) -> None:
        self.go_to(self.index)

    def hint(self) -> None:
        self.is_hinted = True

    def show_solution(self) -> None:
        """Start the challenge again, with each answer pointed out."""
        self.index, self.is_hinted = len(self._places), True
        self._solution = list(self.lesson.challenge.solution)
        self._set_out()

    def take_suggestion(self) -> None:
        """Do the one next thing that a player who follows the lesson would."""
        if self.due:
            self.play_due()
        elif allowed := self.allowed():
            self.answer(allowed[0])
        else:
            self.next()

    def settle(self) -> None:
        """Work out what is awaited. Call it after changing the game behind the runner's back."""
        self.due = self._allowed = None
        step = self.step
        if step is None:
            self._settle_challenge()
        elif self._is_shown and step.goal and self.subject.holds(self.game, step.goal):
            self._advance()
        elif (phase := self._awaited_by(step)) is not None:
            self.phase, self._is_shown = phase, True
        else:
            self._run(_ASTRAY)

    # Inside

    def _set_out(self) -> None:
        lesson = self.lesson
        part = lesson.part[self._places[self.index][0]] if self.step else lesson.challenge
        self.position = lesson.position | part.position
        self.game, self.seat = self.subject.set_out(self.position)
        self._begin_step()

    def _begin_step(self) -> None:
        self._script = list((self.step or self.lesson.challenge).script)
        self._answers, self._is_shown = 0, False
        self.settle()

    def _advance(self) -> None:
        self.index += 1
        if self.step is None or self._places[self.index][1] == 0:
            self._set_out()
        else:
            self._begin_step()

    def _take(self, option: Option, *, automatic: bool) -> None:
        self._answers += 1
        self.game.answer(option.id, automatic=automatic)

    def _patterns(self) -> tuple[str, ...]:
        return self.step.do if self.step else tuple((self._solution or ())[:1])

    def _scripted(self) -> list[Option]:
        if self.step is None and self.game.decision.seat == self.seat:
            return []
        return self.subject.matching(self.game, self._script[:1])

    def _awaited_by(self, step: Step) -> Phase | None:
        if not self._is_shown and (self._script or not self.subject.holds(self.game, step.until)):
            return None
        if not (step.do or step.attempt):
            return Phase.READING
        decision = self.game.decision
        if decision is None or decision.seat != self.seat:
            return None
        is_offered = step.attempt or self.subject.matching(self.game, step.do)
        return Phase.ASKING if is_offered else None

    def _settle_challenge(self) -> None:
        challenge, decision = self.lesson.challenge, self.game.decision
        failures = [f for f in challenge.fail if self.subject.holds(self.game, f.when)]
        if self.subject.holds(self.game, challenge.goal):
            self.phase, self.verdict = Phase.WON, challenge.success
        elif failures:
            self._fail(failures[0].say)
        elif not (decision and decision.seat == self.seat and self._is_worth_asking(decision)):
            self._run(_OUT_OF_TIME)
        elif self._answers > _MOST_ANSWERS:
            self._fail(_OUT_OF_TIME)
        else:
            self.phase = Phase.ASKING
            if not self.allowed():
                self._fail(_ASTRAY)

    def _run(self, otherwise: str) -> None:
        if self.game.decision is None or self._answers > _MOST_ANSWERS:
            self._fail(otherwise)
        else:
            self.phase = Phase.RUNNING
            wanted = self._scripted() or self._resistance()
            self.due = wanted[0] if wanted else self.subject.idle_answer(self.game)

    def _resistance(self) -> list[Option]:
        """In a puzzle, the other side uses whatever could change the outcome."""
        decision = self.game.decision
        resists = self.lesson.is_puzzle and decision.seat != self.seat
        return [option for option in decision.options if resists and option.pressing]

    def _fail(self, verdict: str) -> None:
        self.phase, self.verdict = Phase.FAILED, verdict

    def _is_worth_asking(self, decision: Decision) -> bool:
        """As at a real table: a chance to respond stops the game only if it could matter."""
        if not decision.skippable:
            return len(decision.options) > 1
        # A puzzle may turn on a play that seems to gain nothing.
        is_open = self.lesson.is_puzzle and any(
            option.kind != PASS and not option.aside for option in decision.options
        )
        return is_open or any(option.pressing for option in decision.options)
