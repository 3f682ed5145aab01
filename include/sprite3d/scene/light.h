#pragma once

#include <sprite3d/formats/model_data.h>
#include <sprite3d/scene/node.h>

namespace s3d {

enum class LightKind {
    Ambient,
    Directional,  ///< Shines along the node's −Z.
    Point,
    Spot,  ///< Shines from the node along its −Z.
};

/// A light reaches a sprite if their masks have a bit in common. All bits are set by default.
using LightMask = std::uint16_t;
inline constexpr LightMask allLights = 0xFFFF;

/// Radians from a spot light's axis. It fades between the two.
struct Cone {
    float inner = 0.4f;
    float outer = 0.5f;
};

/// How a point or spot light fades with the distance d, to nothing at its range r.
enum class Falloff : std::uint8_t {
    Smooth,         ///< (1 − (d / r)²)²
    InverseSquare,  ///< (1 − (d / r)⁴) / d², as in glTF. The intensity is that at a distance of 1.
};

/// A spot light has one map that reaches as far as it does, and takes only `resolution` and `softness`.
struct Shadows {
    /// How far from the camera they reach, in world units. The less, the finer they are.
    float distance = 30;
    /// From 1 to 4. Each is a map for a third of the distance of the next, and one more time that casters are drawn.
    int cascades = 3;
    int resolution = 2048;  ///< Of each, from 64 to 16,384; the driver may allow less.
    int softness = 2;       ///< From 0 to 4: how many texels an edge spreads to either side.
};

/// Lights every `Sprite3D` of its scene with the node's own colour. A scene with no visible light and no
/// environment is drawn unlit.
/// Point and spot lights in the 3D world do not reach into 2D layers, nor the other way round.
class Light : public Node {
public:
    /// For one camera. Lights that are out of view do not count; of too many, the furthest are left out.
    static constexpr std::size_t mostInView = 256;
    /// Of those, how many may be ambient or directional.
    static constexpr std::size_t mostUnbounded = 16;
    /// Of spot lights with shadows, so many of the nearest cast them.
    static constexpr std::size_t mostSpotShadows = 4;

    [[nodiscard]] static std::shared_ptr<Light> createAmbient(glm::vec3 color = glm::vec3(1), float intensity = 1);
    /// `direction` is the way that the light travels.
    [[nodiscard]] static std::shared_ptr<Light> createDirectional(glm::vec3 direction, glm::vec3 color = glm::vec3(1),
                                                                  float intensity = 1);
    [[nodiscard]] static std::shared_ptr<Light> createPoint(glm::vec3 position, float range,
                                                            glm::vec3 color = glm::vec3(1), float intensity = 1);
    [[nodiscard]] static std::shared_ptr<Light> createSpot(glm::vec3 position, glm::vec3 direction, float range,
                                                           glm::vec3 color = glm::vec3(1), float intensity = 1);

    /// As bright as a file's light is in glTF's units. Hang it on the joint that names it; see `Sprite3D::attachNode`.
    /// One without a range gets that at which it has faded to a thousandth of white.
    [[nodiscard]] static std::shared_ptr<Light> create(const LightData& data);

    explicit Light(LightKind kind) : kind_(kind) {}

    [[nodiscard]] LightKind kind() const { return kind_; }

    /// Linear. At 1, white light that meets a surface head-on shows it in its own colour.
    void setIntensity(float intensity);
    [[nodiscard]] float intensity() const { return intensity_; }

    void setMask(LightMask mask) { mask_ = mask; }
    [[nodiscard]] LightMask mask() const { return mask_; }

    /// Of a point or spot light, in world units whatever the node's scale.
    void setRange(float range);
    [[nodiscard]] float range() const { return range_; }

    void setFalloff(Falloff falloff) { falloff_ = falloff; }
    [[nodiscard]] Falloff falloff() const { return falloff_; }

    void setCone(Cone cone);
    [[nodiscard]] Cone cone() const { return cone_; }

    /// Gives an ambient light another colour from below, so that shapes stay round in the shade.
    void setGroundColor(std::optional<glm::vec3> color);
    [[nodiscard]] std::optional<glm::vec3> groundColor() const { return groundColor_; }

    /// For a directional or a spot light. Of a scene's directional lights, only the first that has them casts them.
    /// All maps of a view get the largest resolution that one asks for. `std::nullopt` turns them off.
    void setShadows(const std::optional<Shadows>& shadows);
    [[nodiscard]] const std::optional<Shadows>& shadows() const { return shadows_; }

private:
    void joinScene(detail::SceneState& scene) override;
    void leaveScene(detail::SceneState& scene) override;

    LightKind kind_;
    float intensity_ = 1;
    LightMask mask_ = allLights;
    float range_ = 10;
    Falloff falloff_ = Falloff::Smooth;
    Cone cone_;
    std::optional<glm::vec3> groundColor_;
    std::optional<Shadows> shadows_;
    std::uint32_t slot_ = 0xFFFFFFFF;  // Among its scene's lights.
};

}  // namespace s3d
