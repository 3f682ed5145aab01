#pragma once

#include <map>

#include "render/gl/state_cache.h"
#include "scene/draw_list.h"

namespace s3d::detail {

/// The depth textures that shadows are drawn into. All cameras and scenes take turns in them.
class ShadowMaps {
public:
    ShadowMaps(const Gl& gl, StateCache& state) : gl_(&gl), state_(&state), framebuffer_(gl) {}

    /// Binds a framebuffer for drawing. @throws Error if the driver refuses it.
    void drawInto(const ShadowLayer& layer);
    /// To `TextureUnit::Shadows`. A shader needs one there even if it has no shadows, and gets a tiny one then.
    void bind(const std::optional<ShadowData>& shadows);
    /// Call it before each frame. It frees those that none has used for a while.
    void freeUnused();

    [[nodiscard]] std::size_t bytes() const;

private:
    struct Maps {
        GlTexture texture;
        int idleFrames = 0;
    };

    GLuint bindTexture(ShadowShape shape);

    const Gl* gl_;
    StateCache* state_;
    GlFramebuffer framebuffer_;
    std::map<ShadowShape, Maps> maps_;
};

}  // namespace s3d::detail
