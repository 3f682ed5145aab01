#pragma once

#include <sprite3d/formats/model_data.h>

namespace s3d::detail {

[[nodiscard]] glm::mat4 mirrorInX();

/// Which side of a skin's triangles is the front, after its bones have mirrored it.
enum class MirroredFront {
    Outside,           ///< Still on the same side of the surface, as modelling programs have it.
    CounterClockwise,  ///< The side from which the posed triangles wind counter-clockwise, as in cocos2d-x and here.
};

/// For each skin whose bones mirror it at rest, moves the mirror out of the inverse bind matrices and into the
/// vertices, so that programs of both `MirroredFront` conventions draw it alike. A mesh that is also drawn unmirrored
/// is copied.
void unmirrorSkins(ModelData& model, MirroredFront front);

}  // namespace s3d::detail
