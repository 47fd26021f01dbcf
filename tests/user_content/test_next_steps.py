"""What `lnoe new` says to type next works when it is pasted."""

import shlex

from lnoe_gui.cli import main


def test_the_commands_keep_the_folder_that_was_named(tmp_path, capsys):
    folder = str(tmp_path / "my things")
    assert main(["--home", folder, "new", "hero", "Jo"]) == 0
    lines = capsys.readouterr().out.splitlines()[1:]
    check, play = (shlex.split(line.partition("with: ")[2]) for line in lines)
    assert play == ["lnoe", "--home", folder, "play", "--with-hero", "jo"]
    assert check[:4] == ["lnoe", "--home", folder, "check"]
