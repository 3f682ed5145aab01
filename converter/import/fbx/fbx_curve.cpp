#include "import/fbx/fbx_curve.h"

#include <algorithm>
#include <cmath>

namespace s3d::detail {
namespace {

using Key = FbxCurve::Key;
using Flag = FbxStoredKey::Flag;

/// A tolerance in seconds: frame times are computed and key times are stored, so the two differ by rounding.
constexpr double sameTime = 1e-6;

double slopeBetween(const Key& from, const Key& to) {
    return to.time > from.time ? (to.value - from.value) / (to.time - from.time) : 0;
}

/// The slope that an editor computes for an automatic tangent, which the file need not store. Either neighbour may be
/// null.
double automaticSlope(const Key* before, const Key& key, const Key* after, std::uint32_t flags) {
    if (before == nullptr || after == nullptr) {
        if ((flags & Flag::NoOvershoot) != 0 || before == after) return 0;
        return before == nullptr ? slopeBetween(key, *after) : slopeBetween(*before, key);
    }
    const double in = slopeBetween(*before, key);
    const double out = slopeBetween(key, *after);
    if ((flags & Flag::Clamped) != 0 && (in == 0 || out == 0)) return 0;
    double slope = slopeBetween(*before, *after);
    if ((flags & Flag::TimeIndependent) == 0 && after->time > before->time) {
        slope = (slope + std::lerp(in, out, (key.time - before->time) / (after->time - before->time))) / 2;
    }
    if ((flags & Flag::NoOvershoot) == 0) return slope;
    // Neither handle may pass its neighbour's value.
    const double sign = slope < 0 ? -1 : 1;
    return sign * std::max(std::min({sign * slope, sign * in / key.in.weight, sign * out / key.out.weight}), 0.0);
}

/// Kochanek and Bartels' tangents, from tension, continuity and bias.
void setTcbSlopes(const Key* before, Key& key, const Key* after, glm::dvec3 tcb) {
    const double in = before == nullptr ? 0 : slopeBetween(*before, key);
    const double out = after == nullptr ? 0 : slopeBetween(key, *after);
    const double scale = (1 - tcb.x) * (before != nullptr && after != nullptr ? 0.5 : 1);
    const auto slopeFor = [&](double continuity) {
        return scale * ((1 + tcb.z) * (1 + continuity) * in + (1 - tcb.z) * (1 - continuity) * out);
    };
    key.in.slope = slopeFor(-tcb.y);
    key.out.slope = slopeFor(tcb.y);
}

double bezier(double a, double b, double c, double d, double t) {
    const double s = 1 - t;
    return s * s * (s * a + 3 * t * b) + t * t * (3 * s * c + t * d);
}

/// Weighted tangents bend time too, so the curve's parameter must be searched for.
double parameterAt(double fraction, double outWeight, double inWeight) {
    if (std::abs(outWeight - 1.0 / 3) + std::abs(inWeight - 1.0 / 3) < 1e-4) return fraction;
    double low = 0;
    double high = 1;
    for (int step = 0; step < 32; ++step) {
        const double middle = (low + high) / 2;
        (bezier(0, outWeight, 1 - inWeight, 1, middle) < fraction ? low : high) = middle;
    }
    return low;
}

}  // namespace

FbxCurve::FbxCurve(const FbxDocument& document, const FbxRecord& record) {
    const std::vector<FbxStoredKey> storedKeys = readFbxKeys(document, record);
    for (const FbxStoredKey& key : storedKeys) keys_.push_back({document.secondsOf(key.ticks), key.value});
    for (std::size_t i = 0; i < storedKeys.size(); ++i) shapeSegment(i, storedKeys[i]);

    const auto extrapolationOf = [](const FbxRecord& stored) -> Extrapolation {
        const FbxValue type = stored["Type"].value();
        if (!stored.exists()) return {};
        return {type.text.empty() ? static_cast<char>(type.integer) : type.text[0],
                stored["Repetition"].value().number};
    };
    before_ = extrapolationOf(record["Pre-Extrapolation"]);
    after_ = extrapolationOf(record["Post-Extrapolation"]);
}

void FbxCurve::shapeSegment(std::size_t index, const FbxStoredKey& stored) {
    Key& key = keys_[index];
    const Key* before = index > 0 ? &keys_[index - 1] : nullptr;
    Key* after = index + 1 < keys_.size() ? &keys_[index + 1] : nullptr;

    const glm::dvec2 weights = glm::clamp(stored.weights, 1e-4, 1.0);
    if (stored.has(Flag::WeightedOut)) key.out.weight = weights.x;
    if (after != nullptr && stored.has(Flag::WeightedNextIn)) after->in.weight = weights.y;
    if (after != nullptr) after->in.slope = stored.has(Flag::TangentTcb) ? 0 : stored.tangents.y;

    if (stored.has(Flag::Constant)) {
        key.segment = stored.has(Flag::ConstantNext) ? Segment::HoldNext : Segment::Hold;
    } else if (!stored.has(Flag::Cubic)) {
        if (after != nullptr) key.out.slope = after->in.slope = slopeBetween(key, *after);
    } else {
        key.segment = Segment::Cubic;
        // For a plain automatic tangent, the file stores a bias where the slope would be.
        const bool biased =
            !stored.has(Flag::TangentTcb | Flag::TangentUser | Flag::NoOvershoot) && std::abs(stored.tangents.x) > 0.01;
        approximate_ = approximate_ || biased || stored.hasVelocity;
        if (stored.has(Flag::TangentTcb)) {
            setTcbSlopes(before, key, after, stored.tangents);
        } else if (stored.has(Flag::TangentUser)) {
            key.out.slope = stored.tangents.x;
        } else {
            key.in.slope = key.out.slope = automaticSlope(before, key, after, stored.flags);
        }
    }
}

double FbxCurve::at(double time) const {
    if (time < keys_.front().time - sameTime) return outside(time, false);
    if (time > keys_.back().time + sameTime) return outside(time, true);
    return within(time);
}

double FbxCurve::within(double time) const {
    const auto next = std::ranges::upper_bound(keys_, time + sameTime, {}, &Key::time);
    if (next == keys_.begin()) return next->value;
    const Key& from = next[-1];
    if (next == keys_.end() || time < from.time + sameTime || from.segment == Segment::Hold) return from.value;
    if (from.segment == Segment::HoldNext) return next->value;

    const double span = next->time - from.time;
    const double fraction = (time - from.time) / span;
    if (from.segment == Segment::Linear) return std::lerp(from.value, next->value, fraction);
    return bezier(from.value, from.value + from.out.slope * from.out.weight * span,
                  next->value - next->in.slope * next->in.weight * span, next->value,
                  parameterAt(fraction, from.out.weight, next->in.weight));
}

double FbxCurve::outside(double time, bool isAfter) const {
    const auto [type, repeats] = isAfter ? after_ : before_;
    const Key& near = isAfter ? keys_.back() : keys_.front();
    const Key& far = isAfter ? keys_.front() : keys_.back();
    if (type == 'K') return near.value + (isAfter ? near.out.slope : near.in.slope) * (time - near.time);
    const double period = near.time - far.time;
    if ((type != 'R' && type != 'A' && type != 'M') || period == 0 || repeats == 0) return near.value;

    double cycles = (time - near.time) / period;
    if (repeats > 0) cycles = std::min(cycles, repeats);
    const double whole = std::ceil(cycles - sameTime) - 1;
    const double fraction = cycles - whole;
    const bool backwards = type == 'M' && std::fmod(whole, 2) == 0;
    const double value = within(backwards ? near.time - fraction * period : far.time + fraction * period);
    return type == 'A' ? value + (near.value - far.value) * (whole + 1) : value;
}

}  // namespace s3d::detail
