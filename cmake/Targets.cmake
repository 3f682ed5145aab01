# What all of the project's own targets have in common.

function(sprite3d_configure target)
    target_compile_features(${target} PUBLIC cxx_std_20)
    set_target_properties(${target} PROPERTIES
        CXX_EXTENSIONS OFF
        UNITY_BUILD ${SPRITE3D_UNITY_BUILD}
        UNITY_BUILD_BATCH_SIZE 16
        COMPILE_WARNING_AS_ERROR ${SPRITE3D_WARNINGS_AS_ERRORS})
    if(MSVC)
        target_compile_options(${target} PRIVATE /W4 /permissive- /utf-8)
        target_compile_definitions(${target} PRIVATE NOMINMAX)
    else()
        target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion
            -Wdouble-promotion -Wshadow -Wold-style-cast -Wnon-virtual-dtor -Woverloaded-virtual)
    endif()
    if(SPRITE3D_UNITY_BUILD AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
        # It takes the files of a unity build for headers.
        target_compile_options(${target} PRIVATE -Wno-subobject-linkage)
    endif()
endfunction()

# Lets a target include the private headers, as "core/text.h" or "formats/text/json.h".
function(sprite3d_use_private_headers target)
    target_include_directories(${target} PRIVATE ${sprite3d_SOURCE_DIR}/src ${sprite3d_SOURCE_DIR})
endfunction()

# Makes sprite3d::<name> from the sources that follow.
function(sprite3d_add_library name)
    add_library(sprite3d_${name} STATIC ${ARGN})
    add_library(sprite3d::${name} ALIAS sprite3d_${name})
    sprite3d_configure(sprite3d_${name})
    sprite3d_use_private_headers(sprite3d_${name})
    target_include_directories(sprite3d_${name} PUBLIC $<BUILD_INTERFACE:${sprite3d_SOURCE_DIR}/include>)
    # Android games are shared libraries.
    set_target_properties(sprite3d_${name} PROPERTIES POSITION_INDEPENDENT_CODE ON VISIBILITY_INLINES_HIDDEN ON)
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
        target_compile_options(sprite3d_${name} PRIVATE -fno-semantic-interposition)
    endif()
endfunction()

# Makes an executable in <build>/<folder> from the sources that follow.
function(sprite3d_add_executable name folder)
    add_executable(${name} ${ARGN})
    sprite3d_configure(${name})
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${sprite3d_BINARY_DIR}/${folder})
endfunction()
