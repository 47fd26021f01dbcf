import json
from codecs import BOM_UTF8
from pathlib import Path
from random import Random

import pytest

from lnoe_gui import InputError, player_for, turn_for
from lnoe_gui.ai.levels import LEVELS
from lnoe_gui.last_night.model.catalogue import all_rules
from lnoe_gui.storage.decoding import LIMIT_MB
from lnoe_gui.storage.last_night.schema import digest
from lnoe_gui.storage.match import PERSON, PLAYERS
from lnoe_gui.storage.saves import load_match, write_match
from tests.storage.matches import edit, finish, match_after, whole


@pytest.fixture
def path(tmp_path):
    write_match(match_after(60), tmp_path / "game.json")
    return tmp_path / "game.json"


def world(save):
    return save["latest"]["state"]["world"]


def figure(save):
    return next(iter(world(save)["figures"].values()))


def event(save, kind):
    return next(each for each in save["events"] if each["type"] == kind)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "is empty"),
        (bytes(4096), "is empty"),
        (b"\x89PNG\r\n\xff", "is not a saved game"),
        (b'{"window": [1280, 720]}', "is not a saved game"),
        (b'{"note": "lnoe-save"}', "is not a saved game"),
        (b'{"format":"lnoe-save"}', "has no format version"),
        (b'{"format":"lnoe-save","version":1,"summary":{"na', "is cut short"),
        (b'{"format":"lnoe-save",\n;', "not valid JSON at line 2"),
        (b'{"format":"lnoe-save","x":' + b"[" * 100_000, "is damaged"),
        (b'{"format":"lnoe-save","version":99,"summary":7}', "newer version"),
    ],
    ids=range(10),
)
def test_a_file_that_is_no_save_says_what_it_is(tmp_path, content, message):
    (tmp_path / "odd.json").write_bytes(content)
    with pytest.raises(InputError, match=f"odd.json .*{message}"):
        load_match(tmp_path / "odd.json")


def test_a_missing_file_a_folder_and_a_huge_file_are_refused(tmp_path):
    with (tmp_path / "huge").open("wb") as file:
        file.truncate((LIMIT_MB + 1) * 2**20)
    for name, message in [("none", "Cannot read"), (".", "not a file"), ("huge", "the limit")]:
        with pytest.raises(InputError, match=message):
            load_match(tmp_path / name)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda s: world(s)["decks"]["heroes"].append("bazooka"), "card 'bazooka'"),
        (lambda s: world(s)["decks"]["heroes"].append("shamble"), "card 'shamble'"),
        (lambda s: world(s)["discards"].pop("zombies"), "a deck is missing"),
        (lambda s: world(s)["seats"].pop(), "seats are mixed up"),
        (lambda s: world(s).update(active=999), "Hero 999"),
        (lambda s: world(s).update(round=99), "after sunrise"),
        (lambda s: world(s).update(moon=1), "unknown field 'moon'"),
        (lambda s: figure(s).update(zone=999), "zone 999"),
        (lambda s: figure(s).update(seat=0), "wrong seat"),
        (lambda s: figure(s).update(kind="elvis"), "figure 'elvis'"),
        (lambda s: figure(s).update(items=[{"id": 1, "card": "revolver"}]), "share an id"),
        (lambda s: s["latest"].update(events=10**6), "do not line up"),
        (lambda s: s["latest"]["state"]["dice"].update(state=-1), "dice state -1"),
        (lambda s: s["setup"].update(players=9), "number of players 9"),
        (lambda s: s["setup"]["heroes"][0].update(abilities=["fly"]), "no ability 'fly'"),
        (lambda s: s["setup"]["placements"][1].update(origin=[10**9, 0]), "section position"),
        (lambda s: s["summary"].update(players=["person"]), "one player for each seat"),
        (lambda s: s["summary"].update(players=["person", "ghost"]), "player 'ghost'"),
        (lambda s: event(s, "Placed").update(zone=-5), "zone -5"),
        (lambda s: s["events"].__setitem__(0, s["events"][1] | {"type": "X"}), "'X'"),
        (lambda s: event(s, "Moved").update(path=[]), "cannot have happened"),
    ],
)
def test_damage_is_named_on_loading(path, change, message):
    edit(path, change)
    with pytest.raises(InputError, match=f"game.json is damaged: .*{message}"):
        load_match(path)


@pytest.mark.parametrize("order", ["redeal 0 7", "redeal", "redeal x y z", " redeal 99 -1"])
def test_an_order_to_deal_again_is_refused(path, order):
    edit(path, lambda save: save["answers"].insert(0, {"option": order, "digest": digest([])}))
    with pytest.raises(InputError, match=r"game\.json is damaged: .*order to deal again"):
        load_match(path)


def token(save, rule):
    return next(each for each in world(save)["tokens"] if each["rule"] == rule)


def bags(save):
    return save["latest"]["state"]["bags"]


def zombie(save):
    return next(each for each in world(save)["figures"].values() if each["side"] == "zombies")


def upgrades(*pairs):
    return lambda save: world(save).update(upgrades=[{"card": c, "owner": o} for c, o in pairs])


HEROIC, GHASTLY = (
    next(rule.id for rule in all_rules().values() if rule.deck == deck)
    for deck in ("melee", "zombie")
)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda s: token(s, "salvage").update(rule="revolver"), "rule 'revolver'"),
        (lambda s: token(s, "salvage").update(site=999), "site 999"),
        (lambda s: token(s, "salvage").update(rule="fire"), "'fire' token is out of place"),
        (lambda s: token(s, "salvage").update(zone=0), "out of place"),
        (lambda s: token(s, "salvage").update(id=1), "share an id"),
        (
            lambda s: token(s, "salvage").update(rule="pilot", site=None, holder=zombie(s)["id"]),
            "token holder",
        ),
        (lambda s: bags(s).update(salvage=[]), "nothing on its face"),
        (lambda s: bags(s)["salvage"].append("gold"), "'salvage' draw 'gold'"),
        (lambda s: bags(s).update(melee=[GHASTLY]), "'melee' draw"),
        (lambda s: bags(s).update(swag=[]), "bag 'swag'"),
        (upgrades(("revolver", 1)), "card 'revolver'"),
        (upgrades((HEROIC, 0)), "upgrade owner 0"),
        (upgrades((GHASTLY, 1)), "upgrade owner 1"),
        (upgrades((GHASTLY, 0), (GHASTLY, 0)), "an upgrade appears twice"),
        (lambda s: world(s).update(experience={"0": -1}), "count -1"),
        (lambda s: world(s).update(experience={"999": 1}), "owner of experience 999"),
        (lambda s: world(s).update(banked={"ogre": 1}), "champion 'ogre'"),
        (lambda s: world(s).update(gone=["bazooka"]), "card 'bazooka'"),
        (lambda s: zombie(s).update(kind=figure(s)["kind"]), "Zombie Hero"),
        (lambda s: figure(s).update(replaces=figure(s)["id"]), "replaced Hero"),
        (lambda s: figure(s).update(kind="behemoth"), "figure 'behemoth'"),
        (lambda s: s["setup"]["champions"][0].update(abilities=["fly"]), "no ability 'fly'"),
        (lambda s: s["setup"]["champions"].pop(0), "lack a Behemoth"),
        (lambda s: s["setup"]["scenario"].update(rules=["experience"]), "has no reserve"),
        (lambda s: s["setup"]["reserve"].append(s["setup"]["heroes"][0]), "share an id"),
        (lambda s: s["setup"]["placements"].pop(), "has a hole"),
        (lambda s: s["setup"].update(layout="moon"), "layout 'moon'"),
        (lambda s: event(s, "TokenPlaced")["token"].update(rule="gold"), "rule 'gold'"),
    ],
)
def test_damage_to_a_forest_game_is_named_on_loading(tmp_path, change, message):
    path = tmp_path / "game.json"
    write_match(match_after(30, scenario="salvage-mission"), path)
    edit(path, change)
    with pytest.raises(InputError, match=f"game.json is damaged: .*{message}"):
        load_match(path)


def test_the_dense_forest_may_have_gaps_but_not_islands(path):
    write_match(match_after(0, scenario="lost-in-the-woods"), path)
    assert load_match(path).game.decision
    edit(path, lambda save: save["setup"]["placements"][1].update(origin=[30, 30]))
    with pytest.raises(InputError, match="its board is in pieces"):
        load_match(path)


def test_a_later_release_is_blamed_only_for_what_this_one_cannot_read(path):
    edit(path, lambda save: save.update(written_by="99.0.0"))
    assert load_match(path).game.decision
    edit(path, lambda save: world(save).update(moon=1))
    with pytest.raises(InputError, match="newer version"):
        load_match(path)


def test_a_save_survives_a_text_editor(path):
    before = whole(load_match(path).game)
    edit(path, lambda save: None)
    path.write_bytes(BOM_UTF8 + path.read_bytes().replace(b"\n", b"\r\n"))
    assert whole(load_match(path).game) == before


def test_saves_know_every_level_of_the_computer():
    assert set(PLAYERS) == {PERSON, *LEVELS}


def slots(value):
    for key in value if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from slots(value[key])


def damaged(text, chance):
    """One value changed, dropped or copied from elsewhere, most often in the live state."""
    save = json.loads(text)
    state = save["latest"]["state"]
    parts = [save, save["setup"], state, state["world"].get("figures"), state.get("progress")]
    places = list(slots(chance.choice(parts) or state))
    holder, key = chance.choice(places)
    alike = [h[k] for h, k in places if type(h[k]) is type(holder[key])]
    if chance.random() < 0.25:
        del holder[key]
    else:
        odd = [0, -1, 3, 70, 10**12] if isinstance(holder[key], int) else ["", [], {}, None]
        holder[key] = json.loads(json.dumps(chance.choice(chance.choice([odd, alike]))))
    return json.dumps(save)


def play_on(game):
    for _ in range(15):
        if game.decision:
            game.answer(player_for("normal").choose(turn_for(game)))
    finish(game)


@pytest.mark.slow
@pytest.mark.parametrize("name", ["mid-fight", "six-seats-late", "forest-mid-fight"])
def test_a_damaged_save_is_refused_or_plays_to_the_end(tmp_path, name):
    text = (Path(__file__).parents[1] / "saves" / "0.1.0" / f"{name}.json").read_bytes()
    chance, path, refused = Random(name), tmp_path / "damaged.json", 0
    for _ in range(60):
        path.write_text(damaged(text, chance))
        try:
            game = load_match(path).game
        except InputError as error:
            assert "\n" not in str(error)
            refused += 1
        else:
            play_on(game)
    assert 0 < refused < 60
