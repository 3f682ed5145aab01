#pragma once

#include "render/gl/shader_key.h"
#include "render/gl/state_cache.h"

namespace s3d::detail {

/// The uniforms of the library's own shaders, except for samplers.
enum class Slot : std::uint8_t {
    ViewProjection,
    World,
    ToDirection,
    Eye,
    DepthAxis,
    FogColor,
    FogRamp,
    Lights,
    LightCount,
    CascadeCount,
    CascadeClips,
    CascadeEnds,
    CascadeTexels,
    ShadowFilter,
    Tint,
    Distance,
    FirstTexel,
    Premultiplied,
    OpacityChannels,
    PointSize,
    Tone,
    SpotClips,
    SpotTexels,
    SpotTaps,
    LampDepths,
    EnvironmentSetting,
    EnvironmentMask,
    Physical,
    MapRows,
    EncodedMaps,
    ToBackdrop,
    BackdropBounds,
    Blur,
    GlowStrength,
    MostTaps,
    Flash,
    DepthBias,
    BoneTableEntries,
    Count,
};

/// The library's samplers that are neither a material's maps nor on a fixed unit.
enum class OwnSampler : std::uint8_t { Texture, Glow, Lamps, Environment, Backdrop, Count };

/// A uniform that a custom shader declares and uses. Each element of an array has its own entry.
struct CustomUniform {
    std::string name;
    GLenum type;
    GLint location;
    TextureUnit unit;  ///< The texture unit, if the uniform is a sampler.

    [[nodiscard]] bool isSampler() const { return type == GL_SAMPLER_2D || type == GL_SAMPLER_CUBE; }
};

/// Owns a linked program.
class Program {
public:
    /// Compiles the variant for `key`, and leaves it current.
    /// @throws Error if the variant does not compile, or has more textures than every driver takes.
    Program(const Gl& gl, StateCache& state, const ShaderKey& key);
    ~Program();
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;

    [[nodiscard]] GLuint name() const { return name_; }
    /// A uniform's location. If the variant lacks the uniform, the location is -1, which GL ignores.
    [[nodiscard]] GLint operator[](Slot slot) const { return locations_[static_cast<std::size_t>(slot)]; }
    /// The unit of `materialMaps[index]`, which the program's key must have. The one texture of a quad or a sky is on
    /// `TextureUnit::FirstFree`.
    [[nodiscard]] TextureUnit unitOfMap(std::size_t index) const { return mapUnits_[index]; }
    /// The unit of one of the library's samplers, which the program's key must have.
    [[nodiscard]] TextureUnit unitOf(OwnSampler sampler) const { return ownUnits_[static_cast<std::size_t>(sampler)]; }
    [[nodiscard]] std::span<const CustomUniform> customUniforms() const { return customUniforms_; }
    /// True once the program's custom shader has been destroyed.
    [[nodiscard]] bool isOrphan() const { return isCustom_ && custom_.expired(); }

    /// Sets the camera and the lights of a view, unless the program has them already. The program must be current.
    /// `serial` is different for each pass of each frame. `isHdr` is true if the target can hold values brighter than
    /// white.
    void setView(const DrawList& list, const ViewData& view, std::uint64_t serial, bool isHdr = false);
    /// Sets the fog for the draws that follow.
    void setFog(const ViewData& view, bool receivesFog, BlendFunc blendFunc) const;

private:
    void setShadows(const ShadowData& shadows) const;
    void findCustomUniforms();
    /// Gives the samplers of the custom shader the units from `firstUnit` on. @throws Error if they do not fit.
    void giveOutCustomUnits(const Shader& shader, std::size_t firstUnit);

    const Gl* gl_;
    GLuint name_;
    std::array<GLint, static_cast<std::size_t>(Slot::Count)> locations_{};
    std::array<TextureUnit, materialMaps.size()> mapUnits_{};
    std::array<TextureUnit, static_cast<std::size_t>(OwnSampler::Count)> ownUnits_{};
    std::uint64_t viewSerial_ = 0;
    bool isCustom_;
    std::weak_ptr<const Shader> custom_;
    std::vector<CustomUniform> customUniforms_;
};

}  // namespace s3d::detail
