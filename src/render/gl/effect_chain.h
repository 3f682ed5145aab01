#pragma once

#include "render/gl/material_binder.h"
#include "render/gl/offscreen.h"
#include "render/gl/shader_cache.h"

namespace s3d::detail {

/// Post-processing: holds the world's picture off screen, and draws it to the screen with the bloom and the screen
/// effect.
class EffectChain {
public:
    EffectChain(const Gl& gl, StateCache& state, ShaderCache& shaders, const MaterialBinder& binder,
                WarningLog& warnings)
        : gl_(&gl), state_(&state), shaders_(&shaders), binder_(&binder), warnings_(&warnings) {}

    /// True if the world's framebuffer holds values brighter than white, as a bloom needs. Warns if the driver cannot
    /// provide that for a bloom.
    [[nodiscard]] bool isHdr(const FrameSettings& settings) const;
    /// Binds the world's framebuffer, which gets as many samples as the currently bound framebuffer has.
    void drawInto(const FrameSettings& settings);
    /// Resolves the world's picture into a texture, and blurs it for the bloom. This changes the bound framebuffers and
    /// the viewport.
    void resolveAndBlur(const FrameSettings& settings);
    /// Draws the results of `resolveAndBlur` over the viewport.
    void show(const FrameSettings& settings);
    /// Makes the program for `show` current.
    Program& useProgram(const FrameSettings& settings);

    /// Call this before each frame. Frees the buffers that no frame has used for a while.
    void freeUnused();
    [[nodiscard]] std::size_t bytes() const;

private:
    struct Picture {
        glm::ivec2 size;
        GlTexture texture;
    };

    struct Shape {
        int width;
        int height;
        int samples;
        bool isFloat;

        friend auto operator<=>(const Shape&, const Shape&) = default;
    };

    struct Buffers {
        Offscreen world;
        // The world's picture, followed by the bloom's levels, each half the size of the one before.
        std::vector<Picture> pictures;
        GlFramebuffer framebuffer;
        GlVertexArray noVertices;
        int idleFrames = 0;
    };

    [[nodiscard]] Buffers makeBuffers(Shape shape);
    void blur(const Picture& from, const Picture& to, glm::vec2 thresholdAndOpacity);
    void bindPicture(TextureUnit unit, const Picture& picture);

    const Gl* gl_;
    StateCache* state_;
    ShaderCache* shaders_;
    const MaterialBinder* binder_;
    WarningLog* warnings_;
    std::map<Shape, Buffers> buffers_;
    Buffers* current_ = nullptr;  // The buffers in use, from `drawInto` until the frame ends.
};

}  // namespace s3d::detail
