"""Nothing that the game can show or do lacks its picture, its animation or its sound."""

import re
from itertools import product
from pathlib import Path

import pytest

import lnoe_gui.ui
from lnoe_gui.ai.arena import play_out
from lnoe_gui.last_night.game import Game
from lnoe_gui.last_night.model.catalogue import all_rules, rule_ids
from lnoe_gui.last_night.model.content import shipped_champions, shipped_heroes
from lnoe_gui.last_night.model.events import Event
from lnoe_gui.last_night.model.state import RED_KINDS, ZOMBIE, ZOMBIES, Figure
from lnoe_gui.last_night.setup.setup import make_setup
from lnoe_gui.tiled.library import shipped_sections
from lnoe_gui.ui.kit import pictures, shapes
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.last_night import art
from lnoe_gui.ui.last_night.animation import sounds
from lnoe_gui.ui.last_night.animation.choreography import SCRIPTS
from lnoe_gui.ui.last_night.animation.stage import Stage
from lnoe_gui.ui.last_night.panels.card_faces import card_size, draw_face
from tests.last_night.expansions import advanced
from tests.ui.sound_cues import cues_with_files

CARDS = [rule for rule in all_rules().values() if rule.is_card]
UI_SOURCE = "".join(p.read_text("utf-8") for p in Path(lnoe_gui.ui.__file__).parent.rglob("*.py"))


@pytest.mark.parametrize("hero", shipped_heroes())
def test_every_figure_card_die_and_token_has_its_picture(hero):
    choices = {"expansion": "all", "rules": ["grave-weapons"], "heroes": [hero]}
    setup = make_setup(shipped_sections(), seed=0, scenario="salvage-mission", **choices)
    names = art.pictures_for(setup)
    names += [f"miniatures/zombie-{hero}-{facing}" for facing in ("left", "right")]
    assert {f"cards/{card.id}" for card in CARDS} <= set(names)
    assert {f"miniatures/{champion}-left" for champion in shipped_champions()} <= set(names)
    assert [name for name in names if not pictures.path_of(name).is_file()] == []


@pytest.mark.parametrize("kind", [ZOMBIE, *RED_KINDS, "billy"])
def test_every_kind_of_zombie_has_its_miniature_with_each_grave_weapon(kind):
    world = Game(make_setup(shipped_sections(), seed=0, players=4)).view(())
    looks = set()
    for weapon, seat in product(["", *rule_ids("weapon")], (0, 1)):
        figure = Figure(1, ZOMBIES, kind, seat, 0, weapon=weapon)
        names = [f"{art.miniature(world, figure)}-{facing}" for facing in ("left", "right")]
        names += [
            art.portrait(world, figure).removeprefix("undead/"),
            *[f"tokens/{weapon}"] * art.wears_a_badge(figure),
        ]
        assert [name for name in names if not pictures.path_of(name).is_file()] == []
        looks.add((seat, *names))
    assert len(looks) == 2 * 12


def test_every_picture_that_the_screens_name_exists():
    names = re.findall(r'"((?:tokens|screens|dice|items|cards|portraits)/[\w-]+)"', UI_SOURCE)
    assert len(names) > 10
    assert [name for name in names if not pictures.path_of(name).is_file()] == []


def test_every_kind_of_event_has_an_animation_and_a_sound():
    kinds = set(Event.kinds())
    assert set(SCRIPTS) == kinds
    assert set(sounds.CUES) == kinds


def test_every_kind_of_event_is_heard_in_play_and_every_cue_has_a_file():
    heard, cues = set(), set(re.findall(r'audio\.play\("([\w-]+)"', UI_SOURCE))
    graves = ["grave-dead", "grave-weapons", "all-alone"]
    for seed in range(16):
        choices = {"scenario": "salvage-mission" if seed % 2 else "die-zombies-die"}
        if seed >= 8:
            choices = {"scenario": "one-in-the-dark", "rules": graves}
        game = Game(make_setup(shipped_sections(), seed=seed, expansion="all", **choices))
        stage = Stage(game, ["heroes"])
        play_out(game, ["normal" if seed < 3 else "random"] * game.setup.players)
        while stage.is_busy:
            stage.hurry()
            stage.update(0, 1)
            cues.update(cue for cue, _ in stage.cues)
            stage.cues.clear()
        heard.update(type(event) for event in game.events if sounds.cue_for(event, stage.view))
    armed = advanced.example("ranged", carrying=["dynamite", "lighter"], zombies=["H6"])
    blast = armed.use("dynamite")
    heard.update(type(event) for event in blast.game.events if sounds.cue_for(event, blast.world))
    assert heard == set(Event.kinds())
    assert cues <= cues_with_files()


@pytest.mark.parametrize("width", [75, 100, 150, 207, 310, 620])
def test_every_card_fits_its_face(app, width):
    canvas = Canvas(shapes.blank(card_size(width)), 1.0, width / 300)
    for card in CARDS:
        draw_face(canvas, card)
    assert canvas.overflows == set()
