#pragma once

#include "scene/light_selection.h"
#include "scene/spot_shadow.h"

namespace s3d::detail {

/// The shadow maps of one camera: where they lie, and what is drawn into them. It keeps its memory between frames.
///
/// The directional light's maps are cascades, and those of spot lights follow them.
/// Each cascade holds a ball around a slice of the view. The ball's size does not change as the camera turns, and it
/// moves by whole texels, so the edges of shadows stand still.
class ShadowCascades {
public:
    /// Where something may throw its shadow.
    struct Overlap {
        unsigned maps = 0;  ///< A bit for each, and then for each spot light's map.
        float top = 0;      ///< How far it reaches towards the light.
    };

    void begin(const ShadowLights& lights, const Camera& camera, float aspect, int largestResolution);
    /// It has no layers while they are off.
    [[nodiscard]] ShadowShape shape() const { return {resolution_, count_ + spotCount_}; }
    /// The volumes in which something may cast a shadow into a map.
    void addVolumesTo(CullVolumeSet& volumes) const;

    [[nodiscard]] bool affects(LightMask mask) const { return (mask & anyMask_) != 0; }
    /// For something in a box of the world.
    [[nodiscard]] Overlap overlapOf(const CenteredBox& box) const;
    void addCaster(const MeshDraw& draw, Overlap overlap);

    /// Fills the passes from `firstPass` on, one for each map, and returns what the shaders need to sample them.
    ShadowData finish(DrawList& list, std::size_t firstPass) const;

private:
    struct Cascade {
        glm::dvec3 center;  // In the light's space, whose Z points to the light.
        double radius;
        float end;         // Its distance from the camera.
        double top;        // Of the highest caster.
        Float4 columnLow;  // The corners of the box in the light's space in which casters may lie.
        Float4 columnHigh;
        std::vector<MeshDraw> casters;
    };

    void placeCascades(const Light& sun, const Shadows& options, const Camera& camera, float aspect);
    [[nodiscard]] glm::mat4 toClipOf(const Cascade& cascade) const;

    std::array<Cascade, mostCascades> cascades_{};
    std::size_t count_ = 0;
    Affine toLight_;
    std::array<SpotShadow, Light::maxSpotShadows> spots_{};
    std::size_t spotCount_ = 0;
    LightMask lightMask_ = 0;  // Of the directional light.
    LightMask anyMask_ = 0;    // Of all lights that have a map.
    int resolution_ = 0;
    int softness_ = 0;
    float nearest_ = 0;
};

}  // namespace s3d::detail
