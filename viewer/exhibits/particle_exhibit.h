#pragma once

#include "exhibits/exhibit.h"

namespace s3d::viewer {

/// Shows an emitter at the origin. Its only clip is the emitter's run from the start.
[[nodiscard]] std::unique_ptr<Exhibit> exhibitParticles(std::shared_ptr<const ParticleEffect> effect);

}  // namespace s3d::viewer
