# Each is also a test: given a path, it draws a picture there, with no window.
foreach(name blending crowd hero hud lighting)
    sprite3d_add_executable(example-${name} examples ${name}.cpp)
    target_link_libraries(example-${name} PRIVATE sprite3d::app)
    add_test(NAME "example ${name}"
        COMMAND example-${name} ${CMAKE_CURRENT_BINARY_DIR}/${name}.png
        WORKING_DIRECTORY ${sprite3d_SOURCE_DIR})
endforeach()
