"""Drawing on a thread, between frames."""

import pytest

from lnoe_gui.ui.pacing import DrawnAhead, drawing_a_frame, give_way


def test_a_frame_can_wait_for_a_drawing_that_gives_way_to_frames(monkeypatch):
    monkeypatch.setattr("lnoe_gui.ui.pacing._LONGEST_WAIT_SECONDS", 60)
    drawn = []
    with drawing_a_frame():
        ahead = DrawnAhead(lambda: (give_way(), drawn.append("face")))
        assert not drawn
        ahead.finish()
        assert drawn == ["face"]


def test_a_drawing_that_fails_is_not_lost_on_its_thread():
    with pytest.raises(ZeroDivisionError):
        DrawnAhead(lambda: 1 / 0).finish()
