"""Gas markers: where to pour one, and when to set it off."""

from lnoe_gui.ai.last_night.estimates.situation import Situation

_CAUGHT_BESIDE = 2 / 3


def blast_worth(s: Situation, zone: int) -> float:
    """To the Heroes, of a Gas marker going up here."""
    ranges = s.t.board.distance[zone]
    prizes = [(z.zone, s.hit_worth(z, kills=True)) for z in s.zombies if ranges[z.zone] <= 1]
    prizes += [(hero.zone, -2 * s.death) for hero in s.heroes if ranges[hero.zone] <= 1]
    return sum(prize * (1.0 if at == zone else _CAUGHT_BESIDE) for at, prize in prizes)
