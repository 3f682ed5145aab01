#include "formats/gltf/read_animations.h"

#include "core/diagnostics.h"
#include "formats/model/channel_sampling.h"

namespace s3d::detail {
namespace {

/// The number of linear segments that approximate a cubic spline between two keys `seconds` apart.
int splineSteps(float seconds) {
    constexpr float keysPerSecond = 60;
    constexpr float mostSteps = 256;
    return seconds > 0 ? static_cast<int>(std::clamp(std::round(seconds * keysPerSecond), 1.0f, mostSteps)) : 1;
}

/// Samples a cubic spline into linear keys. For each time, `spline` has three values: the incoming tangent, the value
/// and the outgoing tangent.
template <typename Value>
Channel<Value> bakeSpline(const Channel<Value>& spline) {
    Channel<Value> baked{.times = {spline.times[0]}, .values = {normalizedKey(spline.values[1])}};
    for (std::size_t key = 1; key < spline.times.size(); ++key) {
        const float span = spline.times[key] - spline.times[key - 1];
        const int steps = splineSteps(span);
        const Value* values = &spline.values[3 * key];
        for (int step = 1; step <= steps; ++step) {
            const float t = static_cast<float>(step) / static_cast<float>(steps);
            const float s = 1 - t;
            baked.times.push_back(spline.times[key] - s * span);
            baked.values.push_back(normalizedKey(values[-2] * (s * s * (1 + 2 * t)) + values[-1] * (span * t * s * s) +
                                                 values[1] * (t * t * (1 + 2 * s)) + values[0] * (-span * t * t * s)));
        }
    }
    return baked;
}

class AnimationReader {
public:
    AnimationReader(JsonValue animation, GltfFile& file, GltfData& data)
        : file_(file), data_(data), clip_{.name = file.nameOf(animation), .extras = file.extrasOf(animation)} {}

    void addChannel(JsonValue target, JsonValue sampler, const GltfNode* node) {
        const GltfAccessor& times = data_.accessor(sampler["input"], 1);
        if (times.count == 0) sampler.fail("a sampler has no keys");
        float last = 0;
        times.read(times.count - 1, 1, &last, 1);
        clip_.duration = std::max(clip_.duration, static_cast<double>(last));
        if (node == nullptr || node->modelIndex == noIndex) return;

        const std::string_view path = target["path"].stringView();
        if (path == "translation") {
            trackOf(*node).translation = readChannel<glm::vec3>(sampler, times);
        } else if (path == "rotation") {
            trackOf(*node).rotation = readChannel<glm::quat>(sampler, times);
        } else if (path == "scale") {
            trackOf(*node).scale = readChannel<glm::vec3>(sampler, times);
        } else if (path == "weights") {
            readWeights(sampler, times, *node);
        } else {
            file_.warn(target, fmt::format("the animation of {} is left out", quote(path)));
        }
    }

    ClipData finish() {
        const auto hold = [](auto& channel, auto value) {
            if (channel.times.empty()) channel = {.times = {0}, .values = {value}};
        };
        clip_.tracks.reserve(tracks_.size());
        for (auto& [modelIndex, entry] : tracks_) {
            auto& [node, track] = entry;
            track.node = file_.model().nodes[modelIndex].name;
            hold(track.translation, node->rest.translation);
            hold(track.rotation, node->rest.rotation);
            hold(track.scale, node->rest.scale);
            clip_.tracks.push_back(std::move(track));
        }
        return std::move(clip_);
    }

private:
    TrackData& trackOf(const GltfNode& node) {
        return tracks_.try_emplace(node.modelIndex, &node, TrackData()).first->second.second;
    }

    static bool isSpline(JsonValue sampler) { return textOr(sampler, "interpolation", "") == "CUBICSPLINE"; }

    /// Reads the output of a sampler that has `perKey` values at each time, or three times as many in a spline.
    template <typename Value>
    std::vector<Value> readValues(JsonValue sampler, const GltfAccessor& times, std::size_t perKey) {
        constexpr std::size_t components = std::is_same_v<Value, glm::quat> ? 4 : std::is_same_v<Value, float> ? 1 : 3;
        const GltfAccessor& output = data_.accessor(sampler["output"], components);
        if (output.count != std::uint64_t{times.count} * perKey * (isSpline(sampler) ? 3 : 1))
            sampler.fail(fmt::format("a sampler has {} times and {} values", times.count, output.count));
        file_.charge(output.count, sizeof(Value) + sizeof(float), sampler);
        if constexpr (std::is_same_v<Value, glm::quat>) {
            return rotationsIn(output);
        } else {
            return output.values<Value>();
        }
    }

    template <typename Value>
    Channel<Value> makeChannel(JsonValue sampler, const GltfAccessor& times, std::vector<Value> values) {
        Channel<Value> channel{.times = times.values<float>(), .values = std::move(values)};
        const std::string_view interpolation = textOr(sampler, "interpolation", "LINEAR");
        if (interpolation == "STEP") channel.interpolation = Interpolation::Step;
        if (interpolation == "LINEAR" || interpolation == "STEP") return channel;
        if (!isSpline(sampler)) sampler.fail(fmt::format("{} is not an interpolation", quote(interpolation)));
        std::uint64_t steps = 0;
        for (std::size_t key = 1; key < times.count; ++key)
            steps += static_cast<std::uint64_t>(splineSteps(channel.times[key] - channel.times[key - 1]));
        file_.charge(steps, sizeof(Value) + sizeof(float), sampler);
        return bakeSpline(channel);
    }

    template <typename Value>
    Channel<Value> readChannel(JsonValue sampler, const GltfAccessor& times) {
        return makeChannel(sampler, times, readValues<Value>(sampler, times, 1));
    }

    /// The weights of all of a node's targets are interleaved in one sampler.
    void readWeights(JsonValue sampler, const GltfAccessor& times, const GltfNode& node) {
        if (node.targets == 0) return;
        const std::vector<float> all = readValues<float>(sampler, times, node.targets);
        for (std::size_t i = 0; i < node.targets; ++i) {
            std::vector<float> weights(all.size() / node.targets);
            for (std::size_t key = 0; key < weights.size(); ++key) weights[key] = all[key * node.targets + i];
            const MorphTargetData& target = file_.model().morphTargets[node.firstTarget + i];
            file_.charge(sizeof(MorphTrackData) + target.name.size() + target.mesh.size(), 1, sampler);
            clip_.morphTracks.push_back({target.name, target.mesh, makeChannel(sampler, times, std::move(weights))});
        }
    }

    GltfFile& file_;
    GltfData& data_;
    ClipData clip_;
    std::map<std::uint32_t, std::pair<const GltfNode*, TrackData>> tracks_;  // Keyed by the node's index in the model.
};

}  // namespace

std::vector<glm::quat> rotationsIn(const GltfAccessor& accessor) {
    std::vector<glm::quat> rotations = accessor.values<glm::quat>();
    // glTF stores W last, and glm where its version and settings say.
    if constexpr (offsetof(glm::quat, w) == 0) {
        for (glm::quat& each : rotations) each = glm::quat(each.z, each.w, each.x, each.y);
    }
    return rotations;
}

ClipData readGltfAnimation(JsonValue animation, const GltfList& records, std::span<const GltfNode> nodes,
                           GltfFile& file, GltfData& data) {
    AnimationReader reader(animation, file, data);
    const GltfList samplers(animation, "samplers");
    for (const JsonValue channel : GltfList(animation, "channels")) {
        const JsonValue target = channel["target"];
        // A target without a node belongs to an extension, of which `checkExtensions` warns.
        const std::optional number = target.find("node");
        const GltfNode* node = number ? &nodes[records.check(*number)] : nullptr;
        if (node != nullptr && node->modelIndex != noIndex)
            file.charge(file.model().nodes[node->modelIndex].name.size(), 1, channel);
        reader.addChannel(target, samplers[channel["sampler"]], node);
    }
    return reader.finish();
}

}  // namespace s3d::detail
