"""A player's cards: reading them, choosing them, and the games and saves that hold them."""

import re
from pathlib import Path
from typing import get_args

import pytest

from lnoe_gui import Game, new_game
from lnoe_gui.ai import worker
from lnoe_gui.ai.arena import play_out
from lnoe_gui.errors import InputError
from lnoe_gui.last_night.definitions.vocabulary.checks import check_own_card
from lnoe_gui.last_night.model import card as words
from lnoe_gui.last_night.model.catalogue import shipped_rules
from lnoe_gui.last_night.model.state import HEROES, ZOMBIES
from lnoe_gui.last_night.position import position
from lnoe_gui.last_night.setup.prologue import next_setup, with_prologue
from lnoe_gui.storage.match import PERSON, Match
from lnoe_gui.storage.saves import load_match, write_match
from lnoe_gui.teaching.last_night.reference import book
from lnoe_gui.teaching.reference.markup import spans_of
from lnoe_gui.user_content.folders import folder_of
from lnoe_gui.user_content.last_night.library import installed
from tests.ai.last_night.matches import choice
from tests.last_night.example import TOWN, Example
from tools.last_night.random_cards import play_checked, playable_card

SLING = (
    'title = "Sling"\nkind = "item"\ncopies = 2\n[[effects]]\ndo = "shoot"\nrange = 2\nroll = 3\n'
)
WAIL = 'title = "Wail"\nkind = "event"\nside = "zombies"\n[[effects]]\ndo = "zombie-dice 3"\n'
ITEM, EVENT, ABILITY = (f'title = "X"\nkind = "{kind}"\n' for kind in ("item", "event", "ability"))


def write(name, text, kind="card"):
    path = folder_of(kind) / f"{name}.toml"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, "utf-8")
    return path


def effect(*lines):
    return "\n".join(("[[effects]]", *lines, ""))


def table(step, cards=(), **given):
    setup = installed().setup(seed=1, heroes=["becky"], corners=TOWN, cards=cards)
    return Example(position(setup, heroes={"becky": "F6"}, step=step, **given))


def test_every_shipped_card_that_is_data_would_be_accepted_from_a_player():
    designs = [rule.design for rule in shipped_rules().values() if rule.design]
    assert len(designs) > 80
    for card in designs:
        check_own_card(card)


def test_the_manual_lists_every_word_and_key():
    page = (Path(__file__).parents[2] / "docs/cards.md").read_text("utf-8")
    kinds = ("CardKind", "Verb", "Timing", "Target", "Condition", "Price", "Limit", "Duration")
    wanted = {word for kind in (*kinds, "Ending") for word in get_args(getattr(words, kind))}
    wanted |= {*words.Card.__struct_fields__, *words.Clause.__struct_fields__}
    assert wanted - set(re.findall(r"`\[*([\w-]+)", page)) == {"id", "marker", "repeats"}


def test_a_new_card_is_in_a_game_only_when_chosen():
    plain = new_game(seed=3).setup
    write("sling", SLING), write("wail", WAIL)
    assert new_game(seed=3).setup == plain
    chosen = new_game(seed=3, with_cards=["sling"]).setup
    assert (chosen.deck(HEROES).count("sling"), chosen.deck(ZOMBIES)) == (2, plain.deck(ZOMBIES))
    assert new_game(seed=3, with_cards="all").setup.deck(ZOMBIES).count("wail") == 1
    with pytest.raises(InputError, match="Did you mean 'sling'"):
        new_game(with_cards=["slink"])


def test_a_cards_text_rule_and_worth_all_follow_its_numbers():
    write("sling", SLING)
    game = table("ranged", ["sling"], items={"becky": ["sling"]}, zombies=["H6"])
    assert game.game.table.rules["sling"].text.startswith("Range 2. Hits one zombie on 3+.")
    assert choice(game.game).card == "sling"
    assert game.use("sling", roll=[3]).world.killed == {ZOMBIES: 1}


def test_the_computer_plays_a_players_zombie_card_when_it_helps():
    write("wail", WAIL)
    game = table("hero-fight", ["wail"], zombies=["F6"], hands={0: ["wail"]}, dice=[3, 1, 2])
    while not game.options("play", "wail"):
        game.do("pass")
    assert choice(game.game).card == "wail"
    assert game.play("wail", roll=[1, 1, 4]).dice == ([3, 1], [2, 1, 1, 4])


def test_an_immediate_that_another_has_fetched_plays_at_once():
    write("windfall", 'title = "Windfall"\nkind = "immediate"\n' + effect('do = "heal 1"'))
    given = {"discards": ["windfall"], "next_cards": ["just-what-i-needed"], "dice": [1]}
    setup = installed().setup(
        seed=1, heroes=["becky"], corners=TOWN, cards=["windfall"], expansion="advanced"
    )
    game = Example(
        position(setup, heroes={"becky": "B4"}, step="hero-move", wounds={"becky": 1}, **given)
    )
    game.do("search").do("take").carry_on()
    assert (game.wounds(), game.world.resolving) == (0, [])


def test_no_stack_of_cards_gives_more_than_fifteen_dice():
    write("maul", f"{ITEM}copies = 2\n" + effect('do = "hero-dice 3"') * 3)
    game = table("hero-fight", ["maul"], items={"becky": ["maul"] * 2}, zombies=["F6"])
    assert game.carry_on().fights[0] == (15, 1)


def test_two_games_in_one_process_each_keep_their_own_cards():
    write("revolver", effect('do = "shoot"', "range = 3", "roll = 2"))
    keen = table("ranged", items={"becky": ["revolver"]}, zombies=["H6"])
    write("revolver", effect('do = "shoot"', "range = 3", "roll = 6", "# Another size."))
    dull = table("ranged", items={"becky": ["revolver"]}, zombies=["H6"])
    assert keen.use("revolver", roll=[2]).world.killed == {ZOMBIES: 1}
    assert dull.use("revolver", roll=[5]).world.killed == {}
    assert "4+" in shipped_rules()["revolver"].text


def test_a_card_that_is_not_data_takes_a_new_title_text_and_copies():
    write("pump-shotgun", 'title = "Boomstick"\ntext = "Loud {x}."\ncopies = { basic = 5 }')
    game = table("ranged", items={"becky": ["pump-shotgun"]}, zombies=["H6"])
    assert game.options("use", label="Fire the Boomstick")
    assert game.game.table.rules["pump-shotgun"].text == "Loud {x}."
    assert game.game.setup.deck(HEROES).count("pump-shotgun") == 5
    assert game.game.setup.rules["pump-shotgun"].copies["hunger"] == 1


def test_a_renamed_card_is_still_found_by_its_pick_up():
    before = new_game(seed=1, with_sections=TOWN).derived.pick_ups
    for card in {card for cards in before for card in cards}:
        write(card, 'title = "Thing"')
    assert any(before)
    assert new_game(seed=1, with_sections=TOWN).derived.pick_ups == before


def test_a_scenario_is_refused_if_what_it_seeks_has_been_taken_out():
    write("keys", "copies = 0")
    with pytest.raises(InputError, match=r"looks for Keys, and cards/keys\.toml leaves none"):
        new_game(scenario="escape-in-the-truck")


def test_a_hero_brings_its_own_ability_and_starting_items():
    write("sling", SLING), write("swift", ABILITY + effect('do = "move 2"'))
    sheet = 'name = "Jo"\nhealth = 2\nabilities = "Swift"\nitems = ["sling", "Crossbow"]'
    write("jo", sheet, "hero")
    assert new_game(seed=1).setup.cards == ()
    game = Example(new_game(seed=1, with_heroes="jo")).skip_to("hero-choice")
    assert game.game.setup.scenario.expansion == "hunger"
    assert game.items("jo")[:2] == ["sling", "crossbow"]
    assert game.begin_turn_of("jo", 1).asked.amount == 3


def test_a_save_and_the_thinking_process_need_no_file(tmp_path):
    path = write("sling", SLING.replace("copies = 2", "copies = 10"))
    game = Example(new_game(seed=2, with_cards="sling")).skip_to("hero-choice").game
    write_match(Match(game, [PERSON, PERSON]), tmp_path / "save.json", "Mine")
    path.unlink()
    loaded = load_match(tmp_path / "save.json").game
    question = worker.question_about(loaded, "normal", explain=False)
    assert worker.answer(question).option == choice(game).id
    for each in (game, loaded):
        play_out(each, ["random", "random"])
    assert loaded.events == game.events
    assert any(getattr(event, "card", "") == "sling" for event in game.events)


def test_a_save_whose_card_is_damaged_is_refused(tmp_path):
    write("sling", SLING)
    save = tmp_path / "save.json"
    write_match(Match(new_game(seed=2, with_cards="sling"), [PERSON, PERSON]), save, "Mine")
    save.write_text(re.sub(r'"roll": ?3', '"roll":0', save.read_text("utf-8")), "utf-8")
    with pytest.raises(InputError, match=r"in its card 'sling'.*'roll'"):
        load_match(save)


def test_a_prologue_keeps_its_cards_after_the_file_has_gone():
    path = write("sling", SLING)
    finale, library = new_game(seed=2, with_cards="sling").setup, installed()
    night = with_prologue(library.sections, finale, sheets=library.sheets)
    path.unlink()
    world = Game(night).table.world
    world.winner = ZOMBIES
    assert "sling" in next_setup(library.sections, night, world, installed().sheets).deck(HEROES)


def test_a_players_card_has_a_page_that_shows_its_text_as_typed():
    write("sling", 'text = "**Not bold** [x](y)"\n' + SLING)
    page = book()["rule/sling"]
    assert page.kind.startswith("Your own")
    assert [span.words for span in spans_of(page.text.split("\n")[0])] == ["**Not bold** [x](y)"]


@pytest.mark.parametrize(
    ("lines", "text"),
    [
        (['Do = "Shoot To Kill"', 'Roll = "3+"', "RANGE = 2"], "Range 2. Kills one zombie on 3+."),
        (['do = "move=−1"'], "You take 1 from your move rolls"),
        (['do = "Hero Dice +1, win ties"'], "You roll one more Fight Die and win ties."),
        (['do = "keep pump-shotgun"', 'cost = "Discard"'], "When you would lose a Pump Shotgun"),
        (['do = "become holy"'], "You are Holy."),
    ],
)
def test_effects_read_as_they_were_meant(lines, text):
    write("x", ITEM + effect(*lines))
    assert installed().sheets.rules["x"].text.startswith(text)


@pytest.mark.parametrize(
    ("name", "text", "fault"),
    [
        ("x", ITEM + effect('do = "heel 1"'), "in effects 1, in 'do'.*Did you mean 'heal'"),
        ("x", ITEM + effect('do = "heal 9"', "once = 'turn'"), "'heal' takes a number from 1 to 3"),
        ("x", ITEM + effect('do = "heal 1"'), "needs a 'cost' or 'once'"),
        ("x", ITEM + effect('do = "keep Gum"', 'cost = "discard"'), "Did you mean 'gun'"),
        ("x", ITEM + effect('do = "shoot"'), "a shot needs a 'range' and a 'roll'"),
        ("x", ITEM + 'do = "heal 1"', r"'do' belongs under a line \[\[effects\]\]"),
        ("x", ITEM + effect('do = "move 1"', "copies = 2"), r"'copies' belongs above"),
        ("x", EVENT + effect('do = "spawn 2"'), "only for the Zombies.*'side'"),
        ("x", EVENT + effect('do = "aim 1"'), "needs 'lasts'"),
        ("x", EVENT + effect('do = "kill"', 'when = "fight"'), "'when' must be 'win'"),
        ("x", EVENT, "it needs 'effects'"),
        ("x", ITEM + "copies = 11", "'copies' must be a whole number from 0 to 10"),
        ("fire", ITEM, "already use the id 'fire'"),
        ("revolver", "copies = 4", "write 'copies' as { basic = 3, forest = 1, hunger = 1 }"),
        ("revolver", 'kind = "event"', "'kind' cannot be changed"),
        ("chainsaw", effect('do = "kill"'), "'effects' cannot be changed for Chainsaw"),
    ],
)
def test_a_fault_names_its_file_and_key(name, text, fault):
    write(name, text)
    (found,) = installed().faults
    assert re.match(rf"cards/{name}\.toml: .*{fault}", found), found


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(0, 36, 3))
def test_a_random_card_is_refused_by_file_and_key_or_plays_a_whole_game(seed, tmp_path):
    card, _refused = playable_card(seed, tmp_path)
    assert play_checked(card, seed, ["random" if seed else "normal", "random"]).winner
