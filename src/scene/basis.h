#pragma once

#include "core/fast_math.h"

namespace s3d::detail {

/// An affine transform by columns. The last lane of each is 0.
struct Basis {
    Float4 x;
    Float4 y;
    Float4 z;
    Float4 origin;

    [[nodiscard]] static Basis of(const Affine& transform) {
        const auto column = [&rows = transform.rows](int i) { return Float4{rows[0][i], rows[1][i], rows[2][i], 0}; };
        return {column(0), column(1), column(2), column(3)};
    }

    [[nodiscard]] Affine toAffine() const {
        Affine transform;
        store(Float4{x[0], y[0], z[0], origin[0]}, &transform.rows[0]);  // NOLINT(readability-container-data-pointer)
        store(Float4{x[1], y[1], z[1], origin[1]}, &transform.rows[1]);
        store(Float4{x[2], y[2], z[2], origin[2]}, &transform.rows[2]);
        return transform;
    }

    [[nodiscard]] Float4 vector(glm::vec3 local) const { return x * local.x + y * local.y + z * local.z; }
};

}  // namespace s3d::detail
