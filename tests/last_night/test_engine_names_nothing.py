"""Cards, weapons and scenarios reach the turns and fights only through hooks."""

import ast
from pathlib import Path

import pytest

from lnoe_gui import last_night
from lnoe_gui.last_night.model.catalogue import all_rules
from lnoe_gui.last_night.model.content import shipped_scenarios

ROOT = Path(last_night.__file__).parent
BEFORE_PLAY = {"catalogue.py", "kinds.py", "prologue.py", "setup.py", "winnable.py"}
"""These load the definitions, list the kinds of decision, and choose or check a set-up."""
APART = {"definitions", "telling"}
"""The cards themselves, and the words for a game that has been played."""
ENGINE = [p for p in ROOT.rglob("*.py") if p.name not in BEFORE_PLAY and APART.isdisjoint(p.parts)]
CARDS = [rule for rule in all_rules().values() if rule.is_card]
KEYWORDS = {keyword for rule in all_rules().values() for keyword in rule.keywords}
NAMED = (*CARDS, *shipped_scenarios().values())
NAMES = {name for thing in NAMED for name in (thing.id, thing.title)} - KEYWORDS


def names_in(source):
    found = []
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Constant) and node.value in NAMES:
            found.append(node.value)
        elif isinstance(node, (ast.Import, ast.ImportFrom)) and "definitions" in ast.unparse(node):
            found.append(ast.unparse(node))
    return found


def test_no_turn_or_fight_module_names_a_card_weapon_or_scenario():
    assert {"fight.py", "hero_turn.py", "zombie_turn.py"} < {path.name for path in ENGINE}
    found = {path.name: names_in(path.read_text("utf-8")) for path in ENGINE}
    assert {module: names for module, names in found.items() if names} == {}


@pytest.mark.parametrize(
    "source",
    [
        'zombie.weapon == "machete"',
        'card.title == "Fence Post"',
        'scenario.id == "zombie-apocalypse"',
        "from lnoe_gui.last_night.definitions.cards.gear import torch",
    ],
)
def test_the_check_finds_a_name_or_an_import(source):
    assert names_in(source)
