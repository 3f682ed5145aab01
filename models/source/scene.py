"""Makes Blender's objects out of the shapes, the bones and the motions."""

import math
from pathlib import Path
from typing import Mapping, Sequence

import bpy
from bpy.types import Material, Object
from mathutils import Matrix, Vector

import atlas
from curves import Key, spline
from posing import Motion, Pose, pose_at
from shapes import Shape
from skeleton import BONES
from skin import Part

# Blender's up is Z. The exporter undoes this very turn, which leaves the nodes of the file with none.
STAND_UP = Matrix.Rotation(math.pi / 2, 4, "X")


def start_empty() -> None:
    bpy.ops.wm.read_factory_settings(use_empty=True)
    bpy.context.scene.render.fps = 30


def add_material(texture_file: Path) -> Material:
    image = bpy.data.images.new(texture_file.name, atlas.WIDTH, atlas.HEIGHT)
    image.pixels = atlas.pixels()
    image.filepath_raw = str(texture_file)
    image.file_format = "PNG"
    image.save()

    material = bpy.data.materials.new("paint")
    material.use_nodes = True
    material.use_backface_culling = True
    texture = material.node_tree.nodes.new("ShaderNodeTexImage")
    texture.image = image
    inputs = material.node_tree.nodes["Principled BSDF"].inputs
    inputs["Base Color"].default_value = (1, 1, 1, 1)  # exported too, and some readers multiply the texture by it
    inputs["Specular"].default_value = 0
    material.node_tree.links.new(texture.outputs["Color"], inputs["Base Color"])
    return material


def add_object(name: str, data: bpy.types.ID) -> Object:
    added = bpy.data.objects.new(name, data)
    added.matrix_world = STAND_UP
    bpy.context.collection.objects.link(added)
    return added


def add_mesh(name: str, shapes: Sequence[Shape], material: Material) -> Object:
    points: list[Vector] = []
    triangles: list[list[int]] = []
    for shape in shapes:
        triangles += [[len(points) + corner for corner in triangle] for triangle in shape.triangles]
        points += shape.points
    mesh = bpy.data.meshes.new(name)
    mesh.from_pydata(points, [], triangles)
    mesh.materials.append(material)
    mesh.polygons.foreach_set("use_smooth", [not shape.faceted for shape in shapes for _ in shape.triangles])

    corners = [(shape, corner) for shape in shapes for triangle in shape.triangles for corner in triangle]
    uvs = [shape.finish.value.locate(*shape.uvs[corner]) for shape, corner in corners]
    mesh.uv_layers.new(name="uv").data.foreach_set("uv", [coordinate for uv in uvs for coordinate in uv])

    mesh.calc_normals_split()
    normals = [shape.shading(shape.points[corner], loop.normal) if shape.shading else loop.normal.copy()
               for (shape, corner), loop in zip(corners, mesh.loops)]
    mesh.use_auto_smooth = True  # or Blender ignores the normals
    mesh.normals_split_custom_set(normals)
    return add_object(name, mesh)


def add_armature() -> Object:
    armature = add_object("skeleton", bpy.data.armatures.new("skeleton"))
    bpy.context.view_layer.objects.active = armature
    bpy.ops.object.mode_set(mode="EDIT")
    for name, bone in BONES.items():
        added = armature.data.edit_bones.new(name)
        added.head, added.tail = bone.start, bone.end
        added.align_roll(bone.matrix.col[2].xyz)
        added.parent = armature.data.edit_bones[bone.parent] if bone.parent else None
    bpy.ops.object.mode_set(mode="OBJECT")
    return armature


def add_skinned_mesh(name: str, parts: Sequence[Part], material: Material, armature: Object) -> Object:
    mesh = add_mesh(name, [shape for shape, _ in parts], material)
    mesh.modifiers.new("skin", "ARMATURE").object = armature
    groups = {bone: mesh.vertex_groups.new(name=bone) for bone in BONES}
    for vertex, weights in enumerate(skin(point) for shape, skin in parts for point in shape.points):
        heaviest = sorted((bone for bone in weights if weights[bone] > 0.01), key=weights.__getitem__)[-4:]
        total = sum(weights[bone] for bone in heaviest)
        for bone in heaviest:
            groups[bone].add([vertex], weights[bone] / total, "REPLACE")
    return mesh


def add_morph_target(mesh: Object, name: str, parts: Sequence[Part], armature: Object) -> None:
    """Its weight follows a property of the armature, so that one action, and so one take, moves bones and face."""
    if not mesh.data.shape_keys:
        mesh.shape_key_add(name="base")
    key = mesh.shape_key_add(name=name, from_mix=False)
    key.data.foreach_set("co", [coordinate for shape, _ in parts for point in shape.points for coordinate in point])
    armature[name] = 0.0
    driver = key.driver_add("value").driver
    driver.type = "SUM"
    source = driver.variables.new().targets[0]
    source.id, source.data_path = armature, f'["{name}"]'


def change_from_rest(pose: Pose, name: str) -> Matrix:
    """What Blender keys: the bone's motion in its own space, with its parent's taken out."""
    parent = BONES[name].parent
    carried = pose.matrix(parent) @ BONES[parent].matrix.inverted() if parent else Matrix()
    return (carried @ BONES[name].matrix).inverted() @ pose.matrix(name)


def add_clip(armature: Object, name: str, frames: int, motion: Motion, face: Mapping[str, Sequence[Key]]) -> None:
    animation = armature.animation_data or armature.animation_data_create()
    animation.action = action = bpy.data.actions.new(name)
    for frame in range(frames + 1):
        for target, keys in face.items():
            armature[target] = float(spline(keys, frame))
            armature.keyframe_insert(f'["{target}"]', frame=frame)
        pose = pose_at(motion, frame)
        for bone in armature.pose.bones:
            place, rotation, _ = change_from_rest(pose, bone.name).decompose()
            rotation.make_compatible(bone.rotation_quaternion)
            bone.rotation_quaternion = rotation
            bone.keyframe_insert("rotation_quaternion", frame=frame)
            if not bone.parent:
                bone.location = place
                bone.keyframe_insert("location", frame=frame)
    animation.action = None
    # A strip is exported under its own name, where an action would get the armature's in front. The strips lie after
    # the current frame and hold nothing outside their range, so that the file's nodes are in the rest pose.
    strip = animation.nla_tracks.new().strips.new(name, bpy.context.scene.frame_current + 1, action)
    strip.name = name
    strip.extrapolation = "NOTHING"
    for bone in armature.pose.bones:
        bone.matrix_basis = Matrix()
