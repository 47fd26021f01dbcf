"""Ways of putting sections together."""

from collections.abc import Sequence

from lnoe_gui.board.section import Placement, Section, Shape
from lnoe_gui.errors import InputError

_CORNER_ORIGINS = ((0, 0), (6, 0), (6, 6), (0, 6))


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


def _require_shape(shape: Shape, sections: Sequence[Section]) -> None:
    for section in sections:
        if section.shape != shape:
            raise InputError(f"Section '{section.id}' is a {section.shape}, not a {shape}.")
