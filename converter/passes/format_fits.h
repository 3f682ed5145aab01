#pragma once

#include <sprite3d/core/limits.h>

#include "formats/gltf/gltf_packing.h"
#include "passes/draft.h"

// The last passes. Each makes a draft keep the rules of one writer. The draft's textures must be loaded, and
// `tidyClips` must have run.
namespace s3d::detail {

/// The limits' defaults are fbx-conv's.
struct CocosOptions {
    std::size_t mostVertices = 32'767;  ///< The most vertices, and the most indices, in a mesh.
    std::size_t mostBones = 40;         ///< The most bones in a part.
    bool mergeMeshes = true;
    /// True to change meshes so that an unmodified cocos2d-x draws them right, even where that enlarges a mesh or takes
    /// attributes from it.
    bool stock = false;
};

/// Call before `fitToCocos` or `fitToObj`. Turns physical materials into classic ones that look as similar as they can,
/// and warns of all that only glTF can hold.
void makeClassic(Draft& draft, const Limits& limits);

/// Prepares for c3b and c3t that stock cocos2d-x loads, and draws as modelled.
void fitToCocos(Draft& draft, const CocosOptions& options, const Limits& limits);
/// The step of `fitToCocos` that arranges the node tree around the faults of cocos2d-x.
void arrangeNodesForCocos(Draft& draft);

/// The step of `fitToCocos` that gives each material one texture, in a form that cocos2d-x shows correctly. The
/// materials must be classic.
void fitMaterialsToCocos(Draft& draft, bool stock, const Limits& limits);

/// Call before `fitToGltf`, for a smaller file.
void dropUnusedTangents(Draft& draft);
void fitToGltf(Draft& draft, const Limits& limits, GltfPacking packing = GltfPacking::None);

/// Bakes a pose into the vertices: `clip` at `time`, or the rest pose if `clip` is null. The materials must be classic.
void fitToObj(Draft& draft, const ClipData* clip, double time, const Limits& limits);

}  // namespace s3d::detail
