# Builds the LIBRARIES whose sources lie in SOURCES/<name>, for cross/libraries.sh.
#
# The libraries' own builds make tools, tests and encoders that sprite3d does not use, one file at a time. These recipes
# compile only what it links, in unity builds, and install it under the same package and target names.
cmake_minimum_required(VERSION 3.25)
project(sprite3d_libraries LANGUAGES C CXX)

set(CMAKE_CXX_STANDARD 17)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
string(REPLACE -O3 -O2 CMAKE_C_FLAGS_RELEASE "${CMAKE_C_FLAGS_RELEASE}")
string(REPLACE -O3 -O2 CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
add_compile_options(-w)

# Makes a static library. The patterns of FILES, and the folders of INCLUDE, start from its source folder.
# UNITY compiles the files as one. COLD optimises less, for code that takes longer to compile than it will ever run.
function(add_static name)
    cmake_parse_arguments(PARSE_ARGV 1 given "COLD;UNITY" "EXCLUDE" "DEFINE;FILES;INCLUDE")
    list(TRANSFORM given_FILES PREPEND ${SOURCES}/${name}/)
    list(TRANSFORM given_INCLUDE PREPEND ${SOURCES}/${name}/)
    file(GLOB files ${given_FILES})
    if(given_EXCLUDE)
        list(FILTER files EXCLUDE REGEX "/(${given_EXCLUDE})[^/]*$")
    endif()
    add_library(${name} STATIC ${files})
    set_target_properties(${name} PROPERTIES UNITY_BUILD ${given_UNITY})
    target_compile_definitions(${name} PRIVATE ${given_DEFINE})
    target_include_directories(${name} PRIVATE ${given_INCLUDE})
    if(given_COLD)
        target_compile_options(${name} PRIVATE $<$<CONFIG:Release>:-O1>)
    endif()
endfunction()

# Installs the headers that match the patterns into include/<folder>.
function(install_headers folder)
    file(GLOB headers ${ARGN})
    install(FILES ${headers} DESTINATION include/${folder})
endfunction()

# Installs a target so that find_package(<package> CONFIG) gives it as <exported>.
function(install_package target package exported)
    set_target_properties(${target} PROPERTIES EXPORT_NAME ${exported})
    install(TARGETS ${target} EXPORT ${package} INCLUDES DESTINATION include)
    install(EXPORT ${package} FILE ${package}Config.cmake DESTINATION lib/cmake/${package})
endfunction()

include(assimp.cmake)
include(compiled.cmake)
include(header_only.cmake)

foreach(library IN LISTS LIBRARIES)
    set(source ${SOURCES}/${library})
    cmake_language(CALL add_${library})
endforeach()
