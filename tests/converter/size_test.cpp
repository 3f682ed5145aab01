#include <cmath>

#include "convert/budgets.h"
#include "formats/model/vertex_view.h"
#include "support/workshop.h"

namespace s3d::test {
namespace {

/// A square of side 1 in the plane z = 0, of 32 by 32 cells, with normals and UVs. `heightAt` lifts it.
ModelData gridSheet(const std::function<float(glm::vec2)>& heightAt = {}) {
    constexpr std::uint32_t side = 33;
    ModelData model = square();
    MeshData& mesh = model.meshes[0] = {.attributes = {Attribute::Position, Attribute::Normal, Attribute::TexCoord0},
                                        .parts = {{.id = "sheet"}}};
    for (std::uint32_t i = 0; i < side * side; ++i) {
        const glm::vec2 at = glm::vec2(i % side, i / side) / (side - 1.0f);
        mesh.vertices.insert(mesh.vertices.end(), {at.x, at.y, heightAt ? heightAt(at) : 0, 0, 0, 1, at.x, at.y});
        if (at.x < 1 && at.y < 1)
            mesh.parts[0].indices.insert(mesh.parts[0].indices.end(),
                                         {i, i + 1, i + side + 1, i, i + side + 1, i + side});
    }
    return model;
}

float hillAt(glm::vec2 at) {
    return 0.2f * std::exp(-60 * glm::dot(at - 0.5f, at - 0.5f));
}

/// The most by which the drawn surface misses the hill, seen along Z.
float missOfHill(Sprite3D& sprite) {
    float miss = 0;
    for (int i = 0; i < 100; ++i) {
        const glm::vec2 at = (glm::vec2(i % 10, i / 10) + glm::vec2(0.93f, 0.97f)) / 11.0f;
        const std::optional hit = sprite.raycast({{at, 1}, {0, 0, -1}});
        miss = std::max(miss, hit ? std::abs(1 - hit->distance - hillAt(at)) : 1);
    }
    return miss;
}

}  // namespace

TEST_CASE_METHOD(Workshop, "packed glTF is smaller, and is read back with the same poses, normals, UVs and morphs") {
    const ModelData original = withMorphs(creature({.verticesPerBone = 64}), 2);
    const std::string input = store("in.c3t", original);
    convert(input, "plain.glb");
    options.packing = GENERATE(detail::GltfPacking::Quantized, detail::GltfPacking::Compressed);
    const bool compressed = options.packing == detail::GltfPacking::Compressed;

    const ModelData packed = convert(input, "packed.glb");

    CHECK(packed.warnings.empty());
    CHECK(scratch.read("packed.glb").size() * 100 < scratch.read("plain.glb").size() * (compressed ? 65 : 90));
    CHECK(packed.clips.at(0).duration == 2);
    for (const double time : {0.0, 0.71, 2.0}) CHECK(poseDistance(original, packed, time) < 1e-3f);
    const MeshData& before = original.meshes[0];
    const MeshData& after = packed.meshes.at(0);
    const auto at = [](const MeshData& mesh, Attribute attribute, std::size_t i) {
        return detail::VertexView<glm::vec3>(mesh, attribute)[i];
    };
    for (std::size_t i = 0; i < after.vertexCount(); i += 7) {
        bool found = false;
        for (std::size_t k = 0; k < before.vertexCount(); ++k) {
            found = found ||
                    (glm::distance(at(after, Attribute::Position, i), at(before, Attribute::Position, k)) < 3e-4f &&
                     glm::distance(at(after, Attribute::Normal, i), at(before, Attribute::Normal, k)) < 0.02f &&
                     std::abs(at(after, Attribute::TexCoord0, i).x - at(before, Attribute::TexCoord0, k).x) < 7e-5f);
        }
        CHECK(found);
    }
    CHECK(poseDistance(original, convert(input, "packed.gltf"), 0.71) < 1e-3f);
}

TEST_CASE_METHOD(Workshop, "packing keeps a clip's length and rest, and a mesh that is far from its origin") {
    ModelData model = square();
    detail::changeAttribute<glm::vec3>(model.meshes[0], Attribute::Position,
                                       [](glm::vec3 point) { return point + 30'000.25f; });
    model.clips = {slide("square", {}, {})};
    options.packing = detail::GltfPacking::Compressed;
    const std::string input = store("in.c3t", model);

    const ModelData packed = convert(input, "out.glb");

    CHECK(packed.clips.at(0).duration == 1);
    CHECK(poseDistance(model, packed, 0.5) == 0);
    CHECK(errorFrom([&] { convert(input, "out.c3b"); }).cause() == containing("are for glb and gltf"));
}

TEST_CASE_METHOD(Workshop, "simplifying reaches a ratio, or stops at an error in the output's units") {
    const std::string input = store("in.c3t", gridSheet(hillAt));
    options.simplify = {.ratio = 0.25f};
    const std::size_t quarter = detail::trianglesOf(convert(input));
    CHECK(quarter <= 512);
    CHECK(quarter > 480);

    options.simplify = {.error = 0.005f};
    const ModelData fine = convert(input);
    CHECK(detail::trianglesOf(fine) < 1024);
    CHECK(missOfHill(*Sprite3D::create(Model::create(fine))) < 0.015f);
    options.scale = 100;
    CHECK(detail::trianglesOf(convert(input)) > detail::trianglesOf(fine) * 3 / 2);
}

TEST_CASE_METHOD(Workshop, "simplifying keeps the vertices that only a morph target or a bone needs") {
    ModelData model = gridSheet();
    MeshData& mesh = model.meshes[0];
    const std::vector<float> flat = mesh.vertices;
    const auto hillOf = [&flat](std::size_t vertex) { return hillAt({flat[8 * vertex], flat[8 * vertex + 1]}); };
    float tolerance = 0.015f;
    SECTION("a morph target") {
        model.morphTargets = {{"hill", "square", 1}};
        for (std::uint32_t i = 0; i < mesh.vertexCount(); ++i) mesh.morphOffsets.push_back({i, 0, {0, 0, hillOf(i)}});
    }
    SECTION("a bone") {
        mesh.attributes.insert(mesh.attributes.end(), {Attribute::BlendWeight, Attribute::BlendIndex});
        mesh.vertices.clear();
        for (std::size_t i = 0; i < flat.size() / 8; ++i) {
            mesh.vertices.insert(mesh.vertices.end(), &flat[8 * i], &flat[8 * i] + 8);
            mesh.vertices.insert(mesh.vertices.end(), {1 - 5 * hillOf(i), 5 * hillOf(i), 0, 0, 0, 1, 0, 0});
        }
        model.nodes.push_back({.name = "base", .bone = true});
        model.nodes.push_back({.name = "lift", .parent = 1, .transform = translation({0, 0, 0.2f}), .bone = true});
        model.nodes[0].parts[0].bones = {{.node = 1}, {.node = 2}};
        tolerance = 0.06f;
    }
    options.simplify = {.error = 0.01f};

    const ModelData simple = convert(store("in.c3t", model));

    CHECK(detail::trianglesOf(simple) < 600);
    CHECK(missOfHill(*Sprite3D::create(Model::create(simple))) < tolerance);
}

TEST_CASE_METHOD(Workshop, "simplifying keeps a seam of the UVs") {
    ModelData model = gridSheet();
    MeshData& mesh = model.meshes[0];
    // The upper half gets vertices of its own, on another island.
    const auto count = static_cast<std::uint32_t>(mesh.vertexCount());
    const std::vector<float> lower = mesh.vertices;
    for (std::size_t i = 0; i < lower.size(); ++i) mesh.vertices.push_back(lower[i] + (i % 8 == 6 ? 10.0f : 0));
    for (std::uint32_t& index : std::span(mesh.parts[0].indices).last(std::size_t{3} * 1024)) index += count;
    options.simplify = {.ratio = 0.1f};

    const MeshData simple = convert(store("in.c3t", model)).meshes.at(0);

    CHECK(simple.parts[0].indices.size() <= std::size_t{3} * 205);
    const detail::VertexView<glm::vec3> positions(simple, Attribute::Position);
    const detail::VertexView<glm::vec2> uvs(simple, Attribute::TexCoord0);
    const std::vector<std::uint32_t>& indices = simple.parts[0].indices;
    for (std::size_t i = 0; i < indices.size(); ++i) {
        const bool isUpper = uvs[indices[i / 3 * 3]].x >= 10;
        CHECK((uvs[indices[i]].x >= 10) == isUpper);
        CHECK((isUpper ? positions[indices[i]].y >= 0.5f : positions[indices[i]].y <= 0.5f));
    }
}

}  // namespace s3d::test
