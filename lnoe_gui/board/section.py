"""One board section as the rules read it. Saves store these, so the fields are a format."""

from typing import Literal

from msgspec import Struct

Cell = tuple[int, int]
"""Column and row, from the top left."""
Point = tuple[int, int]
"""A cell corner: point (x, y) is the top left of cell (x, y)."""
Edge = tuple[Point, Point]
"""One cell's length of grid line, lesser point first."""
Shape = Literal["centre", "corner", "side"]


class Record(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """Unchanging stored data."""


class Place(Record, frozen=True):
    """A building, a named area or a stand of forest. A building's outline is wall."""

    kind: Literal["building", "area", "forest"]
    name: str
    cells: tuple[Cell, ...]
    numbers: tuple[int, ...] = ()
    pick_up: str = ""
    searchable: bool = True
    rule: str = ""


class Pit(Record, frozen=True):
    cell: Cell
    extra: bool = False


class Section(Record, frozen=True):
    id: str
    title: str
    shape: Shape
    terrain: Literal["town", "forest"] = "town"
    set: str = "base"
    back: str = ""
    large_zones: tuple[tuple[Cell, ...], ...] = ()
    places: tuple[Place, ...] = ()
    walls: tuple[Edge, ...] = ()
    """Walls drawn as such, besides the outlines of buildings."""
    doors: tuple[Edge, ...] = ()
    cliffs: tuple[Edge, ...] = ()
    corner_walls: tuple[Point, ...] = ()
    pits: tuple[Pit, ...] = ()


class Placement(Record, frozen=True):
    """A section on the table: turned clockwise, then put with its top left at `origin`."""

    section: Section
    origin: Cell
    quarter_turns: int = 0
    number: int = 0
    """The roll (2 to 5) that names this section for a random building; 0 for none."""
