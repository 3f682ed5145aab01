# A recipe for each compiled library but Assimp. In each, `source` is the folder of its sources.

# The decoder alone.
function(add_draco)
    set(folders attributes compression compression/attributes compression/attributes/prediction_schemes
        compression/bit_coders compression/entropy compression/mesh compression/point_cloud core mesh metadata point_cloud)
    list(TRANSFORM folders REPLACE ".+" "src/draco/\\0/*.cc")
    add_static(draco UNITY FILES ${folders} INCLUDE src
        EXCLUDE "[^/]*(_test|test_|_builder)|[^/]*encod(e|er|er_impl|ers_controller|er_factory|ing)\\.cc|mesh_(are|clean|feat|strip|util)")
    target_sources(draco PRIVATE ${source}/src/draco/core/encoder_buffer.cc)
    # Only point clouds need these. sprite3d asks for meshes alone, but the decoder does not link without them.
    set(trees dynamic_integer_points_kd_tree_decoder.cc float_points_tree_decoder.cc)
    list(TRANSFORM trees PREPEND ${source}/src/draco/compression/point_cloud/algorithms/)
    target_sources(draco PRIVATE ${trees})
    set_source_files_properties(${trees} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -Os)

    set(features ATTRIBUTE_INDICES_DEDUPLICATION ATTRIBUTE_VALUES_DEDUPLICATION BACKWARDS_COMPATIBILITY MESH_COMPRESSION
        NORMAL_ENCODING POINT_CLOUD_COMPRESSION PREDICTIVE_EDGEBREAKER STANDARD_EDGEBREAKER)
    list(TRANSFORM features REPLACE ".+" "#define DRACO_\\0_SUPPORTED\n")
    string(JOIN "" features ${features})
    file(CONFIGURE OUTPUT draco/draco_features.h CONTENT "#pragma once\n${features}")
    target_include_directories(draco PRIVATE ${PROJECT_BINARY_DIR})

    install(DIRECTORY ${source}/src/draco ${PROJECT_BINARY_DIR}/draco DESTINATION include FILES_MATCHING PATTERN *.h)
    install_package(draco draco draco::draco)
endfunction()

function(add_fmt)
    add_static(fmt FILES src/format.cc INCLUDE include)
    install_headers(fmt ${source}/include/fmt/*.h)
    install_package(fmt fmt fmt::fmt)
endfunction()

# The modules that read TrueType and OpenType, and draw coverage and distance fields. It needs zlib among the LIBRARIES,
# whose names its own copy would define again.
function(add_freetype)
    add_static(freetype INCLUDE include ../zlib
        DEFINE FT2_BUILD_LIBRARY FT_CONFIG_OPTION_SYSTEM_ZLIB "FT_CONFIG_MODULES_H=<freetype_modules.h>" FILES
        src/autofit/autofit.c src/base/ftbase.c src/base/ftbitmap.c src/base/ftdebug.c src/base/ftinit.c src/base/ftmm.c
        src/base/ftsystem.c src/cff/cff.c src/gzip/ftgzip.c src/psaux/psaux.c src/pshinter/pshinter.c
        src/psnames/psnames.c src/sdf/sdf.c src/sfnt/sfnt.c src/smooth/smooth.c src/truetype/truetype.c)
    file(STRINGS ${source}/include/freetype/config/ftmodule.h modules
        REGEX "^FT_USE_MODULE.* (autofit|tt|cff|ps[a-z]+|sfnt|ft_smooth|ft_sdf|ft_bitmap_sdf)_")
    list(JOIN modules "\n" modules)
    file(CONFIGURE OUTPUT freetype/freetype_modules.h CONTENT "${modules}\n")
    target_include_directories(freetype PRIVATE ${PROJECT_BINARY_DIR}/freetype)
    install(DIRECTORY ${source}/include/ DESTINATION include/freetype2)
    install(TARGETS freetype)
endfunction()

function(add_glfw)
    set(GLFW_BUILD_DOCS OFF CACHE BOOL "")
    set(GLFW_BUILD_EXAMPLES OFF CACHE BOOL "")
    set(GLFW_BUILD_TESTS OFF CACHE BOOL "")
    add_subdirectory(${source} glfw)
endfunction()

function(add_harfbuzz)
    add_static(harfbuzz COLD FILES src/harfbuzz.cc DEFINE HB_NO_BUFFER_SERIALIZE HB_NO_COLOR HB_NO_DRAW HB_NO_MATH
        HB_NO_META HB_NO_NAME HB_NO_OPEN HB_NO_STYLE)
    target_compile_options(harfbuzz PRIVATE -fno-rtti)
    if(NOT EMSCRIPTEN)
        target_compile_options(harfbuzz PRIVATE -fno-exceptions)
    endif()
    install_headers(harfbuzz ${source}/src/hb*.h)
    install(TARGETS harfbuzz)
endfunction()

function(add_hwy)
    add_static(hwy FILES hwy/aligned_allocator.cc hwy/per_target.cc hwy/targets.cc INCLUDE .)
    target_compile_definitions(hwy PUBLIC HWY_STATIC_DEFINE)
    install(DIRECTORY ${source}/hwy DESTINATION include FILES_MATCHING PATTERN *.h)
    install_package(hwy hwy hwy::hwy)
endfunction()

function(add_imgui)
    add_static(imgui COLD UNITY FILES imgui*.cpp misc/cpp/imgui_stdlib.cpp EXCLUDE imgui_demo INCLUDE .)
    install_headers(. ${source}/im*.h ${source}/misc/cpp/imgui_stdlib.h)
    install_package(imgui imgui imgui::imgui)
endfunction()

function(add_meshoptimizer)
    add_static(meshoptimizer FILES src/*.cpp)
    install_headers(. ${source}/src/meshoptimizer.h)
    install_package(meshoptimizer meshoptimizer meshoptimizer::meshoptimizer)
endfunction()

function(add_pugixml)
    add_static(pugixml FILES src/pugixml.cpp)
    install_headers(. ${source}/src/*.hpp)
    install_package(pugixml pugixml pugixml::pugixml)
endfunction()

# An example needs a window, a GL context and events from it.
function(add_sdl2)
    foreach(part AUDIO DIRECTX FILESYSTEM HAPTIC HIDAPI JOYSTICK MISC OPENGLES POWER RENDER SENSOR SHARED TEST VULKAN)
        set(SDL_${part} OFF CACHE BOOL "")
    endforeach()
    set(SDL2_DISABLE_INSTALL OFF CACHE BOOL "")
    set(SDL2_DISABLE_SDL2MAIN ON CACHE BOOL "")
    add_subdirectory(${source} sdl2)
    target_compile_options(SDL2-static PRIVATE $<$<CONFIG:Release>:-O1>)
endfunction()

function(add_webp)
    add_static(webp FILES sharpyuv/*.c src/dec/*.c src/dsp/*.c src/enc/*.c src/utils/*.c
        EXCLUDE "[^/]*_(mips|msa)" INCLUDE .)
    install_headers(webp ${source}/src/webp/*.h)
    install(TARGETS webp)
endfunction()

function(add_zlib)
    add_static(zlib FILES *.c EXCLUDE gz)
    set_target_properties(zlib PROPERTIES OUTPUT_NAME z)
    install_headers(. ${source}/zconf.h ${source}/zlib.h)
    install(TARGETS zlib)
endfunction()
