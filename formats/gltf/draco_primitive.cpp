#include "formats/gltf/draco_primitive.h"

#include <stdexcept>

#include "core/diagnostics.h"
#include "core/text.h"

#if SPRITE3D_HAS_DRACO
#include <draco/compression/decode.h>
#include <draco/compression/point_cloud/point_cloud_decoder.h>
#include <draco/core/varint_decoding.h>
#include <draco/metadata/metadata_decoder.h>
#endif

namespace s3d::detail {

#if SPRITE3D_HAS_DRACO

namespace {

draco::DecoderBuffer dracoBufferOf(std::span<const std::byte> bytes) {
    draco::DecoderBuffer buffer;
    buffer.Init(reinterpret_cast<const char*>(bytes.data()), bytes.size());
    return buffer;
}

/// The vertex and face counts in a Draco mesh's header, added up. Draco allocates by those counts without checking
/// them.
std::uint64_t declaredElements(std::span<const std::byte> bytes) {
    draco::DecoderBuffer buffer = dracoBufferOf(bytes);
    draco::DracoHeader header{};
    if (!draco::PointCloudDecoder::DecodeHeader(&buffer, &header).ok()) return 0;
    const int version = header.version_major * 10 + header.version_minor;
    if (version >= 13 && (header.flags & METADATA_FLAG_MASK) != 0) {
        draco::GeometryMetadata skipped;
        if (!draco::MetadataDecoder().DecodeGeometryMetadata(&buffer, &skipped)) return 0;
    }
    const bool isEdgebreaker = header.encoder_method == draco::MESH_EDGEBREAKER_ENCODING;
    if (std::uint8_t traversal = 0; isEdgebreaker && !buffer.Decode(&traversal)) return 0;
    const bool hasVarints = version >= (isEdgebreaker ? 20 : 22);
    std::uint64_t sum = 0;
    for (int i = 0; i < (isEdgebreaker && version < 22 ? 3 : 2); ++i) {
        std::uint32_t count = 0;
        if (hasVarints ? draco::DecodeVarint(&count, &buffer) : buffer.Decode(&count)) sum += count;
    }
    return sum;
}

std::unique_ptr<draco::Mesh> decodeDracoMesh(std::span<const std::byte> bytes, JsonValue extension) try {
    draco::DecoderBuffer buffer = dracoBufferOf(bytes);
    auto decoded = draco::Decoder().DecodeMeshFromBuffer(&buffer);
    if (!decoded.ok()) extension.fail("Draco cannot decode it: " + printable(decoded.status().error_msg_string()));
    return std::move(decoded).value();
} catch (const std::bad_alloc&) {
    extension.fail("Draco cannot decode it: it asks for more memory than there is");
} catch (const std::length_error&) {
    extension.fail("Draco cannot decode it: it asks for more memory than there is");
}

GltfComponent componentTypeOf(const draco::PointAttribute& attribute, JsonValue place) {
    switch (attribute.data_type()) {
        case draco::DT_INT8: return GltfComponent::Byte;
        case draco::DT_UINT8: return GltfComponent::UnsignedByte;
        case draco::DT_INT16: return GltfComponent::Short;
        case draco::DT_UINT16: return GltfComponent::UnsignedShort;
        case draco::DT_INT32:  // glTF has no such type, but the values that are not negative mean the same.
        case draco::DT_UINT32: return GltfComponent::UnsignedInt;
        case draco::DT_FLOAT32: return GltfComponent::Float;
        default: place.fail("its Draco attribute has a type that glTF lacks");
    }
}

/// Draco stores each distinct value once, and glTF one for each vertex.
std::vector<std::byte> valuesByVertex(const draco::PointAttribute& attribute, const GltfAccessor& layout,
                                      JsonValue place) {
    const std::size_t size = layout.elementSize();
    const bool isWhole = attribute.buffer() != nullptr && attribute.buffer()->data_size() >= attribute.size() * size &&
                         (attribute.is_mapping_identity() || attribute.indices_map_size() >= layout.count);
    std::vector<std::byte> bytes(layout.count * size);
    for (std::uint32_t vertex = 0; vertex < layout.count; ++vertex) {
        const std::size_t value =
            isWhole ? attribute.mapped_index(draco::PointIndex(vertex)).value() : attribute.size();
        if (value >= attribute.size())
            place.fail(fmt::format("its Draco attribute has no value for vertex {}", vertex));
        std::memcpy(&bytes[vertex * size], attribute.buffer()->data() + value * size, size);
    }
    return bytes;
}

/// `bytes` holds signed 32-bit integers, in little-endian order.
bool hasNegativeInteger(std::span<const std::byte> bytes) {
    for (std::size_t highest = 3; highest < bytes.size(); highest += 4) {
        if (bytes[highest] >= std::byte{0x80}) return true;
    }
    return false;
}

}  // namespace

DracoPrimitive decodeDraco(JsonValue primitive, JsonValue extension, GltfFile& file, GltfData& data) {
    constexpr std::uint64_t bytesPerElement = 32;
    const std::span<const std::byte> bytes = data.view(extension["bufferView"]);
    file.charge(declaredElements(bytes), bytesPerElement, extension);
    file.charge(bytes.size(), 1, extension);
    const std::unique_ptr<draco::Mesh> mesh = decodeDracoMesh(bytes, extension);

    DracoPrimitive result;
    result.triangles.reserve(std::size_t{mesh->num_faces()} * 3);
    for (draco::FaceIndex face(0); face < mesh->num_faces(); ++face) {
        for (const draco::PointIndex& corner : mesh->face(face)) result.triangles.push_back(corner.value());
    }
    for (const JsonValue id : extension["attributes"].members()) {
        const std::optional number = primitive["attributes"].find(id.key());
        if (!number) continue;
        const draco::PointAttribute* attribute = mesh->GetAttributeByUniqueId(static_cast<std::uint32_t>(sizeIn(id)));
        // Encodings before 1.3 have no ids; the number is then the attribute's index.
        if (attribute == nullptr && sizeIn(id) < static_cast<std::size_t>(mesh->num_attributes()))
            attribute = mesh->attribute(static_cast<int>(sizeIn(id)));
        if (attribute == nullptr) id.fail(fmt::format("the Draco data has no attribute {}", sizeIn(id)));
        GltfAccessor elements{.count = mesh->num_points(),
                              .components = static_cast<std::uint8_t>(attribute->num_components()),
                              .type = componentTypeOf(*attribute, id),
                              .normalized = data.isNormalized(*number)};
        elements.stride = elements.elementSize();
        file.charge(elements.count, elements.stride, id);
        elements.data = result.storage.emplace_back(valuesByVertex(*attribute, elements, id)).data();
        if (attribute->data_type() == draco::DT_INT32 && hasNegativeInteger(result.storage.back()))
            id.fail("its Draco attribute has negative 32-bit integers, which glTF lacks");
        result.attributes.emplace(id.key(), std::move(elements));
    }
    return result;
}

#else

DracoPrimitive decodeDraco(JsonValue /*primitive*/, JsonValue /*extension*/, GltfFile& /*file*/, GltfData& /*data*/) {
    throw std::logic_error("decodeDraco: built without Draco");
}

#endif

}  // namespace s3d::detail
