#pragma once

#include <array>

#include <sprite3d/core/math.h>

namespace s3d {

/// The top three rows of a 4×4 transform for column vectors. Identity by default.
struct Affine {
    std::array<glm::vec4, 3> rows{{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}}};

    /// Drops the matrix's bottom row.
    [[nodiscard]] static Affine fromMatrix(const glm::mat4& matrix);
    /// Scales, then rotates by a unit quaternion, then translates.
    [[nodiscard]] static Affine compose(glm::vec3 translation, glm::quat rotation, glm::vec3 scale);
    [[nodiscard]] glm::mat4 toMatrix() const;

    /// Columns 0 to 2 are the images of the axes; column 3 is the translation.
    [[nodiscard]] glm::vec3 column(int index) const { return {rows[0][index], rows[1][index], rows[2][index]}; }
    [[nodiscard]] glm::vec3 translation() const { return column(3); }

    [[nodiscard]] glm::vec3 transformVector(glm::vec3 vector) const {
        return column(0) * vector.x + column(1) * vector.y + column(2) * vector.z;
    }
    [[nodiscard]] glm::vec3 transformPoint(glm::vec3 point) const { return transformVector(point) + translation(); }

    /// Negative for a mirror.
    [[nodiscard]] float determinant() const { return glm::dot(column(0), glm::cross(column(1), column(2))); }
    /// A transform that flattens space has no inverse, and gives one that maps everything to the origin.
    [[nodiscard]] Affine inverse() const;

    friend bool operator==(const Affine&, const Affine&) = default;

    /// Applies `inner` first.
    friend Affine operator*(const Affine& outer, const Affine& inner) {
        const auto combine = [&inner](glm::vec4 row) {
            return inner.rows[0] * row.x + inner.rows[1] * row.y + inner.rows[2] * row.z + glm::vec4(0, 0, 0, row.w);
        };
        return {{combine(outer.rows[0]), combine(outer.rows[1]), combine(outer.rows[2])}};
    }
};

}  // namespace s3d
