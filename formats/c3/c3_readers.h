#pragma once

#include <sprite3d/formats/bundle3d.h>

namespace s3d::detail {

[[nodiscard]] bool hasC3bSignature(std::span<const std::byte> head);

// `readC3b` and `readC3t` return validated data.
[[nodiscard]] Bundle3D readC3b(std::span<const std::byte> bytes, std::string_view name, const ReadOptions& options);
[[nodiscard]] ModelData readC3t(std::string bytes, std::string_view name, const ReadOptions& options);

template <typename Value>
void addKey(Channel<Value>& channel, float time, Value value, std::size_t mostKeys) {
    // Reserve at the third key: many channels have only a first and a last key, and most others have every key.
    if (channel.times.size() == 2) {
        channel.times.reserve(mostKeys);
        channel.values.reserve(mostKeys);
    }
    channel.times.push_back(time);
    channel.values.push_back(value);
}

}  // namespace s3d::detail
