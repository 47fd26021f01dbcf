"""Render a model in each of its facings, at a slant that leaves the ground grid square."""

import math
import zlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

from tools.art import studio
from tools.art.boards.model import Array, Model
from tools.art.boards.texture import CELL

ELEVATION = 60
RISE = 1 / math.tan(math.radians(ELEVATION))
"""How far up the picture one unit of height reaches."""
SUN = (-0.5, -0.22, 1.0)
SHADOW_DRIFT = (0.3, -0.12)
"""Where a shadow lands for each unit of height: short, to keep neighbouring zones clear."""
OVERSAMPLE = 1.5
MARGIN = 0.1
INK = (14, 10, 16)

Build = Callable[[Model], None]


@dataclass(frozen=True)
class Light:
    """What a prop sheds on the board. `height` is where its halo hangs."""

    colour: str
    radius: float
    height: float = 0


@dataclass(frozen=True)
class Prop:
    build: Build
    facings: int = 4
    light: Light | None = None

    @property
    def name(self) -> str:
        return self.build.__name__.replace("_", "-")


def prop(facings: int = 4, light: Light | None = None) -> Callable[[Build], Prop]:
    """Mark a model as a prop: 1 facing if it is round, 2 if its back is like its front."""
    return lambda build: Prop(build, facings, light)


def _turned(corners: Array, quarter_turns: int) -> Array:
    for _ in range(quarter_turns):
        corners = corners[..., [1, 0, 2]] * (1, -1, 1)
    return corners


def _weather(material: studio.Material) -> None:
    """Blotch the paint, so that no face is one flat colour."""
    nodes, link = material.node_tree.nodes, material.node_tree.links.new
    base = nodes["Principled BSDF"].inputs["Base Color"]
    noise = nodes.new("ShaderNodeTexNoise")
    for name, value in {"Scale": 8, "Detail": 3, "Roughness": 0.75}.items():
        noise.inputs[name].default_value = value
    ramp = nodes.new("ShaderNodeValToRGB")
    dirty, clean = ramp.color_ramp.elements
    dirty.position, clean.position, dirty.color = 0.3, 0.56, (0.6, 0.54, 0.46, 1)
    product = nodes.new("ShaderNodeVectorMath")
    product.operation = "MULTIPLY"
    link(nodes.new("ShaderNodeNewGeometry").outputs["Position"], noise.inputs["Vector"])
    link(noise.outputs[0], ramp.inputs[0])
    link(base.links[0].from_socket, product.inputs[0])
    link(ramp.outputs[0], product.inputs[1])
    link(product.outputs[0], base)


def _photograph(corners: Array, colours: Array, glow: Array, box: Sequence[int]) -> Image.Image:
    """`box` is left, bottom, right and top, in pixels from the origin."""
    studio.reset("dfe4f4", 0.55, samples=24)
    points = corners.reshape(-1, 3)
    faces = np.arange(len(points)).reshape(-1, 4)
    mesh = studio.painted_mesh(
        points, faces, np.repeat(colours, 4, 0), 0, np.repeat(glow, 4), False, 0.45
    )
    _weather(mesh.data.materials[0])
    studio.box((0, 0, -0.06), (60, 60, 0.1), studio.material("5a544c"), 0).visible_camera = False
    studio.sun(SUN, "fff6e6", 2.7, 18)
    left, bottom, right, top = box
    size = (right - left, top - bottom)
    width = round(size[0] * OVERSAMPLE)
    height = round(size[1] * OVERSAMPLE * math.sin(math.radians(ELEVATION)))
    target = ((left + right) / 2 / CELL, (bottom + top) / 2 / CELL, 0)
    studio.camera(target, ELEVATION, max(width, height) / OVERSAMPLE / CELL)
    return studio.render(width, height).resize(size, Image.Resampling.LANCZOS)


def _shadow(corners: Array, size: tuple[int, int]) -> Image.Image:
    """A cast shadow and a contact shadow. Drawn flat, they cost nothing and have no noise."""
    total = np.zeros(size[::-1])
    low = corners[corners[..., 2].min(1) < 0.22]
    for quads, drift, blur, depth in ((corners, SHADOW_DRIFT, 4, 0.46), (low, (0, 0), 5, 0.55)):
        flat = (quads[..., :2] + quads[..., 2:] * drift) * (CELL, -CELL) + np.array(size) / 2
        mask = Image.new("L", size)
        pen = ImageDraw.Draw(mask)
        for quad in flat.reshape(-1, 8).tolist():
            pen.polygon(quad, 255)
        total += (1 - total) * np.array(mask.filter(ImageFilter.GaussianBlur(blur))) / 255 * depth
    shadow = Image.new("RGBA", size)
    shadow.putalpha(Image.fromarray((total * 255).astype("u1")))
    return shadow


def _inked(sprite: Image.Image) -> Image.Image:
    """A thin dark edge keeps a prop apart from any floor."""
    edge = Image.new("RGBA", sprite.size, INK)
    grown = sprite.getchannel("A").filter(ImageFilter.MaxFilter(3))
    edge.putalpha(grown.point(lambda alpha: alpha * 0.6))
    return Image.alpha_composite(edge, sprite)


def _trimmed(sprite: Image.Image) -> Image.Image:
    """Cropped as far as can be while the foot stays in the middle."""
    pixels = np.array(sprite)
    pixels[pixels[..., 3] < 4] = 0
    pixels[..., :3] &= 0xFC  # Unseen, and the files are a quarter smaller.
    rows, columns = np.nonzero(pixels[..., 3])
    x = min(columns.min(), sprite.width - 1 - columns.max())
    y = min(rows.min(), sprite.height - 1 - rows.max())
    return Image.fromarray(pixels[y : sprite.height - y, x : sprite.width - x])


def render_sprites(shots: Sequence[tuple[Build, int, Path]], shadows: bool = True) -> None:
    """Write each model, turned clockwise by some quarters, with its foot at the picture's centre.

    They stand in one row for a single render, since starting Cycles costs more than a sprite.
    """
    models, spans, cursor = [], [], 0
    for build, quarter_turns, path in shots:
        model = Model(zlib.crc32(path.stem.rstrip("-0123").encode()))
        build(model)
        corners, colours, glow = model.arrays()
        corners = _turned(corners, quarter_turns)
        foot = cursor + math.ceil((0.03 - corners[..., 0].min()) * CELL)
        end = foot + math.ceil((corners[..., 0].max() + 0.03) * CELL)
        models.append((corners + np.array((foot / CELL, 0, 0)), colours, glow))
        spans.append((cursor, foot, end, corners, path))
        cursor = end + round(corners[..., 2].max() * -SUN[0] * CELL * 0.7)
    row, colours, glow = (np.concatenate(column) for column in zip(*models, strict=True))
    heights = (row[..., 1] + row[..., 2] * RISE) * CELL
    bottom, top = math.floor(heights.min()) - 4, math.ceil(heights.max()) + 4
    photo = _photograph(row, colours, glow, (0, bottom, spans[-1][2], top))
    for start, foot, end, corners, path in spans:
        half = math.ceil((np.abs(corners[..., :2]).max() + corners[..., 2].max() + MARGIN) * CELL)
        sprite = Image.new("RGBA", (2 * half, 2 * half))
        sprite.paste(photo.crop((start, 0, end, photo.height)), (half + start - foot, half - top))
        if shadows:
            sprite = Image.alpha_composite(_shadow(corners, sprite.size), _inked(sprite))
        _trimmed(sprite).save(path, optimize=True)
