#pragma once

#include "render/frame_plan.h"
#include "render/gl/quad_buffer.h"

// The data that is uploaded anew in each frame.
namespace s3d::detail {

/// A frame's quads and triangles as vertices and indices, so that both kinds merge into one draw call.
class VertexStream {
public:
    VertexStream(const Gl& gl, StateCache& state)
        : gl_(&gl), state_(&state), vertexArray_(gl), vertices_{GlBuffer(gl)}, indices_{GlBuffer(gl)} {}

    void upload(const DrawList& list, const FramePlan& plan);
    /// Draws a range of indices with the current program.
    void draw(std::size_t firstIndex, std::size_t indexCount) const;
    [[nodiscard]] std::size_t bytes() const { return vertices_.capacity + indices_.capacity; }

private:
    struct Buffer {
        GlBuffer object;
        std::size_t capacity = 0;  // In bytes.
    };

    /// Binds the buffer, grows it if necessary, and returns where to write its new content.
    [[nodiscard]] void* beginWriting(GLenum target, Buffer& buffer, std::size_t size);
    void endWriting(GLenum target, std::size_t size) const;

    const Gl* gl_;
    StateCache* state_;
    GlVertexArray vertexArray_;
    Buffer vertices_;
    Buffer indices_;
    std::vector<std::byte> staging_;  // Used only with WebGL, which cannot map buffers.
};

/// A frame's `Quad` records as instance data, for the shader variant that computes their corners.
class QuadInstances {
public:
    QuadInstances(const Gl& gl, StateCache& state) : gl_(&gl), state_(&state), vertexArray_(gl), buffer_(gl) {}

    void upload(const FramePlan& plan);
    /// Draws a range of quads with the current program.
    void draw(std::size_t first, std::size_t count) const;
    [[nodiscard]] std::size_t bytes() const { return capacity_ * sizeof(Quad); }

private:
    const Gl* gl_;
    StateCache* state_;
    GlVertexArray vertexArray_;
    GlBuffer buffer_;
    std::size_t capacity_ = 0;
    std::vector<Quad> gathered_;
};

/// Allocates the bound texture as `rows` rows of `instanceTextureSide` float texels. `texels` may be null. `file`
/// labels an error.
void allocateFloatTexture(const Gl& gl, std::size_t rows, const glm::vec4* texels, const std::string& file);

/// Uploads palettes and per-instance data, a page at a time. No texture is written twice within three frames, so that
/// an upload need not wait for the GPU, however many pictures make up a frame.
class InstanceStream {
public:
    InstanceStream(const Gl& gl, StateCache& state);

    void nextFrame() {
        frame_ = (frame_ + 1) % slots_.size();
        used_ = 0;
    }
    /// Uploads one page, and leaves it bound to `TextureUnit::Instances`.
    void upload(const FramePlan& plan, std::size_t page);
    [[nodiscard]] std::size_t bytes() const;

private:
    struct Slot {
        GlTexture texture;
        std::size_t rows = 0;
    };

    const Gl* gl_;
    StateCache* state_;
    // The textures of three frames in turn. All three lists have the same length.
    std::array<std::vector<Slot>, 3> slots_;
    std::size_t frame_ = 0;
    std::size_t used_ = 0;  // The number of slots that the current frame has used.
};

}  // namespace s3d::detail
