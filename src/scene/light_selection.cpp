#include "scene/light_selection.h"

#include <algorithm>
#include <utility>

#include <glm/gtc/color_space.hpp>

#include "animation/finite.h"
#include "scene/transforms.h"

namespace s3d::detail {
namespace {

bool isLocal(const Light& light) {
    return light.kind() == LightKind::Point || light.kind() == LightKind::Spot;
}

bool castsShadows(const Light& light, DrawSpace space) {
    return light.shadows() && space == DrawSpace::World && glm::length(worldOf(light).column(2)) > 0;
}

glm::vec3 linearOfLight(glm::vec3 color) {
    return glm::convertSRGBToLinear(glm::clamp(color, 0.0f, 1.0f));
}

LightRecord describeLight(const Light& light, glm::vec3 linearColor, std::size_t shadow) {
    const std::size_t bits = light.mask() | shadow << LightRecord::shadowShift |
                             (light.falloff() == Falloff::InverseSquare ? LightRecord::inverseSquareBit : 0);
    const Affine& world = worldOf(light);
    const glm::vec3 back = glm::length(world.column(2)) > 0 ? glm::normalize(world.column(2)) : glm::vec3(0);
    LightRecord data{.place = {world.translation(), 1 / light.range()},
                     .radianceAndBits = {linearColor * light.intensity(), static_cast<float>(bits)},
                     .shape = {0, 0, 0, 1}};
    if (light.kind() == LightKind::Ambient) {
        data.place = {0, 0, 0, -1};
        data.shape = {linearOfLight(light.groundColor().value_or(light.color())) * light.intensity(), 0};
    } else if (light.kind() == LightKind::Directional) {
        data.place = {back, 0};
    } else if (light.kind() == LightKind::Spot) {
        const float outer = std::cos(light.cone().outer);
        data.shape = glm::vec4(back, -outer) / std::max(std::cos(light.cone().inner) - outer, 1e-4f);
    }
    return data;
}

}  // namespace

LightingKind LightSelection::gather(SceneState& scene, const View& view, DrawSpace space) {
    LightingKind kind{.lit = scene.environment.has_value(), .environment = scene.environment.has_value()};
    std::size_t count = 0;
    std::size_t unbounded = 0;
    bool hasSun = false;
    const glm::vec3 eye = view.eyePosition();
    candidates_.clear();
    scene.lights.forEach([&](const Light& light) {
        const DrawSpace lightSpace = drawSpaceOf(light, view.cameraMask);
        if (lightSpace == DrawSpace::Hidden || (isLocal(light) && lightSpace != space)) return;
        kind.lit = true;
        ++count;
        kind.clustered = count > mostDirectLights;
        const Affine& world = worldOf(light);
        // A single NaN or infinity would spoil every surface that the light reaches.
        if (!allFinite(light.color()) || !allFinite(world.column(2))) return;
        float distance = -1;
        if (isLocal(light)) {
            kind.spotShadows = kind.spotShadows || castsShadows(light, space);
            const glm::vec3 place = world.translation();
            const AABB bounds{place - light.range(), place + light.range()};
            if (!std::isnormal(light.range()) || light.range() < 0 || view.volume.excludes(CenteredBox::of(bounds)))
                return;
            distance = glm::distance(place, eye) / light.range();
            if (std::isnan(distance)) return;
        } else if (!hasSun && castsShadows(light, space)) {
            // The one directional light that gets the cascades must sort first.
            hasSun = true;
            distance = -2;
        }
        unbounded += distance < 0 ? 1 : 0;
        candidates_.push_back({distance, candidates_.size(), &light});
    });
    std::ranges::sort(candidates_, {}, [](const Candidate& entry) { return std::pair(entry.distance, entry.order); });
    if (unbounded > Light::maxUnbounded)
        candidates_.erase(candidates_.begin() + Light::maxUnbounded,
                          candidates_.begin() + static_cast<std::ptrdiff_t>(unbounded));
    candidates_.resize(std::min(candidates_.size(), Light::mostInView));
    return kind;
}

ShadowLights LightSelection::select(SceneState& scene, const View& view, DrawSpace space,
                                    std::vector<LightRecord>& lights, ViewData& data) {
    data.lighting = gather(scene, view, space);
    data.firstLight = lights.size();
    ShadowLights casting;
    for (const auto& [distance, order, light] : candidates_) {
        std::size_t shadow = 0;
        if (distance < 0 && lights.size() == data.firstLight && castsShadows(*light, space)) {
            casting.sun = light;
            shadow = 1;
        } else if (distance >= 0 && casting.spotCount < casting.spots.size() && castsShadows(*light, space)) {
            casting.spots[casting.spotCount] = light;
            shadow = 2 + casting.spotCount;
            ++casting.spotCount;
        }
        // Lights use their own colour, not the displayed one: tinting a character must not tint the torch in its hand.
        if (order >= colors_.size()) colors_.resize(order + 1);
        KnownColor& color = colors_[order];
        if (color.srgb != light->color()) color = {light->color(), linearOfLight(light->color())};
        lights.push_back(describeLight(*light, color.linear, shadow));
        std::size_t& count = data.lighting.clustered && distance >= 0 ? data.lampCount : data.lightCount;
        ++count;
    }
    return casting;
}

}  // namespace s3d::detail
