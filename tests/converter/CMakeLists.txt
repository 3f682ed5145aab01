target_sources(s3d-tests PRIVATE
    clips_test.cpp
    cocos_output_test.cpp
    fbx_test.cpp
    gltf_test.cpp
    harm_test.cpp
    meshes_test.cpp
    morph_conversion_test.cpp
    textures_test.cpp)
