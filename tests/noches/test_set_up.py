"""Components, Set Up, and the modes' preparation."""

from collections import Counter
from typing import get_args

import pytest

from lnoe_gui.errors import InputError
from lnoe_gui.noches.cards import (
    LOCATIONS,
    MISSION_TARGETS,
    VILLAGE_KINDS,
    Ability,
    read_cards,
    shipped_cards,
)
from lnoe_gui.noches.game import Game
from lnoe_gui.noches.setup import make_setup
from lnoe_gui.noches.wording import card_text, the
from tests.noches.example import CARDS, HOUSE, at, cards, table, world


def new_game(**choices):
    return Game(make_setup(**{"seed": 1, "cards": CARDS, "house": HOUSE} | choices))


def test_the_box_has_68_village_18_vampire_12_mission_and_6_character_cards():
    counts = Counter()
    for card in shipped_cards():
        counts["village" if card.kind in VILLAGE_KINDS else card.kind] += card.copies
    assert counts == {"village": 68, "vampire": 18, "mission": 12, "character": 6, "revolt": 1}


def test_the_cards_use_all_22_abilities_and_every_kind_of_mission():
    assert len(get_args(Ability)) == 22
    assert {ability for card in shipped_cards() for ability in card.abilities} == set(
        get_args(Ability)
    )
    missions = {card.target for card in shipped_cards() if card.kind == "mission"}
    assert missions == set(MISSION_TARGETS)
    assert [card.id for card in shipped_cards() if card.kid] == ["kid"]
    assert all(card_text(card) for card in shipped_cards() if card.abilities)


def test_each_player_gets_a_random_character_with_its_life_and_blood():
    casts = {make_setup(seed=seed, players=6).characters for seed in range(5)}
    assert len(casts) == 5 and all(len(set(cast)) == 6 for cast in casts)
    game = Game(make_setup(seed=1, players=6))
    for team in world(game).teams:
        card = game.setup.card[team.character]
        assert team.blood == 10 * card.life + card.blood


def test_each_player_secretly_keeps_one_of_two_missions():
    game = new_game(players=2, leader=0)
    first, second = (option.card for option in game.decision.options)
    game.answer("mission:1")
    own, other = game.view([0]).teams[0], game.view([1]).teams[0]
    assert (own.mission, own.dealt) == (second, [first])
    assert (other.mission, other.dealt) == ("?", ["?"])
    assert (game.decision.seat, game.decision.kind) == (1, "mission")


def test_village_cards_are_sorted_into_the_street_and_four_locations():
    game = new_game(players=2)
    piles = world(game).piles
    assert set(piles) == {"street", *LOCATIONS}
    assert all(game.setup.card[card].home == pile for pile in piles for card in piles[pile])


def test_a_locations_vampire_starts_outside_the_vampire_deck():
    game = new_game(players=2)
    assert {game.setup.card[card].home for card in world(game).lurking} == set(LOCATIONS)
    assert {game.setup.card[card].home for card in world(game).vampires} == {"street"}


def test_any_seat_may_be_the_first_leader():
    assert {make_setup(seed=seed, players=3).leader for seed in range(20)} == {0, 1, 2}


def test_solitaire_starts_with_two_survivors_a_melee_weapon_and_food():
    game = Game(make_setup(seed=1, mode="solitaire"))
    held = [game.setup.card[card] for card in (*game.setup.house.companions, *game.setup.house.kit)]
    assert [card.kind for card in held] == ["survivor", "survivor", "object", "object"]
    assert "melee" in held[2].symbols and "food" in held[3].symbols
    assert [each.card for each in game.first_view([0]).teams[0].cards[1:]] == [c.id for c in held]


def test_solitaires_companions_have_names_of_their_own():
    setup = make_setup(seed=1, mode="solitaire")
    assert [the(setup.card[card]) for card in setup.house.companions] == ["Pilar", "Mateo"]


def test_solitaire_leaves_out_what_does_nothing_alone():
    def left_out(*characters):
        setup = make_setup(seed=1, characters=characters)
        return {card.id for card in shipped_cards()} - set(setup.card)

    assert left_out("ines") == {"blizzard", "kid", "skis", "snowshoes"}
    assert left_out("tomas") == left_out("ines") | {"suitor"}
    assert left_out("ines", "tomas") == set()


def test_no_survivor_or_object_comes_more_than_twice():
    assert max(card.copies for card in shipped_cards() if card.kind in VILLAGE_KINDS) == 2


def test_a_position_has_as_many_copies_as_it_names():
    assert cards(at({"ines": ["kid", "kid"]})) == ["kid", "kid"]


def test_make_it_harder_starts_with_just_the_humans():
    assert cards(new_game(mode="harder")) == ["neighbour", "constable"]


@pytest.mark.parametrize(
    ("choices", "message"),
    [
        ({"players": 7}, "2 to 6 players, not 7"),
        ({"players": 2, "mode": "solitaire"}, "1 player, not 2"),
        ({"mode": "hardcor"}, "'hardcore'?"),
        ({"characters": ["ines", "ines"]}, "Only one player"),
        ({"characters": ["inez", None]}, "'ines'?"),
        ({"players": 2, "leader": 2}, "0 to 1"),
    ],
)
def test_a_bad_set_up_is_refused(choices, message):
    with pytest.raises(InputError, match=message.replace("?", r"\?")):
        make_setup(seed=1, **choices)


@pytest.mark.parametrize(
    ("choices", "message"),
    [
        ({"ines": ["wood-axe", "torch"]}, "cannot carry"),
        ({"ines": ["brute"]}, "neither"),
        ({"line": ["tourch"]}, "'torch'"),
        ({"day": 2}, "odd day"),
        ({"blood": {"marta": 3}}, "not at this table"),
        ({"missions": {"ines": "arsenal", "tomas": "arsenal"}}, "left to deal"),
        ({"dice": [7]}, "1 to 6"),
    ],
)
def test_an_impossible_position_is_refused(choices, message):
    with pytest.raises(InputError, match=message):
        table(**choices)


def test_a_position_of_one_is_solitaire():
    assert at({"ines": []}).setup.mode == "solitaire"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('[[object]]\nid = "a"\nname = "A"\ncots = 1', "cots"),
        ('[[object]]\nid = "a"\nname = "A"\nabilities = ["partner"]', "cannot have the target"),
        ('[[place]]\nid = "a"\nname = "A"\ntarget = "street"', "cannot have the target"),
        ('[[object]]\nid = "a"\nname = "A"\n[[event]]\nid = "a"\nname = "B"', "id of its own"),
        ("[[object]", "cards.toml"),
    ],
)
def test_a_bad_card_file_is_refused(tmp_path, text, message):
    (tmp_path / "cards.toml").write_text(text)
    with pytest.raises(InputError, match=message):
        read_cards(tmp_path / "cards.toml")
