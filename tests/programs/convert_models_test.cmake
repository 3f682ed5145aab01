# Builds a game's models through sprite3d_convert_models, changes them, and checks what the next build converts.
# usage: cmake -DSOURCE=CHECKOUT -DCONVERTER=PROGRAM -DWORK=FOLDER -DGENERATOR=NAME -P convert_models_test.cmake

file(REMOVE_RECURSE "${WORK}")
set(art "${WORK}/my game/art")
foreach(name crate "props/old barrel")
    get_filename_component(stem "${name}" NAME)
    string(REPLACE " " "_" stem "${stem}")
    file(WRITE "${art}/${name}.obj" "mtllib ${stem}.mtl\nusemtl a\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nf 1/1 2/1 3/1\n")
    get_filename_component(folder "${art}/${name}" DIRECTORY)
    file(WRITE "${folder}/${stem}.mtl" "newmtl a\nmap_Kd ${stem}.png\n")
    file(COPY_FILE "${SOURCE}/models/scenery/sky_top.png" "${folder}/${stem}.png")
endforeach()
file(WRITE "${WORK}/my game/CMakeLists.txt" "
    cmake_minimum_required(VERSION 3.25)
    project(game LANGUAGES NONE)
    include(\"${SOURCE}/cmake/sprite3d-models.cmake\")
    sprite3d_convert_models(models BASE_DIR art MODELS *.obj DESTINATION models OPTIONS --strict)")

function(expect_build expected)
    execute_process(COMMAND ${CMAKE_COMMAND} --build "${WORK}/build" OUTPUT_VARIABLE log COMMAND_ERROR_IS_FATAL ANY)
    string(REGEX MATCHALL "Converting [^\n]*(obj|OBJ)" converted "${log}")
    list(TRANSFORM converted REPLACE "Converting " "")
    list(SORT converted)
    if(NOT converted STREQUAL expected)
        message(FATAL_ERROR "expected '${expected}' to be converted, and got:\n${log}")
    endif()
    # An edit must get a later date than the build's files, on file systems that count in seconds too.
    execute_process(COMMAND ${CMAKE_COMMAND} -E sleep 1)
endfunction()

execute_process(COMMAND ${CMAKE_COMMAND} -S "${WORK}/my game" -B "${WORK}/build" -G "${GENERATOR}"
    "-DSPRITE3D_CONVERT=${CONVERTER}" COMMAND_ERROR_IS_FATAL ANY)
expect_build("crate.obj;props/old barrel.obj")
expect_build("")

file(COPY_FILE "${SOURCE}/models/scenery/sky_left.png" "${art}/props/old_barrel.png")
file(TOUCH "${art}/props/old_barrel.png")
expect_build("props/old barrel.obj")
execute_process(COMMAND ${CMAKE_COMMAND} -E compare_files
    "${art}/props/old_barrel.png" "${WORK}/build/models/props/old_barrel.png" COMMAND_ERROR_IS_FATAL ANY)

file(WRITE "${art}/s3d-convert.options" "--scale 2\n")
expect_build("crate.obj;props/old barrel.obj")

file(COPY_FILE "${art}/crate.obj" "${art}/CHEST.OBJ")
expect_build("CHEST.OBJ")

# Without --strict, a model with a missing texture is converted, and again when the texture arrives.
file(READ "${WORK}/my game/CMakeLists.txt" project)
string(REPLACE "OPTIONS --strict" "" project "${project}")
file(WRITE "${WORK}/my game/CMakeLists.txt" "${project}")
file(COPY "${art}/crate.obj" "${art}/crate.mtl" DESTINATION "${art}/late")
execute_process(COMMAND ${CMAKE_COMMAND} --build "${WORK}/build" OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
expect_build("")
file(COPY "${art}/crate.png" DESTINATION "${art}/late")
expect_build("late/crate.obj")
