"""Rising nights, tonight's deal, codes and medals, in the window."""

from datetime import date

import pygame
import pytest

from lnoe_gui import new_game
from lnoe_gui.last_night.model.state import HEROES, ZOMBIES
from lnoe_gui.last_night.setup.tonight import tonights_deal
from lnoe_gui.storage.last_night.honours import Honours
from lnoe_gui.storage.match import PERSON, Match
from lnoe_gui.storage.occasion import Occasion
from lnoe_gui.storage.record import load_results, record_path
from lnoe_gui.storage.saves import load_continue
from lnoe_gui.tiled.library import shipped_sections
from lnoe_gui.ui import routes
from lnoe_gui.ui.last_night.coming_back.deal_page import TonightsDeal
from lnoe_gui.ui.last_night.coming_back.rising_match import what_comes_next
from lnoe_gui.ui.last_night.win_record import last_night_record
from lnoe_gui.user_content.last_night.starters import SCENARIO_STARTER
from lnoe_gui.user_content.starters import write_starter


def honours():
    return Honours(load_results()[0])


def ended(app, match, winner):
    match.game.table.world.winner = winner
    return last_night_record(app, match)


def test_a_rising_night_is_saved_as_one_and_winning_it_opens_the_next(app, person):
    routes.to_title(app)
    person.press_button("Rising nights")
    person.click(("choice", "side", "As the Zombies"))
    person.click(("choice", "night", 2))
    assert person.shows(("button", "Win night 1 first"))
    person.click(("choice", "night", 1))
    person.press_button("Play night 1")
    routes.to_title(app)
    match = load_continue()
    assert (match.players, match.occasion) == ([PERSON, "easy"], Occasion(ZOMBIES, 1))
    assert "Rising night 1 is won" in ended(app, match, ZOMBIES)
    person.press_button("Rising nights")
    assert person.shows(("button", "Play night 2"))
    what_comes_next(app, match)[1]()
    assert app.playing.occasion == Occasion(ZOMBIES, 2)
    assert honours().highest_step(HEROES) == 0


@pytest.mark.parametrize(
    ("occasion", "winner", "label"),
    [
        (Occasion(HEROES, 3), HEROES, "On to night 4"),
        (Occasion(HEROES, 3), ZOMBIES, "Try night 3 again"),
        (Occasion(HEROES, 3, is_practice=True), HEROES, "Try night 3 again"),
        (Occasion(HEROES, 10), HEROES, None),
        (Occasion(HEROES, 99), ZOMBIES, None),
        (Occasion(), HEROES, None),
    ],
)
def test_what_follows_a_rising_night(occasion, winner, label):
    match = Match(new_game(seed=1), ["easy", PERSON], occasion=occasion)
    match.game.table.world.winner = winner
    assert (what_comes_next(None, match) or [None])[0] == label


def test_what_earns_a_medal(app):
    cases = [
        (["hard", PERSON], [], ZOMBIES, 0),
        (["random", PERSON], [], HEROES, 0),
        (["hard", PERSON], ["starting-cards=1"], HEROES, 0),
        (["hard", "hard", PERSON], [], HEROES, 0),
        ([PERSON, PERSON], [], HEROES, 0),
        (["hard", "easy", PERSON, PERSON], [], HEROES, 1),
        (["hard", PERSON], ["starting-cards=1", "auto-spawn"], HEROES, 3),
    ]
    for seed, (players, rules, winner, medals) in enumerate(cases):
        ended(app, Match(new_game(seed=seed, players=len(players), rules=rules), players), winner)
        assert honours().medals(HEROES, "die-zombies-die") == medals, players
    assert honours().medals(ZOMBIES, "die-zombies-die") == 0


def test_a_game_whose_seats_have_changed_earns_nothing_even_after_a_load(app):
    match = Match(new_game(seed=1), ["hard", PERSON], occasion=Occasion(HEROES, 1))
    match.hand_over(["hard", PERSON], {})
    assert not match.occasion.is_practice
    match.hand_over(["hard", "hard"], {})
    match.hand_over(["hard", PERSON], {})
    app.saves.autosave(match)
    app.saves.flush()
    assert "No medal" in ended(app, load_continue(), HEROES)
    assert honours().medals(HEROES, "die-zombies-die") == honours().highest_step(HEROES) == 0


def test_a_win_is_recorded_before_the_end_screen(app, person):
    routes.to_table(app, match := Match(new_game(seed=1), ["normal", PERSON]))
    person.wait_for_decision()
    match.game.table.world.winner = HEROES
    person.frame()
    assert app.scene is person.table
    assert honours().medals(HEROES, "die-zombies-die") == 2


def test_a_win_from_the_last_release_is_a_bronze_medal(home):
    home.mkdir()
    record_path().write_text(
        '{"id":"a","game":"last-night","scenario":"burn-em-out","people":"heroes","winner":"heroes"}'
    )
    assert honours().medals(HEROES, "burn-em-out") == 1


def test_tonights_deal_ignores_own_files_and_its_code_is_copied_and_pasted(app, person):
    day = date(2027, 1, 31)
    tonight = tonights_deal(shipped_sections(), day)
    write_starter(SCENARIO_STARTER, tonight.scenario.id).write_text("turns = 5")
    routes.to_title(app)
    app.push(TonightsDeal(app, day))
    person.press_button("Play the Zombies")
    first = app.playing
    assert first.game.setup == tonight
    person.press_key(pygame.K_ESCAPE)
    person.wait_until(lambda: person.shows(("button", "Copy")))
    person.press_button("Copy")
    person.press_button("Title screen")
    for winner, is_won in ((HEROES, False), (ZOMBIES, True)):
        ended(app, first, winner)
        assert honours().has_won_deal(day) is is_won
    app.push(TonightsDeal(app, day))
    person.press_button("Enter a code…")
    person.type("abcd")
    person.press_key(pygame.K_RETURN)
    assert person.shows(("button", "See the deal"))
    person.press_key(pygame.K_v, pygame.KMOD_CTRL)
    person.press_key(pygame.K_RETURN)
    person.press_button("Start the night")
    assert app.playing is not first
    assert (app.playing.game.setup, app.playing.players) == (tonight, [PERSON, "normal"])
