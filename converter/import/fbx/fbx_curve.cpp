#include "import/fbx/fbx_curve.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace s3d::detail {
namespace {

using Key = FbxCurve::Key;

/// The bits of "KeyAttrFlags".
enum KeyFlag : std::uint32_t {
    Constant = 0x2,
    Cubic = 0x8,
    ConstantNext = 0x100,
    TangentTcb = 0x200,
    TangentUser = 0x400,
    Clamped = 0x1000,
    TimeIndependent = 0x2000,
    NoOvershoot = 0x4000,
    WeightedOut = 0x1000000,
    WeightedNextIn = 0x2000000,
    HasVelocity = 0x30000000,
};

/// Frames are computed and keys are stored, so the two differ by rounding.
constexpr double sameTime = 1e-6;

double slopeBetween(const Key& from, const Key& to) {
    return to.time > from.time ? (to.value - from.value) / (to.time - from.time) : 0;
}

/// The tangent that an editor works out by itself, and of which the file may hold nothing. Either neighbour may be
/// null.
double automaticSlope(const Key* before, const Key& key, const Key* after, std::uint32_t flags) {
    if (before == nullptr || after == nullptr) {
        if ((flags & NoOvershoot) != 0 || before == after) return 0;
        return before == nullptr ? slopeBetween(key, *after) : slopeBetween(*before, key);
    }
    const double in = slopeBetween(*before, key);
    const double out = slopeBetween(key, *after);
    if ((flags & Clamped) != 0 && (in == 0 || out == 0)) return 0;
    double slope = slopeBetween(*before, *after);
    if ((flags & TimeIndependent) == 0 && after->time > before->time) {
        slope = (slope + std::lerp(in, out, (key.time - before->time) / (after->time - before->time))) / 2;
    }
    if ((flags & NoOvershoot) == 0) return slope;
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
    const std::vector<double> ticks = document.numbers(record["KeyTime"]);
    const std::vector<double> values = document.numbers(record["KeyValueFloat"]);
    const auto isFinite = [](double number) { return std::isfinite(number); };
    if (ticks.size() != values.size() || !std::ranges::all_of(ticks, isFinite) || !std::ranges::is_sorted(ticks)) {
        throw Error(ErrorCode::Malformed, document.locate(record),
                    "a curve's times are out of order, or not as many as its values");
    }
    for (std::size_t i = 0; i < ticks.size(); ++i) keys_.push_back({document.secondsOf(ticks[i]), values[i]});
    readAttributes(document, record);

    const auto extrapolationOf = [](const FbxRecord& stored) -> Extrapolation {
        const FbxValue type = stored["Type"].value();
        if (!stored.exists()) return {};
        return {type.text.empty() ? static_cast<char>(type.integer) : type.text[0],
                stored["Repetition"].value().number};
    };
    before_ = extrapolationOf(record["Pre-Extrapolation"]);
    after_ = extrapolationOf(record["Post-Extrapolation"]);
}

/// Runs of keys share flags and four floats: the key's slope out, the next key's slope in, both weights, and a
/// velocity.
void FbxCurve::readAttributes(const FbxDocument& document, const FbxRecord& record) {
    constexpr int firstVersionWithFloatBits = 7200;
    const std::vector<double> flagsOfRuns = document.numbers(record["KeyAttrFlags"]);
    const std::vector<double> lengths = document.numbers(record["KeyAttrRefCount"]);
    const std::vector<double> floats =
        document.numbers(record["KeyAttrDataFloat"], document.version() >= firstVersionWithFloatBits);
    const std::size_t runs = std::min({flagsOfRuns.size(), lengths.size(), floats.size() / 4});

    std::size_t run = 0;
    double left = runs == 0 ? 0 : lengths[0];
    for (std::size_t i = 0; i < keys_.size(); ++i, --left) {
        while (!(left > 0) && run + 1 < runs) left = lengths[++run];
        if (!(left > 0) || !(std::abs(flagsOfRuns[run]) < 1e10)) return;
        const auto flags = static_cast<std::uint32_t>(static_cast<std::int64_t>(flagsOfRuns[run]));
        const double* data = &floats[4 * run];
        Key& key = keys_[i];
        const Key* before = i > 0 ? &keys_[i - 1] : nullptr;
        Key* after = i + 1 < keys_.size() ? &keys_[i + 1] : nullptr;

        const auto weights = std::bit_cast<std::uint32_t>(static_cast<float>(data[2]));
        const auto weightOf = [](std::uint32_t stored) { return std::clamp(stored / 9999.0, 1e-4, 1.0); };
        if ((flags & WeightedOut) != 0) key.out.weight = weightOf(weights & 0xFFFFU);
        if (after != nullptr && (flags & WeightedNextIn) != 0) after->in.weight = weightOf(weights >> 16U);
        if (after != nullptr) after->in.slope = (flags & TangentTcb) != 0 ? 0 : data[1];

        if ((flags & Constant) != 0) {
            key.segment = (flags & ConstantNext) != 0 ? Segment::HoldNext : Segment::Hold;
        } else if ((flags & Cubic) == 0) {
            if (after != nullptr) key.out.slope = after->in.slope = slopeBetween(key, *after);
        } else {
            key.segment = Segment::Cubic;
            // For a plain automatic tangent, a bias stands in the place of the slope.
            const bool biased = (flags & (TangentTcb | TangentUser | NoOvershoot)) == 0 && std::abs(data[0]) > 0.01;
            approximate_ = approximate_ || biased || ((flags & HasVelocity) != 0 && data[3] != 0);
            if ((flags & TangentTcb) != 0) {
                setTcbSlopes(before, key, after, {data[0], data[1], data[2]});
            } else if ((flags & TangentUser) != 0) {
                key.out.slope = data[0];
            } else {
                key.in.slope = key.out.slope = automaticSlope(before, key, after, flags);
            }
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
