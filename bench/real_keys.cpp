#include "real_keys.h"

#include <cmath>
#include <random>

namespace s3d::bench {
namespace {

TrackData roughened(const TrackData& even, bool makesHalfTurn, std::minstd_rand& chance) {
    TrackData track{.node = even.node};
    const std::size_t count = even.rotation.times.size();
    const std::size_t cut = count / 2;
    for (std::size_t key = 0; key < count; ++key) {
        const bool isNeeded = key == 0 || key + 1 == cut || key == cut || key + 1 == count;
        if (!isNeeded && chance() % 4 == 0) continue;
        const std::size_t source = key < cut ? key : key - count / 4;
        const float twist = makesHalfTurn && key >= cut ? glm::radians(178.0f) : 0;
        track.rotation.times.push_back(std::round(even.rotation.times[key] * 1000) / 1000);
        track.rotation.values.push_back(even.rotation.values[source] * glm::angleAxis(twist, glm::vec3(0, 1, 0)));
        track.translation.values.push_back(even.translation.values[source]);
        track.scale.values.push_back(even.scale.values[source]);
    }
    track.translation.times = track.scale.times = track.rotation.times;
    return track;
}

}  // namespace

ModelData withRealKeys(ModelData model) {
    std::minstd_rand chance;
    for (ClipData& clip : model.clips) {
        // One bone in each group of SIMD lanes, at the end of a limb.
        for (std::size_t bone = 0; bone < clip.tracks.size(); ++bone)
            clip.tracks[bone] = roughened(clip.tracks[bone], bone % 16 == 7, chance);
    }
    return model;
}

}  // namespace s3d::bench
