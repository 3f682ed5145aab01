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
    size_test.cpp
    texture_output_test.cpp
    textures_test.cpp)
target_compile_definitions(s3d-tests PRIVATE SPRITE3D_HAS_WEBP=$<BOOL:${SPRITE3D_WEBP}>
    SPRITE3D_HAS_ASTC=$<BOOL:${SPRITE3D_ASTC}>)
