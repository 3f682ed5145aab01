#pragma once

#include "formats/spine/skeleton_data.h"

namespace s3d::detail::spine {

/// A posed path attachment, measured as coarsely as the editor does it, so that bones lie where the artist saw them.
class Spline {
public:
    struct Place {
        glm::vec2 point;
        glm::vec2 tangent;  ///< Of any length.
    };

    /// `vertices` are the path's, posed. Returns false if they make no curve.
    bool shape(const Attachment& path, std::span<const glm::vec2> vertices);

    [[nodiscard]] float length() const { return ends_.back(); }
    /// Beyond its ends, a closed one wraps and an open one runs straight on.
    [[nodiscard]] Place at(float distance) const;

private:
    std::vector<Bezier> curves_;
    std::vector<float> ends_;  // The running length.
    bool closed_ = false;
    bool constantSpeed_ = true;
};

}  // namespace s3d::detail::spine
