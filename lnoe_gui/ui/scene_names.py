"""The shared scenes that are opened by name, through `App.open`.

So scenes can lead to each other without importing each other, and the first frame waits for none
but the title.
"""

from pkgutil import resolve_name
from typing import Any, Literal

SceneName = Literal[
    "title",
    "help",
    "load",
    "settings",
    "players",
    "unsaved",
    "lessons",
    "reference",
    "own content",
    "new pack",
]

SCENES: dict[SceneName, str] = {
    "title": "scenes.title:TitleScene",
    "help": "scenes.help:HelpScene",
    "load": "scenes.load:LoadScene",
    "settings": "scenes.settings:SettingsScene",
    "players": "people.players_page:PlayersPage",
    "unsaved": "scenes.unsaved:LeaveUnsaved",
    "lessons": "teaching.lesson_list:LessonList",
    "reference": "teaching.reference_scene:ReferenceScene",
    "own content": "own_content.page:OwnContent",
    "new pack": "own_content.new_pack:NewPack",
}


def scene_called(name: SceneName) -> type[Any]:
    scene: type[Any] = resolve_name(f"{__package__}.{SCENES[name]}")
    return scene
