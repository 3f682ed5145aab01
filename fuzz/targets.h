#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace s3d::fuzz {

/// A fuzz target: one reader, and all that a game or the converter would go on to do with its result.
struct Target {
    std::string_view name;
    /// @throws Error if the bytes are refused. Any other exception is a bug in the library.
    void (*run)(std::span<const std::byte> bytes);
    /// Returns small files that `run` accepts.
    std::vector<std::string> (*samples)();
    /// False for a scanner that takes any bytes, and leaves finding their faults to a driver or to Assimp.
    bool refuses = true;
};

[[nodiscard]] std::span<const Target> targets();
/// @throws std::invalid_argument if there is no target of that name.
[[nodiscard]] const Target& target(std::string_view name);

}  // namespace s3d::fuzz
