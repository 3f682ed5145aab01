sprite3d_add_executable(s3d-bench bench
    comparison.cpp
    instancing.cpp
    main.cpp
    pose.cpp
    skeletons.cpp
    sprites.cpp)
target_link_libraries(s3d-bench PRIVATE sprite3d::app sprite3d_fixtures CLI11::CLI11 fmt::fmt SDL2::SDL2)
