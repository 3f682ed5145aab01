#include "render/gl/texture_cache.h"

#include <algorithm>

#include "render/pixel_conversion.h"

namespace s3d::detail {

TextureCache::TextureCache(const Gl& gl, StateCache& state)
    : gl_(&gl),
      state_(&state),
      longestSide_(std::max(gl.integer(GL_MAX_TEXTURE_SIZE), 1)),
      white_(Texture::create(Image::filled({1, 1}, Pixel(255)))) {}

TextureCache::Copy& TextureCache::bindCopy(TextureUnit unit, const Texture* texture, bool premultiplied) {
    // What is drawn into a target is premultiplied already.
    const std::pair key(texture, premultiplied && texture->hasAlpha() && !texture->isTarget());
    auto found = copies_.find(key);
    if (found == copies_.end()) found = copies_.emplace(key, Copy{texture->weak_from_this(), GlTexture(*gl_)}).first;
    Copy& copy = found->second;

    state_->bindTexture(unit, copy.object.name());
    if (copy.revision != texture->revision()) {
        upload(*texture, key.second);
        copy.revision = texture->revision();
        copy.hasMipmaps = false;
    }
    return copy;
}

GLuint TextureCache::nameForWriting(const Texture& target) {
    Copy& copy = bindCopy(TextureUnit::Surface, &target, false);
    copy.hasMipmaps = false;
    return copy.object.name();
}

void TextureCache::bind(TextureUnit unit, const Texture* texture, Sampling sampling) {
    Copy& copy = bindCopy(unit, texture == nullptr ? white_.get() : texture, sampling.premultiplied);
    if (sampling.filter == Filter::Mipmap && !std::exchange(copy.hasMipmaps, true)) gl_->GenerateMipmap(GL_TEXTURE_2D);
    state_->bindSampler(unit, samplerFor(sampling));
}

void TextureCache::freeUnused() {
    std::erase_if(copies_, [](const auto& entry) { return entry.second.source.expired(); });
}

void TextureCache::upload(const Texture& texture, bool premultiply) const {
    std::shared_ptr<const Image> image = texture.image();
    if (premultiply || std::max(image->size.x, image->size.y) > longestSide_) {
        const auto changed = std::make_shared<Image>(*image);
        if (premultiply) premultiplyAlpha(*changed);
        shrinkToFit(*changed, longestSide_);
        image = changed;
    }
    gl_->TexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, image->size.x, image->size.y, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                    image->pixels.data());
    gl_->checkMemory(texture.name());
    texture.releaseImage();
}

GLuint TextureCache::samplerFor(Sampling sampling) {
    const auto [entry, isNew] = samplers_.try_emplace({sampling.filter, sampling.wrapU, sampling.wrapV}, *gl_);
    const GLuint sampler = entry->second.name();
    if (!isNew) return sampler;

    const GLint magnify = sampling.filter == Filter::Nearest ? GL_NEAREST : GL_LINEAR;
    const auto modeOf = [](Wrap wrap) { return wrap == Wrap::Clamp ? GL_CLAMP_TO_EDGE : GL_REPEAT; };
    gl_->SamplerParameteri(sampler, GL_TEXTURE_MAG_FILTER, magnify);
    gl_->SamplerParameteri(sampler, GL_TEXTURE_MIN_FILTER,
                           sampling.filter == Filter::Mipmap ? GL_LINEAR_MIPMAP_LINEAR : magnify);
    gl_->SamplerParameteri(sampler, GL_TEXTURE_WRAP_S, modeOf(sampling.wrapU));
    gl_->SamplerParameteri(sampler, GL_TEXTURE_WRAP_T, modeOf(sampling.wrapV));
    return sampler;
}

}  // namespace s3d::detail
