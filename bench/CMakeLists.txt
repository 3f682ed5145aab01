find_package(OpenGL REQUIRED COMPONENTS GLX)
find_package(tinyobjloader CONFIG REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(OGRE REQUIRED IMPORTED_TARGET OGRE)
pkg_get_variable(ogre_plugins OGRE plugindir)

# Clang takes the DOM of rapidjson 1.1 only if it skips unused templates, so .ci/run lints this file by itself.
add_library(sprite3d_bare_json OBJECT bare_json.cpp)
sprite3d_configure(sprite3d_bare_json)
set_target_properties(sprite3d_bare_json PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
target_compile_options(sprite3d_bare_json PRIVATE
    "$<$<CXX_COMPILER_ID:Clang>:-fdelayed-template-parsing;-Wno-delayed-template-parsing-in-cxx20>")
target_link_libraries(sprite3d_bare_json PRIVATE sprite3d_headers::rapidjson)

sprite3d_add_executable(s3d-bench bench
    comparison.cpp
    crowd.cpp
    emitter.cpp
    gltf.cpp
    glx_context.cpp
    growth.cpp
    level.cpp
    load.cpp
    main.cpp
    ogre_crowd.cpp
    ogre_window.cpp
    particles.cpp
    peak_memory.cpp
    pose.cpp
    readers.cpp
    real_keys.cpp
    sample_files.cpp
    savings.cpp
    skeletons.cpp
    sprites.cpp
    start.cpp)
# Their headers would spoil the files after them.
set_source_files_properties(glx_context.cpp level.cpp ogre_crowd.cpp ogre_window.cpp
    PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_compile_definitions(s3d-bench PRIVATE
    SPRITE3D_MODELS_DIR="${sprite3d_SOURCE_DIR}/models"
    SPRITE3D_OGRE_PLUGINS="${ogre_plugins}"
    SPRITE3D_VIEWER="$<TARGET_FILE:s3d-view>")
add_dependencies(s3d-bench s3d-view)
target_link_libraries(s3d-bench PRIVATE
    sprite3d::app sprite3d_fixtures assimp::assimp CLI11::CLI11 fmt::fmt OpenGL::GLX PkgConfig::OGRE SDL2::SDL2
    sprite3d_bare_json tinyobjloader::tinyobjloader)
sprite3d_use_private_headers(s3d-bench)
