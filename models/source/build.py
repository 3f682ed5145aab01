"""Makes hero.fbx, sword.fbx and ../hero.png, with Blender 3.4:

    blender --background --factory-startup --python models/source/build.py
"""

import sys
from pathlib import Path

SOURCE = Path(__file__).resolve().parent
TEXTURE = "../hero.png"

# Blender does not look for modules beside a script.
sys.path.insert(0, str(SOURCE))
sys.dont_write_bytecode = True

import attack
import body
import fbx
import head
import loops
import scene
import sword


def main() -> None:
    scene.start_empty()
    material = scene.add_material((SOURCE / TEXTURE).resolve())

    armature = scene.add_armature()
    hero = scene.add_skinned_mesh("hero", head.parts() + body.parts(), material, armature)
    scene.add_morph_target(hero, "blink", head.parts(head.Expression(blink=1)) + body.parts(), armature)
    scene.add_morph_target(hero, "smile", head.parts(head.Expression(smile=1)) + body.parts(), armature)
    scene.add_clip(armature, "idle", loops.IDLE_FRAMES, loops.idle, loops.IDLE_FACE)
    scene.add_clip(armature, "walk", loops.WALK.frames, loops.WALK.stance, loops.CALM_FACE)
    scene.add_clip(armature, "run", loops.RUN.frames, loops.RUN.stance, loops.CALM_FACE)
    scene.add_clip(armature, "attack", attack.FRAMES, attack.stance, loops.CALM_FACE)
    fbx.export(SOURCE / "hero.fbx", [armature, hero], TEXTURE)

    fbx.export(SOURCE / "sword.fbx", [scene.add_mesh("sword", sword.shapes(), material)], TEXTURE)


if __name__ == "__main__":
    main()
