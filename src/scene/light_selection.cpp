#include "scene/light_selection.h"

#include <algorithm>

#include <glm/gtc/color_space.hpp>

#include "animation/finite.h"
#include "scene/transforms.h"

namespace s3d::detail {
namespace {

bool isLocal(const Light& light) {
    return light.kind() == LightKind::Point || light.kind() == LightKind::Spot;
}

/// From its own colour, not the displayed one: tinting a character must not tint the torch in its hand.
LightRecord describeLight(const Light& light) {
    const auto radianceOf = [&light](glm::vec3 color) {
        return glm::convertSRGBToLinear(glm::clamp(color, 0.0f, 1.0f)) * light.intensity();
    };
    const Affine& world = worldOf(light);
    const glm::vec3 back = glm::length(world.column(2)) > 0 ? glm::normalize(world.column(2)) : glm::vec3(0);
    LightRecord data{.place = {world.translation(), 1 / light.range()},
                     .radianceAndMask = {radianceOf(light.color()), static_cast<float>(light.mask())},
                     .shape = {0, 0, 0, 1}};
    if (light.kind() == LightKind::Ambient) {
        data.place = {0, 0, 0, -1};
        data.shape = {radianceOf(light.groundColor().value_or(light.color())), 0};
    } else if (light.kind() == LightKind::Directional) {
        data.place = {back, 0};
    } else if (light.kind() == LightKind::Spot) {
        const float outer = std::cos(light.cone().outer);
        data.shape = glm::vec4(back, -outer) / std::max(std::cos(light.cone().inner) - outer, 1e-4f);
    }
    return data;
}

}  // namespace

const Light* LightSelection::select(SceneState& scene, const View& view, Whereabouts space,
                                    std::vector<LightRecord>& lights, ViewData& data) {
    const Light* sun = nullptr;
    candidates_.clear();
    scene.lights.forEach([&](const Light& light) {
        const Whereabouts whereabouts = whereaboutsOf(light, view.cameraMask);
        if (whereabouts == Whereabouts::Hidden || (isLocal(light) && whereabouts != space)) return;
        data.lit = true;
        const Affine& world = worldOf(light);
        // One such number would spoil all that the light reaches.
        if (!allFinite(light.color()) || !allFinite(world.column(2))) return;
        float distance = -1;
        if (isLocal(light)) {
            const glm::vec3 place = world.translation();
            const AABB reach{place - light.range(), place + light.range()};
            if (!std::isnormal(light.range()) || view.volume.excludes(CenteredBox::of(reach))) return;
            distance = glm::distance(place, view.eyePosition()) / light.range();
            if (std::isnan(distance)) return;
        } else if (sun == nullptr && light.shadows() && space == Whereabouts::World &&
                   glm::length(world.column(2)) > 0) {
            sun = &light;
            distance = -2;
        }
        candidates_.push_back({distance, candidates_.size(), &light});
    });
    std::ranges::sort(candidates_, {}, [](const Candidate& entry) { return std::pair(entry.distance, entry.order); });

    data.firstLight = lights.size();
    data.lightCount = std::min(candidates_.size(), Light::mostInView);
    for (const Candidate& entry : std::span(candidates_).first(data.lightCount))
        lights.push_back(describeLight(*entry.light));
    return sun;
}

}  // namespace s3d::detail
