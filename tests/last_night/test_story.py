"""The story of a night, against whole games and against each way to die."""

from collections import Counter

import pytest

from lnoe_gui.last_night.actions.wounds import kill, turn_instead, wound
from lnoe_gui.last_night.model import events as ev
from lnoe_gui.last_night.model.content import shipped_scenarios
from lnoe_gui.last_night.model.hooks import WoundLanding
from lnoe_gui.last_night.model.rule import RULES
from lnoe_gui.last_night.model.state import HEROES, ZOMBIES
from lnoe_gui.last_night.telling.deaths import cause_of_death
from lnoe_gui.last_night.telling.story import story_of
from tests.last_night.expansions import BEHEMOTH, Played
from tests.teaching.last_night.wandering import played_at_random

everything = Played(expansion="all", rules=("behemoths=2", "grave-weapons"))


@pytest.mark.parametrize("scenario", shipped_scenarios())
def test_the_story_agrees_with_the_game(scenario):
    game = played_at_random(scenario, seed=1)
    story, world = story_of(game), game.table.world
    heroes = [figure for figure in world.figures.values() if figure.side == HEROES]
    assert [life.hero for life in story.lives] == heroes
    assert len(story.kills) == world.killed.get(ZOMBIES, 0)
    assert sum(bool(life.death) for life in story.lives) == world.killed.get(HEROES, 0)
    removals = [e for e in game.events if isinstance(e, ev.Removed) and e.killed]
    dealt = Counter(e.by for e in removals if e.figure not in [hero.id for hero in heroes])
    risen = {e.kind for e in game.events if isinstance(e, ev.Placed) and e.side == ZOMBIES}
    for life in story.lives:
        hero = life.hero
        assert sum(kill.weapon != "gasoline" for kill in life.kills) == dealt[hero.id]
        assert life.trail[-1].zone == (life.death.zone if life.death else hero.zone)
        assert hero.on_board == (life.death is None)
        assert bool(life.risen_as) == (hero.kind in risen)
        assert bool(life.rest) == bool(life.risen_as and life.risen_as not in world.figures)
        assert all(1 <= visit.round <= story.rounds for visit in life.trail)
    unclaimed = sum(kill.hero is None for kill in story.kills)
    assert sum(len(life.kills) for life in story.lives) + unclaimed == len(story.kills)


def cause(harm, **layout):
    """Of the first Hero's death, which `harm` brings about by the real rules."""
    game = everything.moving(1, {"becky": "F6", "billy": "F6"}, wounds={"becky": 2}, **layout).game
    t = game.table
    next(harm(t, t.heroes[0]), None)
    death = next(e for e in game.events if isinstance(e, ev.Removed))
    return cause_of_death(game.derived, t.world, death)


@pytest.mark.parametrize(
    ("layout", "words"),
    [
        ({"zombies": ["F6"]}, "a zombie"),
        ({"champions": [(BEHEMOTH, "F6")]}, "a Behemoth"),
        ({"zombies": ["F6"], "weapons": {"F6": "machete"}}, "a zombie (Machete)"),
    ],
)
def test_a_lost_fight_names_the_killer(layout, words):
    told = cause(lambda t, hero: wound(t, hero, by=t.zombies[0]), **layout)
    assert told == f"Dragged down by {words}"


@pytest.mark.parametrize(
    ("rule", "by", "words"),
    [
        ("fire", None, "Lost to the fire"),
        ("gas", None, "Caught in a gas explosion"),
        ("explosive", None, "Caught in the blast of a bursting zombie"),
        ("bitten", None, "Lost to “Bitten”"),
        ("reckless", None, "Paid the price of “Reckless”"),
        ("dynamite", 0, "Blown up by their own Dynamite"),
        ("dynamite", 1, "Blown up by Billy's Dynamite"),
    ],
)
def test_other_deaths_name_their_rule(rule, by, words):
    assert cause(lambda t, h: kill(t, h, None if by is None else t.heroes[by], rule)) == words


def test_a_hero_who_is_turned_is_not_said_to_have_lost_a_fight():
    def turn(t, hero):
        return turn_instead(t, WoundLanding(hero, t.zombies[0]), RULES["blood-spray"])

    assert cause(turn, zombies=["F6"]) == "Turned by a zombie (Blood Spray)"


def test_a_zombie_hero_is_named_as_a_killer_and_as_a_kill():
    unseen = {"Dragged down by Zombie ", "was put to rest by ", "Brought down Zombie "}
    for seed in range(200):
        for life in story_of(played_at_random("escape-in-the-truck", seed)).lives:
            unseen = {words for words in unseen if words not in " ".join(life.fate + life.deeds)}
        if not unseen:
            break
    assert not unseen


def test_a_gas_explosion_counts_for_whoever_lit_it_and_may_take_them_too():
    layout = {"zombies": ["D6", "D6"], "carrying": ["torch"], "tokens": [("gas", "D6")]}
    game = everything.example("hero-choice", {"becky": "F6", "billy": "K10"}, **layout)
    game.begin_turn_of("becky", 1).skip_to("ranged").use("gas", roll=[6, 6]).carry_on()
    becky, billy = story_of(game.game).lives[:2]
    assert (len(becky.kills), len(billy.kills)) == (2, 0)
    assert becky.death.cause == "Caught in a gas explosion"
    assert becky.deeds == ["In life, 2 kills with the Gasoline."]
