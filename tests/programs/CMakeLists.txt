target_sources(s3d-tests PRIVATE
    convert_test.cpp
    info_test.cpp
    view_test.cpp)
