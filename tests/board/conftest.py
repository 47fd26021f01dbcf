import pytest

from tests.board.sketch import Sketch, section


@pytest.fixture(params=range(4), ids=lambda turns: f"{90 * turns}deg")
def sketch(request):
    """Every rule must hold however its section is turned."""
    return lambda *places, **more: Sketch(section(*places, **more), request.param)
