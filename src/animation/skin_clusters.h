#pragma once

#include <span>

#include "animation/part_shape.h"

namespace s3d::detail {

/// The triangles of a skinned mesh part, grouped by the bone with the largest weight, so that a ray cast skins only the
/// triangles near the ray.
class SkinClusters {
public:
    SkinClusters(const MeshData& mesh, const MeshPartData& part);

    /// Calls `visit(box, triangles)` for each cluster. The box bounds the skinned triangles, provided that their
    /// weights add up to 1 and that `morphing` bounds the morph offset of every vertex. `boneAt(blendIndex)` must
    /// return a skinning matrix.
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
        // For each bone of the cluster, a box around the stored vertices that it moves.
        std::vector<std::pair<std::uint32_t, AABB>> boneBoxes;
    };

    std::vector<Cluster> clusters_;
};

}  // namespace s3d::detail
