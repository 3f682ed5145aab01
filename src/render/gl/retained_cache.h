#pragma once

#include <map>

#include "render/gl/quad_buffer.h"

namespace s3d::detail {

/// The GL copies of quads that stay from frame to frame.
class RetainedCache {
public:
    RetainedCache(const Gl& gl, StateCache& state) : gl_(&gl), state_(&state) {}

    /// Uploads the blocks that have changed, and draws all quads with the current program. Returns the number of quads
    /// uploaded.
    std::size_t draw(const RetainedQuads& quads);
    /// Frees the copies of destroyed batches. Call this before each frame, since a new batch may reuse an address.
    void freeUnused();

    [[nodiscard]] std::size_t size() const { return copies_.size(); }
    [[nodiscard]] std::size_t bytes() const;

private:
    struct Copy {
        std::weak_ptr<const RetainedQuads> source;
        QuadBuffer buffer;
        std::uint64_t revision = 0;
    };

    std::size_t update(const RetainedQuads& quads, Copy& copy);

    const Gl* gl_;
    StateCache* state_;
    std::map<const RetainedQuads*, Copy> copies_;
    std::vector<Vertex2D> vertices_;  // Scratch space for uploads.
};

}  // namespace s3d::detail
