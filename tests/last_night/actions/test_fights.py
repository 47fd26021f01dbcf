from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from lnoe_gui.last_night.actions.bout import Result, fight_odds, judge
from lnoe_gui.last_night.model import events as ev
from lnoe_gui.last_night.model.state import Bout
from tests.last_night.example import GROAN, HATE, JOSEPH, SHERIFF, example, fight

FACES = range(1, 7)
CHECK_VALUES = {(2, 1): (91, 110, 15), (3, 2): (4109, 2262, 1405)}


@pytest.mark.parametrize(("dice", "counts"), CHECK_VALUES.items())
def test_the_odds_are_the_check_values(dice, counts):
    assert fight_odds(*dice) == tuple(Fraction(count, 6 ** sum(dice)) for count in counts)


def test_real_fights_over_all_216_rolls_give_the_check_values():
    ends = Counter()
    for *hero, zombie in product(FACES, repeat=3):
        game = fight(hero, [zombie]).carry_on()
        ends[game.wounds(), len(game.zombies)] += 1
    assert ends == {(1, 1): 91, (0, 1): 110, (0, 0): 15}


@pytest.mark.parametrize("wins_ties", ["", "crowbar"])
def test_judging_all_7776_rolls_of_three_against_two_gives_the_odds(wins_ties):
    bout = Bout(1, 2, (), wins_ties)
    ends = Counter(judge(bout, roll[:3], roll[3:]) for roll in product(FACES, repeat=5))
    odds = tuple(Fraction(ends[result], 7776) for result in Result)
    assert odds == fight_odds(3, 2, bool(wins_ties))


def test_the_hero_rolls_two_dice_and_the_zombie_one():
    assert fight([3, 4], [2]).rolls("fight") == [(3, 4), (2,)]


def test_each_side_counts_its_highest_die_and_never_a_sum():
    assert fight([4, 3], [5]).carry_on().wounds() == 1


def test_a_tie_wounds_the_hero_even_with_doubles():
    assert fight([4, 4], [4]).carry_on().wounds() == 1


def test_a_higher_hero_fends_the_zombie_off_and_both_stay():
    game = fight([5, 2], [4]).carry_on()
    assert (game.wounds(), game.where(), game.zombies) == (0, "F6", ["F6"])


def test_any_two_equal_dice_wound_the_zombie_when_the_hero_is_higher():
    game = fight([1, 1], [4], hand=["faith"]).play("faith", roll=[5]).carry_on()
    assert game.zombies == []
    assert game.world.killed == {"zombies": 1}


def test_a_fight_resolves_only_when_both_sides_have_passed_in_a_row():
    game = fight([2, 3], [4], hand=["faith", "jeb"], zombie_hand=["braaains"])
    game.do("pass").play("braaains").do("pass")
    assert not game.told(ev.FightEnded)
    game.play("faith", roll=[6])
    assert game.outcome == "fended-off"


def test_a_zombie_gets_one_fight_card_a_fight():
    game = fight([5, 2], [1], zombie_hand=[GROAN, HATE]).play(GROAN, roll=[1, 1])
    assert not game.offers(HATE)


def test_a_cancelled_fight_card_still_counts_as_the_one():
    game = fight([5, 2], [1], zombie_hand=[GROAN, HATE], hand=["jeb"]).play(GROAN).play("jeb")
    assert not game.offers(HATE)


def test_the_next_zombie_gets_a_fight_card_of_its_own():
    game = fight([5, 2], [1], zombies=["F6", "F6"], zombie_hand=[GROAN, GROAN])
    game.play(GROAN, roll=[1, 1, 5, 2, 1]).play(GROAN, roll=[2, 2])
    assert len(game.told(ev.FightBegan)) == 2
    assert game.dice == ([5, 2], [1, 2, 2])


def test_two_zombie_seats_share_the_one_fight_card_and_play_it_on_either_colour():
    game = fight([5, 2], [1], players=4, hands={0: ["braaains"], 1: [GROAN]})
    game.play(GROAN, roll=[1, 1])
    assert game.dice == ([5, 2], [1, 1, 1])
    assert not game.offers("braaains")


def test_other_zombie_cards_have_no_limit_in_a_fight():
    game = fight([5, 2], [1], zombie_hand=["braaains", *["loss-of-faith"] * 2], hand=["faith"] * 2)
    game.play("braaains")
    for _ in range(2):
        game.play("faith").play("loss-of-faith")
    assert game.dice == ([5, 2], [2])
    assert game.discards.count("loss-of-faith") == 2


def test_combat_bonuses_combine():
    game = fight([1, 2], [4], carrying=["baseball-bat", "crowbar"])
    game.use("baseball-bat", roll=[4, 6]).use("crowbar", roll=[6])
    assert game.outcome == "fended-off"


def test_no_break_test_is_made_for_a_bonus_that_was_not_used():
    game = fight([1, 2], [4], carrying=["baseball-bat"]).carry_on()
    assert (game.rolls("break"), game.items()) == ([], ["baseball-bat"])


def test_ranged_weapons_play_no_part_in_a_fight():
    assert not fight([1, 2], [4], carrying=["revolver"]).offers("revolver")


@pytest.mark.parametrize(
    "item", ["baseball-bat", "pitchfork", "chainsaw", "welding-torch", "crowbar", "torch"]
)
def test_an_item_helps_only_in_its_own_heros_fight(item):
    assert not fight([4, 2], [4], others={SHERIFF: "F6"}, items={SHERIFF: [item]}).offers(item)


def test_a_modified_die_may_exceed_six():
    game = fight([6, 2], [6], hand=["mr-hyde"]).play("mr-hyde", label="Hero's 6 to 7")
    assert (game.dice, game.outcome) == (([7, 2], [6]), "fended-off")


def test_a_modified_die_never_falls_below_one():
    game = fight([1, 1], [1], hand=["mr-hyde"])
    assert game.offers("mr-hyde", label="to 2")
    assert not game.offers("mr-hyde", label="to 0")


def test_doubles_count_modified_values():
    game = fight([5, 4], [2], hand=["mr-hyde"]).play("mr-hyde", label="4 to 5")
    assert game.outcome == "zombie-wounded"


def test_a_cancelled_fight_ends_with_no_winner_even_after_the_roll():
    game = fight([5, 5], [2], "billy", hand=["mr-hyde"]).play("mr-hyde", label="Call off")
    assert (game.outcome, game.zombies) == ("cancelled", ["F6"])


def test_healing_is_allowed_up_to_the_roll_and_not_from_then_to_the_result():
    game = example(
        "hero-fight", zombies=["F6"], wounds={"becky": 2}, hand=["recovery"], dice=[1, 1, 6]
    )
    assert game.options("play", "recovery")[0].pressing
    assert not game.do("pass").offers("recovery")
    assert not game.hero().on_board


def test_a_cancel_can_itself_be_cancelled():
    game = fight([1, 2], [4], hand=["faith", "principal-gomez"], zombie_hand=["loss-of-faith"])
    game.play("faith").play("loss-of-faith").play("principal-gomez", roll=[6])
    assert game.dice == ([1, 2, 6], [4])
    assert sorted(game.discards) == ["faith", "loss-of-faith", "principal-gomez"]


def test_a_card_that_survived_one_cancel_can_meet_another():
    game = fight([1, 2], [4], hand=["faith", "jeb"], zombie_hand=["loss-of-faith"] * 2)
    game.play("faith").play("loss-of-faith").play("jeb").play("loss-of-faith").carry_on()
    assert game.dice == ([1, 2], [4])
    assert [e.card for e in game.told(ev.CardCancelled)] == ["loss-of-faith", "faith"]


def test_a_cancel_inside_a_re_roll_inside_a_cancel_inside_a_fight():
    game = fight(
        [5, 2], [1], carrying=["fire-axe"], hand=["jeb"], zombie_hand=[GROAN, "loss-of-faith"]
    )
    game.play(GROAN).use("fire-axe", roll=[6]).play("loss-of-faith").play("jeb").carry_on()
    assert (game.dice, game.rolls("break"), game.items()) == (([5, 2], [1]), [(6,)], ["fire-axe"])


def test_a_card_that_has_caused_a_roll_can_no_longer_be_cancelled():
    game = fight([5, 2], [1], hand=["jeb"], zombie_hand=[GROAN]).play(GROAN)
    game.do("pass", roll=[6, 6])
    assert game.dice == ([5, 2], [1, 6, 6])
    assert not game.offers("jeb", label="Cancel")


def test_any_hero_seat_may_play_an_event_on_any_hero():
    game = fight([1, 2], [4], others={JOSEPH: "A1"}, players=5, hands={2: ["faith"]})
    assert game.asked.seat == 2
    assert game.play("faith", roll=[6]).outcome == "fended-off"
