"""A scenario is dealt with what it requires, and its goals may lie at any named place."""

import pytest

import lnoe_gui
from lnoe_gui.ai.arena import play_out
from lnoe_gui.errors import InputError
from lnoe_gui.last_night.definitions.scenarios.place_objectives import marked_zones
from lnoe_gui.last_night.model.state import HEROES, ZOMBIES
from lnoe_gui.last_night.setup.prologue import with_prologue
from lnoe_gui.storage.match import Match
from lnoe_gui.storage.saves import load_match, write_match
from lnoe_gui.teaching.last_night.reference import book
from lnoe_gui.teaching.reference.markup import plain_lines
from lnoe_gui.ui.last_night.setup.setup_choices import SetupChoices
from lnoe_gui.user_content.last_night.library import installed
from lnoe_gui.user_content.packs.packing import gather
from lnoe_gui.user_content.starters import filled

HOLD = 'objective = "hold-place", place = "the old mill", count = 2'
STORM = 'objective = "storm-place", place = "Old Mill", count = 2'
KILL = 'objective = "kill-heroes", count = 4'
MAP = filled("map.tmx", title="Mill corner", tilesets="", ground="")


@pytest.fixture
def write(put):
    put("maps/mill.tmx", MAP)
    put("heroes/jo.toml", 'name = "Jo"\nhealth = 3\nexpansion = "hunger"')

    def scenario(more="", hero=HOLD, zombie=KILL, turns=5):
        goals = f"hero_goal = {{ {hero} }}\nzombie_goal = {{ {zombie} }}"
        put("scenarios/a.toml", f'title = "A"\nturns = {turns}\n{goals}\n{more}')

    return scenario


def dealt(setup):
    return {*(p.section.id for p in setup.placements), *(sheet.id for sheet in setup.heroes)}


def test_it_is_dealt_with_what_it_requires_whatever_else_is_named(write):
    write('with_heroes = "Jo, Becky"\nwith_sections = "Farm Corner"')
    needs = {"jo", "becky", "mill", "farm-corner"}
    for seed in range(5):
        assert needs <= dealt(lnoe_gui.new_game(seed=seed, scenario="a").setup)
    library = installed()
    setup = library.setup(seed=1, scenario="a", heroes=["sam", "jo"], corners=["mill", "thicket"])
    assert needs | {"sam", "thicket"} <= dealt(setup)
    assert "jo" in with_prologue(library.sections, setup, sheets=library.sheets).prologue.heroes
    with pytest.raises(InputError, match="needs jo and becky, and has room for 2 other Heroes"):
        library.setup(seed=1, scenario="a", heroes=["sam", "sally", "billy"])


def test_it_has_the_cards_that_it_names_seeks_or_picks_up_and_packs_them(write, put):
    for name in ("named", "sought", "stocked", "other"):
        put(f"cards/{name}.toml", filled("card.toml", id=name, title=name.title()))
    put("maps/mill.tmx", MAP.replace("Pitchfork", "Stocked"))
    write('with_cards = "Named"\nsearch_items = "Sought, Hand Weapon"')
    cards = [card.id for card in lnoe_gui.new_game(scenario="a").setup.cards]
    assert cards == ["named", "sought", "stocked"]
    assert {f"cards/{name}.toml" for name in cards} < set(gather("a").files)


def test_set_up_keeps_what_is_required_while_the_rest_makes_way(write):
    write('with_heroes = "jo"')
    choices = SetupChoices()
    corners = ["church-corner", "farm-corner", "gun-shop-corner", "hospital-corner"]
    for corner, hero in zip(corners, ("becky", "billy", "sally", "jenny"), strict=True):
        choices.toggle_section(corner)
        choices.pick_hero(hero)
    choices.set_scenario("a")
    choices.pick_hero("johnny")
    choices.toggle_section("mill")
    assert choices.notice == "A is always played with Mill corner."
    assert dealt(choices.setup) == {
        *("town-center", "mill", *corners[1:]),
        *("jo", "sally", "jenny", "johnny"),
    }


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"more": 'with_sections = "mil"'}, "there is no section 'mil'. Did you mean 'mill'?"),
        ({"more": 'with_heroes = "joe"'}, "there is no hero 'joe'. Did you mean 'jo'?"),
        ({"more": 'with_heroes = "broken"'}, "heroes/broken.toml cannot be used"),
        ({"more": 'with_cards = "revolvr"'}, "Did you mean 'revolver'?"),
        ({"more": 'with_cards = "lucky"'}, "in 'with_cards', Lucky is an ability"),
        ({"more": 'heroes = ["jo"]'}, "Name Heroes in 'with_heroes'"),
        ({"more": 'with_heroes = "jo, sam"\nheroes = 1'}, "names 2, and only 1 start"),
        ({"more": 'with_sections = "creek-side"\nlayouts = "standard"'}, "no place for a side"),
        ({"hero": 'objective = "hold-place"'}, "hold-place needs a place"),
        ({"hero": HOLD.replace("mill", "mil")}, "Did you mean 'old-mill'?"),
        ({"zombie": f'{KILL}, place = "Gym"'}, "takes no place. Only these do: storm-place"),
        ({"hero": f'{HOLD}, text = "{"x" * 91}"'}, "91 characters, and 90 fit"),
        ({"hero": 'objective = "burn-place", place = "Old Mill", count = 7'}, "that place: 6"),
    ],
    ids=range(13),
)
def test_what_it_cannot_have_is_a_fault_that_says_why(write, put, change, fault):
    put("heroes/broken.toml", "")
    write(**change)
    with pytest.raises(InputError, match=r"^scenarios/a\.toml") as refusal:
        lnoe_gui.new_game(scenario="a")
    assert fault in str(refusal.value)


def test_of_two_places_with_one_name_the_required_one_is_meant(write, put):
    put("maps/other.tmx", MAP)
    write()
    assert "mill and other each have a place called the old mill" in installed().faults[0]
    write('with_sections = "mill"')
    game = lnoe_gui.new_game(seed=1, scenario="a", with_sections=["other", "mill"])
    play_out(game, ["random"] * 2)
    meant = next(s for s in game.board.sites if (s.name, s.placement) == ("Old Mill", 2))
    assert marked_zones(HEROES, game.table.world, game.board) == meant.zones


def test_the_truck_stands_where_its_goal_says(write):
    write(hero='objective = "drive-away", place = "Workshop"', turns=1)
    game = lnoe_gui.new_game(seed=1, scenario="a")
    play_out(game, ["random"] * 2)
    (truck,) = (token for token in game.table.world.tokens if token.rule == "truck")
    assert truck.zone in game.board.site_named("Workshop").zones


@pytest.mark.parametrize(
    ("goals", "levels", "winner"),
    [
        ({"turns": 6}, ["random", "normal"], HEROES),
        ({"zombie": STORM, "hero": 'objective = "outlast"'}, ["normal", "random"], ZOMBIES),
    ],
)
def test_the_computer_goes_to_the_place(write, goals, levels, winner):
    write(**{"turns": 8} | goals)
    for seed in range(2):
        game = lnoe_gui.new_game(seed=seed, scenario="a")
        play_out(game, levels)
        assert game.winner == winner
        assert game.table.world.killed.get(HEROES, 0) < 4


def test_its_own_words_are_shown_with_the_rule_and_kept_in_a_save(write, tmp_path):
    write('with_heroes = "jo"', f'{HOLD}, text = "Keep **the** {{wheel}} [turning](x)!"')
    lines = plain_lines(book().linked("scenario/a").text)
    assert "Always dealt with: Mill corner, Jo." in lines
    words = "Keep **the** {wheel} [turning](x)!"
    assert f"{words} · Heroes inside: Have 2 Heroes in the Old Mill at dawn." in lines
    write_match(Match(lnoe_gui.new_game(scenario="a"), ["normal"] * 2), tmp_path / "save.json")
    assert load_match(tmp_path / "save.json").game.setup.scenario.hero_goal.words == words
