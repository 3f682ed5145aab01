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
    1.0/scene.cpp)
target_link_libraries(s3d-release-tests PRIVATE sprite3d::app sprite3d::import)
target_compile_definitions(s3d-release-tests PRIVATE
    SPRITE3D_MODELS_DIR="${sprite3d_SOURCE_DIR}/models"
    SPRITE3D_RELEASES_DIR="${CMAKE_CURRENT_SOURCE_DIR}")

add_library(sprite3d_host_macros OBJECT host_macros.cpp)
set_target_properties(sprite3d_host_macros PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
target_link_libraries(sprite3d_host_macros PRIVATE sprite3d::app sprite3d::import)
