"""Put sculpted parts into the Blender scene."""

from collections.abc import Iterable

import bpy
from mathutils import Matrix

from tools.art import studio
from tools.art.figures.meshing import Part, mesh_of
from tools.art.figures.space import Frame


def place(parts: Iterable[Part], frame: Frame, coarseness: float = 1) -> None:
    """Copies of a part share one mesh. A `coarseness` of 2 or 3 does for distant figures."""
    for sculptor, inner in parts:
        mesh = mesh_of(sculptor, coarseness)
        if mesh.name in bpy.data.meshes:
            thing = studio.add(bpy.data.meshes[mesh.name])
        else:
            colours, metal, glow = mesh.paint[:, :3], mesh.paint[:, 3], mesh.paint[:, 4]
            thing = studio.painted_mesh(
                mesh.vertices, mesh.faces, colours, metal, glow, roughness=0.5
            )
            thing.data.name = mesh.name
        thing.matrix_world = Matrix(frame.carry(inner).matrix())
