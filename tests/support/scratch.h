#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace s3d::test {

/// A temporary folder that goes away with its content.
class Scratch {
public:
    Scratch();
    ~Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;

    [[nodiscard]] std::string path(std::string_view name = "") const;

    /// Both make the folders on the way, and return the file's path.
    std::string write(std::string_view name, std::string_view text);
    std::string write(std::string_view name, std::span<const std::byte> bytes);

    [[nodiscard]] std::string read(std::string_view name) const;
    /// Every file below the folder, by its relative path, sorted.
    [[nodiscard]] std::vector<std::string> files() const;

private:
    std::string root_;
};

}  // namespace s3d::test
