"""Head and shoulders, against each character's own colour."""

from dataclasses import replace

from PIL import Image

from tools.art import studio
from tools.art.figures import darkroom, poses
from tools.art.figures.body import Character, head_frame
from tools.art.figures.paints import shade, tint
from tools.art.figures.placing import place
from tools.art.figures.space import at

SIZE = 384


def portrait(character: Character, colour: str, tilt: float = 0) -> Image.Image:
    studio.reset("c8c0d0", 0.3, samples=14)
    pose = replace(poses.AT_EASE, lean=(3, 0, 20), look=(0, tilt, 11))
    place(character.acting(pose).parts(), at())
    studio.sun((-0.7, -0.75, 0.55), "fff0dc", 3.4, 30)
    studio.sun((1, 0.5, 0.3), tint(colour, "ffffff", 0.5), 7, 15)
    studio.sun((-1, 0.9, 0.5), "c0d8ff", 3, 15)
    studio.sun((0.7, -1, -0.2), "c8d0ff", 0.5, 40)
    studio.camera(head_frame(pose)(0, 0, 0.022), 4, 0.74)
    backdrop = darkroom.halo((SIZE, SIZE), colour, shade(colour, 0.82), int(colour, 16))
    sitter = darkroom.sharpened(studio.render(SIZE, SIZE))
    return Image.alpha_composite(backdrop, sitter).convert("RGB")
