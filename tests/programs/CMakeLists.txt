target_sources(s3d-tests PRIVATE
    build_step_test.cpp
    convert_test.cpp
    info_test.cpp
    view_test.cpp)
