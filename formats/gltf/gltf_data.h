#pragma once

#include "core/file_search.h"
#include "formats/gltf/gltf_accessor.h"
#include "formats/gltf/gltf_file.h"

namespace s3d::detail {

/// The binary side of a glTF file that is being read: buffers, buffer views and accessors. Each is read and checked at
/// its first use.
class GltfData {
public:
    explicit GltfData(GltfFile& file);

    /// The bytes of a buffer view, decompressed.
    [[nodiscard]] std::span<const std::byte> view(JsonValue number);

    [[nodiscard]] const GltfAccessor& accessor(JsonValue number);
    /// @throws Error if the accessor's elements do not have that many components.
    [[nodiscard]] const GltfAccessor& accessor(JsonValue number, std::size_t components);
    /// The accessor's `normalized` member, without reading its data.
    [[nodiscard]] bool isNormalized(JsonValue number) const { return flagOr(accessors_[number], "normalized", false); }
    /// The accessor's `count` member, without reading its data.
    [[nodiscard]] std::size_t countOf(JsonValue number) const { return sizeIn(accessors_[number]["count"]); }

    /// The elements of an accessor of unsigned scalars.
    [[nodiscard]] std::vector<std::uint32_t> indices(JsonValue number);

private:
    [[nodiscard]] std::span<const std::byte> buffer(JsonValue number);
    [[nodiscard]] std::span<const std::byte> loadBuffer(std::size_t index);
    /// The bytes that a record's `buffer`, `byteOffset` and `byteLength` name.
    [[nodiscard]] std::span<const std::byte> slice(JsonValue record);
    /// Points `elements` at the view and offset of a record.
    void attach(GltfAccessor& elements, JsonValue record, std::size_t stride);
    void attachSparse(GltfAccessor& elements, JsonValue sparse);

    GltfFile& file_;
    GltfList buffers_;
    GltfList views_;
    GltfList accessors_;
    std::vector<std::optional<std::span<const std::byte>>> bufferBytes_;
    std::vector<std::optional<std::span<const std::byte>>> viewBytes_;
    std::vector<std::optional<GltfAccessor>> checked_;
    // External buffers by file identity, so that each is read and counted once.
    std::map<std::string, std::vector<std::byte>> files_;
    std::vector<std::vector<std::byte>> decoded_;
    ReferenceFinder finder_;
};

/// @throws Error, at `place`, unless the elements have that many components.
void requireComponents(const GltfAccessor& accessor, std::size_t components, JsonValue place);

}  // namespace s3d::detail
