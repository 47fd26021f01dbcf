import pytest


@pytest.fixture
def put(home):
    """Writes a player's file, given as text or bytes."""

    def write(name, content):
        path = home / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return write
