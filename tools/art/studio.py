"""A small Blender studio: reset the scene, add lights, a camera and objects, then render.

Z is up, and a camera at azimuth 0 looks along +Y. Angles are in degrees; colours are sRGB hex.
"""

import math
import tempfile
from collections.abc import Sequence
from pathlib import Path

import bpy
import numpy as np
from mathutils import Euler, Vector
from numpy.typing import ArrayLike
from PIL import Image

Triple = Sequence[float]
Material = bpy.types.Material
Object = bpy.types.Object

CAMERA_DISTANCE = 40
GRIME_COLOUR = (0.035, 0.022, 0.012)


def linear(colour: str) -> tuple[float, ...]:
    """The linear RGB of a hex colour such as "e0b040"."""
    return tuple((channel / 255) ** 2.2 for channel in bytes.fromhex(colour.removeprefix("#")))


def reset(ambient: str = "bac2d9", strength: float = 0.5, samples: int = 16) -> None:
    """Start an empty Cycles scene, lit evenly by the sky, on transparent film."""
    bpy.ops.wm.read_factory_settings(use_empty=True)
    scene = bpy.context.scene
    scene.render.engine = "CYCLES"
    scene.render.film_transparent = True
    scene.render.image_settings.compression = 0
    scene.view_settings.view_transform = "Standard"
    scene.cycles.samples = samples
    scene.cycles.use_denoising = True
    scene.cycles.denoising_prefilter = "FAST"
    scene.cycles.denoising_quality = "BALANCED"
    scene.cycles.max_bounces = 3
    scene.cycles.filter_width = 1.2
    scene.world = bpy.data.worlds.new("sky")
    scene.world.use_nodes = True
    sky = scene.world.node_tree.nodes["Background"]
    sky.inputs["Color"].default_value = (*linear(ambient), 1)
    sky.inputs["Strength"].default_value = strength


def add(data: bpy.types.ID) -> Object:
    """Put a mesh, light or camera into the scene."""
    thing = bpy.data.objects.new(data.name, data)
    bpy.context.scene.collection.objects.link(thing)
    return thing


def camera(target: Triple, elevation: float, span: float, azimuth: float = 0) -> Object:
    """An orthographic camera; `span` world units fill the picture's longer side."""
    lens = bpy.data.cameras.new("camera")
    lens.type = "ORTHO"
    lens.ortho_scale = span
    thing = add(lens)
    turn = Euler((math.radians(90 - elevation), 0, math.radians(azimuth)))
    thing.rotation_euler = turn
    thing.location = Vector(target) + turn.to_matrix() @ Vector((0, 0, CAMERA_DISTANCE))
    bpy.context.scene.camera = thing
    return thing


def sun(
    source: Triple, colour: str, strength: float, softness: float = 20, shadow: bool = True
) -> Object:
    """A distant light shining from the direction `source`; `softness` is its angular size."""
    light = bpy.data.lights.new("sun", "SUN")
    light.color = linear(colour)
    light.energy = strength
    light.angle = math.radians(softness)
    light.use_shadow = shadow
    thing = add(light)
    thing.rotation_euler = Vector(source).to_track_quat("Z", "Y").to_euler()
    return thing


def lamp(position: Triple, colour: str, watts: float, radius: float = 0.1) -> Object:
    light = bpy.data.lights.new("lamp", "POINT")
    light.color = linear(colour)
    light.energy = watts
    light.shadow_soft_size = radius
    thing = add(light)
    thing.location = position
    return thing


def shadow_catcher(size: float = 40) -> Object:
    """An invisible floor at z = 0 that keeps the shadows cast on it."""
    bpy.ops.mesh.primitive_plane_add(size=size)
    bpy.context.object.is_shadow_catcher = True
    return bpy.context.object


def _new_material(roughness: float) -> tuple[Material, bpy.types.NodeInputs]:
    made = bpy.data.materials.new("paint")
    made.use_nodes = True
    inputs = made.node_tree.nodes["Principled BSDF"].inputs
    inputs["Roughness"].default_value = roughness
    inputs["Specular IOR Level"].default_value = 0.25
    return made, inputs


def material(
    colour: str,
    roughness: float = 0.55,
    metallic: float = 0,
    glow: float = 0,
    grime: float = 0,
    grain: float | Triple = 9,
) -> Material:
    """Plain paint. `grime` (0 to 1) blotches it, at `grain` blotches a unit along each axis."""
    made, inputs = _new_material(roughness)
    clean = linear(colour)
    inputs["Base Color"].default_value = inputs["Emission Color"].default_value = (*clean, 1)
    inputs["Metallic"].default_value = metallic
    inputs["Emission Strength"].default_value = glow
    if grime:
        nodes, link = made.node_tree.nodes, made.node_tree.links.new
        stretch = nodes.new("ShaderNodeMapping")
        stretch.inputs["Scale"].default_value = np.ones(3) * grain
        noise = nodes.new("ShaderNodeTexNoise")
        for name, value in {"Scale": 1, "Detail": 5, "Roughness": 0.7}.items():
            noise.inputs[name].default_value = value
        ramp = nodes.new("ShaderNodeValToRGB")
        dark, light = ramp.color_ramp.elements
        dark.position, light.position = 0.35, 0.58
        dark.color = (*(np.array(clean) * (1 - grime) + np.array(GRIME_COLOUR) * grime), 1)
        light.color = (*clean, 1)
        link(nodes.new("ShaderNodeNewGeometry").outputs["Position"], stretch.inputs[0])
        link(stretch.outputs[0], noise.inputs[0])
        link(noise.outputs[0], ramp.inputs[0])
        link(ramp.outputs[0], inputs["Base Color"])
    return made


def _vertex_paint(roughness: float) -> Material:
    made, inputs = _new_material(roughness)
    nodes, link = made.node_tree.nodes, made.node_tree.links.new
    colour, finish = nodes.new("ShaderNodeAttribute"), nodes.new("ShaderNodeAttribute")
    colour.attribute_name, finish.attribute_name = "colour", "finish"
    channels = nodes.new("ShaderNodeSeparateXYZ")
    link(colour.outputs["Color"], inputs["Base Color"])
    link(colour.outputs["Color"], inputs["Emission Color"])
    link(finish.outputs["Vector"], channels.inputs[0])
    link(channels.outputs["X"], inputs["Metallic"])
    link(channels.outputs["Y"], inputs["Emission Strength"])
    # Otherwise Cycles would treat every triangle as a light.
    made.cycles.emission_sampling = "NONE"
    return made


def painted_mesh(
    vertices: ArrayLike,
    faces: ArrayLike,
    colours: ArrayLike,
    metallic: ArrayLike = 0,
    glow: ArrayLike = 0,
    smooth: bool = True,
    roughness: float = 0.58,
) -> Object:
    """A mesh of all triangles or all quads, with linear RGB, metal and glow for each vertex."""
    points, corners = np.asarray(vertices, "f4"), np.asarray(faces, "i4")
    mesh = bpy.data.meshes.new("mesh")
    mesh.vertices.add(len(points))
    mesh.attributes["position"].data.foreach_set("vector", points.ravel())
    mesh.loops.add(corners.size)
    mesh.attributes[".corner_vert"].data.foreach_set("value", corners.ravel())
    mesh.polygons.add(len(corners))
    mesh.polygons.foreach_set("loop_start", np.arange(0, corners.size, corners.shape[1], "i4"))
    mesh.update()
    if smooth:
        mesh.shade_smooth()
    else:
        mesh.shade_flat()
    paint, finish = np.ones((2, len(points), 4), "f4")
    paint[:, :3] = colours
    finish[:, 0], finish[:, 1] = metallic, glow
    for name, values in {"colour": paint, "finish": finish}.items():
        layer = mesh.color_attributes.new(name, "FLOAT_COLOR", "POINT")
        layer.data.foreach_set("color", values.ravel())
    mesh.materials.append(_vertex_paint(roughness))
    return add(mesh)


def _finish_primitive(paint: Material, bevel: float, turn: Triple) -> Object:
    thing = bpy.context.object
    thing.data.materials.append(paint)
    thing.rotation_euler = [math.radians(angle) for angle in turn]
    if bevel:
        modifier = thing.modifiers.new("bevel", "BEVEL")
        modifier.width, modifier.segments, modifier.harden_normals = bevel, 3, True
        thing.data.shade_smooth()
    return thing


def box(
    centre: Triple,
    size: Triple,
    paint: Material,
    bevel: float = 0.012,
    turn: Triple = (0, 0, 0),
    taper: Sequence[float] = (1, 1),
) -> Object:
    """`taper` scales the top face along X and Y."""
    bpy.ops.mesh.primitive_cube_add(size=1, location=centre)
    for vertex in bpy.context.object.data.vertices:
        vertex.co = np.array(vertex.co) * size * ((*taper, 1) if vertex.co.z > 0 else 1)
    return _finish_primitive(paint, bevel, turn)


def cylinder(
    centre: Triple,
    radius: float,
    height: float,
    paint: Material,
    top_radius: float | None = None,
    bevel: float = 0.01,
    turn: Triple = (0, 0, 0),
    sides: int = 48,
) -> Object:
    top = radius if top_radius is None else top_radius
    bpy.ops.mesh.primitive_cone_add(
        vertices=sides, radius1=radius, radius2=top, depth=height, location=centre
    )
    return _finish_primitive(paint, bevel, turn)


def ball(centre: Triple, radius: float | Triple, paint: Material) -> Object:
    bpy.ops.mesh.primitive_uv_sphere_add(segments=24, ring_count=12, location=centre)
    bpy.context.object.scale = np.ones(3) * radius
    bpy.context.object.data.shade_smooth()
    return _finish_primitive(paint, 0, (0, 0, 0))


def rock(
    centre: Triple,
    radius: float | Triple,
    paint: Material,
    rng: np.random.Generator,
    subdivisions: int = 2,
) -> Object:
    bpy.ops.mesh.primitive_ico_sphere_add(subdivisions=subdivisions, radius=1, location=centre)
    for vertex in bpy.context.object.data.vertices:
        vertex.co = np.array(vertex.co) * radius * rng.uniform(0.82, 1.12)
    return _finish_primitive(paint, 0, (0, 0, rng.uniform(0, 360)))


def render_to_file(path: Path, width: int, height: int) -> None:
    """Write the scene as an RGBA PNG."""
    settings = bpy.context.scene.render
    settings.resolution_x, settings.resolution_y = width, height
    settings.filepath = str(path.resolve())
    bpy.ops.render.render(write_still=True)


def render(width: int, height: int) -> Image.Image:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "render.png"
        render_to_file(path, width, height)
        with Image.open(path) as picture:
            return picture.convert("RGBA")
