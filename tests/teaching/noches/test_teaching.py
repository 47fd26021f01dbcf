"""The coach, hints, the reference and replays."""

from functools import cache

from lnoe_gui.ai.levels import player_for, turn_for
from lnoe_gui.noches import events as ev
from lnoe_gui.noches.cards import shipped_cards
from lnoe_gui.noches.game import Game
from lnoe_gui.noches.setup import make_setup
from lnoe_gui.noches.view import apply
from lnoe_gui.storage.match import PERSON, Match
from lnoe_gui.storage.saves import load_match, write_match
from lnoe_gui.teaching.noches.coach import TIPS, tips_for_decision, tips_for_event
from lnoe_gui.teaching.noches.hints import hint_for
from lnoe_gui.teaching.noches.judge import NochesJudge
from lnoe_gui.teaching.noches.reference import book, page_for, page_of
from lnoe_gui.teaching.noches.replay import Recording, open_seats
from tests.noches.example import fight, table
from tests.teaching.links import broken_links


@cache
def played(seed, mode="hardcore"):
    """A finished game, and the tips that it brought up."""
    game, tips = Game(make_setup(seed=seed, mode=mode)), set()
    while game.decision:
        tips.update(tips_for_decision(game.decision, game.view([]), game.setup))
        game.answer(player_for("normal").choose(turn_for(game)))
    view = game.first_view(range(6))
    for event in game.events:
        apply(view, event)
        tips.update(tips_for_event(event, view, game.setup))
    return game, tips


def test_every_tip_comes_up_in_play_fits_its_panel_and_has_a_page():
    games = [played(1, "solitaire"), *map(played, range(6))]
    given = set().union(*(tips for _, tips in games))
    assert {tip.id for tip in given} == {tip.id for tip in TIPS.values()}
    for tip in given:
        assert len(tip.title) < 30 and len(tip.text) < 210 and tip.page in book()
        assert tip not in TIPS.values() and tip.text[0].isalnum()


def test_the_reference_has_every_card_and_no_broken_link():
    assert all(page_of(card.id) in book() for card in shipped_cards())
    assert broken_links(book()) == []
    assert not [page.id for page in book() if "{" in page.text]


def test_every_line_of_the_log_opens_a_page():
    assert all(page_for(event) in book() for event in played(0)[0].events)


def test_a_discreet_hint_is_the_same_whatever_the_mission():
    games = [
        table(day=29, line=["crucifix", "sun-lamp"], missions={"ines": mission})
        for mission in ("true-faith", "the-cure")
    ]
    assert (
        hint_for(turn_for(games[0])) != hint_for(turn_for(games[1]))
        and "mission" in hint_for(turn_for(games[0])).reason
    )
    assert hint_for(turn_for(games[0]), discreet=True) == hint_for(
        turn_for(games[1]), discreet=True
    )


def test_a_hint_to_flee_gives_the_risk_and_not_the_chance_of_winning():
    advice = hint_for(turn_for(fight("fledgling", [], day=22, blood={"tomas": 4})))
    assert advice.option == "flee"
    assert "you are bitten" in advice.reason and "group wins" not in advice.reason


def test_a_hint_to_buy_does_not_rest_on_a_point_that_the_price_would_have_scored():
    game = table(day=7, line=["revolver"], blood={"ines": 11})
    advice = hint_for(turn_for(game), discreet=True)
    assert game.decision.option(advice.option).card == "revolver"
    assert advice.reason.startswith("That makes you stronger")


def test_a_replay_runs_to_the_end_and_winds_back_to_any_step():
    game, _ = played(0)
    running, jumping = Recording(game), Recording(game)
    for stop in running.timeline.stops:
        running.run_to(stop)
        jumping.wind_to(stop)
        assert running.table.world == jumping.table.world
    assert running.table.world == game.table.world


def test_a_game_played_on_from_a_replay_can_be_saved(tmp_path):
    game, _ = played(0)
    again = Recording(game).new_game(game.chapters[3], seed=9)
    start = game.chapters[3].events
    assert again.events[:start] == game.events[:start] and again.events != game.events
    write_match(Match(again, [PERSON] * 4), tmp_path / "again.json")
    assert load_match(tmp_path / "again.json").game.events == again.events


def test_a_replay_shows_no_secret_of_an_unfinished_game():
    assert open_seats(Match(table(), [PERSON, "easy"])) == (0,)
    assert open_seats(Match(table(), [PERSON, PERSON])) == ()
    assert open_seats(Match(played(0)[0], ["easy"] * 4)) == (0, 1, 2, 3)


def test_a_review_tells_a_death_with_its_own_cause():
    bite, frost = (
        ev.FightDecided("fledgling", False, 16, 16),
        ev.EventDrawn("killing-frost", "street"),
    )
    events = [bite, frost, ev.Died(1, "event"), ev.Died(2, "event")]
    told = NochesJudge(played(1)[0], [0]).happenings(events)
    assert told.index("bites") < told.index("Killing Frost") < told.index("dies")
