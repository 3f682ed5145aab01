#include "animation/bound_clip.h"

#include "formats/model/channel_sampling.h"

namespace s3d::detail {
namespace {

void setLane(GroupOf<3>& group, std::size_t lane, glm::vec3 value) {
    group[0][lane] = value.x;
    group[1][lane] = value.y;
    group[2][lane] = value.z;
}

void setLane(GroupOf<4>& group, std::size_t lane, glm::quat value) {
    group[0][lane] = value.x;
    group[1][lane] = value.y;
    group[2][lane] = value.z;
    group[3][lane] = value.w;
}

}  // namespace

void sampleSparse(const SparseChannel& channel, float time, LocalGroup& group) {
    const TrackData& track = *channel.track;
    switch (channel.kind) {
        case ChannelKind::Translation:
            setLane(group.translation, channel.lane, sampleChannel(track.translation, time));
            break;
        case ChannelKind::Rotation: setLane(group.rotation, channel.lane, sampleChannel(track.rotation, time)); break;
        case ChannelKind::Scale: setLane(group.scale, channel.lane, sampleChannel(track.scale, time)); break;
    }
}

}  // namespace s3d::detail
