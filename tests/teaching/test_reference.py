"""The reference's pages, search and diagrams, with no window."""

import shutil
import tomllib
from pathlib import Path
from typing import get_args

import pytest
from msgspec.structs import replace

from lnoe_gui.errors import InputError
from lnoe_gui.last_night.actions.bout import fight_odds
from lnoe_gui.last_night.model.catalogue import all_rules
from lnoe_gui.last_night.model.content import (
    shipped_champions,
    shipped_heroes,
    shipped_red_figures,
    shipped_scenarios,
)
from lnoe_gui.last_night.model.events import CardMoved, Event, SunMoved
from lnoe_gui.last_night.model.rule import RULES, Rule
from lnoe_gui.last_night.model.state import HEROES, Step
from lnoe_gui.last_night.model.view import seen_by
from lnoe_gui.storage.saves import load_match
from lnoe_gui.teaching.guidance import guidance_of
from lnoe_gui.teaching.last_night.reference import additions, book, book_of
from lnoe_gui.teaching.last_night.reference.diagrams import diagram, recipes
from lnoe_gui.teaching.last_night.reference.happenings import PAGES, STEP_PAGES, page_for
from lnoe_gui.teaching.noches.reference import book as noches_book
from lnoe_gui.teaching.reference.markup import Heading, Paragraph, Span, Table, blocks_of, links_in
from lnoe_gui.teaching.reference.pages import Book, Page, read_pages
from lnoe_gui.teaching.reference.search import Index
from lnoe_gui.user_content.last_night.library import installed
from tests.storage.last_night.test_kept_saves import SAVES
from tests.teaching.links import broken_links
from tools.last_night.keep_saves import HOMES

NAMES = {
    "pick-up": ("Pick Up", "Take"),
    "rule/my-god-theyve-taken-the": ("Taken Over", "Captured"),
    "manor": ("Manor House", "mansion"),
    "grave-dead": ("Grave Dead", "grave zombies"),
    "rule/very-rotten": ("Very Rotten", "Rotten"),
    "rule/brainthirsty": ("Brainthirsty", "Brain-Hungry"),
    "rule/freshly-dead": ("Freshly Dead", "Recently Dead"),
    "rule/ravenous": ("Ravenous", "Frenzied"),
    "rule/pack-mentality": ("Pack Mentality", "Herd Instinct"),
    "rule/carrier": ("Carrier", "Carriers"),
    "zombie-heroes": ("Zombie Hero", "hero-zombie"),
    "rule/well-stocked": ("Well Stocked Buildings", "Buildings Full of Things"),
    "rule/heroes-replenish": ("Heroes Replenish", "Heroes Replenish Their Ranks"),
    "rule/always-zombie-heroes": ("Always Zombie Heroes", "Heroes Always Become Zombies"),
    "rule/auto-spawn": ("Auto Spawn", "Automatic Zombie Spawning"),
    "rule/starting-cards": ("Starting Cards", "Starting Hero Card Set"),
    "rule/card-pool": ("Card Pool", "Common Hero Card Deck"),
    "rule/salvage": ("salvage token", "trophy token"),
    "rule/locked-door": ("Locked Door", "Closed Door"),
    "rule/signal-flare": ("Signal Flare", "Flare Gun"),
    "rule/resilient": ("Resilient", "Tough"),
    "rule/night-that-never-ends": ("Night That Never Ends", "Endless Night"),
    "rule/bickering": ("Bickering", "Argument"),
    "rule/unnecessary-self-sacrifice": ("Unnecessary Self Sacrifice", "Needless Sacrifice"),
    "zones": ("zones", "space"),
}
BOOKS = {"last-night": book, "noches": noches_book}
TYPED = tomllib.loads(Path(__file__).with_name("typed_queries.toml").read_text("utf-8"))


@pytest.fixture(scope="module")
def index():
    return Index(book())


def found(index, query):
    return [hit.page.id for hit in index.search(query)]


def lit(name):
    shown = diagram(name)
    return {shown.board.zones[zone].name for zone in shown.lit}


def test_every_rule_has_a_page_in_its_own_words_and_house_designs_say_so():
    for rule in all_rules().values():
        page = book()[f"rule/{rule.id}"]
        assert page.text.startswith(rule.text.replace("{count}", "X"))
        assert bool(page.house) == rule.house


def test_every_hero_champion_and_scenario_has_a_page():
    kinds = [("hero", shipped_heroes), ("scenario", shipped_scenarios)]
    for kind, shipped in (
        *kinds,
        ("champion", shipped_champions),
        ("champion", shipped_red_figures),
    ):
        for name, sheet in shipped().items():
            assert book()[f"{kind}/{name}"].house.casefold().startswith(sheet.house.casefold())


def test_a_new_card_gets_a_page_by_itself():
    Rule("crème-pie", "Crème Pie", "item", "Throw it after a Search.", copies={"basic": 1})
    try:
        fresh = book_of.__wrapped__(installed())
    finally:
        del RULES["crème-pie"]
    assert found(Index(fresh), "CREME") == ["rule/crème-pie"]
    assert "search" in links_in(fresh.linked("rule/crème-pie").text)


def test_nothing_points_at_a_missing_page():
    assert broken_links(book()) == []
    assert [page for page in additions() if page not in book()] == []


def test_every_written_page_is_linked_to_from_another():
    reached = {target for page in book() for target in links_in(book().linked(page.id).text)}
    assert [page.id for page in book() if "/" not in page.id and page.id not in reached] == []


@pytest.mark.parametrize("page", NAMES)
def test_search_finds_both_names(index, page):
    for name in NAMES[page]:
        assert page in found(index, name)[:2], name


@pytest.mark.parametrize(
    ("query", "page"),
    [
        ("HÜNGÉR", "hunger"),
        ("theres too many", "rule/theres-too-many"),
        ("There’s Too Many", "rule/theres-too-many"),
        ("revolvr", "rule/revolver"),
        ("pump sh", "rule/pump-shotgun"),
        ("how do I shoot?", "shooting"),
        ("how do I heal", "wounds"),
        ("ties", "fights"),
        ("cannot be killed", "cannot-be-killed"),
        ("killed on the spot", "killed-on-the-spot"),
        ("two handed", "two-handed"),
        ("rating dots", "rating-dots"),
    ],
)
def test_search_is_forgiving(index, query, page):
    assert found(index, query)[0] == page


def test_what_a_new_player_types_finds_its_page_among_the_first_three(index):
    missed = [
        q for q, pages in TYPED["tuned"].items() if set(pages).isdisjoint(found(index, q)[:3])
    ]
    assert missed == []


def test_most_questions_that_it_was_not_tuned_on_find_theirs_too(index):
    asked = TYPED["held-back"].items()
    assert sum(not set(pages).isdisjoint(found(index, q)[:3]) for q, pages in asked) >= 11


@pytest.mark.parametrize("game", BOOKS)
def test_every_control_is_found_by_what_it_does(game):
    index = Index(BOOKS[game]())
    for keys, does in guidance_of(game).controls:
        best = {hit.page.id: hit.why for hit in index.search(f"{keys} {does}")[:3]}
        assert does in best["controls"]


@pytest.mark.parametrize("query", ["", "  ", "([*\\", "xqzzv", "僵尸"])
def test_a_search_for_nothing_known_finds_nothing(index, query):
    assert found(index, query) == []


def test_a_title_finds_its_own_page_first(index):
    for page in book():
        assert page.id in found(index, page.title)[:3], page.title


def test_every_kind_of_event_leads_to_a_page():
    by_rule = set(Event.kinds()) - set(PAGES) - {SunMoved}
    assert all("rule" in kind.__struct_fields__ for kind in by_rule)
    assert set(STEP_PAGES) == set(get_args(Step))
    assert all(page in book() for page in STEP_PAGES.values())


def test_every_event_of_the_kept_games_leads_to_a_page_that_gives_no_secret_away(home):
    shutil.copytree(HOMES / "0.3.0", home)
    for match in (m for m in map(load_match, SAVES) if m.game.game_id == "last-night"):
        view = match.game.view([HEROES])
        for event in match.game.events:
            page = page_for(seen_by(event, [HEROES]), view)
            assert page in book(), event
            if isinstance(event, CardMoved) and event.is_secret and event.side != HEROES:
                assert page == "zombie-cards"


def test_every_diagram_is_used_and_shows_something():
    used = {name for page in book() for name in page.diagrams}
    assert used >= set(recipes())
    for name in used:
        shown = diagram(name)
        assert shown.lit or shown.arrows or shown.fight, name
        assert shown.lit.isdisjoint(shown.refused), name
        for number, cell in enumerate(recipes()[name].refused if shown.refused else (), 1):
            assert f"{number}. Not {cell}." in shown.caption


def test_the_diagrams_show_what_their_captions_say():
    assert "E2" in lit("doors")
    assert lit("hunger") == {"C11"}
    assert "D4" in lit("sight-at-a-wall") - lit("sight-from-within")
    assert len(lit("zombie-steps")) == 8
    fights = ("highest", "tie", "fended", "kill", "cleaver")
    outcomes = [diagram(f"fight-{name}").fight.outcome for name in fights]
    assert outcomes == ["hero-wounded", "hero-wounded", "fended-off", "zombie-wounded", "slain"]
    assert len(diagram("fight-forest").fight.bout.dice) == 5


def test_the_chances_on_the_page_of_fights_are_the_engine_s():
    table = next(block for block in blocks_of(book()["fights"].text) if isinstance(block, Table))
    written = [row[-1][0].words for row in table.rows[1:]]
    assert written == [f"{float(chance):.0%}" for chance in fight_odds(2, 1)]


def test_markup():
    assert list(blocks_of("## Doors\n\n1. Go **in**, [now](doors).\n| a | b |\n| c | d |")) == [
        Heading((Span("Doors"),)),
        Paragraph(
            (Span("Go "), Span("in", is_bold=True), Span(", "), Span("now", "doors"), Span(".")),
            "1.",
        ),
        Table((((Span("a"),), (Span("b"),)), ((Span("c"),), (Span("d"),)))),
    ]


def test_a_link_may_be_bold():
    assert list(blocks_of("**[Rest](resting)**")) == [Paragraph((Span("Rest", "resting", True),))]
    assert links_in("**Or [rest](resting).**") == ["resting"]


def test_a_term_is_linked_once_and_never_inside_other_markup():
    door = Page("door", "Doors", "Rules", "A door.", terms=("door",))
    wall = Page("wall", "Walls", "Rules", "**No door.** A doorway, a door, a door.", see=("door",))
    small = Book([door, wall])
    assert small.linked("wall").text == "**No door.** A doorway, a [door](door), a door."
    assert small.linked("door").text == "A door."
    with pytest.raises(InputError, match="Two pages"):
        Book([door, replace(wall, id="door")])


@pytest.mark.parametrize(
    ("toml", "told"),
    [
        ("[doors", "rules.toml"),
        ('[doors]\ntext = "x"', "page 'doors'.*title"),
        ('doors = "x"', "page 'doors'"),
    ],
)
def test_a_bad_file_of_pages_says_where(tmp_path, toml, told):
    (tmp_path / "rules.toml").write_text(toml)
    with pytest.raises(InputError, match=told):
        read_pages(tmp_path / "rules.toml")
