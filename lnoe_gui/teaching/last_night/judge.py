"""How the review weighs Last Night on Earth: by the planner, a round ahead."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from msgspec import structs

from lnoe_gui.ai.last_night.planning.chances import win_chance
from lnoe_gui.ai.last_night.turn import turn_for
from lnoe_gui.ai.levels import player_for
from lnoe_gui.engine.decision import PASS, DecisionKind, Option
from lnoe_gui.last_night.game import Game
from lnoe_gui.last_night.model import events as ev
from lnoe_gui.last_night.model.kinds import Ask, Do
from lnoe_gui.last_night.model.state import ACTED, HEROES, ZOMBIES
from lnoe_gui.teaching.last_night.hints import instruction
from lnoe_gui.teaching.review.judge import Choice, Judge, Line
from lnoe_gui.teaching.review.retrace import Answered
from lnoe_gui.words import counted, listed, some_of, with_the

_STAGES: dict[DecisionKind, DecisionKind] = {
    Ask.DISCARD: Ask.DISCARD,
    Ask.HORDE: Ask.HORDE,
    Ask.HERO_CHOICE: Ask.HERO_CHOICE,
    Ask.EXCHANGE: Ask.RANGED,
    Ask.RANGED: Ask.RANGED,
}
"""The decisions from which the sketch can play on."""
_DEALS_A_SAMPLE = 4
_DEALS, _CAREFUL_DEALS = 18, 48
_MOST_HAPPENINGS = 3
_FILLER = 6
"""The rank of a roll that is told only if nothing came of the rest."""


def _stage(game: Game) -> Hashable:
    t = game.table
    kind = _STAGES.get(game.decision.kind) if game.decision else None
    return kind and (t.world.round, kind, sum(ACTED in hero.marks for hero in t.heroes))


def _is_a_step(game: Game, option: Option) -> bool:
    """Of the horde's move, which is judged as a whole."""
    return game.pending().kind == Ask.HORDE and option.kind in (Do.MOVE, PASS)


class LastNightJudge(Judge[Game]):
    stake = "the Heroes' chance"
    gainers = "the Zombies", "the Heroes"
    samples = (2, 5, 16)

    def round_of(self, game: Game) -> int:
        return game.table.world.round

    def stage_of(self, game: Game) -> Hashable:
        """A Hero's whole turn is one stretch."""
        return None if game.table.world.active else _stage(game)

    def chance(self, game: Game, *, careful: bool = False) -> float | None:
        return win_chance(game.table, None, range(_CAREFUL_DEALS if careful else _DEALS))

    def choices(self, answers: Sequence[Answered]) -> Iterator[Choice]:
        playing = (answer for answer in answers if self.round_of(answer.moment.game))
        for (is_a_move, seat), group in groupby(
            playing, lambda a: (_is_a_step(a.moment.game, a.option), a.moment.game.decision.seat)
        ):
            run = list(group)
            if not is_a_move:
                yield from super().choices([a for a in run if a.option.kind != Do.LAY_PATH])
            elif seat in self.seats and run[-1].option.kind == PASS:
                yield Choice(run[0].moment, tuple(answer.option for answer in run))

    def try_out(self, game: Game, line: Line, sample: int) -> float | None:
        fork, is_a_move = game.fork(sample), self._is_a_move(game, line)
        for option in line[:-1] if is_a_move else line:
            if fork.decision and any(option.id == each.id for each in fork.decision.options):
                fork.answer(option.id)
        while not is_a_move and fork.decision and _stage(fork) in (None, _stage(game)):
            fork.answer(player_for("normal").choose(turn_for(fork)))
        deals = range(sample * _DEALS_A_SAMPLE, (sample + 1) * _DEALS_A_SAMPLE)
        return win_chance(fork.table, game.side_of(game.pending().seat), deals, has_moved=is_a_move)

    def _is_a_move(self, game: Game, line: Line) -> bool:
        return _is_a_step(game, line[0]) and line[-1].kind == PASS

    def advice(self, game: Game, played: Line, level: str) -> tuple[Line, str]:
        if self._is_a_move(game, played):
            return self._horde_advice(game.fork(0), played, level)
        player, turn = player_for(level), turn_for(game)
        # Only the last few are explained, and a reason takes time.
        advice = player.advise(turn) if level == "hard" else None
        option = turn.decision.option(advice.option if advice else player.choose(turn))
        if option.kind == played[0].kind == Do.ACT:
            return played, ""
        return (option,), advice.reason if advice else ""

    def _horde_advice(self, fork: Game, played: Line, level: str) -> tuple[Line, str]:
        line: list[Option] = []
        reason = ""
        while fork.decision and fork.decision.kind == Ask.HORDE:
            turn = turn_for(fork)
            steps = tuple(option for option in turn.decision.options if _is_a_step(fork, option))
            turn = replace(turn, decision=structs.replace(turn.decision, options=steps))
            line.append(turn.decision.option(player_for(level).choose(turn)))
            if level == "hard" and not reason and line[-1] not in played[:-1]:
                step = "".join(self._steps(fork, (line[-1], played[-1]))) if line[-1].path else ""
                reason = f"{step}: " * bool(step) + player_for(level).advise(turn).reason
            if line[-1].kind == PASS:
                return tuple(line), reason
            fork.answer(line[-1].id)
        return (*line, played[-1]), reason

    def name_of(self, seat: int) -> str:
        return f"the {self.game.side_of(seat).title()}"

    def wants_it(self, seat: int) -> bool:
        return self.game.side_of(seat) == HEROES

    def told(self, game: Game, line: Line, other: Line) -> str:
        t, decision = game.table, game.pending()
        if self._is_a_move(game, line) and self._is_a_move(game, other):
            ours, theirs = (Counter(self._steps(game, each)) for each in (line, other))
            steps = [f"{f'{n} from ' * (n > 1)}{step}" for step, n in (ours - theirs).items()]
            return f"Move {some_of(steps, 4)}" if steps else "No other step"
        hero = t.world.figures.get(decision.figure or -1)
        deed, target = instruction(t, line[0]), t.world.figures.get(line[0].target or -1)
        if target and deed == instruction(t, other[0]):
            return f"{deed} (in {t.board.zones[target.zone].name})"
        if not (hero and hero.side == game.side_of(decision.seat) == HEROES):
            return deed
        name = t.name(hero)
        return f"Move {name} to {line[0].label}" if line[0].kind == Do.MOVE else f"{deed} ({name})"

    def _steps(self, game: Game, line: Line) -> Iterator[str]:
        zones, figures = game.board.zones, game.table.world.figures
        for move in line[:-1]:
            yield f"{zones[figures[move.figure or 0].zone].name} to {zones[move.path[-1]].name}"

    def happenings(self, events: Sequence[ev.Event]) -> str:
        t, told, drawn = self.game.table, dict[str, int](), list[str]()
        names = {f.id: t.name(f) for f in t.world.figures.values() if f.side == HEROES}
        removed = (event for event in events if isinstance(event, ev.Removed) and event.killed)
        kills = Counter(names.get(e.by or -1) for e in removed if e.figure not in names)
        for event in events:
            match event:
                case ev.Removed(figure) if figure in names:
                    told.pop(f"{names[figure]} was wounded", None)
                    told[f"{names[figure]} died"] = 0
                case ev.TokenTurned(text=text) | ev.GameEnded(text=text):
                    told[text.rstrip(".")] = 1
                case ev.CardMoved(target=spot) if spot.pile == "item" != event.source.pile:
                    told[f"{names[spot.owner]} found {with_the(t.rules[event.card].title)}"] = 2
                case ev.CardMoved(source=ev.DECK, target=ev.Spot("hand")) if event.side == HEROES:
                    told[f"The Heroes found {t.rules[event.card].title}"] = 3
                case ev.CardMoved(source=ev.DECK, target=ev.Spot("hand")):
                    drawn.append(t.rules[event.card].title)
                case ev.Wounded(figure) if figure in names:
                    told[f"{names[figure]} was wounded"] = 2
                case ev.ShotFired(figure) if not kills:
                    told[f"{names[figure]}'s shot killed nothing"] = 2
                case ev.CardPlayed(card) if t.rules[card].side == ZOMBIES:
                    told[f"The Zombies played {t.rules[card].title}"] = 4
                case ev.Rolled(purpose="spawn" | "spawn-check", text=text) if text:
                    told[text.rstrip(".")] = 5
                case ev.Rolled(purpose="move", figure=int(figure)) if figure in names:
                    told[f"{names[figure]} rolled {event.faces[0]} to move"] = _FILLER
                case ev.Rolled(text=text) if text and event.purpose != "building":
                    told[text.rstrip(".")] = _FILLER
        if drawn:
            told[f"The Zombies drew {some_of(drawn, 4)}"] = 4
        fights = [event for event in events if isinstance(event, ev.FightEnded)]
        if fights and all(fight.outcome != "hero-wounded" for fight in fights):
            fighters = listed(dict.fromkeys(names[fight.bout.hero] for fight in fights))
            told[f"{fighters} came through {counted(len(fights), 'fight')} unhurt"] = 2
        for killer, count in kills.items():
            slain = counted(count, "zombie")
            told[f"{killer} killed {slain}" if killer else f"{slain} fell"] = 2
        telling = [words for words in told if told[words] != _FILLER] or told
        kept = sorted(telling, key=told.__getitem__)[:_MOST_HAPPENINGS]
        return " ".join(f"{words.rstrip('!')}." for words in told if words in kept)


JUDGE = LastNightJudge
