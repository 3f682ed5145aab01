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
    /// Appends them to `lights`, and notes in `data` where they are.
    ShadowLights select(SceneState& scene, const View& view, DrawSpace space, std::vector<LightRecord>& lights,
                        ViewData& data);

private:
    struct Candidate {
        float distance;  // From the camera, in ranges of the light. Below 0 for those that shine everywhere.
        std::size_t order;
        const Light* light;
    };

    struct KnownColor {
        glm::vec3 srgb{0};
        glm::vec3 linear{0};
    };

    /// Fills `candidates_`, and says what the scene's lights ask of the shaders.
    LightingKind gather(SceneState& scene, const View& view, DrawSpace space);

    std::vector<Candidate> candidates_;
    std::vector<KnownColor>
        colors_;  // By a candidate's order, which seldom changes. Converting is most of a lamp's cost.
};

}  // namespace s3d::detail
