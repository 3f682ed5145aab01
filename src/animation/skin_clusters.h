#pragma once

#include <span>

#include "animation/part_shape.h"

namespace s3d::detail {

/// The triangles of a skinned mesh part, by the bone that moves each most, so that a ray skins only those near it.
class SkinClusters {
public:
    SkinClusters(const MeshData& mesh, const MeshPartData& part);

    /// Calls `visit(box, triangles)` for each cluster. The box holds the skinned triangles if their weights add up to
    /// 1, and if `morphing` holds what morph targets add to any stored vertex. `boneAt(blendIndex)` gives a skinning
    /// matrix.
    template <typename BoneAt, typename Visitor>
    void forEach(BoneAt boneAt, const AABB& morphing, Visitor visit) const {
        for (const Cluster& cluster : clusters_) {
            AABB box;
            for (const auto& [bone, stored] : cluster.boneBoxes)
                box.expand(AABB{stored.min + morphing.min, stored.max + morphing.max}.transformed(boneAt(bone)));
            visit(box, std::span(cluster.triangles));
        }
    }

private:
    struct Cluster {
        std::vector<std::uint32_t> triangles;
        std::vector<std::pair<std::uint32_t, AABB>> boneBoxes;  // The stored vertices that each of its bones moves.
    };

    std::vector<Cluster> clusters_;
};

}  // namespace s3d::detail
