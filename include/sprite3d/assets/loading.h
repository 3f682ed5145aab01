#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>

#include <sprite3d/core/error.h>

namespace s3d {

/// One request to load in the background. None is 0.
enum class LoadId : std::uint64_t {};

/// How such a request has ended: with one of the two.
template <typename Asset>
struct Loaded {
    std::shared_ptr<const Asset> asset{};
    std::optional<Error> error{};
};

template <typename Asset>
using LoadCallback = std::function<void(const Loaded<Asset>&)>;

/// Of the requests that were made since there last were none. Cancelled ones do not count.
struct LoadProgress {
    std::size_t requested = 0;
    std::size_t delivered = 0;  ///< By `Assets::poll`, failures included.
    /// From 0 to 1. Each request has an equal share, which fills as its files are read.
    float fraction = 1;

    [[nodiscard]] bool done() const { return delivered == requested; }
};

}  // namespace s3d
