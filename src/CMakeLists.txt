# src/core is a part of sprite3d::formats.

sprite3d_add_library(sprite3d HEADERS . animation assets input render scene SOURCES
    animation/animation_layer.cpp
    animation/animator.cpp
    animation/bind_pose.cpp
    animation/bound_clip.cpp
    animation/clip.cpp
    animation/clip_binder.cpp
    animation/clip_bounds.cpp
    animation/clip_player.cpp
    animation/clocks.cpp
    animation/foreign_clips.cpp
    animation/frame_keys.cpp
    animation/frame_times.cpp
    animation/humanoid.cpp
    animation/joint_matching.cpp
    animation/joint_solvers.cpp
    animation/layer_mixing.cpp
    animation/layer_state.cpp
    animation/model_pose.cpp
    animation/model_pose_bounds.cpp
    animation/motion.cpp
    animation/palette_builder.cpp
    animation/part_shape.cpp
    animation/pose_kernels.cpp
    animation/pose_recipe.cpp
    animation/rest_match.cpp
    animation/retargeting.cpp
    animation/rig.cpp
    animation/root_motion.cpp
    animation/skeleton.cpp
    animation/skin_clusters.cpp
    animation/spine/bone_tree.cpp
    animation/spine/clip_mixer.cpp
    animation/spine/ik_constraint.cpp
    animation/spine/path_constraint.cpp
    animation/spine/skeleton_bounds.cpp
    animation/spine/skeleton_clips.cpp
    animation/spine/skeleton_pose.cpp
    animation/spine/spline.cpp
    animation/spine/transform_constraint.cpp
    animation/track_range.cpp
    animation/triangle_tree.cpp
    assets/assets.cpp
    assets/draw_material.cpp
    assets/environment.cpp
    assets/font.cpp
    assets/frame_run.cpp
    assets/glsl_statements.cpp
    assets/glyph_atlas.cpp
    assets/glyph_table.cpp
    assets/instance_uniforms.cpp
    assets/light_cube.cpp
    assets/load_queue.cpp
    assets/load_watch.cpp
    assets/loader.cpp
    assets/model.cpp
    assets/particle_effect.cpp
    assets/primitives.cpp
    assets/shader.cpp
    assets/spine_model.cpp
    assets/spine_state.cpp
    assets/sprite_sheet.cpp
    assets/stored_material.cpp
    assets/texture.cpp
    render/batcher.cpp
    render/gl/block_formats.cpp
    render/gl/device.cpp
    render/gl/effect_chain.cpp
    render/gl/frame_streams.cpp
    render/gl/gl.cpp
    render/gl/light_textures.cpp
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
    render/gl/shader_source.cpp
    render/gl/shadow_maps.cpp
    render/gl/state_cache.cpp
    render/gl/texture_cache.cpp
    render/hull_directions.cpp
    render/light_clusters.cpp
    render/mesh_grouper.cpp
    render/quad_vertices.cpp
    render/renderer.cpp
    render/state_sorter.cpp
    scene/action_runs.cpp
    scene/billboard.cpp
    scene/box_tree.cpp
    scene/camera.cpp
    scene/canvas.cpp
    scene/child_index.cpp
    scene/child_list.cpp
    scene/composed_actions.cpp
    scene/draw_cache.cpp
    scene/draw_cache_drawing.cpp
    scene/easing.cpp
    scene/exact_transform.cpp
    scene/extents.cpp
    scene/flat_node.cpp
    scene/flipbook.cpp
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
    scene/node_actions.cpp
    scene/node_tree.cpp
    scene/outlines.cpp
    scene/particles/particle_emitter.cpp
    scene/particles/particle_pool.cpp
    scene/particles/particle_quads.cpp
    scene/particles/ribbon_path.cpp
    scene/particles/ribbon_trail.cpp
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
    scene/spine/skin_set.cpp
    scene/spine/spine_sprite.cpp
    scene/spot_shadow.cpp
    scene/sprite.cpp
    scene/sprite3d.cpp
    scene/sprite_batch_node.cpp
    scene/sprite_fill.cpp
    scene/sprite_quads.cpp
    scene/subtree_prefetch.cpp
    scene/text_layout.cpp
    scene/timed_actions.cpp
    scene/transforms.cpp
    scene/view.cpp
    input/input_collector.cpp
    input/touch_tracker.cpp)

# Highway includes it again and again.
set_source_files_properties(animation/pose_kernels.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_SYSTEM_PROCESSOR MATCHES "AMD64|x86_64")
    # On Windows, GCC spills AVX vectors with aligned moves to a stack that it does not align.
    set_source_files_properties(animation/pose_kernels.cpp PROPERTIES COMPILE_FLAGS -Wa,-muse-unaligned-vector-move)
endif()
target_link_libraries(sprite3d_sprite3d PUBLIC sprite3d::formats PRIVATE fmt::fmt hwy::hwy)
sprite3d_add_glad(sprite3d_sprite3d)
sprite3d_embed_shaders(sprite3d_sprite3d
    render/shaders/blur.frag.glsl
    render/shaders/classic.frag.glsl
    render/shaders/effect.frag.glsl
    render/shaders/environment.frag.glsl
    render/shaders/instances.frag.glsl
    render/shaders/lighting.frag.glsl
    render/shaders/mesh.frag.glsl
    render/shaders/mesh.vert.glsl
    render/shaders/mesh_inputs.frag.glsl
    render/shaders/physical.frag.glsl
    render/shaders/quad.frag.glsl
    render/shaders/quad.vert.glsl
    render/shaders/screen.vert.glsl
    render/shaders/shadows.frag.glsl
    render/shaders/sky.frag.glsl
    render/shaders/sky.vert.glsl
    render/shaders/sprite.frag.glsl
    render/shaders/surface.frag.glsl
    render/shaders/tone.frag.glsl
    render/shaders/vertex.vert.glsl
    render/shaders/view.frag.glsl
    render/shaders/world.frag.glsl)

if(SPRITE3D_APP)
    sprite3d_add_library(app HEADERS app SOURCES
        app/director.cpp app/input_script.cpp app/scene_stack.cpp)
    target_link_libraries(sprite3d_app PUBLIC sprite3d::sprite3d PRIVATE fmt::fmt)
    if(EMSCRIPTEN)
        set(calls ${CMAKE_CURRENT_SOURCE_DIR}/app/page/canvas_calls.js)
        target_sources(sprite3d_app PRIVATE app/page/canvas.cpp app/page/page_events.cpp)
        target_link_options(sprite3d_app INTERFACE
            -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sEXPORT_EXCEPTION_HANDLING_HELPERS
            "--js-library=$<BUILD_INTERFACE:${calls}>$<INSTALL_INTERFACE:$<INSTALL_PREFIX>/lib/sprite3d/canvas_calls.js>")
        set_property(TARGET sprite3d_app PROPERTY INTERFACE_LINK_DEPENDS $<BUILD_INTERFACE:${calls}>)
    else()
        target_sources(sprite3d_app PRIVATE app/glfw_gamepads.cpp app/window.cpp)
        target_link_libraries(sprite3d_app PRIVATE glfw)
    endif()
    if(SPRITE3D_EGL_FOUND)
        target_sources(sprite3d_app PRIVATE app/headless.cpp)
        target_compile_definitions(sprite3d_app PRIVATE SPRITE3D_HAS_EGL)
        target_link_libraries(sprite3d_app PRIVATE PkgConfig::SPRITE3D_EGL)
    endif()
endif()
