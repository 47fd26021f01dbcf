"""The backs of the two decks: a night scene in a ruled border."""

from PIL import Image, ImageDraw

from tools.art.figures import buildings, effects, hands, outdoors, supplies, weather
from tools.art.figures.stage import Stage

SIZE = (360, 504)
OVERSAMPLE = 3


def _bordered(picture: Image.Image, margin: str, rule: str) -> Image.Image:
    width, height = (side * OVERSAMPLE for side in SIZE)
    border = Image.new("RGBA", (width, height), f"#{margin}")
    pen = ImageDraw.Draw(border)
    pen.rounded_rectangle((36, 36, width - 36, height - 36), 44, None, f"#{rule}", 10)
    pen.rounded_rectangle((66, 66, width - 66, height - 66), 24, (0, 0, 0, 0), f"#{rule}", 4)
    for y in (52, height - 52):
        pen.regular_polygon((width / 2, y, 54), 4, 45, f"#{rule}", f"#{margin}", 10)
    return Image.alpha_composite(picture.convert("RGBA"), border.reduce(OVERSAMPLE)).convert("RGB")


def back_hero() -> Image.Image:
    stage = Stage(weather.MOONLIGHT, (0, 0, 1.5), 1.0, (-9, 0, 0), size=SIZE)
    stage.moon, stage.blur, stage.key = (0.76, 0.17, 0.06), 0.12, 0.6
    outdoors.ground(stage, tufts=0)
    outdoors.forest(stage, 30, 90, 5)
    for side in (-1, 1):
        buildings.house(stage, (side * 5.5, 24), side * -25)
    stage.put(supplies.lantern, (0, 0, 1.76), scale=1.2)
    stage.pole((0, 0, 1.72), (0, 0, 3), 0.006, "404040")
    stage.glow((0, -0.2, 1.45), "ffb050", 0.3, 3, 0.7)
    effects.rays(stage, (0, 0, 1.47), 0.4, "ffd080", 0.3)
    return _bordered(stage.shoot(), "101c34", "e0b858")


def back_zombie() -> Image.Image:
    stage = Stage(weather.BLOOD_RED, (0, 0, 0.48), 1.4, (-6, 0, 0), size=SIZE)
    stage.moon, stage.blur, stage.key = (0.5, 0.38, 0.26), 0.2, 0.7
    outdoors.ground(stage)
    outdoors.forest(stage, 40, 90, 5)
    for side in (-1, 1):
        outdoors.gravestone(stage, (side * 1.15, 3), side > 0)
    stage.put(hands.rising_arm, (0, 0), scale=1.1)
    outdoors.pit(stage, (0, 0), 0.2)
    return _bordered(stage.shoot(), "200a0e", "90b860")
