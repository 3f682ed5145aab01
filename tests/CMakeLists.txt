add_library(sprite3d_test_main STATIC support/main.cpp)
sprite3d_configure(sprite3d_test_main)
target_include_directories(sprite3d_test_main PUBLIC .)
if(NOT MSVC)
    # Optimising test code takes longer than running it.
    target_compile_options(sprite3d_test_main PUBLIC -O0)
endif()
target_link_libraries(sprite3d_test_main PUBLIC Catch2::Catch2)

# Makes a program of test cases from the sources that follow. Each is a test of its own, whose name gets the prefix.
function(sprite3d_add_tests name prefix)
    sprite3d_add_executable(${name} tests ${ARGN})
    target_link_libraries(${name} PRIVATE sprite3d_test_main)
    if(CMAKE_CROSSCOMPILING)
        # An emulator takes long to start a process, so the whole program is one test. The caller may set a filter.
        add_test(NAME ${name} COMMAND ${name} ${test_filter})
    else()
        include(Catch)
        catch_discover_tests(${name} TEST_PREFIX "${prefix}")
    endif()
endfunction()

add_library(sprite3d_test_basics STATIC support/checks.cpp support/scratch.cpp)
sprite3d_configure(sprite3d_test_basics)
target_include_directories(sprite3d_test_basics PUBLIC ${sprite3d_SOURCE_DIR}/src ${sprite3d_SOURCE_DIR})
target_link_libraries(sprite3d_test_basics PUBLIC sprite3d_fixtures sprite3d_test_main FastFloat::fast_float fmt::fmt)

# The tests that draw are also a host that has a glad and an stb of its own.
function(sprite3d_use_studio target)
    sprite3d_generate_glad(sprite3d_host_glad)
    add_library(sprite3d_host_stb OBJECT support/host_stb.cpp)
    set_target_properties(sprite3d_host_stb PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
    target_link_libraries(sprite3d_host_stb PUBLIC sprite3d_headers::stb)
    target_sources(${target} PRIVATE
        support/allocations.cpp
        support/fonts.cpp
        support/gl_host.cpp
        support/gl_spy.cpp
        support/puppet.cpp
        support/skeletons.cpp
        support/sprite_checks.cpp
        support/studio.cpp)
    target_link_libraries(${target} PRIVATE sprite3d_host_glad sprite3d_host_stb sprite3d_test_basics)
    target_compile_definitions(${target} PRIVATE SPRITE3D_MODELS_DIR="${sprite3d_SOURCE_DIR}/models")
endfunction()

if(EMSCRIPTEN)
    include(web/Pages.cmake)
    return()
endif()

# These need only sprite3d::formats.
sprite3d_add_tests(s3d-format-tests formats.
    core/files_test.cpp
    core/geometry_test.cpp
    formats/c3b_test.cpp
    formats/c3t_test.cpp
    formats/detection_test.cpp
    formats/font_test.cpp
    formats/gltf_compression_test.cpp
    formats/gltf_faults_test.cpp
    formats/gltf_scene_test.cpp
    formats/gltf_test.cpp
    formats/gltf_writer_test.cpp
    formats/hdr_test.cpp
    formats/image_test.cpp
    formats/mtl_test.cpp
    formats/obj_test.cpp
    formats/packed_files_test.cpp
    formats/particles_test.cpp
    formats/round_trip_test.cpp
    formats/sheet_test.cpp
    formats/spine_reader_test.cpp
    formats/texel_formats_test.cpp
    formats/validator_test.cpp)
target_link_libraries(s3d-format-tests PRIVATE sprite3d_test_basics)
target_compile_definitions(s3d-format-tests PRIVATE ${SPRITE3D_DECODER_DEFINITIONS})

# These need no GL, so that ThreadSanitizer can judge them.
sprite3d_add_tests(s3d-thread-tests threads. core/worker_pool_test.cpp formats/quick_paths_test.cpp)
target_link_libraries(s3d-thread-tests PRIVATE sprite3d_test_basics)
if(SPRITE3D_RUNTIME)
    target_sources(s3d-thread-tests PRIVATE assets/loading_test.cpp)
    target_link_libraries(s3d-thread-tests PRIVATE sprite3d::sprite3d)
    if(SPRITE3D_TRUETYPE)
        target_sources(s3d-thread-tests PRIVATE assets/shared_font_test.cpp)
    endif()
endif()

if(NOT (SPRITE3D_APP AND SPRITE3D_PROGRAMS))
    return()
endif()

sprite3d_add_tests(s3d-tests "" support/programs.cpp support/workshop.cpp)
sprite3d_use_studio(s3d-tests)
set(folders animation app assets converter core formats input programs render scene viewer)
if(SPRITE3D_TEST_FOLDERS)
    set(folders ${SPRITE3D_TEST_FOLDERS})
endif()
foreach(folder IN LISTS folders)
    add_subdirectory(${folder})
endforeach()
target_link_libraries(s3d-tests PRIVATE sprite3d_fuzz_targets sprite3d::app glfw hwy::hwy)
target_compile_definitions(s3d-tests PRIVATE SPRITE3D_BIN_DIR="$<TARGET_FILE_DIR:s3d-info>")
if(folders MATCHES "converter|programs")
    add_dependencies(s3d-tests s3d-convert s3d-info s3d-view)
endif()

add_subdirectory(manual)
add_subdirectory(releases)
