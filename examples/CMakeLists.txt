set(arena_sources arena/effects.cpp arena/fight.cpp arena/fighter.cpp arena/main.cpp arena/menus.cpp)
if(EMSCRIPTEN)
    sprite3d_add_executable(example-arena examples ${arena_sources})
    target_link_libraries(example-arena PRIVATE sprite3d::app)
    set(models ${sprite3d_SOURCE_DIR}/models)
    file(GLOB files RELATIVE ${sprite3d_SOURCE_DIR}
        ${models}/*.c3b ${models}/hero.png ${models}/ui.* ${models}/scenery/*.jpg ${models}/scenery/*.png)
    sprite3d_add_page(example-arena
        TITLE "Fox Arena" DESTINATION ${sprite3d_BINARY_DIR}/site/arena BASE_DIR ${sprite3d_SOURCE_DIR} FILES ${files})
    return()
endif()

# Each is also a test: given a path, it draws a picture there, with no window.
function(sprite3d_add_example name libraries)
    sprite3d_add_executable(example-${name} examples ${ARGN})
    target_link_libraries(example-${name} PRIVATE ${libraries})
    if(NOT MSVC)
        # All their time is the library's, and optimising them would only slow the build.
        target_compile_options(example-${name} PRIVATE -O0)
    endif()
    add_test(NAME "example ${name}"
        COMMAND example-${name} ${CMAKE_CURRENT_BINARY_DIR}/${name}.png
        WORKING_DIRECTORY ${sprite3d_SOURCE_DIR})
endfunction()

foreach(name blending crowd first hero hud lighting materials spine)
    sprite3d_add_example(${name} sprite3d::app ${name}.cpp)
endforeach()
sprite3d_add_example(arena sprite3d::app ${arena_sources})
# A game would ship its font. The arena borrows one of the system's for its damage numbers.
find_file(SPRITE3D_ARENA_FONT NAMES DejaVuSans-Bold.ttf arialbd.ttf "Arial Bold.ttf"
    PATHS /usr/share/fonts /System/Library/Fonts "$ENV{WINDIR}/Fonts"
    PATH_SUFFIXES truetype/dejavu dejavu-sans-fonts TTF Supplemental
    DOC "A TrueType font for the arena example")
if(SPRITE3D_ARENA_FONT AND SPRITE3D_TRUETYPE)
    target_compile_definitions(example-arena PRIVATE ARENA_FONT="${SPRITE3D_ARENA_FONT}")
endif()
if(TARGET s3d-convert AND NOT CMAKE_CROSSCOMPILING)
    # The build converts the artist's files, as a game's would.
    sprite3d_convert_models(example-arena-models
        BASE_DIR ${sprite3d_SOURCE_DIR}/models/source
        MODELS *.fbx
        DESTINATION arena-models
        OPTIONS --strict --budget triangles=5000)
    add_dependencies(example-arena example-arena-models)
    target_compile_definitions(example-arena PRIVATE ARENA_MODELS="${CMAKE_CURRENT_BINARY_DIR}/arena-models")
endif()
sprite3d_add_example(guest "sprite3d::sprite3d;SDL2::SDL2" guest.cpp)
