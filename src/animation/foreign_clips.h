#pragma once

#include <map>
#include <tuple>

#include "animation/rig.h"

namespace s3d::detail {

/// A cache of the clips of other files that are bound to one rig. A clip stays cached for as long as anything holds it.
/// Thread-safe.
class ForeignClips {
public:
    /// Binds clip `index` of `source` to `rig`. Both pointers must keep their models alive.
    /// @throws Error if no track matches a joint.
    [[nodiscard]] Clip bind(const std::shared_ptr<const Rig>& rig, const std::shared_ptr<const Rig>& source,
                            std::size_t index, const BindOptions& options);

private:
    using Key = std::tuple<const ClipData*, bool, std::optional<float>, decltype(BindOptions::jointNames)>;

    std::mutex mutex_;
    std::map<Key, std::weak_ptr<const BoundClip>> bound_;
};

}  // namespace s3d::detail
