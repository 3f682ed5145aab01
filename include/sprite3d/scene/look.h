#pragma once

#include <sprite3d/assets/environment.h>
#include <sprite3d/assets/shader.h>
#include <sprite3d/scene/light.h>

// The settings of a `Scene` that decide how its world looks as a whole.
namespace s3d {

/// Light from all around, which metal mirrors. It adds to the scene's other lights, and casts no shadow.
struct EnvironmentLight {
    std::shared_ptr<const Environment> map{};
    float intensity = 1;
    float rotation = 0;  ///< Radians about Y, as a node turns.
    LightMask mask = allLights;
    bool isSky = false;  ///< It also shows behind the world, unless a `Skybox` does.
    float skyBlur = 0;   ///< From 0 to 1, as a surface of that roughness would mirror it.
};

/// How light that is brighter than the screen is shown.
enum class ToneMapping : std::uint8_t {
    Neutral,  ///< Khronos' PBR Neutral: colours keep their hue, and highlights roll off to white.
    Off,      ///< Each channel is cut off at 1.
};

/// A glow around what is bright. It needs a driver that can draw into float textures, and warns otherwise.
struct Bloom {
    float strength = 0.5f;
    float threshold = 1;  ///< What is brighter glows. 1 is white, which lights, glow and additive blending can pass.
    float spread = 0.7f;  ///< From 0, a tight halo, to 1, a wide haze.
};

/// A shader for each pixel of the world's picture. Its source defines
///
///     vec4 screenColor(vec2 uv)
///
/// and may call `vec4 worldColor(vec2 uv)` and `vec2 worldSize()`. Colours are sRGB with straight alpha, and (0, 0) is
/// the top left.
struct ScreenEffect {
    std::shared_ptr<const Shader> shader{};
    Uniforms uniforms{};
};

}  // namespace s3d
