"""Turn clay into a mesh, painted as a miniature is: a wash in the hollows, dry-brushed edges."""

import functools
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from scipy import ndimage
from skimage.measure import marching_cubes

from tools.art.figures.clay import Clay
from tools.art.figures.paints import sample
from tools.art.figures.space import Array, Frame, mix, vec
from tools.recipe import CACHE, Recipe

Sculptor = Callable[[], Clay]
Part = tuple[Sculptor, Frame]
COARSE = 3


@dataclass(frozen=True)
class Mesh:
    name: str
    vertices: Array
    faces: Array
    paint: Array


def _sample_grid(clay: Clay, step: float) -> tuple[Array, Array, Array]:
    """The corner, a coarse grid of distances, and a fine one that is exact near the surface."""
    solids = [shape for shape in clay.shapes if shape.mode == "add"]
    stride = step * COARSE
    low = np.min([shape.low for shape in solids], 0) - 2 * stride
    high = np.max([shape.high for shape in solids], 0) + 2 * stride
    counts = ((high - low) / stride).astype(int) + 1
    centres = np.indices(counts, "f4").reshape(3, -1).T * stride + low + step
    coarse = clay.distance(centres, 2 * stride).reshape(counts)
    fine = coarse.repeat(COARSE, 0).repeat(COARSE, 1).repeat(COARSE, 2)
    band = abs(fine) < 1.35 * stride
    fine[band] = clay.distance(np.argwhere(band).astype("f4") * step + low, stride)
    return low, coarse, fine


def _base_coat(clay: Clay, vertices: Array, step: float) -> Array:
    order = np.argsort(vertices[:, 0])
    points = vertices[order]
    coat, surface = np.zeros((len(points), 5), "f4"), np.full(len(points), 9, "f4")
    for shape in clay.shapes:
        near = shape.near(points, 4 * step)
        distance = shape.distance(points[near])
        if shape.mode == "paint":
            cover = 0.5 - distance / max(shape.blend, step)
        else:
            slack = abs(surface[near]) if shape.mode == "add" else step * 0.4
            cover = 0.6 + (slack - distance) / (step * 0.7)
            surface[near] = shape.joined(surface[near], distance)
        if shape.paint is not None:
            near, cover = near[cover > 0], np.minimum(cover[cover > 0], 1) * shape.opacity
            fresh = sample(shape.paint, shape.frame.local(points[near]))
            coat[near] = mix(coat[near], fresh, cover[:, None])
    return coat[np.argsort(order)]


def _hollowness(distances: Array, step: float, cells: Array, blur: float) -> Array:
    filled = ndimage.gaussian_filter(np.clip(0.5 - distances / step, 0, 1), blur, truncate=2.5)
    return ndimage.map_coordinates(filled, cells.T, order=1)[:, None] - 0.5


def _cast(clay: Clay, coarseness: float) -> tuple[Array, Array, Array]:
    step = clay.step * coarseness
    low, coarse, fine = _sample_grid(clay, step)
    cells, faces, _, _ = marching_cubes(fine, 0)
    vertices = (cells * step + low).astype("f4")
    paint = _base_coat(clay, vertices, step)
    creases = _hollowness(fine[::2, ::2, ::2], step * 2, cells / 2, 0.9)
    hollows = _hollowness(coarse, step * COARSE, (cells - 1) / COARSE, 1.8)
    strength = clay.wash * (paint[:, 4:] == 0)
    wash = np.clip(creases * 6 + hollows * 3 + 0.2, 0, 0.85) * strength
    edge = np.clip(-creases * 5 - 0.25, 0, 0.4) * strength
    colour = np.clip(paint[:, :3], 0, 1) * 0.93
    colour = mix(colour, colour**1.5 * vec(0.42, 0.28, 0.32), wash)
    colour = mix(colour, np.minimum(colour * 1.3 + vec(0.13, 0.12, 0.1), 1), edge)
    paint[:, :3] = colour**2.2
    return vertices, faces, paint


def mesh_of(sculptor: Sculptor, coarseness: float = 1) -> Mesh:
    """Sculpt once: the mesh is kept on disk until the code or data behind it changes."""
    name = Recipe("mesh", (), functools.partial(_cast, sculptor, coarseness)).fingerprint()
    path = CACHE / "meshes" / f"{name}.npz"
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        unfinished = path.with_suffix(".part.npz")
        np.savez(unfinished, *_cast(sculptor(), coarseness))
        unfinished.replace(path)
    with np.load(path) as stored:
        return Mesh(name, *stored.values())
