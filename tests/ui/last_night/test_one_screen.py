"""Both sides at one screen: where the table waits, calling wait, standing orders and open hands."""

import pygame
import pytest

from lnoe_gui.last_night.model import events as ev
from lnoe_gui.storage import saves
from lnoe_gui.ui import routes
from tests.ui.last_night.seating import BOTH, hero, sit, zone

HEROES = {"becky": "H8", "billy": "F6", "sally": "D4", "jenny": "H5"}
SIX = BOTH * 3
HANDS = {0: ["trip"], 1: ["uuuurrrggghh"], 2: ["just-a-scratch"], 3: ["faith"]}
FENDED_OFF, LOST = [5, 4, 1], [2, 1, 5]


def a_fight(person, dice=FENDED_OFF, players=SIX, **layout):
    layout = {"hands": HANDS, "dice": dice, "zombies": ["H8"], **layout}
    game = sit(person, players, heroes=HEROES, step="hero-fight", **layout)
    settle(person)
    return game


def billy_to_roll(person, **layout):
    game = sit(person, SIX, heroes=HEROES, step="hero-choice", **{"hands": HANDS, **layout})
    settle(person)
    return game


def settle(person):
    person.wait_until(lambda: person.play.is_waiting)
    person.wait(1)


def labels(person):
    return [entry.label for entry in person.table.prompt().buttons]


def play_card(person, card):
    """Pick it up, then play it."""
    person.click(("card", card))
    settle(person)
    person.click(("card", card))


def was_played(game, card):
    return any(isinstance(event, ev.CardPlayed) and event.card == card for event in game.events)


@pytest.mark.parametrize(
    ("dice", "wounds", "presses"), [(FENDED_OFF, 0, 1), (LOST, 0, 1), (LOST, 2, 2)]
)
def test_a_fight_takes_one_press_and_a_death_another(person, dice, wounds, presses):
    game = a_fight(person, dice, wounds={"becky": wounds})
    for _ in range(presses):
        person.wait(30)
        assert labels(person) == ["Go on"]
        person.press_key(pygame.K_SPACE)
        settle(person)
    assert game.decision.kind == "hero-choice"


def test_a_pass_over_an_item_that_could_matter_is_the_fights_one_press(person):
    game = a_fight(person, LOST, items={"becky": ["baseball-bat"]})
    person.click(("option", "pass"))
    settle(person)
    assert game.decision.kind == "hero-choice"


def test_a_double_click_goes_on_only_once(person):
    game = a_fight(person, LOST, wounds={"becky": 2})
    person.frame_seconds = 0.02
    point = person.point_at(("go-on",))
    person.click_at(point)
    person.wait_until(lambda: person.play.is_waiting)
    person.click_at(point)
    assert hero(game, "becky").on_board


def test_a_call_holds_the_table_shows_nothing_and_cannot_be_tapped_away(person):
    game = a_fight(person)
    number = game.number
    for key in (pygame.K_z, pygame.K_z, pygame.K_SPACE):
        person.press_key(key)
        person.wait(2)
    assert (game.number, labels(person)) == (number, ["Never mind"])
    assert not person.shows(("card", "trip"))
    person.click(("leave",))
    assert labels(person) == ["Go on"]


def test_a_played_card_hides_the_hand_and_waits_for_everybody(person):
    game = a_fight(person)
    person.click(("hand-over", "zombies"))
    play_card(person, "uuuurrrggghh")
    settle(person)
    assert game.table.world.resolving == ["uuuurrrggghh"]
    assert (labels(person), person.shows(("card", "trip"))) == (["Go on"], False)


def billy_has_moved(person):
    game = billy_to_roll(person, dice=[5, 1])
    person.click(("figure", hero(game, "billy").id))
    settle(person)
    assert game.decision.kind == "hero-move"
    person.click(zone(game, "D6"))
    settle(person)
    return game


def test_a_late_call_takes_back_what_has_been_done_since(person):
    game = billy_has_moved(person)
    person.press_key(pygame.K_z)
    person.hand_over("zombies")
    assert hero(game, "billy").zone == zone(game, "D6")[1]
    play_card(person, "trip")
    person.wait_for_decision()
    assert (hero(game, "billy").zone, game.decision.amount) == (zone(game, "F6")[1], 2)
    assert person.play.stage.view == game.view(("heroes", "zombies"))


def test_a_late_caller_who_thinks_better_of_it_takes_nothing_back(person):
    game = billy_has_moved(person)
    before = list(game.events), game.bookmark
    person.hand_over("zombies")
    person.click(("card", "trip"))
    assert hero(game, "billy").zone == zone(game, "F6")[1]
    person.hand_over("zombies")
    assert (game.events, game.bookmark) == before
    assert person.play.picker.decision.kind == "hero-choice"


def test_a_call_is_too_late_once_a_die_has_been_rolled(person):
    game = a_fight(person, [*FENDED_OFF, 3])
    person.press_key(pygame.K_SPACE)
    settle(person)
    person.click(("figure", hero(game, "billy").id))
    settle(person)
    person.hand_over("zombies")
    person.click(("card", "uuuurrrggghh"))
    assert "Not now" in person.play.refusal
    assert not was_played(game, "uuuurrrggghh")


def test_a_side_can_ask_to_be_stopped_at_its_next_chance(person):
    game = billy_to_roll(person, dice=[5])
    person.hand_over("zombies")
    person.click(("stop",))
    settle(person)
    person.click(("figure", hero(game, "billy").id))
    settle(person)
    assert (person.play.seating.floor, game.decision.window) == ("zombies", True)


def test_one_click_gives_an_order_which_outlasts_a_save_and_goes_with_its_card(app, person):
    billy_to_roll(person, dice=[5, 1])
    person.hand_over("zombies")
    assert person.play.match.orders == {}
    person.click(("order", "trip"))
    app.saves.flush()
    match = saves.load_continue()
    routes.to_table(app, match)
    settle(person)
    assert not person.shows(("order", "trip"))
    person.click(("figure", hero(match.game, "billy").id))
    settle(person)
    assert (labels(person), person.shows(("card", "trip"))) == (["Never mind"], False)
    person.hand_over("zombies")
    play_card(person, "trip")
    assert (was_played(match.game, "trip"), match.orders) == (True, {})


def test_an_order_that_is_declined_stops_once_and_stands(person):
    game = billy_to_roll(person, dice=[5])
    person.play.match.orders = {"trip": ("move-roll",)}
    person.click(("figure", hero(game, "billy").id))
    settle(person)
    person.press_key(pygame.K_ESCAPE)
    settle(person)
    assert person.play.picker.decision.kind == "hero-move"
    assert "trip" in person.play.match.orders


@pytest.mark.parametrize(("dice", "floor"), [(LOST, "heroes"), ([5, 5, 1], None)])
def test_an_order_for_a_fight_stops_only_if_the_card_could_turn_it(person, dice, floor):
    game = billy_to_roll(person, zombies=["F6"], dice=[3, *dice])
    person.hand_over("heroes")
    person.click(("card", "faith"), pygame.BUTTON_RIGHT)
    person.click(("order", "faith", "fight"))
    person.press_button("Close")
    person.click(("figure", hero(game, "billy").id))
    settle(person)
    person.click(("option", "pass"))
    settle(person)
    assert (bool(game.table.fight), person.play.seating.floor) == (True, floor)


def test_cards_that_are_drawn_stay_up_until_they_are_put_down(person):
    cards = ["lights-out", "trip", "braaains"]
    layout = {"hands": {0: ["shamble"]}, "next_cards": cards, "zombies": ["A1"]}
    game = sit(person, BOTH, heroes=HEROES, step="draw", **layout)
    person.hand_over("zombies")
    person.click(("option", "pass"))
    settle(person)
    assert person.play.new_cards("zombies") == cards
    assert all(person.shows(("order", card)) for card in cards)
    person.take(next(option for option in game.decision.options if option.card == "lights-out"))
    assert was_played(game, "lights-out")
    person.frame()
    assert person.play.new_cards("zombies") == []


def test_the_computer_waits_for_a_call_too(person):
    game = a_fight(person, players=["normal", "person", "person", "normal"], hands={1: ["trip"]})
    person.press_key(pygame.K_z)
    number = game.number
    person.wait(5)
    assert game.number == number


def test_open_hands_show_and_stop_for_a_card_that_could_matter(app, person):
    game = a_fight(person, LOST, hands={0: ["trip"], 3: ["faith"]}, open_hands=True)
    assert person.shows(("rule", "trip", "zombies")) and not person.shows(("order", "faith"))
    assert person.play.picker.is_urged(("card", "faith"))
    person.click(("option", "pass"))
    settle(person)
    assert game.decision.kind == "hero-choice"
    app.saves.flush()
    assert saves.load_continue().open_hands
