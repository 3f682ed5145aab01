set(core ${sprite3d_SOURCE_DIR}/src/core)

sprite3d_add_library(formats
    ${core}/diagnostics.cpp
    ${core}/disk.cpp
    ${core}/error.cpp
    ${core}/file_search.cpp
    ${core}/file_source.cpp
    ${core}/geometry.cpp
    ${core}/path.cpp
    ${core}/text.cpp
    ${core}/worker_pool.cpp
    c3/c3_builder.cpp
    c3/c3_mesh.cpp
    c3/c3_vocabulary.cpp
    c3/c3_writing.cpp
    c3/c3b_file.cpp
    c3/c3b_legacy.cpp
    c3/c3b_reader.cpp
    c3/c3b_writer.cpp
    c3/c3t_reader.cpp
    c3/c3t_writer.cpp
    c3/cocos_placement.cpp
    c3/placement.cpp
    gltf/gltf_buffer.cpp
    gltf/gltf_writer.cpp
    image/image.cpp
    image/image_format.cpp
    model/byte_reader.cpp
    model/check_clip.cpp
    model/check_mesh.cpp
    model/model_data.cpp
    model/node_transforms.cpp
    model/read_model.cpp
    model/triangulator.cpp
    model/validator.cpp
    obj/mtl_reader.cpp
    obj/obj_geometry.cpp
    obj/obj_parts.cpp
    obj/obj_reader.cpp
    obj/obj_writer.cpp
    text/decode_text.cpp
    text/json_document.cpp
    text/json_value.cpp
    text/line_reader.cpp)

target_link_libraries(sprite3d_formats
    PUBLIC glm::glm
    PRIVATE fmt::fmt FastFloat::fast_float sprite3d_headers::rapidjson sprite3d_headers::stb Threads::Threads)
