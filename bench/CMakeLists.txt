find_package(OpenGL REQUIRED COMPONENTS GLX)
find_package(PkgConfig REQUIRED)
pkg_check_modules(OGRE REQUIRED IMPORTED_TARGET OGRE)
pkg_get_variable(ogre_plugins OGRE plugindir)

sprite3d_add_executable(s3d-bench bench
    comparison.cpp
    crowd.cpp
    glx_context.cpp
    main.cpp
    ogre_crowd.cpp
    pose.cpp
    skeletons.cpp
    sprites.cpp)
# X11's macros would spoil the files after it.
set_source_files_properties(glx_context.cpp ogre_crowd.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_compile_definitions(s3d-bench PRIVATE SPRITE3D_OGRE_PLUGINS="${ogre_plugins}")
target_link_libraries(s3d-bench PRIVATE
    sprite3d::app sprite3d_fixtures CLI11::CLI11 fmt::fmt OpenGL::GLX PkgConfig::OGRE SDL2::SDL2)
