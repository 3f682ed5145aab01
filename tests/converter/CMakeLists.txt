target_sources(s3d-tests PRIVATE
    assimp_formats_test.cpp
    clips_test.cpp
    cocos_output_test.cpp
    engine_test.cpp
    fbx_content_test.cpp
    fbx_test.cpp
    gltf_test.cpp
    harm_test.cpp
    meshes_test.cpp
    morph_conversion_test.cpp
    textures_test.cpp)
