#include "scene/box_tree.h"

#include <algorithm>
#include <utility>

namespace s3d::detail {
namespace {

AABB unionOf(AABB first, const AABB& second) {
    first.expand(second);
    return first;
}

/// The sum of a box's three edge lengths. Unlike surface area, this cost also tells apart boxes that lie along one
/// line.
float edgeSumOf(const AABB& box) {
    const glm::vec3 size = box.max - box.min;
    return size.x + size.y + size.z;
}

}  // namespace

std::uint32_t BoxTree::allocate() {
    if (firstFree_ == noIndex) {
        cells_.emplace_back();
        return static_cast<std::uint32_t>(cells_.size() - 1);
    }
    const std::uint32_t cell = firstFree_;
    firstFree_ = cells_[cell].parent;
    cells_[cell] = {};
    return cell;
}

void BoxTree::release(std::uint32_t cell) {
    cells_[cell].parent = firstFree_;
    firstFree_ = cell;
}

std::uint32_t BoxTree::insert(const AABB& box) {
    const std::uint32_t leaf = allocate();
    cells_[leaf].box = box;
    if (root_ == noIndex) {
        root_ = leaf;
        return leaf;
    }
    const std::uint32_t branch = allocate();
    const std::uint32_t sibling = bestSiblingFor(box);
    replace(sibling, branch);
    join(branch, sibling, leaf);
    rebalanceFrom(branch);
    return leaf;
}

void BoxTree::erase(std::uint32_t leaf) {
    const std::uint32_t branch = cells_[leaf].parent;
    release(leaf);
    if (branch == noIndex) {
        root_ = noIndex;
        return;
    }
    const std::uint32_t sibling = cells_[branch].sides[cells_[branch].sides[0] == leaf ? 1 : 0];
    replace(branch, sibling);
    release(branch);
    rebalanceFrom(cells_[sibling].parent);
}

/// Descends to a leaf, each time into the child whose box would grow least. A tie goes to the child with the nearer
/// centre.
std::uint32_t BoxTree::bestSiblingFor(const AABB& box) const {
    const auto costOf = [&](std::uint32_t cell) {
        const AABB& other = cells_[cell].box;
        const glm::vec3 offset = (other.min + other.max) - (box.min + box.max);
        return std::pair(edgeSumOf(unionOf(other, box)) - edgeSumOf(other), glm::dot(offset, offset));
    };
    std::uint32_t at = root_;
    while (cells_[at].height > 0) {
        const auto [first, second] = cells_[at].sides;
        at = costOf(second) < costOf(first) ? second : first;
    }
    return at;
}

void BoxTree::replace(std::uint32_t old, std::uint32_t cell) {
    const std::uint32_t parent = cells_[old].parent;
    cells_[cell].parent = parent;
    if (parent == noIndex) {
        root_ = cell;
    } else {
        cells_[parent].sides[cells_[parent].sides[0] == old ? 0 : 1] = cell;
    }
}

void BoxTree::join(std::uint32_t branch, std::uint32_t first, std::uint32_t second) {
    Cell& cell = cells_[branch];
    cell.sides = {first, second};
    cell.box = unionOf(cells_[first].box, cells_[second].box);
    cell.height = 1 + std::max(cells_[first].height, cells_[second].height);
    cells_[first].parent = cells_[second].parent = branch;
}

void BoxTree::rebalanceFrom(std::uint32_t branch) {
    const auto lowAndHigh = [this](std::uint32_t cell) {
        const auto [first, second] = cells_[cell].sides;
        return cells_[first].height > cells_[second].height ? std::pair(second, first) : std::pair(first, second);
    };
    for (; branch != noIndex; branch = cells_[branch].parent) {
        auto [low, high] = lowAndHigh(branch);
        if (cells_[high].height > cells_[low].height + 1) {
            // Rotate: the taller grandchild moves up, and the shorter child takes its place.
            const auto [stays, rises] = lowAndHigh(high);
            join(high, stays, low);
            low = rises;
        }
        join(branch, low, high);
    }
}

}  // namespace s3d::detail
