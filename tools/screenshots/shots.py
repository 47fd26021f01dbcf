"""Every scene and notable state. To add a shot, write a function and mark it `@shot`."""

from datetime import date

import pygame

from lnoe_gui import new_game
from lnoe_gui.engine.decision import Option
from lnoe_gui.games import LAST_NIGHT
from lnoe_gui.last_night.game import Game
from lnoe_gui.last_night.model.catalogue import deck_list
from lnoe_gui.last_night.model.state import HEROES, ZOMBIES
from lnoe_gui.storage.match import Match
from lnoe_gui.storage.occasion import Occasion
from lnoe_gui.storage.record import Result, add_result
from lnoe_gui.storage.saves import named_path, write_match
from lnoe_gui.ui import routes
from lnoe_gui.ui.last_night.animation import props
from lnoe_gui.ui.last_night.coming_back.deal_page import TonightsDeal
from tools.screenshots import (
    aid_shots,
    campaign_shots,
    expansion_shots,
    hunger_shots,
    lesson_shots,
    noches_shots,
    reference_shots,
    scene_shots,
)
from tools.screenshots.games import HORDE, PARTY, played_until, set_out, town
from tools.screenshots.studio import AS_HEROES, AS_ZOMBIES, BOTH, SHOTS, Sitter, shot

__all__ = [
    "FOR_README",
    "SHOTS",
    "aid_shots",
    "campaign_shots",
    "expansion_shots",
    "hunger_shots",
    "lesson_shots",
    "noches_shots",
    "reference_shots",
    "scene_shots",
]

FOR_README = (
    "into-the-horde",
    "table",
    "death",
    "heroes-win",
    "noches-table",
    "campaign",
    "review",
    "title",
)
_SHERIFF = "sheriff-anderson"
_HERO_DECK = list(dict.fromkeys(deck_list(HEROES, town().scenario.decks)))
_HERO_EVENTS = (
    "recovery get-back-you-devils faith faith at-last just-a-scratch mr-hyde doc-brody "
    "farmer-sty principal-gomez deputy-taylor jeb"
)
_CURSES = ("heavy-rain", "lights-out", "my-god-theyve-taken-the")


def _use(person: Sitter, card: str) -> None:
    person.wait_for_decision()
    person.take(next(o for o in person.play.game.decision.options if o.card == card))


def _settle(person: Sitter) -> None:
    person.wait_until(lambda: not person.app.scene.frame_rate())


def _after_some_wins(person: Sitter) -> None:
    for scenario, side, level, occasion in (
        ("die-zombies-die", HEROES, "normal", Occasion(HEROES, 4)),
        ("burn-em-out", ZOMBIES, "hard", Occasion(date="2027-01-29")),
        ("salvage-mission", HEROES, "easy", Occasion()),
    ):
        add_result(Result(scenario, LAST_NIGHT, scenario, side, side, (), level, False, occasion))
    title(person)


# Menus


@shot
def title(person: Sitter) -> None:
    routes.to_title(person.app)
    person.frame()


@shot
def set_up(person: Sitter) -> None:
    _after_some_wins(person)
    person.press_button("Set up a game")
    person.click(("scenario", "salvage-mission"))


@shot
def set_up_board(person: Sitter) -> None:
    set_up(person)
    person.click(("choice", "page", "Game and board"))
    _settle(person)


@shot
def set_up_players(person: Sitter) -> None:
    set_up(person)
    person.click(("choice", "page", "Players and Heroes"))
    person.click(("choice", "seats", "6"))
    _settle(person)


@shot
def set_up_rules(person: Sitter) -> None:
    set_up(person)
    person.click(("choice", "page", "Special rules"))


@shot
def rising_nights(person: Sitter) -> None:
    _after_some_wins(person)
    person.press_button("Rising nights")


@shot
def tonights_deal(person: Sitter) -> None:
    _after_some_wins(person)
    person.app.push(TonightsDeal(person.app, date(2027, 1, 31)))
    _settle(person)


@shot
def record(person: Sitter) -> None:
    _after_some_wins(person)
    person.press_button("Record")


@shot
def help_expansions(person: Sitter) -> None:
    help_rules(person)
    person.click(("choice", "page", "The expansions"))


@shot
def settings(person: Sitter) -> None:
    title(person)
    person.press_button("Settings")


@shot
def help_rules(person: Sitter) -> None:
    title(person)
    person.press_button("Quick rules")


@shot
def help_controls(person: Sitter) -> None:
    help_rules(person)
    person.click(("choice", "page", "The controls"))


@shot
def load(person: Sitter) -> None:
    for turn, name in enumerate((*(f"Game night {n}" for n in range(1, 7)), "W" * 40), 1):
        write_match(Match(set_out(turn=turn), list(AS_HEROES)), named_path(name), name)
    named_path("Torn").write_text("{")
    title(person)
    person.press_button("Load")


@shot
def pause(person: Sitter) -> None:
    person.sit(new_game(seed=1))
    person.press_button("Menu")
    _settle(person)


@shot
def save_as(person: Sitter) -> None:
    pause(person)
    person.press_button("Save as…")


# The table


def _charge(game: Game) -> Option | None:
    """A long move that ends among zombies, a few rounds into a game with all four Heroes."""
    world, decision = game.table.world, game.decision
    if not decision or decision.kind != "hero-move" or not 4 <= world.round <= 7:
        return None
    if world.killed.get(HEROES) or len(set(world.seats[decision.seat].hand)) < 2:
        return None
    moves = (o for o in decision.options if len(o.path) >= 3 and game.table.zombies_in(o.zone))
    return next(moves, None)


@shot
def table(person: Sitter) -> None:
    game = person.sit(played_until(_charge))
    person.point_at(("zone", _charge(game).zone))


@shot
def horde(person: Sitter) -> None:
    def is_advancing(game: Game) -> bool:
        return bool(game.decision and game.decision.kind == "horde" and game.table.world.round > 2)

    person.sit(played_until(is_advancing), AS_ZOMBIES)


@shot
def spawn(person: Sitter) -> None:
    person.sit(set_out(step="spawn", dice=[5]), AS_ZOMBIES)


@shot
def fight(person: Sitter) -> None:
    def can_be_turned(game: Game) -> bool:
        bout, decision = game.table.world.bout, game.decision
        if not (bout and decision and len(bout.dice) >= 5 and game.table.world.round > 3):
            return False
        is_pressed = any(option.pressing for option in decision.options)
        return is_pressed and game.side_of(decision.seat) == HEROES

    person.sit(played_until(can_be_turned))


@shot
def fight_with_many_dice(person: Sitter) -> None:
    game = set_out(
        step="hero-fight",
        zombies=["F6", *HORDE],
        in_play=["cornered"],
        items={_SHERIFF: ["baseball-bat", "welding-torch", "torch"]},
        hands={1: ["faith", "mr-hyde", "farmer-sty", "jeb", "principal-gomez"]},
        dice=[2, 3, 6, 4, 5, *[1, 4] * 5],
    )
    person.sit(game)
    for _ in range(5):
        _use(person, "baseball-bat")
    for card in ("faith", "mr-hyde"):
        _use(person, card)


@shot
def held_card(person: Sitter) -> None:
    game = set_out(
        step="hero-fight",
        zombies=["F6", *HORDE],
        hands={0: ["uuuurrrggghh"], 1: ["jeb"]},
        dice=[5, 5, 1, 6, 2],
    )
    person.sit(game, BOTH)
    person.wait_until(lambda: person.play.is_waiting)
    person.hand_over("zombies")
    person.click(("card", "uuuurrrggghh"))
    person.app.settings.speed = 1
    person.click(("card", "uuuurrrggghh"))
    person.frame(pygame.Event(pygame.WINDOWLEAVE))
    person.run_until(lambda: person.play.stage.open_cards)
    person.pause(0.4)


@shot
def card_tray(person: Sitter) -> None:
    discards = [card for card in _HERO_DECK if card != "deputy-taylor"]
    person.sit(set_out(hands={1: ["deputy-taylor"]}, discards=discards))
    _use(person, "deputy-taylor")
    person.wait_for_decision()


@shot
def big_hand(person: Sitter) -> None:
    person.sit(set_out(hands={1: _HERO_EVENTS.split()}, wounds={"becky": 1}))


@shot
def five_items(person: Sitter) -> None:
    items = {"becky": ["revolver", "chainsaw", "torch", "ammo"]}
    heroes = {"becky": "K4", _SHERIFF: "F6"}
    game = set_out(heroes=heroes, step="hero-move", items=items, next_cards=["first-aid-kit"])
    person.sit(game)
    person.take(next(option for option in game.decision.options if option.kind == "search"))
    person.wait_for_decision()


@shot
def many_cards_in_play(person: Sitter) -> None:
    cards = [*_CURSES, *_CURSES[1:], "cornered", "new-spawning-pit", "new-spawning-pit"]
    person.sit(set_out(in_play=cards))


@shot
def crowd(person: Sitter) -> None:
    heroes = PARTY | {_SHERIFF: "A6", "becky": "A6"}
    person.sit(set_out(heroes=heroes, zombies=["A6"] * 8 + ["F6"] * 6))


@shot
def zoomed(person: Sitter) -> None:
    crowd(person)
    person.point_at(("figure", 1))
    person.frame(
        pygame.Event(pygame.MOUSEWHEEL, precise_x=0, precise_y=4), pygame.Event(pygame.WINDOWLEAVE)
    )
    person.let_the_paint_dry()


@shot
def dark_and_stormy(person: Sitter) -> None:
    person.sit(set_out(in_play=_CURSES, turn=8))


@shot
def one_screen(person: Sitter) -> None:
    hands = {0: ["shamble", "trip", "braaains", "lights-out"], 1: ["faith"]}
    person.sit(set_out(step="hero-fight", zombies=["F6", *HORDE], hands=hands), BOTH)
    person.wait_until(lambda: person.play.is_waiting)


@shot
def standing_orders(person: Sitter) -> None:
    one_screen(person)
    person.hand_over("zombies")
    person.click(("order", "trip"))
    person.frame(pygame.Event(pygame.WINDOWLEAVE))


@shot
def orders_for_a_card(person: Sitter) -> None:
    one_screen(person)
    person.hand_over("heroes")
    person.click(("card", "faith"), pygame.BUTTON_RIGHT)


@shot
def refusal(person: Sitter) -> None:
    person.sit(set_out(step="hero-move", dice=[1], hands={1: ["just-a-scratch"]}))
    person.click(("card", "just-a-scratch"))


@shot
def banner(person: Sitter) -> None:
    person.sit(set_out(heroes={"becky": "H8"}, step="hero-move"))
    stage = person.play.stage
    person.run_until(lambda: stage.props_of(props.Notice))
    person.pause(0.3)


# Looking closer


def _well_stocked(person: Sitter) -> None:
    person.sit(set_out(hands={1: ["deputy-taylor", "faith"]}, discards=["keys", "revolver"]))


@shot
def card_tooltip(person: Sitter) -> None:
    _well_stocked(person)
    person.rest_on(("card", "deputy-taylor"))


@shot
def hero_tooltip(person: Sitter) -> None:
    person.sit(set_out(step="hero-move", dice=[1]))
    person.rest_on(("sheet", 4))


@shot
def building_tooltip(person: Sitter) -> None:
    _well_stocked(person)
    person.rest_on(person.first("site"))


@shot
def card_close_up(person: Sitter) -> None:
    _well_stocked(person)
    person.click(("card", "deputy-taylor"), pygame.BUTTON_RIGHT)


@shot
def hero_close_up(person: Sitter) -> None:
    _well_stocked(person)
    person.click(("sheet", 4), pygame.BUTTON_RIGHT)


@shot
def discards(person: Sitter) -> None:
    person.sit(set_out(discards=_HERO_DECK))
    person.click(("piles", HEROES))


# The end


@shot
def heroes_win(person: Sitter) -> None:
    person.sit(played_until(lambda game: game.table.world.winner == HEROES))


@shot
def the_dice(person: Sitter) -> None:
    heroes_win(person)
    person.press_button("dice")


@shot
def zombies_win(person: Sitter) -> None:
    lost = played_until(lambda game: game.table.world.winner == ZOMBIES, heroes="random")
    person.sit(lost)
