import json
import os
import signal
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace
from xml.etree import ElementTree

import pytest

from lnoe_gui import __version__
from lnoe_gui.cli import main
from lnoe_gui.last_night.model.catalogue import all_rules
from lnoe_gui.paths import ASSETS, MAPS
from lnoe_gui.storage.home import home_dir
from lnoe_gui.storage.saves import load_match, named_path, write_match
from lnoe_gui.tiled.library import shipped_sections
from lnoe_gui.user_content.last_night.deal_codes import code_for
from lnoe_gui.user_content.last_night.names import unknown_names
from tests.storage.matches import match_after, whole

SAVE = Path(__file__).parent / "saves" / "0.1.0" / "mid-fight.json"
SCENARIO = ASSETS / "content" / "scenarios" / "die-zombies-die.toml"
HERO = ASSETS / "content" / "heroes" / "becky.toml"
CHAMPION = ASSETS / "content" / "champions" / "behemoth.toml"
MAP = MAPS / "farm-corner.tmx"
LNOE = [sys.executable, "-m", "lnoe_gui"]
RANDOM = ["--heroes", "random", "--zombies", "random"]


@pytest.fixture
def lnoe(capsys):
    def run(*arguments):
        status = main(list(map(str, arguments)))
        out, err = capsys.readouterr()
        assert status == 0, err
        return json.loads(out) if "--json" in arguments else out

    return run


@pytest.fixture(autouse=True)
def windows(monkeypatch):
    """The size and match of each window that was asked for."""
    opened = []
    launch = SimpleNamespace(run_window=lambda *request: opened.append(request))
    monkeypatch.setitem(sys.modules, "lnoe_gui.ui.launch", launch)
    return opened


def test_no_command_opens_the_title(lnoe, windows, tmp_path):
    lnoe("--size", "1600x900", "--home", tmp_path / "elsewhere")
    assert windows == [((1600, 900), None)]
    assert home_dir() == tmp_path / "elsewhere"


@pytest.mark.parametrize("words", ["--size 1280X720 play", "play --size 1280x720"])
def test_play_gives_people_any_side_left_out(lnoe, windows, words):
    lnoe(*words.split(), "--seed", 7, "--players", 4, "--zombies", "Normal")
    ((size, match),) = windows
    assert (size, match.game.setup.seed) == ((1280, 720), 7)
    assert match.players == ["normal", "normal", "person", "person"]


def test_play_can_begin_with_a_prologue(lnoe, windows):
    lnoe("play", "--prologue", "--scenario", "burn-em-out", "--seed", 3, "--zombies", "easy")
    ((_, match),) = windows
    setup = match.game.setup
    assert (setup.scenario.id, setup.prologue.scenario) == ("one-in-the-dark", "burn-em-out")
    assert match.players == ["easy", "person"]


def test_play_takes_a_code_as_it_is_typed(lnoe, windows, capsys):
    lnoe("play", "--scenario", "burn-em-out", "--rule", "auto-spawn", "--zombies", "hard")
    first = windows[0][1]
    code = code_for(first.game.setup, first.players)
    lnoe("play", "--deal", *code.lower().split("-"))
    lnoe("play", "--deal", code, "--heroes", "easy")
    assert [match.game.setup for _, match in windows] == [first.game.setup] * 3
    assert [match.players for _, match in windows[1:]] == [["hard", "person"], ["person", "easy"]]
    for words, fault in (
        ([code[1:]], "wrong or missing letter"),
        ([code, "--seed", "0"], "cannot go with --seed"),
        ([code, "--game", "noches"], "goes only with"),
    ):
        assert main(["play", "--deal", *words]) != 0
        assert fault in capsys.readouterr().err


def test_load_takes_a_file_or_the_name_of_a_save(lnoe, windows):
    match = match_after(30)
    write_match(match, named_path("Last Stand"), "Last Stand")
    lnoe("--load", named_path("Last Stand"))
    lnoe("--load", "last stand")
    assert [whole(opened.game) for _, opened in windows] == [whole(match.game)] * 2


def test_list_names_what_is_installed(lnoe):
    ids = lnoe("list", "--json")
    assert {"scenarios", "heroes", "sections", "layouts", "rules", "lessons"} <= set(ids)
    assert "die-zombies-die" in ids["scenarios"]
    assert "town-center" in lnoe("list")
    assert ids["expansions"] == ["basic", "advanced", "forest", "hunger", "all"]
    assert ids["champions"] == ["behemoth", "feral-dead"]
    assert ids["rule_amounts"]["feral-dead"] == ["3", "6", "unlimited"]
    assert "feral-dead=3|6|unlimited" in lnoe("list")


@pytest.mark.slow
def test_all_that_list_offers_can_be_played(lnoe, windows):
    ids = lnoe("list", "--json")
    choices = [["--expansion", name] for name in ids["expansions"]]
    choices += [["--scenario", "salvage-mission", "--mission", name] for name in ids["missions"]]
    for scenario, layouts in ids["scenario_layouts"].items():
        choices += [["--scenario", scenario, "--layout", layout] for layout in layouts]
    for rule in ids["rules"]:
        needs = ["--scenario", "one-in-the-dark"] if all_rules()[rule].lone_hero else []
        needs += ["--layout", "ring-of-forests"] if rule == "salvage-tokens" else []
        entries = [rule, *(f"{rule}={x}" for x in ids["rule_amounts"][rule])]
        choices += [[*needs, "--rule", entry] for entry in entries]
    for flags in choices:
        lnoe("play", "--seed", 1, *flags)
    assert len([match for _, match in windows if match.game.decision]) == len(choices) > 35


@pytest.mark.parametrize(
    ("words", "expansion", "layout", "rule"),
    [
        ("", "basic", "standard", None),
        ("--expansion Advanced", "advanced", "standard", "zombie-heroes"),
        ("--scenario lost-in-the-woods", "forest", "dense-forest", "start-together"),
        ("--layout ring-of-forests", "forest", "ring-of-forests", "experience"),
        ("--rule feral-dead=6", "forest", "standard", "feral-dead=6"),
        ("--rule feral-dead=unlimited --rule behemoths", "forest", "standard", "feral-dead=99"),
    ],
)
def test_the_flags_reach_the_set_up(lnoe, windows, words, expansion, layout, rule):
    lnoe("play", *words.split())
    setup = windows[0][1].game.setup
    assert (setup.scenario.expansion, setup.layout) == (expansion, layout)
    assert rule in (setup.scenario.rules or [None])


def test_a_mission_can_be_named(lnoe, windows):
    for seed in range(4):
        lnoe(
            "play", "--scenario", "salvage-mission", "--mission", "gather-survivors", "--seed", seed
        )
    goals = {match.game.setup.scenario.hero_goal.objective for _, match in windows}
    assert goals == {"gather-survivors"}


def test_games_of_one_seed_with_other_rules_are_kept_apart(lnoe, tmp_path):
    for rule in ("feral-dead=3", "feral-dead=6"):
        lnoe("simulate", *RANDOM, "--seed", 1, "--rule", rule, "--save-dir", tmp_path / "kept")
    assert len(list((tmp_path / "kept").iterdir())) == 2


@pytest.mark.parametrize(
    ("path", "kind"),
    [(SAVE, "save"), (SCENARIO, "scenario"), (HERO, "hero"), (CHAMPION, "champion")],
)
def test_check_says_what_a_file_is(lnoe, path, kind):
    assert lnoe("check", path, "--json")["kind"] == kind
    assert kind in lnoe("check", path).lower()


def test_simulate_counts_its_games_and_keeps_them(lnoe, tmp_path):
    tally = lnoe("simulate", *RANDOM, "--games", 3, "--seed", 7, "--save-dir", tmp_path, "--json")
    games = [load_match(path).game for path in sorted(tmp_path.glob("*.json"))]
    winners = [game.winner for game in games]
    assert [game.setup.seed for game in games] == [7, 8, 9]
    assert tally["wins"] == {side: winners.count(side) for side in ("heroes", "zombies")}
    assert tally["games"] == 3
    assert tally["choices"] > 100
    assert "3 games from seed 7" in lnoe("simulate", *RANDOM, "--games", 3, "--seed", 7)


def test_bench_prints_its_figures(lnoe, monkeypatch):
    bench = SimpleNamespace(run_bench=lambda size: {"width": size[0], "later": None})
    monkeypatch.setitem(sys.modules, "lnoe_gui.ui.last_night.bench", bench)
    assert lnoe("bench", "--json") == {"width": 1920, "later": None}
    assert lnoe("bench", "--size", "1280x720") == "width  1280\nlater  not in this version\n"


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("simulat", "Did you mean 'simulate'?"),
        ("simulate --gaems 3", "Did you mean '--games'?"),
        ("simulate --see 3", "Did you mean '--seed'?"),
        ("list extra", "'extra' was not expected"),
        ("simulate --games 0", "from 1 to"),
        ("simulate --games many", "whole number"),
        ("simulate --jobs -1", "from 1 to"),
        ("simulate --seed 9223372036854775807 --games 2", "A seed is"),
        ("simulate --save-dir {save}", "is a file, not a folder"),
        ("simulate --save-dir {save}/below --heroes random --zombies random", "Cannot write"),
        ("play --players 7", "2 to 6 players"),
        ("play --scenario die-zombie-die", "Did you mean 'die-zombies-die'?"),
        ("play --layout moon", "no layout 'moon'"),
        ("play --heroes norml", "Did you mean 'normal'?"),
        ("play --rule feral-ded=6", "Did you mean 'feral-dead'?"),
        ("play --rule feral-dead=5", "takes 3, 6, unlimited"),
        ("play --rule feral-dead=lots", "whole number"),
        ("play --expansion forrest", "Did you mean 'forest'?"),
        ("play --expansion basic --scenario burn-em-out", "needs the Advanced game"),
        ("play --scenario lost-in-the-woods --layout standard", "dense-forest"),
        ("play --scenario salvage-mission --mission gather-supplys", "'gather-supplies'?"),
        ("play --game noches --zombies hard", "only with '--game last-night'"),
        ("play --level hard", "only with '--game noches'"),
        ("play --game noche", "'noches'?"),
        ("play --game noches --level hrad", "'hard'?"),
        ("play --game noches --mode solitare", "'solitaire'?"),
        ("simulate --game noches --players 7", "2 to 6 players, not 7"),
        ("simulate --game noches --players 0", "2 to 6 players, not 0"),
        ("play --players 1 --game noches --mode hardcore", "2 to 6 players, not 1"),
        ("play --mode solitaire", "only with '--game noches'"),
        ("--size big", "such as 1600x900"),
        ("--size 800x600", "1024x540"),
        ("--home {save}", "is a file, not a folder"),
        ("--load nowhere", "no save file or saved game called 'nowhere'"),
        ("--load {map}", "is not a saved game"),
        ("--load {save} play", "cannot go with 'play'"),
        ("check", "FILE"),
        ("check nowhere.json --json", "Cannot read"),
        ("check nowhere.toml", "Cannot read"),
        ("check {map}", "lnoe check-map"),
        ("check-map {save}", "mid-fight.json"),
        ("check-map {map} --png {map}", "ends in .png"),
        ("check-map {map} --png {save}/out.png", "out.png"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(capsys, windows, words, message):
    status = main([word.format(save=SAVE, map=MAP) for word in words.split()])
    out, err = capsys.readouterr()
    assert (status, out, windows) == (2, "", [])
    assert message in err
    assert err.count("\n") == 1


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (SCENARIO.read_text().replace("kill-zombies", "kill-zombie"), "'kill-zombies'?"),
        (HERO.read_text().replace("health", "helth"), "helth"),
        (CHAMPION.read_text().replace("hulking", "hulkin"), "'hulking'?"),
        (SCENARIO.read_text().replace("Die Zombies, Die!", " "), "'title' cannot be empty"),
        (HERO.read_text().replace('"Becky"', '""'), "'name' cannot be empty"),
        (CHAMPION.read_text().replace('"Behemoth"', '""'), "'name' cannot be empty"),
        (SCENARIO.read_text() + 'search_items = "Keys, Gasolene"', "'gasoline'?"),
        (SCENARIO.read_text() + 'centre = "maner"', "'manor'?"),
        (SCENARIO.read_text() + 'expansion = "Forrest"', "Did you mean 'forest'?"),
        (CHAMPION.read_text().replace("\n", "\r").replace("hulking", "hulk"), "'hulking'?"),
        ("colour = 'red'", "not a scenario, a campaign, a Hero, a champion or a card"),
    ],
    ids=range(11),
)
def test_check_says_what_is_wrong_with_content(capsys, tmp_path, text, message):
    (tmp_path / "mine.toml").write_text(text)
    assert main(["check", str(tmp_path / "mine.toml")]) == 2
    assert message in capsys.readouterr().err


@pytest.mark.slow
def test_all_the_shipped_content_passes_the_check(lnoe):
    kinds = {"heroes": "hero", "scenarios": "scenario", "champions": "champion"}
    kinds["red-figures"] = "champion"
    for folder, kind in kinds.items():
        paths = (ASSETS / "content" / folder).glob("*.toml")
        assert {lnoe("check", path, "--json")["kind"] for path in paths} == {kind}


def test_the_shipped_maps_name_only_what_the_rules_know():
    sections = shipped_sections().values()
    assert [fault for section in sections for fault in unknown_names(section, all_rules())] == []


@pytest.mark.parametrize(
    ("name", "value", "warning"),
    [
        ("pick_up", "Keys, Revolvr", "'Revolvr'. Did you mean 'revolver'?"),
        ("rule", "cornfeld", "no place rule. Did you mean 'cornfield'?"),
        ("pick_up", "Junkyard", None),
        ("pick_up", "gun, First Aid Kit", None),
    ],
)
def test_check_map_warns_of_a_name_that_the_rules_lack(capsys, tmp_path, name, value, warning):
    tree = ElementTree.parse(Path(__file__).parent / "tiled" / "sample-corner.tmx")
    building = tree.find(".//object[@type='building']")
    building[:] = [part for part in building if part.tag != "properties"]
    properties = ElementTree.SubElement(building, "properties")
    ElementTree.SubElement(properties, "property", name=name, value=value)
    tree.write(tmp_path / "mine.tmx")
    assert main(["check-map", str(tmp_path / "mine.tmx")]) == 0
    told = [line for line in capsys.readouterr().err.splitlines() if name in line.split(".tmx")[-1]]
    assert [warning in line for line in told] == ([True] if warning else [])


def in_a_new_process(*arguments, **variables):
    environment = {**os.environ, **variables}
    del environment["PYGAME_HIDE_SUPPORT_PROMPT"]
    command = [*LNOE, *map(str, arguments)]
    return subprocess.run(command, env=environment, capture_output=True, text=True, check=True)


@pytest.mark.slow
def test_a_seed_gives_the_same_games_in_any_process_with_any_jobs(tmp_path):
    runs = []
    for jobs in ("1", "2"):
        flags = ["--seed", 7, "--games", 2, "--jobs", jobs, "--save-dir", tmp_path / jobs, "--json"]
        tally = json.loads(in_a_new_process("simulate", *flags, PYTHONHASHSEED=jobs).stdout)
        assert tally.pop("cpu_seconds") > 0
        games = {path.name: whole(load_match(path).game) for path in (tmp_path / jobs).iterdir()}
        runs.append((tally, games))
    assert len(games) == 2
    assert runs[0] == runs[1]


def test_json_is_all_that_is_printed_even_when_pygame_draws(tmp_path):
    done = in_a_new_process("check-map", MAP, "--json", "--png", tmp_path / "out.png")
    assert json.loads(done.stdout)["shape"] == "corner"
    assert (tmp_path / "out.png").read_bytes().startswith(b"\x89PNG")


def test_the_version_needs_neither_the_rules_nor_pygame():
    done = in_a_new_process("--version", PYTHONPROFILEIMPORTTIME="1")
    assert done.stdout == f"lnoe {__version__}\n"
    assert "lnoe_gui.cli" in done.stderr
    assert not any(name in done.stderr for name in ("pygame", "msgspec", "last_night"))


@pytest.mark.skipif(os.name != "posix", reason="needs signals and pipes")
class TestQuietEndings:
    def test_a_closed_pipe(self):
        reading, writing = os.pipe()
        os.close(reading)
        done = subprocess.run([*LNOE, "list"], stdout=writing, stderr=subprocess.PIPE)
        os.close(writing)
        assert (done.returncode, done.stderr) == (141, b"")

    def test_ctrl_c(self):
        def listen():
            # A job in a shell's background inherits an order to ignore Ctrl+C.
            signal.signal(signal.SIGINT, signal.SIG_DFL)

        command = [*LNOE, "simulate", "--games", "2000"]
        with subprocess.Popen(command, stderr=subprocess.PIPE, preexec_fn=listen) as process:
            process.stderr.read(5)  # The progress bar is up.
            process.send_signal(signal.SIGINT)
            assert b"Traceback" not in process.stderr.read()
        assert process.returncode == 130


@pytest.mark.parametrize(
    ("words", "mode", "players"),
    [
        ("", "standard", ["person"] * 4),
        ("--players 3 --level hard --mode hardcore", "hardcore", ["person", "hard", "hard"]),
        ("--players 1", "solitaire", ["person"]),
        ("--mode harder --level easy", "harder", ["easy"]),
    ],
)
def test_play_opens_noches(lnoe, windows, words, mode, players):
    lnoe("play", "--game", "noches", *words.split())
    ((_, match),) = windows
    assert (match.game.setup.mode, match.players) == (mode, players)


def test_simulate_plays_noches_and_keeps_saves_that_pass_the_check(lnoe, tmp_path):
    words = ("simulate", "--game", "noches", "--players", 2, "--games", 4, "--seed", 5, "--json")
    facts, shared = lnoe(*words, "--save-dir", tmp_path / "kept"), lnoe(*words, "--jobs", 2)
    assert facts | {"cpu_seconds": 0} == shared | {"cpu_seconds": 0}
    saves = [lnoe("check", path, "--json") for path in sorted((tmp_path / "kept").iterdir())]
    assert [(save["game"], save["seed"]) for save in saves] == [("noches", n) for n in range(5, 9)]
    winners = [save["winner"] for save in saves]
    assert facts["wins"] == {side: winners.count(side) for side in ("humans", "vampires")}


def test_check_reads_noches_cards_and_lessons(lnoe, tmp_path, capsys):
    paths = (ASSETS / "content" / "noches").glob("*.toml")
    assert {lnoe("check", path, "--json")["kind"] for path in paths} == {"cards", "house"}
    lesson = lnoe("list", "--json")["lessons"][0]
    assert lnoe("check", ASSETS / "content" / "lessons" / f"{lesson}.toml", "--json")["steps"]
    path = tmp_path / "cards.toml"
    path.write_text('[[vampire]]\nid = "a"\nname = "A"\nabilities = ["immune"]\ntarget = "hoyl"')
    assert main(["check", str(path)]) == 2
    assert "'holy'?" in capsys.readouterr().err
