"""The colours and type sizes of every screen. Sizes are pixels in a 1920×1080 window."""

Colour = tuple[int, int, int] | tuple[int, int, int, int]

NIGHT = (11, 13, 20)
PANEL_TOP = (33, 37, 50)
PANEL_BOTTOM = (20, 23, 33)
WARM_TOP = (62, 51, 30)
WARM_BOTTOM = (31, 28, 26)
WELL = (12, 14, 21)
EDGE = (66, 68, 82)
BRASS = (126, 102, 56)

GOLD = (240, 192, 92)
IVORY = (242, 236, 220)
GREY = (172, 176, 190)
FAINT = (118, 122, 138)
INK = (36, 28, 22)
BLOOD = (226, 62, 52)
ROSE = (255, 138, 124)
ROT = (150, 214, 104)
SKY = (112, 200, 240)
EMBER = (255, 150, 66)
WHITE = (255, 255, 255)

SMALL = 18
BODY = 20
LARGE = 24
HEADING = 28
TITLE = 46

SMALLEST_PX = 14
"""No text is drawn smaller, in any window."""
DESIGN_SIZE = (1920, 1080)
SMALLEST_CANVAS = (1280, 640)
"""A smaller window shows a picture of at least this size, scaled down."""


def mix(one: Colour, other: Colour, share: float) -> tuple[int, int, int]:
    """`share` of the way from one colour to the other."""
    red, green, blue = (round(one[i] + (other[i] - one[i]) * share) for i in range(3))
    return red, green, blue


def with_alpha(colour: Colour, alpha: int) -> tuple[int, int, int, int]:
    return colour[0], colour[1], colour[2], alpha
