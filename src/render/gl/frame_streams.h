#pragma once

#include "render/frame_plan.h"
#include "render/gl/state_cache.h"

// The data that is uploaded anew in each frame.
namespace s3d::detail {

/// The vertices of all of a frame's quads, in one buffer.
class QuadStream {
public:
    QuadStream(const Gl& gl, StateCache& state);

    void upload(const FramePlan& plan);
    /// Draws quads of the last upload with the current program.
    void draw(std::size_t first, std::size_t count) const;

private:
    void grow(std::size_t quads);

    const Gl* gl_;
    StateCache* state_;
    GlVertexArray vertexArray_;
    GlBuffer vertices_;
    GlBuffer indices_;
    std::size_t capacity_ = 0;  // In quads.
};

/// Palettes and per-instance data, a page at a time.
class InstanceStream {
public:
    InstanceStream(const Gl& gl, StateCache& state);

    /// Leaves the page bound to `TextureUnit::Instances`.
    void upload(const FramePlan& plan, std::size_t page);

private:
    struct Slot {
        GlTexture texture;
        std::size_t rows = 0;
    };

    const Gl* gl_;
    StateCache* state_;
    std::array<Slot, 3> slots_;  // Taken in turn, so that an upload need not wait for the frames before it.
    std::size_t next_ = 0;
};

}  // namespace s3d::detail
