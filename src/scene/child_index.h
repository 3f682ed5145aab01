#pragma once

#include "scene/box_tree.h"
#include "scene/child_list.h"
#include "scene/node_kind.h"

namespace s3d::detail {

/// A spatial index over the children of one node, in that node's space, for culling and ray casts.
///
/// A child that keeps still is static: its extent is stored in a `BoxTree`. A child that has changed recently, or has
/// no bounds, is dynamic: it is kept in a plain list, and every search returns it. A moving child therefore costs no
/// more than it would without an index. The functions in extents.h decide when a child changes from one kind to the
/// other.
class ChildIndex {
public:
    /// A child's place in its parent's index. If both members are `noIndex`, the child is static and draws nothing.
    struct Entry {
        std::uint32_t leaf = noIndex;
        std::uint32_t dynamicIndex = noIndex;
    };

    struct DynamicChild {
        Node* node;
        Entry* entry;  ///< The entry must keep its address.
        /// The searches until the child may become static, which `indexOfChildren` in extents.cpp counts down. A new
        /// child has a negative count, and becomes static at the first search even if it has moved.
        int searchesToWait;
    };

    /// Adds a new child as dynamic, or makes a static child dynamic. Does nothing for a child that is dynamic already.
    void makeDynamic(const DynamicChild& child);
    void remove(Entry& entry);
    /// Moves a dynamic child into the tree. `extent` must be bounded. The last of `dynamicChildren` takes the child's
    /// place in that list.
    void makeStatic(const DynamicChild& child, const Extent& extent);

    [[nodiscard]] std::span<DynamicChild> dynamicChildren() { return dynamic_; }
    /// The extent of the static children. It counts as bounded only if there is no dynamic child.
    [[nodiscard]] Extent extent() const { return {tree_.bounds(), drawables_, dynamic_.empty(), needsUniformScale_}; }

    /// Returns, in drawing order, the dynamic children and the static children whose box `classify` does not call
    /// `Outside`. The result is valid until the next search. The `Extent::drawables` of all other children are added to
    /// `skipped`.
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

    /// Puts `found_` into drawing order.
    void sortFound(std::size_t childCount);

    BoxTree tree_;
    std::vector<Leaf> leaves_;  // Indexed by the leaves' indices in `tree_`.
    std::vector<DynamicChild> dynamic_;
    std::uint32_t drawables_ = 0;
    bool needsUniformScale_ = false;
    std::vector<std::uint32_t> found_;      // The last search's result, as indices into `ChildList::inOrder`.
    std::vector<std::uint64_t> foundBits_;  // Scratch space for `sortFound`.
};

}  // namespace s3d::detail
