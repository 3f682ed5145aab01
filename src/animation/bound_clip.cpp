#include "animation/bound_clip.h"

#include "formats/model/channel_sampling.h"

namespace s3d::detail {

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
