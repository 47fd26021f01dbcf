import pytest

from lnoe_gui.last_night.model import events as ev
from tests.last_night.example import (
    CHURCH,
    GROAN,
    JAKE,
    JOSEPH,
    SHERIFF,
    TAKEN,
    drawing,
    example,
    fight,
)

CANCELS = ["principal-gomez", "jeb"]


def test_recovery_heals_one_wound_on_any_hero():
    game = example("ranged", {"becky": "F6", SHERIFF: "A1"}, hand=["recovery"], wounds={SHERIFF: 2})
    game.play("recovery", target=SHERIFF)
    assert (game.wounds(SHERIFF), game.hand, game.discards) == (1, [], ["recovery"])


@pytest.mark.parametrize("card", ["recovery", "doc-brody"])
def test_healing_events_cannot_be_played_in_a_fight(card):
    game = fight([1, 2], [4], hand=[card, "faith"], wounds={"becky": 1})
    assert game.options("play", "faith")
    assert not game.options("play", card)


def test_get_back_you_devils_kills_a_beaten_zombie_without_doubles():
    game = fight([5, 2], [4], hand=["get-back-you-devils"]).play("get-back-you-devils")
    assert (game.zombies, game.world.killed) == ([], {"zombies": 1})


def test_get_back_you_devils_needs_a_win():
    assert not fight([4, 2], [4], hand=["get-back-you-devils"]).offers("get-back-you-devils")


@pytest.mark.parametrize("card", ["faith", "jeb"])
def test_faith_or_jeb_gives_one_more_die_in_this_fight_and_the_rest_of_the_turn(card):
    game = fight([5, 2], [4], zombies=["F6", "F6"], hand=[card])
    game.play(card, roll=[1, 5, 2, 1, 4]).carry_on()
    assert game.rolls("fight") == [(5, 2), (4,), (1,), (5, 2, 1), (4,)]
    game.skip_to("horde").do("pass", roll=[5, 2, 4]).carry_on()
    assert len(game.told(ev.FightBegan)[2].bout.dice) == 3


def test_faith_helps_only_the_hero_it_was_played_on():
    game = example("ranged", {"becky": "F6", SHERIFF: "A1"}, zombies=["F6"], hand=["faith"])
    game.play("faith", target=SHERIFF).do("pass", roll=[5, 2, 1]).carry_on()
    assert game.dice == ([5, 2], [1])


def test_faith_remains_in_play_on_a_holy_hero_one_at_most():
    game = example("ranged", {JOSEPH: "F6"}, zombies=["F6"], hand=["faith", "faith"])
    game.play("faith").play("faith")
    assert (game.in_play, game.discards) == (["faith"], ["faith"])
    game.do("pass", roll=[6, 5, 4, 3, 1]).carry_on()
    assert game.dice == ([6, 5, 4, 3], [1])
    game.skip_to("horde").do("pass", roll=[6, 5, 4, 1]).carry_on()
    assert game.rolls("fight")[2] == (6, 5, 4)


def test_at_last_cancels_a_remaining_zombie_card_at_the_start_of_a_hero_turn():
    game = drawing("heavy-rain", hand=["at-last"])
    assert not game.offers("at-last")
    game.skip_to("hero-choice").play("at-last")
    assert game.in_play == []
    assert sorted(game.discards) == ["at-last", "heavy-rain"]


def test_at_last_is_in_time_after_a_move_roll_and_too_late_after_a_move():
    game = drawing("heavy-rain", hand=["at-last"]).begin_turn_of("becky", 3)
    assert game.offers("at-last")
    assert not game.move("F4").offers("at-last")


def test_at_last_can_be_played_by_a_seat_whose_hero_is_not_first():
    heroes = {"becky": "F6", SHERIFF: "F4"}
    game = drawing("heavy-rain", heroes, players=5, hands={2: ["at-last"]})
    game.skip_to("horde").do("pass")
    if game.asked.kind == "spawn":
        game.do("pass")
    assert game.play("at-last").in_play == []


def test_just_a_scratch_prevents_one_wound_even_the_last():
    game = fight([1, 2], [4], hand=["just-a-scratch"], wounds={"becky": 2}).play("just-a-scratch")
    assert (game.wounds(), game.where()) == (2, "F6")


def test_mr_hyde_cancels_a_students_fight_and_nobody_elses():
    game = fight([1, 2], [4], "billy", hand=["mr-hyde"]).play("mr-hyde", label="Call off")
    assert (game.outcome, game.wounds("billy")) == ("cancelled", 0)
    assert not fight([1, 2], [4], hand=["mr-hyde"]).offers("mr-hyde", label="Call off")


@pytest.mark.parametrize("card", ["mr-hyde", "farmer-sty"])
@pytest.mark.parametrize(
    ("change", "dice"),
    [
        ("Hero's 4 to 5", ([5, 2], [4])),
        ("Hero's 2 to 1", ([4, 1], [4])),
        ("zombie's 4 to 3", ([4, 2], [3])),
        ("zombie's 4 to 5", ([4, 2], [5])),
    ],
)
def test_mr_hyde_or_farmer_sty_changes_any_fight_die_by_one(card, change, dice):
    assert fight([4, 2], [4], hand=[card]).play(card, label=change).dice == dice


def test_farmer_sty_holds_one_zombie_still_this_turn_even_a_hungry_one():
    game = example("zombie-move", zombies=["D6", "A1"], hand=["farmer-sty"])
    game.play("farmer-sty", target="D6")
    assert game.zones(figure="D6") == set()
    assert not game.offers("shamble", target="D6")
    assert game.zones(figure="A1")
    assert game.skip_to("discard").skip_to("horde").zones(figure="D6") == {"F6"}


def test_doc_brody_fully_heals_any_hero():
    heroes = {"becky": "F6", SHERIFF: "A1"}
    game = example("ranged", heroes, hand=["doc-brody"], wounds={SHERIFF: 2}).play("doc-brody")
    assert (game.wounds(SHERIFF), game.discards) == (0, ["doc-brody"])


def test_doc_brody_played_on_becky_is_shuffled_back_into_the_deck():
    game = example("ranged", hand=["doc-brody"], wounds={"becky": 2}).play("doc-brody")
    assert (game.wounds(), game.discards) == (0, [])
    assert "doc-brody" in game.world.decks["heroes"]
    assert game.told(ev.Shuffled)


@pytest.mark.parametrize("card", CANCELS)
def test_principal_gomez_or_jeb_cancels_a_zombie_card_as_it_is_played(card):
    game = fight([5, 2], [4], hand=[card], zombie_hand=[GROAN]).play(GROAN).play(card)
    assert game.dice == ([5, 2], [4])
    assert sorted(game.discards) == [card, GROAN]


@pytest.mark.parametrize("card", CANCELS)
def test_principal_gomez_or_jeb_cancels_a_play_immediately_card(card):
    game = drawing("a-town-overrun", hand=[card]).play(card)
    assert game.world.discards["heroes"] == [card]


@pytest.mark.parametrize("card", CANCELS)
def test_principal_gomez_or_jeb_cancels_a_zombie_card_that_remains_in_play(card):
    game = drawing(TAKEN, dice=CHURCH, hand=[card]).do("pass")
    assert game.in_play == [TAKEN]
    assert game.play(card, label="Cancel").in_play == []


def test_principal_gomez_makes_a_zombie_re_roll():
    game = fight([3, 2], [6], hand=["principal-gomez"]).play("principal-gomez", roll=[1])
    assert game.dice == ([3, 2], [1])


@pytest.mark.parametrize("hero", [SHERIFF, JAKE])
def test_deputy_taylor_calls_off_a_law_enforcement_or_strange_heros_fight(hero):
    game = fight([1, 2], [4], hero, hand=["deputy-taylor"]).play("deputy-taylor")
    assert (game.outcome, game.wounds(hero)) == ("cancelled", 0)


def test_deputy_taylor_calls_off_no_other_fight():
    assert not fight([1, 2], [4], hand=["deputy-taylor"]).offers("deputy-taylor")


def test_deputy_taylor_shuffles_three_discards_at_most_into_the_hero_deck():
    game = example("ranged", hand=["deputy-taylor"], discards=["jeb", "torch", "crowbar", "keys"])
    game.play("deputy-taylor")
    for card in ("jeb", "torch", "crowbar"):
        game.do("return", pick=card)
    assert game.discards == ["keys", "deputy-taylor"]
    assert {"jeb", "torch", "crowbar"} <= set(game.world.decks["heroes"])
    assert game.told(ev.Shuffled)


def test_deputy_taylor_may_return_fewer():
    game = example("ranged", hand=["deputy-taylor"], discards=["jeb", "torch"])
    game.play("deputy-taylor").do("return", pick="jeb").do("pass")
    assert game.discards == ["torch", "deputy-taylor"]
