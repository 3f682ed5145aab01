#pragma once

#include "render/gl/material_binder.h"
#include "render/gl/offscreen.h"
#include "render/gl/shader_cache.h"

namespace s3d::detail {

/// The picture of the world on its way to the screen, through the bloom and a screen effect.
class EffectChain {
public:
    EffectChain(const Gl& gl, StateCache& state, ShaderCache& shaders, const MaterialBinder& binder,
                WarningLog& warnings)
        : gl_(&gl), state_(&state), shaders_(&shaders), binder_(&binder), warnings_(&warnings) {}

    /// True if the world's framebuffer keeps what is brighter than white. Warns if a bloom cannot have that.
    [[nodiscard]] bool isHdr(const FrameSettings& settings) const;
    /// Binds the world's framebuffer. It gets as many samples as the bound one has.
    void drawInto(const FrameSettings& settings);
    /// Makes the textures of the world and its glow. That changes the bound framebuffers and the viewport.
    void resolveAndBlur(const FrameSettings& settings);
    /// Draws those over the viewport.
    void show(const FrameSettings& settings);
    /// Makes the program that `show` needs current.
    Program& useProgram(const FrameSettings& settings);

    /// Call it before each frame. It frees the buffers once none has used them for a while.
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
        std::vector<Picture> pictures;  // The world, and then each step of the bloom at half the size.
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
    Buffers* current_ = nullptr;  // From `drawInto` until the frame ends.
};

}  // namespace s3d::detail
