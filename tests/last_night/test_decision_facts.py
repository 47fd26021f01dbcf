"""What a decision tells a screen of itself."""

from lnoe_gui.last_night.model.kinds import Ask
from lnoe_gui.last_night.position import position
from lnoe_gui.last_night.setup.setup import make_setup
from lnoe_gui.tiled.library import shipped_sections

HEROES = {"becky": "F6", "billy": "A1", "jenny": "L1", "johnny": "L12"}


def laid_out(players, **layout):
    setup = make_setup(shipped_sections(), seed=1, players=players, heroes=list(HEROES))
    game = position(setup, heroes=HEROES, **layout)
    while game.decision.window:
        game.answer("pass")
    return game


def test_every_hero_seat_has_a_say_in_who_acts_next():
    decision = laid_out(5, step="hero-choice").decision
    assert (decision.kind, sorted(decision.shared_with)) == (Ask.HERO_CHOICE, [1, 2, 3, 4])


def test_a_heros_move_is_its_own_seats_affair():
    decision = laid_out(5, step="hero-move").decision
    assert (decision.kind, decision.shared_with) == (Ask.HERO_MOVE, ())


def test_only_a_zombie_next_to_a_hero_is_compelled():
    game = laid_out(2, step="zombie-move", zombies=["H6", "C10"])
    near = next(z.id for z in game.table.zombies if z.zone == game.board.zone_named("H6"))
    assert game.decision.horde
    assert game.decision.compelled == (near,)
