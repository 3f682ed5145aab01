#pragma once

#include "formats/gltf/gltf_buffer.h"
#include "formats/gltf/gltf_json.h"
#include "formats/model/morphs.h"

namespace s3d::detail {

/// The morph targets of one node, as glTF has them: every primitive has each, and one channel drives them all.
class GltfMorphs {
public:
    /// The model must outlive it.
    GltfMorphs(const ModelData& model, const NodeData& node);

    /// Members of the mesh. The names of the targets join its other `extras`.
    void writeWeightsAndExtras(const std::string& extras, GltfJson& json) const;
    /// A member of a primitive.
    void writeTargets(const MeshData& mesh, GltfBuffer& buffer, CompactJsonWriter& json) const;
    /// A value for each time and target; no keys if the clip drives none. The channels must be linear.
    [[nodiscard]] Channel<float> weightsIn(const MorphBinding& clip) const;

private:
    std::span<const MorphTargetData> all_;
    std::vector<std::uint32_t> targets_;
};

}  // namespace s3d::detail
