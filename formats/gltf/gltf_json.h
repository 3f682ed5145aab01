#pragma once

#include <map>
#include <set>
#include <vector>

#include <sprite3d/core/math.h>

#include "formats/text/json_writer.h"

// What the parts of the glTF writer share.
namespace s3d::detail {

/// The JSON of a glTF file that is being written. It records which extensions the file uses.
class GltfJson : public CompactJsonWriter {
public:
    /// If `present`, writes one extension's object inside an open "extensions" object.
    template <typename Members>
    void extensionIf(bool present, std::string_view name, Members writeMembers) {
        if (present) object(used_.emplace(name).first->c_str(), writeMembers);
    }

    /// Adds an extension to "extensionsRequired".
    void require(std::string_view extension) { used_.insert(*required_.emplace(extension).first); }
    /// Writes "extensionsUsed" and "extensionsRequired". Call it last.
    void declareExtensions();
    /// Writes "extras", unless the JSON text is empty.
    void extras(std::string_view json);

private:
    std::set<std::string> used_;
    std::set<std::string> required_;
};

/// Numbers distinct keys in the order of their first use.
template <typename Key, typename Item>
struct Numbering {
    std::size_t numberOf(const Key& key, const Item& item) {
        const auto [entry, isNew] = numbers.try_emplace(key, items.size());
        if (isNew) items.push_back(item);
        return entry->second;
    }

    std::map<Key, std::size_t> numbers;
    std::vector<Item> items;
};

[[nodiscard]] std::string toGltfUri(std::string_view file);
/// Converts an sRGB colour to linear, clamped between 0 and `greatest`.
[[nodiscard]] glm::vec3 toGltfColor(glm::vec3 color, float greatest = 1);

}  // namespace s3d::detail
