"""The group's chance of the sunrise, for a review of a game."""

from collections.abc import Collection

from lnoe_gui.ai.noches.aim import Aim
from lnoe_gui.ai.noches.future import Future
from lnoe_gui.ai.noches.holdings import Holding
from lnoe_gui.ai.noches.nights import Happening, Nights, Stage
from lnoe_gui.ai.noches.outlook import Outlook
from lnoe_gui.ai.noches.style import HARD
from lnoe_gui.engine.decision import Decision
from lnoe_gui.noches.kinds import Ask
from lnoe_gui.noches.odds import fight_odds
from lnoe_gui.noches.setup import Setup
from lnoe_gui.noches.state import HUMANS, World

_CONFIDENCE = 0.7
"""The model is too sure of itself, so its odds are raised to this power."""


def sunrise_chance(
    setup: Setup, view: World, decision: Decision | None, seats: Collection[int]
) -> float:
    """That one of these seats lives to see it. It reads no secret, so any view gives the same."""
    living = [seat for seat in view.living if seat in seats]
    if decision is None or not living:
        return float(bool(living) and view.winner == HUMANS)
    if view.fight is None or view.fight.won is not None:
        return _one_lives(setup, view, living, _owed(setup, view, decision))
    vampire, wins = setup.card[view.fight.vampire], float(fight_odds(setup, view).at_best)
    standing = [seat for seat in view.living if seat not in view.fight.fled]
    won, lost = (
        _one_lives(
            setup, view, living, dict.fromkeys(standing, Stage(happening, 0, vampire=vampire))
        )
        for happening in (Happening.REWARD, Happening.BITE)
    )
    return wins * won + (1 - wins) * lost


def _owed(setup: Setup, view: World, decision: Decision) -> dict[int, Stage]:
    """The feeding or the loss that is going round the table, for those who have yet to bear it."""
    seats = view.living[view.living.index(decision.seat) :]
    if decision.kind == Ask.FEED:
        return dict.fromkeys(seats, Stage(Happening.FEEDING, 0))
    if decision.kind != Ask.LOSE_LIFE:
        return {}
    if view.fight is None:
        return dict.fromkeys(seats, Stage(Happening.DEADLY_EVENT, 0))
    bite = Stage(Happening.BITE, 0, vampire=setup.card[view.fight.vampire])
    return {seat: bite for seat in seats if seat in view.fight.standing}


def _one_lives(setup: Setup, view: World, seats: list[int], first: dict[int, Stage]) -> float:
    """The seats share their luck, so the likeliest to live stands for them all."""
    outlook, nights = Outlook(setup, view, view.living[0], HARD), Nights(setup, view)
    chances = []
    for seat in seats:
        team, stages = view.teams[seat], list(nights.stages(nights.actions_today(seat)))
        if seat in first:
            stages.insert(0, first[seat])
        future = Future(outlook, nights, team, outlook.allies_of(team), Aim(), stages)
        chances.append(future.value(Holding.of(team), team.blood))
    lives, dies = (max(0.0, each) ** _CONFIDENCE for each in (max(chances), 1 - max(chances)))
    return float(lives / (lives + dies))
