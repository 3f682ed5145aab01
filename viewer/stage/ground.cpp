#include "stage/ground.h"

#include <cmath>

namespace s3d::viewer {
namespace {

constexpr const char* groundSource = R"(
uniform float spacing;
uniform float sunlight;

// 1 on a line, and fading where the lines come too close.
float onLines(vec2 cells) {
    vec2 pixel = max(fwidth(cells), 1e-6);
    vec2 lines = (1.0 - min(abs(fract(cells - 0.5) - 0.5) / pixel, 1.0)) * (1.0 - smoothstep(0.1, 0.4, pixel));
    return max(lines.x, lines.y);
}

vec4 over(vec4 below, vec3 color, float alpha) {
    return mix(below, vec4(color, 1.0), alpha);
}

vec4 surfaceColor(Surface surface) {
    vec2 cells = surface.position.xz / spacing;
    vec2 onAxis = 1.0 - min(abs(cells) / max(1.3 * fwidth(cells), 1e-6), 1.0);
    vec4 color = over(vec4(0.0), vec3(0.62, 0.68, 0.8), 0.16);
    color = over(color, vec3(0.7, 0.75, 0.85), max(0.16 * onLines(cells), 0.34 * onLines(cells / 10.0)));
    color = over(color, vec3(0.9, 0.35, 0.35), 0.6 * onAxis.y);
    color = over(color, vec3(0.35, 0.55, 0.95), 0.6 * onAxis.x);
    if (sunlight > 0.0) color = over(color, vec3(0.0), 0.45 * clamp(1.0 - surface.direct.r / sunlight, 0.0, 1.0));
    return vec4(color.rgb / color.a, color.a * (1.0 - smoothstep(0.15, 0.5, length(surface.uv - 0.5))));
})";

}  // namespace

Ground::Ground()
    : plane_(Sprite3D::create(primitives::plane({1, 1}, {.alphaMode = AlphaMode::Blend,
                                                         .writesDepth = false,
                                                         .castsShadows = false,
                                                         .shader = Shader::create(groundSource, "ground")}))) {
    plane_->setLightMask(lightBit);
}

void Ground::fit(const AABB& box, float sunlight) {
    if (box.empty() || !std::isfinite(glm::length(box.size()) + glm::length(box.center()))) return;
    const float diagonal = std::isnormal(glm::length(box.size())) ? glm::length(box.size()) : 1;
    spacing_ = std::pow(10.0f, std::floor(std::log10(diagonal / 4)));
    // Slightly below the box, to avoid z-fighting with a model's own floor.
    plane_->setPosition(box.center() - glm::vec3(0, box.size().y / 2 + diagonal / 1000, 0));
    plane_->setScale(3.5f * diagonal);
    plane_->editMaterials(
        [&](Material& material) { material.uniforms = {{"spacing", spacing_}, {"sunlight", sunlight}}; });
}

}  // namespace s3d::viewer
