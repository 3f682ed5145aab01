#pragma once

#include <sprite3d/formats/model_data.h>

namespace s3d::bench {

/// Gives the evenly keyed clips of a `test::creature` the traits of exported takes: times at whole milliseconds, keys
/// that each track has lost elsewhere, a cut in the middle, and bones that make a half turn within one frame.
[[nodiscard]] ModelData withRealKeys(ModelData model);

}  // namespace s3d::bench
