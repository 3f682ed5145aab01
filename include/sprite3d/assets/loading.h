#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>

#include <sprite3d/core/error.h>

namespace s3d {

/// Identifies a background load, for `Assets::cancel`. No load has the id 0.
enum class LoadId : std::uint64_t {};

/// The result of a background load. Exactly one of the two members is set.
template <typename Asset>
struct Loaded {
    std::shared_ptr<const Asset> asset{};  ///< The loaded asset, or null if the load failed.
    std::optional<Error> error{};          ///< The reason for a failure, or empty if the load succeeded.
};

/// The function that `Assets::poll` calls when a background load has ended.
template <typename Asset>
using LoadCallback = std::function<void(const Loaded<Asset>&)>;

/// The progress of the background loads that were requested since the last time that none was pending. Cancelled loads
/// do not count.
struct LoadProgress {
    std::size_t requested = 0;  ///< The number of loads that were requested.
    std::size_t delivered = 0;  ///< The number of loads that `Assets::poll` has delivered, failures included.
    float fraction = 1;  ///< The progress from 0 to 1. Each load has an equal share, which fills as its files are read.

    /// True if every requested load has been delivered.
    [[nodiscard]] bool done() const { return delivered == requested; }
};

}  // namespace s3d
