# What all of the project's own targets have in common.

function(sprite3d_configure target)
    target_compile_features(${target} PUBLIC cxx_std_20)
    set_target_properties(${target} PROPERTIES
        CXX_EXTENSIONS OFF
        UNITY_BUILD ${SPRITE3D_UNITY_BUILD}
        UNITY_BUILD_BATCH_SIZE 40
        COMPILE_WARNING_AS_ERROR ${SPRITE3D_WARNINGS_AS_ERRORS})
    if(MSVC)
        target_compile_options(${target} PRIVATE /W4 /permissive- /utf-8 /bigobj)
        target_compile_definitions(${target} PRIVATE NOMINMAX _CRT_SECURE_NO_WARNINGS)
    else()
        target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion
            -Wdouble-promotion -Wshadow -Wold-style-cast -Wnon-virtual-dtor -Woverloaded-virtual)
    endif()
    if(MINGW)
        target_compile_options(${target} PRIVATE $<$<COMPILE_LANGUAGE:CXX>:-Wa,-mbig-obj>)
    endif()
    if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang" AND NOT MSVC)
        # It blames us for what libstdc++'s stable_sort calls.
        target_compile_options(${target} PRIVATE -Wno-deprecated-declarations)
    endif()
    if(EMSCRIPTEN)
        # With 32-bit pointers, these object to every 32-bit index that is added to an iterator.
        target_compile_options(${target} PRIVATE -Wno-sign-conversion -Wno-sign-compare)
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

# Makes sprite3d::<name>. Its public headers are those in the HEADERS folders of include/sprite3d.
function(sprite3d_add_library name)
    cmake_parse_arguments(PARSE_ARGV 1 given "" "" "HEADERS;SOURCES")
    add_library(sprite3d_${name} STATIC ${given_SOURCES})
    add_library(sprite3d::${name} ALIAS sprite3d_${name})
    set_target_properties(sprite3d_${name} PROPERTIES EXPORT_NAME ${name})
    sprite3d_configure(sprite3d_${name})
    sprite3d_use_private_headers(sprite3d_${name})
    foreach(folder IN LISTS given_HEADERS)
        file(GLOB headers CONFIGURE_DEPENDS ${sprite3d_SOURCE_DIR}/include/sprite3d/${folder}/*.h)
        target_sources(sprite3d_${name} PUBLIC
            FILE_SET HEADERS BASE_DIRS ${sprite3d_SOURCE_DIR}/include FILES ${headers})
    endforeach()
    if(NOT PROJECT_IS_TOP_LEVEL AND NOT SPRITE3D_INSTALL)
        set_target_properties(sprite3d_${name} PROPERTIES EXCLUDE_FROM_ALL ON)
    endif()
    if(NOT EMSCRIPTEN)
        # Android games are shared libraries.
        set_target_properties(sprite3d_${name} PROPERTIES POSITION_INDEPENDENT_CODE ON VISIBILITY_INLINES_HIDDEN ON)
    endif()
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
        target_compile_options(sprite3d_${name} PRIVATE -fno-semantic-interposition)
    endif()
endfunction()

# Makes an executable in <build>/<folder> from the sources that follow.
function(sprite3d_add_executable name folder)
    add_executable(${name} ${ARGN})
    sprite3d_configure(${name})
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${sprite3d_BINARY_DIR}/${folder})
    # With the manifest, arguments arrive in UTF-8, as all paths here are.
    if(MSVC)
        target_sources(${name} PRIVATE ${sprite3d_SOURCE_DIR}/cmake/utf8.manifest)
    elseif(MINGW)
        target_sources(${name} PRIVATE ${sprite3d_SOURCE_DIR}/cmake/utf8.rc)
    endif()
endfunction()
