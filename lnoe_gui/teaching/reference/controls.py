"""The page of a game's controls, made from the list that F1 shows."""

from lnoe_gui.teaching.guidance import guidance_of
from lnoe_gui.teaching.reference.markup import verbatim
from lnoe_gui.teaching.reference.pages import Page


def controls_page(game_id: str, chapter: str, tags: tuple[str, ...] = ()) -> Page:
    controls = guidance_of(game_id).controls
    rows = (f"| {verbatim(keys)} | {verbatim(does)} |" for keys, does in controls)
    named = (key for keys, _ in controls for key in keys.split(", ") if len(key) > 1)
    return Page(
        "controls",
        "Controls",
        chapter,
        "\n".join(("| Press | To |", *rows)),
        picture="tokens/search",
        tags=("keyboard shortcuts", "hotkeys", "mouse buttons", "fullscreen", *tags, *named),
    )
