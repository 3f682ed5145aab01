#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace s3d::fuzz {

/// One reader, and all that a game or the converter would go on to do with what it returns.
struct Target {
    std::string_view name;
    /// @throws Error if the bytes are refused. Anything else that it throws is a fault of the library.
    void (*run)(std::span<const std::byte> bytes);
    /// Small files that it accepts.
    std::vector<std::string> (*samples)();
};

[[nodiscard]] std::span<const Target> targets();
/// @throws std::invalid_argument if there is none of that name.
[[nodiscard]] const Target& target(std::string_view name);

}  // namespace s3d::fuzz
