target_sources(s3d-tests PRIVATE
    build_step_test.cpp
    convert_test.cpp
    info_test.cpp
    isolation_test.cpp
    rebuild_test.cpp
    version_test.cpp
    view_test.cpp)

sprite3d_add_executable(s3d-test-jobs tests test_jobs.cpp)
target_link_libraries(s3d-test-jobs PRIVATE sprite3d_cli)
add_dependencies(s3d-tests s3d-test-jobs)
target_compile_definitions(s3d-tests PRIVATE SPRITE3D_TEST_JOBS="$<TARGET_FILE:s3d-test-jobs>")

if(CMAKE_CROSSCOMPILING)
    return()
endif()
add_test(NAME "a game's build converts the models that have changed"
    COMMAND ${CMAKE_COMMAND} -DSOURCE=${sprite3d_SOURCE_DIR} -DCONVERTER=$<TARGET_FILE:s3d-convert>
        -DWORK=${CMAKE_CURRENT_BINARY_DIR}/game "-DGENERATOR=${CMAKE_GENERATOR}"
        -P ${CMAKE_CURRENT_SOURCE_DIR}/convert_models_test.cmake)
