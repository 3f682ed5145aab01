#include <algorithm>
#include <cmath>

#include "core/fast_math.h"
#include "formats/model/morphs.h"
#include "formats/model/record_check.h"

namespace s3d::detail {
namespace {

void checkLayout(const MeshData& mesh, const RecordCheck& check) {
    if (!mesh.offsetOf(Attribute::Position)) check.fail("its vertices have no position");
    for (const Attribute attribute : mesh.attributes) {
        if (std::ranges::count(mesh.attributes, attribute) > 1) check.fail("it has an attribute twice");
    }
    if (mesh.vertices.size() % mesh.stride() != 0) {
        check.fail(fmt::format("{} floats do not make whole vertices of {}", mesh.vertices.size(), mesh.stride()));
    }
}

void checkValues(MeshData& mesh, const RecordCheck& check) {
    if (allFinite(mesh.vertices.data(), mesh.vertices.size())) return;

    std::size_t repairs = 0;
    float* values = mesh.vertices.data();
    const std::size_t count = mesh.vertexCount();
    for (std::size_t vertex = 0; vertex < count; ++vertex) {
        for (const Attribute attribute : mesh.attributes) {
            const std::size_t components = componentCount(attribute);
            if (!allFinite(values, components)) {
                if (attribute == Attribute::Position) {
                    check.fail(fmt::format("the position of vertex {} is not finite", vertex));
                }
                std::fill_n(values, components, attribute == Attribute::Color ? 1.0f : 0.0f);
                ++repairs;
            }
            values += components;
        }
    }
    check.repaired(fmt::format("{} normals or other vertex attributes are not finite, and were reset", repairs));
}

void checkIndices(MeshPartData& part, std::size_t vertexCount, const RecordCheck& check) {
    if (const std::size_t extra = part.indices.size() % 3; extra != 0) {
        check.repaired(fmt::format("part {} ends in an incomplete triangle, which is left out", quote(part.id)));
        part.indices.resize(part.indices.size() - extra);
    }
    // The loop has no early exit, so that it is vectorised.
    const auto end = static_cast<std::uint32_t>(std::min<std::size_t>(vertexCount, noIndex));
    std::uint32_t inRange = ~0U;
    for (const std::uint32_t index : part.indices) inRange &= index < end ? ~0U : 0U;
    if (inRange != 0) return;
    check.fail(fmt::format("part {} has the index {}, but there are {} vertices", quote(part.id),
                           std::ranges::max(part.indices), vertexCount));
}

constexpr float weightTolerance = 0.01f;

/// A quick test that every vertex is valid for a part with `bones` bones. Passing it spares the work of finding which
/// parts use each vertex.
bool skinPassesQuickCheck(const MeshData& mesh, std::size_t weightsAt, std::size_t indicesAt, std::size_t bones) {
    const std::size_t stride = mesh.stride();
    const std::size_t count = mesh.vertexCount();
    const auto lastBone = static_cast<float>(bones - 1);
    Bits4 signs{};
    const auto weightsOf = [&](std::size_t vertex) {
        const float* floats = &mesh.vertices[std::min(vertex, count - 1) * stride];
        const Float4 weights = loadBytes(floats + weightsAt);
        const Float4 indices = loadBytes(floats + indicesAt);
        signs |= bitsOf(weights) | bitsOf(indices) | bitsOf(lastBone - indices);
        return weights;
    };
    for (std::size_t i = 0; i < count; i += 4) {
        const Float4 sums = sumsOf(weightsOf(i), weightsOf(i + 1), weightsOf(i + 2), weightsOf(i + 3));
        signs |= bitsOf(weightTolerance - absolute(sums - 1.0f));
    }
    return !anySignSet(signs);
}

struct SkinFaults {
    std::size_t strayInfluences = 0;
    std::size_t wrongSums = 0;
};

void checkInfluences(std::span<float, 4> weights, std::span<float, 4> indices, float bones, SkinFaults& faults) {
    float sum = 0;
    for (std::size_t k = 0; k < 4; ++k) {
        // Shaders look a bone up even if its weight is 0, so such an index must be in range too.
        if (weights[k] < 0 || indices[k] < 0 || indices[k] >= bones) {
            if (weights[k] != 0) ++faults.strayInfluences;
            weights[k] = std::max(weights[k], 0.0f);
            indices[k] = std::clamp(indices[k], 0.0f, bones - 1);
        }
        sum += weights[k];
    }
    if (std::abs(sum - 1) > weightTolerance) ++faults.wrongSums;
}

}  // namespace

void checkMesh(MeshData& mesh, const RecordCheck& check) {
    checkLayout(mesh, check);
    checkValues(mesh, check);
    const std::size_t vertexCount = mesh.vertexCount();
    for (MeshPartData& part : mesh.parts) checkIndices(part, vertexCount, check);
}

std::vector<std::size_t> checkMorphOffsets(MeshData& mesh, std::size_t targets, const RecordCheck& check) {
    sortMorphOffsets(mesh.morphOffsets);
    std::vector<std::uint32_t> counts(mesh.morphOffsets.empty() ? 0 : mesh.vertexCount());
    const MorphOffset* last = nullptr;
    std::size_t repairs = 0;
    for (MorphOffset& offset : mesh.morphOffsets) {
        const auto fail = [&](std::string_view fault) {
            check.fail(fmt::format("morph target {} moves vertex {}{}", offset.target, offset.vertex, fault));
        };
        if (offset.target >= targets) fail(fmt::format(", but there are {} targets", targets));
        if (offset.vertex >= counts.size()) fail(fmt::format(", but there are {} vertices", counts.size()));
        if (last != nullptr && last->vertex == offset.vertex && last->target == offset.target) fail(" twice");
        if (!allFinite(&offset.position)) fail(" by a length that is not finite");
        if (!allFinite(&offset.normal)) {
            offset.normal = glm::vec3(0);
            ++repairs;
        }
        ++counts[offset.vertex];
        last = &offset;
    }
    if (repairs > 0) check.repaired(fmt::format("{} normals of morph targets are not finite, and were reset", repairs));

    std::vector<std::size_t> work;
    for (const MeshPartData& part : mesh.parts) {
        std::size_t corners = part.indices.size();
        for (std::size_t i = 0; !counts.empty() && i < part.indices.size(); ++i) corners += counts[part.indices[i]];
        work.push_back(corners / 3);
    }
    return work;
}

void checkSkinning(MeshData& mesh, std::span<const std::size_t> boneCounts, const RecordCheck& check) {
    const std::optional weightsAt = mesh.offsetOf(Attribute::BlendWeight);
    const std::optional indicesAt = mesh.offsetOf(Attribute::BlendIndex);
    if (!weightsAt || !indicesAt) return;

    std::size_t fewestBones = noIndex;
    for (const std::size_t bones : boneCounts) fewestBones = bones == 0 ? fewestBones : std::min(fewestBones, bones);
    if (skinPassesQuickCheck(mesh, *weightsAt, *indicesAt, fewestBones)) return;

    std::vector<std::uint32_t> bonesOfVertex(mesh.vertexCount(), noIndex);
    for (std::size_t part = 0; part < mesh.parts.size(); ++part) {
        const auto bones = static_cast<std::uint32_t>(boneCounts[part]);
        if (bones == 0) continue;
        for (const std::uint32_t index : mesh.parts[part].indices) {
            bonesOfVertex[index] = std::min(bonesOfVertex[index], bones);
        }
    }

    SkinFaults faults;
    const std::size_t stride = mesh.stride();
    for (std::size_t vertex = 0; vertex < bonesOfVertex.size(); ++vertex) {
        if (bonesOfVertex[vertex] == noIndex) continue;
        const std::span<float> floats = std::span(mesh.vertices).subspan(vertex * stride);
        checkInfluences(floats.subspan(*weightsAt).first<4>(), floats.subspan(*indicesAt).first<4>(),
                        static_cast<float>(bonesOfVertex[vertex]), faults);
    }
    if (faults.strayInfluences > 0) {
        check.repaired(
            fmt::format("{} blend weights are negative or name no bone of their part; the nearest valid "
                        "value is used",
                        faults.strayInfluences));
    }
    if (faults.wrongSums > 0) {
        check.repaired(fmt::format("the blend weights of {} vertices do not sum to 1; they are used as they are",
                                   faults.wrongSums));
    }
}

}  // namespace s3d::detail
