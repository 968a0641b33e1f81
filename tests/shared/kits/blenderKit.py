"""Models a small kit as an artist might, and exports it. Run as: blender -b -P blenderKit.py -- OUT.glb [example]"""
import math
import sys

import bpy
import numpy

# The glTF exporter of Blender 3.4 uses a name that newer NumPy has dropped.
if not hasattr(numpy, "bool"):
    numpy.bool = bool

out, *options = sys.argv[sys.argv.index("--") + 1 :]
bpy.ops.wm.read_factory_settings(use_empty=True)
SIZE, STEPS = 2, 4


def material(name, color):
    made = bpy.data.materials.new(name)
    made.use_nodes = True
    made.node_tree.nodes["Principled BSDF"].inputs["Base Color"].default_value = (*color, 1)
    return made


GRASS, EARTH = material("Grass", (0.2, 0.5, 0.1)), material("Earth", (0.5, 0.35, 0.2))
placed = []


def tile(name, height, is_road=lambda x, y: False):
    """A sheet of 4 by 4 quads. Each has another origin and another unapplied scale."""
    number = len(placed)
    shift, scale = (0.37 * number, -0.2 * number, 0.11 * number), 1 + number % 3
    points = [
        [(value - by) / scale for value, by in zip((SIZE * x / STEPS, SIZE * y / STEPS, 0.3 + height(x, y)), shift)]
        for y in range(STEPS + 1)
        for x in range(STEPS + 1)
    ]
    cells = [(x, y) for y in range(STEPS) for x in range(STEPS)]
    corner = lambda x, y: y * (STEPS + 1) + x
    mesh = bpy.data.meshes.new(name)
    mesh.from_pydata(points, [], [(corner(x, y), corner(x + 1, y), corner(x + 1, y + 1), corner(x, y + 1)) for x, y in cells])
    mesh.materials.append(GRASS)
    mesh.materials.append(EARTH)
    for face, cell in zip(mesh.polygons, cells):
        face.material_index = int(is_road(*cell))
    made = bpy.data.objects.new(name, mesh)
    made.location = (3.1 * number + shift[0], 7 + shift[1], shift[2])
    made.scale = (scale,) * 3
    bpy.context.collection.objects.link(made)
    placed.append(made)
    return made


flat = lambda x, y: 0
grass = tile("Grass", flat)
tile("Road_straight", flat, lambda x, y: y in (1, 2))
tile("Road_bend", flat, lambda x, y: x > 0 and y > 0 and (x < 3 or y < 3))
# The slopes of a plateau: their sides fit only when one is the other's mirror.
tile("Plateau", lambda x, y: 0.8)
tile("Slope", lambda x, y: 0.8 * (x > 2))
tile("Slope_outer", lambda x, y: 0.8 * (x > 2 and y > 2))
tile("Slope_inner", lambda x, y: 0.8 * (x > 2 or y > 2))
tile("Odd", lambda x, y: 0.5 * (x == 4 and y == 1))
mound = tile("Mound", lambda x, y: 0.6 * (x == 2 and y == 2))
mound["weight"] = 3

if "example" in options:
    for column, source in enumerate([grass, grass, mound]):
        copy = source.copy()
        bpy.context.collection.objects.link(copy)
        copy.rotation_euler = (0, 0, column * math.pi / 2)
        bpy.context.view_layer.update()
        corners = [copy.matrix_world @ vertex.co for vertex in copy.data.vertices]
        copy.location.x += SIZE * column - min(point.x for point in corners)
        copy.location.y += -10 - min(point.y for point in corners)

bpy.ops.export_scene.gltf(filepath=out, export_format="GLB", export_extras=True)
