#include "animation/triangle_tree.h"

#include <algorithm>
#include <numeric>

#include "formats/model/vertex_view.h"

namespace s3d::detail {

TriangleTree::TriangleTree(const MeshData& mesh, const MeshPartData& part) : triangles_(part.indices.size() / 3) {
    const VertexView<glm::vec3> positions(mesh, Attribute::Position);
    std::vector<AABB> boxes(triangles_.size());
    for (std::size_t corner = 0; corner < part.indices.size(); ++corner)
        boxes[corner / 3].expand(positions[part.indices[corner]]);
    std::iota(triangles_.begin(), triangles_.end(), 0U);
    addBranch(triangles_, boxes);
}

/// Splitting at the median keeps the depth of the recursion logarithmic.
void TriangleTree::addBranch(std::span<std::uint32_t> triangles, std::span<const AABB> boxes) {
    constexpr std::size_t leafSize = 8;
    const bool isLeaf = triangles.size() <= leafSize;
    AABB box;
    for (const std::uint32_t triangle : triangles) box.expand(boxes[triangle]);
    const std::size_t place = branches_.size();
    branches_.push_back({.box = box,
                         .end = 0,
                         .first = static_cast<std::uint32_t>(triangles.data() - triangles_.data()),
                         .count = isLeaf ? static_cast<std::uint32_t>(triangles.size()) : 0});
    if (!isLeaf) {
        const glm::vec3 size = box.size();
        const int axis = size.x >= size.y && size.x >= size.z ? 0 : size.y >= size.z ? 1 : 2;
        std::ranges::nth_element(triangles, triangles.begin() + std::ssize(triangles) / 2, {},
                                 [&](std::uint32_t triangle) { return boxes[triangle].min[axis]; });
        addBranch(triangles.first(triangles.size() / 2), boxes);
        addBranch(triangles.subspan(triangles.size() / 2), boxes);
    }
    branches_[place].end = static_cast<std::uint32_t>(branches_.size());
}

}  // namespace s3d::detail
