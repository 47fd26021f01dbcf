"""Everything in Growing Hunger and Grave Weapons survives a save."""

import pytest

from lnoe_gui.last_night.game import Game
from lnoe_gui.last_night.model.catalogue import all_rules
from lnoe_gui.last_night.model.state import GRAVE_DEAD
from lnoe_gui.last_night.setup.prologue import next_setup, night_number
from lnoe_gui.storage.match import PERSON, Match
from lnoe_gui.storage.saves import load_match, write_match
from lnoe_gui.tiled.library import shipped_sections
from tests.last_night.example import setup_for
from tests.last_night.expansions import graves, with_rules
from tests.storage.matches import finish, play, whole
from tools.last_night.keep_saves import KEPT

WEAPONS = [rule.id for rule in all_rules().values() if rule.kind == "weapon"]
TRAITS = ["very-rotten", "brainthirsty", "freshly-dead", "ravenous", "pack-mentality", "carrier"]


@pytest.fixture
def reloaded(tmp_path):
    def save_and_load(game):
        write_match(Match(game, [PERSON] * game.setup.players), tmp_path / "save")
        match = load_match(tmp_path / "save")
        assert (whole(match.game), match.notice) == (whole(game), "")
        assert match.game.table.state == game.table.state
        return match.game

    return save_and_load


def goes_on_alike(game, loaded):
    return whole(play(game, 40)) == whole(play(loaded, 40))


@pytest.mark.parametrize(
    "choices",
    [
        {"rules": ("grave-dead", "grave-weapons", "free-search-tokens"), "players": 4},
        {"rules": ("doors", "exploration-tokens", "zombie-horde", "well-stocked"), "players": 6},
        {"scenario": "plague-carriers", "players": 4},
        {"scenario": "zombie-apocalypse"},
        {"scenario": "burn-it-to-the-ground"},
        {"scenario": "one-in-the-dark", "rules": ("self-aid", "longer-night", "all-alone")},
    ],
    ids=lambda choices: choices.get("scenario") or choices["rules"][0],
)
def test_a_game_saved_again_and_again_goes_on_as_it_would_have(choices, reloaded):
    game = Game(setup_for(corners=(), expansion="hunger", **choices))
    for _ in range(6):
        assert goes_on_alike(game, reloaded(game))


@pytest.mark.parametrize(("weapon", "trait"), list(zip(WEAPONS, TRAITS * 2, strict=False)))
def test_each_grave_weapon_and_grave_dead_ability_survives_a_save_in_mid_fight(
    weapon, trait, reloaded
):
    rest = {"champions": [(GRAVE_DEAD, "F6")], "traits": {GRAVE_DEAD: trait}}
    game = graves.fight([], [], weapons={"F6": weapon}, carrying=["baseball-bat"], **rest).game
    assert goes_on_alike(game, reloaded(game))


def test_blood_spray_on_a_hero_survives_a_save(reloaded):
    game = graves.fight([6, 6], [1], weapons={"F6": "blood-spray"}).skip_to("horde").game
    assert [effect.card for effect in reloaded(game).table.world.effects] == ["blood-spray"]


def test_the_fifth_hero_survives_a_save(reloaded):
    heroes = {"becky": "B6", "sam": "F6", "billy": "F6", "sally": "F6"}
    rest = {"tokens": [("exploration", "Church")], "bags": {"exploration": ["hero"]}}
    game = with_rules("exploration-tokens").moving(1, heroes, **rest).move("B5").use("exploration")
    assert len(reloaded(game.skip_to("horde").game).table.heroes) == 5


def kept(name):
    return load_match(KEPT / "0.2.0" / f"{name}.json").game


def test_the_kept_fight_is_with_an_armed_grave_dead():
    world = kept("hunger-mid-fight").table.world
    zombie = world.figures[world.bout.zombie]
    assert (zombie.kind, zombie.weapon in WEAPONS) == (GRAVE_DEAD, True)
    assert world.traits[GRAVE_DEAD] in TRAITS


def test_the_kept_doors_are_still_cut_and_locked():
    game = kept("hunger-doors")
    assert game.table.board.doors > game.board.doors
    assert "locked-door" in [effect.card for effect in game.table.world.effects]


def test_the_kept_prologue_night_still_leads_on_once_finished_and_saved(reloaded):
    night = reloaded(finish(kept("prologue-night")))
    following = next_setup(shipped_sections(), night.setup, night.table.world)
    assert night_number(following) == night_number(night.setup) + 1
    assert following.veterans[0] == night.setup.veterans[0]


def test_the_kept_finale_still_has_its_survivors():
    setup = kept("prologue-finale").setup
    assert [veteran.hero for veteran in setup.veterans] == [sheet.id for sheet in setup.heroes]
