"""Small boards for tests, written in cell names."""

from lnoe_gui.board.board import Board
from lnoe_gui.board.grid import corner_between, edge_between
from lnoe_gui.board.plan import place_cell
from lnoe_gui.board.section import Place, Placement, Section


def cell(name):
    return ord(name[0]) - ord("A"), int(name[1:]) - 1


def cells(names):
    """Cells and blocks of cells, as in "A1 B2:C3"."""
    found = []
    for block in names.split():
        (left, top), (right, bottom) = cell(block[:2]), cell(block[-2:])
        found += [(x, y) for y in range(top, bottom + 1) for x in range(left, right + 1)]
    return tuple(found)


def edges(pairs):
    """The edges between pairs of cells, as in "A1|B1 A2|B2"."""
    return tuple(edge_between(*map(cell, pair.split("|"))) for pair in pairs.split())


def corner(one, other):
    return corner_between(cell(one), cell(other))


def building(names, name="Church"):
    return Place("building", name, cells(names))


def forest(names):
    return Place("forest", "", cells(names))


def section(*places, shape="centre", zones=(), walls="", doors="", cliffs="", **more):
    return Section(
        id="sketch",
        title="Sketch",
        shape=shape,
        large_zones=tuple(map(cells, zones)),
        places=places,
        walls=edges(walls),
        doors=edges(doors),
        cliffs=edges(cliffs),
        **more,
    )


class Sketch:
    """One section alone on the table, asked about by the names of its unturned cells."""

    def __init__(self, drawn, quarter_turns):
        self.placement = Placement(drawn, (0, 0), quarter_turns)
        self.board = Board((self.placement,))

    def zone(self, name):
        return self.board.zone_at[place_cell(self.placement, cell(name))]

    def _joins(self, table, start, end):
        there = self.zone(end) in table[self.zone(start)]
        assert there == (self.zone(start) in table[self.zone(end)]), "steps go both ways"
        return there

    def adjacent(self, start, end):
        return self._joins(self.board.adjacent, start, end)

    def hero_steps(self, start, end):
        return self._joins(self.board.hero_steps, start, end)

    def zombie_steps(self, start, end):
        return self._joins(self.board.zombie_steps, start, end)

    def passes_door(self, start, end):
        return (self.zone(start), self.zone(end)) in self.board.door_steps

    def look_up(self, table, start, end):
        return getattr(self.board, table)[self.zone(start)][self.zone(end)]

    def sees(self, hero, target):
        return self.board.sees(self.zone(hero), self.zone(target))

    def hidden_by(self, hero, target):
        return self.board.sight_blocker(self.zone(hero), self.zone(target))

    def stopped_by(self, start, end):
        return self.board.step_blocker(self.zone(start), self.zone(end))
