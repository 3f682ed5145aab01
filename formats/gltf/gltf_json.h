#pragma once

#include <map>
#include <set>
#include <vector>

#include <sprite3d/core/math.h>

#include "formats/text/json_writer.h"

// What the parts of the glTF writer share.
namespace s3d::detail {

/// The JSON of a glTF file that is being written, which keeps count of the extensions in it.
class GltfJson : public CompactJsonWriter {
public:
    /// Writes a member of an object "extensions", if `present`.
    template <typename Members>
    void extensionIf(bool present, std::string_view name, Members writeMembers) {
        if (present) object(used_.emplace(name).first->c_str(), writeMembers);
    }

    /// Says that the file means nothing to a reader that lacks an extension.
    void require(std::string_view extension) { used_.insert(*required_.emplace(extension).first); }
    /// Writes "extensionsUsed" and "extensionsRequired", after all else.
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
/// From sRGB to linear, between 0 and `greatest`.
[[nodiscard]] glm::vec3 toGltfColor(glm::vec3 color, float greatest = 1);

}  // namespace s3d::detail
