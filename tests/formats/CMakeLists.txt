target_sources(s3d-tests PRIVATE
    damage_test.cpp
    limits_test.cpp
    mobile_textures_test.cpp
    placement_test.cpp
    posed_files_test.cpp
    resaved_test.cpp
    spine_test.cpp
    texture_container_test.cpp)
