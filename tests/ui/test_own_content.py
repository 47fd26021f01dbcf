"""The page of a player's content, dropped packs, and waiting for files without stopping frames."""

from threading import Event, current_thread, main_thread

import pygame
import pytest

from lnoe_gui.ui import routes
from lnoe_gui.ui.app import App
from lnoe_gui.ui.own_content import page
from lnoe_gui.user_content.last_night import library
from lnoe_gui.user_content.packs.adding import add_pack
from lnoe_gui.user_content.packs.archive import Pack, read_pack
from lnoe_gui.user_content.packs.packing import write_pack
from tests.user_content.siege import FILES, SIEGE
from tools.puppet import Puppet


def drop(person, *paths):
    person.frame(*(pygame.Event(pygame.DROPFILE, file=str(path)) for path in paths))
    person.frame()


def states(app):
    return {thing.file: thing.state for thing in app.scene.listed}


def test_a_dropped_pack_is_added_exported_set_up_and_removed_by_keyboard(
    app, person, home, tmp_path, monkeypatch
):
    shown = []
    monkeypatch.setattr(page, "show_folder", shown.append)
    write_pack(SIEGE, tmp_path / "gift.zip")
    routes.to_title(app)
    drop(person, tmp_path / "gift.zip")
    assert set(states(app).values()) == {"ready"} and app.scene.chosen.file == "packs/siege.json"
    person.tab_to(("entry", "scenarios/siege.toml"))
    for _ in range(2):
        person.tab_to(("button", "Export as a pack"))
    person.tab_to(("button", "Open the folder"))
    assert [read_pack(path) for path in shown[0].iterdir()] == [SIEGE, SIEGE]
    person.tab_to(("button", "Set up this game"))
    assert app.scene._choices.setup.scenario.id == "siege"
    person.press_key(pygame.K_ESCAPE)
    person.tab_to(("entry", "packs/siege.json"))
    person.tab_to(("button", "Remove the pack…"))
    assert (home / "heroes/jo.toml").exists()
    person.tab_to(("button", "Remove it"))
    assert states(app) == {} and not (home / "heroes").exists()


def test_a_drop_that_clashes_asks_first_and_the_next_waits_its_turn(app, person, home, tmp_path):
    add_pack(Pack("mine", {"heroes/jo.toml": b"mine"}))
    write_pack(SIEGE, gift := tmp_path / "gift.zip")
    routes.to_title(app)
    drop(person, gift, home / "heroes/jo.toml", gift)
    assert "replace your heroes/jo.toml" in app.scene.words
    person.press_button("Do not add it")
    person.frame()
    assert app.scene.words == "jo.toml: a pack is a zip file, and this is not one."
    person.press_button("Close")
    person.frame()
    assert (home / "heroes/jo.toml").read_bytes() == b"mine"
    person.press_button("Add it all the same")
    assert (home / "heroes/jo.toml").read_bytes() == FILES["heroes/jo.toml"]


def test_the_page_names_every_fault_and_unused_file_in_the_smallest_window(home):
    long = "w" * 40
    files = {f"heroes/{long}{n}.toml": f"{long * 9} = 1".encode() for n in range(8)}
    add_pack(Pack("siege", FILES | files | {"heroes/jo.webp": b"", "maps/mill.psd": b""}))
    app = App((1280, 640))
    app.settings.text_size, person = 1.3, Puppet(app)
    routes.to_title(app)
    person.wait_until(lambda: person.shows(("button", "Show me")))
    person.press_button("Show me")
    assert app.scene.chosen.file == next(iter(files))
    found = states(app)
    assert [found[name] for name in ("packs/siege.json", "heroes/jo.webp", "maps/mill.psd")] == [
        *("flawed", "left out", "unused")
    ]
    for file in found:
        if not person.shows(("entry", file)):
            person.click(("turn", "belongings", "Next"))
        person.click(("entry", file))
    assert app.canvas.overflows == set()
    app.close()


@pytest.mark.parametrize(
    "label", ["Set up a game", "Play the Heroes", "Reference", "Your content", "Learn to play"]
)
def test_frames_go_on_while_files_are_read_and_esc_stops_the_wait(app, person, monkeypatch, label):
    add_pack(Pack("a", FILES | {"lessons/a.toml": b""}))
    reached, go_on = Event(), Event()

    def held_up(*_arguments):
        assert current_thread() is not main_thread()
        reached.set()
        go_on.wait(30)
        raise SystemError

    monkeypatch.setattr(library, "read_section", held_up)
    monkeypatch.setattr("lnoe_gui.teaching.lessons.shelf.read_own_lesson", held_up)
    routes.to_title(app)
    title, point = app.scene, person.point_at(("button", label))
    clicks = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
    app.frame([pygame.Event(kind, pos=point, button=1) for kind in clicks], 0.5)
    assert reached.wait(30)
    app.frame((), 0.5)
    assert app.waiting
    app.frame([pygame.Event(pygame.KEYDOWN, key=pygame.K_ESCAPE, mod=0, scancode=0)], 0.5)
    go_on.set()
    assert not app.waiting and app.scenes[0] is title
