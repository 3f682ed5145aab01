#pragma once

#include <sprite3d/core/aabb.h>
#include <sprite3d/formats/model_data.h>

#include "formats/model/morphs.h"

namespace s3d::detail {

// Both writers write version 0.7, and the nodes as they are. The model must already keep the format's rules: unique
// names and ids, a material for each part, at most 65,536 vertices a mesh, linear keys within clips that have a length.
[[nodiscard]] std::string writeC3b(const ModelData& model);
[[nodiscard]] std::string writeC3t(const ModelData& model);

// What the two writers share.

/// A key as the files have it: at a fraction of the clip's length, with the channels that have a key there.
struct StoredKey {
    float time = 0;
    std::optional<glm::vec4> rotation{};
    std::optional<glm::vec3> scale{};
    std::optional<glm::vec3> translation{};
};

/// The shapes and tracks of the morph section. Its targets are written straight from the model.
struct StoredMorphs {
    struct Track {
        std::string_view clip;
        MorphTrackData track;  ///< Key times are fractions of the clip's length.
    };

    std::vector<std::pair<std::uint32_t, MorphShape>> shapes{};  ///< Each with the index of its mesh.
    std::vector<Track> tracks{};
};

/// Empty if the model needs no morph section.
[[nodiscard]] std::optional<StoredMorphs> storedMorphsOf(const ModelData& model);
/// Merges a track's three channels into keys whose times ascend strictly, from 0 to 1.
[[nodiscard]] std::vector<StoredKey> storedKeysOf(const TrackData& track, double duration);
/// A mesh's vertices with V from the bottom, as the files store them.
[[nodiscard]] std::vector<float> storedVerticesOf(const MeshData& mesh);
[[nodiscard]] AABB boxOf(const MeshData& mesh, const MeshPartData& part);
[[nodiscard]] std::string_view c3NameOf(Wrap wrap);

}  // namespace s3d::detail
