#include "formats/model/influences.h"

#include <algorithm>
#include <utility>

namespace s3d::detail {

float storeInfluences(std::span<Influence> influences, std::size_t most, glm::vec4& weights, glm::vec4& bones) {
    std::ranges::sort(influences, {}, &Influence::bone);
    for (std::size_t i = 1; i < influences.size(); ++i) {
        if (influences[i].bone != influences[i - 1].bone) continue;
        influences[i].weight += influences[i - 1].weight;
        influences[i - 1].weight = 0;
    }
    std::ranges::sort(influences, {}, [](Influence each) { return std::pair(-each.weight, each.bone); });

    weights = bones = glm::vec4(0);
    double kept = 0;
    double total = 0;
    for (std::size_t i = 0; i < influences.size() && influences[i].weight > 0; ++i) {
        total += static_cast<double>(influences[i].weight);
        if (i >= most) continue;
        kept = total;
        weights[static_cast<int>(i)] = influences[i].weight;
        bones[static_cast<int>(i)] = static_cast<float>(influences[i].bone);
    }
    // Weights that already sum to 1 are not touched, so that converting twice changes nothing.
    if (std::abs(kept - 1) > 2e-7) weights = kept > 0 ? glm::dvec4(weights) / kept : glm::dvec4(1, 0, 0, 0);
    return total > 0 ? static_cast<float>(1 - kept / total) : 0;
}

}  // namespace s3d::detail
