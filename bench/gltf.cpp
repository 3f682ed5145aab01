#include <assimp/Importer.hpp>
#include <assimp/scene.h>
#include <fmt/format.h>

#include <sprite3d/formats/read_model.h>

#include "benchmarks.h"
#include "comparison.h"
#include "fixtures/shapes.h"
#include "formats/gltf/gltf_writer.h"
#include "peak_memory.h"
#include "sample_files.h"

namespace s3d::bench {
namespace {

/// 360 patches of ground, each a mesh of its own with positions, normals and UVs.
ModelData levelSample() {
    constexpr std::uint32_t side = 56;
    MeshData patch{.attributes = {Attribute::Position, Attribute::Normal, Attribute::TexCoord0}, .parts = {{}}};
    std::vector<std::uint32_t>& indices = patch.parts[0].indices;
    for (std::uint32_t i = 0; i < side * side; ++i) {
        const glm::vec2 at = glm::vec2(glm::uvec2(i % side, i / side)) / static_cast<float>(side - 1);
        patch.vertices.insert(patch.vertices.end(), {at.x, std::sin(9 * at.x + at.y) / 50, at.y, 0, 1, 0, at.x, at.y});
        if (i % side > 0 && i >= side)
            indices.insert(indices.end(), {i - side - 1, i - 1, i, i - side - 1, i, i - side});
    }
    ModelData model{.materials = {{.id = "ground"}}};
    for (std::uint32_t i = 0; i < 360; ++i) {
        model.meshes.push_back(patch);
        model.nodes.push_back({.name = fmt::format("patch{}", i),
                               .transform = test::translation(glm::uvec3(i % 20, 0, i / 20)),
                               .parts = {{.mesh = i, .material = 0}}});
    }
    return model;
}

ModelData characterSample() {
    ModelData model = skinnedSample();
    while (model.clips.size() < 70) {
        const auto number = model.clips.size();
        model.clips.push_back(test::creature({.bones = 64, .phase = static_cast<float>(number)}).clips[0]);
        model.clips.back().name += std::to_string(number);
    }
    return model;
}

/// Vertices and clips.
std::pair<std::size_t, std::size_t> countWithAssimp(const std::string& path) {
    Assimp::Importer importer;
    const aiScene* scene = importer.ReadFile(path, 0);
    requireSame(scene != nullptr, importer.GetErrorString());
    std::size_t vertices = 0;
    for (const aiMesh* mesh : std::span(scene->mMeshes, scene->mNumMeshes)) vertices += mesh->mNumVertices;
    return {vertices, scene->mNumAnimations};
}

std::pair<std::size_t, std::size_t> countWithOurs(const std::string& path) {
    const ModelData model = readModel(path);
    std::size_t vertices = 0;
    for (const MeshData& mesh : model.meshes) vertices += mesh.vertexCount();
    return {vertices, model.clips.size()};
}

double compareOn(std::string_view what, const ModelData& model) {
    const SampleFile file(".glb", detail::writeGlb(model));
    const double megabytes = static_cast<double>(file.size) / 1e6;
    const double peak = peakOf([&] { (void)countWithOurs(file.path); });
    requireSame(countWithAssimp(file.path) == countWithOurs(file.path), "the vertices or clips differ");
    const std::string title = fmt::format("{}, from {:.1f} MB of GLB", what, megabytes);
    const double ratio =
        compare({title, "byte", file.size, Length::Long}, {"Assimp", [&] { (void)countWithAssimp(file.path); }},
                {"sprite3d", [&] { (void)countWithOurs(file.path); }});
    fmt::print("  {:.1f} times as fast, in {:.2f} times the file's size in memory\n", ratio, peak / megabytes);
    return ratio;
}

}  // namespace

double measureGltf() {
    const double level = compareOn("A level of 360 meshes", levelSample());
    return std::min(level, compareOn("A skinned character with 70 clips", characterSample()));
}

}  // namespace s3d::bench
