target_sources(s3d-tests PRIVATE
    build_step_test.cpp
    convert_test.cpp
    info_test.cpp
    rebuild_test.cpp
    view_test.cpp)

add_test(NAME "a game's build converts the models that have changed"
    COMMAND ${CMAKE_COMMAND} -DSOURCE=${sprite3d_SOURCE_DIR} -DCONVERTER=$<TARGET_FILE:s3d-convert>
        -DWORK=${CMAKE_CURRENT_BINARY_DIR}/game "-DGENERATOR=${CMAKE_GENERATOR}"
        -P ${CMAKE_CURRENT_SOURCE_DIR}/convert_models_test.cmake)
