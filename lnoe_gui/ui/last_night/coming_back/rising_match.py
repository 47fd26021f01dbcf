"""Starting one of the rising nights, and going on from one that has ended."""

from collections.abc import Callable, Mapping
from functools import partial

from lnoe_gui.engine.dice import fresh_seed
from lnoe_gui.last_night.game import Game
from lnoe_gui.last_night.model.state import Side
from lnoe_gui.last_night.setup.rising import facing, rising_nights
from lnoe_gui.storage.match import PERSON, Match
from lnoe_gui.storage.occasion import Occasion
from lnoe_gui.storage.person import Person
from lnoe_gui.ui import routes
from lnoe_gui.ui.app import App
from lnoe_gui.user_content.last_night.library import shipped


def start_step(app: App, side: Side, number: int, sitters: Mapping[int, Person] = {}) -> None:
    """The player's own files are left out, so that a step is as hard as it was measured to be."""
    step = rising_nights()[side][number - 1]
    game = Game(step.setup(shipped().sections, fresh_seed()))
    match = Match(game, facing(side, PERSON, step.opponent), sitters=dict(sitters))
    match.occasion = Occasion(side, number)
    match.notice = f"Night {number}: {step.title}. {step.news}"
    routes.to_table(app, match)


def what_comes_next(app: App, match: Match[Game]) -> tuple[str, Callable[[], object]] | None:
    """A button for the end screen. None after the last rising night, and after any other game."""
    occasion = match.occasion
    is_won = match.game.winner == occasion.side and not occasion.is_practice
    number = occasion.step + is_won
    for side, steps in rising_nights().items():
        if side == occasion.side and 1 <= number <= len(steps):
            label = f"On to night {number}" if is_won else f"Try night {number} again"
            return label, partial(start_step, app, side, number, match.sitters)
    return None
