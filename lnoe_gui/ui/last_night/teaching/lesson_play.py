"""Picking and prompts, as a lesson narrows them."""

from collections.abc import Sequence

from lnoe_gui.engine.decision import Decision, DecisionKind
from lnoe_gui.keys import Key, Part
from lnoe_gui.last_night.model.kinds import Ask
from lnoe_gui.last_night.model.state import Side
from lnoe_gui.storage.match import PERSON, Match
from lnoe_gui.teaching.last_night.things import Thing
from lnoe_gui.ui.app import App
from lnoe_gui.ui.last_night.play.play import Play
from lnoe_gui.ui.last_night.play.prompts import prompt_for
from lnoe_gui.ui.last_night.play.seating import Seating
from lnoe_gui.ui.play.lesson import WAITING, LessonDriver
from lnoe_gui.ui.play.prompt import Prompt
from lnoe_gui.ui.teaching.lesson_guide import Guide

_ACCEPT = (Thing.ACCEPT,)
_EXAMPLE_SECONDS = 20
"""A refusal that the lesson asked for stays while the next step, which explains it, is read."""
_GO_ON = "Go on with the buttons above the board."
_FOLLOW = "Follow the violet arrow."
_BY_HAND: dict[DecisionKind, str] = {
    Ask.SPAWN: "Click the pits one by one.",
    **dict.fromkeys((Ask.HORDE, Ask.ZOMBIE_SURGE), "Click a zombie, then where it goes."),
}


class LessonPlay(Play):
    def __init__(self, app: App, guide: Guide) -> None:
        self._guide = guide
        self._runner = runner = guide.runner
        match = Match(runner.game, [PERSON, PERSON])
        seating = Seating(match, app.settings, app.thinker, [runner.seat])
        super().__init__(app, LessonDriver(seating, runner))

    @property
    def state(self) -> tuple[object, ...]:
        return (*super().state, self._guide.page.phase, self._runner.index)

    @property
    def looked_at(self) -> Sequence[Key]:
        return *self._guide.page.looks, *self._runner.pointed()

    @property
    def shows_goals(self) -> bool:
        lesson = self._runner.lesson
        return not lesson.is_puzzle or any(g.startswith("won") for g in lesson.challenge.goal)

    def prompt(self) -> Prompt:
        if words := WAITING.get(self._guide.page.phase):
            return Prompt(self._runner.seat, words, _GO_ON, [], self._runner.lesson.kind.title())
        prompt, picker, runner = prompt_for(self), self.picker, self._runner
        if picker is None:
            return prompt
        if picker.decision.kind in _BY_HAND and not (self.plan or self.placing):
            prompt.buttons = [button for button in prompt.buttons if button.key != _ACCEPT]
            prompt.hint = prompt.hint if picker.selected else _BY_HAND[picker.decision.kind]
        if runner.is_free and not picker.selected and picker.decision.kind != Ask.PICK_DICE:
            # The obvious thing is seldom the answer to a challenge, so nothing urges it.
            for button in prompt.buttons:
                button.is_gold = False
        elif not runner.is_free:
            wanted = {*runner.pointed(), *((Part.OPTION, option.id) for option in runner.allowed())}
            for button in prompt.buttons:
                button.is_gold = button.key in wanted
            prompt.hint = _FOLLOW
        return prompt

    def _present(self, decision: Decision) -> None:
        super()._present(decision)
        # The computer's suggestion would contradict a step, or give a challenge away.
        if _ACCEPT not in self._runner.pointed():
            self.plan, self.placing = [], []

    def point_at(self, key: Key) -> None:
        picker, runner = self.picker, self._runner
        if picker is None:
            return
        version = picker.version
        self.drop_refusal()
        is_attempt = bool(runner.step and runner.step.attempt)
        is_wanted = is_attempt and any(t in runner.pointed() for t in self.things_at(key))
        if is_wanted and picker.selected and key[0] not in (Thing.ZONE, Thing.FIGURE):
            picker.select(None)
        super().point_at(key)
        if is_wanted:
            self.picker = self.driver.asking = None
            self._refusal_left = _EXAMPLE_SECONDS
            runner.next()
        elif self.picker is picker and picker.version == version and not self.refusal:
            where = "Click something lit, or a button at the right." if runner.is_free else _FOLLOW
            self.refuse(f"Nothing to do there just now. {where}")

    def delegate(self) -> None:
        """One answer only, so that the lesson has its say on each."""
        self.choose(self._advice())

    def call(self, side: Side) -> None:
        kind = self._runner.lesson.kind
        self.refuse(f"A {kind} stops by itself wherever you have something to do.")

    def why_not_undo(self) -> str | None:
        if self._runner.is_free and self.picker:
            return super().why_not_undo()
        return f"In a {self._runner.lesson.kind}, go back with the buttons above the board."

    def next_click(self, shown: set[Key]) -> Key | None:
        """What the arrow points at. `shown` are the things on the screen."""
        picker, runner = self.picker, self._runner
        if picker is None or runner.is_free or not self.driver.is_current:
            return None
        if (pointed := runner.pointed()) and (pointed[0] in shown or not runner.allowed()):
            return pointed[0]
        allowed = runner.allowed()
        selected = [o for o in allowed if picker.selected == picker.source_of(o)]
        if not allowed:
            return None
        option = (selected or allowed)[0]
        source, targets = picker.source_of(option), picker.targets_of(option)
        if (Part.OPTION, option.id) in shown:
            return (Part.OPTION, option.id)
        if picker.decision.kind == Ask.PICK_DICE:
            wrong = sorted(picker.dice ^ set(option.dice))
            return (Thing.DIE, wrong[0]) if wrong else _ACCEPT
        if targets and option in picker.targets.get(targets[0], ()) and not picker.narrowed:
            return targets[0]
        return (Thing.BACK,) if picker.selected or picker.narrowed else source
