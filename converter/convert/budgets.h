#pragma once

#include <sprite3d/core/limits.h>

#include "passes/draft.h"

namespace s3d::detail {

/// The most that a converted model may have; 0 for no limit.
struct Budgets {
    std::size_t triangles = 0;  ///< Counted as drawn, so each instance counts.
    std::size_t bones = 0;
    std::size_t textureSize = 0;  ///< Pixels of the longest side.
    std::size_t bytes = 0;        ///< The size of the model's files and its textures together.
};

[[nodiscard]] std::size_t trianglesOf(const NodeData& node, const ModelData& model);
[[nodiscard]] std::size_t trianglesOf(const ModelData& model);

/// Checks every budget but `bytes`. The textures must be loaded.
///
/// @throws Error, which names every budget that is exceeded.
void checkBudgets(const Draft& draft, const Budgets& budgets, const Limits& limits);
/// @throws Error if `bytes` exceeds `budgets.bytes`.
void checkByteBudget(const Draft& draft, const Budgets& budgets, std::size_t bytes);

}  // namespace s3d::detail
