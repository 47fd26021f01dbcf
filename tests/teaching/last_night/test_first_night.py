"""The arranged first nights. `tools.last_night.first_nights` measures how often they are won."""

import pytest

from lnoe_gui.ai.arena import play_out
from lnoe_gui.last_night.game import decode_state
from lnoe_gui.last_night.model.state import SIDES, ZOMBIES, other_side
from lnoe_gui.storage.match import PERSON
from lnoe_gui.storage.saves import load_match, write_match
from lnoe_gui.teaching.last_night.coach_decisions import tips_for_decision
from lnoe_gui.teaching.last_night.first_night import arranged_for, first_night, night_of
from lnoe_gui.teaching.last_night.replay import Recording
from lnoe_gui.ui.last_night.setup.new_match import rematch, swapped
from lnoe_gui.user_content.last_night.library import shipped

pytestmark = pytest.mark.parametrize("side", SIDES)


def opening(game):
    return decode_state(game.chapters[0].checkpoint)


def test_the_opening_is_the_same_each_time_and_the_dice_and_later_cards_are_not(side):
    night, games = night_of(side), [first_night(side, seed).game for seed in (1, 2)]
    one, other = map(opening, games)
    assert one.world.figures == other.world.figures
    assert one.dice != other.dice and not one.dice.script
    for owner, deck in one.world.decks.items():
        named = [card for card in night.next_cards if games[0].setup.rules[card].side == owner]
        assert deck[::-1][: len(named)] == named
        assert deck != other.world.decks[owner]
    swamping = {"my-god-theyve-taken-the", "oh-the-horror", "a-town-overrun"}
    assert swamping.isdisjoint(one.world.decks[ZOMBIES])


def test_it_says_that_it_is_arranged_and_is_no_ordinary_scenario(side):
    game = first_night(side, 1).game
    scenario, tip = game.setup.scenario, next(tips_for_decision(game.decision, game.table))
    for words in (scenario.title, scenario.note, scenario.house, tip.text):
        assert "arranged" in words.lower()
    assert scenario.id not in shipped().sheets.scenarios


def test_it_saves_replays_and_leads_to_itself_or_to_the_other_night(side, tmp_path):
    match = first_night(side, 1)
    play_out(match.game, ["easy", "easy"])
    write_match(match, tmp_path / "night.json")
    loaded = load_match(tmp_path / "night.json")
    assert loaded.game.winner == match.game.winner
    assert Recording(loaded.game).history == tuple(match.game.events)
    for follow, wanted in ((rematch, side), (swapped, other_side(side))):
        later = follow(loaded)
        assert arranged_for(later.game.setup.scenario) == wanted
        assert later.game.side_of(later.players.index(PERSON)) == wanted
        assert (
            opening(later.game).world.figures == opening(first_night(wanted, 1).game).world.figures
        )
