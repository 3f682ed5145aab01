#include "support/scratch.h"

#include <algorithm>
#include <fstream>
#include <random>
#include <sstream>

#include "core/path.h"
#include "core/text.h"

namespace s3d::test {

namespace fs = std::filesystem;
using detail::fromNativePath;
using detail::toNativePath;

Scratch::Scratch() {
    std::random_device chance;
    while (root_.empty() || !fs::create_directory(toNativePath(root_))) {
        // Every test that touches a file then tries a path with a space and with Chinese in it.
        root_ = fromNativePath(fs::temp_directory_path() / toNativePath("sprite3d 测试 " + std::to_string(chance())));
    }
}

Scratch::~Scratch() {
    std::error_code ignored;
    fs::remove_all(toNativePath(root_), ignored);
}

std::string Scratch::path(std::string_view name) const {
    return detail::joinPath(root_, name);
}

std::string Scratch::write(std::string_view name, std::string_view text) {
    const fs::path file = toNativePath(path(name));
    fs::create_directories(file.parent_path());
    std::ofstream(file, std::ios::binary) << text;
    return path(name);
}

std::string Scratch::write(std::string_view name, std::span<const std::byte> bytes) {
    return write(name, detail::asText(bytes));
}

std::string Scratch::read(std::string_view name) const {
    std::ostringstream content;
    content << std::ifstream(toNativePath(path(name)), std::ios::binary).rdbuf();
    return content.str();
}

std::vector<std::string> Scratch::files() const {
    std::vector<std::string> names;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(toNativePath(root_))) {
        if (!entry.is_directory())
            names.push_back(fromNativePath(entry.path().lexically_relative(toNativePath(root_))));
    }
    std::ranges::sort(names);
    return names;
}

}  // namespace s3d::test
