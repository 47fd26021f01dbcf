"""How the review weighs Noches de Sangre: by the chance of living to see the sunrise."""

from collections.abc import Collection, Hashable, Iterator, Sequence

from msgspec import msgpack

from lnoe_gui.ai.levels import player_for
from lnoe_gui.ai.noches.sunrise import sunrise_chance
from lnoe_gui.ai.noches.turn import turn_for
from lnoe_gui.noches import events as ev
from lnoe_gui.noches.game import Game
from lnoe_gui.noches.kinds import Ask, Do
from lnoe_gui.noches.narration import describe
from lnoe_gui.teaching.review.judge import Choice, Judge, Line
from lnoe_gui.teaching.review.retrace import Answered
from lnoe_gui.words import listed

_TELLING = (ev.Died, ev.FightDecided, ev.VampireAppeared, ev.EventDrawn, ev.Fled, ev.Explored)
_CAUSES = (ev.FightDecided, ev.EventDrawn, ev.FeedingBegan, ev.Revolted)
_MOST_HAPPENINGS = 3
_FREE = (Ask.REARRANGE, Ask.ARM, Ask.MISSION)


class NochesJudge(Judge[Game]):
    samples = (1, 2, 10)

    def __init__(self, game: Game, seats: Collection[int]) -> None:
        super().__init__(game, seats)
        who = listed(map(self.name_of, seats), "or")
        is_all = len(seats) == game.setup.players > 1
        self.stake = f"the chance that {'anybody' if is_all else who} sees the sunrise"
        self.gainers = "the vampires", who if len(seats) == 1 else "the living"
        self._known: dict[bytes, float] = {}

    def round_of(self, game: Game) -> int:
        world = game.table.world
        return 0 if world.step == "missions" else world.day

    def stage_of(self, game: Game) -> Hashable:
        world = game.table.world
        return world.day, world.fight and world.fight.won is None

    def chance(self, game: Game, *, careful: bool = False) -> float:
        view, decision = game.view(()), game.decision
        key = msgpack.encode((view, decision and (decision.seat, decision.kind)))
        if key not in self._known:
            self._known[key] = sunrise_chance(game.setup, view, decision, self.seats)
        return self._known[key]

    def choices(self, answers: Sequence[Answered]) -> Iterator[Choice]:
        for choice in super().choices(answers):
            if (
                choice.moment.game.decision.kind not in _FREE
                and choice.line[0].kind != Do.REARRANGE
            ):
                yield choice

    def try_out(self, game: Game, line: Line, sample: int) -> float:
        fork = game.fork(sample)
        fork.answer(line[0].id)
        # The chance counts an action as spent, so it cannot be taken in the middle of one.
        while fork.decision and fork.decision.kind in (Ask.EXPLORED, Ask.MAKE_ROOM, Ask.GETAWAY):
            fork.answer(player_for("normal").choose(turn_for(fork)))
        return self.chance(fork)

    def advice(self, game: Game, played: Line, level: str) -> tuple[Line, str]:
        advice = player_for(level).advise(turn_for(game))
        return (game.pending().option(advice.option),), advice.reason

    def name_of(self, seat: int) -> str:
        return self.game.setup.name(seat)

    def told(self, game: Game, line: Line, other: Line) -> str:
        return line[0].label.rstrip(".")

    def happenings(self, events: Sequence[ev.Event]) -> str:
        telling: list[ev.Event] = [event for event in events if isinstance(event, _TELLING)]
        ranked = sorted(telling, key=lambda event: _TELLING.index(type(event)))
        kept, cause = ranked[:_MOST_HAPPENINGS], None
        # Told without its own cause, a death would seem to come of the sentence before it.
        for event in events:
            cause = event if isinstance(event, _CAUSES) else cause
            if cause and isinstance(event, ev.Died) and event in kept:
                kept.append(cause)
        return " ".join(describe(self.game.setup, event) for event in events if event in kept)


JUDGE = NochesJudge
