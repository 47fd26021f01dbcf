"""The hint: asks the computer what it would do in the person's place, and shows it."""

from collections.abc import Callable

from pygame import Rect

from lnoe_gui.engine.decision import Option
from lnoe_gui.keys import Key, Part
from lnoe_gui.teaching.last_night.hints import HINT_LEVEL, instruction
from lnoe_gui.teaching.last_night.things import Thing
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.hotspots import Hotspot
from lnoe_gui.ui.last_night.play.play import Play
from lnoe_gui.ui.teaching.coach_panel import HINT_COLOUR, Remark


class Hint:
    def __init__(self, play: Play) -> None:
        self._thinker = play.app.thinker
        self._play = play
        self._asked_at: int | None = None
        """The number of the decision that a hint is wanted for."""
        self._is_early = False
        """Whether it was asked for while the table was still moving."""
        self.option: Option | None = None
        self.remark: Remark | None = None

    @property
    def is_wanted(self) -> bool:
        return self._asked_at is not None or self._is_early

    @property
    def is_thinking(self) -> bool:
        return self._asked_at is not None and self.option is None

    @property
    def _would_tell_a_secret(self) -> bool:
        play = self._play
        if play.picker is None or play.picker.sees_hand:
            return False
        side = play.game.side_of(play.picker.decision.seat)
        return any(seat.hand or seat.peek for seat in play.stage.view.seats if seat.side == side)

    def toggle(self) -> None:
        play = self._play
        if self.is_wanted:
            self.close()
        elif play.game.decision is None or not play.seating.sides:
            play.refuse("A hint is for when you have something to decide.")
        elif play.picker is None:
            self._is_early = True
            self._say("A hint is coming", "It will be here with your next decision.")
        elif self._would_tell_a_secret:
            play.refuse("A hint may name one of your cards. Show them first, then ask again.")
        else:
            self._asked_at = play.game.number
            self._say("Thinking…", "")

    def _say(self, title: str, text: str) -> None:
        self.remark = Remark(Part.HINT, title, text, HINT_COLOUR, ("Close",), (self.close,))

    def close(self) -> None:
        if self.is_thinking:
            self._thinker.cancel()
        self._asked_at = self.option = self.remark = None
        self._is_early = False

    def update(self) -> None:
        play, game = self._play, self._play.game
        if self._is_early:
            if play.picker is None and game.decision is not None:
                return
            self.close()
            if play.picker:
                self.toggle()
        if self.is_wanted and (self._asked_at != game.number or self._would_tell_a_secret):
            self.close()
        if not self.is_thinking or game.decision is None:
            return
        self._thinker.ask(game, HINT_LEVEL, explain=True)
        if advice := self._thinker.advice(game):
            self.option = option = game.decision.option(advice.option)
            title, actions = instruction(game.table, option), (self.close, self._follow)
            self.remark = Remark(
                Part.HINT, title, advice.reason, HINT_COLOUR, ("Close (T)", "Do it"), actions
            )

    def _follow(self) -> None:
        if self.option and self._play.picker and self._asked_at == self._play.game.number:
            self._play.choose(self.option)

    def clicks(self) -> list[Key]:
        picker, option = self._play.picker, self.option
        if picker is None or option is None:
            return []
        source = picker.source_of(option)
        sources: list[Key] = [source, (Thing.SELECT, source)] if source else []
        return [(Part.OPTION, option.id), *picker.targets_of(option), *sources]

    def draw(self, canvas: Canvas, frame_of: Callable[[Hotspot], Rect]) -> None:
        """Rings whatever would be clicked, wherever this frame has put it."""
        keys = self.clicks()
        for spot in [spot for spot in canvas.hotspots if spot.key in keys and spot.rect]:
            ring = frame_of(spot).inflate(canvas.px(8), canvas.px(8))
            canvas.cover()
            canvas.box(ring.inflate(canvas.px(5), canvas.px(5)), (20, 6, 28, 220), 12, 9)
            canvas.box(ring, HINT_COLOUR, 10, 4.5)
