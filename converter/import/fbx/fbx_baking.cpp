#include "import/fbx/fbx_baking.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "passes/key_edit.h"

namespace s3d::detail {
namespace {

using Curves = std::vector<FbxTake::UsedCurve>;

/// The nearest ancestor whose scale multiplies this node's scale axis by axis, or null.
const FbxNode* scaleParentOf(const FbxNode& node) {
    const FbxNode* at = &node;
    while (at->inheritance == FbxInheritance::SkipsParents) at = at->parent;
    return at->inheritance == FbxInheritance::ByAxis ? at->parent : nullptr;
}

/// The node's own scale times all that it inherits by axis.
glm::dvec3 wholeScaleOf(const FbxNode* node, const FbxTake& take, double time) {
    glm::dvec3 scale(1);
    for (; node != nullptr; node = scaleParentOf(*node)) scale *= take.stateOf(*node, time).values[FbxScaling];
    return scale;
}

Curves wholeScaleCurvesOf(const FbxNode* node, const FbxTake& take) {
    Curves curves;
    for (; node != nullptr; node = scaleParentOf(*node)) take.collectCurves(*node, FbxScaling, curves);
    return curves;
}

/// Where the parent's scale is uniform, inheriting it by axis equals the plain matrix product, and needs no correction.
bool dependsOnParentScale(const FbxNode& node) {
    return node.inheritance == FbxInheritance::SkipsParents || node.scaleHelper != noIndex;
}

/// Appends a curve's key times. A step gets a second time close by, and a wide rotation enough times that slerp does
/// not take the short way round.
void addKeyTimes(const FbxTake::UsedCurve& used, std::vector<double>& times) {
    constexpr double widestTurn = 90;
    constexpr double mostTurnSteps = 64;
    const std::span keys = used.curve->keys();
    times.push_back(keys.front().time);
    for (std::size_t i = 1; i < keys.size(); ++i) {
        const FbxCurve::Key& from = keys[i - 1];
        const double span = keys[i].time - from.time;
        const double change = std::abs(keys[i].value - from.value);
        const double lead = std::min(jumpDuration, span / 2);
        times.push_back(keys[i].time);
        if (from.segment == FbxCurve::Segment::Hold) {
            if (change > 0) times.push_back(keys[i].time - lead);
        } else if (from.segment == FbxCurve::Segment::HoldNext) {
            if (change > 0) times.push_back(from.time + lead);
        } else if (used.isAngle && change > widestTurn && span > 0.1) {
            const int steps = static_cast<int>(std::min(std::ceil(change / widestTurn), mostTurnSteps));
            for (int step = 1; step < steps; ++step) times.push_back(from.time + span * step / steps);
        }
    }
}

void addKeys(TrackData& track, float time, const Trs& value) {
    forEachChannel(track, [time](auto& channel) { channel.times.push_back(time); });
    track.translation.values.push_back(value.translation);
    track.rotation.values.push_back(value.rotation);
    track.scale.values.push_back(value.scale);
}

}  // namespace

std::vector<double> fbxSampleTimes(const Curves& curves, const FbxTake& take, FbxSampling sampling) {
    constexpr double closest = 2e-5;
    constexpr double fastestRate = 120;
    std::vector<double> times;
    double first = take.stop();
    double last = take.start();
    bool needsFrames = !sampling.keyTimesOnly;
    for (const FbxTake::UsedCurve& used : curves) {
        addKeyTimes(used, times);
        const bool extrapolates = used.curve->extrapolates();
        first = std::min(first, extrapolates ? take.start() : used.curve->keys().front().time);
        last = std::max(last, extrapolates ? take.stop() : used.curve->keys().back().time);
        needsFrames = needsFrames || extrapolates;
    }
    // A rate of 1,000 means that the artist counted in milliseconds.
    const double rate = sampling.framesPerSecond > fastestRate ? 30 : sampling.framesPerSecond;
    const auto frameAt = [&](double time) {
        return std::llround((std::clamp(time, take.start(), take.stop()) - take.start()) * rate);
    };
    for (auto frame = frameAt(first); needsFrames && frame <= frameAt(last); ++frame) {
        times.push_back(take.start() + static_cast<double>(frame) / rate);
    }
    std::erase_if(times, [&](double time) { return time < take.start() + closest || time > take.stop() - closest; });
    times.insert(times.end(), {take.start(), take.stop()});
    std::ranges::sort(times);
    times.erase(std::ranges::unique(times, [](double a, double b) { return b - a < closest; }).begin(), times.end());
    return times;
}

FbxLocals fbxLocalsAt(const FbxNode& node, const FbxTake& take, double time) {
    FbxLocals locals{.node = node.transformIn(take.stateOf(node, time))};
    if (!dependsOnParentScale(node)) return locals;

    // The true transform is translation × the inverse of the parent's scale × rotation × the node's whole scale.
    glm::dvec3 inverseScale = wholeScaleOf(node.parent, take, time);
    for (int axis = 0; axis < 3; ++axis)
        inverseScale[axis] = std::abs(inverseScale[axis]) > 1e-12 ? 1 / inverseScale[axis] : 1;
    const glm::dvec3 scale = wholeScaleOf(&node, take, time);
    if (node.scaleHelper == noIndex) {
        locals.node.scale = scale * inverseScale;
    } else {
        locals.scaleHelper = {.translation = locals.node.translation, .scale = inverseScale};
        locals.node.translation = glm::vec3(0);
        locals.node.scale = scale;
    }
    return locals;
}

bool needsScaleHelper(const FbxNode& node, const FbxTake& take, FbxSampling sampling) {
    if (node.inheritance == FbxInheritance::Plain) return false;
    return std::ranges::any_of(fbxSampleTimes(wholeScaleCurvesOf(node.parent, take), take, sampling), [&](double time) {
        const glm::dvec3 scale = wholeScaleOf(node.parent, take, time);
        return glm::distance(scale, glm::dvec3(scale.x)) > 2e-4 * glm::length(scale);
    });
}

void bakeFbxNode(const FbxNode& node, const FbxTake& take, FbxSampling sampling, std::span<const NodeData> nodes,
                 ClipData& clip) {
    Curves curves = dependsOnParentScale(node) ? wholeScaleCurvesOf(node.parent, take) : Curves();
    if (curves.empty() && !take.drives(node)) return;
    take.collectCurves(node, std::nullopt, curves);

    TrackData track{.node = nodes[node.index].name};
    TrackData scaleHelper;
    for (const double time : fbxSampleTimes(curves, take, sampling)) {
        const FbxLocals locals = fbxLocalsAt(node, take, time);
        addKeys(track, static_cast<float>(time - take.start()), locals.node);
        if (node.scaleHelper != noIndex)
            addKeys(scaleHelper, static_cast<float>(time - take.start()), locals.scaleHelper);
    }
    if (node.scaleHelper != noIndex) {
        scaleHelper.node = nodes[node.scaleHelper].name;
        dropRedundantKeys(clip.tracks.emplace_back(std::move(scaleHelper)));
    }
    dropRedundantKeys(clip.tracks.emplace_back(std::move(track)));
}

}  // namespace s3d::detail
