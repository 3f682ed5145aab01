# Each release has a folder: a program that uses its whole API, and files that it wrote. They are never edited.
if(WIN32)
    # That test asks for OpenGL ES, which Wine lacks.
    set(test_filter "~the director")
endif()
sprite3d_add_tests(s3d-release-tests release.
    1.0/animation.cpp
    1.0/app.cpp
    1.0/assets.cpp
    1.0/core.cpp
    1.0/files.cpp
    1.0/flat_nodes.cpp
    1.0/scene.cpp
    1.1/assets.cpp
    1.1/drawing.cpp
    1.1/files.cpp
    1.1/input.cpp
    1.1/nodes.cpp
    1.1/particles.cpp
    run_converter.cpp
    ../support/programs.cpp)
if(SPRITE3D_MESHOPT)
    target_sources(s3d-release-tests PRIVATE 1.1/meshopt.cpp)
endif()
if(SPRITE3D_TRUETYPE)
    target_sources(s3d-release-tests PRIVATE 1.1/true_type.cpp)
endif()
if(SPRITE3D_WEBP)
    target_sources(s3d-release-tests PRIVATE 1.1/webp.cpp)
endif()
add_dependencies(s3d-release-tests s3d-convert)
target_link_libraries(s3d-release-tests PRIVATE sprite3d::app sprite3d::import sprite3d_test_basics)
target_compile_definitions(s3d-release-tests PRIVATE
    SPRITE3D_BIN_DIR="$<TARGET_FILE_DIR:s3d-convert>"
    SPRITE3D_MODELS_DIR="${sprite3d_SOURCE_DIR}/models"
    SPRITE3D_RELEASES_DIR="${CMAKE_CURRENT_SOURCE_DIR}")

add_library(sprite3d_host_macros OBJECT host_macros.cpp)
set_target_properties(sprite3d_host_macros PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
target_link_libraries(sprite3d_host_macros PRIVATE sprite3d::app sprite3d::import)
