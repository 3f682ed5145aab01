#pragma once

#include "core/fast_math.h"
#include "formats/spine/skeleton_data.h"

namespace s3d::detail::spine {

[[nodiscard]] inline bool dropsScale(Inheritance inheritance) {
    return inheritance == Inheritance::NoScale || inheritance == Inheritance::NoScaleOrReflection;
}

/// A bone's transform relative to its parent.
struct Local {
    glm::vec2 position;
    float rotation;
    glm::vec2 scale;
    glm::vec2 shear;
    Inheritance inheritance;
};

/// The posed bones of one skeleton. A constraint edits either the local or the world transform of some bones.
/// `propagateEdits` then updates the other transform of those bones, and the world transforms of their descendants.
class BoneTree {
public:
    explicit BoneTree(std::span<const Bone> bones);

    SPRITE3D_ALWAYS_INLINE void prefetchArrays() const {
        prefetchItems(locals_);
        prefetchItems(worlds_);
        prefetchItems(edits_);
        prefetchItems(subtreeEnds_);
    }
    /// Starts a pose from the values of all channels.
    void reset(std::span<const float> values);

    [[nodiscard]] float length(std::uint32_t bone) const { return bones_[bone].length; }
    [[nodiscard]] const Local& local(std::uint32_t bone) const { return locals_[bone]; }
    [[nodiscard]] const Transform2& world(std::uint32_t bone) const { return worlds_[bone]; }
    /// The space in which the bone's rotation is measured: as much of the parent's axes as the bone inherits.
    [[nodiscard]] glm::mat2 rotationSpace(std::uint32_t bone) const;

    [[nodiscard]] Local& editLocal(std::uint32_t bone);
    [[nodiscard]] Transform2& editWorld(std::uint32_t bone);
    void propagateEdits();

private:
    enum class Edit : std::uint8_t { None, Local, World };

    [[nodiscard]] const Transform2& parentOf(std::uint32_t bone) const {
        return bones_[bone].parent == noIndex ? identity_ : worlds_[bones_[bone].parent];
    }
    void mark(std::uint32_t bone, Edit edit);
    /// Sets the world transform of a bone with `Inheritance::All`, given its axes in its parent's space.
    void inherit(std::uint32_t bone, const glm::mat2& axes);
    void deriveWorld(std::uint32_t bone);
    void deriveLocal(std::uint32_t bone);

    Transform2 identity_;
    std::span<const Bone> bones_;
    std::vector<Local> locals_;
    std::vector<Transform2> worlds_;
    std::vector<Edit> edits_;
    std::vector<std::uint32_t> subtreeEnds_;  // For each bone, one more than the highest index in its subtree.
    std::uint32_t firstEdited_ = noIndex;
    std::uint32_t editedEnd_ = 0;  // The highest of `subtreeEnds_` among the edited bones.
};

[[nodiscard]] inline std::size_t vertexCountOf(const Geometry& geometry) {
    return geometry.vertexEnds.empty() ? geometry.points.size() : geometry.vertexEnds.size();
}

/// Writes the vertices in the skeleton's space to `out`, whose size must be `vertexCountOf(geometry)`. `offsets` is
/// empty, or has a deform offset for each of the geometry's points.
void placeVertices(const Geometry& geometry, std::span<const glm::vec2> offsets, const BoneTree& bones,
                   std::uint32_t slotBone, std::span<glm::vec2> out);

}  // namespace s3d::detail::spine
