#pragma once

#include <map>
#include <tuple>
#include <unordered_map>

#include <sprite3d/assets/material.h>

#include "render/gl/state_cache.h"
#include "render/warning_log.h"

namespace s3d::detail {

struct Sampling {
    Sampler sampler;
    /// Filtering needs it where alpha counts, or hidden colours bleed in. Where alpha is ignored, they must show.
    /// Compressed textures stay straight.
    bool premultiplied = false;
    /// Asks the driver to decode sRGB, and so to filter in linear light. Compressed textures and targets stay encoded.
    bool decodesSrgb = false;
    bool anisotropic = false;
};

/// The GL copies of textures.
class TextureCache {
public:
    TextureCache(const Gl& gl, StateCache& state, WarningLog& warnings, float anisotropy);

    // Both upload the texture if it is new or has changed. Null binds plain white. One that cannot be drawn so gets a
    // warning, and a placeholder is bound. `bind` returns true if the driver decodes sRGB.
    bool bind(TextureUnit unit, const Texture* texture, Sampling sampling);
    void bindCube(TextureUnit unit, const Texture* cube, Filter filter);

    /// Above 1 where the shader must filter anisotropically, because the driver's own filter is of no use.
    [[nodiscard]] float shaderAnisotropy() const { return shadersFilter_ ? anisotropy_ : 1; }

    /// The GL texture behind a target, whose pixels are about to change.
    [[nodiscard]] GLuint nameForWriting(const Texture& target);
    /// Frees the copies of textures that are gone.
    void freeUnused();

    // Without the stand-ins.
    [[nodiscard]] std::size_t size() const;
    [[nodiscard]] std::size_t bytes() const;
    [[nodiscard]] std::size_t uploads() const { return uploads_; }

private:
    /// How a copy holds the pixels.
    struct Form {
        bool premultiplied = false;
        bool srgb = false;

        friend auto operator<=>(const Form&, const Form&) = default;
    };

    /// A texture, the GL target that it is bound to, and its form.
    using CopyKey = std::tuple<const Texture*, GLenum, Form>;

    struct HashOfTexture {
        std::size_t operator()(const CopyKey& key) const noexcept {
            return std::hash<const Texture*>()(std::get<0>(key));
        }
    };

    struct Copy {
        std::weak_ptr<const Texture> source;
        GlTexture object;
        std::uint64_t revision = 0;  // No texture has revision 0.
        bool needsMipmaps = false;
        bool usable = true;
        std::size_t bytes = 0;
        std::size_t bytesWithMipmaps = 0;
    };

    /// White and a placeholder, both flat or both cube maps.
    struct Fallbacks {
        std::shared_ptr<const Texture> white;
        std::shared_ptr<const Texture> placeholder;
    };

    bool bind(TextureUnit unit, GLenum target, const Texture* texture, Sampling sampling);
    Copy& bindCopy(TextureUnit unit, GLenum target, const Texture& texture, Form form);
    [[nodiscard]] bool isFallback(const Texture* texture) const;
    void upload(GLenum target, const Texture& texture, Form form, Copy& copy);
    /// Sends only what was added to a font's page. Returns false if the whole texture must be sent.
    bool uploadPatches(const Texture& texture, Copy& copy);
    // Both return the bytes that they have sent; 0 if they could not.
    std::size_t uploadPixels(GLenum face, const Texture& texture, Form form, int longestSide);
    std::size_t uploadBlocks(GLenum target, GLenum face, const Texture& texture, const CompressedImage& image,
                             int longestSide);
    void warn(const Texture& texture, std::string message);
    GLuint samplerFor(Sampling sampling);

    const Gl* gl_;
    StateCache* state_;
    WarningLog* warnings_;
    float anisotropy_;
    bool shadersFilter_;
    Fallbacks flat_;
    Fallbacks cubes_;
    std::size_t uploads_ = 0;
    std::unordered_map<CopyKey, Copy, HashOfTexture> copies_;
    std::map<std::tuple<Filter, Wrap, Wrap, bool>, GlSampler> samplers_;
};

}  // namespace s3d::detail
