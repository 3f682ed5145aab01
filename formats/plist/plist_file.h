#pragma once

#include <span>

#include <sprite3d/core/limits.h>

#include "formats/plist/plist_value.h"

namespace s3d::detail {

/// A parsed XML property list.
class PlistFile {
public:
    /// @throws Error for a binary property list, for other XML, and for what is not XML.
    PlistFile(std::span<const std::byte> bytes, std::string_view name, const Limits& limits);

    [[nodiscard]] PlistValue top() const { return {document_, document_.root().first_child()}; }
    /// True if the top value is a dictionary with that key.
    [[nodiscard]] bool has(std::string_view key) const { return top().isDictionary() && top().find(key); }
    /// Throws the error for a property list of another kind than the caller reads.
    [[noreturn]] void refuse(std::string cause) const;

private:
    XmlDocument document_;
};

/// Tells a particle system from a sprite sheet by the start of a `.plist` file.
[[nodiscard]] bool looksLikeParticles(std::span<const std::byte> head);

}  // namespace s3d::detail
