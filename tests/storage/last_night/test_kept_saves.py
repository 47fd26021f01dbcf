"""What earlier releases wrote. Never edit these files to make a test pass: add an upgrade."""

import json
from pathlib import Path
from typing import Literal

import pytest
from msgspec import defstruct

from lnoe_gui import Game
from lnoe_gui.ai.last_night.campaigning import night_after
from lnoe_gui.storage.last_night.save_format import SAVE_FORMAT
from lnoe_gui.storage.occasion import Occasion
from lnoe_gui.storage.saves import load_match
from lnoe_gui.storage.settings import load_settings
from lnoe_gui.user_content.last_night.library import shipped
from tests.storage.matches import finish
from tools.last_night.keep_saves import FRIENDS, KEPT, SETTINGS
from tools.save_schema import breaking_changes, describe

SAVES = sorted(path for path in KEPT.glob("*/*.json") if path.name != "settings.json")


def label(path: Path):
    return f"{path.parent.name}/{path.stem}"


def test_saves_from_mid_fight_and_mid_response_are_kept():
    games, moments = ("", "advanced-", "forest-"), ("mid-fight", "mid-response")
    wanted = {f"0.1.0/{game}{moment}" for game in games for moment in moments}
    assert wanted <= set(map(label, SAVES))


def test_the_kept_saves_hold_every_kind_of_piece():
    worlds = [json.loads(path.read_bytes())["latest"]["state"]["world"] for path in SAVES]
    figures = [figure for world in worlds for figure in world.get("figures", {}).values()]
    tokens = {token["rule"] for world in worlds for token in world.get("tokens", ())}
    owners = {bool(upgrade["owner"]) for world in worlds for upgrade in world.get("upgrades", ())}
    assert tokens >= {"fire", "rubble", "salvage", "number", "truck", "plane", "pilot"}
    assert owners == {True, False}
    assert any(figure["kind"] == "feral-dead" for figure in figures)
    assert any("replaces" in figure for figure in figures)


@pytest.mark.parametrize("path", SAVES, ids=label)
def test_a_kept_save_loads_and_plays_to_the_end(path):
    stored, match = json.loads(path.read_bytes()), load_match(path)
    world = match.game.table.world
    assert match.players == stored["summary"]["players"]
    winner = None if match.goes_on else world.winner
    assert (world.round, winner) == (stored["summary"]["round"], stored["summary"]["winner"])
    assert len(match.game.events) >= stored["latest"]["events"]
    # A corrected rule may send a save back to its checkpoint, but never silently.
    assert match.notice or len(match.game.events) == len(stored["events"])
    finish(match.game)


def test_what_an_earlier_release_did_not_ask_is_passed():
    match = load_match(KEPT / "0.2.0" / "asked-less.json")
    assert match.game.bookmark.answers == ("pass", "pass", "use:rising-tide", "spawn:D10")
    assert not match.notice


def test_a_kept_campaign_goes_on_from_its_camp():
    match, library = load_match(KEPT / "0.3.0" / "campaign-camp.json"), shipped()
    night = night_after(library.sections, library.sheets, match.game)
    assert match.goes_on and len(night.journey.path) == 3
    finish(Game(night))


def test_names_orders_and_the_occasion_are_kept():
    friends = load_match(KEPT / "0.3.0" / "four-friends.json")
    assert list(friends.named.values()) == FRIENDS
    assert set(friends.orders.values()) == {("always",)}
    assert load_match(KEPT / "0.3.0" / "rising-night.json").occasion == Occasion("heroes", 3)


@pytest.mark.parametrize("path", sorted(KEPT.glob("*/settings.json")), ids=label)
def test_kept_settings_load(path, home):
    home.mkdir()
    (home / path.name).write_bytes(path.read_bytes())
    assert load_settings() == (SETTINGS, None)


def test_the_stored_schema_has_not_changed_without_an_upgrade():
    published = json.loads((KEPT / f"schema-{SAVE_FORMAT.version}.json").read_text())
    assert list(breaking_changes(published, describe())) == [], "See docs/contributing/content.md"


def card(*fields):
    return describe(defstruct("Card", fields))


NAME, PILE = ("name", str), ("pile", Literal["deck", "hand"], "deck")


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ((NAME, PILE, ("worn", bool, False)), []),
        ((NAME, ("pile", Literal["deck", "hand", "box"] | None, "deck")), []),
        ((NAME, ("worn", bool), PILE), ["Card.worn is new and has no default"]),
        ((("title", str, ""), PILE), ["Card.name is gone"]),
        ((("name", int), PILE), ["Card.name no longer takes str"]),
        ((NAME, ("pile", Literal["deck"], "deck")), ["Card.pile no longer takes 'hand'"]),
        ((NAME, (*PILE[:2], "hand")), ["Card.pile has another default"]),
    ],
)
def test_the_schema_check_tells_safe_changes_from_breaking_ones(fields, expected):
    assert list(breaking_changes(card(NAME, PILE), card(*fields))) == expected
