"""Run by a Python that has bpy, in a folder of exports: writes a white ball's radiance from each side.

The sides are Blender's +X, -X, +Y, -Y, +Z and -Z, first under the map and then under the separate light.
"""

import json
from pathlib import Path

import bpy
from mathutils import Vector

bpy.ops.wm.read_factory_settings(use_empty=True)
scene = bpy.context.scene
scene.render.engine, scene.cycles.samples, scene.cycles.use_denoising = "CYCLES", 256, False
scene.render.resolution_x = scene.render.resolution_y = 4
scene.render.image_settings.file_format, scene.render.filepath = "OPEN_EXR", str(Path("render.exr").resolve())

bpy.ops.mesh.primitive_uv_sphere_add(segments=64, ring_count=32)
bpy.ops.object.shade_smooth()
white = bpy.data.materials.new("white")
white.use_nodes = True
diffuse = white.node_tree.nodes.new("ShaderNodeBsdfDiffuse")
diffuse.inputs["Color"].default_value = 1, 1, 1, 1
white.node_tree.links.new(diffuse.outputs[0], white.node_tree.nodes["Material Output"].inputs["Surface"])
bpy.context.object.data.materials.append(white)
bpy.ops.object.camera_add()
camera = scene.camera = bpy.context.object
camera.data.type, camera.data.ortho_scale, camera.rotation_mode = "ORTHO", 0.05, "QUATERNION"


def sides():
    for side in (1, 0, 0), (-1, 0, 0), (0, 1, 0), (0, -1, 0), (0, 0, 1), (0, 0, -1):
        camera.location, camera.rotation_quaternion = 3 * Vector(side), Vector(side).to_track_quat("Z", "Y")
        bpy.ops.render.render(write_still=True)
        yield sum(bpy.data.images.load(scene.render.filepath).pixels[:][1::4]) / 16


scene.world = bpy.data.worlds.new("room")
scene.world.use_nodes = True
nodes = scene.world.node_tree.nodes
texture = nodes.new("ShaderNodeTexEnvironment")
texture.image = bpy.data.images.load(str(Path("map/environment.exr").resolve()))
scene.world.node_tree.links.new(texture.outputs["Color"], nodes["Background"].inputs["Color"])
under_map = list(sides())

scene.world = None
(light,) = json.loads(Path("separate/export.json").read_text())["lights"]
bpy.ops.object.light_add(type="SUN", rotation=Vector(light["direction"]).to_track_quat("Z", "Y").to_euler())
bpy.context.object.data.energy = light["intensity"]
Path("sides.json").write_text(json.dumps([under_map, list(sides())]))
