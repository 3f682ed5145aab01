target_sources(s3d-tests PRIVATE
    viewer_test.cpp)
