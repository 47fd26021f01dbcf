"""How long the computer's turns take to watch: a real table, on a simulated clock."""

from collections import Counter
from itertools import count

from lnoe_gui.ai.levels import player_for, turn_for
from lnoe_gui.ai.thinker import Thinker
from lnoe_gui.engine.controller import AnyGame
from lnoe_gui.last_night.game import Game
from lnoe_gui.last_night.model.state import Side
from lnoe_gui.last_night.setup.setup import make_setup
from lnoe_gui.storage.match import PERSON, Match
from lnoe_gui.tiled.library import shipped_sections
from lnoe_gui.ui.app import App
from lnoe_gui.ui.last_night.play.play import Play
from lnoe_gui.ui.last_night.play.seating import Seating
from lnoe_gui.ui.last_night.table_scene import TableScene
from lnoe_gui.ui.play.driver import Driver
from lnoe_gui.ui.screen import FULL_RATE

SCENARIOS = ("die-zombies-die", "escape-in-the-plane")
_TURNS = 20
"""The fewest from each scenario. Games are watched to their end, since late turns are longer."""


def _normal_answer(game: AnyGame) -> str:
    return player_for("normal").choose(turn_for(game))


class _QuickThinker(Thinker):
    """It thinks between two frames, so the figures do not depend on the machine."""

    def start(self) -> None:
        """It needs no process."""

    def ask(self, game: AnyGame, level: str, *, explain: bool = False) -> None:
        """It thinks when the reply is wanted."""

    def reply(self, game: AnyGame) -> str:
        return _normal_answer(game)


def watch_seconds(app: App, side: Side, scenario: str) -> list[float]:
    """Of each whole turn that the computer plays for a side."""
    turns: list[float] = []
    seeds = count()
    while len(turns) < _TURNS:
        game = Game(make_setup(shipped_sections(), seed=next(seeds), scenario=scenario))
        turns += watch_game(app, game, side)
    return turns


def watch_game(app: App, game: Game, side: Side) -> list[float]:
    """Its opponent is a person who answers at once, as `normal` would, and never hurries it."""
    players = ["normal" if seat.side == side else PERSON for seat in game.table.world.seats]
    play = Play(app, Driver(Seating(Match(game, players), app.settings, _QuickThinker())))
    table, frames = TableScene(app, play), Counter[int]()
    table.painter.arrange(app.canvas, table.prompt)
    while (view := play.stage.view).winner is None:
        if play.picker:
            play.choose(play.picker.decision.option(_normal_answer(game)))
        table.advance(1 / FULL_RATE)
        if view.side == side and view.round:
            frames[view.round] += 1
    table.closed()
    if view.side == side:
        del frames[view.round]
    return [number / FULL_RATE for number in frames.values()]
