#include "formats/c3/c3b_file.h"

#include <algorithm>

#include "core/diagnostics.h"
#include "core/text.h"
#include "formats/c3/c3_readers.h"

namespace s3d::detail {

bool hasC3bSignature(std::span<const std::byte> head) {
    return asText(head).starts_with(std::string_view("C3B\0", 4));
}

C3bFile::C3bFile(std::span<const std::byte> bytes, std::string_view name) : bytes_(bytes), name_(name) {
    ByteReader reader(bytes, name);
    reader.read<std::uint32_t>("signature");
    if (!hasC3bSignature(bytes)) throw Error(ErrorCode::Unsupported, locate(0), "not a c3b file: no C3B signature");
    const auto major = reader.read<std::uint8_t>("version");
    const auto minor = reader.read<std::uint8_t>("version");
    version_ = fmt::format("{}.{}", major, minor);

    for (std::uint32_t left = reader.readCount(12, "references"); left > 0; --left) {
        references_.push_back({.id = reader.readString("bytes of a reference id"),
                               .type = reader.read<std::uint32_t>("reference type"),
                               .offset = reader.read<std::uint32_t>("reference offset")});
    }
    headerSize_ = reader.offset();
}

const Bundle3D::Reference* C3bFile::find(C3bSection type) const {
    const auto found = std::ranges::find_if(references_, [type](const Bundle3D::Reference& reference) {
        return reference.type == static_cast<std::uint32_t>(type) && reference.offset != 0;
    });
    return found == references_.end() ? nullptr : &*found;
}

ByteReader C3bFile::open(const Bundle3D::Reference& reference) const {
    if (reference.offset > size()) {
        throw Error(
            ErrorCode::Truncated, locate(size()),
            fmt::format("the file ends before the section {} at byte {}", quote(reference.id), reference.offset));
    }
    if (reference.offset < headerSize_) {
        throw Error(ErrorCode::Malformed, locate(reference.offset),
                    fmt::format("the section {} starts inside the header", quote(reference.id)));
    }
    return {bytes_, name_, reference.offset};
}

std::optional<ByteReader> C3bFile::open(C3bSection type) const {
    const Bundle3D::Reference* reference = find(type);
    if (reference == nullptr) return std::nullopt;
    return open(*reference);
}

std::size_t C3bFile::endOfSection(std::size_t offset) const {
    std::size_t end = size();
    for (const Bundle3D::Reference& reference : references_) {
        if (reference.offset > offset) end = std::min<std::size_t>(end, reference.offset);
    }
    return end;
}

}  // namespace s3d::detail
