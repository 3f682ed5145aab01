#include "scene/subtree_prefetch.h"

#include "scene/node_extras.h"

namespace s3d::detail {

void prefetchSubtrees(const Siblings& siblings, std::size_t first) {
    // These limits are enough for characters with a weapon and a name tag. A parent with more children does its own
    // prefetching.
    constexpr std::size_t mostNodes = 8 * prefetchedSiblings;
    constexpr std::size_t mostChildren = 4;
    std::array<const Node*, mostNodes> nodes;
    std::array<const Node*, mostNodes> parents;
    std::size_t count = 0;
    for (std::size_t i = first; i < std::min(first + prefetchedSiblings, siblings.size()); ++i)
        nodes[count++] = &siblings[i];

    for (std::size_t next = 0; next < count;) {
        std::size_t parentCount = 0;
        const bool isBelow = next > 0;
        for (; next < count; ++next) {
            const Node& node = *nodes[next];
            if (!node.visible()) continue;
            const NodeExtras* extras = NodeAccess::extras(node).get();
            const auto flags = NodeAccess::flags(node);
            // For a leaf whose world transform is still cached, that transform is all that the walk reads of the
            // extras.
            if (isBelow || flags.hasChildren || !flags.worldIsCached) {
                prefetch<4>(extras);
            } else {
                prefetch<2>(extras);
            }
            NodeAccess::prefetchContent(node);
            if (flags.hasChildren) parents[parentCount++] = &node;
        }
        const std::span level = std::span(parents).first(parentCount);
        for (const Node* parent : level) prefetch<2>(&parentStateOf(*parent));
        for (const Node* parent : level) prefetch(parentStateOf(*parent).children.unordered().data());
        for (const Node* parent : level) {
            const std::span children = parentStateOf(*parent).children.unordered();
            for (const std::shared_ptr<Node>& child : children.first(std::min(children.size(), mostChildren))) {
                if (!child || count == mostNodes) continue;
                nodes[count++] = child.get();
                prefetch<3>(child.get());
            }
        }
    }
}

}  // namespace s3d::detail
