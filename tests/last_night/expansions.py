"""The positions of `example`, in the Advanced game and in Blood in the Forest.

`advanced`, `forest` and `manor` are played in the usual town. `woods` is a Random Set of the
Thicket and the four forest corners (* is forest, and # a one-zone building):

    A1*  A1*  C1*  D1*  D1*  F1*  G1*  H1*  I1   J1*  K1*  K1*     Stone Crusher   A4, also forest
    A1*  A1*  C2   D1*  D1*  F2   G2*  H2*  H2*  J2   K1*  K1*     Mine Shaft      K4
    A3*  B3   C3   C3   E3   F3   G3   H2*  H2*  J3   K3   L3*     Old Shack       K8
    A4#  A4#  C4   D4*  D4*  F4*  F4*  H4*  H4*  J3   K4#  K4#     Ranger's House  J10
    A4#  A4#  C5*  D4*  D4*  F4*  F4*  H4*  H4*  J3   K4#  K4#     Radio Tower     A11
    A6*  B6   C6*  D6*  D6*  F6   F6   H6*  H6*  J6   K6*  L6*     Red Maples      D1, rolled 2, 5
    A7*  B7*  B7*  D6*  D6*  F6   F6   H6*  H6*  J7*  K7   L7*
    A8*  B7*  B7*  D8*  D8*  F8*  F8*  H8*  H8*  J7*  K8#  K8#     Red pits     A6 G1 G12 A7
    A9   B9*  C9*  D8*  D8*  F8*  F8*  H8*  H8*  J9   K9   L9*     Yellow pits  C1 F1 L6 L7 F10
    A10  B10  C10  D10  E10* F10* G10  G10  I10  J10# J10# L10
    A11# A11# C11  D10  E11* E11* G11* H11* H11* J10# J10# L11*    The cliff parts C10 from D10,
    A11# A11# C12* D12* E11* E11* G12* H11* H11* J12* K12* L12*    which are 4 steps apart

In the Ring of Forests the town lies three cells further right and down, so that the Church is
E6 to F8. There, and in the Dense Forest, the middle is I9.
"""

from functools import partial

from tests.last_night import example as basic

FOREST_CORNERS = ("crusher-corner", "mine-corner", "ranger-corner", "tower-corner")
CARTER, OPHELIA = "agent-carter", "sister-ophelia"
FERAL, BEHEMOTH = "feral-dead", "behemoth"
RED_MAPLES = (2, 5)
AFTER_THE_BLACK_ZONE = 3
"""The first round of Die Zombies, Die! with the sun below 14."""


class Played:
    """The makers of positions, with some choices of set-up fixed."""

    def __init__(self, corners=basic.TOWN, **choices):
        fixed = {"corners": corners, "choices": choices}
        self.opening = partial(basic.opening, **fixed)
        self.example = partial(basic.example, **fixed)
        self.fight = partial(basic.fight, **fixed)
        self.moving = partial(basic.moving, **fixed)
        self.drawing = partial(basic.drawing, **fixed)

    def starting_with(self, card, heroes=None, **rest):
        """The start of a Zombie Turn, with this card in the Zombies' hand."""
        rest["zombie_hand"] = [card, *rest.get("zombie_hand", ())]
        return self.example("zombie-move", heroes, **rest)


def in_the_ring(**choices):
    return Played((*basic.TOWN, *FOREST_CORNERS), layout="ring-of-forests", **choices)


advanced = Played(expansion="advanced")
forest = Played(expansion="forest")
manor = Played(scenario="defend-the-manor-house")
woods = Played(FOREST_CORNERS, layout="random-set")
ring = in_the_ring()
dense = Played(FOREST_CORNERS, scenario="lost-in-the-woods")

NEW_TOWN = ("church-corner", "library-corner", "supermarket-corner", "high-school-corner")
"""Library G1-I2, Antique Shop J5-K6, Drug Store K9-L10, Supermarket G11-I12."""
GRAVE_DEAD, CARRIER, RED = "grave-dead", "plague-carrier", "red-zombie"


def with_rules(*rules, **choices):
    """Growing Hunger in the usual town, with these special rules added."""
    return Played(expansion="hunger", rules=rules, **choices)


hunger = with_rules()
new_town = Played(NEW_TOWN, expansion="hunger")
graves = with_rules("grave-dead", "grave-weapons")
