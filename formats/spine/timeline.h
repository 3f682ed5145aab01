#pragma once

#include <functional>

#include "formats/spine/skeleton_builder.h"

namespace s3d::detail::spine {

/// The keys of one timeline of the file, with their times checked.
class Timeline {
public:
    using ValueOf = std::function<float(const JsonValue& key)>;

    /// Reads the keys in `array`, and extends the duration of `clip` to the time of the last key.
    Timeline(const JsonValue& array, const SkeletonBuilder& builder, ClipKeys& clip);

    [[nodiscard]] std::size_t size() const { return keys_.size(); }
    [[nodiscard]] const JsonValue& key(std::size_t index) const { return keys_[index]; }
    [[nodiscard]] float time(std::size_t index) const { return times_[index]; }

    // `eased` and `stepped` call `valueOf` once for each key, in order.
    /// `component` is the value's index among the values of a key, which selects its Bézier handles in Spine 4.
    [[nodiscard]] Curve eased(std::size_t component, const ValueOf& valueOf) const;
    [[nodiscard]] Curve stepped(const ValueOf& valueOf) const;
    /// The eased blend factor: from 0 at each key to 1 at the following key.
    [[nodiscard]] Curve progress() const;

private:
    /// Appends the points of the curve between keys `index` and `index + 1`, without the keys themselves.
    void ease(std::size_t index, std::size_t component, glm::vec2 values, Curve& curve) const;

    std::vector<JsonValue> keys_;
    std::vector<float> times_;
    int version_;
};

}  // namespace s3d::detail::spine
