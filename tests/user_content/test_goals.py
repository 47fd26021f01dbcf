"""What a player's scenario tells each side is what wins it, and each number has one limit."""

import pytest

from lnoe_gui.last_night.model.catalogue import all_rules
from lnoe_gui.last_night.model.state import HEROES, ZOMBIES
from lnoe_gui.last_night.position import position
from lnoe_gui.last_night.setup.winnable import PLACE_NEEDED
from lnoe_gui.teaching.user_faults import faults_in_own_files
from lnoe_gui.user_content.last_night.library import installed
from tests.last_night.example import TOWN, Example

NEEDS = {
    "fly-away": "number-tokens",
    "reach-the-camp": "number-tokens",
    "gather-supplies": "salvage-tokens",
    "gather-survivors": "salvage-tokens",
    "slay-the-behemoth": "salvage-tokens",
    "kill-carriers": "plague-carriers",
}
OBJECTIVES = [rule for rule in all_rules().values() if rule.kind == "objective"]


def scenario(hero="kill-zombies", zombie="kill-heroes", count=2, deaths=2, turns=5, rules=""):
    rules = rules or NEEDS.get(hero, "")
    hero_place, zombie_place = (', place = "Church"' * (g in PLACE_NEEDED) for g in (hero, zombie))
    return f"""
        title = "Mine"
        turns = {turns}
        centre = "manor"
        layouts = "ring-of-forests"
        expansion = "advanced"
        hero_goal = {{ objective = "{hero}", count = {count}{hero_place} }}
        zombie_goal = {{ objective = "{zombie}", count = {deaths}{zombie_place} }}
        rules = "{rules}"
    """


def set_up(put, text):
    put("scenarios/mine.toml", text)
    return installed().setup(seed=1, scenario="mine", heroes=["becky"], corners=TOWN)


def last_turn(setup, step="ranged", **rest):
    return Example(position(setup, heroes={"becky": "E7"}, step=step, turn=5, **rest))


@pytest.mark.parametrize("zombie", [rule.id for rule in OBJECTIVES if rule.side == ZOMBIES])
@pytest.mark.parametrize("hero", [rule.id for rule in OBJECTIVES if rule.side == HEROES])
def test_dawn_is_promised_to_no_side_that_it_does_not_go_to(put, hero, zombie):
    setup = set_up(put, scenario(hero, zombie))
    game = last_turn(setup)
    while game.asked:
        game.do("pass")
    goals = {HEROES: setup.scenario.hero_goal, ZOMBIES: setup.scenario.zombie_goal}
    promised = [side for side, g in goals.items() if "until dawn" in all_rules()[g.objective].text]
    assert game.world.winner == (HEROES if hero in ("outlast", "survive") else ZOMBIES)
    assert promised in ([], [game.world.winner])


def test_townsfolk_count_though_the_file_names_no_search_items(put):
    setup = set_up(put, scenario("hold-townsfolk", count=1))
    game = last_turn(setup, "hero-move", next_cards=["jeb"], dice=[1])
    game.do("search")
    while game.asked:
        game.do("pass")
    assert game.world.winner == HEROES


@pytest.mark.parametrize(
    ("zombie", "count", "deaths"), [("kill-heroes", 6, 6), ("storm-the-manor", 9, 4)]
)
def test_four_deaths_end_a_game_unless_its_goal_names_another_number(put, zombie, count, deaths):
    assert set_up(put, scenario(zombie=zombie, deaths=count)).scenario.fatal_deaths == deaths


@pytest.mark.parametrize(
    ("name", "text", "most", "limit"),
    [
        ("scenarios/a", scenario(turns="X"), 40, "from 1 to 40"),
        ("scenarios/a", scenario(count="X"), 99, "limit: 99"),
        ("scenarios/a", scenario("drive-away", count="X"), 4, "Heroes: 4"),
        ("scenarios/a", scenario(zombie="storm-the-manor", deaths="X"), 14, "pool: 14"),
        ("scenarios/a", scenario("hold-place", count="X"), 4, "Heroes: 4"),
        ("scenarios/a", scenario(zombie="storm-place", deaths="X"), 14, "pool: 14"),
        ("scenarios/a", scenario(rules="card-pool=X"), 12, "from 1 to 12."),
        ("scenarios/a", scenario(rules="feral-dead=X"), 12, "from 1 to 12, or unlimited"),
        ("heroes/becky", "health = X", 6, "from 1 to 6"),
        ("champions/behemoth", "health = X", 6, "from 1 to 6"),
        ("champions/behemoth", "dice = X", 5, "from 1 to 5"),
        ("red-figures/grave-dead", "figures = X", 14, "from 1 to 14"),
    ],
    ids=range(12),
)
def test_a_number_is_told_the_one_limit_that_holds(put, name, text, most, limit):
    def faults(number):
        put(f"{name}.toml", text.replace("X", str(number)))
        return faults_in_own_files()

    assert not faults(most)
    for number in (most + 1, 150):
        (fault,) = faults(number)
        assert limit in fault
