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
    /// Asks for premultiplied texels. Filtering needs them where alpha counts, or the colours of transparent texels
    /// bleed in. Where alpha is ignored, those colours must show. Compressed textures are never converted.
    bool premultiplied = false;
    /// Asks the driver to decode sRGB, and so to filter in linear light. Compressed textures and targets stay encoded.
    bool decodesSrgb = false;
    bool anisotropic = false;
};

/// The GL copies of textures.
class TextureCache {
public:
    TextureCache(const Gl& gl, StateCache& state, WarningLog& warnings, float anisotropy);

    /// `bind` and `bindCube` upload the texture if it is new or has changed. Null binds plain white. A texture that
    /// cannot be drawn causes a warning, and a placeholder is bound. `bind` returns true if the driver decodes sRGB.
    bool bind(TextureUnit unit, const Texture* texture, Sampling sampling);
    void bindCube(TextureUnit unit, const Texture* cube, Filter filter);

    /// The anisotropy that the shader must apply itself. It is 1 unless the driver's own anisotropic filter is
    /// unusable.
    [[nodiscard]] float shaderAnisotropy() const { return shadersFilter_ ? anisotropy_ : 1; }

    /// The GL texture of a render target whose pixels are about to change.
    [[nodiscard]] GLuint nameForWriting(const Texture& target);
    /// Frees the copies of destroyed textures.
    void freeUnused();

    // `size` and `bytes` leave out the white and placeholder fallbacks.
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

    /// A texture, the GL target that it is bound to, and the form of its pixels.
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

    /// A white texture and a placeholder, either both 2D or both cube maps.
    struct Fallbacks {
        std::shared_ptr<const Texture> white;
        std::shared_ptr<const Texture> placeholder;
    };

    bool bind(TextureUnit unit, GLenum target, const Texture* texture, Sampling sampling);
    Copy& bindCopy(TextureUnit unit, GLenum target, const Texture& texture, Form form);
    [[nodiscard]] bool isFallback(const Texture* texture) const;
    void upload(GLenum target, const Texture& texture, Form form, Copy& copy);
    /// Uploads only the patches that were added to a font's page. Returns false if the whole texture must be uploaded.
    bool uploadPatches(const Texture& texture, Copy& copy);
    // `uploadPixels` and `uploadBlocks` return the number of bytes uploaded; 0 on failure.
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
