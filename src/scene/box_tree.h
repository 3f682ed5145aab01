#pragma once

#include <vector>

#include <sprite3d/core/frustum.h>
#include <sprite3d/formats/model_data.h>

namespace s3d::detail {

/// A bounding volume hierarchy in which a box is inserted or erased in logarithmic time, so that no frame has to
/// rebuild the tree. Rotations keep the heights of each branch's two subtrees within one of each other.
class BoxTree {
public:
    /// Returns the index of the new leaf, which stays valid until the leaf is erased. The box must be finite.
    std::uint32_t insert(const AABB& box);
    void erase(std::uint32_t leaf);

    /// A box around all leaves.
    [[nodiscard]] AABB bounds() const { return root_ == noIndex ? AABB() : cells_[root_].box; }

    /// Calls `visit(leaf)` for each leaf whose box `classify(box)` does not call `Outside`. Boxes below a branch that
    /// is `Inside` are not tested.
    template <typename Classify, typename Visitor>
    void forEach(const Classify& classify, const Visitor& visit) const {
        if (root_ != noIndex) search(root_, false, classify, visit);
    }

private:
    struct Cell {
        AABB box;
        std::array<std::uint32_t, 2> sides{noIndex, noIndex};  // The two children of a branch; `noIndex` in a leaf.
        std::uint32_t parent = noIndex;                        // In a free cell, the index of the next free cell.
        int height = 0;
    };

    /// The recursion is as deep as the tree is high, which is logarithmic.
    template <typename Classify, typename Visitor>
    void search(std::uint32_t at, bool inside, const Classify& classify, const Visitor& visit) const {
        for (; true; at = cells_[at].sides[1]) {
            if (!inside) {
                const Containment containment = classify(cells_[at].box);
                if (containment == Containment::Outside) return;
                inside = containment == Containment::Inside;
            }
            if (cells_[at].height == 0) return visit(at);
            search(cells_[at].sides[0], inside, classify, visit);
        }
    }

    std::uint32_t allocate();
    void release(std::uint32_t cell);
    [[nodiscard]] std::uint32_t bestSiblingFor(const AABB& box) const;
    /// Puts `cell` in the place that `old` has in its parent, or at the root.
    void replace(std::uint32_t old, std::uint32_t cell);
    /// Makes `first` and `second` the children of `branch`, and updates the branch's box and height.
    void join(std::uint32_t branch, std::uint32_t first, std::uint32_t second);
    void rebalanceFrom(std::uint32_t branch);

    std::vector<Cell> cells_;
    std::uint32_t root_ = noIndex;
    std::uint32_t firstFree_ = noIndex;
};

}  // namespace s3d::detail
