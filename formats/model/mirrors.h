#pragma once

#include <sprite3d/formats/model_data.h>

namespace s3d::detail {

[[nodiscard]] glm::mat4 mirrorInX();

/// Where a skin's front is after bones have mirrored it.
enum class MirroredFront {
    Outside,           ///< Still on the same side of the surface, as modelling programs have it.
    CounterClockwise,  ///< Where the posed triangles wind so, as in cocos2d-x and in this library.
};

/// Mirrors the vertices of each skin whose bones mirror it at rest, and its bind poses back, so that readers of both
/// kinds draw it alike. A mesh that other parts draw unmirrored is copied.
void unmirrorSkins(ModelData& model, MirroredFront front);

}  // namespace s3d::detail
