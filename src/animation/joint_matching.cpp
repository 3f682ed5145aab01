#include "animation/joint_matching.h"

#include "core/diagnostics.h"
#include "formats/model/node_names.h"

namespace s3d::detail {

std::vector<std::uint32_t> matchJoints(const ModelData& model, std::span<const std::string_view> names) {
    const std::unordered_map exact = indexNodesByName(model.nodes);
    std::vector<std::uint32_t> joints(names.size(), noIndex);
    std::vector<bool> taken(model.nodes.size());
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (const auto found = exact.find(std::string(names[i])); found != exact.end()) {
            joints[i] = found->second;
            taken[found->second] = true;
        }
    }

    std::unordered_map<std::string_view, std::uint32_t> free;
    for (const bool bones : {true, false}) {
        for (std::uint32_t joint = 0; joint < model.nodes.size(); ++joint) {
            const std::string_view bare = withoutNamespace(model.nodes[joint].name);
            if (!taken[joint] && model.nodes[joint].bone == bones && !bare.empty()) free.try_emplace(bare, joint);
        }
    }
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (joints[i] != noIndex) continue;
        if (const auto entry = free.extract(withoutNamespace(names[i]))) joints[i] = entry.mapped();
    }
    return joints;
}

Error noMatchError(const ModelData& model, const ModelData& other, std::string_view what,
                   std::span<const std::string_view> names) {
    std::vector<std::string_view> own;
    for (const bool bones : {true, false}) {
        for (const NodeData& node : model.nodes) {
            if (node.bone == bones) own.push_back(node.name);
        }
    }
    const auto listed = [](const auto& list) { return list.empty() ? "none" : listNames(list); };
    return {ErrorCode::NotFound,
            {.file = other.file},
            fmt::format("{} shares no joint with {}: it names {}, and the model has {}", what, model.file,
                        listed(names), listed(own))};
}

}  // namespace s3d::detail
