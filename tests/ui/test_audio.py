import shutil
import threading
import time
from array import array

import pygame
import pytest

from lnoe_gui.ui import audio as audio_module
from lnoe_gui.ui.audio import EFFECT_CHANNELS, LOOP_CHANNELS, PEAK_LIMITS, SOUNDS, Audio

pytestmark = pytest.mark.from_scratch

FEW_FILES = ("effects/shotgun-*", "effects/dice-*", "effects/heroes-win-*", "ambience/rain*")


@pytest.fixture(autouse=True)
def sounds(tmp_path, monkeypatch):
    """A few real files, which load quickly. Two short effects stand in for music."""
    for group in ("effects", "ambience", "music"):
        (tmp_path / group).mkdir()
    for path in (path for pattern in FEW_FILES for path in SOUNDS.glob(pattern)):
        shutil.copy(path, tmp_path / path.parent.name)
    shutil.copy(SOUNDS / "effects/heal-1.ogg", tmp_path / "music/calm.ogg")
    shutil.copy(SOUNDS / "effects/sun-1.ogg", tmp_path / "music/dread.ogg")
    monkeypatch.setattr(audio_module, "SOUNDS", tmp_path)
    pygame.mixer.quit()
    yield tmp_path
    Audio().close()


def loaded():
    audio = Audio()
    if audio.available:
        audio._loader.join()
    return audio


def sounding(first, count):
    channels = map(pygame.mixer.Channel, range(first, first + count))
    return [channel.get_sound() for channel in channels if channel.get_busy()]


def loops():
    return sounding(0, LOOP_CHANNELS)


def effects():
    return sounding(LOOP_CHANNELS, EFFECT_CHANNELS)


@pytest.fixture
def record(tmp_path, monkeypatch):
    """Runs a function against the mixer, and returns the left and right peaks that came out."""

    def run(play):
        output = tmp_path / "output.raw"
        monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
        monkeypatch.setenv("SDL_DISKAUDIOFILE", str(output))
        audio = loaded()
        play(audio)
        while effects():
            time.sleep(0.01)
        audio.close()
        samples = array("h", output.read_bytes())
        return [max(map(abs, samples[side::2])) / 32768 for side in (0, 1)]

    return run


def test_with_no_audio_device_every_call_is_harmless(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    audio = loaded()
    audio.set_volumes(0.5, 0.5, 0.5)
    audio.set_music("calm")
    audio.set_ambience("rain")
    audio.play("dice")
    audio.update(1)
    audio.close()
    assert not audio.available
    assert not audio.ready


def test_no_call_waits_for_decoding_and_loops_start_once_it_ends(monkeypatch):
    may_decode, decode, threads = threading.Event(), pygame.mixer.Sound, set()

    def held_back(path):
        threads.add(threading.current_thread())
        may_decode.wait(10)
        return decode(path)

    monkeypatch.setattr(pygame.mixer, "Sound", held_back)
    audio = Audio()
    audio.set_music("calm")
    audio.set_ambience("rain")
    audio.play("dice")
    audio.update(0.1)
    assert not audio.ready
    may_decode.set()
    audio._loader.join()
    audio.update(0.1)
    assert (len(loops()), effects()) == (2, [])
    assert threading.current_thread() not in threads


def test_the_device_that_pygame_opened_is_not_opened_again(monkeypatch):
    pygame.mixer.init()
    with monkeypatch.context() as patch:
        patch.setattr(pygame.mixer, "init", lambda *_, **__: pytest.fail("opened again"))
        assert loaded().ready


def test_a_cue_never_repeats_its_last_take():
    audio, heard = loaded(), []
    for _ in range(20):
        audio.update(1)
        audio.play("shotgun")
        heard += effects()
        pygame.mixer.stop()
    assert heard == heard[:2] * 10
    assert heard[0] is not heard[1]


def test_one_cue_twice_in_an_instant_sounds_once():
    audio = loaded()
    audio.play("heroes-win")
    audio.play("heroes-win")
    assert len(effects()) == 1


def test_unknown_names_and_damaged_files_are_silent(sounds):
    (sounds / "effects/broken-1.ogg").write_bytes(b"not sound")
    audio = loaded()
    audio.play("broken")
    audio.play("none-such")
    audio.set_music("none-such")
    audio.update(1)
    assert audio.ready
    assert effects() + loops() == []


def test_new_music_fades_in_over_the_old_and_the_same_music_carries_on():
    audio = loaded()
    for name, expected in (("calm", 1), ("calm", 1), ("dread", 2)):
        audio.set_music(name)
        audio.update(0.1)
        assert len(loops()) == expected


def test_each_group_has_its_own_volume():
    audio = loaded()
    audio.set_music("calm")
    audio.set_ambience("rain")
    audio.update(0.1)
    audio.set_volumes(effects=0, music=0.5, ambience=7)
    audio.play("dice")
    assert sorted(sound.get_volume() for sound in loops()) == [0.5, 1.0]
    assert effects() == []


def test_a_new_audio_closes_the_one_before():
    first, second = Audio(), loaded()
    assert not first.available
    assert second.ready


def test_a_cue_panned_left_is_louder_on_the_left(record):
    left, right = record(lambda audio: audio.play("dice", pan=-1))
    assert left > 2 * right > 0


def test_a_pile_of_effects_stays_within_its_share_of_full_scale(record):
    def volley(audio):
        for _ in range(EFFECT_CHANNELS + 4):
            audio.update(1)
            audio.play("shotgun")

    assert 0.05 < max(record(volley)) <= PEAK_LIMITS["effects"]


def test_only_one_games_loops_are_held_and_the_others_are_read_when_asked_for(sounds):
    shutil.copy(SOUNDS / "effects/sun-1.ogg", sounds / "music/noches-calm.ogg")
    audio = loaded()
    for music, held in (("noches-calm", {"noches-calm"}), ("calm", {"calm", "dread", "rain"})):
        audio.set_music(music)
        audio.update(0)
        audio._loader.join()
        audio.update(0)
        assert {name for _, name in audio._loops} == held
        assert loops() == [audio._loops["music", music]]


def test_the_card_games_effects_are_held_only_while_it_is_played(sounds):
    shutil.copy(SOUNDS / "effects/noches-buy-1.ogg", sounds / "effects")
    audio = loaded()
    for music, sounding_now in (("calm", 1), ("noches-calm", 2), ("calm", 1)):
        audio.set_music(music)
        audio.update(1)
        audio._loader.join()
        audio.play("noches-buy")
        audio.play("heroes-win")
        assert len(audio._voices) == sounding_now
        assert len(audio._takes["heroes-win"]) == 1
