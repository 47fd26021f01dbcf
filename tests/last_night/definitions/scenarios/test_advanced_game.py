"""What the Advanced game adds: Zombie Heroes, Heroes who enter later, Gas markers, the Manor."""

import pytest

from lnoe_gui.last_night.definitions.scenarios.special_rules import has_black_zone
from lnoe_gui.last_night.model import events as ev
from lnoe_gui.last_night.model.catalogue import all_rules
from tests.last_night.example import CHURCH, GROAN, JOSEPH, SHERIFF, TAKEN, fight
from tests.last_night.expansions import AFTER_THE_BLACK_ZONE, Played, advanced, forest, manor

FAR_OFF = {"billy": "L12"}


def becky_dies(played=advanced, **rest):
    rest.setdefault("others", FAR_OFF)
    return played.fight([1, 2], [6], wounds={"becky": 2}, **rest).carry_on()


def reserve_only(hero, **choices):
    """Becky has died, and the dice of some seed have drawn this Hero in her place."""
    for seed in range(200):
        game = Played(expansion="advanced", **choices).example(
            "ranged",
            {"becky": "F6", "billy": "L12", "sally": "L11", "jenny": "L10"},
            zombies=["F6"],
            wounds={"becky": 2},
            discards=["revolver"],
            next_cards=["crowbar"],
        )
        game.game.table.state.dice.state = seed
        if game.next_fight(1, 2, 6).told(ev.HeroDrawn)[0].kind == hero:
            return game
    raise AssertionError(f"no seed draws {hero}")


@pytest.mark.parametrize(("turn", "turns"), [(1, True), (2, True), (3, False)])
def test_zombie_heroes_rise_and_are_replaced_in_the_black_zone_of_fourteen_and_up(turn, turns):
    game = becky_dies(turn=turn)
    assert game.risen == ["becky"] * turns
    assert len(game.told(ev.HeroDrawn)) == turns


def test_the_basic_game_has_no_zombie_heroes():
    game = fight([1, 2], [6], others=FAR_OFF, wounds={"becky": 2}).carry_on()
    assert (game.risen, game.told(ev.HeroDrawn)) == ([], [])


def test_a_seats_last_hero_turns_at_any_hour_and_that_seat_draws_an_unused_hero():
    game = becky_dies(players=5, turn=10)
    (drawn,) = game.told(ev.HeroDrawn)
    assert (game.risen, drawn.seat, game.asked.seat) == (["becky"], 1, 1)
    assert drawn.kind not in [sheet.id for sheet in game.game.setup.heroes]


def test_a_zombie_hero_rises_where_the_hero_fell_with_its_full_health_and_no_items():
    game = becky_dies(carrying=["ammo"])
    risen = game.game.table.zombies[-1]
    assert (game.zombies, risen.health_left, risen.items) == (["F6", "F6"], 3, [])


def test_a_zombie_hero_belongs_to_the_seat_that_killed_it():
    game = becky_dies(players=4, zombies=[], brown_zombies=["F6"])
    assert [zombie.seat for zombie in game.game.table.zombies] == [1, 1]


def test_the_zombie_seats_choose_the_owner_when_no_zombie_did_the_killing():
    heroes = {JOSEPH: "F6", **FAR_OFF}
    game = advanced.starting_with("cornered", heroes, players=4, wounds={JOSEPH: 2})
    game.play("cornered").use("strength-of-spirit", roll=[1]).do("owner", label="Brown")
    assert [zombie.seat for zombie in game.game.table.zombies] == [1]


@pytest.mark.parametrize(("face", "reach"), [(2, "B1"), (3, "C1"), (6, "D1")])
def test_a_zombie_hero_moves_d3(face, reach):
    game = advanced.example(
        "zombie-move", {"becky": "L12"}, champions=[(SHERIFF, "A1")], dice=[face]
    )
    assert max(zone for zone in game.zones() if zone[1:] == "1") == reach


def test_a_zombie_hero_takes_a_wound_at_a_time_and_keeps_no_ability():
    game = advanced.fight([5, 5], [1], champions=[("sally", "F6")])
    assert not game.offers("lucky")
    assert (game.carry_on().wounds("sally"), game.risen) == (1, ["sally"])


@pytest.mark.parametrize(("faces", "spawning"), [((1, 2), []), ((2, 2), [0])])
def test_a_zombie_hero_counts_in_the_spawn_check(faces, spawning):
    game = advanced.drawing(GROAN, dice=faces, zombies=["A1", "A1"], champions=[(SHERIFF, "A1")])
    assert game.game.table.progress.spawning == spawning


def test_a_zombie_hero_leaves_the_game_when_killed_and_is_outside_the_pool():
    game = advanced.example(
        "ranged", carrying=["signal-flare"], zombies=["A1"] * 14, champions=[(SHERIFF, "D6")]
    )
    game.use("signal-flare", target=SHERIFF, roll=[2])
    assert (game.risen, game.world.killed) == ([], {"zombies": 1})


def test_an_arrival_in_a_random_building_draws_no_card():
    game = reserve_only("johnny").do("enter", label="building", roll=CHURCH)
    assert game.do("start", zone="B4").where("johnny") == "B4"
    assert game.items("johnny") + game.hand == []


def test_an_arrival_in_the_middle_draws_one_card():
    game = reserve_only("johnny").do("enter", label="middle")
    assert (game.where("johnny"), game.items("johnny")) == ("F6", ["crowbar"])


def test_an_arrival_brings_its_usual_starting_gear():
    game = reserve_only(SHERIFF).do("enter", label="building", roll=CHURCH).do("start")
    assert game.items(SHERIFF) == ["revolver"]


def test_an_arrival_draws_the_scenarios_starting_cards_too():
    game = reserve_only("johnny", rules=("starting-cards=2",)).do("enter", label="middle")
    assert len([e for e in game.told(ev.CardMoved) if e.source.pile == "deck"]) == 3


def test_an_arrival_does_nothing_until_the_next_hero_turn():
    game = reserve_only("johnny").do("enter", label="middle").skip_to("hero-choice")
    assert not game.options("act", target="johnny")
    assert game.skip_to("discard").skip_to("hero-choice").options("act", target="johnny")


def test_an_arrival_never_starts_in_a_building_that_is_taken_over():
    game = advanced.drawing(TAKEN, {"becky": "F6"}, CHURCH, zombies=["F6"], wounds={"becky": 2})
    game.next_fight(1, 2, 6).do("enter", label="building", roll=[*CHURCH, 4])
    assert "E1" in game.zones("start")


def test_an_arrival_may_start_anywhere_in_the_manor():
    game = becky_dies(manor).do("enter", label="middle")
    assert len(game.zones("start")) == 12


def test_heroes_replenish_gives_a_new_hero_without_turning_the_dead():
    game = becky_dies(Played(rules=("heroes-replenish",)), turn=AFTER_THE_BLACK_ZONE)
    assert (game.risen, game.asked.kind) == ([], "enter")


def test_always_zombie_heroes_turns_every_hero_without_replacing_it():
    game = becky_dies(Played(rules=("always-zombie-heroes",)), turn=AFTER_THE_BLACK_ZONE)
    assert (game.risen, game.told(ev.HeroDrawn)) == (["becky"], [])


def test_both_rules_are_standard_with_blood_in_the_forest():
    game = becky_dies(forest, turn=10)
    assert (game.risen, game.asked.kind) == (["becky"], "enter")


@pytest.mark.parametrize(("played", "before"), [(forest, 1), (manor, 3)])
def test_turned_and_replaced_heroes_count_towards_the_deaths_that_the_zombies_need(played, before):
    assert becky_dies(played, killed={"heroes": before}).world.winner == "zombies"
    assert becky_dies(played, killed={"heroes": before - 1}).world.winner is None


def by_the_gas(*carrying, zombies=(), heroes=None, **rest):
    heroes = {"becky": "H6", **(heroes or {})}
    return advanced.example(
        "ranged", heroes, carrying=carrying, zombies=zombies, tokens=[("gas", "D6")], **rest
    )


@pytest.mark.parametrize(("face", "left"), [(4, []), (3, ["D6"])])
def test_a_gas_marker_is_shot_as_if_it_were_a_zombie(face, left):
    game = by_the_gas("revolver", zombies=["D6", "D6"]).use("revolver", zone="D6", roll=[face])
    assert (game.tokens("gas"), game.zombies) == (left, left * 2)


@pytest.mark.parametrize(("face", "left"), [(3, []), (2, ["D6"])])
def test_a_fire_item_is_discarded_to_ignite_gas_on_three_or_more(face, left):
    game = by_the_gas("torch").use("gas", roll=[face])
    assert (game.tokens("gas"), game.items()) == (left, [])


def test_a_fire_item_reaches_gas_at_range_two_and_is_the_turns_ranged_attack():
    assert not by_the_gas("torch", heroes={"becky": "J6"}).offers("gas")
    assert not by_the_gas("ammo").offers("gas")
    game = by_the_gas("torch", "revolver", zombies=["J6"]).use("gas", roll=[1])
    assert not game.offers("revolver")


def test_gas_kills_every_figure_in_its_zone_and_each_adjacent_one_on_three_or_more():
    game = by_the_gas(
        "torch", zombies=["C6", "F6", "J6"], heroes={SHERIFF: "D6"}, turn=AFTER_THE_BLACK_ZONE
    )
    game.use("gas", roll=[3, 3, 2]).carry_on()
    assert (game.zombies, game.world.killed) == (["F6", "J6"], {"heroes": 1, "zombies": 1})


def test_preventing_one_wound_saves_a_hero_from_gas():
    game = by_the_gas("torch", heroes={SHERIFF: "D6"}, hand=["just-a-scratch"])
    assert game.use("gas", roll=[3]).play("just-a-scratch").wounds(SHERIFF) == 2


def test_a_hero_killed_by_its_own_shot_at_gas_ends_its_turn():
    game = by_the_gas("pump-shotgun", heroes={"becky": "D6", **FAR_OFF})
    game.use("pump-shotgun", zone="D6", roll=[6]).do("enter", label="middle").skip_to("hero-choice")
    assert (game.fights, game.risen) == ([], ["becky"])
    assert [option.label for option in game.options("act")] == ["Billy's turn"]


def test_gas_starts_a_fire_only_where_the_fire_rules_are_in_play():
    assert by_the_gas("torch").use("gas", roll=[3]).tokens("fire") == []
    game = Played(rules=("fires",)).example(
        "ranged", {"becky": "H6"}, carrying=["torch"], tokens=[("gas", "D6")]
    )
    assert game.use("gas", roll=[3]).tokens("fire") == ["D6"]


def test_the_manor_is_a_building_that_cannot_be_searched():
    game = manor.moving(1, carrying=["keys"])
    assert not game.options("search")
    assert game.why_not(kind="search") == "There is nothing to find in the Manor."
    assert game.offers("keys")


def test_the_manor_is_never_a_random_building_even_by_choice():
    game = manor.drawing(TAKEN, dice=[6])
    assert game.options("building", site="Church")
    assert not game.options("building", site="Manor")


def test_a_corner_wall_at_the_manors_centre_stops_heroes_but_not_zombies():
    game = manor.moving(1)
    assert game.zones() == {"F5", "G6", "F7"}
    assert "a corner wall" in game.why_not(zone="G7")
    assert "G7" in manor.example("zombie-move", {"becky": "A1"}, zombies=["F6"]).zones()


def test_the_sun_track_is_black_only_where_an_early_death_differs_from_a_late_one():
    assert not has_black_zone({"heroes-replenish"})
    assert has_black_zone({"zombie-heroes", "always-zombie-heroes"})
    assert not has_black_zone({"zombie-heroes", "always-zombie-heroes", "heroes-replenish"})


def test_one_starting_card_is_not_plural():
    assert "draws 1 card as" in all_rules()["starting-cards"].text_for(1)
