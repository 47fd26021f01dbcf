"""The odds are checked against the plain engine, run on every roll with no short cuts."""

from collections import Counter, defaultdict
from fractions import Fraction
from itertools import product

import pytest

from lnoe_gui.engine.dice import Dice
from lnoe_gui.last_night.actions.fight import _bout, dice_sources
from lnoe_gui.last_night.actions.responses import Offers
from lnoe_gui.last_night.definitions.figures.red_figures import TRAITS
from lnoe_gui.last_night.game import decode_state, encode_state
from lnoe_gui.last_night.model.catalogue import all_rules
from lnoe_gui.last_night.model.content import shipped_champions, shipped_heroes
from lnoe_gui.last_night.model.hooks import Aiming, Fighting, FigureKilled
from lnoe_gui.last_night.model.state import HEROES, SIDES, ZOMBIES, Effect
from lnoe_gui.last_night.model.table import Table
from lnoe_gui.teaching.last_night.every_roll import finished
from lnoe_gui.teaching.last_night.harm import Harm, harm_to
from lnoe_gui.teaching.last_night.odds import fight_odds, shot_odds
from lnoe_gui.teaching.last_night.odds_words import forecast, stakes_of
from lnoe_gui.words import percent
from tests.last_night.example import example, moving
from tests.last_night.expansions import BEHEMOTH, Played, woods

RULES = all_rules().values()
WEAPONS = [rule.id for rule in RULES if rule.kind == "item" and "Hand Weapon" in rule.keywords]
GUNS = [rule.id for rule in RULES if rule.kind == "item" and rule.reach]
UPGRADES = [rule.id for rule in RULES if rule.kind == "upgrade" and rule.deck == "melee"]
GRAVE_WEAPONS = [rule.id for rule in RULES if rule.kind == "weapon"]
ADDED = ("feral-dead=6", "behemoths=2", "grave-dead", "grave-weapons")
everything = Played(expansion="all", rules=ADDED)


class OutOfDiceError(Exception):
    pass


class OnlyScripted(Dice):
    def below(self, limit):
        raise OutOfDiceError


class NoNewHeroes(Table):
    def happen(self, moment):
        if not (isinstance(moment, FigureKilled) and moment.figure.side == HEROES):
            yield from super().happen(moment)

    def finish(self, winner, text):
        """The last Hero's death is counted like any other."""


def sorted_rolls(count):
    return Counter(tuple(sorted(faces)) for faces in product(range(1, 7), repeat=count)).items()


def every_run(t, flow_at, first_rolls):
    """The events of each run, and its chance. Later dice are tried one face at a time."""
    start, waiting = encode_state(t.state), list(first_rolls)
    while waiting:
        (faces, chance), events, state = waiting.pop(), [], decode_state(start)
        state.dice = OnlyScripted(0, list(faces))
        flow = flow_at(NoNewHeroes(t.derived, state, events.append))
        try:
            decision = next(flow)
            while True:
                decision = flow.send(decision.passing or decision.options[0])
        except OutOfDiceError:
            waiting += [((*faces, face), chance / 6) for face in range(1, 7)]
        except StopIteration:
            yield events, chance


def check_bout(game):
    """The first Hero against the first zombie, which share a zone."""
    t = game.game.table
    hero, zombie = t.heroes[0], t.zombies[0]
    counts = [len(dice_sources(t, side, hero, hero.zone, zombie)) for side in SIDES]
    first_rolls = [
        (ours + theirs, Fraction(ways * more_ways, 6 ** sum(counts)))
        for (ours, ways), (theirs, more_ways) in product(*map(sorted_rolls, counts))
    ]

    def bout(table):
        return _bout(table, Fighting(*(table.world.figures[f.id] for f in (hero, zombie))))

    outcomes = defaultdict(Fraction)
    for events, chance in every_run(t, bout, first_rolls):
        outcomes[harm_to(hero.id, events), harm_to(zombie.id, events)] += chance
    odds = finished(fight_odds(t, hero.id, zombie.id, hero.zone))
    assert odds.outcomes == outcomes
    assert sum(outcomes.values()) == 1
    assert list(odds.rolled.values()) == counts
    return odds


def check_shot(game, option):
    t, hero = game.game.table, game.hero()

    def shot(table):
        return Offers(table, hero.seat, Aiming(table.world.figures[hero.id])).perform(option)

    killed, wounded = defaultdict(Fraction), defaultdict(Fraction)
    for events, chance in every_run(t, shot, [((), Fraction(1))]):
        for figure in t.world.figures:
            if (harm := harm_to(figure, events)) != Harm():
                (killed if harm.killed else wounded)[figure] += chance
    odds = finished(shot_odds(t, option))
    assert (odds.killed, odds.wounded) == (killed, wounded)
    return odds


def told(game, option):
    stakes = stakes_of(game.game.table, game.asked, option)
    return [finished(forecast(game.game.table, stake)) for stake in stakes]


def test_a_bare_handed_fight_has_the_odds_in_the_manual():
    outcomes = check_bout(moving(1, zombies=["F6"])).outcomes
    assert {harms: chance * 216 for harms, chance in outcomes.items()} == {
        (Harm(1), Harm()): 91,
        (Harm(), Harm()): 110,
        (Harm(), Harm(1, killed=True)): 15,
    }


@pytest.mark.parametrize("weapon", WEAPONS)
def test_each_weapon(weapon):
    check_bout(everything.moving(1, zombies=["F6"], carrying=[weapon]))


@pytest.mark.parametrize("champion", shipped_champions())
def test_each_champion(champion):
    check_bout(everything.moving(1, champions=[(champion, "F6")]))


@pytest.mark.parametrize("weapon", GRAVE_WEAPONS)
def test_each_grave_weapon(weapon):
    odds = check_bout(everything.moving(1, zombies=["F6"], weapons={"F6": weapon}))
    assert bool(odds.again) == (weapon == "machete")


@pytest.mark.parametrize("trait", TRAITS)
def test_each_grave_dead(trait):
    layout = {"champions": [("grave-dead", "F6")], "traits": {"grave-dead": trait}}
    check_bout(everything.moving(1, **layout))


def test_one_blast_that_may_set_off_another():
    layout = {"zombies": ["D6", "D4"], "weapons": {"D6": "explosive", "D4": "explosive"}}
    game = everything.example("ranged", carrying=["signal-flare"], **layout)
    assert check_shot(game, game.options("use", "signal-flare", target="D6")[0]).wounded


def test_a_gun_that_ammo_would_keep_is_not_said_to_be_used_up():
    game = everything.example("ranged", zombies=["D6"], carrying=["revolver", "ammo"])
    (card,) = told(game, game.options("use", "revolver")[0])
    assert [(what, chance * 6) for what, chance, _ in card.chances] == [
        ("Needs Ammo to keep the Revolver", 1)
    ]
    assert "Not counted: cards in hand." in card.notes


def test_a_fence_post_is_a_fight_that_risks_only_the_post():
    game = everything.example("ranged", zombies=["D6"], carrying=["fence-post"])
    (card,) = told(game, game.options("use", "fence-post")[0])
    assert [share * 216 for share in card.split.shares] == [15, 201, 0]
    assert [(what, chance * 216) for what, chance, _ in card.chances] == [
        ("The Fence Post is used up", 91)
    ]


@pytest.mark.parametrize("hero", shipped_heroes())
def test_each_hero(hero):
    check_bout(everything.moving(1, {hero: "F6"}, zombies=["F6"], wounds={hero: 1}))


@pytest.mark.parametrize("upgrade", UPGRADES)
def test_each_melee_upgrade_boosted(upgrade):
    layout = {"upgrades": {"becky": [upgrade]}, "boosted": [upgrade]}
    check_bout(everything.moving(1, zombies=["F6"], **layout))


def test_a_kill_on_the_spot_that_a_behemoth_may_shrug_off():
    game = everything.moving(1, champions=[(BEHEMOTH, "F6")], carrying=["meat-cleaver"])
    game.game.table.zombies[0].wounds = 2
    assert {"meat-cleaver", "hulking"} <= set(check_bout(game).counted)


def test_each_die_has_its_source():
    game = woods.moving(1, {"becky": "F4"}, zombies=["F4"], carrying=["pickaxe"])
    assert check_bout(game).dice == {
        HEROES: [("pickaxe", 1), ("forest", 1)],
        ZOMBIES: [("forest", 1)],
    }


def test_a_card_in_play_is_a_source_too():
    game = moving(1, zombies=["F6"])
    game.world.effects.append(Effect(99, "cornered", 0))
    (card,) = told(game, game.asked.passing)
    assert card.notes[0] == "2 dice against 3 (+2 Cornered)."


@pytest.mark.parametrize("gun", GUNS)
def test_each_shot_and_throw(gun):
    game = everything.example("ranged", zombies=["D6", "D6"], carrying=[gun, "torch"])
    assert check_shot(game, game.options("use", gun)[0]).killed


def test_a_shot_at_a_behemoth_and_what_it_may_cost():
    game = everything.example("ranged", champions=[(BEHEMOTH, "D6")], carrying=["revolver", "ammo"])
    odds = check_shot(game, game.options("use", "revolver")[0])
    assert (list(odds.wounded.values()), odds.lost) == ([Fraction(1, 4)], Fraction(1, 6))
    assert (list(odds.counted), list(odds.optional)) == (["hulking"], ["ammo"])


def test_a_blast_in_a_crowd_that_would_win_the_game():
    layout = {"zombies": ["D6"] * 9, "killed": {ZOMBIES: 14}}
    game = everything.example("ranged", carrying=["dynamite", "torch"], **layout)
    (card,) = told(game, game.options("use", "dynamite")[0])
    assert card.chances[0][:2] == ("Each of 9 zombies dies", Fraction(5, 6))


def test_a_flame_thrown_at_gas_shows_the_risk_to_the_thrower():
    game = everything.example("ranged", zombies=["D6"], carrying=["torch"], tokens=[("gas", "D6")])
    (card,) = told(game, game.options("use", "gas")[0])
    assert [(what, chance * 9) for what, chance, _ in card.chances] == [
        ("Becky dies", 4),
        ("It explodes", 6),
        ("The zombie dies", 6),
        ("The Torch is used up", 9),
    ]


def test_the_odds_depend_on_no_hand_or_die_to_come_and_change_nothing():
    cards = []
    for held, seed in (("uuuurrrggghh", 1), ("resilient", 2)):
        game = moving(2, zombies=["D6"], zombie_hand=[held], hand=["faith"][: seed - 1])
        game.will_roll(seed, seed, 6)
        before = encode_state(game.game.table.state)
        cards.append(told(game, game.options("move", zone="D6")[0]))
        assert encode_state(game.game.table.state) == before
    assert cards[0] == cards[1] != []


def test_a_zombie_moving_in_and_a_shared_fight_have_odds():
    heroes = {"becky": "F6", "billy": "F6"}
    horde = example("zombie-move", heroes, zombies=["D6"]).skip_to("horde")
    assert len(told(horde, horde.options("move")[0])) == 2
    assert told(horde.skip_to("share"), horde.asked.options[1])[0].title == "If Billy fights"


def test_a_chance_is_never_rounded_to_a_certainty():
    chances = (0, Fraction(1, 999), Fraction(1, 3), Fraction(998, 999), 1)
    assert list(map(percent, chances)) == ["0%", "<1%", "33%", ">99%", "100%"]
