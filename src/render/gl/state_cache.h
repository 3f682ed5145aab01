#pragma once

#include <array>
#include <optional>

#include <sprite3d/assets/material.h>

#include "render/gl/gl.h"

namespace s3d::detail {

enum class DepthMode : std::uint8_t { Off, Test, TestAndWrite };

struct RasterState {
    DepthMode depth = DepthMode::TestAndWrite;
    bool blends = false;
    bool writesColor = true;
    Culling culling = Culling::Back;
    bool clockwise = false;

    friend bool operator==(const RasterState&, const RasterState&) = default;
};

/// The first three units keep their textures from one program to the next. Each program assigns the other units itself.
enum class TextureUnit : std::uint8_t { Instances, MorphOffsets, Shadows, FirstFree };
/// The 16 units that every driver has for the fragment stage, plus `Instances` and `MorphOffsets`. Those two mainly
/// serve the vertex stage; the fragment stage reads `Instances` only if it has a unit to spare.
inline constexpr std::size_t textureUnitCount = 18;

/// Skips GL calls that would change nothing. The remembered state is trusted only within one frame.
class StateCache {
public:
    explicit StateCache(const Gl& gl) : gl_(&gl) {}

    /// Forgets the remembered state, and sets the state that no draw changes, whatever a host has left there.
    void reset();
    /// Unbinds the vertex array, which would record a host's next buffer, and the samplers, which would override a
    /// host's filters. Also turns the scissor test off.
    void release();

    void setRaster(RasterState raster);
    /// With `keepsAlpha`, the framebuffer's alpha stays as it is.
    void setBlendFunc(BlendFunc blendFunc, bool keepsAlpha = false);
    /// `box` is an origin and a size. An empty `box` turns the scissor test off.
    void setScissor(std::optional<glm::ivec4> box);
    void useProgram(GLuint program);
    void bindVertexArray(GLuint vertexArray);
    /// Binds the texture and makes its unit the active one, ready for an upload.
    void bindTexture(TextureUnit unit, GLuint texture, GLenum target = GL_TEXTURE_2D);
    void bindSampler(TextureUnit unit, GLuint sampler);

private:
    struct Known {
        std::optional<RasterState> raster;
        std::optional<std::pair<BlendFunc, bool>> blendFunc;
        // Here empty means off, and not unknown, since `reset` turns the scissor test off.
        std::optional<glm::ivec4> scissor;
        std::optional<GLuint> program;
        std::optional<GLuint> vertexArray;
        std::optional<TextureUnit> activeUnit;
        std::array<std::optional<GLuint>, textureUnitCount> textures;
        std::array<std::optional<GLuint>, textureUnitCount> samplers;
    };

    void enable(GLenum capability, bool on) const { (on ? gl_->Enable : gl_->Disable)(capability); }

    const Gl* gl_;
    Known known_;
};

}  // namespace s3d::detail
