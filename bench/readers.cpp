#include <fstream>
#include <unordered_map>

#include <fmt/format.h>
#include <tiny_obj_loader.h>

#include <sprite3d/formats/read_model.h>

#include "bare_json.h"
#include "benchmarks.h"
#include "comparison.h"
#include "formats/c3/c3_writing.h"
#include "sample_files.h"

namespace s3d::bench {
namespace {

struct IndexedMesh {
    std::vector<float> vertices;
    std::vector<std::uint32_t> indices;
};

IndexedMesh readWithTinyObj(const std::string& path) {
    tinyobj::ObjReader reader;
    tinyobj::ObjReaderConfig config;
    config.vertex_color = false;
    requireSame(reader.ParseFromFile(path, config), "tinyobjloader has failed");
    const tinyobj::attrib_t& lists = reader.GetAttrib();

    const auto hash = [](glm::ivec3 corner) {
        return static_cast<std::size_t>(corner.x) * 73856093 ^ static_cast<std::size_t>(corner.y) * 19349663 ^
               static_cast<std::size_t>(corner.z) * 83492791;
    };
    std::unordered_map<glm::ivec3, std::uint32_t, decltype(hash)> known(lists.vertices.size() / 3);
    IndexedMesh mesh;
    for (const tinyobj::shape_t& shape : reader.GetShapes()) {
        for (const auto& [position, normal, uv] : shape.mesh.indices) {
            const auto [entry, isNew] =
                known.try_emplace({position, normal, uv}, static_cast<std::uint32_t>(known.size()));
            mesh.indices.push_back(entry->second);
            if (!isNew) continue;
            const float* p = lists.vertices.data() + std::ptrdiff_t{3} * position;
            const float* n = lists.normals.data() + std::ptrdiff_t{3} * normal;
            const float* t = lists.texcoords.data() + std::ptrdiff_t{2} * uv;
            mesh.vertices.insert(mesh.vertices.end(), {p[0], p[1], p[2], n[0], n[1], n[2], t[0], 1 - t[1]});
        }
    }
    return mesh;
}

// Not a vector, which would be zeroed first.
using Bytes = char[];  // NOLINT(modernize-avoid-c-arrays)

/// With one more byte, a 0.
std::unique_ptr<Bytes> readBytes(const SampleFile& file) {
    auto bytes = std::make_unique_for_overwrite<Bytes>(file.size + 1);
    std::ifstream stream(file.path, std::ios::binary);
    requireSame(stream.read(bytes.get(), static_cast<std::streamsize>(file.size)).good(), "the file cannot be read");
    bytes[file.size] = 0;
    return bytes;
}

void requireWhole(const SampleFile& file) {
    const ModelData read = readModel(file.path);
    const ModelData made = skinnedSample();
    requireSame(read.meshes.at(0).parts.at(0).indices == made.meshes[0].parts[0].indices &&
                    read.meshes[0].vertices.size() == made.meshes[0].vertices.size() &&
                    read.clips.size() == made.clips.size() && read.warnings.empty(),
                "the model is not the one that was written");
}

}  // namespace

double measureObj() {
    const SampleFile file = writeObjSample(100'000'000);
    const IndexedMesh theirs = readWithTinyObj(file.path);
    const MeshData ours = readModel(file.path).meshes.at(0);
    requireSame(theirs.indices == ours.parts.at(0).indices &&
                    std::ranges::equal(theirs.vertices, ours.vertices,
                                       [](float a, float b) { return std::abs(a - b) < 1e-5f; }),
                "the meshes differ");
    return compare({"100 MB of OBJ to an indexed vertex buffer", "byte", file.size, Length::Long},
                   {"tinyobjloader", [&] { (void)readWithTinyObj(file.path); }},
                   {"sprite3d", [&] { (void)readModel(file.path); }});
}

double measureC3t() {
    const SampleFile file(".c3t", detail::writeC3t(skinnedSample()));
    requireWhole(file);
    const auto parse = [&] { return parseBareJson(readBytes(file).get()); };
    requireSame(parse() == skinnedSample().clips.size(), "rapidjson finds other clips");
    const std::string title =
        fmt::format("A skinned model and its clips, from {:.1f} MB of c3t", static_cast<double>(file.size) / 1e6);
    return compare({title, "byte", file.size}, {"rapidjson", parse}, {"sprite3d", [&] { (void)readModel(file.path); }});
}

double measureC3b() {
    const SampleFile file(".c3b", detail::writeC3b(skinnedSample()));
    requireWhole(file);
    const std::string title =
        fmt::format("A skinned model and its clips, from {:.1f} MB of c3b", static_cast<double>(file.size) / 1e6);
    return compare({title, "byte", file.size}, {"reading bytes", [&] { (void)readBytes(file); }},
                   {"sprite3d", [&] { (void)readModel(file.path); }});
}

}  // namespace s3d::bench
