#pragma once

#include <algorithm>
#include <span>

#include <sprite3d/core/frustum.h>

#include "core/fast_math.h"

namespace s3d::detail {

/// A box stored as its centre and half its size. `of` sets the last lanes to 1 and 0, as `transformed` requires.
struct CenteredBox {
    Float4 center;
    Float4 half;

    /// `box` must not be empty.
    [[nodiscard]] static CenteredBox of(const AABB& box) {
        const Float4 low{box.min.x, box.min.y, box.min.z, 1};
        const Float4 high{box.max.x, box.max.y, box.max.z, 1};
        return {(low + high) * 0.5f, (high - low) * 0.5f};
    }

    /// The axis-aligned box around `box` after a transform.
    [[nodiscard]] SPRITE3D_ALWAYS_INLINE static CenteredBox of(const AABB& box, const Affine& transform) {
        return of(box).transformed(transform);
    }

    /// The box around this one after a transform.
    [[nodiscard]] SPRITE3D_ALWAYS_INLINE CenteredBox transformed(const Affine& transform) const {
        const Float4 x = load(transform.rows[0]);
        const Float4 y = load(transform.rows[1]);
        const Float4 z = load(transform.rows[2]);
        return {sumsOf(x * center, y * center, z * center, Float4{0, 0, 0, 1}),
                sumsOf(absolute(x) * half, absolute(y) * half, absolute(z) * half, Float4{})};
    }
};

/// The frustum of a camera or of a shadow map. The planes are stored side by side in SIMD lanes, because a frame tests
/// every sprite against them.
class CullVolume {
public:
    CullVolume() = default;  // NOLINT(*-member-init)
    /// `toClip` maps to GL's clip space. A shadow cascade has no near plane, since casters may lie anywhere towards the
    /// light.
    explicit CullVolume(const glm::mat4& toClip, bool hasNearPlane = true) {
        for (int i = 0; i < 4; ++i) {
            const glm::vec4 clip = toClip[i];
            const float front = hasNearPlane ? clip.w + clip.z : clip.w;
            const auto at = static_cast<std::size_t>(i);
            planes_[0].factors[at] = Float4{clip.x, -clip.x, clip.y, -clip.y} + clip.w;
            planes_[1].factors[at] = Float4{front, clip.w - clip.z, front, front};
        }
        takeMagnitudes();
    }

    /// The same volume in a local space, where `transform` maps that space to the volume's own.
    [[nodiscard]] CullVolume inSpace(const Affine& transform) const {
        CullVolume local;
        for (std::size_t set = 0; set < planes_.size(); ++set) {
            const std::array<Float4, 4>& from = planes_[set].factors;
            for (int i = 0; i < 4; ++i) {
                const glm::vec3 column = transform.column(i);
                local.planes_[set].factors[static_cast<std::size_t>(i)] =
                    from[0] * column.x + from[1] * column.y + from[2] * column.z + (i == 3 ? from[3] : Float4{});
            }
        }
        local.takeMagnitudes();
        return local;
    }

    /// Errs on the side of `Partly`, which is also the answer for a box with a NaN.
    [[nodiscard]] SPRITE3D_ALWAYS_INLINE Containment classify(const CenteredBox& box) const {
        const Float4 sides = planes_[0].distancesOf(box.center);
        const Float4 ends = planes_[1].distancesOf(box.center);
        const Float4 sideRadii = planes_[0].radiiOf(box.half);
        const Float4 endRadii = planes_[1].radiiOf(box.half);
        if (anyBelowZero(sides + sideRadii, ends + endRadii)) return Containment::Outside;
        return allAboveZero(sides - sideRadii, ends - endRadii) ? Containment::Inside : Containment::Partly;
    }

    /// True if the box is wholly outside one of the planes, or has a NaN.
    [[nodiscard]] SPRITE3D_ALWAYS_INLINE bool excludes(const CenteredBox& box) const {
        return !allAboveZero(planes_[0].distancesOf(box.center) + planes_[0].radiiOf(box.half),
                             planes_[1].distancesOf(box.center) + planes_[1].radiiOf(box.half));
    }

    /// Classifies a box that is given in a local space, where `transform` maps that space to the volume's own.
    [[nodiscard]] Containment classify(const AABB& box, const Affine& transform) const {
        return box.empty() ? Containment::Outside : classify(CenteredBox::of(box, transform));
    }

private:
    /// Four planes, whose normals point inwards.
    struct Planes {
        std::array<Float4, 4> factors;     // The planes' coefficients of x, y, z and 1.
        std::array<Float4, 3> magnitudes;  // The absolute values of the first three `factors`.

        /// How far a point is inside each plane.
        [[nodiscard]] Float4 distancesOf(Float4 point) const {
            return (factors[0] * point[0] + factors[1] * point[1]) + (factors[2] * point[2] + factors[3]);
        }
        /// How far a box with the half size `half` extends from its centre towards each plane.
        [[nodiscard]] Float4 radiiOf(Float4 half) const {
            return magnitudes[0] * half[0] + magnitudes[1] * half[1] + magnitudes[2] * half[2];
        }
    };

    static bool anyBelowZero(Float4 a, Float4 b) {
        return !allLanes(~(lanesBelow(a, Float4{}) | lanesBelow(b, Float4{})));
    }
    static bool allAboveZero(Float4 a, Float4 b) {
        return allLanes(lanesAtMost(Float4{}, a) & lanesAtMost(Float4{}, b));
    }

    void takeMagnitudes() {
        for (Planes& set : planes_) {
            for (std::size_t i = 0; i < set.magnitudes.size(); ++i) set.magnitudes[i] = absolute(set.factors[i]);
        }
    }

    // The four side planes, and then the near and far planes. Left uninitialised by default, because a `CullVolumeSet`
    // has room for many volumes and would otherwise zero them all for each indexed node.
    std::array<Planes, 2> planes_;
};

/// The volumes in which an object can affect a view: the camera's frustum, and those of its shadow maps.
class CullVolumeSet {
public:
    static constexpr std::size_t mostVolumes = 9;

    void add(const CullVolume& volume) { volumes_.at(count_++) = volume; }

    [[nodiscard]] CullVolumeSet inSpace(const Affine& transform) const {
        CullVolumeSet local;
        for (const CullVolume& volume : std::span(volumes_).first(count_)) local.add(volume.inSpace(transform));
        return local;
    }

    /// The highest containment of the box in any of the volumes.
    [[nodiscard]] Containment classify(const CenteredBox& box) const {
        Containment best = Containment::Outside;
        for (std::size_t i = 0; i < count_ && best != Containment::Inside; ++i)
            best = std::max(best, volumes_[i].classify(box));
        return best;
    }

    [[nodiscard]] Containment classify(const AABB& box, const Affine& transform) const {
        return box.empty() ? Containment::Outside : classify(CenteredBox::of(box, transform));
    }

private:
    std::array<CullVolume, mostVolumes> volumes_;
    std::size_t count_ = 0;
};

}  // namespace s3d::detail
