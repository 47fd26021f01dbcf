import json
from random import Random

import pytest
from msgspec.structs import replace

from lnoe_gui.ai.last_night.campaigning import any_night, usual_packing
from lnoe_gui.cli import main
from lnoe_gui.errors import InputError
from lnoe_gui.last_night.campaign.camp import camp_after, fates, first_camp
from lnoe_gui.last_night.campaign.nights import night_setup
from lnoe_gui.last_night.game import Game
from lnoe_gui.last_night.model.campaign import Member
from lnoe_gui.last_night.model.content import shipped_heroes
from lnoe_gui.last_night.setup.setup import Veteran
from lnoe_gui.paths import ASSETS
from lnoe_gui.storage.match import PERSON, Match
from lnoe_gui.storage.saves import autosave_paths, continue_info, load_match, write_match
from lnoe_gui.user_content.last_night.campaigns import read_campaign
from lnoe_gui.user_content.last_night.library import installed, shipped

CAMPAIGN = shipped().campaigns["the-long-way-out"]
GEAR = (("keys", 0), ("chainsaw", 0), ("revolver", 0))


def setup_for(camp, way):
    return night_setup(shipped().sections, shipped().sheets, camp, way)


def played(setup, until=lambda game: False, seed=0):
    game, chance = Game(setup), Random(seed)
    while game.decision and not until(game):
        game.answer(chance.choice(game.decision.options).id)
    return game


def camp_at(path, won, survivors, dead=(), players=2):
    first = first_camp(CAMPAIGN, 1, players)
    members = tuple(Member(hero, hero, 1, death="Fell.", walks=True) for hero in dead)
    journey = replace(first.journey, path=path, won=won, members=members)
    return replace(first, journey=journey, survivors=survivors)


def test_survivors_bring_their_wounds_items_and_upgrades_and_the_dead_come_back():
    becky = Veteran("becky", GEAR, 1, (("scrounger", True),), 2)
    camp = camp_at(
        (0, 1), (True, True), (becky, Veteran("jenny", ())), ["billy", "sheriff-anderson"]
    )
    setup = setup_for(camp.packed(usual_packing(camp)), 3)
    t = played(setup, lambda game: game.table.world.round).table
    assert [sheet.id for sheet in setup.heroes][1::2] == ["becky", "jenny"]
    hero = next(hero for hero in t.heroes if hero.kind == "becky")
    assert [card for card, _ in setup.veteran("becky").items] == ["chainsaw", "revolver"]
    assert hero.wounds == 1 and t.experience(hero.id) == 2
    assert [(u.card, u.boosted) for u in t.world.upgrades] == [("scrounger", True)]
    assert [z.kind for z in t.zombies if z.kind in shipped_heroes()] == ["sheriff-anderson"]
    assert "billy" not in [sheet.id for sheet in (*setup.heroes, *setup.reserve)]


@pytest.mark.parametrize(
    ("won", "turns", "rule"), [(True, 12, "starting-cards=2"), (False, 5, "behemoths=1")]
)
def test_every_night_lengthens_or_shortens_the_last_and_the_one_before_adds_its_rules(
    won, turns, rule
):
    camp = camp_at((0, 1, 3, 6), (won,) * 4, (Veteran("becky", ()),))
    scenario = setup_for(camp, 7).scenario
    assert scenario.turns == turns and rule in scenario.rules


def test_a_night_changes_its_scenarios_numbers():
    scenario = setup_for(first_camp(CAMPAIGN, 1, 2), 0).scenario
    assert (scenario.turns, scenario.hero_goal.count, scenario.expansion) == (10, 8, "basic")


def test_with_no_strangers_left_the_party_shrinks_and_shares_one_seat():
    dead = [name for name in shipped_heroes() if name not in ("becky", "sally")]
    setup = setup_for(camp_at((0, 1, 3, 6), (False,) * 4, (Veteran("becky", ()),), dead, 5), 7)
    assert (setup.players, [sheet.id for sheet in setup.heroes]) == (2, ["sally", "becky"])
    assert played(setup).winner


def test_a_whole_campaign_goes_through_saves_and_tells_every_heros_fate(home):
    camp, path, dead = first_camp(CAMPAIGN, 5, 3), autosave_paths("story")[0], set()
    while setup := any_night(shipped().sections, shipped().sheets, camp):
        assert dead.isdisjoint(sheet.id for sheet in setup.heroes)
        write_match(Match(played(setup), ["normal", PERSON, PERSON][: setup.players]), path)
        game = load_match(path).game
        camp = camp_after(game)
        assert bool(continue_info()) == bool(camp.ways) == game.has_sequel
        wounds = {hero.kind: hero.wounds for hero in game.table.heroes}
        assert all(v.wounds <= max(0, wounds[v.hero] - 1) for v in camp.survivors)
        dead = {member.hero for member in camp.journey.members if member.death}
    told = {member.hero: fate for member, fate in fates(game)}
    assert len(camp.journey.path) == 5 and dead and set(CAMPAIGN.heroes) <= set(told)
    assert all(("on night" in told[hero].split(". ", 1)[1]) == (hero in dead) for hero in told)


def test_the_shipped_file_passes_the_checks_that_a_players_does():
    path = ASSETS / "content" / "campaigns" / "the-long-way-out.toml"
    assert read_campaign(path, shipped().sections, shipped().sheets).length == 5


def test_a_players_campaign_is_listed_simulated_whole_and_packed_with_its_scenario(
    home, tmp_path, capsys
):
    def lnoe(*words):
        assert main([*words, "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    lnoe("new", "scenario", "Mine")
    lnoe("new", "campaign", "County Line")
    file = home / "campaigns" / "county-line.toml"
    file.write_text(file.read_text().replace("die-zombies-die", "Mine"))
    assert lnoe("list")["campaigns"] == ["the-long-way-out", "county-line"]
    levels = "--heroes", "random", "--zombies", "random", "--save-dir", str(tmp_path / "nights")
    facts = lnoe("simulate", "--campaign", "county-line", "--games", "2", "--seed", "1", *levels)
    assert facts["games"] == sum(facts["wins"].values()) == 2
    assert len(list((tmp_path / "nights").iterdir())) == 4
    packed = lnoe("pack", "county-line", "-o", str(tmp_path / "c.zip"))["files"]
    assert packed == ["campaigns/county-line.toml", "scenarios/mine.toml"]
    assert lnoe("check", str(tmp_path / "c.zip"))["id"] == "county-line"


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("number = 2", "number = 3", "nights must have number = 2"),
        ("number = 2", "number = 1", "every night has number = 1"),
        ("escape-in-the-truck", "escape-in-the-truk", "'The Truck'.*escape-in-the-truck"),
        ('"starting-cards=2"', '"zombie-horde", "grave-dead"', "both use the red figures"),
        ('"The Square"', '""', "in night 1, 'title' cannot be empty"),
        ("The Square", "Long " * 9, "'title' has 44 characters, and 40 fit"),
        ('"becky"', '"becki"', "becky"),
    ],
)
def test_a_fault_in_a_players_campaign_is_named(home, capsys, old, new, fault):
    main(["new", "campaign", "Mine"])
    file = home / "campaigns" / "mine.toml"
    file.write_text(file.read_text().replace(old, new))
    with pytest.raises(InputError, match=f"campaigns/mine.toml: .*{fault}"):
        installed().campaign("mine")
