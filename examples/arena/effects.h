#pragma once

#include "game.h"

namespace arena {

/// A TrueType font if the build has found one, and else the bitmap font.
[[nodiscard]] std::shared_ptr<const s3d::Font> numberFont(s3d::Assets& assets);

/// A number that leaps from a point of the world, over all models, and then goes.
void addDamageNumber(s3d::Scene& scene, s3d::Assets& assets, glm::vec3 place, int damage, glm::vec3 color);

/// Rests until `burst` is called.
[[nodiscard]] std::shared_ptr<s3d::ParticleEmitter> makeSparks();
/// For the sample sword. It rests until `setEmitting` is called.
[[nodiscard]] std::shared_ptr<s3d::RibbonTrail> makeSwordTrail();
/// A ring that lies on the ground.
[[nodiscard]] std::shared_ptr<s3d::Node> makeMarker();

}  // namespace arena
