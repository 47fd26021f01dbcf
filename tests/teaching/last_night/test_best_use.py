"""The odds with the Hero's items well used, against arithmetic and against fights played out."""

from collections import Counter
from functools import cache
from itertools import product
from math import sqrt

import pytest

from lnoe_gui.engine.dice import Dice
from lnoe_gui.last_night.actions.fight import fight
from lnoe_gui.last_night.game import decode_state, encode_state
from lnoe_gui.last_night.model.table import Table
from lnoe_gui.teaching.last_night import best_use
from lnoe_gui.teaching.last_night.every_roll import finished
from lnoe_gui.teaching.last_night.harm import cards_spent, harm_to
from lnoe_gui.teaching.last_night.odds import armed_fight_odds, fight_odds
from lnoe_gui.teaching.last_night.odds_words import armed_forecast, captions, forecast, stakes_of
from tests.last_night.expansions import BEHEMOTH, Played

everything = Played(expansion="all", rules=("behemoths=2", "feral-dead=3", "grave-weapons"))
FACES = range(1, 7)


def facing(*items, **layout):
    t = everything.moving(1, carrying=items, **(layout or {"zombies": ["F6"]})).game.table
    return t, t.heroes[0].id, t.zombies[0].id, t.heroes[0].zone


def armed(*items, **layout):
    return finished(armed_fight_odds(*facing(*items, **layout)))


def mean(values):
    values = list(values)
    return sum(values) / len(values)


def standing(dice, against):
    """1 for a kill, −1 for a wound."""
    return -1 if max(dice) <= against else int(len(set(dice)) < len(dice))


def over_first_rolls(worth):
    return mean(worth(tuple(sorted((a, b))), z) for a, b, z in product(FACES, repeat=3))


def test_a_chainsaw_kills_whenever_the_best_of_three_dice_wins():
    split = armed("chainsaw")
    wins = mean(1 - (against / 6) ** 3 for against in FACES)
    assert split.shares == pytest.approx((wins, 0, 1 - wins), abs=1e-6)
    # Against a 6 it is not worth starting.
    assert split.spent == pytest.approx(1 - wins - 1 / 6, abs=1e-6)


def test_a_bat_is_swung_until_it_kills_or_breaks():
    @cache
    def worth(dice, against, swings=40):
        if standing(dice, against) == 1 or not swings:
            return standing(dice, against)
        more = (tuple(sorted({face, *dice})) for face in FACES)
        has_doubles = len(set(dice)) < len(dice)
        after = [d + d[:1] if has_doubles or len(d) == len(dice) else d for d in more]
        return mean((standing(d, against) + 2 * worth(d, against, swings - 1)) / 3 for d in after)

    split = armed("baseball-bat")
    assert split.wins - split.loses == pytest.approx(over_first_rolls(worth), abs=1e-5)


def test_a_pitchfork_rerolls_the_best_choice_of_dice():
    def worth(dice, against):
        kept = (dice, dice[:1], dice[1:], ())
        return max(
            mean(standing(keep + new, against) for new in product(FACES, repeat=2 - len(keep)))
            for keep in kept
        )

    split = armed("pitchfork")
    assert split.wins - split.loses == pytest.approx(over_first_rolls(worth), abs=1e-5)


def test_a_welding_torch_goes_round_in_circles_and_still_comes_out():
    @cache
    def worth(dice, against, tries=40):
        now = standing(dice, against)
        if now == 1 or not tries:
            return now
        ways = ([tuple(sorted((keep, face))) for face in FACES] for keep in dice)
        return max(
            now,
            *(
                mean((standing(d, against) + 2 * worth(d, against, tries - 1)) / 3 for d in way)
                for way in ways
            ),
        )

    split = armed("welding-torch")
    assert split.wins - split.loses == pytest.approx(over_first_rolls(worth), abs=1e-5)


@pytest.mark.parametrize(
    ("item", "layout"),
    [
        ("baseball-bat", {"zombies": ["F6"]}),
        ("crowbar", {"zombies": ["F6"], "weapons": {"F6": "explosive"}}),
        ("chainsaw", {"champions": [(BEHEMOTH, "F6")]}),
    ],
)
def test_fights_played_with_real_dice_come_out_as_told(item, layout):
    t, hero, zombie, _ = facing(item, **layout)
    start, fights, seen = encode_state(t.state), 400, Counter()
    for seed in range(fights):
        state, events = decode_state(start), []
        state.dice, figures = Dice(seed), state.world.figures
        flow = fight(Table(t.derived, state, events.append), figures[hero], figures[zombie])
        try:
            asked = next(flow)
            while True:
                uses = (o for o in asked.options if o.card == item and o.pressing)
                asked = flow.send(next(uses, asked.passing or asked.options[0]))
        except StopIteration:
            pass
        is_hurt = harm_to(hero, events).is_hurt
        seen.update(loses=is_hurt, wins=harm_to(zombie, events).is_hurt and not is_hurt)
        seen.update(spent=item in cards_spent(events))
    split = armed(item, **layout)
    for part in ("wins", "loses", "spent"):
        chance = getattr(split, part)
        assert abs(seen[part] / fights - chance) <= 3 * sqrt(chance * (1 - chance) / fights), part


@pytest.mark.parametrize("items", [(), ("meat-cleaver",), ("revolver", "pickaxe")])
def test_with_nothing_to_choose_the_odds_are_the_plain_ones(items):
    plain = finished(fight_odds(*facing(*items)))
    assert armed(*items) == pytest.approx(plain.split, abs=1e-6)
    assert not plain.arms


@pytest.mark.parametrize(
    "layout",
    [{"champions": [("feral-dead", "F6")]}, {"zombies": ["F6"], "weapons": {"F6": "machete"}}],
)
def test_only_the_first_bout_counts_against_a_zombie_that_fights_again(layout):
    plain = finished(fight_odds(*facing("crowbar", **layout)))
    ties_won = mean(1 - ((face - 1) / 6) ** 2 for face in FACES)
    if plain.rolled["zombies"] == 2:
        ties_won = mean(max(a, b) >= max(c, d) for a, b, c, d in product(FACES, repeat=4))
    assert plain.again
    assert armed("crowbar", **layout).loses == pytest.approx(1 - ties_won, abs=1e-6)


def test_when_there_are_too_many_ways_the_odds_are_of_good_play_and_say_so(monkeypatch):
    best, plain = armed("hatchet"), finished(fight_odds(*facing("hatchet"))).split
    monkeypatch.setattr(best_use, "_MOST_RUNS", 150)
    good = armed("hatchet")
    assert (best.is_best, good.is_best) == (True, False)
    assert plain.wins < good.wins < best.wins


def test_a_forecast_names_the_weapon_and_depends_on_no_hand():
    cards = []
    for hand, zombie_hand in (([], ["resilient"]), (["faith"], ["uuuurrrggghh"])):
        layout = {"hand": hand, "zombie_hand": zombie_hand, "carrying": ["chainsaw", "revolver"]}
        game = everything.moving(2, champions=[(BEHEMOTH, "D6")], **layout)
        t = game.game.table
        before = encode_state(t.state)
        (stake,) = stakes_of(t, game.asked, game.options("move", zone="D6")[0])
        cards.append(finished(armed_forecast(t, stake, finished(forecast(t, stake)))))
        assert encode_state(t.state) == before
    card = cards[0]
    assert card == cards[1]
    assert card.arms == "Chainsaw"
    assert card.split.kills == 0 < card.armed.kills
    assert captions([card]) == ("wounds or kills", "fends off", "is hurt or dies")
