#include "passes/morph_edit.h"

#include <unordered_map>

#include "core/text.h"
#include "formats/model/morphs.h"
#include "formats/model/vertex_view.h"

namespace s3d::detail {

std::vector<MorphOffset> gatherOffsets(std::span<const MorphOffset> offsets, std::span<const std::uint32_t> sources) {
    std::vector<MorphOffset> gathered;
    for (std::uint32_t vertex = 0; !offsets.empty() && vertex < sources.size(); ++vertex) {
        for (const MorphOffset& offset : offsetsOfVertex(offsets, sources[vertex]))
            gathered.emplace_back(offset).vertex = vertex;
    }
    return gathered;
}

std::vector<std::uint32_t> morphClassesOf(const MeshData& mesh) {
    std::vector<std::uint32_t> classes(mesh.vertexCount());
    std::unordered_map<std::string, std::uint32_t> known;
    for (std::uint32_t vertex = 0; !mesh.morphOffsets.empty() && vertex < classes.size(); ++vertex) {
        std::string bytes;
        for (MorphOffset offset : offsetsOfVertex(mesh.morphOffsets, vertex)) {
            offset.vertex = 0;
            bytes += asText(std::as_bytes(std::span(&offset, 1)));
        }
        classes[vertex] = known.try_emplace(std::move(bytes), vertex).first->second;
    }
    return classes;
}

void applyMorphs(MeshData& mesh, std::span<const float> weights) {
    for (const Attribute attribute : {Attribute::Position, Attribute::Normal}) {
        changeAttribute<glm::vec3>(mesh, attribute, [&, vertex = std::uint32_t{0}](glm::vec3 value) mutable {
            const bool isNormal = attribute == Attribute::Normal;
            const std::span offsets = offsetsOfVertex(mesh.morphOffsets, vertex++);
            if (isNormal && value == glm::vec3(0)) return value;
            for (const MorphOffset& offset : offsets)
                value += (isNormal ? offset.normal : offset.position) * weights[offset.target];
            return value;
        });
    }
    mesh.morphOffsets.clear();
}

}  // namespace s3d::detail
