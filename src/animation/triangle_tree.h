#pragma once

#include <span>

#include <sprite3d/core/ray.h>
#include <sprite3d/formats/model_data.h>

namespace s3d::detail {

/// A bounding volume hierarchy over the triangles of a rigid mesh part, so that a ray into a whole level tests only a
/// few triangles.
class TriangleTree {
public:
    TriangleTree(const MeshData& mesh, const MeshPartData& part);

    /// Calls `visit` with each triangle that the ray may hit within the distance `limit`, which `visit` may lower.
    template <typename Visitor>
    void forEachNear(const Ray& ray, const float& limit, Visitor visit) const {
        for (std::size_t at = 0; at < branches_.size();) {
            const Branch& branch = branches_[at];
            const std::optional distance = ray.distanceTo(branch.box);
            if (!distance || *distance > limit) {
                at = branch.end;
                continue;
            }
            for (const std::uint32_t triangle : std::span(triangles_).subspan(branch.first, branch.count))
                visit(triangle);
            ++at;
        }
    }

private:
    /// A node of the tree. Nodes are stored in depth-first order, so a node's descendants follow it, up to the index
    /// `end`. Only leaves have triangles.
    struct Branch {
        AABB box;
        std::uint32_t end;
        std::uint32_t first;
        std::uint32_t count;
    };

    void addBranch(std::span<std::uint32_t> triangles, std::span<const AABB> boxes);

    std::vector<Branch> branches_;
    std::vector<std::uint32_t> triangles_;
};

}  // namespace s3d::detail
