"""The big moments: what each says and shows, and how it can be skipped or softened."""

from itertools import product

import pygame
import pytest
from pygame import Rect

from lnoe_gui.last_night.model import events as ev
from lnoe_gui.ui.kit import shapes
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.last_night.animation.props import FLIP_SECONDS
from lnoe_gui.ui.last_night.animation.stage import Stage
from lnoe_gui.ui.last_night.board.cinema import draw_lighting, letterbox, picture_room
from tests.ui.last_night.seating import BOTH, sit
from tools.screenshots.expansion_shots import in_the_ring
from tools.screenshots.games import set_out


def take(game, wanted):
    """The first option of a kind or for a card, and then a pass at each chance to respond."""
    while not (
        option := next((o for o in game.decision.options if wanted in (o.kind, o.card)), None)
    ):
        game.answer((game.decision.passing or game.decision.options[0]).id)
    game.answer(option.id)
    while game.decision and game.decision.window:
        game.answer(game.decision.passing.id)


def staged(game, wanted):
    stage = Stage(game, ["heroes"])
    take(game, wanted)
    return stage


def scenes_of(stage, step=0.05):
    scenes = []
    while stage.is_busy:
        stage.update(step, 1)
        if stage.scene and not any(scene is stage.scene for scene in scenes):
            scenes.append(stage.scene)
    return scenes


def last_stand(dice):
    layout = {"heroes": {"johnny": "I8", "sally": "J13"}, "items": {}, "hands": {}, "tokens": ()}
    layout |= {"experience": {}, "upgrades": {}, "zombies": [], "others": [("behemoth", "K8")]}
    game = in_the_ring(wounds={"johnny": 1}, dice=[3, *dice], **layout)
    stage = Stage(game, ["heroes"])
    game.answer(next(o.id for o in game.decision.options if o.zone == game.board.zone_named("K8")))
    while not any(isinstance(event, ev.FightEnded) for event in game.events):
        game.answer((game.decision.passing or game.decision.options[0]).id)
    while game.decision.window:
        game.answer(game.decision.passing.id)
    return stage


def a_number(face):
    return staged(in_the_ring(tokens=[("number", "Hospital")], bags={"number": [face]}), "number")


def test_a_death_says_who_died_and_to_what_and_the_rising_follows():
    stage = last_stand([1, 2, 6, 5])
    death, rising = scenes_of(stage)
    assert (death.title, death.pictures) == ("Johnny is dead", ("portraits/johnny",))
    assert "Behemoth" in death.detail
    assert (rising.title, rising.pictures) == ("Johnny rises", ("miniatures/zombie-johnny-right",))
    assert {"last-stand", "hero-death", "hero-rises"} <= {cue for cue, _ in stage.cues}


def until_the_fights_dice_land(stage):
    frames = []
    while not (stage.fight and not stage.fight.is_rolling):
        stage.update(0.02, 1)
        frames.append(([cue for cue, _ in stage.cues], [type(prop) for prop in stage.props]))
    return frames


def test_a_fight_that_will_be_lost_begins_just_as_one_that_will_be_won():
    lost, won = last_stand([1, 2, 6, 5]), last_stand([6, 6, 1, 2])
    assert until_the_fights_dice_land(lost) == until_the_fights_dice_land(won)


def test_a_token_tells_nothing_until_it_has_turned():
    plan, blank = a_number("1"), a_number("4")
    while not (plan.scene and plan.scene.elapsed >= FLIP_SECONDS):
        assert (plan.scene, plan.log.entries) == (blank.scene, blank.log.entries)
        plan.update(0.05, 1)
        blank.update(0.05, 1)
    assert plan.scene.pictures == ("tokens/number", "tokens/flight-plan")
    assert plan.scene.title == "It is the flight plan!"
    assert (blank.scene.numeral, blank.scene.detail) == ("4", "These are not the right papers")


def test_a_slow_frame_cannot_lose_a_tokens_scene():
    assert scenes_of(a_number("1"), step=30)[-1].title == "It is the flight plan!"


def test_a_champion_the_last_turn_and_the_end_each_have_a_scene():
    champion = staged(in_the_ring(step="spawn", dice=[6], others=()), "raise")
    take(champion.game, "spawn")
    assert scenes_of(champion)[0].pictures == ("portraits/behemoth",)
    game = set_out(heroes={"becky": "H8"}, step="hero-move", zombies=["A1"], turn=14)
    night = Stage(game, ["heroes"])
    while game.decision:
        game.answer((game.decision.passing or game.decision.options[0]).id)
    titles = [scene.title for scene in scenes_of(night)]
    assert (titles[0], titles[-1]) == ("The last round", "The Zombies win")


def test_at_instant_there_is_no_scene():
    stage = last_stand([1, 2, 6, 5])
    stage.update(0.01, 0)
    assert not (stage.is_busy or stage.props or stage.open_cards)


def test_a_fight_shows_the_weapon_that_was_used_and_no_other():
    items = {"sheriff-anderson": ["baseball-bat", "chainsaw"]}
    game = set_out(step="hero-fight", zombies=["F6"], items=items, dice=[5, 2, 1, 3])
    stage = staged(game, "chainsaw")
    while stage.fight.fighters[1].on_board:
        stage.update(0.05, 1)
    assert stage.fight.rules == ["chainsaw"]


def to_a_death(person):
    layout = {"zombies": ["F6"], "wounds": {"becky": 2}, "dice": [3, 1, 2, 6], "step": "hero-move"}
    game = sit(person, BOTH, heroes={"becky": "H6", "jenny": "A1"}, **layout)
    person.wait_for_decision()
    person.app.settings.speed, play = 1, person.play
    play.choose(next(o for o in play.picker.options if o.zone == game.board.zone_named("F6")))
    while not play.is_in_a_scene:
        if play.picker:
            play.choose(play.picker.decision.passing or play.picker.options[0])
        person.table.advance(0.1)
    person.frame()
    return play.stage.scene


@pytest.mark.parametrize("by_key", [False, True])
def test_a_click_or_space_ends_the_scene_and_skips_no_more(person, by_key):
    scene, stage = to_a_death(person), person.play.stage
    if by_key:
        person.press_key(pygame.K_SPACE)
    else:
        person.click_at(person.table.painter.board.camera.clear.center)
    assert stage.scene is not scene and not stage.skipping


def test_with_reduced_motion_a_wound_neither_flashes_nor_shakes(person):
    sit(person, BOTH, heroes={"becky": "H6"}, step="hero-move")
    camera = person.table.painter.board.camera
    stage = last_stand([1, 2, 6, 5])
    while stage.view.figures[1].wounds < 2:
        stage.update(0.05, 1)
    stage.update(0.05, 1)
    before = pygame.image.tobytes(person.app.canvas.surface, "RGB")
    for gentle in (True, False):
        draw_lighting(person.app.canvas, stage, camera, gentle=gentle)
        assert (pygame.image.tobytes(person.app.canvas.surface, "RGB") == before) is gentle


def test_neither_the_letterbox_nor_the_picture_covers_the_subject():
    canvas, viewport = Canvas(shapes.blank((1280, 640)), 1), Rect(240, 40, 1040, 600)
    for corner in product(range(240, 1170, 40), range(40, 500, 20)):
        subject, frame = Rect(corner, (110, 140)), viewport.copy()
        bars = letterbox(canvas, frame, subject)
        room = picture_room(canvas, frame, subject.centerx, subject.width)
        assert frame.contains(room) and room.width > 300
        assert subject.collidelist([*bars, room]) < 0


def test_the_plane_leaves_with_those_aboard_and_no_others():
    heroes = {"johnny": "I9", "sally": "I9", "agent-carter": "H4"}
    tokens = [("plane", "I9"), ("pilot", "sally"), ("flight-plan", "johnny")]
    game = in_the_ring(heroes=heroes, items={"johnny": ["gasoline"]}, tokens=tokens)
    stage = staged(game, "plane")
    (scene,) = scenes_of(stage)
    assert scene.place == stage.footing_in(game.board.zone_named("I9"))
    assert [*map(stage.log.name, stage.escape.aboard)] == ["Johnny", "Sally"]
    assert [*map(stage.log.name, stage.escape.left)] == ["Carter"]
