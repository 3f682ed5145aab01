#include "scene/shadow_cascades.h"

#include <algorithm>
#include <cmath>

#include <glm/ext/matrix_clip_space.hpp>

#include "animation/clip_bounds.h"
#include "scene/transforms.h"

namespace s3d::detail {
namespace {

struct SliceSphere {
    double distance;  // The distance of the centre along the camera's axis.
    double radius;
};

/// The smallest sphere around the slice of the view between two distances.
SliceSphere sphereAroundSlice(const Lens& lens, double aspect, double from, double to) {
    if (lens.projection == Projection::Orthographic) {
        const double halfDiagonal = static_cast<double>(lens.height) / 2 * std::hypot(1.0, aspect);
        return {(from + to) / 2, std::hypot((to - from) / 2, halfDiagonal)};
    }
    const double slope = std::tan(static_cast<double>(lens.fieldOfView) / 2) * std::hypot(1.0, aspect);
    const double distance = std::min(to, (from + to) / 2 * (1 + slope * slope));
    return {distance, std::hypot(to - distance, to * slope)};
}

}  // namespace

void ShadowCascades::begin(const ShadowLights& lights, const Camera& camera, float aspect, int largestResolution) {
    const auto optionsOf = [](const Light* light) { return light->shadows().value_or(Shadows()); };
    const std::span spots = std::span(lights.spots).first(lights.spotCount);
    resolution_ = lights.sun != nullptr ? optionsOf(lights.sun).resolution : 0;
    for (const Light* spot : spots) resolution_ = std::max(resolution_, optionsOf(spot).resolution);
    resolution_ = std::min(resolution_, largestResolution);

    count_ = spotCount_ = 0;
    if (lights.sun != nullptr) placeCascades(*lights.sun, optionsOf(lights.sun), camera, aspect);
    anyMask_ = count_ > 0 ? lightMask_ : 0;
    for (const Light* spot : spots) {
        spots_[spotCount_++].aim(*spot, resolution_);
        anyMask_ |= spot->mask();
    }
}

void ShadowCascades::placeCascades(const Light& sun, const Shadows& options, const Camera& camera, float aspect) {
    const Affine& eye = worldOf(camera);
    const Lens& lens = camera.lens();
    if (!std::isnormal(largestStretch(eye))) return;
    // The scale is rounded to steps, because its last digits vary as a camera turns, which would make shadows shimmer.
    const double scale = std::exp2(std::round(64 * std::log2(static_cast<double>(largestStretch(eye)))) / 64);
    const auto nearest = static_cast<double>(lens.nearPlane);
    const double furthest = std::min(static_cast<double>(options.distance) / scale, static_cast<double>(lens.farPlane));
    if (!(furthest > nearest)) return;

    count_ = static_cast<std::size_t>(options.cascades);
    toLight_ = lightSpaceOf(worldOf(sun).column(2));
    lightMask_ = sun.mask();
    softness_ = options.softness;
    double from = nearest;
    for (std::size_t i = 0; i < count_; ++i) {
        const double fraction = lens.projection == Projection::Orthographic
                                    ? static_cast<double>(i + 1) / static_cast<double>(count_)
                                    : std::pow(3.0, static_cast<double>(i + 1) - static_cast<double>(count_));
        const double to = nearest + (furthest - nearest) * fraction;
        const SliceSphere sphere = sphereAroundSlice(lens, static_cast<double>(aspect), from, to);
        Cascade& cascade = cascades_[i];
        // The radius gets a margin for the snapping to texels, the filter and the normal offset.
        cascade.radius = sphere.radius * scale * resolution_ / (resolution_ - 6.0 * (softness_ + 2));
        const double texel = 2 * cascade.radius / resolution_;
        const glm::dvec3 center(toLight_.transformPoint(eye.transformPoint({0, 0, -sphere.distance})));
        cascade.center = glm::round(center / texel) * texel;
        cascade.end = static_cast<float>(to);
        cascade.top = cascade.center.z + cascade.radius;
        constexpr float endless = std::numeric_limits<float>::infinity();
        cascade.columnLow = load(glm::vec4(cascade.center - cascade.radius, -endless));
        cascade.columnHigh = load(glm::vec4(glm::dvec2(cascade.center) + cascade.radius, endless, endless));
        cascade.casters.clear();
        from = to - cascadeOverlap * (to - nearest);
    }
    nearest_ = lens.nearPlane;
}

ShadowCascades::Overlap ShadowCascades::overlapOf(const CenteredBox& box) const {
    const auto [center, half] = box.transformed(toLight_);
    const Float4 low = center - half;
    const Float4 high = center + half;
    Overlap overlap{.top = high[2]};
    for (std::size_t i = 0; i < count_; ++i) {
        if (allLanes(lanesAtMost(cascades_[i].columnLow, high) & lanesAtMost(low, cascades_[i].columnHigh)))
            overlap.maps |= 1U << i;
    }
    for (std::size_t i = 0; i < spotCount_; ++i) {
        if (!spots_[i].volume.excludes(box)) overlap.maps |= 1U << (count_ + i);
    }
    return overlap;
}

void ShadowCascades::addCaster(const MeshDraw& draw, Overlap overlap) {
    for (std::size_t i = 0; i < spotCount_; ++i) {
        if ((overlap.maps >> (count_ + i) & 1U) != 0 && (draw.lightMask & spots_[i].mask) != 0)
            spots_[i].casters.push_back(draw);
    }
    if ((draw.lightMask & lightMask_) == 0) return;
    const auto top = static_cast<double>(overlap.top);
    for (std::size_t i = 0; i < count_; ++i) {
        if ((overlap.maps >> i & 1U) == 0) continue;
        Cascade& cascade = cascades_[i];
        cascade.casters.push_back(draw);
        // The top is limited, because a deeper range would leave the depth buffer no precision for nearby casters.
        cascade.top =
            std::max(cascade.top, std::min(top + cascade.radius / 100, cascade.center.z + 1000 * cascade.radius));
    }
}

glm::mat4 ShadowCascades::toClipOf(const Cascade& cascade) const {
    const glm::dvec3 low = cascade.center - cascade.radius;
    const glm::dvec3 high = cascade.center + cascade.radius;
    return glm::orthoRH_NO(low.x, high.x, low.y, high.y, -cascade.top, -low.z) * glm::dmat4(toLight_.toMatrix());
}

void ShadowCascades::addVolumesTo(CullVolumeSet& volumes) const {
    for (const Cascade& cascade : std::span(cascades_).first(count_)) volumes.add(CullVolume(toClipOf(cascade), false));
    for (const SpotShadow& spot : std::span(spots_).first(spotCount_)) volumes.add(spot.volume);
}

ShadowData ShadowCascades::finish(DrawList& list, std::size_t firstPass) const {
    const auto fillPass = [&](const glm::mat4& toClip, const std::vector<MeshDraw>& casters) {
        Pass& pass = list.passes[firstPass++];
        pass.view = list.views.size();
        pass.section = {.hasDepth = true, .firstSolidMesh = list.solidMeshes.size(), .solidMeshCount = casters.size()};
        list.views.push_back({.viewProjection = toClip});
        std::ranges::copy(casters, list.solidMeshes.append(casters.size()));
    };
    ShadowData data{.shape = shape(), .cascades = count_, .softness = softness_, .nearest = nearest_};
    for (std::size_t i = 0; i < count_; ++i) {
        const Cascade& cascade = cascades_[i];
        data.toClip[i] = toClipOf(cascade);
        data.ends[static_cast<int>(i)] = cascade.end;
        data.texels[static_cast<int>(i)] = static_cast<float>(2 * cascade.radius / resolution_);
        fillPass(data.toClip[i], cascade.casters);
    }
    for (std::size_t i = 0; i < spotCount_; ++i) {
        data.spotToClip[i] = spots_[i].toClip;
        data.spotTexels[static_cast<int>(i)] = spots_[i].texel;
        data.spotSoftness[static_cast<int>(i)] = static_cast<float>(spots_[i].softness);
        fillPass(spots_[i].toClip, spots_[i].casters);
    }
    return data;
}

}  // namespace s3d::detail
