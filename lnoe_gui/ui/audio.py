"""Plays effects, music and ambience. With no audio device every call is silent and harmless."""

import random
import re
import threading
import time
from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar

import pygame

from lnoe_gui.games import GAMES, MAIN_GAME
from lnoe_gui.paths import ASSETS

SOUNDS = ASSETS / "sound"
RATE = 32_000
BUFFER_FRAMES = 1024
LOOP_CHANNELS = 8
EFFECT_CHANNELS = 16
CROSS_FADE_MS = 3000
SAME_INSTANT_S = 0.05
PAN_DEPTH = 0.7
# Shares of full scale. They add up to less than 1, which is why no mix can clip.
PEAK_LIMITS = {"effects": 0.6, "music": 0.25, "ambience/night": 0.06, "ambience/rain": 0.08}
PEAK_STEP_S = 0.1
MIXER_FORMAT = (RATE, -16, 2)

# pygame.init() then opens the device as Audio needs it, and reopening it takes over a frame.
pygame.mixer.pre_init(*MIXER_FORMAT, BUFFER_FRAMES, allowedchanges=0)


def cue_of(path: Path) -> str:
    return path.stem.rpartition("-")[0]


def _game_of(sound: str) -> str:
    return next(
        (game for game, entry in GAMES.items() if sound.startswith(entry.sounds)), MAIN_GAME
    )


def read_peaks(path: Path) -> tuple[float, ...]:
    """The highest level still to come at each `PEAK_STEP_S`, from the tag that the build writes."""
    with path.open("rb") as file:
        tag = re.search(rb"peaks=(\d+(?:,\d+)*);", file.read(2048))
    return tuple(int(part) / 1000 for part in tag[1].split(b",")) if tag else (1.0,)


@dataclass(frozen=True)
class _Take:
    sound: pygame.mixer.Sound
    peaks: tuple[float, ...]


@dataclass
class _Voice:
    """An effect that is sounding."""

    channel: pygame.mixer.Channel
    take: _Take
    pan: float
    started: float
    gain: float = 1.0

    def peak_to_come(self, now: float) -> float:
        # One step behind the clock, since the mixer starts a sound up to a buffer late.
        step = max(0, int((now - self.started) / PEAK_STEP_S) - 1)
        return self.gain * self.take.peaks[min(step, len(self.take.peaks) - 1)]

    def set_volume(self, volume: float) -> None:
        level, lean = volume * self.gain, self.pan * PAN_DEPTH
        self.channel.set_volume(level * min(1.0, 1 - lean), level * min(1.0, 1 + lean))


class Audio:
    """The game's sound. There is one mixer, so a new `Audio` closes the one before it."""

    _current: ClassVar["Audio | None"] = None

    def __init__(self) -> None:
        Audio._close_current()
        self._volumes = {"effects": 1.0, "music": 1.0, "ambience": 1.0}
        self._takes: dict[str, list[_Take]] = {}
        self._last_played: dict[str, tuple[_Take, float]] = {}
        self._voices: list[_Voice] = []
        self._loops: dict[tuple[str, str], pygame.mixer.Sound] = {}
        self._wanted: dict[str, tuple[str, ...]] = {"music": (), "ambience": ()}
        self._looping: dict[tuple[str, str], pygame.mixer.Channel] = {}
        self._clock = 0.0
        self._random = random.Random()
        self._game = MAIN_GAME
        """Loops are large, so only one game's are held. The main game's effects are always held."""
        self._loader = threading.Thread(target=self._load, name="sound loader", daemon=True)
        self.available = _open_mixer()
        if self.available:
            Audio._current = self
            # The loader must not be decoding when pygame frees the mixer.
            pygame.register_quit(Audio._close_current)
            self._loader.start()

    @property
    def ready(self) -> bool:
        """Whether sound can start. Until then effects are dropped and loops wait."""
        return self.available and not self._loader.is_alive()

    def set_volumes(self, effects: float, music: float, ambience: float) -> None:
        given = {"effects": effects, "music": music, "ambience": ambience}
        volumes = {group: min(1.0, max(0.0, volume)) for group, volume in given.items()}
        if volumes == self._volumes:
            return
        self._volumes = volumes
        if self.ready:
            for (group, _), sound in self._loops.items():
                sound.set_volume(volumes[group])
            self._drop_finished_voices()
            self._balance_voices()

    def play(self, cue: str, pan: float = 0.0) -> None:
        """Sound a cue, from -1 (left) to 1 (right). A cue with no file is silent."""
        if not self.ready or cue not in self._takes or not self._volumes["effects"]:
            return
        last, played_at = self._last_played.get(cue, (None, float("-inf")))
        if self._clock - played_at < SAME_INSTANT_S:
            return
        takes = self._takes[cue]
        take = self._random.choice([take for take in takes if take is not last] or takes)
        self._last_played[cue] = (take, self._clock)
        voice = _Voice(self._effect_channel(), take, min(1.0, max(-1.0, pan)), time.monotonic())
        self._voices.append(voice)
        self._balance_voices()
        voice.channel.play(take.sound)

    def set_music(self, name: str | None) -> None:
        self._wanted["music"] = (name,) if name else ()

    def set_ambience(self, *names: str) -> None:
        self._wanted["ambience"] = names

    def update(self, dt_seconds: float) -> None:
        """Start the fades that are due. The mixer runs them, so they are smooth at any rate."""
        self._clock += dt_seconds
        if not self.ready:
            return
        wanted = {(group, name) for group, names in self._wanted.items() for name in names}
        games = {_game_of(name) for _, name in wanted}
        if len(games) == 1 and self._game not in games:
            self._change_game(games.pop())
            return
        for key in self._looping.keys() - wanted:
            self._looping.pop(key).fadeout(CROSS_FADE_MS)
        for key in (wanted & self._loops.keys()) - self._looping.keys():
            channel = _idle_channel(range(LOOP_CHANNELS))
            if channel is not None:
                self._loops[key].set_volume(self._volumes[key[0]])
                channel.set_volume(1.0)
                channel.play(self._loops[key], loops=-1, fade_ms=CROSS_FADE_MS)
                self._looping[key] = channel

    def close(self) -> None:
        if not self.available:
            return
        self.available = False
        Audio._current = None
        self._loader.join()
        for held in (self._takes, self._last_played, self._voices, self._loops, self._looping):
            held.clear()
        pygame.mixer.quit()

    @staticmethod
    def _close_current() -> None:
        if Audio._current is not None:
            Audio._current.close()

    def _change_game(self, game: str) -> None:
        pygame.mixer.stop()
        self._loops.clear()
        self._looping.clear()
        self._voices.clear()
        self._last_played.clear()
        for cue in [cue for cue in self._takes if _game_of(cue) != MAIN_GAME]:
            del self._takes[cue]
        self._game = game
        self._loader = threading.Thread(target=self._load, name="sound loader", daemon=True)
        self._loader.start()

    def _load(self) -> None:
        time.sleep(0.001)  # Lets the constructor return before this thread takes the interpreter.
        # SDL_mixer locks the device while it decodes a file, so decoding during play would break
        # up the sound and stall any frame that starts one. All of it is decoded first instead.
        held = set(self._takes)
        for group in self._volumes:
            for path in sorted((SOUNDS / group).glob("*.ogg")):
                if not self.available:
                    return
                if not self._belongs(group, path) or (group == "effects" and cue_of(path) in held):
                    continue
                try:
                    sound, peaks = pygame.mixer.Sound(path), read_peaks(path)
                except (pygame.error, OSError):
                    continue
                if group == "effects":
                    self._takes.setdefault(cue_of(path), []).append(_Take(sound, peaks))
                else:
                    self._loops[group, path.stem] = sound

    def _belongs(self, group: str, path: Path) -> bool:
        """Other games borrow the main game's effects, but none of its loops."""
        game = _game_of(path.stem)
        return game == self._game or (game == MAIN_GAME and group == "effects")

    def _drop_finished_voices(self) -> None:
        self._voices = [voice for voice in self._voices if voice.channel.get_busy()]

    def _effect_channel(self) -> pygame.mixer.Channel:
        """An idle channel, or failing that the one with least left to say."""
        channel = _idle_channel(range(LOOP_CHANNELS, LOOP_CHANNELS + EFFECT_CHANNELS))
        if channel is None:
            now = time.monotonic()
            channel = min(self._voices, key=lambda voice: voice.peak_to_come(now)).channel
            channel.stop()
        self._voices = [voice for voice in self._voices if voice.channel.id != channel.id]
        self._drop_finished_voices()
        return channel

    def _balance_voices(self) -> None:
        """Turn the effects down together if their peaks could add up to more than their share."""
        now, volume = time.monotonic(), self._volumes["effects"]
        total = volume * sum(voice.peak_to_come(now) for voice in self._voices)
        for voice in self._voices:
            if total > PEAK_LIMITS["effects"]:
                voice.gain *= PEAK_LIMITS["effects"] / total
            voice.set_volume(volume)


def _open_mixer() -> bool:
    try:
        if pygame.mixer.get_init() != MIXER_FORMAT:
            pygame.mixer.quit()
            pygame.mixer.init(*MIXER_FORMAT, BUFFER_FRAMES, allowedchanges=0)
        pygame.mixer.set_num_channels(LOOP_CHANNELS + EFFECT_CHANNELS)
    except (pygame.error, NotImplementedError):
        return False
    return True


def _idle_channel(numbers: range) -> pygame.mixer.Channel | None:
    channels = (pygame.mixer.Channel(number) for number in numbers)
    return next((channel for channel in channels if not channel.get_busy()), None)
