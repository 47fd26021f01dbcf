import pytest

from lnoe_gui.last_night.model import events as ev
from lnoe_gui.last_night.model.catalogue import all_rules
from lnoe_gui.last_night.model.state import Token
from lnoe_gui.last_night.model.view import apply, seen_by, view_of
from lnoe_gui.last_night.turns.opening import first_state
from lnoe_gui.storage.settings import Settings, load_settings, save_settings
from lnoe_gui.teaching.coach import FRESH_MOVES, READ_SECONDS, STALE_SECONDS, Coach, Tip
from lnoe_gui.teaching.last_night.coach_cues import (
    TAUGHT_BY,
    TOLD_AS,
    outdated_tips,
    tips_for_decision,
    tips_for_event,
    tips_for_the_table,
)
from lnoe_gui.teaching.last_night.coach_tips import TIPS, rule_tip
from lnoe_gui.teaching.last_night.reference import book
from lnoe_gui.teaching.lessons.format import lessons_of
from lnoe_gui.ui.last_night.teaching.first_game import FIRST_NIGHT
from tests.last_night.example import GROAN, example, fight, moving
from tests.teaching.last_night.wandering import trials, wander

TOGETHER = {"becky": "F6", "billy": "F6"}
ONE, TWO, THREE = (Tip(name, name, name) for name in ("one", "two", "three"))


def coach_with(settings):
    return Coach(settings, lambda: save_settings(settings))


def cued(game):
    """By the events so far, which must have moved no figure off the board, and the decision."""
    t = game.game.table
    tips = [tip for e in game.game.events for tip in tips_for_event(e, t.world, t.derived)]
    return {tip.id for tip in (*tips, *tips_for_decision(game.asked, t))}


def finding_a_fifth_item():
    carried = ["ammo", "ammo", "keys", "torch"]
    return moving(2, {"becky": "E1"}, carrying=carried, next_cards=["revolver"]).do("search")


def test_a_tip_is_given_once_even_after_a_restart():
    coach = coach_with(Settings())
    coach.offer([ONE, ONE, TWO])
    coach.dismiss()
    assert (coach.tip, coach.waiting) == (TWO, 0)
    later = coach_with(load_settings()[0])
    later.offer([ONE, TWO])
    assert (later.tip, later.waiting) == (TWO, 0)


def test_an_urgent_tip_goes_first_but_never_replaces_one_being_read():
    coach = coach_with(Settings())
    coach.offer([ONE])
    coach.offer([TWO], urgent=True)
    coach.update(1)
    coach.offer([THREE], urgent=True)
    assert coach.tip == TWO
    coach.dismiss()
    assert coach.tip == THREE


def test_a_tip_left_over_from_an_earlier_move_gives_way():
    coach = coach_with(Settings())
    coach.offer([ONE])
    coach.move_on()
    coach.update(1)
    coach.offer([TWO])
    assert (coach.tip, coach.waiting) == (TWO, 1)


def test_a_tip_that_sat_through_the_other_sides_turn_gives_way_to_the_next_decision():
    settings = Settings()
    coach = coach_with(settings)
    coach.offer([ONE])
    coach.move_on()
    coach.update(STALE_SECONDS)
    coach.offer([TWO])
    assert coach.tip == ONE
    coach.offer([THREE], urgent=True)
    assert (coach.tip, settings.coached) == (THREE, ["one"])


def test_what_a_lesson_taught_is_not_given_again():
    assert set(TAUGHT_BY) == {lesson.id for lesson in lessons_of(FIRST_NIGHT)}
    assert {tip for tips in TAUGHT_BY.values() for tip in tips} < set(TIPS)
    coach_with(Settings()).skip(TAUGHT_BY["fights"])
    coach = coach_with(load_settings()[0])
    coach.offer([TIPS["fights"], TIPS["ties"]])
    assert (coach.tip, coach.waiting) == (TIPS["ties"], 0)


def test_moving_on_counts_a_tip_as_given_only_if_there_was_time_to_read_it():
    settings = Settings()
    coach = coach_with(settings)
    coach.offer([ONE, TWO])
    coach.update(READ_SECONDS)
    for _ in range(FRESH_MOVES + 1):
        coach.move_on()
    assert (coach.tip, settings.coached) == (None, ["one"])
    coach.offer([ONE, TWO])
    assert coach.tip == TWO


def test_a_tip_that_is_withdrawn_is_kept_for_another_game():
    settings = Settings()
    coach = coach_with(settings)
    coach.offer([ONE, TWO])
    coach.update(READ_SECONDS)
    coach.withdraw({"one"})
    coach.move_on()
    assert (coach.tip, settings.coached) == (TWO, [])


def test_the_start_and_the_number_tokens_are_explained_in_time_or_not_at_all():
    game = moving(2, tokens=[("number", "D4")])
    t, early = game.game.table, {"rule/start-together", "number-tokens"}
    t.derived.amounts["start-together"] = 0
    assert tips_for_decision(game.asked, t)[0].id == "number-tokens"
    assert early <= {tip.id for tip in tips_for_the_table(t)}
    t.world.round = 2
    t.world.tokens.append(Token(99, "camp", t.heroes[0].zone))
    assert early <= outdated_tips(t.world)
    assert early.isdisjoint(tip.id for tip in tips_for_the_table(t))


def test_a_coach_that_is_off_says_and_remembers_nothing():
    coach = coach_with(Settings())
    coach.offer([ONE])
    coach.switch(False)
    coach.offer([TWO])
    coach.dismiss()
    assert coach.tip is None
    assert load_settings() == (Settings(coach=False), None)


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
        t = moving(1).game.table
        t.derived.amounts[rule.id] = rule.amounts[0]
        death = ev.Removed(t.heroes[0].id, killed=True)
        tips = [*tips_for_the_table(t), *tips_for_event(death, t.world, t.derived)]
        assert rule.id in TOLD_AS or f"rule/{rule.id}" in {tip.id for tip in tips}
        assert not any(" X " in tip.text for tip in tips)


def test_every_tip_comes_up_in_random_games_and_has_its_page():
    given = {}
    for trial in trials():
        view, read = None, 0
        for game in wander(trial):
            view = view or view_of(first_state(game.setup).world, ())
            tips = tips_for_decision(game.decision, game.table)
            tips += tips_for_the_table(game.table) if game.decision.kind == "hero-choice" else []
            for event in (seen_by(event, ()) for event in game.events[read:]):
                apply(view, event)
                tips += tips_for_event(event, view, game.derived)
            read = len(game.events)
            given |= {tip.id: tip for tip in tips}
    at_a_shared_screen = {"calling-wait", "standing-orders"}
    assert set(TIPS) - set(given) <= {"item-limit", "sharing-fights", *at_a_shared_screen}
    assert [tip.page for tip in TIPS.values() if tip.page not in book()] == []
    assert max(len(tip.text) for tip in TIPS.values()) <= 170


def test_a_rule_with_a_number_is_told_with_it():
    assert "draws 2 cards" in rule_tip(all_rules()["starting-cards"], 2).text
