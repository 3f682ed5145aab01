target_sources(s3d-tests PRIVATE
    director_test.cpp)
