# The targets and their samples, which the tests run too.
add_library(sprite3d_fuzz_targets STATIC
    converter_samples.cpp gltf_samples.cpp samples.cpp spine_samples.cpp targets.cpp uses.cpp)
sprite3d_configure(sprite3d_fuzz_targets)
sprite3d_use_private_headers(sprite3d_fuzz_targets)
target_compile_definitions(sprite3d_fuzz_targets PRIVATE ${SPRITE3D_DECODER_DEFINITIONS})
target_link_libraries(sprite3d_fuzz_targets PUBLIC sprite3d::import sprite3d::sprite3d sprite3d_fixtures fmt::fmt)
target_include_directories(sprite3d_fuzz_targets PUBLIC ${sprite3d_SOURCE_DIR}/converter)

if(SPRITE3D_FUZZER)
    sprite3d_add_executable(s3d-fuzz fuzz main.cpp)
    sprite3d_use_private_headers(s3d-fuzz)
    target_link_libraries(s3d-fuzz PRIVATE sprite3d_fuzz_targets)
    target_link_options(s3d-fuzz PRIVATE -fsanitize=fuzzer)
endif()
