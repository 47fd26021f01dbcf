"""A player's TOML reads as it was meant, or is left out with the reason."""

import pytest
from msgspec.structs import replace

from lnoe_gui.errors import InputError
from lnoe_gui.last_night.model.content import Goal
from lnoe_gui.teaching.user_faults import faults_in_own_files
from lnoe_gui.user_content.last_night.library import installed, shipped

HERO = 'name = "Jo Marsh"\nhealth = 3\nstart = "Diner"\nabilities = ["dark-past", "lucky"]\n'
SCENARIO = """title = "Mine"
turns = 5
hero_goal = { objective = "kill-zombies", count = 3 }
zombie_goal = { objective = "kill-heroes", count = 2 }
"""


@pytest.mark.parametrize(
    "typed",
    [
        "\ufeff" + HERO.replace("\n", "\r\n"),
        HERO.replace("\n", "\r"),
        HERO.encode("utf-16"),
        HERO.upper().replace("JO MARSH", "Jo Marsh"),
        HERO.replace("3", '" 3 "'),
        HERO.replace("3", "03"),
        HERO.replace("3", "3.0"),
        HERO.replace(" = ", "\xa0=\t"),
        HERO.replace('"Jo Marsh"', "“Jo Marsh”"),
        HERO.replace("Jo Marsh", " Jo \\t Mar\\u0007\\u202esh "),
        HERO.replace('["dark-past", "lucky"]', '"Dark Past, LUCKY,"'),
        HERO + 'Short Name = "Jo Marsh"',
    ],
    ids=range(12),
)
def test_a_sheet_reads_however_it_is_typed(put, typed):
    put("heroes/Jo Marsh.TOML", typed)
    sheet = installed().sheets.heroes["jo-marsh"]
    assert (sheet.name, sheet.short_name, sheet.health) == ("Jo Marsh", "Jo Marsh", 3)
    assert (sheet.start, sheet.abilities) == ("Diner", ("dark-past", "lucky"))


def goal(objective, count=1):
    return SCENARIO.replace('"kill-zombies", count = 3', f'"{objective}", count = {count}')


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("heroes/a", HERO.replace("health", "helth"), "no key 'helth'. Did you mean 'health'?"),
        ("heroes/a", HERO.replace("3", "2.5"), "'health' must be a whole number"),
        ("heroes/a", HERO.replace("3", "true"), "'health' must be a whole number"),
        ("heroes/a", HERO + "Health = 2", "'health' is given twice"),
        ("heroes/a", HERO.replace("Diner", "Dinner"), "Did you mean 'diner'?"),
        ("heroes/a", HERO.replace('"Diner"', "Diner"), "in line 3"),
        ("heroes/a", HERO.replace("lucky", "hulking"), "is for the Zombies"),
        ("heroes/a", HERO + 'keywords = "Femal"', "Did you mean 'female'?"),
        ("heroes/a", HERO.replace("Marsh", "h" * 99), "'name' has 102 characters"),
        ("heroes/a", "name = 'Zoë'".encode("cp1252"), "Save it as UTF-8"),
        ("heroes/a", "#" * 2**20 + "\n", "over the limit of 1 MB"),
        ("heroes/a", "a = " + "[" * 5000, "nests over 16"),
        ("heroes/a", "a." * 50_000 + "a = 1", "nests over 16"),
        ("heroes/a", f"a = {[1] * 201}", "over the limit of 200"),
        ("heroes/behemoth", HERO, "a kind of zombie has that id"),
        ("champions/behemot", "health = 2", "Did you mean 'behemoth'?"),
        ("scenarios/a", goal("reach-the-camp"), 'needs "number-tokens"'),
        ("scenarios/a", goal("burn-the-manor"), 'Set centre = "manor"'),
        ("scenarios/a", goal("drive-away", 5), "more than the Heroes: 4"),
        ("scenarios/a", goal("kill-heroes"), "is for the Zombies"),
        ("scenarios/a", SCENARIO + 'rules = "grave-dead, zombie-horde"', "both use the red"),
        ("scenarios/a", SCENARIO + 'rules = "doors=2"', "takes no number"),
        (
            "scenarios/a",
            SCENARIO + 'rules = "salvage-tokens"\nlayouts = "two sections"',
            "needs 12",
        ),
        ("scenarios/burn-em-out", "turns = 0", "'turns' must be a whole number from 1"),
        ("lessons/a", 'title = "A"', "it needs the key 'summary'"),
        ("lessons/moving", 'picture = "../../x"', "there is no picture"),
    ],
    ids=range(26),
)
def test_a_broken_file_is_left_out_with_its_reason(put, name, text, message):
    put(f"{name}.toml", text)
    put("heroes/good.toml", HERO)
    (fault,) = faults_in_own_files()
    assert fault.startswith(f"{name}.toml: ")
    assert message in fault
    assert installed().sheets.added == {("hero", "good")}
    assert not installed().sheets.changed


def test_naming_a_broken_file_gives_its_fault(put):
    put("scenarios/mine.toml", SCENARIO.replace("turns", "turn"))
    with pytest.raises(InputError, match=r"scenarios/mine\.toml: .*'turns'"):
        installed().setup(seed=1, scenario="mine")


def test_files_that_would_be_missed_are_pointed_out(put):
    put("stray.toml", HERO)
    put("heroes/jo.toml.txt", HERO)
    put("heroes/A b.toml", HERO)
    put("heroes/a-b.toml", HERO)
    put("heroes/._a-b.toml", "junk")
    put("heroes/a-b.png", "junk")
    named = [fault.partition(":")[0] for fault in faults_in_own_files()]
    assert named == ["heroes/a-b.toml", "stray.toml", "heroes/jo.toml.txt", "heroes/a-b.png"]


def test_a_shipped_id_changes_only_the_keys_given(put):
    put("heroes/becky.toml", "Health = 2")
    put("scenarios/defend-the-manor-house.toml", "turns = 12\nzombie_goal = { count = 7 }")
    put("champions/feral-dead.toml", "move = 3")
    setup = installed().setup(
        seed=1, scenario="defend-the-manor-house", heroes=["becky"], rules=["feral-dead"]
    )
    ours = shipped().sheets
    assert setup.heroes[0] == replace(ours.heroes["becky"], health=2, house="keywords, start")
    assert setup.scenario.zombie_goal == Goal("storm-the-manor", 7)
    assert setup.scenario.hero_goal == Goal("survive", 12)
    assert (setup.champions[0].move, setup.champions[0].figures) == ("3", 6)


def test_every_shipped_sheet_passes_as_a_players_own(put):
    ours = shipped().sheets
    kinds = ("scenarios", "heroes", "champions", "red_figures")
    for kind in kinds:
        for name in getattr(ours, kind):
            put(f"{kind.replace('_', '-')}/{name}.toml", "")
    assert installed().faults == ()
    assert [getattr(installed().sheets, k) for k in kinds] == [getattr(ours, k) for k in kinds]


def test_a_scenario_gets_the_expansion_and_layouts_that_it_needs(put):
    put("scenarios/a.toml", goal("Gather Supplies", 2) + 'rules = "Salvage Tokens"')
    scenario = installed().sheets.scenarios["a"]
    assert scenario.expansion == "forest"
    assert "ring-of-forests" in scenario.layouts


def test_an_edit_is_noticed(put):
    put("heroes/a.toml", HERO)
    assert installed() is installed()
    put("heroes/a.toml", HERO.replace("3", "5 # tougher"))
    assert installed().sheets.heroes["a"].health == 5
