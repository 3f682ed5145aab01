#pragma once

#include <map>
#include <set>

#include <sprite3d/formats/model_data.h>

namespace s3d::detail {

/// Hands out each name once: "arm", then "arm_2".
class UniqueNames {
public:
    /// Marks a name as used. Returns false if it is empty or was already used.
    bool reserve(const std::string& name) { return !name.empty() && taken_.insert(name).second; }
    [[nodiscard]] std::string take(const std::string& wanted);

    /// Makes the member `nameOf` unique and not empty. A name stays with the first record that has it.
    template <typename Records, typename Member>
    void renameRepeats(Records& records, Member nameOf, const std::string& ifEmpty) {
        std::vector<std::string*> repeated;
        for (auto& record : records) {
            if (!reserve(record.*nameOf)) repeated.push_back(&(record.*nameOf));
        }
        for (std::string* name : repeated) *name = take(name->empty() ? ifEmpty : *name);
    }

private:
    std::set<std::string> taken_;
    std::map<std::string, std::size_t> lastNumber_;
};

/// The node names that the tracks of all clips refer to.
[[nodiscard]] std::set<std::string> trackedNames(const ModelData& model);

/// Renames nodes so that no two share a name. A repeated name stays with the node that tracks find by it. Returns the
/// names in use, including those that only tracks have.
UniqueNames makeNodeNamesUnique(ModelData& model);

}  // namespace s3d::detail
