#pragma once

#include <sprite3d/core/aabb.h>
#include <sprite3d/formats/model_data.h>

#include "formats/model/morphs.h"

namespace s3d::detail {

// Both write version 0.7, and the nodes as they are. The model must already keep the format's rules: unique names and
// ids, a material for each part, at most 65,536 vertices a mesh, linear keys within clips that have a length.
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

/// The records of the morph section, but for the targets.
struct StoredMorphs {
    struct Track {
        std::string_view clip;
        MorphTrackData track;  ///< Its times are fractions of the clip's length.
    };

    std::vector<std::pair<std::uint32_t, MorphShape>> shapes{};  ///< Each with its mesh.
    std::vector<Track> tracks{};
};

/// Nothing if the model needs no such section.
[[nodiscard]] std::optional<StoredMorphs> storedMorphsOf(const ModelData& model);
/// In strictly ascending order, from 0 to 1.
[[nodiscard]] std::vector<StoredKey> storedKeysOf(const TrackData& track, double duration);
/// With V from the bottom.
[[nodiscard]] std::vector<float> storedVerticesOf(const MeshData& mesh);
[[nodiscard]] AABB boxOf(const MeshData& mesh, const MeshPartData& part);
[[nodiscard]] std::string_view c3NameOf(Wrap wrap);

}  // namespace s3d::detail
