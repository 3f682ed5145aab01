#pragma once

#include "core/fast_math.h"

namespace s3d::detail {

/// An affine transform stored as SIMD columns. The last lane of each column is 0.
struct Basis {
    Float4 x;
    Float4 y;
    Float4 z;
    Float4 origin;

    [[nodiscard]] SPRITE3D_ALWAYS_INLINE static Basis of(const Affine& transform) {
        const auto columns =
            transpose(load(transform.rows[0]), load(transform.rows[1]), load(transform.rows[2]), Float4{});
        return {columns[0], columns[1], columns[2], columns[3]};
    }

    [[nodiscard]] SPRITE3D_ALWAYS_INLINE Affine toAffine() const {
        const std::array rows = transpose(x, y, z, origin);
        Affine transform;
        for (std::size_t i = 0; i < transform.rows.size(); ++i) store(rows[i], &transform.rows[i]);
        return transform;
    }

    [[nodiscard]] Float4 vector(glm::vec3 local) const { return x * local.x + y * local.y + z * local.z; }
};

}  // namespace s3d::detail
