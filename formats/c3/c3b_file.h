#pragma once

#include <sprite3d/formats/bundle3d.h>

#include "formats/c3/c3_builder.h"
#include "formats/model/byte_reader.h"

namespace s3d::detail {

/// Parses the header of a c3b file, and finds its sections through the reference table.
class C3bFile {
public:
    /// @throws Error if there is no signature, or the table is cut short.
    C3bFile(std::span<const std::byte> bytes, std::string_view name);

    [[nodiscard]] const std::string& version() const { return version_; }
    [[nodiscard]] const std::vector<Bundle3D::Reference>& references() const { return references_; }
    [[nodiscard]] std::size_t size() const { return bytes_.size(); }
    [[nodiscard]] Location locate(std::size_t offset) const { return {.file = std::string(name_), .offset = offset}; }

    /// The first entry of that type whose section is present, or null.
    [[nodiscard]] const Bundle3D::Reference* find(C3bSection type) const;
    /// @throws Error if the section starts inside the header or past the end.
    [[nodiscard]] ByteReader open(const Bundle3D::Reference& reference) const;
    [[nodiscard]] std::optional<ByteReader> open(C3bSection type) const;
    /// Where the section after the one at `offset` starts, or else the end of the file.
    [[nodiscard]] std::size_t endOfSection(std::size_t offset) const;

private:
    std::span<const std::byte> bytes_;
    std::string_view name_;
    std::string version_;
    std::vector<Bundle3D::Reference> references_;
    std::size_t headerSize_ = 0;
};

/// Reads mesh, textures and skin of versions 0.1 and 0.2.
void readLegacyC3bModel(const C3bFile& file, C3Builder& builder);

void readC3bClip(ByteReader& reader, C3Builder& builder);

}  // namespace s3d::detail
