"""Ways of putting sections together."""

from collections.abc import Sequence

from msgspec.structs import replace

from lnoe_gui.board.section import Cell, Placement, Section, Shape
from lnoe_gui.errors import InputError

_CORNER_ORIGINS = ((0, 0), (6, 0), (6, 6), (0, 6))
_FAR_ORIGINS = ((0, 0), (12, 0), (12, 12), (0, 12))


def standard_layout(centre: Section, corners: Sequence[Section]) -> tuple[Placement, ...]:
    """The 12×12 board: the centre, then four corners clockwise from the top left."""
    if len(corners) != len(_CORNER_ORIGINS):
        raise InputError(f"The standard board needs 4 corner sections, not {len(corners)}.")
    _require_shape("centre", [centre])
    _require_shape("corner", corners)
    return (
        Placement(centre, (3, 3)),
        *(
            Placement(corner, _CORNER_ORIGINS[turns], quarter_turns=turns, number=turns + 2)
            for turns, corner in enumerate(corners)
        ),
    )


def ring_layout(
    centre: Section, town: Sequence[Section], forest: Sequence[Section], sides: Sequence[Section]
) -> tuple[Placement, ...]:
    """The Ring of Forests, 18×18: a standard board inside four forest corners and four sides.

    A forest corner has the number of the town corner within it, and comes after it.
    """
    _require_shape("corner", forest)
    inner = standard_layout(centre, town)
    return (
        *(replace(p, origin=(p.origin[0] + 3, p.origin[1] + 3)) for p in inner),
        *(
            Placement(corner, origin, turns, number=turns + 2)
            for turns, (corner, origin) in enumerate(zip(forest, _FAR_ORIGINS, strict=True))
        ),
        *_sides(sides, ((6, 0), (15, 6), (6, 15), (0, 6))),
    )


def dense_layout(
    centre: Section, forest: Sequence[Section], sides: Sequence[Section]
) -> tuple[Placement, ...]:
    """The Dense Forest, 18×18: a side on each edge of the centre, and corners facing outwards."""
    _require_shape("centre", [centre])
    _require_shape("corner", forest)
    return (
        Placement(centre, (6, 6)),
        *(
            Placement(corner, origin, (place + 2) % 4, number=place + 2)
            for place, (corner, origin) in enumerate(zip(forest, _FAR_ORIGINS, strict=True))
        ),
        *_sides(sides, ((6, 3), (12, 6), (6, 12), (3, 6))),
    )


def two_section_layout(corners: Sequence[Section]) -> tuple[Placement, ...]:
    """The top half of the standard board, without its centre: two corners joined in an arch."""
    _require_shape("corner", corners)
    return tuple(
        Placement(corner, _CORNER_ORIGINS[turns], quarter_turns=turns, number=turns + 2)
        for turns, corner in enumerate(corners)
    )


def _sides(sides: Sequence[Section], origins: Sequence[Cell]) -> list[Placement]:
    _require_shape("side", sides)
    return [
        Placement(side, origin, turns)
        for turns, (side, origin) in enumerate(zip(sides, origins, strict=True))
    ]


def _require_shape(shape: Shape, sections: Sequence[Section]) -> None:
    for section in sections:
        if section.shape != shape:
            raise InputError(f"Section '{section.id}' is a {section.shape}, not a {shape}.")
