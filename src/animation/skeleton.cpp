#include <sprite3d/animation/skeleton.h>

#include "formats/model/node_names.h"

namespace s3d {

Skeleton::Skeleton(std::span<const NodeData> nodes) {
    const std::unordered_map indices = detail::indexNodesByName(nodes);
    indexByName_.insert(indices.begin(), indices.end());
    joints_.reserve(nodes.size());
    for (const NodeData& node : nodes) joints_.push_back({node.name, node.parent, Affine::fromMatrix(node.transform)});
}

std::optional<std::uint32_t> Skeleton::find(std::string_view name) const {
    const auto found = indexByName_.find(name);
    return found == indexByName_.end() ? std::nullopt : std::optional(found->second);
}

}  // namespace s3d
