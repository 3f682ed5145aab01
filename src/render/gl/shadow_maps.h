#pragma once

#include <map>

#include "render/gl/state_cache.h"
#include "scene/draw_list.h"

namespace s3d::detail {

/// The depth textures that shadows are drawn into. All cameras and scenes use the same textures in turn.
class ShadowMaps {
public:
    ShadowMaps(const Gl& gl, StateCache& state) : gl_(&gl), state_(&state), framebuffer_(gl) {}

    /// Binds a framebuffer that draws into one layer.
    /// @throws Error if the driver refuses the framebuffer.
    void drawInto(const ShadowLayer& layer);
    /// Binds the maps to `TextureUnit::Shadows`. A lit shader needs a texture there even without shadows, and then gets
    /// one of a single texel.
    void bind(const std::optional<ShadowData>& shadows);
    /// Call this before each frame. Frees the textures that no frame has used for a while.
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
