#pragma once

#include "scene/box_tree.h"
#include "scene/child_list.h"
#include "scene/node_kind.h"

namespace s3d::detail {

/// A spatial index over the children of one node, in that node's space, for culling and for rays.
///
/// A child that keeps still is settled: its extent lies in a tree of boxes. One that has just changed, or has no
/// bounds, is loose: every search finds it. So a moving child costs no more than it would without an index.
class ChildIndex {
public:
    /// Where a child is in its parent's index. With neither number, it is settled and draws nothing.
    struct Entry {
        std::uint32_t leaf = noIndex;
        std::uint32_t dynamicIndex = noIndex;
    };

    struct DynamicChild {
        Node* node;
        Entry* entry;  ///< It must keep its address.
        int searchesToWait;
    };

    /// For a new child, or a settled one that has changed. It does nothing for a loose one.
    void makeDynamic(const DynamicChild& child);
    void remove(Entry& entry);
    /// `extent` must be bounded. The last of the loose children takes this one's place among them.
    void makeStatic(const DynamicChild& child, const Extent& extent);

    [[nodiscard]] std::span<DynamicChild> dynamicChildren() { return dynamic_; }
    /// Of all children.
    [[nodiscard]] Extent extent() const { return {tree_.bounds(), drawables_, dynamic_.empty(), needsEvenScale_}; }

    /// The loose children, and the settled ones whose box `classify` does not call `Outside`. The result is valid until
    /// the next search. It adds the drawables of the others to `skipped`.
    template <typename Classify>
    [[nodiscard]] Siblings search(ChildList& children, const Classify& classify, std::size_t& skipped) {
        const std::span all = children.inOrder();
        if (dynamic_.size() == all.size() || (dynamic_.empty() && classify(tree_.bounds()) == Containment::Inside))
            return Siblings(all);
        found_.clear();
        skipped += drawables_;
        tree_.forEach(classify, [&](std::uint32_t leaf) {
            found_.push_back(children.indexOf(*leaves_[leaf].node));
            skipped -= leaves_[leaf].drawables;
        });
        for (const DynamicChild& child : dynamic_) found_.push_back(children.indexOf(*child.node));
        sortFound(all.size());
        return {all, found_};
    }

private:
    struct Leaf {
        Node* node;
        std::uint32_t drawables;
    };

    void sortFound(std::size_t childCount);

    BoxTree tree_;
    std::vector<Leaf> leaves_;  // By their numbers in the tree.
    std::vector<DynamicChild> dynamic_;
    std::uint32_t drawables_ = 0;
    bool needsEvenScale_ = false;
    std::vector<std::uint32_t> found_;
    std::vector<std::uint64_t> foundBits_;
};

}  // namespace s3d::detail
