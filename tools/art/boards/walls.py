"""What fire leaves of a wall, and the spawning pits."""

from tools.art.boards.model import Glow, Model, around, spread


def rubble(m: Model) -> None:
    """What fire leaves of any wall."""
    for x in spread(16, 0.47):
        spot = (x + m.jitter(0.02), m.jitter(0.06), 0)
        size = (m.rng.uniform(0.06, 0.12), 0.07, m.rng.uniform(0.02, 0.07))
        m.box(spot, size, m.pick("8c8074 544a44 a89c8c 342c28"), turn=m.jitter(60))
    for x in (-0.22, 0.25):
        m.box((x, 0, 0.05), (0.32, 0.035, 0.03), "201816", turn=m.jitter(35))


def _grave_hole(m: Model, glow: str) -> None:
    m.drum((0, 0, 0), 0.4, 0.004, "0c0606")
    m.hoop((0, 0, 0), 0.3, 0.022, Glow(glow, 1))
    m.hoop((0, 0, -0.01), 0.37, 0.06, "3c2c20")
    for x, y in around(44, 1):
        reach = m.rng.uniform(0.34, 0.44)
        clod = m.pick("54402c 443222 604a34 6c6860")
        m.rock((x * reach, y * reach, 0.035), m.rng.uniform(0.022, 0.048), clod)
    for x, y in ((0.02, 0.2), (-0.2, -0.06), (0.21, -0.04)):
        m.rod((x, y, 0), (x, y, 0.11), 0.018, "98a880")
        m.ball((x, y, 0.125), 0.03, "a8b88c")
        for finger in spread(4, 0.045):
            m.rod((x + finger / 2, y, 0.13), (x + finger, y, 0.21), 0.008, "a8b88c")


def _cross(m: Model, colour: str, length: float) -> None:
    for lift, turn in ((0.07, 45), (0.074, -45)):
        m.box((0, -0.045, lift - 0.012), (length + 0.04, 0.125, 0.01), "140808", turn=turn)
        m.box((0, -0.05, lift), (length, 0.095, 0.025), Glow(colour, 0.25), turn=turn)


def pit(m: Model) -> None:
    _grave_hole(m, "801410")
    _cross(m, "d01814", 0.86)


def extra_pit(m: Model) -> None:
    """Its diamond frame tells it from a red pit without the help of colour."""
    _grave_hole(m, "705810")
    _cross(m, "e8c020", 0.52)
    corners = [(x, y - 0.045, 0.085) for x, y in around(4, 0.45)]
    m.pipe(corners + corners[:2], 0.02, Glow("e8c020", 0.45))


def pit_token(m: Model) -> None:
    """A red pit that a card has placed: a counter with a pale rim, not a hole in the ground."""
    m.drum((0, -0.02, 0), 0.43, 0.06, "e8dcc0")
    m.drum((0, -0.02, 0.06), 0.37, 0.004, "2c1416")
    _cross(m, "d01814", 0.64)
