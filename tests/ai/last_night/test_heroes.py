"""`normal` takes the plain good play for the Heroes."""

import pytest

from lnoe_gui.last_night.model.state import HEROES, ZOMBIES
from tests.ai.last_night.matches import cards_used, choice, play_until
from tests.last_night.example import (
    CHURCH,
    GROAN,
    HATE,
    JAKE,
    JOSEPH,
    SHERIFF,
    TAKEN,
    drawing,
    example,
    fight,
    moving,
)

ON_COURSE = {"killed": {ZOMBIES: 11}}
"""Few enough kills are left for one Hero to make in time, so it has something to lose."""
WOUNDED = {"wounds": {"becky": 2}, **ON_COURSE}
BOTH = {"becky": "F6", JAKE: "F6"}


def finish_turn(table):
    """Plays out the acting Hero's turn."""
    return play_until(table, lambda _: table.world.active is None)


def range_to_zombies(table, zone):
    return min(table.game.board.distance[zone][z.zone] for z in table.game.table.zombies)


def test_an_unarmed_hero_searches():
    assert choice(moving(4, {"becky": "B4"}, zombies=["L12"]).game).kind == "search"


def test_an_unarmed_hero_heads_indoors():
    table = moving(4, zombies=["L12"])
    assert table.game.table.building_at(choice(table.game).zone)


def test_a_gun_is_picked_up_rather_than_searched_for():
    table = moving(4, {"becky": "E2"}, discards=["pump-shotgun"], zombies=["L12"])
    assert choice(table.game).pick == "pump-shotgun"


def test_the_sheriff_takes_back_a_revolver():
    table = moving(4, {SHERIFF: "B4"}, discards=["revolver"], zombies=["L12"])
    assert choice(table.game).card == "man-of-action"


def test_a_wounded_student_rests_when_it_is_safe():
    table = moving(4, {"billy": "B4"}, wounds={"billy": 1}, zombies=["L12"], **ON_COURSE)
    assert choice(table.game).card == "youth"


def test_a_dying_hero_gets_clear_of_the_zombies():
    table = moving(4, {"becky": "B4"}, zombies=["B4", "A4"], **WOUNDED)
    assert range_to_zombies(table, choice(table.game).zone) > 1


@pytest.mark.parametrize("gun", ["revolver", "pump-shotgun", "signal-flare"])
def test_a_hero_with_a_gun_closes_to_its_range_and_fires(gun):
    table = moving(3, {"becky": "C6"}, carrying=[gun], zombies=["J6", "J6"], turn=12)
    assert gun in cards_used(finish_turn(table))
    assert table.where() != "J6"


def test_the_shotgun_goes_for_the_bunch():
    table = example("ranged", carrying=["pump-shotgun"], zombies=["D6", "H6", "H6", "H6"])
    target = table.world.figures[choice(table.game).target]
    assert target.zone == table.game.board.zone_named("H6")


@pytest.mark.parametrize(("carrying", "attacks"), [([], False), (["chainsaw"], True)])
def test_only_a_well_armed_hero_picks_a_fight(carrying, attacks):
    table = moving(2, carrying=carrying, zombies=["H6"])
    assert (choice(table.game).zone == table.game.board.zone_named("H6")) == attacks


def test_on_the_last_turn_bare_hands_will_do():
    table = moving(2, zombies=["H6"], turn=15, killed={ZOMBIES: 14})
    assert choice(table.game).zone == table.game.board.zone_named("H6")


def test_a_gun_goes_to_a_hero_who_can_fire_it():
    table = example("exchange", {JOSEPH: "F6", "becky": "F6"}, carrying=["revolver"])
    finish_turn(table)
    assert table.items("becky") == ["revolver"]


def test_the_poorest_weapon_is_dropped():
    table = moving(1, {"becky": "B4"}, carrying=["revolver", "crowbar"], next_cards=["chainsaw"])
    assert choice(table.do("search").game).id.startswith("drop:crowbar")


def test_the_better_of_two_finds_is_kept():
    table = moving(1, {JAKE: "B4"}, next_cards=["at-last", "revolver"]).do("search")
    assert choice(table.game).pick == "revolver"


def test_the_healthier_hero_takes_the_zombie():
    table = example("zombie-fight", BOTH, zombies=["F6"], **WOUNDED)
    assert choice(table.game).target == table.hero(JAKE).id


def test_a_partner_who_asks_for_an_item_gets_it():
    table = example("exchange", BOTH, players=5, items={JAKE: ["revolver"]}).do("give")
    assert table.asked.kind == "consent"
    assert choice(table.game).kind == "give"


@pytest.mark.parametrize("card", ["recovery", "doc-brody", "first-aid-kit"])
def test_a_dying_hero_is_healed_before_its_fight(card):
    held = {"carrying" if card == "first-aid-kit" else "hand": [card]}
    table = example("hero-fight", zombies=["F6"], **WOUNDED, **held)
    assert choice(table.game).card == card


@pytest.mark.parametrize(
    "card", ["baseball-bat", "chainsaw", "pitchfork", "welding-torch", "crowbar", "torch"]
)
def test_an_item_is_used_to_turn_a_losing_fight(card):
    assert choice(fight([3, 1], [3], carrying=[card], **WOUNDED).game).card == card


@pytest.mark.parametrize("card", ["faith", "jeb", "mr-hyde", "farmer-sty", "principal-gomez"])
def test_an_event_is_played_to_turn_a_losing_fight(card):
    assert choice(fight([4, 1], [4], hand=[card], **WOUNDED).game).card == card


def test_nothing_is_spent_on_a_fight_that_is_won():
    table = fight([5, 5], [2], carrying=["baseball-bat", "torch"], hand=["faith", "mr-hyde"])
    assert cards_used(finish_turn(table)) == []


def test_the_welding_torch_rerolls_the_die_that_helps():
    table = fight([5, 1], [2], carrying=["welding-torch"], killed={ZOMBIES: 14})
    assert choice(table.game).label == "Re-roll the 1"


def test_a_free_ability_comes_before_a_card():
    assert choice(fight([4, 1], [5], "sally", hand=["principal-gomez"]).game).card == "lucky"


def test_a_hopeless_fight_is_called_off():
    table = fight([2, 1], [6], JAKE, hand=["deputy-taylor"], wounds={JAKE: 2})
    assert choice(table.game).id == "play:deputy-taylor:call-off"


@pytest.mark.parametrize(
    ("dice", "card"), [([5, 4], "get-back-you-devils"), ([2, 1], "just-a-scratch")]
)
def test_a_card_mends_the_result_of_a_fight(dice, card):
    assert cards_used(finish_turn(fight(dice, [3], hand=[card], **WOUNDED))) == [card]


def test_the_axe_stops_a_fight_card():
    table = fight([3, 2], [1], carrying=["fire-axe"], zombie_hand=[GROAN], **WOUNDED).play(GROAN)
    assert choice(table.game).card == "fire-axe"


def test_ammo_saves_a_gun():
    table = example("ranged", carrying=["revolver", "ammo"], zombies=["H6"], dice=[1])
    finish_turn(table)
    assert table.items() == ["revolver"]


def test_keys_are_used_indoors():
    assert choice(moving(1, {"becky": "B4"}, carrying=["keys"]).game).card == "keys"


def test_at_last_reopens_the_building_that_the_heroes_are_in():
    table = drawing(TAKEN, {"becky": "B4"}, CHURCH, hand=["at-last"])
    assert choice(table.skip_to("hero-choice").game).card == "at-last"


def test_faith_goes_to_the_priest_at_once():
    table = example("hero-choice", {"becky": "F6", JOSEPH: "B4"}, hand=["faith"])
    assert choice(table.game).target == table.hero(JOSEPH).id


def test_the_priest_prays_when_a_card_would_lose_the_game():
    spent = ["revolver", "faith", "at-last", "get-back-you-devils"] * 3
    spent += ["ammo", "keys", "recovery", "first-aid-kit", "just-a-scratch", "pump-shotgun"] * 2
    spent += ["jeb", "torch", "crowbar", "chainsaw", "mr-hyde", "fire-axe"]
    table = drawing("a-town-overrun", {JOSEPH: "B4"}, discards=spent)
    assert len(table.world.decks[HEROES]) == 10
    assert choice(table.game).card == "strength-of-spirit"


def test_the_last_remedy_is_kept_for_a_wound_that_would_kill():
    table = fight([2, 1], [3], hand=["just-a-scratch"], **ON_COURSE)
    assert cards_used(finish_turn(table)) == []
    assert table.wounds() == 1


def test_the_cleaver_is_reason_to_attack_when_time_is_short():
    table = moving(2, carrying=["meat-cleaver"], zombies=["H6"], turn=12, killed={ZOMBIES: 12})
    assert choice(table.game).zone == table.game.board.zone_named("H6")


def test_father_joseph_does_not_give_his_life_to_cancel_a_fight_card():
    table = fight([6, 6], [5], hero=JOSEPH, zombie_hand=[HATE], wounds={JOSEPH: 2})
    table.play(HATE)
    assert table.options("use", "strength-of-spirit")
    assert choice(table.game).kind == "pass"
