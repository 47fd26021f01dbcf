"""The sketch beside the engine: the same deals played by its quick players and by `normal`."""

from collections.abc import Sequence
from statistics import mean
from typing import NamedTuple

from lnoe_gui.ai.arena import play_out
from lnoe_gui.ai.last_night.knowledge.card_values import values_in
from lnoe_gui.ai.last_night.planning.card_rows import help_of, hero_use, zombie_use
from lnoe_gui.last_night.game import Game
from lnoe_gui.last_night.model.card import DEALT
from lnoe_gui.last_night.model.catalogue import shipped_rules
from lnoe_gui.last_night.model.events import FightBegan
from lnoe_gui.last_night.model.state import HEROES, ZOMBIES
from tools.ladder.games import FIRST_SEED
from tools.planner.compiling import plan_compiled
from tools.planner.starts import Mission, opened, setup_of, start_of

_SKETCHES_A_DEAL = 100
HEADS = "| Mission | The Heroes win | Rounds | Fights | Kills |\n" + "|---" * 5 + "|"


class Tally(NamedTuple):
    is_won: bool
    rounds: int
    fights: int
    kills: int


def compare(games: int, mission: Mission) -> str:
    """A row of engine / sketch."""
    plan_compiled()
    real, sketched = [], []
    for seed in range(FIRST_SEED, FIRST_SEED + games):
        game = Game(setup_of(mission, seed))
        model, start = start_of(opened(game.setup))
        sketched += model.sketch.play_games(start, seed, _SKETCHES_A_DEAL)
        play_out(game, ("normal", "normal"))
        world, fights = game.table.world, sum(isinstance(e, FightBegan) for e in game.events)
        rounds = min(world.round, game.setup.scenario.turns)
        real.append(Tally(game.winner == HEROES, rounds, fights, world.killed.get(ZOMBIES, 0)))
    pairs = zip(_means(real), _means(sketched), (".0%", ".1f", ".1f", ".1f"), strict=True)
    cells = [f"{engine:{form}} / {sketch:{form}}" for engine, sketch, form in pairs]
    return f"| {' | '.join((', '.join(mission), *cells))} |"


def _means(tallies: Sequence[tuple[int, ...]]) -> list[float]:
    return [mean(column) for column in zip(*tallies, strict=True)]


def left_out() -> list[str]:
    """The cards that are drawn in the sketch, and do nothing there."""
    rules, titles = shipped_rules(), []
    for rule in (rule for rule in rules.values() if rule.kind in DEALT):
        value = values_in(rules)(rule.id)
        if rule.side == ZOMBIES:
            is_used = zombie_use(value, is_held=rule.kind == "event")
        else:
            is_armed = value.shot or any(help_of(value)) or "Fire" in rule.keywords
            is_used = hero_use(value, is_item=rule.kind == "item") or is_armed
        titles += [] if is_used else [rule.title]
    return sorted(titles)
