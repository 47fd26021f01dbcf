"""Codes that set up the same deal for a friend."""

import shutil
from contextlib import suppress
from random import Random

import pytest
from msgspec.structs import replace

from lnoe_gui.errors import InputError
from lnoe_gui.last_night.model.content import EXPANSIONS
from lnoe_gui.last_night.setup.rule_mix import addable_rules, entries_of
from lnoe_gui.storage.match import PERSON, PLAYERS
from lnoe_gui.user_content.code_letters import CodeWriter
from lnoe_gui.user_content.last_night import deal_codes
from lnoe_gui.user_content.last_night.deal_codes import code_for, read_code
from lnoe_gui.user_content.last_night.library import installed, shipped
from lnoe_gui.user_content.last_night.starters import CARD_STARTER, HERO_STARTER, SCENARIO_STARTER
from lnoe_gui.user_content.starters import write_starter

SEATS = ["normal", PERSON]
KEPT = "3Q0G-0877-JN51-0435-3778-QM2K-J000"
"""From release 0.2.0."""


def random_setups(chance):
    sheets = shipped().sheets
    for _ in range(150):
        scenario = chance.choice(list(sheets.scenarios.values()))
        rules = chance.sample(list(addable_rules().values()), chance.randint(0, 3))
        with suppress(InputError):
            yield shipped().setup(
                seed=chance.randrange(chance.choice((10**9, 2**63))),
                scenario=scenario.id,
                players=chance.randint(2, 6),
                layout=chance.choice(scenario.layouts),
                expansion=chance.choice((None, None, EXPANSIONS[-1])),
                rules=entries_of({rule.id: chance.choice(rule.amounts) for rule in rules}),
                heroes=chance.sample(list(sheets.heroes), chance.randint(0, 1)),
                corners=chance.sample(["farm-corner", "mine-corner"], chance.randint(0, 1)),
            )


def test_any_game_and_its_rematch_on_the_same_board_come_back_from_their_codes():
    chance = Random(1)
    setups = list(random_setups(chance))
    assert len(setups) > 50
    for setup in (*setups, *(replace(setup, seed=7) for setup in setups[:25])):
        players = chance.choices(PLAYERS, k=setup.players)
        deal = read_code(code_for(setup, players))
        assert (deal.setup, deal.players, deal.warning) == (setup, players, "")


def test_a_plain_game_has_four_groups():
    assert len(code_for(shipped().setup(seed=10**9 - 1), SEATS).split("-")) == 4


def test_a_released_code_still_opens_however_it_is_typed():
    assert {"0", "1"} <= set(KEPT)
    sloppy = KEPT.lower().replace("0", "O").replace("1", "l")
    for typed in (KEPT, f" {sloppy}.\n", KEPT.replace("-", " – "), KEPT.replace("-", "")):
        setup, players, added, _ = read_code(typed)
        assert (setup.scenario.id, setup.seed, players) == ("burn-em-out", 12345, SEATS)
        assert (added, setup.heroes[0].id) == ({"feral-dead": 6}, "sam")


def test_a_wrong_missing_or_swapped_letter_is_refused():
    code = KEPT.replace("-", "").rstrip("0")
    for at in range(len(code) - 1):
        before, one, two, after = code[:at], code[at], code[at + 1], code[at + 2 :]
        slips = {two, two + one, *(letter + two for letter in "0123456789ABCDEFGHJKMNPQRSTVWXYZ")}
        for slip in slips - {one + two}:
            with pytest.raises(InputError, match="wrong or missing letter"):
                read_code(before + slip + after)


@pytest.mark.parametrize("typed", ["", " - ", "1", "año", "Z" * 5000])
def test_what_is_no_code_is_refused(typed):
    with pytest.raises(InputError, match="code"):
        read_code(typed)


def test_a_code_that_checks_but_means_nothing_is_refused():
    chance = Random(2)
    for _ in range(200):
        writer = CodeWriter()
        writer.put(chance.getrandbits(200), 2**200)
        with pytest.raises(InputError):
            read_code(writer.code)


def test_another_release_is_named(monkeypatch):
    setup = shipped().setup(seed=1)
    with monkeypatch.context() as patch:
        patch.setattr(deal_codes, "__version__", "1.17.3")
        code = code_for(setup, SEATS)
    assert read_code(code).setup == setup
    assert "from release 1.17.3" in read_code(code).warning


def test_a_game_that_no_choices_make_has_no_code():
    setup = shipped().setup(seed=1)
    with pytest.raises(InputError, match="has no code"):
        code_for(replace(setup, heroes=setup.heroes[:2]), SEATS)


def test_a_deal_with_a_players_own_files_needs_the_same_files(home):
    write_starter(SCENARIO_STARTER, "tale")
    write_starter(CARD_STARTER, "spanner")
    hero = write_starter(HERO_STARTER, "jo")
    setup = installed().setup(seed=1, scenario="tale", heroes=["jo"], cards=["spanner"])
    code = code_for(setup, SEATS)
    assert read_code(code).setup == setup
    hero.write_text(f'{hero.read_text()}items = "revolver"')
    with pytest.raises(InputError, match="yours are not the same"):
        read_code(code)
    shutil.rmtree(home / "scenarios")
    with pytest.raises(InputError, match=r"own files\. There is no scenario 'tale'\. Ask for"):
        read_code(code)


def test_a_players_own_files_do_not_change_a_deal_that_was_made_without_them():
    setup = shipped().setup(seed=1)
    write_starter(SCENARIO_STARTER, "die-zombies-die").write_text("turns = 5")
    assert installed().setup(seed=1) != setup
    assert read_code(code_for(setup, SEATS)).setup == setup
