"""`lnoe bench`. docs/contributing/performance.md gives the method behind each figure."""

import gc
import os
import sys
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from lnoe_gui.last_night.model.state import HEROES, ZOMBIES, Side
from lnoe_gui.ui.app import App
from lnoe_gui.ui.last_night.bench import frames, process, rules, watching
from lnoe_gui.ui.launch import prepare_process


def run_bench(size: tuple[int, int]) -> dict[str, float | None]:
    """It plays in a folder of its own, so the player's saves and settings are not touched."""
    own_home = os.environ.get("LNOE_HOME")
    with TemporaryDirectory(prefix="lnoe-bench-") as home:
        os.environ["LNOE_HOME"] = home
        try:
            return _measure(size)
        finally:
            os.environ.pop("LNOE_HOME")
            if own_home is not None:
                os.environ["LNOE_HOME"] = own_home


def _watch(app: App, side: Side) -> list[float]:
    app.settings.coach = False
    return [turn for name in watching.SCENARIOS for turn in watching.watch_seconds(app, side, name)]


def _measure(size: tuple[int, int]) -> dict[str, float | None]:
    if sys.platform == "linux" and not {"DISPLAY", "WAYLAND_DISPLAY"} & os.environ.keys():
        # With no display it draws off screen, which leaves out only the cost of showing a frame.
        os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    first_frame = process.seconds_to_first_frame(size)
    prepare_process()
    app = App(size)
    try:
        times, figures = frames.busy_frames(app, "standard")
        ring_times, ring_figures = frames.busy_frames(app, "ring-of-forests")
        scene_times = frames.scene_frames(app)
        idle, idle_in_rain = (frames.idle_share(app, raining=rain) for rain in (False, True))
        peak = process.peak_megabytes(app.thinker.pid)
        watch_zombies, watch_heroes = _watch(app, ZOMBIES), _watch(app, HEROES)
    finally:
        app.close()
    # What the window has left on the heap would slow each collection from here on.
    gc.collect()
    gc.freeze()
    choices, random_games = rules.random_play()
    hard_turns = rules.hard_turn_seconds()
    return {
        "first_frame_s": first_frame,
        "frame_ms_p50": median(times) * 1000,
        "frame_ms_p99": quantiles(times, n=100)[-1] * 1000,
        "frame_ms_max": max(times) * 1000,
        "ring_frame_ms_p50": median(ring_times) * 1000,
        "ring_frame_ms_p99": quantiles(ring_times, n=100)[-1] * 1000,
        "ring_frame_ms_max": max(ring_times) * 1000,
        "scene_frame_ms_p50": median(scene_times) * 1000,
        "scene_frame_ms_p99": quantiles(scene_times, n=100)[-1] * 1000,
        "frames": len(times),
        "fewest_figures": min(figures, ring_figures),
        "idle_core_percent": idle * 100,
        "idle_in_rain_core_percent": idle_in_rain * 100,
        "watch_zombies_s_p50": median(watch_zombies),
        "watch_heroes_s_p50": median(watch_heroes),
        "fewest_turns_watched": min(len(watch_zombies), len(watch_heroes)),
        "choices_per_s": choices,
        "random_games_per_s": random_games,
        "normal_games_per_s": rules.normal_games_per_second(),
        "fork_us": rules.fork_microseconds(),
        "hard_turn_s_p50": median(hard_turns),
        "hard_turn_s_max": max(hard_turns),
        "review_s": rules.review_seconds(),
        "peak_mb": peak,
    }
