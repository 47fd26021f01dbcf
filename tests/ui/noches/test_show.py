"""Every event of Noches de Sangre is shown and heard, and every card has its picture."""

import pygame
import pytest

from lnoe_gui.ai.levels import player_for, turn_for
from lnoe_gui.noches import events as ev
from lnoe_gui.noches.cards import shipped_cards
from lnoe_gui.noches.game import Game
from lnoe_gui.noches.setup import make_setup
from lnoe_gui.noches.view import apply
from lnoe_gui.ui import audio
from lnoe_gui.ui.kit import pictures
from lnoe_gui.ui.noches import art
from lnoe_gui.ui.noches.animation import props
from lnoe_gui.ui.noches.animation.choreography import act_for, lead_in, music_for
from lnoe_gui.ui.noches.panels.card_faces import card_size, rule_of, words_on
from tests.ui.sound_cues import cues_with_files

TEAMS = {"ines": ["neighbour", "revolver"], "tomas": ["torch"]}


def events_and_views():
    for seed in range(12):
        game = Game(make_setup(seed=seed, players=2 + seed % 5, mode="hardcore"))
        while game.decision:
            game.answer(player_for(("random", "normal")[seed % 2]).choose(turn_for(game)))
        view = game.first_view(range(6))
        for event in game.events:
            yield game.setup, event, view
            apply(view, event)
    yield game.setup, ev.QuietNight(), view


def test_every_event_has_an_animation_and_a_sound():
    shown, cues, music = set(), set(), set()
    for setup, event, view in events_and_views():
        act = act_for(event, setup, view)
        cues |= {each.cue for each in (act, lead_in(event, setup, view)) if each and each.cue}
        music.add(music_for(view))
        if act.props and act.cue and act.wait:
            shown.add(type(event))
    # A step only passes the turn on, which the prompt and the lit seat show.
    assert shown == set(ev.Event.kinds()) - {ev.StepBegan}
    assert cues <= cues_with_files()
    assert music - {None} <= {path.stem for path in (audio.SOUNDS / "music").iterdir()}


def test_every_card_and_icon_has_its_picture():
    names = [*art.pictures_for(shipped_cards()), art.VILLAGE, art.SUNRISE, art.OVERRUN]
    assert [name for name in names if not pictures.path_of(name).exists()] == []


def test_every_enlarged_card_has_its_rule_in_the_smallest_window(app):
    for card in shipped_cards():
        assert words_on(card, card_size(237)) == (rule_of(card) or card.flavour)


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_a_roll_is_told_only_when_the_die_has_landed(person, sit, reduced_motion):
    play = sit(TEAMS, step="vampire", leader="tomas", next_cards=["fledgling"], dice=[6, 6])
    person.app.settings.speed, person.app.settings.reduced_motion = 1, reduced_motion
    person.click(("option", "fight"))
    person.wait_until(lambda: play.stage.props_of(props.Tumble))
    assert play.view.fight.blows == []
    assert not any(isinstance(entry.event, ev.Attacked) for entry in play.stage.log)
    person.wait_until(lambda: play.view.fight.blows)
    assert len(play.view.fight.blows) == 1
    person.wait_for_decision()
    assert play.view == play.game.view([0])


def test_a_click_hurries_one_event_and_space_skips_to_the_decision(person, sit):
    play = sit(TEAMS, step="vampire", leader="tomas", next_cards=["fledgling"])
    person.app.settings.speed, person.frame_seconds = 1, 0
    person.click(("option", "fight"))
    shown = play.stage.shown
    person.click(("vampire",))
    assert shown < play.stage.shown < len(play.game.events)
    person.click(("skip",))
    assert play.stage.shown > shown + 10
    assert person.wait_for_decision()
    assert not play.stage.skipping


def test_a_turn_is_shown_in_little_time_and_the_great_moments_have_scenes():
    seconds, turns, scenes = 0, 0, set()
    for setup, event, view in events_and_views():
        acts = [act for act in (lead_in(event, setup, view), act_for(event, setup, view)) if act]
        seconds += sum(act.wait for act in acts)
        turns += isinstance(event, ev.TurnBegan)
        scenes |= {p.kind for act in acts for p in act.props if isinstance(p, props.Tableau)}
    assert seconds / turns < 14
    assert scenes == {"slaying", "death", "feeding", "last-night", "sunrise", "overrun"}


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_a_scene_is_still_with_reduced_motion_and_a_click_ends_it(person, sit, reduced_motion):
    play = sit(TEAMS, step="vampire", leader="tomas", next_cards=["fledgling"], dice=[6, 6])
    person.app.settings.speed, person.app.settings.reduced_motion = 1, reduced_motion
    person.click(("option", "fight"))
    person.wait_until(lambda: play.stage.props_of(props.Tableau))
    middle, frames = person.scene.layout.village.inflate(-40, -40), set()
    for _ in range(2):
        person.frame()
        frames.add(pygame.image.tobytes(person.app.canvas.surface.subsurface(middle), "RGB"))
    assert len(frames) == (1 if reduced_motion else 2)
    person.click_at(middle.center)
    assert not play.stage.props_of(props.Tableau)
