#include "render/gl/texture_cache.h"

#include <algorithm>

#include <fmt/format.h>

#include "assets/asset_access.h"
#include "formats/image/pixel_conversion.h"
#include "render/gl/block_formats.h"

namespace s3d::detail {
namespace {

// The constants of EXT_texture_filter_anisotropic.
constexpr GLenum maxAnisotropy = 0x84FE;
constexpr GLenum largestMaxAnisotropy = 0x84FF;

float mostAnisotropy(const Gl& gl) {
    float most = 1;
    if (gl.hasExtension("GL_EXT_texture_filter_anisotropic")) gl.GetFloatv(largestMaxAnisotropy, &most);
    return most;
}

/// The anisotropic filter of Mesa's software renderer blurs magnified textures too, which mixes the colours of a
/// palette, and it takes half a minute to compile for a material of six maps.
bool blursWithAnisotropy(const Gl& gl) {
    return gl.description().find("llvmpipe") != std::string::npos;
}

bool hasMipmaps(Filter filter) {
    return filter == Filter::Mipmap || filter == Filter::NearestMipmap;
}

std::shared_ptr<const Texture> onAllSides(const std::shared_ptr<const Texture>& face) {
    return Texture::createCube({face, face, face, face, face, face});
}

}  // namespace

TextureCache::TextureCache(const Gl& gl, StateCache& state, WarningLog& warnings, float anisotropy)
    : gl_(&gl),
      state_(&state),
      warnings_(&warnings),
      anisotropy_(std::min(mostAnisotropy(gl), anisotropy)),
      shadersFilter_(blursWithAnisotropy(gl)),
      flat_{Texture::create(Image::filled({1, 1}, Pixel(255))), Texture::placeholder({})},
      cubes_{onAllSides(flat_.white), onAllSides(flat_.placeholder)} {}

bool TextureCache::bind(TextureUnit unit, const Texture* texture, Sampling sampling) {
    return bind(unit, GL_TEXTURE_2D, texture, sampling);
}

void TextureCache::bindCube(TextureUnit unit, const Texture* cube, Filter filter) {
    bind(unit, GL_TEXTURE_CUBE_MAP, cube, {.sampler = {Wrap::Clamp, Wrap::Clamp, filter}});
}

bool TextureCache::bind(TextureUnit unit, GLenum target, const Texture* texture, Sampling sampling) {
    const Fallbacks& fallbacks = target == GL_TEXTURE_2D ? flat_ : cubes_;
    const Texture& source = texture == nullptr ? *fallbacks.white : *texture;
    // What is drawn into a target is premultiplied already.
    const bool hasPixels = !source.isTarget() && source.compressed() == nullptr;
    const Form form{sampling.premultiplied && hasPixels && source.hasAlpha(), sampling.decodesSrgb && hasPixels};
    Copy* copy = &bindCopy(unit, target, source, form);
    if (!copy->usable) copy = &bindCopy(unit, target, *fallbacks.placeholder, {.srgb = form.srgb});
    if (hasMipmaps(sampling.sampler.filter) && copy->needsMipmaps) {
        gl_->GenerateMipmap(target);
        // Only the first generation allocates memory. Checking for errors stalls some drivers, and a render target gets
        // here in every frame.
        if (copy->bytes != copy->bytesWithMipmaps) gl_->checkMemory(texture == nullptr ? "" : texture->name());
        copy->needsMipmaps = false;
        copy->bytes = copy->bytesWithMipmaps;
    }
    state_->bindSampler(unit, samplerFor(sampling));
    return form.srgb;
}

TextureCache::Copy& TextureCache::bindCopy(TextureUnit unit, GLenum target, const Texture& texture, Form form) {
    const std::tuple key(&texture, target, form);
    auto found = copies_.find(key);
    // A new texture may have the address of one that has been destroyed.
    if (found != copies_.end() && found->second.source.expired())
        found->second = {texture.weak_from_this(), std::move(found->second.object)};
    if (found == copies_.end()) found = copies_.emplace(key, Copy{texture.weak_from_this(), GlTexture(*gl_)}).first;
    Copy& copy = found->second;

    state_->bindTexture(unit, copy.object.name(), target);
    if (copy.revision == texture.revision()) return copy;
    if (!uploadPatches(texture, copy)) upload(target, texture, form, copy);
    return copy;
}

GLuint TextureCache::nameForWriting(const Texture& target) {
    Copy& copy = bindCopy(TextureUnit::FirstFree, GL_TEXTURE_2D, target, {});
    copy.needsMipmaps = true;
    return copy.object.name();
}

void TextureCache::freeUnused() {
    std::erase_if(copies_, [](const auto& entry) { return entry.second.source.expired(); });
}

bool TextureCache::isFallback(const Texture* texture) const {
    return texture == flat_.white.get() || texture == flat_.placeholder.get() || texture == cubes_.white.get() ||
           texture == cubes_.placeholder.get();
}

std::size_t TextureCache::size() const {
    return static_cast<std::size_t>(
        std::ranges::count_if(copies_, [this](const auto& entry) { return !isFallback(std::get<0>(entry.first)); }));
}

std::size_t TextureCache::bytes() const {
    std::size_t sum = 0;
    for (const auto& [key, copy] : copies_) sum += isFallback(std::get<0>(key)) ? 0 : copy.bytes;
    return sum;
}

void TextureCache::warn(const Texture& texture, std::string message) {
    warnings_->add({WarningCode::Unsupported, {.file = texture.name()}, std::move(message)});
}

void TextureCache::upload(GLenum target, const Texture& texture, Form form, Copy& copy) {
    const bool isCube = target == GL_TEXTURE_CUBE_MAP;
    const int longestSide = std::max(gl_->integer(isCube ? GL_MAX_CUBE_MAP_TEXTURE_SIZE : GL_MAX_TEXTURE_SIZE), 1);
    // The revision is read before the pixels, since another thread may add to a font's page meanwhile.
    const std::uint64_t revision = texture.revision();
    copy.bytes = 0;
    const auto uploadFace = [&](GLenum face, const Texture& source) {
        const CompressedImage* blocks = source.compressed();
        copy.needsMipmaps = blocks == nullptr;
        if (blocks == nullptr) gl_->TexParameteri(target, GL_TEXTURE_MAX_LEVEL, 1000);
        copy.bytes += blocks == nullptr ? uploadPixels(face, source, form, longestSide)
                                        : uploadBlocks(target, face, source, *blocks, longestSide);
    };
    if (isCube == texture.faces().empty()) {
        warn(texture, isCube ? "a cube map is needed here, and a placeholder is shown"
                             : "a cube map cannot be used here, and a placeholder is shown");
    } else if (isCube) {
        for (GLenum i = 0; i < 6; ++i) uploadFace(GL_TEXTURE_CUBE_MAP_POSITIVE_X + i, *texture.faces()[i]);
    } else {
        uploadFace(target, texture);
    }
    gl_->checkMemory(texture.name());
    copy.revision = revision;
    copy.usable = copy.bytes > 0;
    copy.bytesWithMipmaps = copy.bytes + copy.bytes / 3;
    if (!isFallback(&texture)) ++uploads_;
}

bool TextureCache::uploadPatches(const Texture& texture, Copy& copy) {
    const std::vector<CoveragePatch> patches = AssetAccess::patchesSince(texture, copy.revision);
    for (const CoveragePatch& patch : patches) {
        Image pixels = Image::filled(patch.size, Pixel(0));
        patch.paint(pixels, {0, 0});
        gl_->TexSubImage2D(GL_TEXTURE_2D, 0, patch.corner.x, patch.corner.y, patch.size.x, patch.size.y, GL_RGBA,
                           GL_UNSIGNED_BYTE, pixels.pixels.data());
        ++copy.revision;
        copy.needsMipmaps = true;
    }
    return !patches.empty();
}

std::size_t TextureCache::uploadPixels(GLenum face, const Texture& texture, Form form, int longestSide) {
    std::shared_ptr<const Image> image = texture.image();
    const bool tooLarge = std::max(image->size.x, image->size.y) > longestSide;
    if (form.premultiplied || tooLarge) {
        const auto changed = std::make_shared<Image>(*image);
        if (form.premultiplied) form.srgb ? premultiplyLight(*changed) : premultiplyAlpha(*changed);
        shrinkToFit(*changed, longestSide);
        image = changed;
    }
    if (tooLarge) warn(texture, fmt::format("the driver takes {} pixels a side, so it is shown smaller", longestSide));
    gl_->TexImage2D(face, 0, form.srgb ? GL_SRGB8_ALPHA8 : GL_RGBA8, image->size.x, image->size.y, 0, GL_RGBA,
                    GL_UNSIGNED_BYTE, image->pixels.data());
    AssetAccess::releaseImage(texture);
    return image->pixels.size() * sizeof(Pixel);
}

std::size_t TextureCache::uploadBlocks(GLenum target, GLenum face, const Texture& texture, const CompressedImage& image,
                                       int longestSide) {
    if (!driverSupports(*gl_, image.format)) {
        warn(texture, fmt::format("{} cannot draw {} textures, and a placeholder is shown", gl_->description(),
                                  toString(image.format)));
        return 0;
    }
    if (!driverTakesSize(*gl_, image)) {
        warn(texture,
             fmt::format("WebGL draws {} textures only if their sides are multiples of 4, and a placeholder is shown",
                         toString(image.format)));
        return 0;
    }
    std::size_t bytes = 0;
    GLint sent = 0;
    for (std::size_t level = 0; level < image.levels.size(); ++level) {
        const glm::ivec2 size = image.sizeOfLevel(level);
        const std::vector<std::byte>& blocks = image.levels[level];
        if (std::max(size.x, size.y) > longestSide) {
            warn(texture, fmt::format("the driver takes {} pixels a side, so only its smaller mipmaps can be shown",
                                      longestSide));
            continue;
        }
        gl_->CompressedTexImage2D(face, sent++, internalFormatOf(image), size.x, size.y, 0,
                                  static_cast<GLsizei>(blocks.size()), blocks.data());
        bytes += blocks.size();
    }
    // A texture with fewer levels than `GL_TEXTURE_MAX_LEVEL` asks for would be incomplete, and drawn black.
    gl_->TexParameteri(target, GL_TEXTURE_MAX_LEVEL, std::max(sent - 1, 0));
    return bytes;
}

GLuint TextureCache::samplerFor(Sampling sampling) {
    const auto [wrapU, wrapV, filter] = sampling.sampler;
    // Only `Filter::Mipmap` gets anisotropy, with which drivers would smooth texels that are meant to stay square.
    const bool anisotropic = sampling.anisotropic && filter == Filter::Mipmap && anisotropy_ > 1 && !shadersFilter_;
    const auto [entry, isNew] = samplers_.try_emplace({filter, wrapU, wrapV, anisotropic}, *gl_);
    const GLuint sampler = entry->second.name();
    if (!isNew) return sampler;

    const GLint magnify = filter == Filter::Nearest || filter == Filter::NearestMipmap ? GL_NEAREST : GL_LINEAR;
    const auto modeOf = [](Wrap wrap) {
        return wrap == Wrap::Clamp ? GL_CLAMP_TO_EDGE : wrap == Wrap::Mirror ? GL_MIRRORED_REPEAT : GL_REPEAT;
    };
    gl_->SamplerParameteri(sampler, GL_TEXTURE_MAG_FILTER, magnify);
    gl_->SamplerParameteri(sampler, GL_TEXTURE_MIN_FILTER, hasMipmaps(filter) ? GL_LINEAR_MIPMAP_LINEAR : magnify);
    gl_->SamplerParameteri(sampler, GL_TEXTURE_WRAP_S, modeOf(wrapU));
    gl_->SamplerParameteri(sampler, GL_TEXTURE_WRAP_T, modeOf(wrapV));
    if (anisotropic) gl_->SamplerParameterf(sampler, maxAnisotropy, anisotropy_);
    return sampler;
}

}  // namespace s3d::detail
