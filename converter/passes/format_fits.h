#pragma once

#include <sprite3d/core/limits.h>

#include "formats/gltf/gltf_packing.h"
#include "passes/draft.h"

// The last passes: each makes a draft, with its textures loaded and its clips tidy, keep one writer's rules.
namespace s3d::detail {

/// The limits' defaults are fbx-conv's.
struct CocosOptions {
    std::size_t mostVertices = 32'767;  ///< And indices, in a mesh.
    std::size_t mostBones = 40;         ///< In a part.
    bool mergeMeshes = true;
    /// Also applies the remedies that enlarge a mesh or take attributes from it.
    bool stock = false;
};

/// Before `fitToCocos` or `fitToObj`: turns physical materials into classic ones that look as alike as they can, and
/// warns of all that only glTF can hold.
void makeClassic(Draft& draft, const Limits& limits);

/// For c3b and c3t that stock cocos2d-x loads, and draws as modelled.
void fitToCocos(Draft& draft, const CocosOptions& options, const Limits& limits);
/// The part of that which steers the node tree around the engine's faults.
void arrangeNodesForCocos(Draft& draft);

/// The part that gives each material one texture, in a form that the engine shows rightly. The materials are classic.
void fitMaterialsToCocos(Draft& draft, bool stock, const Limits& limits);

/// Before `fitToGltf`, for a smaller file.
void dropUnusedTangents(Draft& draft);
void fitToGltf(Draft& draft, const Limits& limits, GltfPacking packing = GltfPacking::None);

/// Poses the vertices: by a clip at a time, or at rest if that is null. The materials are classic.
void fitToObj(Draft& draft, const ClipData* clip, double time, const Limits& limits);

}  // namespace s3d::detail
