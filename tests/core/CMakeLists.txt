target_sources(s3d-tests PRIVATE
    collision_test.cpp)
