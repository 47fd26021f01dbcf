"""The icons. Each has an outline of its own, so that it reads at 20 px and without colour."""

import numpy as np

from tools.art.figures.clay import star
from tools.art.noches.enamel import Enamel, block, curve, mirrored, oval, points, stroke

RED, GOLD, IVORY, ICE = "e82838", "f8c444", "f4ecd8", "a8d8f8"
STEEL, WOOD, DARK, SKIN = "c8d4e4", "b87438", "201828", "f4bc90"


def strength(pen: Enamel) -> None:
    arm = curve(4, 62, 20, 48, 40, 48, 56, 62), points(60, 62, 60, 30, 82, 22)
    pen.shape("ff9840", np.concatenate([*arm, curve(84, 30, 95, 68, 88, 90, 45, 95, 4, 88)]))
    pen.shape("ffb060", *stroke(30, points(52, 20, 70, 19)))


def blood(pen: Enamel) -> None:
    pen.shape(RED, mirrored(curve(50, 0, 36, 28, 19, 58, 21, 84, 36, 97, 50, 100)))
    pen.shape("ffc0c0", *stroke(6, curve(33, 60, 32, 73, 40, 84)))


def life(pen: Enamel) -> None:
    pen.shape("ff6890", mirrored(curve(50, 26, 36, 9, 12, 12, 2, 36, 18, 65, 50, 95)))


def flee(pen: Enamel) -> None:
    limbs = (
        points(22, 38, 38, 26, 58, 31, 70, 46, 88, 42),
        points(8, 76, 32, 78, 45, 57, 66, 70, 61, 92),
    )
    trunk = stroke(20, points(57, 34, 45, 56))
    pen.shape(ICE, oval(69, 13, 13), *trunk, *stroke(13, limbs[0]), *stroke(15, limbs[1]))


def victory_points(pen: Enamel) -> None:
    pen.shape(GOLD, star((0, 0), 53, waist=0.5) * (1, -1) + (50, 55))


def feed(pen: Enamel) -> None:
    for x in (30, 50, 70):
        pen.shape(IVORY, *stroke(8, curve(x + 3, 6, x - 4, 16, x + 3, 27, x - 2, 36)))
    pen.shape("e89848", oval(50, 50, 49, 42, (0, 180)), block(30, 84, 70, 97))
    pen.shape(IVORY, *stroke(10, points(5, 51, 95, 51)))


def bite(pen: Enamel) -> None:
    pen.shape("ffffff", block(33, 24, 49, 52), block(51, 24, 67, 52))
    for x in (19, 81):
        pen.shape("ffffff", points(x - 15, 24, x + 15, 24, x + 11, 56, x, 98, x - 12, 56))
    pen.shape(
        RED, mirrored(np.concatenate([curve(50, 13, 30, 6, 0, 26), curve(0, 36, 25, 31, 50, 33)]))
    )


def reward(pen: Enamel) -> None:
    pen.shape(WOOD, block(4, 44, 96, 90), oval(50, 44, 46, 32, (180, 360)))
    pen.shape(GOLD, block(4, 42, 96, 52), block(17, 20, 28, 90), block(72, 20, 83, 90))
    pen.shape(IVORY, block(40, 38, 60, 66))
    pen.shape(DARK, oval(50, 52, 5))


def leader(pen: Enamel) -> None:
    pen.shape(GOLD, *stroke(6, oval(50, 14, 11)))
    pen.shape("fff4a8", mirrored(curve(36, 34, 22, 58, 34, 86)))
    pen.shape("ff7820", mirrored(curve(50, 44, 41, 64, 42, 75, 50, 80)))
    pen.shape("e0a030", mirrored(points(40, 20, 20, 39)), mirrored(points(28, 83, 20, 100)))


def rest(pen: Enamel) -> None:
    pen.shape(IVORY, oval(28, 45, 14, 11))
    pen.shape("78a8f0", block(10, 54, 92, 70), *stroke(26, points(56, 50, 82, 50)))
    pen.shape(WOOD, block(0, 18, 13, 88), block(87, 46, 100, 88), block(0, 65, 100, 77))


def trophy(pen: Enamel) -> None:
    pen.shape("d89828", *stroke(8, oval(20, 30, 15)), *stroke(8, oval(80, 30, 15)))
    pen.shape(GOLD, mirrored(curve(20, 4, 24, 38, 42, 62, 43, 76, 32, 86)))
    pen.shape(WOOD, block(24, 84, 76, 98))


def dead(pen: Enamel) -> None:
    pen.shape("b0b8c8", oval(50, 36, 33), block(17, 36, 83, 90))
    pen.shape(DARK, block(45, 20, 55, 72), block(32, 34, 68, 44))
    pen.shape(IVORY, *stroke(14, points(10, 91, 90, 91)))


def survivor(pen: Enamel, coat: str = "78d088") -> None:
    pen.shape(coat, oval(50, 98, 42, 46, (180, 360)))
    pen.shape(SKIN, oval(50, 27, 24))


def character(pen: Enamel) -> None:
    survivor(pen, GOLD)
    pen.shape(WOOD, oval(50, 22, 26, 22, (180, 360)), *stroke(9, points(12, 23, 88, 23)))


def event(pen: Enamel) -> None:
    pen.shape("d0a0ff", points(42, 0, 80, 0, 60, 36, 86, 36, 28, 100, 42, 56, 16, 56))


def mission(pen: Enamel) -> None:
    pen.shape("e8d4a4", block(2, 16, 98, 84))
    pen.shape(IVORY, points(2, 16, 98, 16, 50, 60))
    pen.shape(RED, oval(50, 56, 16))


def calendar(pen: Enamel) -> None:
    pen.shape("e0ecff", oval(52, 50, 48))
    pen.shape(None, oval(74, 37, 38))


def sun(pen: Enamel) -> None:
    pen.shape("ffa028", star((50, 50), 51, 10, 0.6))
    pen.shape("ffe060", oval(50, 50, 27))


def hands_1(pen: Enamel) -> None:
    fingers = ((33, 16), (48, 8), (63, 12), (77, 25))
    outlines = [part for x, y in fingers for part in stroke(13, points(x, y, x * 0.8 + 11, 62))]
    pen.shape(SKIN, *outlines, oval(55, 70, 26, 28), *stroke(15, points(12, 52, 40, 84)))


def hands_2(pen: Enamel) -> None:
    for side in (-1, 1):
        with pen.moved(side * 10, 0.72, (side * 23, side * 10)):
            hands_1(pen)


def street(pen: Enamel) -> None:
    pen.shape(WOOD, block(43, 0, 57, 100))
    pen.shape(IVORY, points(16, 10, 80, 10, 98, 25, 80, 40, 16, 40))
    pen.shape(ICE, points(84, 46, 20, 46, 2, 60, 20, 74, 84, 74))


def church(pen: Enamel) -> None:
    pen.shape(GOLD, block(46, 0, 54, 30), block(37, 7, 63, 15))
    pen.shape("c8b8f0", mirrored(points(50, 20, 32, 44, 32, 58, 8, 74, 8, 100)))
    pen.shape(DARK, oval(50, 78, 11), block(39, 78, 61, 100), oval(50, 50, 6))


def shop(pen: Enamel) -> None:
    pen.shape(WOOD, block(10, 40, 90, 94))
    pen.shape("ffe488", block(18, 58, 54, 82), block(63, 58, 82, 94))
    for index in range(5):
        x, top = index * 20, 10 + index * 16
        stripe = points(top, 10, top + 16, 10, x + 20, 42, x, 42)
        pen.shape(IVORY if index % 2 else RED, stripe, oval(x + 10, 42, 10))


def hospital(pen: Enamel) -> None:
    pen.shape(IVORY, block(18, 6, 82, 96), block(0, 44, 100, 96))
    pen.shape("109890", block(42, 16, 58, 62), block(27, 31, 73, 47))
    pen.shape(DARK, block(39, 72, 61, 96))


def school(pen: Enamel) -> None:
    pen.shape("58a0f0", mirrored(points(50, 28, 0, 22, 0, 86, 50, 92)))
    leaf = np.concatenate([curve(50, 24, 32, 12, 8, 13), curve(8, 76, 32, 75, 50, 85)])
    pen.shape(IVORY, leaf)
    pen.shape(IVORY, leaf * (-1, 1) + (100, 0))


def melee(pen: Enamel) -> None:
    for side in (-1, 1):
        with pen.moved(side * 45, 1.25):
            pen.shape(STEEL, mirrored(points(50, -4, 43, 10, 43, 72)))
            pen.shape(WOOD, *stroke(9, points(50, 74, 50, 96)))
            pen.shape(GOLD, *stroke(7, points(38, 73, 62, 73)))


def firearm(pen: Enamel) -> None:
    pen.shape(STEEL, *stroke(5, oval(43, 57, 11)))
    pen.shape(WOOD, points(13, 42, 36, 48, 27, 88, 0, 84))
    barrel = points(6, 16, 22, 24, 88, 24, 93, 16, 100, 24, 100, 40, 64, 40, 60, 54, 12, 50, 15, 32)
    pen.shape(STEEL, barrel)
    pen.shape("8494b0", block(31, 25, 57, 49))


def holy(pen: Enamel) -> None:
    upright = mirrored(points(36, 0, 41, 34, 36, 100))
    pen.shape("fff0b0", upright, points(12, 21, 50, 27, 88, 21, 88, 48, 50, 42, 12, 48))


def fire(pen: Enamel) -> None:
    tongues = (
        curve(50, 100, 18, 84, 13, 56, 24, 30),
        points(33, 45),
        curve(35, 40, 42, 18, 58, 0),
        curve(58, 0, 64, 26, 85, 56, 81, 86, 50, 100),
    )
    pen.shape("ff6820", np.concatenate(tongues))
    pen.shape("ffe060", mirrored(curve(50, 44, 35, 72, 38, 89, 50, 95)))


def food(pen: Enamel) -> None:
    pen.shape("e0a050", oval(50, 62, 50, 42, (180, 360)), *stroke(26, points(13, 66, 87, 66)))
    for x in (28, 48, 68):
        pen.shape("fff0c8", *stroke(8, points(x + 7, 33, x - 3, 52)))


def medicine(pen: Enamel) -> None:
    pen.shape("48d8b0", mirrored(points(38, 12, 38, 28, 20, 42, 20, 94, 26, 100)))
    pen.shape(WOOD, block(33, 0, 67, 16))
    pen.shape("ffffff", block(43, 47, 57, 89), block(29, 61, 71, 75))


def flock(pen: Enamel) -> None:
    for coat, scale, place in ((ICE, 0.55, (-27, 0)), (RED, 0.55, (27, 0)), (GOLD, 0.72, (0, 8))):
        with pen.moved(0, scale, place):
            survivor(pen, coat)


def fanged_skull(pen: Enamel) -> None:
    teeth = points(28, 72, 34, 100, 41, 78, 50, 78)
    pen.shape(IVORY, mirrored(np.concatenate([curve(50, 2, 22, 12, 12, 40, 17, 62), teeth])))
    eye = points(22, 36, 45, 45, 40, 57, 25, 54)
    pen.shape(DARK, eye, eye * (-1, 1) + (100, 0), points(50, 56, 56, 69, 44, 69))
    pen.shape(RED, oval(33, 48, 4), oval(67, 48, 4))


def graves(pen: Enamel) -> None:
    for turn, scale, place in ((-10, 0.5, (-26, 10)), (10, 0.5, (26, 10)), (0, 0.8, (0, 4))):
        with pen.moved(turn, scale, place):
            dead(pen)


def bat(pen: Enamel, colour: str = RED) -> None:
    wing = (
        points(50, 38, 46, 37, 43, 27, 40, 42),
        curve(40, 42, 30, 36, 24, 22),
        curve(24, 22, 8, 34, 0, 56),
        curve(0, 56, 11, 51, 17, 62),
        curve(17, 62, 27, 56, 33, 67),
        curve(33, 67, 43, 65, 50, 79),
    )
    pen.shape(colour, mirrored(np.concatenate(wing)))


def snowflake(pen: Enamel) -> None:
    arm = (points(50, 50, 50, 3), points(39, 11, 50, 22, 61, 11), points(40, 27, 50, 36, 60, 27))
    for turn in range(0, 360, 60):
        with pen.moved(turn):
            pen.shape("ffffff", *(part for path in arm for part in stroke(5, path)))


ICONS = (
    *(strength, blood, life, flee, feed, bite, reward, leader, rest, trophy, dead, survivor),
    *(character, event, mission, calendar, sun, hands_1, hands_2),
    *(street, church, shop, hospital, school, melee, firearm, holy, fire, food, medicine),
)
