#pragma once

#include "exhibits/exhibit.h"

namespace s3d::viewer {

/// If no skins are named and the default skin fills few slots, the skin that fills the most is worn.
///
/// @throws Error if the skeleton lacks a named skin.
[[nodiscard]] std::unique_ptr<Exhibit> exhibitSkeleton(std::shared_ptr<const SpineModel> model,
                                                       const std::vector<std::string>& skins);

}  // namespace s3d::viewer
