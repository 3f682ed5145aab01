#pragma once

#include <array>

#include "cli/command_line.h"

namespace s3d::info {

/// A slot that shows a region or a mesh.
struct SlotSummary {
    std::string slot;
    std::string attachment;
    glm::vec4 color;
    AABB box{};  ///< Before clipping.
    AABB uvs{};
};

struct SpineReport {
    std::shared_ptr<const SpineModel> model;
    std::vector<std::pair<std::string, std::size_t>> skins{};  ///< Each skin's name and its count of attachments.
    std::optional<std::size_t> clip{};
    double time = 0;
    /// The active bones: each name, with the two rows of its world axes and then its origin.
    std::vector<std::pair<std::string, std::array<float, 6>>> bones{};
    std::vector<SlotSummary> slots{};  ///< In draw order.
    AABB box{};
    std::vector<Warning> warnings{};
};

/// Measures the pose that the renderer would get.
///
/// @throws Error if the skeleton cannot be read, or lacks a clip or a skin that the options name.
[[nodiscard]] SpineReport inspectSkeleton(const std::string& path, const cli::SkeletonOptions& skeleton,
                                          const cli::PoseOptions& pose);

// The text and the JSON both end in a line feed.
[[nodiscard]] std::string toText(const SpineReport& report);
[[nodiscard]] std::string toJson(const SpineReport& report);

}  // namespace s3d::info
