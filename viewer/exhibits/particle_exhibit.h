#pragma once

#include "exhibits/exhibit.h"

namespace s3d::viewer {

/// An emitter at the origin, whose one clip is its run from the first birth on.
[[nodiscard]] std::unique_ptr<Exhibit> exhibitParticles(std::shared_ptr<const ParticleEffect> effect);

}  // namespace s3d::viewer
