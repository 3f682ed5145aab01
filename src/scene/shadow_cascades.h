#pragma once

#include "scene/light_selection.h"
#include "scene/spot_shadow.h"

namespace s3d::detail {

/// The shadow maps of one camera: where they lie, and what is drawn into them. Memory is kept between frames.
///
/// The directional light's maps are cascades, and the maps of spot lights follow them. Each cascade covers the bounding
/// sphere of a slice of the view. The sphere's size does not change as the camera turns, and its centre moves by whole
/// texels, so that the edges of shadows do not shimmer.
class ShadowCascades {
public:
    /// The shadow maps into which an object may cast a shadow.
    struct Overlap {
        unsigned maps = 0;  ///< One bit for each cascade, followed by one for each spot light's map.
        float top = 0;      ///< The object's highest coordinate along the axis towards the directional light.
    };

    void begin(const ShadowLights& lights, const Camera& camera, float aspect, int largestResolution);
    /// The size of the shadow texture, which has no layers if no light casts shadows.
    [[nodiscard]] ShadowShape shape() const { return {resolution_, count_ + spotCount_}; }
    /// Adds the volume of each map, within which an object may cast a shadow into that map.
    void addVolumesTo(CullVolumeSet& volumes) const;

    /// True if any light with a shadow map shines on objects with this mask.
    [[nodiscard]] bool affects(LightMask mask) const { return (mask & anyMask_) != 0; }
    /// The maps that a world-space box overlaps.
    [[nodiscard]] Overlap overlapOf(const CenteredBox& box) const;
    void addCaster(const MeshDraw& draw, Overlap overlap);

    /// Fills the passes from `firstPass` on, one for each map, and returns what the shaders need to sample them.
    ShadowData finish(DrawList& list, std::size_t firstPass) const;

private:
    struct Cascade {
        glm::dvec3 center;  // In the light's space, whose Z points to the light.
        double radius;
        float end;         // The distance from the camera at which the cascade ends.
        double top;        // The Z of the highest caster, in the light's space.
        Float4 columnLow;  // With `columnHigh`, the corners of the box in the light's space in which casters may lie.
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
    LightMask lightMask_ = 0;  // The directional light's mask.
    LightMask anyMask_ = 0;    // The union of the masks of all lights that have a map.
    int resolution_ = 0;
    int softness_ = 0;
    float nearest_ = 0;
};

}  // namespace s3d::detail
