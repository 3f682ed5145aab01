set(core ${sprite3d_SOURCE_DIR}/src/core)

sprite3d_add_library(formats HEADERS core formats SOURCES
    ${core}/axes.cpp
    ${core}/confined_source.cpp
    ${core}/diagnostics.cpp
    ${core}/disk.cpp
    ${core}/error.cpp
    ${core}/file_buffer.cpp
    ${core}/file_search.cpp
    ${core}/file_source.cpp
    ${core}/geometry.cpp
    ${core}/legacy_text.cpp
    ${core}/obb.cpp
    ${core}/path.cpp
    ${core}/ray.cpp
    ${core}/real_path.cpp
    ${core}/text.cpp
    ${core}/worker_pool.cpp
    bmfont/binary_font.cpp
    bmfont/font_builder.cpp
    bmfont/font_detection.cpp
    bmfont/font_validator.cpp
    bmfont/json_font.cpp
    bmfont/read_font.cpp
    bmfont/text_font.cpp
    bmfont/xml_font.cpp
    c3/c3_builder.cpp
    c3/c3_mesh.cpp
    c3/c3_morphs.cpp
    c3/c3_vocabulary.cpp
    c3/c3_writing.cpp
    c3/c3b_clip.cpp
    c3/c3b_file.cpp
    c3/c3b_legacy.cpp
    c3/c3b_reader.cpp
    c3/c3b_writer.cpp
    c3/c3t_reader.cpp
    c3/c3t_writer.cpp
    c3/cocos_placement.cpp
    c3/placement.cpp
    gltf/draco_primitive.cpp
    gltf/gltf_accessor.cpp
    gltf/gltf_buffer.cpp
    gltf/gltf_data.cpp
    gltf/gltf_extensions.cpp
    gltf/gltf_file.cpp
    gltf/gltf_json.cpp
    gltf/gltf_morphs.cpp
    gltf/gltf_writer.cpp
    gltf/meshopt_encoding.cpp
    gltf/meshopt_view.cpp
    gltf/read_animations.cpp
    gltf/read_cameras_and_lights.cpp
    gltf/read_gltf.cpp
    gltf/read_materials.cpp
    gltf/read_meshes.cpp
    gltf/read_vertices.cpp
    gltf/write_cameras_and_lights.cpp
    gltf/write_materials.cpp
    image/alpha_twin.cpp
    image/astc_reader.cpp
    image/compressed_image.cpp
    image/dds_reader.cpp
    image/hdr_reader.cpp
    image/image.cpp
    image/image_format.cpp
    image/inflate.cpp
    image/ktx_reader.cpp
    image/packed_image.cpp
    image/pixel_conversion.cpp
    image/pkm_reader.cpp
    image/pvr_reader.cpp
    image/texture_container.cpp
    image/webp.cpp
    model/byte_reader.cpp
    model/check_clip.cpp
    model/check_material.cpp
    model/check_mesh.cpp
    model/garbled_names.cpp
    model/geometry_warnings.cpp
    model/influences.cpp
    model/material_rules.cpp
    model/mesh_transform.cpp
    model/mirrors.cpp
    model/model_data.cpp
    model/morphs.cpp
    model/node_transforms.cpp
    model/read_model.cpp
    model/triangulator.cpp
    model/unique_names.cpp
    model/validator.cpp
    obj/mtl_reader.cpp
    obj/obj_block.cpp
    obj/obj_geometry.cpp
    obj/obj_parts.cpp
    obj/obj_reader.cpp
    obj/obj_writer.cpp
    plist/plist_file.cpp
    plist/plist_value.cpp
    plist/read_particles.cpp
    plist/read_sheet.cpp
    plist/sheet_frame.cpp
    spine/atlas.cpp
    spine/read_clips.cpp
    spine/read_constraints.cpp
    spine/read_skeleton.cpp
    spine/read_skins.cpp
    spine/skeleton_builder.cpp
    spine/timeline.cpp
    text/decode_text.cpp
    text/file_signatures.cpp
    text/gbk_warning.cpp
    text/json_document.cpp
    text/json_value.cpp
    text/line_reader.cpp
    text/whole_file.cpp
    truetype/typeface.cpp
    text/xml.cpp)

target_link_libraries(sprite3d_formats
    PUBLIC glm::glm
    PRIVATE fmt::fmt pugixml::pugixml Threads::Threads
        "$<BUILD_INTERFACE:FastFloat::fast_float;sprite3d_headers::rapidjson;sprite3d_headers::stb>")

target_compile_definitions(sprite3d_formats PRIVATE ${SPRITE3D_DECODER_DEFINITIONS})
target_link_libraries(sprite3d_formats PRIVATE ${SPRITE3D_DECODER_TARGETS})
# The viewer's page links another build of it.
set_source_files_properties(truetype/typeface.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# Draco's headers define macros with common names.
set_source_files_properties(gltf/draco_primitive.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# windows.h must not reach the other files.
set_source_files_properties(${core}/legacy_text.cpp ${core}/real_path.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# For names in GBK. Windows has a converter of its own.
if(Iconv_FOUND AND NOT WIN32)
    set_source_files_properties(${core}/legacy_text.cpp PROPERTIES COMPILE_DEFINITIONS SPRITE3D_HAS_ICONV)
    target_link_libraries(sprite3d_formats PRIVATE Iconv::Iconv)
endif()
