#pragma once

#include <span>

#include <sprite3d/animation/clip.h>
#include <sprite3d/animation/skeleton.h>

namespace s3d::detail {

/// For each name from another file, the model's joint that it stands for, or `noIndex`. Exact matches come first. The
/// remaining names are compared without their namespaces, and take only joints that are still free.
[[nodiscard]] std::vector<std::uint32_t> matchJoints(const ModelData& model, std::span<const std::string_view> names);

/// The model's joint for each node and each track of another file, or `noIndex` where there is none.
struct RigPairing {
    std::vector<std::uint32_t> ofNodes;
    std::vector<std::uint32_t> ofTracks;  ///< Parallel to the tracks of the clip that was given to `pairRigs`.
    std::size_t renamed = 0;              ///< The number of pairs whose names differ in more than their namespaces.
    bool mapped = false;  ///< True if `BindOptions::jointNames` has an entry for a name of the other file.
};

/// Pairs the nodes and tracks of `other` with the joints of `model`. `options.jointNames` has priority, then the rules
/// of `matchJoints` apply, and last, when retargeting, humanoid bone names.
/// @throws Error if `jointNames` pairs a name of the other file with a joint that the model lacks.
[[nodiscard]] RigPairing pairRigs(const ModelData& model, const ModelData& other, const ClipData& clip,
                                  const BindOptions& options);

/// The error for a file in which no name matches a joint. `what` is the message's subject, such as "the clip 'run'".
[[nodiscard]] Error noMatchError(const ModelData& model, const ModelData& other, std::string_view what,
                                 std::span<const std::string_view> names);

}  // namespace s3d::detail
