import pytest

from lnoe_gui.ai.last_night.estimates.fight_odds import (
    Change,
    Roll,
    Trick,
    before_rolling,
    best_play,
)
from lnoe_gui.last_night.actions.bout import fight_odds

PRIZES = (-1.0, 0.0, 1.0)


@pytest.mark.parametrize(("hero", "zombie", "ties"), [(2, 1, False), (3, 2, False), (2, 3, True)])
def test_with_no_tricks_the_odds_are_the_rules_own(hero, zombie, ties):
    wounded, _, kills = fight_odds(hero, zombie, ties)
    prospect = before_rolling(hero, Roll((), 0, zombie, ties), (), PRIZES)
    assert (prospect.wounded, prospect.kills) == pytest.approx((wounded, kills))


def test_a_free_die_that_makes_any_win_kill_is_as_good_as_three_dice():
    saw = Trick(Change.ADD_HERO_DIE, lethal=True)
    prospect = before_rolling(2, Roll((), 0, 1), (saw,), PRIZES)
    assert prospect.kills == pytest.approx(1 - fight_odds(3, 1)[0])


@pytest.mark.parametrize(("cost", "wounded"), [(0.4, 1 / 2), (0.6, 1)])
def test_a_trick_is_used_only_if_it_is_worth_its_cost(cost, wounded):
    luck = Trick(Change.REROLL_ZOMBIE, cost=cost)
    assert best_play(Roll((1, 4), 5, 1), (luck,), PRIZES).wounded == pytest.approx(wounded)
