#pragma once

#include <sprite3d/formats/model_data.h>
#include <sprite3d/scene/node.h>

namespace s3d {

/// The kinds of `Light`.
enum class LightKind {
    Ambient,      ///< Lights all surfaces from all directions.
    Directional,  ///< Shines in parallel rays along the node's −Z, like the sun.
    Point,        ///< Shines from the node's position in all directions.
    Spot,         ///< Shines from the node's position in a cone along its −Z.
};

/// A set of 16 bits that selects lights. A light reaches a sprite if `Light::mask` and `Sprite3D::lightMask` share a
/// bit.
using LightMask = std::uint16_t;
/// The `LightMask` with all bits set, which is the default.
inline constexpr LightMask allLights = 0xFFFF;

/// The cone of a spot light, which fades between the two angles.
struct Cone {
    float inner = 0.4f;  ///< The angle from the axis within which the light is at full strength, in radians.
    float outer = 0.5f;  ///< The angle from the axis beyond which there is no light, in radians.
};

/// How a point or spot light fades with the distance d, down to nothing at its range r.
enum class Falloff : std::uint8_t {
    Smooth,         ///< By (1 − (d / r)²)², so the intensity is that at the light itself.
    InverseSquare,  ///< By (1 − (d / r)⁴) / d², as in glTF, so the intensity is that at a distance of 1.
};

/// The settings of a light's shadow maps; see `Light::setShadows`. A spot light has one map that covers its range, and
/// uses only `resolution` and `softness`.
struct Shadows {
    /// How far from the camera shadows reach, in world units. A shorter distance gives sharper shadows.
    float distance = 30;
    /// The number of shadow maps, from 1 to 4. Each covers a third of the distance of the next larger one, and draws
    /// the shadow casters one more time.
    int cascades = 3;
    int resolution = 2048;  ///< The side of each map in texels, from 64 to 16,384. The driver may allow less.
    int softness = 2;       ///< How many texels a shadow's edge spreads to either side, from 0 to 4.
};

/// A node that lights the `Sprite3D` nodes of its scene, in the colour that `Node::setColor` sets.
///
/// A scene with no visible light and no environment is drawn unlit. Point and spot lights in the 3D world do not reach
/// into 2D layers, and those in a layer do not reach the world.
class Light : public Node {
public:
    /// The maximum number of lights for one camera. Lights that are out of view do not count; if there are too many,
    /// the furthest are left out.
    static constexpr std::size_t mostInView = 256;
    /// The maximum number of ambient and directional lights together, which count towards `mostInView`.
    static constexpr std::size_t maxUnbounded = 16;
    /// The maximum number of spot lights that cast shadows. The nearest ones are chosen.
    static constexpr std::size_t maxSpotShadows = 4;

    /// Makes an ambient light. The colour is sRGB.
    [[nodiscard]] static std::shared_ptr<Light> createAmbient(glm::vec3 color = glm::vec3(1), float intensity = 1);
    /// Makes a directional light, whose rays travel along `direction`. The colour is sRGB.
    [[nodiscard]] static std::shared_ptr<Light> createDirectional(glm::vec3 direction, glm::vec3 color = glm::vec3(1),
                                                                  float intensity = 1);
    /// Makes a point light that fades to nothing at `range` world units. The colour is sRGB.
    [[nodiscard]] static std::shared_ptr<Light> createPoint(glm::vec3 position, float range,
                                                            glm::vec3 color = glm::vec3(1), float intensity = 1);
    /// Makes a spot light with the default `Cone`, which shines along `direction` and fades to nothing at `range` world
    /// units. The colour is sRGB.
    [[nodiscard]] static std::shared_ptr<Light> createSpot(glm::vec3 position, glm::vec3 direction, float range,
                                                           glm::vec3 color = glm::vec3(1), float intensity = 1);

    /// Makes a light as bright as a model file's light, with `Falloff::InverseSquare`. Add the light to the
    /// `Sprite3D::attachNode` of the node that names it. A light without a range gets the range at which it has faded
    /// to a thousandth of white.
    [[nodiscard]] static std::shared_ptr<Light> create(const LightData& data);

    /// Constructs a white light with an intensity of 1 and a range of 10, for derived classes.
    explicit Light(LightKind kind) : kind_(kind) {}

    /// The kind of light, which never changes.
    [[nodiscard]] LightKind kind() const { return kind_; }

    /// Sets the light's linear brightness. At 1, white light that hits a surface head-on shows the surface in its own
    /// colour.
    void setIntensity(float intensity);
    /// The light's linear brightness.
    [[nodiscard]] float intensity() const { return intensity_; }

    /// Selects the sprites that the light reaches: those whose `Sprite3D::lightMask` shares a bit with `mask`.
    void setMask(LightMask mask) { mask_ = mask; }
    /// The mask that selects the sprites which the light reaches; `allLights` by default.
    [[nodiscard]] LightMask mask() const { return mask_; }

    /// Sets the distance at which a point or spot light ends, in world units, whatever the node's scale.
    void setRange(float range);
    /// The distance at which a point or spot light ends, in world units.
    [[nodiscard]] float range() const { return range_; }

    /// Sets how a point or spot light fades with distance. The default is `Falloff::Smooth`.
    void setFalloff(Falloff falloff) { falloff_ = falloff; }
    /// How a point or spot light fades with distance.
    [[nodiscard]] Falloff falloff() const { return falloff_; }

    /// Sets the cone of a spot light.
    void setCone(Cone cone);
    /// The cone of a spot light.
    [[nodiscard]] Cone cone() const { return cone_; }

    /// Gives an ambient light a second sRGB colour from below (hemisphere lighting), so that shapes stay round in the
    /// shade. `std::nullopt`, the default, gives one colour from all directions.
    void setGroundColor(std::optional<glm::vec3> color);
    /// An ambient light's colour from below, or empty if it has only one colour.
    [[nodiscard]] std::optional<glm::vec3> groundColor() const { return groundColor_; }

    /// Makes a directional or spot light cast shadows. `std::nullopt`, the default, turns them off.
    ///
    /// Of a scene's directional lights with shadows, only the first casts them. All shadow maps of a view get the
    /// largest resolution that any of its lights asks for.
    /// @throws std::logic_error for another kind of light, or a setting that is out of range.
    void setShadows(const std::optional<Shadows>& shadows);
    /// The light's shadow settings, or empty if it casts none.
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
    std::uint32_t slot_ = 0xFFFFFFFF;  // The light's index among its scene's lights.
};

}  // namespace s3d
