target_sources(s3d-tests PRIVATE
    viewer_test.cpp)
target_link_libraries(s3d-tests PRIVATE sprite3d_viewer)
