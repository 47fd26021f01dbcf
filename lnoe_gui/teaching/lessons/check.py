"""Proves that a lesson can be played to its end, and says where it cannot."""

from lnoe_gui.errors import InputError
from lnoe_gui.teaching.lessons.format import Lesson
from lnoe_gui.teaching.lessons.runner import Phase, Runner
from lnoe_gui.teaching.lessons.subject import SUBJECT


def rehearse(lesson: Lesson) -> int:
    """Follow every step, then the challenge's solution. Returns how many answers were given."""
    places = [(f"part {number}", part.position) for number, part in enumerate(lesson.part, 1)]
    for where, position in (*places, ("the challenge", lesson.challenge.position)):
        try:
            SUBJECT.of(lesson.game).set_out(lesson.position | position)
        except InputError as error:
            raise InputError(f"{lesson.id}.toml: in the position of {where}, {error}") from error
    runner = None
    try:
        runner = Runner(lesson)
        return _play(runner)
    except InputError as error:
        where = runner.where if runner else "part 1, step 1" if lesson.part else "the challenge"
        raise InputError(f"{lesson.id}.toml: in {where}, {error}") from error


def _play(runner: Runner) -> int:
    answers = 0
    while runner.phase != Phase.WON:
        if runner.phase == Phase.FAILED:
            raise InputError(_fault(runner))
        if runner.is_free:
            runner.show_solution()
            continue
        runner.looks()
        if runner.phase == Phase.ASKING and not (runner.pointed() or runner.allowed()):
            raise InputError("what 'attempt' names is not on the table.")
        answers += bool(runner.allowed())
        runner.take_suggestion()
    return answers


def _fault(runner: Runner) -> str:
    step, decision = runner.step, runner.game.decision
    if step:
        awaited = ", ".join(f"'{words}'" for words in (*step.script, *step.until, *step.do))
        return f"the game never comes to {awaited or 'the player'}."
    if decision is None:
        return "the game ends before the goal is reached."
    offered = ", ".join(option.id for option in decision.options[:8])
    return (
        f'the solution does not win. It stops at "{decision.prompt}" ({offered}) '
        f'with "{runner.verdict}"'
    )
