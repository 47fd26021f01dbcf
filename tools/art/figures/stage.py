"""A film set for cards and screens: a camera, actors, scenery and lights."""

import math
from collections.abc import Callable

import bpy
import numpy as np
from bpy_extras.object_utils import world_to_camera_view
from mathutils import Matrix, Vector
from PIL import Image

from tools.art import studio
from tools.art.figures import darkroom, weather
from tools.art.figures.blocks import Blocks, placed
from tools.art.figures.body import Character
from tools.art.figures.meshing import Sculptor
from tools.art.figures.paints import rgb, tint
from tools.art.figures.placing import place
from tools.art.figures.space import Array, Frame, Point, at, length, vec

CARD_SIZE = (512, 384)
SENSOR = 36
# Poses look up at the player; on a stage the camera is at eye level.
NOD = 11


class Stage(Blocks):
    """Looks along +Y at `target`, where the picture is `span` tall.

    `view` is the camera's (elevation, roll, azimuth). Change `moon`, `fog`, `key`, `rim`, `ambient`
    and `blur` before shooting. `effects` paint light over the finished picture.
    """

    def __init__(
        self,
        light: weather.Light,
        target: Point = (0, 0, 1.4),
        span: float = 1.6,
        view: Point = (-4, 0, 0),
        lens: float = 42,
        size: tuple[int, int] = CARD_SIZE,
    ) -> None:
        super().__init__()
        studio.reset(tint(light.haze, "b0c0e0", 0.7))
        self.light, self.target, self.size = light, vec(target), size
        self.moon: tuple[float, float, float] | None = None
        self.fog, self.key, self.rim, self.ambient, self.blur = 0.028, 1.0, 1.0, 0.26, 1.0
        self._actors = bpy.data.collections.new("actors")
        self.effects: list[Callable[[], Array]] = []
        self.distance = span * max(size) / size[1] * lens / SENSOR
        self._camera = studio.camera(target, 0, 1)
        elevation, roll, azimuth = view
        eye = at(target, (90 - elevation, 0, azimuth)).carry(
            at((0, 0, self.distance), (0, 0, roll))
        )
        self._camera.matrix_world = Matrix(eye.matrix())
        self._camera.data.type, self._camera.data.lens = "PERSP", lens
        scene = bpy.context.scene
        scene.render.resolution_x, scene.render.resolution_y = size
        bpy.context.view_layer.update()

    def put(
        self,
        thing: Character | Sculptor,
        where: Point,
        turn: float | Point = 0,
        scale: float = 1,
        mirror: bool = False,
        coarseness: float = 1,
    ) -> Frame:
        """A positive `turn` faces the thing to the right. Returns its frame."""
        frame = self.frame.carry(placed(where, turn, scale, mirror))
        parts = thing.parts(NOD) if isinstance(thing, Character) else [(thing, Frame())]
        place(parts, frame, coarseness)
        return frame

    def project(self, point: Point) -> tuple[float, float]:
        """Where a point of the world shows, as shares of the width and height."""
        x, y, _ = world_to_camera_view(bpy.context.scene, self._camera, Vector(point))
        return x, 1 - y

    def lamp(self, point: Point, colour: str, watts: float) -> None:
        studio.lamp(self.frame(point), colour, watts * self.frame.scale**2).visible_camera = False

    def glow(
        self, point: Point, colour: str, radius: float, watts: float = 0, strength: float = 1
    ) -> None:
        """A halo `radius` wide in the world, which also lights its surroundings with `watts`."""
        point_in_world = self.frame(point)
        centre, top = (
            self.project(point_in_world),
            self.project(point_in_world + vec(0, 0, radius * self.frame.scale)),
        )
        reach = float(length(vec(centre) - vec(top)))

        def halo() -> Array:
            fade = darkroom.distance_from(self.size, *centre)[..., None] / reach
            if self._is_hidden(point_in_world):
                return np.zeros_like(fade)
            return strength * (
                rgb(colour) * 0.8 * np.exp(-fade * 1.7) + 0.6 * np.exp(-((fade * 5) ** 2))
            )

        self.effects.append(halo)
        if watts:
            self.lamp(point, colour, watts)

    def _is_hidden(self, point: Array) -> bool:
        """Whether something in the foreground covers a point in the background."""
        if point[1] < self.target[1] + 2:
            return False
        eye, graph = self._camera.location, bpy.context.evaluated_depsgraph_get()
        ray = (Vector(point) - eye).normalized()
        return bpy.context.scene.ray_cast(graph, eye, ray, distance=self.distance + 1.5)[0]

    def _light_the_set(self) -> None:
        light = self.light
        bpy.context.scene.world.node_tree.nodes["Background"].inputs[
            "Strength"
        ].default_value = self.ambient
        reach = max(self.distance / 2.6, 1)
        studio.lamp(
            self.target + vec(-1.7, -2.2, 1.3) * reach, light.key, 440 * self.key * reach**2, 0.4
        )
        for side, watts in ((1.7, 720), (-1.8, 300)):
            rim = studio.lamp(
                self.target + vec(side, 1.3, 1) * reach, light.rim, watts * self.rim * reach**2, 0.2
            )
            rim.light_linking.receiver_collection = self._actors
            rim.light_linking.blocker_collection = self._actors
        studio.sun((0.6, 0.55, 0.6), light.rim, 1.5 * self.rim, 10)

    def shoot(self, samples: int = 7) -> Image.Image:
        scene = bpy.context.scene
        scene.cycles.samples, scene.cycles.max_bounces = samples, 1
        scene.cycles.use_light_tree = scene.cycles.use_adaptive_sampling = False
        for thing in scene.objects:
            if thing.type == "MESH" and thing.location.y < self.target[1] + self.distance * 0.4:
                self._actors.objects.link(thing)
        weather.weather_paint(self.build().data.materials[0])
        self._light_the_set()
        focus = self._camera.data.dof
        focus.use_dof, focus.focus_distance = True, self.distance - 0.1
        focus.aperture_fstop = 3.2 / (self.blur * self.distance)
        weather.add_fog(self.light.haze, self.distance + 0.5, self.fog)
        weather.hang_backdrop(
            weather.sky(self.size, self.light, self.project((0, 900, 0))[1], self.moon)
        )
        values = darkroom.to_array(darkroom.sharpened(studio.render(*self.size).convert("RGB")))
        for effect in self.effects:
            values = darkroom.screen(values, effect())
        bloom = darkroom.blurred(np.clip(values - 0.62, 0, 1), self.size[1] / 40)
        corners = darkroom.distance_from(self.size, 0.5, 0.5) / math.hypot(
            0.5, self.size[0] / self.size[1] / 2
        )
        return darkroom.to_picture(
            darkroom.screen(values, bloom * 0.9) * (1 - 0.5 * corners[..., None] ** 2.6)
        )
