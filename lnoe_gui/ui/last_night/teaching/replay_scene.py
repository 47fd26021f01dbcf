"""A replay of Last Night on Earth."""

import pygame

from lnoe_gui.last_night.game import Game
from lnoe_gui.last_night.model.state import SIDES, Side
from lnoe_gui.storage.match import PERSON, Match
from lnoe_gui.teaching.last_night.replay import Recording, open_sides
from lnoe_gui.teaching.review.review import TurningPoint
from lnoe_gui.ui.app import App
from lnoe_gui.ui.kit import theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.last_night.play.play import Play
from lnoe_gui.ui.last_night.play.seating import Seating
from lnoe_gui.ui.last_night.table_scene import TableScene
from lnoe_gui.ui.last_night.teaching.review_marks import draw_lines, places_of
from lnoe_gui.ui.play.prompt import Prompt
from lnoe_gui.ui.play.replay import BaseReplay, Onlooker


class _ReplayPlay(Play):
    erring: Side | None = None
    """Whose mistake is being told, which may be in the other side's turn."""

    @property
    def state(self) -> tuple[object, ...]:
        return *super().state, len(self.game.events), self.erring

    @property
    def hand_side(self) -> Side:
        return self.erring or super().hand_side


class ReplayScene(BaseReplay, TableScene):
    play: _ReplayPlay
    colours = (theme.GOLD, theme.ROT, theme.GREY)

    def __init__(self, app: App, match: Match[Game], *, reviews: bool = False) -> None:
        recording, sides = Recording(match.game), open_sides(match)
        nobody = Match(recording, [PERSON] * recording.setup.players, sitters=match.named)
        seating = Seating(nobody, app.settings, app.thinker, [])
        play = _ReplayPlay(app, Onlooker(seating, sides, reviews=reviews))
        play.stage.told_sides = sides
        play.stage.catch_up()
        super().__init__(app, play, recording, match)
        self._is_over = match.game.winner is not None
        self._framed: TurningPoint | None = None

    def advance(self, seconds: float) -> None:
        super().advance(seconds)
        self.aids.remark, point = self.controls.remark, self.controls.point
        by = point.by.lower() if point else ""
        self.play.erring = next((side for side in SIDES if side in by), None)
        if point and point is not self._framed:
            self._framing.set_mode("follow")
            self._framing.update()
            self._framing.aim(places_of(point, self.play.stage))
        self._framed = point

    def key(self, key: int, modifiers: int) -> bool:
        if key == pygame.K_SPACE and self.play.is_in_a_scene:
            self.play.hurry()
            return True
        return super().key(key, modifiers)

    def prompt(self) -> Prompt:
        timeline, stage = self.controls.timeline, self.play.stage
        words = f"Replay: {timeline.turns[self.controls.turn].title}"
        if stage.shown == timeline.end:
            words = stage.view.ending or "The game has got this far."
        if (point := self.controls.point) and point.by:
            return Prompt(None, words, "Red is what was played, and violet what was better.")
        secrets = (
            "Each side's hand shows on its turn." if self._is_over else "Secret cards stay hidden."
        )
        return Prompt(None, words, f"{secrets}\n← → step · ↑ ↓ turn · Space plays")

    def draw_guidance(self, canvas: Canvas) -> None:
        if (point := self.controls.point) and self.is_ready:
            canvas.surface.set_clip(self.painter.layout.stage)
            draw_lines(canvas, point, self.play.stage, self._camera)
            canvas.surface.set_clip(None)
        self.controls.draw(canvas, self.painter.layout.footer)
