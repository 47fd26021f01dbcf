import pytest

from lnoe_gui.last_night.model import events as ev
from lnoe_gui.last_night.model.catalogue import all_rules
from lnoe_gui.last_night.model.state import Token
from lnoe_gui.last_night.model.view import apply, seen_by, view_of
from lnoe_gui.last_night.turns.opening import first_state
from lnoe_gui.teaching.last_night.coach_decisions import tips_for_decision
from lnoe_gui.teaching.last_night.coach_events import tips_for_event
from lnoe_gui.teaching.last_night.coach_tips import TIPS, TOLD_AS, rule_tip
from lnoe_gui.teaching.last_night.reference import book
from tests.last_night.example import GROAN, example, fight, moving
from tests.teaching.last_night.wandering import trials, wander

TOGETHER = {"becky": "F6", "billy": "F6"}


def cued(game):
    """By the events so far, which must have moved no figure off the board, and the decision."""
    t = game.game.table
    tips = [tip for e in game.game.events for tip in tips_for_event(e, t.world, t.derived)]
    return {tip.id: tip.text for tip in (*tips, *tips_for_decision(game.asked, t))}


def finding_a_fifth_item():
    carried = ["ammo", "ammo", "keys", "torch"]
    return moving(2, {"becky": "E1"}, carrying=carried, next_cards=["revolver"]).do("search")


def test_the_start_and_the_number_tokens_are_explained_in_time_or_not_at_all():
    game = moving(2, tokens=[("number", "D4")])
    t, early = game.game.table, {"rule/start-together", "number-tokens"}
    t.derived.amounts["start-together"] = 0
    assert early <= set(cued(game))
    t.world.round = 2
    t.world.tokens.append(Token(99, "camp", t.heroes[0].zone))
    assert early.isdisjoint(cued(game))


def test_a_tip_opens_with_what_happened_in_its_own_names():
    said = cued(fight([5, 2], [5]).carry_on())
    assert said["fights"].startswith("Becky has 5 and 2 against the zombie's 5. Never add")
    assert said["ties"].startswith("Becky's 5 only tied the zombie's 5. A tie goes")


@pytest.mark.parametrize(
    ("tip", "game"),
    [
        ("fights", lambda: fight([3, 4], [5])),
        ("ties", lambda: fight([5, 2], [5]).carry_on()),
        ("fended-off", lambda: fight([5, 2], [1]).carry_on()),
        ("no-sharing", lambda: fight([5, 2], [1], others={"billy": "F6"})),
        ("sharing-fights", lambda: example("zombie-fight", TOGETHER, zombies=["F6"])),
        ("walking-away", lambda: moving(2, zombies=["F6"])),
        ("hunger", lambda: example("zombie-move", {"becky": "C5"}, zombies=["D4"]).do("move")),
        ("fight-cards", lambda: fight([5, 2], [1], zombie_hand=[GROAN]).play(GROAN)),
        ("item-limit", finding_a_fifth_item),
        ("pick-up", lambda: moving(2, {"becky": "E1"})),
    ],
)
def test_each_common_mistake_is_headed_off_when_it_could_be_made(tip, game):
    assert tip in cued(game())
    assert tip not in cued(moving(2))


def test_what_is_said_depends_on_no_hand():
    said = [
        cued(fight([5, 2], [1], zombie_hand=[held], hand=[ours], carrying=["baseball-bat"]))
        for held, ours in ((GROAN, "faith"), ("braaains", "jeb"))
    ]
    assert said[0] == said[1]


def test_every_special_rule_that_can_be_added_is_explained():
    for rule in (rule for rule in all_rules().values() if rule.amounts):
        game = moving(1)
        t, asked = game.game.table, game.asked
        t.derived.amounts[rule.id] = rule.amounts[0]
        death = ev.Removed(t.heroes[0].id, killed=True)
        tips = [*tips_for_decision(asked, t), *tips_for_event(death, t.world, t.derived)]
        assert rule.id in TOLD_AS or f"rule/{rule.id}" in {tip.id for tip in tips}
        assert not any(" X " in tip.text for tip in tips)


def test_every_tip_comes_up_in_random_games_and_has_its_page():
    given = {}
    for trial in trials():
        view, read = None, 0
        for game in wander(trial):
            view = view or view_of(first_state(game.setup).world, ())
            tips = list(tips_for_decision(game.decision, game.table))
            for event in (seen_by(event, ()) for event in game.events[read:]):
                apply(view, event)
                tips += tips_for_event(event, view, game.derived)
            read = len(game.events)
            given |= {tip.id: tip for tip in tips}
    at_a_shared_screen = {"calling-wait", "standing-orders"}
    assert set(TIPS) - set(given) <= {"item-limit", "sharing-fights", *at_a_shared_screen}
    assert [tip.page for tip in TIPS.values() if tip.page and tip.page not in book()] == []
    ours = [tip for tip in given.values() if tip.id in TIPS]
    assert [tip.text for tip in ours if len(tip.text) > 210 or not tip.text[0].isupper()] == []


def test_a_rule_with_a_number_is_told_with_it():
    assert "draws 2 cards" in rule_tip(all_rules()["starting-cards"], 2).text
