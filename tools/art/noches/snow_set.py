"""A stage on transparent film, laid over a painted landscape. It costs far less than a full set."""

import bpy
import numpy as np
from PIL import Image

from tools.art import studio
from tools.art.figures import darkroom, weather
from tools.art.figures.paints import tint
from tools.art.figures.space import Point, mix
from tools.art.figures.stage import CARD_SIZE, Stage
from tools.art.noches import sky


class SnowSet(Stage):
    """Change `horizon`, `flakes`, `wind`, `aura` and `dissolve` before shooting, too.

    `aura` is a glow behind the subject; `dissolve` turns the subject's lower part into mist.
    """

    def __init__(
        self,
        night: sky.Night,
        target: Point,
        span: float,
        view: Point = (0, 0, 0),
        lens: float = 70,
        size: sky.Size = CARD_SIZE,
    ) -> None:
        light = weather.Light(night.zenith, night.haze, night.key, night.rim)
        super().__init__(light, target, span, view, lens, size)
        self.night, self.horizon, self.flakes, self.wind = night, 0.8, 130, 0.0
        self.aura: str | None = None
        self.dissolve, self.fog, self.ambient = False, 0.0, 0.42

    def _render(self, samples: int) -> Image.Image:
        scene = bpy.context.scene
        scene.cycles.samples, scene.cycles.max_bounces = samples, 1
        scene.cycles.use_light_tree = scene.cycles.use_adaptive_sampling = False
        scene.cycles.denoising_quality = "FAST"
        scene.render.threads_mode, scene.render.threads = "FIXED", 1
        scene.world.node_tree.nodes["Background"].inputs["Strength"].default_value = self.ambient
        if self._triangles:
            self.build()
        moonlight = tint(self.night.snow, "ffffff", 0.2)
        studio.sun((-0.6, -0.8, 0.5), moonlight if self.fog else self.night.key, 3 * self.key, 25)
        studio.sun((1, 0.7, 0.45), self.night.rim, 5.5 * self.rim, 15)
        if self.fog:
            weather.add_fog(self.night.haze, self.distance * 0.8, self.fog)
        else:
            studio.sun((-1, 0.9, 0.3), self.night.aurora, 3 * self.rim, 15)
        return darkroom.sharpened(studio.render(*self.size))

    def shoot(self, samples: int = 6) -> Image.Image:
        seed = int(self.distance * 997 + self.target[2] * 131) + len(bpy.data.objects)
        values = sky.landscape(self.size, self.night, self.horizon, seed, self.moon)
        if not self.fog:
            values = darkroom.blurred(values, 1.1)
        if self.aura:
            values = darkroom.screen(values, sky.glow(self.size, (0.5, 0.46), 0.3, self.aura))
        subject = darkroom.to_array(self._render(samples))
        values = mix(values, subject[..., :3], subject[..., 3:])
        if self.dissolve:
            down = np.linspace(-1.9, 1.1, self.size[1])[:, None]
            mist = np.clip(down + 0.3 * darkroom.clouds(self.size, (4, 9), seed) + 0.25, 0, 0.95)
            wisps = 0.06 * darkroom.clouds(self.size, (3, 14), seed + 1)[..., None]
            values = mix(values, wisps + (0.66, 0.72, 0.86), mist[..., None])  # noqa: RUF005
        for effect in self.effects:
            values = darkroom.screen(values, effect())
        flakes = sky.snowfall(self.size, seed, self.flakes, self.wind)
        # Flakes over a face would read as blemishes.
        clear = np.clip(darkroom.distance_from(self.size, 0.5, 0.45) * 6 - 1.2, 0, 1)[..., None]
        return sky.graded(darkroom.screen(values, flakes * (1 if self.wind else clear)))
