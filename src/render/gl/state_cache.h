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

/// The first three keep their textures from one program to the next. Each program gives out the others itself.
enum class TextureUnit : std::uint8_t { Instances, MorphOffsets, Shadows, FirstFree };
/// The 16 that every driver has for the fragment stage, and the first two, which that stage reads only if it has one to
/// spare.
inline constexpr std::size_t textureUnitCount = 18;

/// Spares the driver calls that change nothing. It trusts its memory within one frame only.
class StateCache {
public:
    explicit StateCache(const Gl& gl) : gl_(&gl) {}

    /// Forgets all, and sets the state that no draw changes, whatever a host has left there.
    void reset();
    /// Unbinds what would catch a host's next buffer or override its textures' filters, and turns the scissor off.
    void release();

    void setRaster(RasterState raster);
    /// With `keepsAlpha`, the framebuffer's alpha stays as it is.
    void setBlendFunc(BlendFunc blendFunc, bool keepsAlpha = false);
    /// Origin and size. Nothing turns it off.
    void setScissor(std::optional<glm::ivec4> box);
    void useProgram(GLuint program);
    void bindVertexArray(GLuint vertexArray);
    /// Leaves the unit active, ready for an upload.
    void bindTexture(TextureUnit unit, GLuint texture, GLenum target = GL_TEXTURE_2D);
    void bindSampler(TextureUnit unit, GLuint sampler);

private:
    struct Known {
        std::optional<RasterState> raster;
        std::optional<std::pair<BlendFunc, bool>> blendFunc;
        std::optional<glm::ivec4> scissor;  // `reset` turns it off, so nothing means that.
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
