"""The shipped files, decoded by the mixer that plays them."""

import json
import re
from array import array
from itertools import pairwise
from pathlib import Path

import pygame
import pytest

from lnoe_gui.ui.audio import MIXER_FORMAT, PEAK_LIMITS, PEAK_STEP_S, RATE, SOUNDS, read_peaks
from tests.ui.sound_cues import cues_with_files

pytestmark = pytest.mark.from_scratch

ROOT = Path(__file__).parents[2]
STAMPS = ROOT / "tools/stamps/sound.json"
EFFECTS = sorted(SOUNDS.glob("effects/*.ogg"))
LOOPS = sorted({*SOUNDS.glob("*/*.ogg")} - {*EFFECTS})
FULL_SCALE = 32768


@pytest.fixture(scope="module", autouse=True)
def mixer():
    pygame.mixer.quit()
    pygame.mixer.init(*MIXER_FORMAT, allowedchanges=0)
    yield
    pygame.mixer.quit()


def decode(path):
    return array("h", pygame.mixer.Sound(path).get_raw())


def peak(samples):
    return max(max(samples), -min(samples)) / FULL_SCALE


def name_of(path):
    return f"{path.parent.name}/{path.stem}"


def test_every_recipe_has_its_files_and_every_file_a_recipe():
    shipped = {f"effects/{cue}" for cue in cues_with_files()} | set(map(name_of, LOOPS))
    assert shipped == set(json.loads(STAMPS.read_text()))


def test_every_cue_in_the_manual_has_a_file():
    manual = (ROOT / "docs/contributing/sound.md").read_text(encoding="utf-8")
    table = manual.split("## Cues")[1].split("##")[0]
    assert set(re.findall(r"`(.+?)`", table)) == cues_with_files()


def test_the_shares_of_full_scale_cannot_add_up_to_clipping():
    assert sum(PEAK_LIMITS.values()) < 1


@pytest.mark.parametrize("path", EFFECTS, ids=name_of)
def test_an_effect_is_audible_ends_in_silence_and_keeps_under_its_tagged_peaks(path):
    samples, peaks = decode(path), read_peaks(path)
    assert 0.1 < peak(samples) <= peaks[0] <= PEAK_LIMITS["effects"]
    assert peak(samples[:2] + samples[-2:]) < 0.001
    step = 2 * round(RATE * PEAK_STEP_S)
    for start, tagged in zip(range(0, len(samples), step), peaks, strict=True):
        assert peak(samples[start : start + step]) <= tagged + 1 / FULL_SCALE


@pytest.mark.parametrize("path", LOOPS, ids=name_of)
def test_a_loop_keeps_to_its_share_and_joins_with_no_click_or_gap(path):
    samples = decode(path)
    # The blizzard plays alone, so it has the shares of both the night and the rain.
    blizzard = PEAK_LIMITS["ambience/night"] + PEAK_LIMITS["ambience/rain"]
    limits = {**PEAK_LIMITS, "ambience/blizzard": blizzard}
    limit = limits.get(name_of(path)) or limits[path.parent.name]
    assert limit / 2 < peak(samples) <= limit
    for side in (samples[0::2], samples[1::2]):
        before, after = side[-RATE // 20 :], side[: RATE // 20]
        usual = max(abs(a - b) for part in (before, after) for a, b in pairwise(part))
        assert abs(after[0] - before[-1]) <= usual
        assert min(peak(before[-64:]), peak(after[:64])) > 0.001
