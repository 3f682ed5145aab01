#pragma once

#include <map>

#include "render/gl/program.h"
#include "render/gl/texture_cache.h"
#include "render/light_clusters.h"

namespace s3d::detail {

/// Gives programs the lighting that is stored in textures: clustered lights (lamps), the environment, and the backdrop
/// behind glass.
class LightTextures {
public:
    LightTextures(const Gl& gl, StateCache& state, TextureCache& textures)
        : gl_(&gl), state_(&state), textures_(&textures) {}

    /// Sorts the clustered lights of a view into their clusters, and uploads them for the draws that follow.
    void uploadLamps(const DrawList& list, const ViewData& view);
    /// Binds the textures that `key` asks for. `program` must be current.
    void bind(const Program& program, const ShaderKey& key, const FrameSettings& settings, const ViewData& view);
    /// Uploads an environment, unless it is uploaded already.
    void prepare(const Environment& environment) { bindCube(TextureUnit::FirstFree, environment); }

    /// Frees the GL copies of environments that have been destroyed. Call this before each frame.
    void freeUnused();
    [[nodiscard]] std::size_t bytes() const;

private:
    struct Cube {
        std::weak_ptr<const Environment> source;
        GlTexture texture;
        std::size_t bytes = 0;
    };

    void bindCube(TextureUnit unit, const Environment& environment);
    void bindBackdrop(const Program& program, const ViewData& view);

    const Gl* gl_;
    StateCache* state_;
    TextureCache* textures_;
    LightClusters clusters_;
    std::optional<GlTexture> lamps_;
    std::map<const Environment*, Cube> cubes_;
    std::shared_ptr<const Texture> emptyBackdrop_ = Texture::createTarget({1, 1});
};

}  // namespace s3d::detail
