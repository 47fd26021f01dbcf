"""What clicks and keys do at the table of Noches de Sangre."""

from fractions import Fraction

import pygame

from lnoe_gui.noches.odds import fight_odds, flee_odds
from lnoe_gui.storage.saves import load_continue
from lnoe_gui.ui import routes
from lnoe_gui.ui.kit.hotspots import Reach
from lnoe_gui.ui.noches.notes.notes import note_on
from lnoe_gui.ui.noches.teaching.replay_scene import ReplayScene
from lnoe_gui.words import percent

TEAMS = {"ines": ["neighbour", "revolver"], "tomas": ["torch"]}
LINE = ["miner", "kitchen-knife", "shop", "suitor", "wood-axe"]


def cards_of(play, seat=0):
    return [held.card for held in play.game.table.world.teams[seat].cards]


def choices(person):
    return {spot.key for spot in person.app.canvas.hotspots if spot.reach == Reach.CHOICE}


def test_only_what_can_be_paid_for_glows_and_the_rest_says_why_not(person, sit):
    play = sit(TEAMS, line=LINE, blood={"ines": 2})
    assert {key[1] for key in choices(person) if key[0] == "line"} == {1, 2}
    person.click(("line", 0))
    assert "and you have 2" in play.refusal
    assert play.game.number == 0


def test_the_tag_below_a_card_takes_it_too(person, sit):
    play = sit(TEAMS, 2, line=LINE)
    card, tag = (spot.rect for spot in person.app.canvas.hotspots if spot.key == ("line", 1))
    point = tag.centerx, tag.bottom - 3
    assert not card.collidepoint(point)
    person.click_at(point)
    assert "kitchen-knife" in cards_of(play)


def test_a_rivals_card_says_why_it_cannot_be_taken(person, sit):
    play = sit(TEAMS, line=LINE)
    person.click(("token", play.view.teams[1].objects[0].id))
    assert "Tomás" in play.refusal


def test_a_number_key_buys_and_undo_gives_it_back(person, sit):
    play = sit(TEAMS, 2, line=LINE)
    before = play.game.view(play.people)
    person.press_key(pygame.K_2)
    assert "kitchen-knife" in cards_of(play)
    person.press_key(pygame.K_z, pygame.KMOD_CTRL)
    assert play.view == before
    assert play.picker.decision.seat == 0
    assert play.stage.log == []


def test_an_object_is_handed_over_in_two_clicks_and_the_action_is_kept(person, sit):
    play = sit(TEAMS, line=LINE)
    team = play.view.teams[0]
    revolver, neighbour = team.objects[0], team.members[1]
    assert revolver.carrier != neighbour.id
    person.click(("held", revolver.id))
    person.click(("held", neighbour.id))
    person.wait_for_decision()
    assert revolver.carrier == neighbour.id
    assert play.picker.decision.kind == "search"


def test_a_choice_that_loses_solitaire_must_be_made_twice(person, sit):
    play = sit({"ines": ["neighbour", "constable"]}, step="night", day=6)
    companion = ("held", play.view.teams[0].members[1].id)
    person.click(companion)
    assert play.game.winner is None
    assert "lose the game" in play.refusal
    person.click(companion)
    assert play.game.winner == "vampires"


def test_enter_on_a_feeding_day_feeds_everybody(person, sit):
    play = sit(TEAMS, line=LINE, day=13, leader="tomas", active="ines")
    person.tab_to(("option", "rest"))
    person.wait_for_decision()
    person.frame()
    assert person.app.canvas.pointed == ("option", "feed")
    person.press_key(pygame.K_RETURN)
    assert play.game.number > 1
    assert "neighbour" in cards_of(play)


def test_the_buttons_give_the_rules_own_odds(person, sit):
    play = sit(TEAMS, step="vampire", leader="tomas", next_cards=["fledgling"])
    details = {button.label: button.detail for button in person.scene.prompt().buttons}
    assert details["Fight"].startswith(percent(fight_odds(play.setup, play.view).plain))
    assert details["Flee"].startswith(percent(flee_odds(play.setup, play.view, 0).plain))


def test_only_a_certainty_is_shown_as_one():
    chances = (Fraction(0), Fraction(1, 1000), Fraction(1, 3), Fraction(999, 1000), Fraction(1))
    assert [percent(chance) for chance in chances] == ["0%", "<1%", "33%", ">99%", "100%"]


def test_a_cards_note_foretells_what_taking_it_does(person, sit):
    play = sit(TEAMS, 2, line=LINE)
    before = person.scene.painter.outlook
    old = before.ration(0), percent(before.win.plain)
    words = note_on(play, before, ("line", 0)).lines[0]
    person.click(("line", 0))
    after = person.scene.painter.outlook
    assert f"Feeding cost: {old[0]} → {after.ration(0)}" in words
    assert f"{old[1]} → {percent(after.win.plain)}" in words


def test_everything_that_can_be_looked_at_has_a_note(person, sit):
    for given in ({"line": LINE, "mode": "hardcore"}, {"step": "vampire", "next_cards": ["brute"]}):
        play = sit(TEAMS, leader="tomas", **given)
        for spot in person.app.canvas.hotspots:
            if spot.reach and not spot.action:
                assert note_on(play, person.scene.painter.outlook, spot.key), spot.key


def test_tapping_to_skip_does_not_answer_the_next_decision(person, sit):
    play = sit(TEAMS, line=LINE, next_cards=["fledgling"])
    person.app.settings.speed, person.frame_seconds = 1, 0.05
    person.tab_to(("option", "rest"))
    while play.picker is None:
        person.press_key(pygame.K_SPACE)
    number = play.game.number
    person.wait(0.7)
    person.press_key(pygame.K_SPACE)
    assert play.game.number == number


def test_space_never_answers_and_an_aimed_click_just_after_it_does(person, sit):
    play = sit(TEAMS, line=LINE, next_cards=["fledgling"])
    person.press_key(pygame.K_TAB)
    person.press_key(pygame.K_SPACE)
    assert play.game.number == 0
    person.app.settings.speed, person.frame_seconds = 1, 0.05
    person.click(("option", "rest"))
    while play.picker is None:
        person.press_key(pygame.K_SPACE)
    number = play.game.number
    person.frame(pygame.Event(pygame.MOUSEMOTION, pos=(0, 0)))
    person.take(play.picker.decision.options[-1])
    assert play.game.number > number


def test_r_opens_the_page_of_the_card_that_is_pointed_at(person, sit):
    sit(TEAMS, line=LINE)
    person.point_at(("line", 1))
    person.press_key(pygame.K_r)
    assert person.app.scene.page == f"card/{LINE[1]}"


def test_a_hint_can_be_taken(person, sit):
    play = sit(TEAMS, 2, line=LINE[:2])
    person.ask_for_a_hint()
    option, reason = person.scene.hint
    assert reason
    person.click(("hint", 1))
    assert play.game.number == 1
    assert option.kind == "rest" or option.card in cards_of(play)
    assert person.scene.hint is None


def test_the_coach_speaks_once(person, sit):
    sit(TEAMS, line=LINE)
    tip = person.scene.coach.tip
    assert person.shows(("coach",))
    person.press_key(pygame.K_c)
    sit(TEAMS, line=LINE)
    assert person.scene.coach.tip != tip


def test_continue_comes_back_to_the_same_decision(person):
    routes.to_title(person.app)
    person.press_button("Noches de Sangre")
    person.press_button("Start")
    for _ in range(3):
        person.wait_for_decision()
        person.take(person.scene.play.game.decision.options[-1])
    person.wait_for_decision()
    left = person.scene.play
    routes.to_saved_table(person.app, load_continue)
    person.wait_for_decision()
    play = person.scene.play
    assert play is not left
    assert (play.view, play.stage.log) == (left.view, left.stage.log)
    assert play.picker.decision == left.picker.decision


def test_a_replay_steps_to_where_the_game_is_and_changes_nothing(person, sit):
    play = sit(TEAMS, step="reveal")
    for _ in range(4):
        person.take(play.game.decision.options[-1])
        person.wait_for_decision()
    bookmark = play.game.bookmark
    person.press_key(pygame.K_ESCAPE)
    person.press_button("Replay")
    replay = person.app.scene
    assert isinstance(replay, ReplayScene)
    person.press_key(pygame.K_HOME)
    assert replay.play.view.day == 1
    person.press_key(pygame.K_SPACE)
    person.wait_until(lambda: replay.is_waiting)
    assert replay.play.view == play.view
    person.press_key(pygame.K_n)
    assert person.scene.play.game is not play.game
    assert play.game.bookmark == bookmark


def test_a_survivor_is_shielded_from_a_revolt_and_the_object_taken_back_by_clicks(person, sit):
    play = sit(TEAMS, 2, mode="hardcore", line=LINE, next_cards=["fledgling"])
    team = play.view.teams[0]
    revolver, neighbour = team.objects[0], team.members[1]
    for key in (("option", "rest"), ("revolt",)):
        person.click(key)
        person.wait_for_decision()
    assert play.picker.decision.kind == "guard"
    person.click(("held", revolver.id))
    person.press_key(pygame.K_ESCAPE)
    assert (play.picker.decision.kind, play.picker.selected) == ("guard", None)
    person.click(("held", revolver.id))
    person.click(("held", neighbour.id))
    person.wait_for_decision()
    person.click(("token", neighbour.id))
    assert "is safe" in play.refusal
    person.click(("blood", 0))
    person.wait_for_decision()
    assert play.picker.decision.kind == "arm"
    person.click(("option", "best"))
    assert play.game.table.world.teams[0].objects[0].carrier == 0


def test_no_button_is_gold_against_the_hint(person, sit):
    teams = {"ines": ["kid"], "tomas": ["miner", "wood-axe", "revolver"]}
    sit(teams, step="vampire", leader="tomas", blood={"ines": 2}, next_cards=["fledgling"])

    def gold():
        return [button.label for button in person.scene.prompt().buttons if button.primary]

    assert gold() == ["Fight"]
    person.ask_for_a_hint()
    assert (person.scene.hint[0].kind, gold()) == ("flee", ["Flee"])


def test_solitaire_does_not_invite_giving_up_a_companion(person, sit):
    sit({"ines": ["neighbour", "constable"]}, step="reveal", next_cards=["killing-frost"])
    assert "must live" in person.scene.prompt().hint


def test_a_search_that_allows_only_resting_passes_by_itself(person, sit):
    play = sit(TEAMS, 2, line=["miner"], blood={"ines": 2})
    assert play.picker.decision.seat == 1
    assert play.view.teams[0].blood == 4
