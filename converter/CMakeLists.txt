add_library(sprite3d_cli STATIC cli/command_line.cpp)
sprite3d_configure(sprite3d_cli)
sprite3d_use_private_headers(sprite3d_cli)
target_include_directories(sprite3d_cli PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(sprite3d_cli PRIVATE SPRITE3D_VERSION="${PROJECT_VERSION}")
target_link_libraries(sprite3d_cli PUBLIC sprite3d::sprite3d CLI11::CLI11 fmt::fmt)

sprite3d_add_executable(s3d-info bin
    info/cocos_differences.cpp
    info/json_output.cpp
    info/main.cpp
    info/model_report.cpp
    info/text_output.cpp)
sprite3d_use_private_headers(s3d-info)
target_link_libraries(s3d-info PRIVATE sprite3d_cli sprite3d_headers::rapidjson)
