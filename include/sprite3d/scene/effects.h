#pragma once

#include <sprite3d/assets/environment.h>
#include <sprite3d/assets/shader.h>
#include <sprite3d/scene/light.h>

namespace s3d {

/// Image-based lighting: light from all directions, which metals reflect; see `Scene::setEnvironment`. The light adds
/// to the scene's other lights, and casts no shadows.
struct EnvironmentLight {
    std::shared_ptr<const Environment> map{};  ///< The environment map, which must not be null.
    float intensity = 1;                       ///< The factor for the map's light, in linear light.
    float rotation = 0;          ///< The map's rotation about Y, in radians, in the direction in which a node turns.
    LightMask mask = allLights;  ///< Selects the sprites that the light reaches; see `LightMask`.
    bool isSky = false;          ///< Also draws the map behind the world, unless a `Skybox` is shown.
    float skyBlur = 0;           ///< The blur of that sky from 0 to 1, as a surface of this roughness would reflect it.
};

/// How light that is brighter than white is mapped to the screen; see `Scene::setToneMapping`.
enum class ToneMapping : std::uint8_t {
    Neutral,  ///< Khronos' PBR Neutral curve: colours keep their hue, and highlights roll off to white.
    Off,      ///< Each channel is clamped at 1.
};

/// A glow around bright parts of the picture; see `Scene::setBloom`. Bloom needs a driver that can draw into float
/// textures; without one, the renderer leaves the bloom out and warns.
struct Bloom {
    float strength = 0.5f;  ///< The factor for the glow that is added to the picture.
    /// The brightness above which a pixel glows. 1 is white, which lights, emission and additive blending can exceed.
    float threshold = 1;
    float spread = 0.7f;  ///< The reach of the glow, from 0 (a tight halo) to 1 (a wide haze).
};

/// A post-processing shader that runs for each pixel of the world's picture; see `Scene::setScreenEffect`.
///
/// The shader's source defines
///
///     vec4 screenColor(vec2 uv)
///
/// and may call `vec4 worldColor(vec2 uv)` and `vec2 worldSize()`. Colours are sRGB with straight alpha, and (0, 0) is
/// the top left.
struct ScreenEffect {
    std::shared_ptr<const Shader> shader{};  ///< The shader, which must not be null.
    Uniforms uniforms{};                     ///< The values of the shader's uniforms.
};

}  // namespace s3d
