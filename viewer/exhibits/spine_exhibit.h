#pragma once

#include "exhibits/exhibit.h"

namespace s3d::viewer {

/// With no skins named, one whose default skin shows little wears its fullest. @throws Error if it lacks a skin.
[[nodiscard]] std::unique_ptr<Exhibit> exhibitSkeleton(std::shared_ptr<const SpineModel> model,
                                                       const std::vector<std::string>& skins);

}  // namespace s3d::viewer
