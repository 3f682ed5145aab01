# src/core is a part of sprite3d::formats.

sprite3d_add_library(sprite3d HEADERS . animation assets render scene SOURCES
    animation/animation_layer.cpp
    animation/animator.cpp
    animation/bound_clip.cpp
    animation/clip.cpp
    animation/clip_binder.cpp
    animation/clip_bounds.cpp
    animation/clip_player.cpp
    animation/clocks.cpp
    animation/foreign_clips.cpp
    animation/joint_matching.cpp
    animation/joint_solvers.cpp
    animation/layer_mixing.cpp
    animation/layer_state.cpp
    animation/model_pose.cpp
    animation/model_pose_bounds.cpp
    animation/motion.cpp
    animation/part_shape.cpp
    animation/pose_kernels.cpp
    animation/pose_recipe.cpp
    animation/rig.cpp
    animation/root_motion.cpp
    animation/skeleton.cpp
    animation/spine/bone_tree.cpp
    animation/spine/clip_mixer.cpp
    animation/spine/copy_constraint.cpp
    animation/spine/ik_constraint.cpp
    animation/spine/path_constraint.cpp
    animation/spine/skeleton_clips.cpp
    animation/spine/skeleton_pose.cpp
    animation/spine/spline.cpp
    animation/triangle_tree.cpp
    animation/uniform_keys.cpp
    assets/assets.cpp
    assets/draw_material.cpp
    assets/font.cpp
    assets/glyph_table.cpp
    assets/load_queue.cpp
    assets/load_watch.cpp
    assets/loader.cpp
    assets/model.cpp
    assets/primitives.cpp
    assets/spine_model.cpp
    assets/spine_state.cpp
    assets/sprite_sheet.cpp
    assets/stored_material.cpp
    assets/texture.cpp
    render/batcher.cpp
    render/gl/block_formats.cpp
    render/gl/device.cpp
    render/gl/frame_streams.cpp
    render/gl/gl.cpp
    render/gl/material_binder.cpp
    render/gl/mesh_cache.cpp
    render/gl/morph_texture.cpp
    render/gl/offscreen.cpp
    render/gl/program.cpp
    render/gl/quad_buffer.cpp
    render/gl/retained_cache.cpp
    render/gl/saved_state.cpp
    render/gl/shader_compiler.cpp
    render/gl/shader_key.cpp
    render/gl/shadow_maps.cpp
    render/gl/state_cache.cpp
    render/gl/texture_cache.cpp
    render/mesh_grouper.cpp
    render/quad_vertices.cpp
    render/renderer.cpp
    scene/action_runs.cpp
    scene/billboard.cpp
    scene/box_tree.cpp
    scene/camera.cpp
    scene/canvas.cpp
    scene/child_index.cpp
    scene/child_list.cpp
    scene/composed_actions.cpp
    scene/easing.cpp
    scene/exact_transform.cpp
    scene/extents.cpp
    scene/flat_node.cpp
    scene/frame_planner.cpp
    scene/frame_writer.cpp
    scene/hit_testing.cpp
    scene/label.cpp
    scene/layer_node.cpp
    scene/light.cpp
    scene/light_selection.cpp
    scene/line_breaks.cpp
    scene/mesh.cpp
    scene/model_drawing.cpp
    scene/model_instance.cpp
    scene/node.cpp
    scene/node_tree.cpp
    scene/outlines.cpp
    scene/pass_sequence.cpp
    scene/patches.cpp
    scene/picking.cpp
    scene/pose_batch.cpp
    scene/scene.cpp
    scene/scene_update.cpp
    scene/scene_walk.cpp
    scene/screen.cpp
    scene/shadow_cascades.cpp
    scene/skybox.cpp
    scene/spine/debug_lines.cpp
    scene/spine/drawing.cpp
    scene/spine/instance.cpp
    scene/spine/polygon_mask.cpp
    scene/spine/spine_sprite.cpp
    scene/spine/wardrobe.cpp
    scene/sprite.cpp
    scene/sprite3d.cpp
    scene/sprite_batch_node.cpp
    scene/sprite_quads.cpp
    scene/text_layout.cpp
    scene/timed_actions.cpp
    scene/transforms.cpp
    scene/view.cpp)

# Highway includes it again and again.
set_source_files_properties(animation/pose_kernels.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(sprite3d_sprite3d PUBLIC sprite3d::formats PRIVATE fmt::fmt hwy::hwy)
sprite3d_add_glad(sprite3d_sprite3d)
sprite3d_embed_shaders(sprite3d_sprite3d
    render/shaders/lighting.frag.glsl
    render/shaders/mesh.frag.glsl
    render/shaders/mesh.vert.glsl
    render/shaders/quad.frag.glsl
    render/shaders/quad.vert.glsl
    render/shaders/shadows.frag.glsl
    render/shaders/sky.frag.glsl
    render/shaders/sky.vert.glsl
    render/shaders/surface.frag.glsl
    render/shaders/view.frag.glsl)

if(SPRITE3D_APP)
    sprite3d_add_library(app HEADERS app SOURCES
        app/director.cpp app/input_script.cpp app/scene_stack.cpp app/window.cpp)
    target_link_libraries(sprite3d_app PUBLIC sprite3d::sprite3d PRIVATE fmt::fmt glfw)
    if(SPRITE3D_EGL_FOUND)
        target_sources(sprite3d_app PRIVATE app/headless.cpp)
        target_compile_definitions(sprite3d_app PRIVATE SPRITE3D_HAS_EGL)
        target_link_libraries(sprite3d_app PRIVATE PkgConfig::SPRITE3D_EGL)
    endif()
endif()
