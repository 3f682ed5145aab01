#include "passes/mesh_edit.h"

#include <algorithm>
#include <array>
#include <functional>
#include <unordered_map>
#include <utility>

#include <meshoptimizer.h>

#include "passes/morph_edit.h"

namespace s3d::detail {
namespace {

void layOut(MeshData& mesh, std::vector<Attribute> attributes) {
    std::ranges::sort(attributes);
    attributes.erase(std::ranges::unique(attributes).begin(), attributes.end());
    if (attributes == mesh.attributes) return;

    MeshData result{.attributes = std::move(attributes),
                    .parts = std::move(mesh.parts),
                    .morphOffsets = std::move(mesh.morphOffsets)};
    const std::size_t count = mesh.vertexCount();
    const std::size_t oldStride = mesh.stride();
    const std::size_t newStride = result.stride();
    result.vertices.resize(count * newStride);
    for (const Attribute attribute : result.attributes) {
        const std::optional from = mesh.offsetOf(attribute);
        const std::size_t to = result.offsetOf(attribute).value_or(0);
        for (std::size_t i = 0; from && i < count; ++i) {
            std::copy_n(&mesh.vertices[i * oldStride + *from], componentCount(attribute),
                        &result.vertices[i * newStride + to]);
        }
    }
    mesh = std::move(result);
}

/// `remap` has each vertex's new index, which is below `kept`, or `noIndex` to drop the vertex.
void remapVertices(MeshData& mesh, std::span<const std::uint32_t> remap, std::size_t kept) {
    std::vector<std::uint32_t>& indices = mesh.parts[0].indices;
    meshopt_remapIndexBuffer(indices.data(), indices.data(), indices.size(), remap.data());
    meshopt_remapVertexBuffer(mesh.vertices.data(), mesh.vertices.data(), remap.size(), mesh.stride() * sizeof(float),
                              remap.data());
    mesh.vertices.resize(kept * mesh.stride());
    std::vector<std::uint32_t> sources(kept);
    for (std::uint32_t vertex = 0; vertex < remap.size(); ++vertex) {
        if (remap[vertex] != noIndex) sources[remap[vertex]] = vertex;
    }
    mesh.morphOffsets = gatherOffsets(mesh.morphOffsets, sources);
}

}  // namespace

void addAttributes(MeshData& mesh, std::initializer_list<Attribute> added) {
    std::vector<Attribute> attributes = mesh.attributes;
    attributes.insert(attributes.end(), added);
    layOut(mesh, std::move(attributes));
}

void removeAttributes(MeshData& mesh, std::initializer_list<Attribute> removed) {
    std::vector<Attribute> attributes = mesh.attributes;
    for (const Attribute attribute : removed) std::erase(attributes, attribute);
    layOut(mesh, std::move(attributes));
}

MeshData extractTriangles(const MeshData& mesh, std::span<const std::uint32_t> indices) {
    MeshData result{.attributes = mesh.attributes, .parts = {{}}};
    const std::size_t stride = mesh.stride();
    // A map, so that many small parts of one large mesh take linear time.
    std::unordered_map<std::uint32_t, std::uint32_t> newIndices;
    std::vector<std::uint32_t> sources;
    for (const std::uint32_t index : indices) {
        const auto [entry, isNew] = newIndices.try_emplace(index, static_cast<std::uint32_t>(newIndices.size()));
        const std::span vertex = std::span(mesh.vertices).subspan(index * stride, stride);
        if (isNew) result.vertices.insert(result.vertices.end(), vertex.begin(), vertex.end());
        if (isNew) sources.push_back(index);
        result.parts[0].indices.push_back(entry->second);
    }
    result.morphOffsets = gatherOffsets(mesh.morphOffsets, sources);
    return result;
}

void weldVertices(MeshData& mesh) {
    const std::vector<std::uint32_t>& indices = mesh.parts[0].indices;
    if (indices.empty()) return;
    const std::size_t count = mesh.vertexCount();
    const std::size_t size = mesh.stride() * sizeof(float);
    std::vector<std::uint32_t> remap(count);
    const std::vector<std::uint32_t> classes = morphClassesOf(mesh);
    const std::array<meshopt_Stream, 2> streams{
        {{mesh.vertices.data(), size, size}, {classes.data(), sizeof(std::uint32_t), sizeof(std::uint32_t)}}};
    const std::size_t kept = meshopt_generateVertexRemapMulti(remap.data(), indices.data(), indices.size(), count,
                                                              streams.data(), streams.size());
    remapVertices(mesh, remap, kept);
}

void optimizeOrder(MeshData& mesh) {
    std::vector<std::uint32_t>& indices = mesh.parts[0].indices;
    const std::size_t count = mesh.vertexCount();
    meshopt_optimizeVertexCache(indices.data(), indices.data(), indices.size(), count);
    std::vector<std::uint32_t> remap(count);
    remapVertices(mesh, remap, meshopt_optimizeVertexFetchRemap(remap.data(), indices.data(), indices.size(), count));
}

void addBackFaces(MeshData& mesh) {
    const MeshData front = mesh;
    const auto count = static_cast<std::uint32_t>(mesh.vertexCount());
    changeAttribute<glm::vec3>(mesh, Attribute::Normal, std::negate());
    for (MorphOffset& offset : mesh.morphOffsets) offset.normal = -offset.normal;
    std::vector<std::uint32_t>& indices = mesh.parts[0].indices;
    reverseWinding(mesh);

    mesh.vertices.insert(mesh.vertices.end(), front.vertices.begin(), front.vertices.end());
    for (const std::uint32_t index : front.parts[0].indices) indices.push_back(index + count);
    for (const MorphOffset& offset : front.morphOffsets) mesh.morphOffsets.emplace_back(offset).vertex += count;
}

void cleanWeights(MeshData& mesh, std::size_t most) {
    const VertexView<glm::vec4> weightsOf(mesh, Attribute::BlendWeight);
    const VertexView<glm::vec4> bonesOf(mesh, Attribute::BlendIndex);
    const VertexWriter<glm::vec4> newWeights(mesh, Attribute::BlendWeight);
    const VertexWriter<glm::vec4> newBones(mesh, Attribute::BlendIndex);
    for (std::size_t vertex = 0, count = mesh.vertexCount(); vertex < count; ++vertex) {
        glm::vec4 weights = weightsOf[vertex];
        glm::vec4 bones = bonesOf[vertex];
        const glm::uvec4 whole(bones);
        std::array<Influence, 4> four{
            {{whole.x, weights.x}, {whole.y, weights.y}, {whole.z, weights.z}, {whole.w, weights.w}}};
        storeInfluences(four, most, weights, bones);
        newWeights.set(vertex, weights);
        newBones.set(vertex, bones);
    }
}

void renumberBones(MeshData& mesh, std::span<const std::uint32_t> newIndices) {
    const VertexView<glm::vec4> weightsOf(mesh, Attribute::BlendWeight);
    std::size_t vertex = 0;
    changeAttribute<glm::vec4>(mesh, Attribute::BlendIndex, [&](glm::vec4 bones) {
        const glm::vec4 weights = weightsOf[vertex++];
        for (int k = 0; k < 4; ++k)
            bones[k] = weights[k] > 0 ? static_cast<float>(newIndices[static_cast<std::size_t>(bones[k])]) : 0;
        return bones;
    });
}

}  // namespace s3d::detail
