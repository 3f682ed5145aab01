#pragma once

#include <sprite3d/assets/assets.h>

#include "cli/command_line.h"

namespace s3d::info {

/// Measurements of the triangles that are drawn in a pose.
struct PoseFigures {
    std::size_t triangles = 0;
    AABB box;
    glm::dvec3 centroid{0};  ///< Weighted by area.
    double area = 0;
};

struct MeshSummary {
    std::string name;
    std::string material;
    std::size_t triangles;
    std::size_t bones;
};

struct MorphSummary {
    std::size_t vertices = 0;  ///< How many vertices the target moves.
    float weight = 0;          ///< The target's weight in the pose.
};

struct TextureSummary {
    std::string file;  ///< The name as the model stores it.
    glm::ivec2 size;
    std::string format;    ///< The format on the GPU: "RGBA8", "BC1", "ASTC 6x6".
    std::size_t gpuBytes;  ///< Includes mipmaps.
};

struct ModelReport {
    std::shared_ptr<const Model> model;
    std::size_t vertices = 0;  ///< Vertices and triangles are counted as stored, not as drawn.
    std::size_t triangles = 0;
    std::size_t bones = 0;
    std::vector<MeshSummary> meshes{};
    std::vector<MorphSummary> morphs{};      ///< Indexed by morph target.
    std::vector<TextureSummary> textures{};  ///< The textures that the renderer would get, each once.
    std::size_t meshGpuBytes = 0;            ///< Vertices and indices together.
    std::size_t textureGpuBytes = 0;
    std::optional<std::size_t> clip{};
    double time = 0;
    PoseFigures pose{};
    std::vector<Warning> warnings{};
};

/// @throws Error if the file cannot be read, or lacks the clip.
[[nodiscard]] ModelReport inspectModel(const std::string& path, const cli::PoseOptions& options);

/// The format's name in lower case, such as "c3b".
[[nodiscard]] std::string_view nameOf(ModelFormat format);

// Every text below ends in a line feed.
[[nodiscard]] std::string toText(const ModelReport& report);
/// All joints, as an indented tree.
[[nodiscard]] std::string jointsToText(const ModelReport& report);
[[nodiscard]] std::string toJson(const ModelReport& report);
[[nodiscard]] std::string failureToJson(std::string_view file, std::string_view message);

}  // namespace s3d::info
