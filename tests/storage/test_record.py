"""The record of finished games."""

from lnoe_gui.storage.record import Result, add_result, record_path


def result(name):
    return Result(name, "last-night", "die-zombies-die", "heroes", "zombies")


def test_a_game_counts_once_however_often_its_end_is_shown():
    add_result(result("a"))
    add_result(result("b"))
    assert add_result(result("a")) == ([result("a"), result("b")], None)


def test_a_damaged_or_cut_line_is_kept_and_costs_no_other():
    add_result(result("a"))
    before = record_path().read_bytes() + b'\xff\n[1]\n{"id": "cut sh'
    record_path().write_bytes(before)
    add_result(result("b"))
    assert record_path().read_bytes().startswith(before)
    assert add_result(result("c"))[0] == [result("a"), result("b"), result("c")]


def test_a_record_that_cannot_be_written_warns_and_still_counts_this_game(home):
    home.write_text("a file where the folder should be")
    results, warning = add_result(result("a"))
    assert results == [result("a")]
    assert "could not be added" in warning


def test_the_released_form_of_a_line_is_read_and_later_keys_are_ignored(home):
    home.mkdir()
    record_path().write_text(
        '{"id":"a","game":"last-night","scenario":"die-zombies-die",'
        '"people":"heroes","winner":"zombies","later":1}\r\n'
    )
    assert add_result(result("b"))[0] == [result("a"), result("b")]
