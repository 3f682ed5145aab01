#pragma once

#include <filesystem>
#include <random>
#include <set>
#include <utility>

#include <sprite3d/app/director.h>
#include <sprite3d/import/convert_model.h>
#include <sprite3d/import/import_model.h>
#include <sprite3d/input/input_collector.h>
#include <sprite3d/sprite3d.h>

#include "support/catch.h"

// A program as a user of 1.1 may have written it: it calls every function, and names every member and enumerator, that
// 1.0 lacked. It reads nothing outside its own folder.
namespace release_1_1 {

using namespace s3d;

/// A file that release 1.1 wrote.
inline std::string written(const std::string& name) {
    return SPRITE3D_RELEASES_DIR "/1.1/files/" + name;
}

/// A file of a kind that the library only reads.
inline std::string given(const std::string& name) {
    return SPRITE3D_RELEASES_DIR "/1.1/inputs/" + name;
}

/// Runs today's s3d-convert, and returns its exit status. Defined outside this folder, since it depends on the build.
int runConverter(const std::vector<std::string>& arguments);

template <glm::length_t Length>
bool isNear(glm::vec<Length, float> actual, glm::vec<Length, float> expected, float tolerance = 1e-3f) {
    return glm::distance(actual, expected) < tolerance;
}

inline std::span<const std::byte> bytesOf(std::string_view text) {
    return std::as_bytes(std::span(text));
}

inline std::shared_ptr<Texture> redTexture() {
    return Texture::create(Image::filled({4, 4}, Pixel(255, 0, 0, 255)), "red");
}

template <typename Value>
bool allDiffer(std::initializer_list<Value> values) {
    return std::set(values).size() == values.size();
}

/// The item whose name is in `member`. The test fails if there is none.
template <typename Item>
Item named(const std::vector<Item>& items, std::string Item::* member, std::string_view name) {
    const auto found = std::ranges::find(items, name, member);
    REQUIRE(found != items.end());
    return *found;
}

/// A new folder, which is removed with its content.
struct TemporaryFolder {
    TemporaryFolder() { std::filesystem::create_directory(root); }
    ~TemporaryFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(root, ignored);
    }

    [[nodiscard]] std::string path(const std::string& name) const { return (root / name).generic_string(); }

    std::filesystem::path root = std::filesystem::temp_directory_path() / std::to_string(std::random_device()());
};

}  // namespace release_1_1
