import json

import pytest

from lnoe_gui.storage.home import home_dir
from lnoe_gui.storage.settings import Settings, load_settings, save_settings, settings_path


def store(content):
    settings_path().parent.mkdir(exist_ok=True)
    settings_path().write_bytes(
        content if isinstance(content, bytes) else json.dumps(content).encode()
    )


def test_the_home_is_the_variable_or_else_the_data_folder(home, monkeypatch):
    assert home_dir() == home
    monkeypatch.setenv("LNOE_HOME", "")
    assert home_dir().name == "lnoe"


def test_a_first_run_has_the_defaults_and_writes_nothing(home):
    assert load_settings() == (Settings(), None)
    assert not home.exists()


def test_settings_come_back():
    settings = Settings(window=(1600, 900), speed=0, ask={"faith": "never"})
    assert save_settings(settings) is None
    assert load_settings() == (settings, None)


def test_a_slider_that_adds_up_past_its_end_still_loads():
    save_settings(Settings(text_size=1.0 + 0.1 + 0.1 + 0.1))
    assert load_settings() == (Settings(text_size=1.3), None)


def test_a_bad_value_costs_no_other():
    store({"speed": 99, "music_volume": "0.2", "window": "big", "ask": {"a": 1, "b": "never"}})
    settings, warning = load_settings()
    assert settings == Settings(music_volume=0.2, ask={"b": "never"})
    assert all(name in warning for name in ("'speed'", "'window'", "'ask'"))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_edited_by_hand_reads_as_meant(encoding):
    store('{"ask": {"faith": " Never"},\r\n"speed": NaN, "fullscreen": "true"}'.encode(encoding))
    settings, warning = load_settings()
    assert settings == Settings(fullscreen=True, ask={"faith": "never"})
    assert "'speed'" in warning


def test_a_slip_in_the_json_is_found_by_its_line():
    store(b'{\n"speed": 2\n"fullscreen": true}')
    assert "line 3" in load_settings()[1]


def test_too_small_a_window_grows():
    store({"window": [640, 800]})
    assert load_settings() == (Settings(window=(1024, 800)), None)


def test_what_a_later_version_added_survives_saving():
    store({"version": 7, "language": "es", "speed": 2})
    settings, warning = load_settings()
    settings.fullscreen = True
    save_settings(settings)
    stored = json.loads(settings_path().read_text())
    assert warning is None
    assert {
        "version": 7,
        "language": "es",
        "speed": 2,
        "fullscreen": True,
    }.items() <= stored.items()


@pytest.mark.parametrize("content", [b"", b'{"speed": 2', b"[1]", b'{"\xff": 1}'])
def test_a_damaged_file_is_kept_aside(home, content):
    for number in (1, 2):
        store(content)
        settings, warning = load_settings()
        assert settings == Settings()
        assert f"settings.damaged-{number}.json" in warning
        assert (home / f"settings.damaged-{number}.json").read_bytes() == content
    assert load_settings() == (Settings(), None)


def test_a_home_that_cannot_be_written_gives_a_warning(home):
    home.write_text("not a folder")
    assert "could not be saved" in save_settings(Settings())
    assert load_settings()[0] == Settings()
    assert home.read_text() == "not a folder"


def two_windows(**stored):
    """Each is its settings as they are now, and as they were read."""
    store(stored)
    return [(load_settings()[0], load_settings()[0]) for _ in range(2)]


def test_two_windows_each_write_only_what_they_changed():
    first, second = two_windows(
        speed=2, coached=["move"], ask={"faith": "never", "shamble": "always"}
    )
    first[0].speed, first[0].ask = 1.0, {"shamble": "always", "bat": "never"}
    first[0].coached.append("fight")
    first[0].set_up["noches"] = {"seats": 3}
    second[0].music_volume, second[0].ask["shamble"] = 0.1, "never"
    second[0].coached += ["search", "fight"]
    second[0].set_up["last-night"] = {"layout": "ring"}
    save_settings(*first)
    save_settings(*second)
    assert load_settings()[0] == Settings(
        music_volume=0.1,
        ask={"shamble": "never", "bat": "never"},
        coached=["move", "fight", "search"],
        set_up={"noches": {"seats": 3}, "last-night": {"layout": "ring"}},
    )


def test_tips_that_one_window_forgot_are_not_brought_back_by_another():
    first, second = two_windows(coached=["move"])
    first[0].coached.clear()
    second[0].coached.append("fight")
    save_settings(*first)
    save_settings(*second)
    assert load_settings()[0].coached == ["fight"]


def test_two_set_ups_of_one_game_are_not_mixed():
    first, second = two_windows(set_up={"noches": {"mode": "standard", "seats": 3}})
    first[0].set_up["noches"] = {"mode": "solitaire", "seats": 1}
    second[0].set_up["noches"] = {"mode": "standard", "seats": 4}
    save_settings(*first)
    save_settings(*second)
    assert load_settings()[0].set_up == second[0].set_up


def test_a_file_that_has_gone_is_written_whole():
    (window, _) = two_windows(speed=2, coached=["move"])
    settings_path().unlink()
    window[0].coached.append("fight")
    save_settings(*window)
    assert load_settings()[0] == Settings(speed=2, coached=["move", "fight"])
