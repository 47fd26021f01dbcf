"""A player's own cards and feeding days for Noches de Sangre."""

import json
import re
from random import Random
from typing import get_args

import pytest
from msgspec.structs import replace

import lnoe_gui
from lnoe_gui.ai.arena import play_out
from lnoe_gui.ai.levels import player_for, turn_for
from lnoe_gui.cli import main
from lnoe_gui.errors import InputError
from lnoe_gui.noches import events as ev
from lnoe_gui.noches.cards import (
    ABILITIES_OF,
    KINDS,
    PILES,
    SYMBOLS,
    Ability,
    shipped_cards,
    targets_for,
)
from lnoe_gui.noches.game import Game
from lnoe_gui.noches.setup import make_setup
from lnoe_gui.noches.wording import card_text
from lnoe_gui.storage.match import Match
from lnoe_gui.storage.saves import load_match, write_match
from lnoe_gui.teaching.noches.reference import book
from lnoe_gui.teaching.reference.markup import links_in, plain_lines
from lnoe_gui.teaching.user_faults import faults_in_own_files
from lnoe_gui.user_content.noches.cards import KEYS, table_of
from lnoe_gui.user_content.noches.library import installed
from tools.noches.soak import TABLES, play_checked

BELL = {"title": "Silver Bell", "kind": "object", "strength": 9, "copies": 8, "effects": ["meal"]}


@pytest.fixture
def put(home):
    def write(name, **keys):
        path = home / "cards" / "noches" / f"{name}.toml"
        path.parent.mkdir(parents=True, exist_ok=True)
        lines = (f"{key} = {json.dumps(value)}\n" for key, value in keys.items())
        path.write_text("".join(lines))
        return path

    return write


@pytest.fixture
def run(capsys):
    def command(*words):
        assert main([*map(str, words), "--json"]) == 0, capsys.readouterr().err
        return json.loads(capsys.readouterr().out)

    return command


@pytest.mark.parametrize("name", ["Supercalifragilistic Bell", "torch", "Lean Feeding"])
def test_a_starter_is_checked_listed_and_played(run, name):
    new = run("new", "noches-card", name)
    assert run("check", new["file"])["games"] == 6
    listed = run("list")
    assert new["id"] in listed["noches_cards"] and not listed["faults"]
    run("simulate", "--game", "noches", "--players", 2, "--with-noches-card", new["id"])


def test_every_shipped_card_can_be_typed_in(put):
    for card in shipped_cards():
        put(f"my-{card.id}" if card.kind != "revolt" else card.id, **table_of(card))
    library = installed()
    assert not library.faults
    for card in shipped_cards():
        own = library.own.get(f"my-{card.id}", library.own["revolt"])
        same = replace(card, life=0, blood=card.starting_blood)
        assert replace(own, id=card.id, own=False) == same


def test_a_new_card_is_in_a_game_only_when_chosen_and_the_computer_buys_it(put):
    put("bell", **BELL)
    assert lnoe_gui.new_noches_game(seed=1).setup == make_setup(seed=1)
    for names in (["bell"], "all"):
        game = lnoe_gui.new_noches_game(seed=1, players=2, with_cards=names)
        assert card_text(game.setup.card["bell"]) == "Discard to feed your whole team."
    play_out(game, ["normal"] * 2)
    assert any(isinstance(event, ev.Gained) and event.card == "bell" for event in game.events)


def test_a_change_keeps_the_other_keys_and_no_copies_takes_a_card_out(put):
    put("constable", title="Sergeant", copies=3, effects=["unfed"], text="Brings his own lunch.")
    put("rats", copies=0)
    put("turned-friend", points=-3)
    cards = installed().setup(seed=1).card
    sergeant = cards["constable"]
    assert (sergeant.name, sergeant.copies, sergeant.cost) == ("Sergeant", 3, 3)
    assert (sergeant.abilities, card_text(sergeant)) == (("unfed",), "Brings his own lunch.")
    assert "rats" not in cards and cards["turned-friend"].points == -3
    assert "Needs no feeding." in book()["card/constable"].text


def test_chosen_feeding_days_are_the_ones_played(put):
    put("lean", feeding_days=[4, 2, 4])
    put("fat", feeding_days=[])
    game = lnoe_gui.new_noches_game(seed=1, with_cards=["lean"])
    play_out(game, ["normal"] * 4)
    assert [event.day for event in game.events if isinstance(event, ev.FeedingBegan)] == [2, 4]
    assert installed().chosen_in(game.setup) == ["lean"]
    with pytest.raises(InputError, match=r"fat.toml, .*lean.toml: only one"):
        lnoe_gui.new_noches_game(with_cards=["lean", "fat"])


def test_a_save_outlives_the_files_of_its_cards(put, tmp_path):
    path = put("bell", **BELL)
    game = lnoe_gui.new_noches_game(seed=1, players=2, with_cards=["bell"])
    for _ in range(8):
        game.answer(game.decision.options[0].id)
    write_match(Match(game, ["normal"] * 2), tmp_path / "kept.json", "kept")
    path.unlink()
    loaded = load_match(tmp_path / "kept.json").game
    for each in (game, loaded):
        play_out(each, ["normal"] * 2)
    assert loaded.setup.card["bell"].own and loaded.events == game.events


def test_a_players_words_are_not_markup_in_the_reference(put):
    put("bell", **BELL | {"title": "[A](b) {x}", "home": "shop", "flavour": "**Ding** | dong"})
    put("pilar", title="{kit} **P**")
    pages = book()
    assert "“**Ding** | dong”" in plain_lines(pages["card/bell"].text)
    assert "card/bell" in links_in(pages["card/shop"].text)
    assert all(target in pages for page in pages for target in links_in(page.text))


@pytest.mark.parametrize(
    ("name", "keys", "fault"),
    [
        ("bell", {"kind": "object"}, "needs the key 'title'"),
        ("bell", BELL | {"strenght": 1}, "'strenght'. Did you mean 'strength'"),
        ("bell", BELL | {"reward": 1}, "'reward' means nothing"),
        ("bell", BELL | {"cost": -1}, "'cost' must be a whole number from 0"),
        ("bell", BELL | {"effects": ["deadly"]}, "in 'effects', 'deadly' does nothing"),
        ("bell", BELL | {"effects": ["partner"]}, "needs the key 'target'"),
        ("bell", BELL | {"target": "holy"}, "'target' is not used"),
        ("torch", {"kind": "vampire"}, "'kind' must stay 'object'"),
        ("torch", {"feeding_days": [3]}, "'feeding_days' cannot go"),
        ("pilar", {"copies": 0}, "'copies' cannot be 0"),
        ("lean", {"feeding_days": [1]}, "'feeding_days' must be a whole number from 2 to 30"),
        ("slayer", {"copies": 1}, "'copies' leave 11 missions"),
    ],
)
def test_a_fault_names_its_file_and_key(put, capsys, name, keys, fault):
    path = put(name, **keys)
    (found,) = faults_in_own_files()
    assert found.startswith(f"cards/noches/{name}.toml: ") and fault in found
    assert main(["check", str(path)]) and fault in capsys.readouterr().err


def test_choosing_a_broken_card_gives_its_fault(put):
    put("bell", kind="object")
    with pytest.raises(InputError, match=r"bell.toml: it needs the key 'title'"):
        lnoe_gui.new_noches_game(with_cards=["bell"])


def random_keys(chance, kind):
    """Mostly sound, with now and then a value or a key that is not."""
    effects = ABILITIES_OF.get(kind, ()) if chance.random() < 0.93 else get_args(Ability)
    effects = chance.sample(effects, min(len(effects), chance.randint(1, 3)))
    numbers = [0, 0, 1, 1, 2, 3, 5, 20]
    keys = {key: chance.choice(numbers) for key in KEYS[kind] if chance.random() < 0.6}
    special = {
        "home": chance.choice([*PILES, "street", "street"]),
        "symbols": chance.sample(SYMBOLS, chance.randint(0, 3)),
        "points": chance.randint(-20, 20),
        "bite_lives": chance.randint(0, 3),
        "female": True,
        "kid": True,
    }
    keys |= {key: value for key, value in special.items() if key in keys}
    keys |= {"effects": effects} if "effects" in KEYS[kind] else {}
    keys.pop("target", None)
    if targets := targets_for(kind, effects):
        keys["target"] = chance.choice(targets)
    if chance.random() < 0.15:
        key = chance.choice([*KEYS[chance.choice(KINDS[:-1])], "title", "text"])
        keys[key] = chance.choice([-1, 999, "", "holy", [], ["x"], True, 1.5, "w" * 200])
    return {"title": "Odd One", "kind": kind} | keys


def try_random_cards(put, seed):
    """Returns how many files were played, and how many refused."""
    chance, files = Random(seed), {}
    for index in range(6):
        files[f"odd-{index}"] = random_keys(chance, chance.choice([*KINDS, "survivor", "object"]))
    for card in chance.sample(shipped_cards(), 4):
        files[card.id] = random_keys(chance, card.kind)
    files["days"] = {"feeding_days": chance.sample(range(1, 31), chance.randint(0, 8))}
    paths = [put(name, **keys) for name, keys in files.items()]
    library, (mode, players) = installed(), TABLES[seed % len(TABLES)]
    faults, chosen = list(library.faults), {"with_cards": list(library.extras)}
    assert len(library.own) + len(faults) == len(files)
    try:
        setup = library.setup(seed=seed, mode=mode, players=players, **chosen)
    except InputError as error:
        faults.append(str(error))
    else:
        play_checked(setup)
        game = Game(setup)
        for level in ["normal"] * (players + seed % 5) + ["hard"]:
            if game.decision:
                game.answer(player_for(level).choose(turn_for(game)))
        play_out(game, [("easy", "normal")[(seed + s) % 2] for s in range(players)])
        write_match(Match(game, ["normal"] * players), save := paths[0].with_name("game.json"), "x")
        assert load_match(save).game.winner == game.winner
    for fault in faults:
        keys = {*files[re.match(r"cards/noches/([\w-]+)\.toml[:,] ", fault)[1]], "target"}
        assert any(f"'{key}'" in fault for key in keys), fault
    for path in paths:
        path.unlink()
    return len(library.own), len(faults)


def test_random_cards_are_refused_by_file_and_key_or_play_whole_games(put):
    played, refused = map(
        sum, zip(*(try_random_cards(put, seed) for seed in range(len(TABLES))), strict=True)
    )
    assert played > 75 and refused > 15
