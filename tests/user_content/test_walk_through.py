"""docs/walk-through.md, followed step by step."""

import re
import shlex
import shutil
from pathlib import Path

from lnoe_gui.ai.arena import play_out
from lnoe_gui.cli import main, play

DOCS = Path(__file__).parents[2] / "docs"
EXAMPLE = DOCS / "examples" / "old-mill"
STEP = re.compile(r"```sh\n(.*?)```|`author/([\w/.-]+)`:\n\n```toml\n(.*?)```", re.DOTALL)
MAP = "maps/old-mill.tmx"


def files_in(folder):
    paths = (path for path in folder.rglob("*.t*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_text("utf-8") for path in paths}


def test_it_makes_the_example_and_a_friend_plays_that(tmp_path, monkeypatch, capsys):
    opened, author = [], tmp_path / "author"
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(play, "open_window", lambda _size, match: opened.append(match))
    for commands, name, text in STEP.findall((DOCS / "walk-through.md").read_text("utf-8")):
        for command in commands.splitlines():
            if "check-map" in command:
                shutil.copy(EXAMPLE / MAP, author / MAP)
            assert main(shlex.split(command)[1:]) == 0, command
            assert "warning" not in capsys.readouterr().err, command
        if name:
            assert (author / name).is_file()
            (author / name).write_text(text, "utf-8")
    assert files_in(tmp_path / "friend") == files_in(EXAMPLE)

    (match,) = opened
    game, setup = match.game, match.game.setup
    assert {card.id for card in setup.cards} == {path.stem for path in EXAMPLE.glob("cards/*")}
    assert setup.heroes[0].name == "Hattie Miller" and game.board.site_named("Old Mill")
    play_out(game, [match.players[0], "random"])
    assert game.winner
