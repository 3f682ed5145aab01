# Which parts are built. By itself the project builds all; as a subproject, the libraries whose needs are met.

include(CMakeDependentOption)

# Finds a package, unless a host has a copy of its own that gives the target.
macro(sprite3d_find package target)
    if(NOT TARGET ${target})
        find_package(${package} CONFIG ${ARGN})
    endif()
endmacro()

# What is missing today is not cached, so that installing it is enough.
if(NOT PROJECT_IS_TOP_LEVEL AND NOT DEFINED SPRITE3D_RUNTIME)
    sprite3d_find(hwy hwy::hwy QUIET)
    find_program(SPRITE3D_GLAD glad DOC "The generator of glad 2")
    if(NOT (TARGET hwy::hwy AND SPRITE3D_GLAD))
        message(STATUS "sprite3d: Highway or glad is missing, so there is only sprite3d::formats")
        set(SPRITE3D_RUNTIME OFF)
    endif()
endif()
option(SPRITE3D_RUNTIME "Build sprite3d::sprite3d: animation, assets, scene and renderer" ON)

if(NOT PROJECT_IS_TOP_LEVEL AND SPRITE3D_RUNTIME AND NOT DEFINED SPRITE3D_APP AND NOT EMSCRIPTEN)
    sprite3d_find(glfw3 glfw QUIET)
    if(NOT TARGET glfw)
        message(STATUS "sprite3d: GLFW is missing, so there is no sprite3d::app")
        set(SPRITE3D_APP OFF)
    endif()
endif()
cmake_dependent_option(SPRITE3D_APP "Build sprite3d::app, which needs GLFW" ON SPRITE3D_RUNTIME OFF)
cmake_dependent_option(SPRITE3D_IMPORT "Build sprite3d::import, which needs Assimp" ${PROJECT_IS_TOP_LEVEL}
    SPRITE3D_RUNTIME OFF)
cmake_dependent_option(SPRITE3D_PROGRAMS "Build the programs" ${PROJECT_IS_TOP_LEVEL} SPRITE3D_IMPORT OFF)
cmake_dependent_option(SPRITE3D_EXAMPLES "Build the examples" ${PROJECT_IS_TOP_LEVEL} SPRITE3D_APP OFF)
option(SPRITE3D_TESTS "Build the tests of those parts" ${PROJECT_IS_TOP_LEVEL})
set(SPRITE3D_TEST_FOLDERS "" CACHE STRING "The folders of tests/ that s3d-tests holds; all if it is empty")
cmake_dependent_option(SPRITE3D_BENCHMARKS "Build the benchmarks, which need their peers" OFF
    "SPRITE3D_APP;SPRITE3D_PROGRAMS" OFF)
cmake_dependent_option(SPRITE3D_FUZZER "Build s3d-fuzz, which needs Clang's libFuzzer" OFF SPRITE3D_PROGRAMS OFF)
option(SPRITE3D_INSTALL "Add install rules" ${PROJECT_IS_TOP_LEVEL})
option(SPRITE3D_UNITY_BUILD "Compile several files as one, which makes a full build three times as fast" ON)
option(SPRITE3D_WARNINGS_AS_ERRORS "Fail on compiler warnings" OFF)
