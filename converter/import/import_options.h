#pragma once

#include <sprite3d/formats/read_model.h>

namespace s3d::detail {

struct ImportOptions {
    ReadOptions read{};
    /// Samples FBX curves only where they have keys, and not at every frame too.
    bool keyTimesOnly = false;
};

}  // namespace s3d::detail
