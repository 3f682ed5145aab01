#pragma once

#include <functional>

#include "formats/spine/reading.h"

namespace s3d::detail::spine {

/// The keys of one timeline of the file, with their times checked.
class Timeline {
public:
    using ValueOf = std::function<float(const JsonValue& key)>;

    /// Lengthens `clip` to its last key.
    Timeline(const JsonValue& array, const Reading& reading, ClipKeys& clip);

    [[nodiscard]] std::size_t size() const { return keys_.size(); }
    [[nodiscard]] const JsonValue& key(std::size_t index) const { return keys_[index]; }
    [[nodiscard]] float time(std::size_t index) const { return times_[index]; }

    // Each calls `valueOf` once for each key, in order.
    /// `component` is the value's place among those of a key, by which 4.x lists the handles of its curves.
    [[nodiscard]] Curve eased(std::size_t component, const ValueOf& valueOf) const;
    [[nodiscard]] Curve stepped(const ValueOf& valueOf) const;
    /// From 0 at each key to 1 at the next.
    [[nodiscard]] Curve progress() const;

private:
    /// Appends the points between a key and the next, without either.
    void ease(std::size_t index, std::size_t component, glm::vec2 values, Curve& curve) const;

    std::vector<JsonValue> keys_;
    std::vector<float> times_;
    int version_;
};

}  // namespace s3d::detail::spine
