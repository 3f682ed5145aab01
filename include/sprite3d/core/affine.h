#pragma once

#include <array>

#include <sprite3d/core/math.h>

namespace s3d {

/// An affine transform, stored as the top three rows of a 4×4 matrix for column vectors. The default is the identity.
struct Affine {
    /// The matrix's rows; each `w` is a translation.
    std::array<glm::vec4, 3> rows{{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}}};

    /// Converts a 4×4 matrix, whose bottom row is ignored.
    [[nodiscard]] static Affine fromMatrix(const glm::mat4& matrix);
    /// Makes the transform that scales, then rotates by a unit quaternion, and then translates.
    [[nodiscard]] static Affine compose(glm::vec3 translation, glm::quat rotation, glm::vec3 scale);
    /// The transform as a 4×4 matrix, with a bottom row of (0, 0, 0, 1).
    [[nodiscard]] glm::mat4 toMatrix() const;

    /// One column of the matrix. Columns 0 to 2 are the transformed axes, and column 3 is the translation.
    [[nodiscard]] glm::vec3 column(int index) const { return {rows[0][index], rows[1][index], rows[2][index]}; }
    /// The point to which the transform moves the origin.
    [[nodiscard]] glm::vec3 translation() const { return column(3); }

    /// Transforms a direction or an offset, to which the translation does not apply.
    [[nodiscard]] glm::vec3 transformVector(glm::vec3 vector) const {
        return column(0) * vector.x + column(1) * vector.y + column(2) * vector.z;
    }
    /// Transforms a point, translation included.
    [[nodiscard]] glm::vec3 transformPoint(glm::vec3 point) const { return transformVector(point) + translation(); }

    /// The factor by which the transform scales volumes. The factor is negative if the transform mirrors.
    [[nodiscard]] float determinant() const { return glm::dot(column(0), glm::cross(column(1), column(2))); }
    /// The inverse transform. A singular transform has none, and gives the transform that maps every point to the
    /// origin.
    [[nodiscard]] Affine inverse() const;

    /// Compares all members.
    friend bool operator==(const Affine&, const Affine&) = default;

    /// Composes two transforms: the result applies `inner` first, and then `outer`.
    friend Affine operator*(const Affine& outer, const Affine& inner) {
        const auto combine = [&inner](glm::vec4 row) {
            return inner.rows[0] * row.x + inner.rows[1] * row.y + inner.rows[2] * row.z + glm::vec4(0, 0, 0, row.w);
        };
        return {{combine(outer.rows[0]), combine(outer.rows[1]), combine(outer.rows[2])}};
    }
};

}  // namespace s3d
