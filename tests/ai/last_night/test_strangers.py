"""Cards, decisions and objectives that `normal` has never heard of."""

import pytest
from msgspec.structs import replace

from lnoe_gui.ai.arena import play_out
from lnoe_gui.ai.last_night.knowledge import card_values, objectives
from lnoe_gui.ai.last_night.turn import Turn, turn_for
from lnoe_gui.ai.levels import player_for
from lnoe_gui.last_night.game import Game
from lnoe_gui.last_night.model.catalogue import all_rules, deck_list
from lnoe_gui.last_night.model.content import EXPANSIONS
from lnoe_gui.last_night.model.state import SIDES
from tests.ai.last_night.matches import choice, setup_for
from tests.last_night.example import GROAN, JAKE, example, fight, moving

KNOWN = set(card_values.CARD_VALUES)


@pytest.fixture
def no_lore(monkeypatch):
    monkeypatch.setattr(card_values, "_value_of", card_values._guess)
    card_values.values_in.cache_clear()
    yield
    card_values.values_in.cache_clear()


def test_the_lore_covers_every_card_and_objective_and_names_only_real_rules():
    cards = {card for side in SIDES for card in deck_list(side, EXPANSIONS)}
    python = {rule.id for rule in all_rules().values() if not rule.design}
    assert cards & python <= KNOWN <= python
    assert set(objectives.AIMS) == {r.id for r in all_rules().values() if r.kind == "objective"}


def test_an_unknown_gun_is_fired(no_lore):
    assert choice(example("ranged", carrying=["revolver"], zombies=["H6"]).game).card == "revolver"


def test_an_unknown_card_that_saves_a_life_is_played(no_lore):
    table = fight([2, 1], [3], hand=["just-a-scratch"], wounds={"becky": 2})
    assert choice(table.game).card == "just-a-scratch"


@pytest.mark.parametrize(("zombie_die", "kind"), [(2, "play"), (5, "pass")])
def test_an_unknown_fight_card_is_played_only_when_it_helps(no_lore, zombie_die, kind):
    assert choice(fight([3, 1], [zombie_die], zombie_hand=[GROAN]).game).kind == kind


def test_an_unknown_kind_of_decision_is_judged_by_its_results():
    table = moving(1, {JAKE: "B4"}, next_cards=["at-last", "revolver"]).do("search")
    turn = turn_for(table.game)
    strange = Turn(replace(turn.decision, kind="new"), turn.view, turn.setup, turn.board, turn.fork)
    assert player_for("normal").choose(strange) == "keep:revolver"


def test_a_game_of_unknown_cards_and_objectives_is_played_to_its_end(no_lore, monkeypatch):
    for objective in list(objectives.AIMS):
        monkeypatch.delitem(objectives.AIMS, objective)
    setup = setup_for(3, players=4)
    game = Game(replace(setup, scenario=replace(setup.scenario, turns=2)))
    play_out(game, ["normal"] * game.setup.players)
    assert game.winner in SIDES
