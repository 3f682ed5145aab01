#pragma once

#include <sprite3d/formats/bundle3d.h>

namespace s3d::detail {

[[nodiscard]] bool hasC3bSignature(std::span<const std::byte> head);

// Both return validated data.
[[nodiscard]] Bundle3D readC3b(std::span<const std::byte> bytes, std::string_view name, const ReadOptions& options);
[[nodiscard]] ModelData readC3t(std::string bytes, std::string_view name, const ReadOptions& options);

template <typename Value>
void addKey(Channel<Value>& channel, float time, Value value, std::size_t mostKeys) {
    // A channel with a third key is likely to have them all; many have only a first and a last.
    if (channel.times.size() == 2) {
        channel.times.reserve(mostKeys);
        channel.values.reserve(mostKeys);
    }
    channel.times.push_back(time);
    channel.values.push_back(value);
}

}  // namespace s3d::detail
