"""What the table says agrees with itself, and comes when it is needed."""

import pygame

from lnoe_gui.noches.scoring import score_of
from lnoe_gui.teaching.coach import READ_SECONDS
from lnoe_gui.teaching.noches.coach import TIPS
from lnoe_gui.teaching.noches.replay import Recording
from lnoe_gui.ui.noches.end_scene import EndScene
from lnoe_gui.ui.noches.notes.notes import note_on
from lnoe_gui.ui.noches.panels.forecast_panel import feeding_due
from lnoe_gui.ui.noches.panels.seat_panels import points_text
from lnoe_gui.ui.noches.play.chronicle import Chronicle, Fate
from lnoe_gui.ui.noches.play.outlook import Outlook
from lnoe_gui.words import percent

TEAMS = {"ines": ["neighbour", "revolver"], "tomas": ["torch"]}
LINE = ["miner", "kitchen-knife", "wood-axe"]


def note(person, key):
    return " ".join(note_on(person.scene.play, person.scene.painter.outlook, key).lines)


def buy_at_normal_speed(person, sit, teams=TEAMS):
    play = sit(teams, line=LINE, next_cards=["fledgling"])
    person.app.settings.speed, person.frame_seconds = 1, 0.1
    person.press_key(pygame.K_2)
    person.wait_until(lambda: not play.stage.is_busy)
    return play


def test_only_a_lone_persons_points_include_the_mission(person, sit):
    play = sit(TEAMS, line=LINE, missions={"ines": "arsenal"})
    points = score_of(play.setup, play.view, play.view.teams[0]).mission
    assert points and f"Mission: {points}" in note(person, ("points", 0))
    assert not play.counts_mission(1)
    play = sit(TEAMS, 2, line=LINE, missions={"ines": "arsenal"})
    person.hand_over(0)
    assert play.seating.peeking == 0 and not play.counts_mission(0)


def test_the_computer_leaves_time_to_undo(person, sit):
    play = buy_at_normal_speed(person, sit)
    person.frame()
    person.press_button("Undo")
    person.wait_for_decision()
    assert play.view.line[1] == "kitchen-knife"


def test_a_refused_undo_names_what_fixed_the_move(person, sit):
    play = sit(TEAMS, 2, line=LINE, next_cards=["fledgling"])
    assert "no move" in play.why_not_undo()
    person.press_key(pygame.K_2)
    person.wait_for_decision()
    person.take(play.picker.of_kind("rest"))
    person.press_button("Undo")
    assert play.refusal.startswith("A card has been revealed since")
    play = buy_at_normal_speed(person, sit, {**TEAMS, "marta": []})
    person.wait_until(play.why_not_undo)
    person.press_key(pygame.K_u)
    assert play.refusal.startswith(f"{play.setup.name(1)} has chosen since")
    assert not person.app.canvas.overflows


def test_a_tip_leaves_with_its_decision_and_comes_back_unless_it_was_read(person, sit):
    search = TIPS["search"]
    for seconds, was_read in ((0, False), (READ_SECONDS, True)):
        sit(TEAMS, line=LINE, next_cards=["fledgling"])
        coach = person.scene.coach
        assert coach.tip.id == search.id
        coach.update(seconds)
        person.app.settings.speed = 1
        person.press_key(pygame.K_2)
        assert coach.tip is None
        assert (search.id in person.app.settings.coached) == was_read


def test_no_tip_speaks_of_a_fight_that_has_been_skipped(person, sit):
    play = sit(TEAMS, line=LINE, next_cards=["fledgling"])
    day = play.view.day
    while play.view.day < day + 2:
        person.take(play.picker.decision.options[-1])
        person.wait_for_decision()
    coach = person.scene.coach
    while coach.tip:
        assert coach.tip.page not in ("vampires", "attacking", "fighting-day", "leader")
        coach.dismiss()
    assert TIPS["vampire"].id not in person.app.settings.coached


def test_a_tip_leads_to_this_games_reference(person, sit):
    sit(TEAMS, line=LINE)
    person.click(("coach", 1))
    assert (person.app.scene.game, person.app.scene.page) == ("noches", "searching-day")


def test_a_refusal_while_waiting_does_not_hide_the_next_question(person, sit):
    play = buy_at_normal_speed(person, sit)
    person.wait_until(play.why_not_undo)
    person.press_key(pygame.K_u)
    assert play.refusal
    person.press_key(pygame.K_SPACE)
    person.wait_for_decision()
    assert not play.refusal


def test_a_purchase_that_costs_an_object_says_which(person, sit):
    play = sit({"ines": ["torch"], "tomas": []}, line=LINE)
    assert [play.tag(("line", slot)) for slot in range(3)] == ["Rescue", "Buy", "Swap"]
    assert "lose the Torch" in note(person, ("line", 2))


def test_a_search_names_only_what_is_on_offer(person, sit):
    sit(TEAMS, line=LINE, blood={"ines": 2})
    assert person.scene.prompt().text == "Buy or rest?"


def test_a_hopeless_fight_is_not_urged_and_its_hint_quotes_the_panel(person, sit):
    sit(TEAMS, step="vampire", day=22, leader="tomas", next_cards=["countess"])
    assert not any(button.primary for button in person.scene.prompt().buttons)
    person.ask_for_a_hint()
    assert percent(1 - person.scene.painter.outlook.win.plain) in person.scene.hint[1]


def test_a_hint_warns_of_a_bite_that_would_kill(person, sit):
    given = {"step": "vampire", "leader": "tomas", "next_cards": ["countess"]}
    sit({"ines": [], "tomas": []}, blood={"ines": 9}, **given)
    person.ask_for_a_hint()
    assert "would kill you" in person.scene.hint[1]


def test_a_feeding_is_shown_as_one_and_starving_is_remembered(person, sit):
    play = sit(TEAMS, step="night", day=6, blood={"tomas": 2})
    assert play.stage.is_feeding
    person.click(("option", "feed"))
    person.wait_for_decision()
    assert not play.stage.is_feeding
    assert Chronicle(play.game).fates == {1: Fate(7, "Starved")}


def test_a_replay_names_both_days_of_a_turn(person, sit):
    play = sit(TEAMS, step="reveal", next_cards=[*LINE, "torch", "plaster", "fledgling"])
    person.click(("option", "rest"))
    person.wait_for_decision()
    assert Recording(play.game).timeline.turns[0].title.startswith("Days 1\N{EN DASH}2")


def test_points_that_leave_out_a_mission_say_so(person, sit):
    play = sit(TEAMS, line=LINE, missions={"ines": "arsenal", "tomas": "slayer"})
    outlook = person.scene.painter.outlook
    own, rivals = (points_text(play, outlook, team) for team in play.view.teams)
    assert own == str(outlook.points(0, with_mission=True))
    assert rivals == f"{outlook.points(1)}+"
    assert "The + is a secret mission" in note(person, ("points", 1))


def test_a_lost_life_names_its_cause_and_a_fight_shows_only_lasting_events(person, sit):
    cards = ["killing-frost", "bonfire", *LINE, "torch", "plaster", "countess"]
    play = sit(TEAMS, step="reveal", day=21, leader="tomas", next_cards=cards, dice=[1, 1])

    def badges():
        person.frame()
        keys = [spot.key for spot in person.app.canvas.hotspots]
        return [play.view.in_force[key[1]] for key in keys if key[0] == "in-force"]

    assert person.scene.prompt().text == "Killing Frost! How do you pay a Life?"
    person.click(("option", "life"))
    person.wait_for_decision()
    assert badges() == ["killing-frost", "bonfire"]
    person.click(("option", "rest"))
    person.wait_for_decision()
    assert badges() == ["bonfire"]
    person.click(("option", "fight"))
    person.wait_for_decision()
    assert person.scene.prompt().text == "The Countess bites. How do you pay a Life?"
    assert not person.app.canvas.overflows


def test_a_feeding_is_due_today_until_the_team_has_eaten(person, sit):
    play = sit(TEAMS, 2, step="night", day=6, leader="tomas")
    first = play.picker.decision.seat
    assert person.scene.prompt().hint.startswith("Or abandon a survivor")
    play.look_at(first)
    assert feeding_due(play, person.scene.painter.outlook) == 7
    person.app.settings.speed, person.frame_seconds = 1, 0.05
    person.click(("option", "feed"))
    person.wait_until(lambda: first in play.stage.fed)
    for seat, day in ((first, 14), (1 - first, 7)):
        play.look_at(seat)
        assert feeding_due(play, person.scene.painter.outlook) == day


def test_the_keyboards_ring_takes_in_a_cards_tag(person, sit):
    sit(TEAMS, line=LINE)
    person.press_key(pygame.K_TAB)
    person.frame()
    focused = person.app.pointed
    card = person.scene.painter.place_of(focused.key)
    assert focused.rect.contains(card) and focused.rect.bottom > card.bottom


def test_the_finished_table_leads_back_to_the_scores_and_has_no_tip(person, sit):
    sit(TEAMS, day=29, line=LINE, next_cards=["fledgling"], dice=[6, 6])
    table = person.scene
    person.click(("option", "rest"))
    person.wait_until(lambda: isinstance(person.app.scene, EndScene))
    person.frame()
    person.press_button("See the table")
    person.frame()
    assert table.remark() is None
    person.press_button("Scores")
    assert isinstance(person.app.scene, EndScene)


def test_the_end_tells_each_fight_and_who_fell_to_what(person, sit):
    given = {"next_cards": ["countess"], "dice": [1, 1], "blood": {"tomas": 3}}
    play = sit(TEAMS, step="vampire", day=30, leader="tomas", **given)
    person.click(("option", "fight"))
    person.wait_for_decision()
    person.click(("option", "life"))
    person.wait_until(lambda: isinstance(person.app.scene, EndScene))
    chronicle = Chronicle(play.game)
    assert chronicle.fates == {1: Fate(30, "Killed by the Countess")}
    assert [(night.day, night.fight.total) for night in chronicle.nights] == [(30, 6)]
    assert chronicle.deeds()[0] == "0 of 1 fight won."
    person.point_at(("day", 30))
    assert not person.app.canvas.overflows


def test_the_odds_at_a_feeding_leave_out_the_last_turns_bonfire(sit):
    play = sit(TEAMS | {"ines": ["neighbour", "cheese"]}, step="night", day=6)
    assert (play.game.decision.kind, play.view.day) == ("feed", 7)
    without = Outlook(play.setup, play.view).win
    play.view.in_force.append("bonfire")
    assert Outlook(play.setup, play.view).win == without
