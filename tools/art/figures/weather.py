"""The light, sky and fog of a scene."""

from dataclasses import dataclass

import bpy
import numpy as np

from tools.art import studio
from tools.art.figures import darkroom
from tools.art.figures.paints import rgb, tint
from tools.art.figures.space import Array, mix


@dataclass(frozen=True)
class Light:
    """`haze` is the colour of the horizon and the fog; `key` lights faces and `rim` edges."""

    zenith: str
    haze: str
    key: str
    rim: str
    moon: str = "f4f0d8"


MOONLIGHT = Light("060c20", "3c6490", "ffdcb0", "90c8ff")
TEAL = Light("04141c", "2c7878", "ffe0b8", "90f0f0")
SICKLY = Light("06120c", "507c3c", "f0ecd0", "b8ff80", "ecf8c0")
VIOLET = Light("100828", "68489c", "ffe0c8", "c8a8ff")
BLOOD_RED = Light("180408", "982820", "e8e4d8", "ff7850", "ffc8a0")
EMBER = Light("140c2c", "a85838", "fff0dc", "ffc080", "fff0c0")
LAMPLIGHT = Light("140c08", "5c4028", "ffe4bc", "a8d0ff")
STORM = Light("080c14", "405468", "d8e4f8", "c0e0ff")
DAWN = Light("283c78", "f8b078", "ffd8b0", "ffc880", "fffcf0")


def sky(
    size: tuple[int, int], light: Light, horizon: float, moon: tuple[float, float, float] | None
) -> Array:
    """`horizon` is a share of the height; `moon` is (x, y, radius), as shares of the size."""
    height = np.clip(1 - np.arange(size[1], dtype="f4") / (size[1] * max(horizon, 0.3)), 0, 1)[
        :, None, None
    ]
    values = mix(rgb(light.haze), rgb(light.zenith), height**0.8) * np.ones((1, size[0], 1), "f4")
    stars = np.random.default_rng(3).random(size[::-1], "f4")[..., None] ** (size[0] * 6)
    values += stars * height * 0.6 * (1 - rgb(light.haze).mean())
    gleam = np.zeros_like(height)
    if moon:
        reach = darkroom.distance_from(size, *moon[:2])[..., None] / moon[2]
        gleam = np.exp(-np.maximum(reach - 1, 0) * 1.1)
        values = darkroom.screen(values, gleam * rgb(tint(light.haze, light.moon, 0.4)) * 0.75)
        seas = np.clip(
            darkroom.clouds(size, (int(2.4 / moon[2]), int(1.5 / moon[2])), 5, 5), -0.2, 1.3
        )
        face = rgb(light.moon) * (0.97 - 0.13 * seas[..., None])
        values = mix(values, face, np.clip((1 - reach) * moon[2] * size[1] / 1.5, 0, 1))
    cloud = darkroom.clouds(size, (3, 9), int(light.haze, 16), 6)[..., None]
    lining = mix(
        rgb(tint(light.zenith, light.haze, 0.5)),
        rgb(tint(light.haze, light.moon, 0.45)),
        gleam * np.clip(1.5 - cloud * 0.7, 0, 1),
    )
    return mix(values, lining, np.clip(cloud * 0.8 - 0.1, 0, 0.75) * np.minimum(height * 4, 1))


def hang_backdrop(values: Array) -> None:
    """Show a picture behind everything, without its lighting the scene."""
    image = bpy.data.images.new("backdrop", *values.shape[1::-1], float_buffer=True)
    image.pixels.foreach_set(
        np.insert(np.clip(values[::-1], 0, 1) ** 2.2, 3, 1, 2).astype("f4").ravel()
    )
    tree = bpy.context.scene.world.node_tree
    texture = _node(
        tree, "TexImage", _node(tree, "TexCoord").outputs["Window"], image=image, extension="EXTEND"
    )
    backdrop = _node(tree, "Background", texture.outputs[0])
    is_seen = _node(tree, "LightPath").outputs["Is Camera Ray"]
    either = _node(
        tree, "MixShader", is_seen, tree.nodes["Background"].outputs[0], backdrop.outputs[0]
    )
    tree.links.new(either.outputs[0], tree.nodes["World Output"].inputs[0])
    bpy.context.scene.world.cycles.sampling_method = "NONE"
    bpy.context.scene.render.film_transparent = False


def _node(
    tree: bpy.types.NodeTree, kind: str, *inputs: object, **settings: object
) -> bpy.types.Node:
    node = tree.nodes.new(f"ShaderNode{kind}")
    for name, value in settings.items():
        setattr(node, name, value)
    for socket, value in zip(node.inputs, inputs, strict=False):
        if isinstance(value, bpy.types.NodeSocket):
            tree.links.new(value, socket)
        else:
            socket.default_value = value
    return node


def _math(tree: bpy.types.NodeTree, operation: str, *inputs: object) -> bpy.types.NodeSocket:
    return _node(tree, "Math", *inputs, operation=operation).outputs[0]


def _noise(tree: bpy.types.NodeTree, scale: float, detail: float) -> bpy.types.NodeSocket:
    noise = _node(tree, "TexNoise", _node(tree, "NewGeometry").outputs["Position"])
    for name, value in {"Scale": scale, "Detail": detail, "Roughness": 0.72}.items():
        noise.inputs[name].default_value = value
    return noise.outputs[0]


def weather_paint(material: studio.Material) -> None:
    """Blotch a painted mesh, so that flat scenery does not look new."""
    tree = material.node_tree
    colour = tree.nodes["Principled BSDF"].inputs["Base Color"]
    worn = _node(tree, "VectorMath", colour.links[0].from_socket, operation="SCALE")
    tree.links.new(
        _math(
            tree, "MAXIMUM", _math(tree, "MULTIPLY_ADD", _noise(tree, 2.2, 2.5), 3.2, -0.75), 0.25
        ),
        worn.inputs["Scale"],
    )
    tree.links.new(worn.outputs[0], colour)


def add_fog(colour: str, start: float, density: float) -> None:
    """Fade every surface with distance, most near the ground. It is far cheaper than a volume."""
    for material in bpy.data.materials:
        tree = material.node_tree
        depth = _math(
            tree,
            "MAXIMUM",
            _math(tree, "SUBTRACT", _node(tree, "CameraData").outputs["View Z Depth"], start),
            0,
        )
        height = _node(tree, "SeparateXYZ", _node(tree, "NewGeometry").outputs["Position"]).outputs[
            "Z"
        ]
        mist = _math(tree, "MULTIPLY", _math(tree, "POWER", 0.55, height), _noise(tree, 0.3, 0))
        thickness = _math(tree, "MULTIPLY", _math(tree, "MULTIPLY_ADD", mist, 3.6, 0.42), depth)
        hidden = _math(tree, "SUBTRACT", 1, _math(tree, "POWER", 1 - density, thickness))
        share = _math(tree, "MULTIPLY", hidden, _node(tree, "LightPath").outputs["Is Camera Ray"])
        fog = _node(tree, "Emission", (*studio.linear(colour), 1))
        foggy = _node(
            tree, "MixShader", share, tree.nodes["Principled BSDF"].outputs[0], fog.outputs[0]
        )
        tree.links.new(foggy.outputs[0], tree.nodes["Material Output"].inputs[0])
        material.cycles.emission_sampling = "NONE"
