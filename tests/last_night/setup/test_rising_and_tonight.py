"""The set-ups of the rising nights and of tonight's deal."""

from datetime import date, timedelta
from itertools import pairwise

import pytest

from lnoe_gui.ai.levels import LEVELS
from lnoe_gui.last_night.model.content import shipped_scenarios
from lnoe_gui.last_night.model.state import SIDES
from lnoe_gui.last_night.setup.ratings import dots_added
from lnoe_gui.last_night.setup.rising import rising_nights
from lnoe_gui.last_night.setup.tonight import tonights_deal
from lnoe_gui.paths import ASSETS
from lnoe_gui.tiled.library import shipped_sections


def dots_of(setup):
    return dots_added(shipped_scenarios()[setup.scenario.id], setup.scenario)


@pytest.mark.parametrize("side", SIDES)
def test_each_step_raises_either_the_level_or_the_dots_against_you(side):
    steps, heights = rising_nights()[side], []
    for step in steps:
        dots = dots_of(step.setup(shipped_sections(), seed=1))
        heights.append((LEVELS.index(step.opponent), sum(dots.values()) - 2 * dots[side]))
        assert (ASSETS / "art" / "cards" / f"{step.picture}.webp").is_file()
    assert len(steps) == 10
    for (level, dots), (next_level, next_dots) in pairwise(heights):
        rises = sorted((next_level - level, next_dots - dots))
        assert rises[0] == 0 < rises[1]


def test_every_night_has_its_own_board_and_an_even_twist():
    days = [date(2027, 1, 1) + timedelta(count) for count in range(120)]
    deals = [tonights_deal(shipped_sections(), day) for day in days]
    assert len({deal.seed for deal in deals}) == len(days)
    assert len({deal.scenario.id for deal in deals}) == len(shipped_scenarios()) - 1
    for deal in deals:
        least, most = sorted(dots_of(deal).values())
        assert 0 < least >= most - 1


def test_a_date_gives_the_same_deal_everywhere():
    deal = tonights_deal(shipped_sections(), date(2027, 1, 31))
    assert (deal.scenario.id, deal.seed) == ("lost-in-the-woods", 435280222)
    assert deal.scenario.rules[-2:] == ("starting-cards=3", "auto-spawn")
