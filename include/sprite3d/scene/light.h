#pragma once

#include <sprite3d/scene/node.h>

namespace s3d {

enum class LightKind {
    Ambient,
    Directional,  ///< Shines along the node's −Z.
};

/// A light reaches a sprite if their masks have a bit in common. All bits are set by default.
using LightMask = std::uint16_t;
inline constexpr LightMask allLights = 0xFFFF;

/// Lights every `Sprite3D` of its scene with the node's colour. A scene with no visible light is drawn unlit.
class Light : public Node {
public:
    /// Further visible lights, in tree order, are ignored.
    static constexpr std::size_t mostInScene = 8;

    [[nodiscard]] static std::shared_ptr<Light> createAmbient(glm::vec3 color = glm::vec3(1), float intensity = 1);
    /// `direction` is the way that the light travels.
    [[nodiscard]] static std::shared_ptr<Light> createDirectional(glm::vec3 direction, glm::vec3 color = glm::vec3(1),
                                                                  float intensity = 1);

    explicit Light(LightKind kind) : kind_(kind) {}

    [[nodiscard]] LightKind kind() const { return kind_; }

    /// Linear. At 1, white light that meets a surface head-on shows it in its own colour.
    void setIntensity(float intensity) { intensity_ = intensity; }
    [[nodiscard]] float intensity() const { return intensity_; }

    void setMask(LightMask mask) { mask_ = mask; }
    [[nodiscard]] LightMask mask() const { return mask_; }

private:
    void addToFrame(detail::FrameBuilder& frame, const glm::vec4& color) override;

    LightKind kind_;
    float intensity_ = 1;
    LightMask mask_ = allLights;
};

}  // namespace s3d
