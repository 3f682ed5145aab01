sprite3d_add_library(import HEADERS import SOURCES
    convert/budgets.cpp
    convert/build_record.cpp
    convert/conversion.cpp
    convert/convert_model.cpp
    convert/folder_lock.cpp
    convert/output_files.cpp
    convert/texture_ownership.cpp
    import/assimp_file.cpp
    import/assimp_import.cpp
    import/assimp_materials.cpp
    import/assimp_meshes.cpp
    import/assimp_tree.cpp
    import/collada_file.cpp
    import/fbx/fbx6_objects.cpp
    import/fbx/fbx_baking.cpp
    import/fbx/fbx_binary.cpp
    import/fbx/fbx_clean_document.cpp
    import/fbx/fbx_curve.cpp
    import/fbx/fbx_decimal_commas.cpp
    import/fbx/fbx_document.cpp
    import/fbx/fbx_geometry.cpp
    import/fbx/fbx_import.cpp
    import/fbx/fbx_keys.cpp
    import/fbx/fbx_materials.cpp
    import/fbx/fbx_morphs.cpp
    import/fbx/fbx_node.cpp
    import/fbx/fbx_objects.cpp
    import/fbx/fbx_physical_materials.cpp
    import/fbx/fbx_records.cpp
    import/fbx/fbx_take.cpp
    import/fbx/fbx_text.cpp
    import/fbx/fbx_textures.cpp
    import/fbx/fbx_tree.cpp
    import/fbx/fbx_visibility.cpp
    import/importer.cpp
    import/scan_files.cpp
    import/source_tree.cpp
    passes/classic_materials.cpp
    passes/clip_edit.cpp
    passes/clip_merging.cpp
    passes/cocos_fit.cpp
    passes/cocos_materials.cpp
    passes/cocos_tree.cpp
    passes/color_atlas.cpp
    passes/engine_faults.cpp
    passes/gltf_fit.cpp
    passes/hidden_meshes.cpp
    passes/image_encoders.cpp
    passes/key_edit.cpp
    passes/key_reduction.cpp
    passes/mesh_edit.cpp
    passes/mirrored_repeat.cpp
    passes/morph_edit.cpp
    passes/normals.cpp
    passes/obj_fit.cpp
    passes/parts.cpp
    passes/quantization.cpp
    passes/retarget.cpp
    passes/simplification.cpp
    passes/splitting.cpp
    passes/texture_editor.cpp
    passes/texture_output.cpp
    passes/textures.cpp)
target_include_directories(sprite3d_import PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(sprite3d_import
    PUBLIC sprite3d::formats
    PRIVATE sprite3d::sprite3d assimp::assimp fmt::fmt meshoptimizer::meshoptimizer pugixml::pugixml ZLIB::ZLIB
        "$<BUILD_INTERFACE:FastFloat::fast_float;sprite3d_headers::rapidjson;sprite3d_headers::stb>")

# windows.h must not reach the other files.
set_source_files_properties(convert/folder_lock.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# stb's encoders come with macros, and the others are optional.
set_source_files_properties(passes/image_encoders.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
    COMPILE_DEFINITIONS "SPRITE3D_HAS_WEBP=$<BOOL:${SPRITE3D_WEBP}>;SPRITE3D_HAS_ASTC=$<BOOL:${SPRITE3D_ASTC}>")
if(SPRITE3D_WEBP)
    target_link_libraries(sprite3d_import PRIVATE sprite3d_decoders::webp)
endif()
if(SPRITE3D_ASTC)
    target_link_libraries(sprite3d_import PRIVATE astcenc::astcenc)
endif()

if(NOT SPRITE3D_PROGRAMS)
    return()
endif()

# What the three programs have in common.
add_library(sprite3d_cli STATIC cli/cocos_look.cpp cli/file_kind.cpp cli/reporting.cpp)
sprite3d_configure(sprite3d_cli)
sprite3d_use_private_headers(sprite3d_cli)
target_include_directories(sprite3d_cli PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(sprite3d_cli PUBLIC sprite3d::sprite3d sprite3d::import fmt::fmt)
if(EMSCRIPTEN)
    # A page has no command line and no processes.
    return()
endif()
target_sources(sprite3d_cli PRIVATE cli/command_line.cpp cli/isolation.cpp)
target_compile_definitions(sprite3d_cli PRIVATE SPRITE3D_VERSION="${PROJECT_VERSION}")
target_link_libraries(sprite3d_cli PUBLIC CLI11::CLI11)
if(WIN32)
    target_sources(sprite3d_cli PRIVATE cli/child_process_windows.cpp)
    set_source_files_properties(cli/child_process_windows.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
else()
    target_sources(sprite3d_cli PRIVATE cli/child_process_posix.cpp)
endif()

sprite3d_add_executable(s3d-info bin
    info/cocos_differences.cpp
    info/font_report.cpp
    info/json_output.cpp
    info/main.cpp
    info/model_report.cpp
    info/particle_report.cpp
    info/spine_report.cpp
    info/text_output.cpp)
sprite3d_use_private_headers(s3d-info)
target_link_libraries(s3d-info PRIVATE sprite3d_cli sprite3d_headers::rapidjson)

sprite3d_add_executable(s3d-convert bin
    convert/arguments.cpp
    convert/job_plan.cpp
    convert/main.cpp
    convert/options_file.cpp
    convert/report.cpp
    convert/settings.cpp
    convert/summary.cpp
    convert/text_lines.cpp)
sprite3d_use_private_headers(s3d-convert)
target_compile_definitions(s3d-convert PRIVATE SPRITE3D_VERSION="${PROJECT_VERSION}")
target_link_libraries(s3d-convert PRIVATE sprite3d_cli sprite3d_headers::rapidjson)
