"""The aids at a table: the coach, the hint, the overlays and the odds, and what they wait for."""

from collections.abc import Callable, Hashable
from functools import partial
from time import perf_counter
from typing import Any, Literal, NamedTuple, TypeVar

from lnoe_gui.engine.decision import Option
from lnoe_gui.games import LAST_NIGHT
from lnoe_gui.keys import Key, Part
from lnoe_gui.last_night.actions.shooting import why_unseen
from lnoe_gui.last_night.model.kinds import Ask
from lnoe_gui.last_night.model.state import ACTED, HEROES, Figure
from lnoe_gui.teaching.last_night.every_roll import Work
from lnoe_gui.teaching.last_night.odds_words import (
    Forecast,
    Pairing,
    armed_forecast,
    forecast,
    stakes_of,
)
from lnoe_gui.teaching.last_night.overlays import HeroSight, ZombieReach, hero_sight, zombie_reach
from lnoe_gui.teaching.last_night.things import Thing
from lnoe_gui.teaching.last_night.why_not import Grounds, grounds_of
from lnoe_gui.ui.last_night.play.play import Play
from lnoe_gui.ui.last_night.play.prompts import prompt_for
from lnoe_gui.ui.last_night.teaching.coach_watch import CoachWatch
from lnoe_gui.ui.last_night.teaching.hint import Hint
from lnoe_gui.ui.teaching.coach_panel import Remark, coach_for, coach_remark, is_tip_drawn

Aid = Literal["hint", "sight", "reach", "coach"]
Result = TypeVar("Result")
_WORK_SECONDS = 0.005
"""Of each frame."""


class Threats(NamedTuple):
    """The zombies whose next move could end in a Hero's zone."""

    zone: int
    zombies: frozenset[int]
    is_supposed: bool
    """Whether the Hero has yet to move there."""


class _Homework:
    """Answers for one decision, worked out a little in each frame. The latest question is first."""

    def __init__(self) -> None:
        self.answers: dict[Hashable, Any] = {}
        self.pending: dict[Hashable, Work[Any]] = {}

    def answer(self, question: Hashable, begin: Callable[[], Work[Result]]) -> Result | None:
        if question not in self.answers:
            work = self.pending.pop(question) if question in self.pending else begin()
            self.pending[question] = work
        return self.answers.get(question)

    def do_some(self) -> None:
        deadline = perf_counter() + _WORK_SECONDS
        while self.pending and perf_counter() < deadline:
            question = next(reversed(self.pending))
            try:
                next(self.pending[question])
            except StopIteration as done:
                self.answers[question] = done.value
                del self.pending[question]


class Aids:
    def __init__(self, play: Play) -> None:
        self._play = play
        self.coach = coach_for(play.app, LAST_NIGHT)
        self.hint = Hint(play)
        self.shown: set[Aid] = set()
        """The overlays that are on."""
        self.remark: Remark | None = None
        self.is_weighing = False
        """Whether some of the forecasts last asked for are still to come."""
        self._watch = CoachWatch(self.coach, play)
        self._homework = _Homework()
        self._number = play.game.number
        play.on_move = self.hint.close
        if "coach" in self.offered:
            play.stage.watch = self._watch.see

    @property
    def offered(self) -> tuple[Aid, ...]:
        if not self._play.driver.is_live:
            return ()
        return (
            ("sight", "reach")
            if self._play.driver.is_lesson
            else ("hint", "sight", "reach", "coach")
        )

    def is_on(self, aid: Aid) -> bool:
        return {"hint": self.hint.is_wanted, "coach": self.coach.is_on}.get(aid, aid in self.shown)

    @property
    def state(self) -> tuple[Remark | None, tuple[bool, ...]]:
        """Changes whenever the panels' part in the aids does."""
        return self.remark, tuple(map(self.is_on, self.offered))

    @property
    def answered(self) -> int:
        return len(self._homework.answers)

    @property
    def is_working(self) -> bool:
        return bool(self._homework.pending) or self.hint.is_thinking

    def toggle(self, aid: Aid) -> None:
        if aid not in self.offered:
            return
        if aid == "hint":
            self.hint.toggle()
        elif aid == "coach":
            self.coach.switch(not self.coach.is_on)
        else:
            self.shown ^= {aid}

    def close_tip(self) -> None:
        if self.remark and not self.hint.is_wanted:
            self.coach.dismiss()

    def update(self, seconds: float) -> None:
        if self._number != self._play.game.number:
            self._number, self._homework = self._play.game.number, _Homework()
        self._homework.do_some()
        if "coach" not in self.offered:
            return
        self.hint.update()
        if self.coach.tip and is_tip_drawn(self._play.app.canvas):
            self.coach.update(seconds)
        self._watch.update()
        self.remark = self.hint.remark or coach_remark(self._play.app, self.coach, LAST_NIGHT)

    # What is pointed at. Each answer is None, or left out, until it has been worked out.

    @property
    def _is_in_step(self) -> bool:
        """Whether the screen shows the game as it stands, so that it may be asked about."""
        play = self._play
        return play.picker is not None and self._number == play.game.number

    def options_at(self, key: Key | None) -> list[Option]:
        play, picker = self._play, self._play.picker
        if picker is None or key is None:
            return []
        if key[0] in (Thing.ZONE, Thing.FIGURE):
            things = play.things_at(key)
            found = next((picker.targets[thing] for thing in things if thing in picker.targets), [])
            mover = play.stage.view.figures.get(picker.decision.figure or -1)
            is_home = picker.decision.kind == Ask.HERO_MOVE and mover and not picker.selected
            if not found and is_home and mover and (Thing.ZONE, mover.zone) in things:
                return [picker.decision.options[-1]]
            return found
        if key[0] in (Part.OPTION, Thing.ACCEPT):
            button = prompt_for(play).button(key)
            return [button.option] if button and button.option else []
        return []

    def forecasts(self, key: Key) -> list[Forecast]:
        picker, t = self._play.picker, self._play.game.table
        self.is_weighing = False
        if picker is None or not self._is_in_step:
            return []
        stakes = [s for o in self.options_at(key) for s in stakes_of(t, picker.decision, o)]
        found = [self._homework.answer(s, partial(forecast, t, s)) for s in stakes]
        self.is_weighing = any(stake in self._homework.pending for stake in stakes)
        shown = {plain: stake for plain, stake in zip(found, stakes, strict=True) if plain}
        if self.is_weighing:
            return list(shown)
        return [self._armed(stake, plain) for plain, stake in shown.items()]

    def _armed(self, stake: Pairing | Option, plain: Forecast) -> Forecast:
        work = partial(armed_forecast, self._play.game.table, stake, plain)
        return (self._homework.answer(("armed", stake), work) if plain.arms else None) or plain

    def _supposed_move(self, key: Key | None) -> tuple[int, int] | None:
        """A Hero, and the zone pointed at, if it could move there."""
        figures = self._play.stage.view.figures
        for option in self.options_at(key):
            if option.path and option.figure and figures[option.figure].side == HEROES:
                return option.figure, option.path[-1]
        return None

    def _looker(self, key: Key | None) -> Figure | None:
        """The Hero pointed at, or else the one that is acting, or the next to."""
        picker, t = self._play.picker, self._play.game.table
        pointed = key[1] if key and key[0] in (Thing.FIGURE, Thing.SHEET) else None
        wanted = (pointed, picker.decision.figure if picker else None, t.world.active)
        heroes = {hero.id: hero for hero in sorted(t.heroes, key=lambda h: ACTED in h.marks)}
        return next((heroes[i] for i in (*wanted, *heroes) if i is not None and i in heroes), None)

    def sight(self, key: Key | None) -> HeroSight | None:
        hero = self._looker(key) if "sight" in self.shown and self._is_in_step else None
        if hero is None:
            return None
        t, here = self._play.game.table, (hero.id, hero.zone)
        there = self._supposed_move(key) or here
        usual, wanted = (
            self._homework.answer(("sight", place), partial(hero_sight, t, *place))
            for place in (here, there)
        )
        return wanted or usual

    def reach(self, key: Key | None) -> list[ZombieReach] | None:
        if "reach" not in self.shown or not self._is_in_step:
            return None
        t = self._play.game.table
        usual, wanted = (
            self._homework.answer(("reach", move), partial(zombie_reach, t, move))
            for move in (None, self._supposed_move(key))
        )
        reaches = usual if wanted is None else wanted
        is_choosing = bool(self.options_at(key))
        alone = [r for r in reaches or () if key == (Thing.FIGURE, r.zombie) and not is_choosing]
        return alone or reaches

    def threats(self, key: Key | None) -> Threats | None:
        """To the destination that is pointed at, or else to a Hero who may move, if it stays."""
        picker, t = self._play.picker, self._play.game.table
        if picker is None or not self._is_in_step:
            return None
        move = self._supposed_move(key)
        hero = t.world.figures.get(picker.decision.figure or -1)
        if move:
            zone = move[1]
        elif hero and picker.decision.kind == Ask.HERO_MOVE and not picker.selected:
            zone = hero.zone
        else:
            return None
        reaches = self._homework.answer(("reach", move), partial(zombie_reach, t, move))
        zombies = frozenset(reach.zombie for reach in reaches or () if zone in reach.zones)
        return Threats(zone, zombies, move is not None)

    def hidden_target(self, key: Key | None) -> Grounds | None:
        """With the sight overlay on, what hides the zombie that is pointed at."""
        sight, t = self.sight(key), self._play.game.table
        zombie = t.world.figures.get(key[1]) if key and key[0] == Thing.FIGURE else None
        if sight is None or zombie is None or zombie.side == HEROES:
            return None
        refusal = why_unseen(t.board, sight.start, zombie.zone)
        return grounds_of(t.board, refusal) if refusal else None

    def legend(self, key: Key | None) -> list[str]:
        t, lines = self._play.game.table, []
        if hidden := self.hidden_target(key):
            lines.append(hidden.refusal.reason)
        elif sight := self.sight(key):
            hero, place = t.world.figures[sight.hero], t.board.zones[sight.start].name
            ranges = " Crosshairs: in range." if sight.in_range else ""
            lines.append(f"From {place}, {t.name(hero)} sees the bright zones.{ranges}")
        if self.reach(key) is not None:
            lines.append("Green stripes: a zombie can move there. Red: Hunger says it must.")
            picker = self._play.picker
            if picker and picker.decision.kind == Ask.HERO_MOVE and not self._supposed_move(key):
                lines.append("That is if nobody moves. Point at a lit zone to try it out.")
        return lines
