# blender --background --python render.py -- LEVEL.glb OUT.png X Y Z: renders a level from the south of that place.
import sys

import bpy
import numpy
from mathutils import Vector

# Blender 3.4's importer uses a name that Debian's NumPy no longer has.
numpy.bool = bool

level, out, *place = sys.argv[sys.argv.index("--") + 1 :]
bpy.ops.wm.read_factory_settings(use_empty=True)
bpy.ops.import_scene.gltf(filepath=level, convert_lighting_mode="RAW")
scene = bpy.context.scene

x, y, z = map(float, place)
target = Vector((x, -z, y))
camera = bpy.data.objects.new("Camera", bpy.data.cameras.new("Camera"))
camera.location = target + Vector((30, -88, 68))
camera.rotation_euler = (target - camera.location).to_track_quat("-Z", "Y").to_euler()
camera.data.lens, camera.data.clip_end = 37, 5000
scene.collection.objects.link(camera)
scene.camera = camera

# Without a light tree, Cycles would spend its few samples on the lamps.
for lamp in [each for each in scene.objects if each.name.startswith("light_")]:
    bpy.data.objects.remove(lamp)

scene.world = bpy.data.worlds.new("Sky")
scene.world.color = (0.35, 0.45, 0.6)
scene.view_settings.view_transform = "Standard"
scene.render.engine = "CYCLES"
scene.cycles.samples, scene.cycles.use_denoising, scene.cycles.max_bounces = 16, False, 2
scene.render.resolution_x, scene.render.resolution_y = 1040, 598
scene.render.filepath = out
bpy.ops.render.render(write_still=True)

# The manual's copy.
scene.render.image_settings.file_format = "JPEG"
bpy.data.images["Render Result"].save_render(out.removesuffix(".png") + ".jpg")
