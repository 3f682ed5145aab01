#include "convert/budgets.h"

#include <fmt/ranges.h>

#include <sprite3d/assets/texture.h>

namespace s3d::detail {
namespace {

std::string describeExcess(std::string_view what, std::size_t count, std::size_t budget) {
    return fmt::format("{} is {}, over the budget of {}", what, count, budget);
}

}  // namespace

std::size_t trianglesOf(const NodeData& node, const ModelData& model) {
    std::size_t triangles = 0;
    for (const NodePartData& part : node.parts)
        triangles += model.meshes[part.mesh].parts[part.part].indices.size() / 3;
    return triangles;
}

std::size_t trianglesOf(const ModelData& model) {
    std::size_t triangles = 0;
    for (const NodeData& node : model.nodes) triangles += trianglesOf(node, model);
    return triangles;
}

void checkBudgets(const Draft& draft, const Budgets& budgets, const Limits& limits) {
    std::vector<std::string> excesses;
    const auto check = [&excesses](std::string_view what, std::size_t count, std::size_t budget) {
        if (budget > 0 && count > budget) excesses.push_back(describeExcess(what, count, budget));
    };
    check("the number of triangles", trianglesOf(draft.model), budgets.triangles);
    check("the number of bones", static_cast<std::size_t>(std::ranges::count(draft.model.nodes, true, &NodeData::bone)),
          budgets.bones);
    std::set<const void*> seen;
    for (const MaterialData& material : draft.model.materials) {
        for (const TextureData& texture : material.textures) {
            if (budgets.textureSize == 0 || !texture.embedded || !seen.insert(texture.embedded.get()).second) continue;
            const glm::ivec2 size =
                Texture::decode(*texture.embedded, draft.model.file + ": " + texture.file, limits)->size();
            check("the size of the texture " + quote(texture.file), static_cast<std::size_t>(std::max(size.x, size.y)),
                  budgets.textureSize);
        }
    }
    if (!excesses.empty()) throw draft.error(ErrorCode::LimitExceeded, fmt::format("{}", fmt::join(excesses, "; ")));
}

void checkByteBudget(const Draft& draft, const Budgets& budgets, std::size_t bytes) {
    if (budgets.bytes == 0 || bytes <= budgets.bytes) return;
    throw draft.error(ErrorCode::LimitExceeded, describeExcess("the number of bytes", bytes, budgets.bytes));
}

}  // namespace s3d::detail
