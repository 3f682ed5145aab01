sprite3d_add_executable(s3d-view bin
    main.cpp
    orbit_camera.cpp
    stage.cpp
    view_options.cpp
    viewer_window.cpp)
target_link_libraries(s3d-view PRIVATE sprite3d::app sprite3d_cli)
