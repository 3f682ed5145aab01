#pragma once

#include "formats/gltf/gltf_buffer.h"
#include "formats/gltf/gltf_json.h"
#include "formats/model/morphs.h"

namespace s3d::detail {

/// Writes the morph targets of one node as glTF has them: every primitive lists every target, and one animation channel
/// drives them all.
class GltfMorphs {
public:
    /// The model must outlive this object.
    GltfMorphs(const ModelData& model, const NodeData& node);

    /// Writes the mesh's "weights" and "extras". The names of the targets are added to the given `extras`.
    void writeWeightsAndExtras(const std::string& extras, GltfJson& json) const;
    /// Writes a primitive's "targets".
    void writeTargets(const MeshData& mesh, GltfBuffer& buffer, CompactJsonWriter& json) const;
    /// The clip's weights channel, with a value for each time and target; no keys if the clip drives no target. The
    /// clip's channels must be linear.
    [[nodiscard]] Channel<float> weightsIn(const MorphBinding& clip) const;

private:
    std::span<const MorphTargetData> all_;
    std::vector<std::uint32_t> targets_;
};

}  // namespace s3d::detail
