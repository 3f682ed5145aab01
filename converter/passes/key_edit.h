#pragma once

#include "formats/model/channel_sampling.h"

// Changes to the keys of one channel or track.
namespace s3d::detail {

/// Seconds between the two linear keys that stand for a jump.
inline constexpr double jumpDuration = 0.001;

/// Drops the keys that their neighbours predict to within `tolerance`: a distance, or an angle in radians.
template <typename Value>
void dropPredictableKeys(Channel<Value>& channel, float tolerance);
/// Drops the keys whose removal loses only rounding noise.
void dropRedundantKeys(TrackData& track);
void dropRedundantKeys(MorphTrackData& track);

/// Keeps what lies between two times, and moves it to start at 0. Times are then strictly ascending.
template <typename Value>
void cutChannel(Channel<Value>& channel, double from, double to);

/// Turns each step into a pair of linear keys.
template <typename Value>
void makeLinear(Channel<Value>& channel);

/// Inserts evenly spaced keys, at most a frame apart, between linear keys whose values differ visibly.
template <typename Value>
void fillKeys(Channel<Value>& channel, double framesPerSecond);

/// Puts a rotation, a uniform scale and a translation before the track, as if it were given such a parent.
void transformTrack(TrackData& track, const glm::mat4& transform);

}  // namespace s3d::detail
