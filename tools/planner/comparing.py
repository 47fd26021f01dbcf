"""The sketch beside the engine: the same deals played by its quick players and by `normal`."""

from collections.abc import Iterator, Sequence
from statistics import mean
from typing import NamedTuple

from lnoe_gui.ai.last_night.knowledge.card_values import values_in
from lnoe_gui.ai.last_night.planning.card_rows import help_of, hero_use, zombie_use
from lnoe_gui.ai.last_night.planning.chances import win_chance
from lnoe_gui.ai.last_night.planning.model import model_of
from lnoe_gui.ai.last_night.planning.position import position_of
from lnoe_gui.ai.last_night.turn import turn_for
from lnoe_gui.ai.levels import player_for
from lnoe_gui.last_night.game import Game
from lnoe_gui.last_night.model.card import DEALT
from lnoe_gui.last_night.model.catalogue import shipped_rules
from lnoe_gui.last_night.model.events import FightBegan
from lnoe_gui.last_night.model.state import HEROES, ZOMBIES
from tools.ladder.games import FIRST_SEED
from tools.planner.compiling import plan_compiled
from tools.planner.starts import Mission, setup_of

_SKETCHES_A_DEAL = 100
HEADS = "| Mission | The Heroes win | Rounds | Fights | Kills | Brier skill |\n" + "|---" * 6 + "|"


class Tally(NamedTuple):
    is_won: bool
    rounds: int
    fights: int
    kills: int


def compare(games: int, mission: Mission) -> str:
    """A row of engine / sketch. The skill is how much less the win chance errs than the mean."""
    plan_compiled()
    real, sketched, guesses = [], [], []
    for seed in range(FIRST_SEED, FIRST_SEED + games):
        game = Game(setup_of(mission, seed))
        chances = []
        for _ in _hero_turns(game):
            if not chances:
                model = model_of(game.setup)
                start = position_of(game.table, model, HEROES)
                sketched += model.sketch.play_games(start, seed, _SKETCHES_A_DEAL)
            chances.append(win_chance(game.table, HEROES) or 0.0)
        world, fights = game.table.world, sum(isinstance(e, FightBegan) for e in game.events)
        rounds = min(world.round, game.setup.scenario.turns)
        real.append(Tally(game.winner == HEROES, rounds, fights, world.killed.get(ZOMBIES, 0)))
        guesses += [(chance, real[-1].is_won) for chance in chances]
    pairs = zip(_means(real), _means(sketched), (".0%", ".1f", ".1f", ".1f"), strict=True)
    cells = [f"{engine:{form}} / {sketch:{form}}" for engine, sketch, form in pairs]
    base = mean(won for _, won in guesses)
    error = mean((chance - won) ** 2 for chance, won in guesses)
    skill = f"{1 - error / (base * (1 - base)):.0%}" if 0 < base < 1 else ""
    return f"| {' | '.join((', '.join(mission), *cells, skill))} |"


def _hero_turns(game: Game) -> Iterator[None]:
    seen = 0
    while game.decision:
        if game.table.world.side == HEROES and game.table.world.round > seen:
            seen = game.table.world.round
            yield
        game.answer(player_for("normal").choose(turn_for(game)))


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
