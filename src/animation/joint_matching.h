#pragma once

#include <span>

#include <sprite3d/animation/clip.h>
#include <sprite3d/animation/skeleton.h>

namespace s3d::detail {

/// For each name from another file, the joint that it stands for, or `noIndex`. Equal names come first; the rest are
/// compared without their namespaces, and take only joints that are still free.
[[nodiscard]] std::vector<std::uint32_t> matchJoints(const ModelData& model, std::span<const std::string_view> names);

/// The model's joint that stands for each thing of another file, or `noIndex`.
struct RigPairing {
    std::vector<std::uint32_t> ofNodes;
    std::vector<std::uint32_t> ofTracks;  ///< Of one clip.
    std::size_t renamed = 0;              ///< Pairs whose names differ in more than their namespaces.
    bool mapped = false;                  ///< `BindOptions::jointNames` has named something of the file.
};

/// Pairs by `options.jointNames`, then as `matchJoints` does and, if it is to retarget, last by humanoid bones.
/// @throws Error if `jointNames` pairs a name of the other file with one that the model lacks.
[[nodiscard]] RigPairing pairRigs(const ModelData& model, const ModelData& other, const ClipData& clip,
                                  const BindOptions& options);

/// The error for a file of which nothing matched. `what` is "the clip 'run'".
[[nodiscard]] Error noMatchError(const ModelData& model, const ModelData& other, std::string_view what,
                                 std::span<const std::string_view> names);

}  // namespace s3d::detail
