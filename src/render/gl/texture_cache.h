#pragma once

#include <map>
#include <tuple>

#include <sprite3d/assets/material.h>

#include "render/gl/state_cache.h"

namespace s3d::detail {

struct Sampling {
    Filter filter;
    Wrap wrapU;
    Wrap wrapV;
    /// Filtering needs it where alpha counts, or hidden colours bleed in. Where alpha is ignored, they must show.
    bool premultiplied;
};

/// The GL copies of textures.
class TextureCache {
public:
    TextureCache(const Gl& gl, StateCache& state);

    /// Uploads the texture if it is new or has changed. Null binds plain white.
    void bind(TextureUnit unit, const Texture* texture, Sampling sampling);
    /// The GL texture behind a target, whose pixels are about to change.
    [[nodiscard]] GLuint nameForWriting(const Texture& target);
    /// Frees the copies of textures that are gone. Call it before each frame, since their addresses may be used again.
    void freeUnused();

    [[nodiscard]] std::size_t size() const { return copies_.size() - copies_.count({white_.get(), false}); }

private:
    struct Copy {
        std::weak_ptr<const Texture> source;
        GlTexture object;
        std::uint64_t revision = 0;  // No texture has revision 0.
        bool hasMipmaps = false;
    };

    Copy& bindCopy(TextureUnit unit, const Texture* texture, bool premultiplied);
    void upload(const Texture& texture, bool premultiply) const;
    GLuint samplerFor(Sampling sampling);

    const Gl* gl_;
    StateCache* state_;
    int longestSide_;
    std::shared_ptr<const Texture> white_;
    std::map<std::pair<const Texture*, bool>, Copy> copies_;
    std::map<std::tuple<Filter, Wrap, Wrap>, GlSampler> samplers_;
};

}  // namespace s3d::detail
