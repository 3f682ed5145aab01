#pragma once

#include <sprite3d/render/renderer.h>

#include "render/gl/frame_streams.h"
#include "render/gl/mesh_cache.h"
#include "render/gl/offscreen.h"
#include "render/gl/retained_cache.h"
#include "render/gl/shader_cache.h"
#include "render/gl/texture_cache.h"

namespace s3d::detail {

/// Carries out frame plans on one GL context, and owns all that the library has made there.
class Device {
public:
    explicit Device(const std::function<void*(const char*)>& getProcAddress) : gl_(getProcAddress) {}

    [[nodiscard]] const Gl& gl() const { return gl_; }
    [[nodiscard]] Viewport currentViewport() const;
    [[nodiscard]] ResourceStats resources() const {
        return {meshes_.size(), textures_.size(), shaders_.size(), retained_.size()};
    }

    void freeUnused();
    /// With a background, it clears colour and depth.
    void beginFrame(Viewport viewport, std::optional<glm::vec4> background);
    /// Adds to the counts of triangles and of uploaded quads.
    void draw(const DrawList& list, const FramePlan& plan, FrameStats& stats);

    /// A framebuffer to draw in for a target, which is kept as long as that lives.
    [[nodiscard]] const Offscreen& offscreenFor(const Texture& target, int samples);
    void copyToTarget(const Offscreen& offscreen, const Texture& target) {
        offscreen.copyTo(textures_.nameForWriting(target));
    }

private:
    struct TargetBuffers {
        std::weak_ptr<const Texture> target;
        Offscreen offscreen;
    };

    void clear(GLbitfield buffers);
    void beginPass(const Pass& pass);
    Program& useProgram(ShaderKey key, const DrawList& list, const Pass& pass);
    void drawQuads(const Batch& batch, const DrawList& list, FrameStats& stats);
    std::size_t drawMeshes(const Batch& batch, const DrawList& list);

    Gl gl_;
    StateCache state_{gl_};
    ShaderCache shaders_{gl_, state_};
    TextureCache textures_{gl_, state_};
    MeshCache meshes_{gl_, state_};
    QuadBuffer quads_{gl_, state_, GL_STREAM_DRAW};
    RetainedCache retained_{gl_, state_};
    std::map<std::pair<const Texture*, int>, TargetBuffers> targets_;  // By samples too.
    InstanceStream instances_{gl_, state_};
    Viewport viewport_;
    std::uint64_t passSerial_ = 0;
    bool depthIsUsed_ = false;
};

}  // namespace s3d::detail
