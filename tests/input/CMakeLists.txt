target_sources(s3d-tests PRIVATE
    gamepad_test.cpp
    touch_test.cpp)
