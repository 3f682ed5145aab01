#pragma once

#include "scene/draw_list.h"
#include "scene/scene_state.h"
#include "scene/view.h"

namespace s3d::detail {

/// The lights of a view that cast shadows.
struct ShadowLights {
    const Light* sun = nullptr;
    std::array<const Light*, Light::maxSpotShadows> spots{};
    std::size_t spotCount = 0;
};

/// Picks the lights that count in one view, and keeps its memory between frames.
class LightSelection {
public:
    /// Appends the view's lights to `lights`, and records their range and the kind of lighting in `data`.
    ShadowLights select(SceneState& scene, const View& view, DrawSpace space, std::vector<LightRecord>& lights,
                        ViewData& data);

private:
    struct Candidate {
        // The distance from the camera divided by the light's range. Negative for ambient and directional lights.
        float distance;
        std::size_t order;
        const Light* light;
    };

    struct KnownColor {
        glm::vec3 srgb{0};
        glm::vec3 linear{0};
    };

    /// Fills `candidates_`, and returns the shader features that the scene's lights need.
    LightingKind gather(SceneState& scene, const View& view, DrawSpace space);

    std::vector<Candidate> candidates_;
    // Caches each light's linear colour by `Candidate::order`, which seldom changes. The conversion is most of a
    // light's cost.
    std::vector<KnownColor> colors_;
};

}  // namespace s3d::detail
