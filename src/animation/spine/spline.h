#pragma once

#include "formats/spine/skeleton_data.h"

namespace s3d::detail::spine {

/// A posed path attachment. Its length is measured as coarsely as in Spine's editor, so that bones lie where the artist
/// saw them.
class Spline {
public:
    struct Place {
        glm::vec2 point;
        glm::vec2 tangent;  ///< Not normalised.
    };

    /// Builds the curves from the path's posed vertices. Returns false if the vertices make no curve.
    bool shape(const Attachment& path, std::span<const glm::vec2> vertices);

    [[nodiscard]] float length() const { return ends_.back(); }
    /// The point at a distance along the path. Beyond its ends, a closed path wraps and an open path continues straight
    /// on.
    [[nodiscard]] Place at(float distance) const;

private:
    std::vector<Bezier> curves_;
    std::vector<float> ends_;  // The cumulative length at the end of each curve.
    bool closed_ = false;
    bool constantSpeed_ = true;
};

}  // namespace s3d::detail::spine
