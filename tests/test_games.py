"""The registry: every game supplies every part, and shared code needs no game to start."""

import subprocess
import sys
import tomllib
from pathlib import Path
from typing import get_args

import pytest

from lnoe_gui.ai.levels import COMPUTER, LEVELS
from lnoe_gui.cli.game_commands import COMMANDS, Commands
from lnoe_gui.cli.game_flags import FLAGS
from lnoe_gui.games import GAMES, MAIN_GAME
from lnoe_gui.storage.formats import SAVE_FORMAT
from lnoe_gui.teaching.guidance import guidance_of
from lnoe_gui.teaching.lessons.subject import SUBJECT, Subject
from lnoe_gui.ui.entrance import ENTRANCE, MainEntrance, SideEntrance
from lnoe_gui.ui.scene import Scene
from lnoe_gui.ui.scene_names import SceneName, scene_called
from lnoe_gui.ui.teaching.companions import COMPANION, Companion
from lnoe_gui.user_content.faults import FIND_FAULTS
from lnoe_gui.user_content.holdings import HOLDINGS

PROJECT = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text("utf-8"))


@pytest.mark.parametrize("game", GAMES)
def test_a_game_supplies_every_part(game):
    computer, commands = COMPUTER.of(game), COMMANDS.of(game)
    assert computer.game.game_id == game and tuple(computer.players) == LEVELS
    assert SAVE_FORMAT.of(game).resume is computer.game
    assert isinstance(commands, Commands) and tuple(commands.starts) == FLAGS.of(game).starters
    assert isinstance(SUBJECT.of(game), Subject)
    assert isinstance(COMPANION.of(game), Companion) and guidance_of(game).controls
    assert isinstance(ENTRANCE.of(game), MainEntrance if game == MAIN_GAME else SideEntrance)
    assert not GAMES[game].own_folders or FIND_FAULTS.of(game)() == ((), ())
    assert not GAMES[game].own_folders or HOLDINGS.of(game)().shipped


@pytest.mark.parametrize("game", GAMES)
def test_a_contract_keeps_shared_code_from_importing_a_game(game):
    contracts = PROJECT["tool"]["importlinter"]["contracts"]
    folders = [f"lnoe_gui.{GAMES[game].folder}", f"lnoe_gui.**.{GAMES[game].folder}"]
    assert folders in [contract.get("protected_modules") for contract in contracts]


@pytest.mark.parametrize("name", get_args(SceneName))
def test_every_scene_name_finds_its_scene(name):
    assert issubclass(scene_called(name), Scene)


def test_the_first_frame_imports_no_rules():
    script = (
        "import sys\n"
        "from lnoe_gui.cli import main\n"
        "from lnoe_gui.ui.app import App\n"
        "App.run = lambda app: (app.frame([], 0), print(*sys.modules))\n"
        "main(['--size', '1280x720'])"
    )
    modules = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "lnoe_gui.ui.scenes.title" in modules
    assert [entry.title for entry in GAMES.values() if f"lnoe_gui.{entry.folder}" in modules] == []
