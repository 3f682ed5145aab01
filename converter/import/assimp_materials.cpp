#include <array>

#include <assimp/material.h>
#include <assimp/scene.h>
#include <glm/gtc/color_space.hpp>

#include <sprite3d/formats/image.h>

#include "core/diagnostics.h"
#include "core/path.h"
#include "core/text.h"
#include "import/source_tree.h"

namespace s3d::detail {
namespace {

constexpr std::array<std::pair<aiTextureType, TextureUsage>, 12> textureUsages{{
    {aiTextureType_DIFFUSE, TextureUsage::Diffuse},
    {aiTextureType_BASE_COLOR, TextureUsage::Diffuse},
    {aiTextureType_NORMALS, TextureUsage::Normal},
    {aiTextureType_NORMAL_CAMERA, TextureUsage::Normal},
    {aiTextureType_OPACITY, TextureUsage::Transparency},
    {aiTextureType_AMBIENT, TextureUsage::Ambient},
    {aiTextureType_EMISSIVE, TextureUsage::Emissive},
    {aiTextureType_EMISSION_COLOR, TextureUsage::Emissive},
    {aiTextureType_SPECULAR, TextureUsage::Specular},
    {aiTextureType_SHININESS, TextureUsage::Shininess},
    {aiTextureType_HEIGHT, TextureUsage::Bump},
    {aiTextureType_REFLECTION, TextureUsage::Reflection},
}};

/// Assimp's keys are macros that stand for three arguments.
template <typename Value>
Value propertyOr(const aiMaterial& material, const char* key, unsigned type, unsigned index, const Value& otherwise) {
    Value value = otherwise;
    return material.Get(key, type, index, value) == aiReturn_SUCCESS ? value : otherwise;
}

std::vector<std::byte> imageFileOf(const aiTexture& texture) {
    // A texture without a height is an encoded image file of `mWidth` bytes.
    if (texture.mHeight == 0) {
        const auto* bytes = reinterpret_cast<const std::byte*>(texture.pcData);
        return {bytes, bytes + texture.mWidth};
    }
    Image image{.size = glm::uvec2(texture.mWidth, texture.mHeight)};
    for (const aiTexel& texel : std::span(texture.pcData, std::size_t{texture.mWidth} * texture.mHeight)) {
        image.pixels.emplace_back(texel.r, texel.g, texel.b, texel.a);
    }
    return encodePng(image);
}

/// Embeds an image in a texture. Materials that name the same image share its bytes.
void embed(const aiScene& scene, const aiTexture& image, const ModelData& model, TextureData& texture) {
    const auto number = std::find(scene.mTextures, scene.mTextures + scene.mNumTextures, &image) - scene.mTextures;
    if (texture.file.starts_with('*')) texture.file = fromAssimp(image.mFilename);
    if (texture.file.empty()) texture.file = fmt::format("{}_{}", stemOf(model.file), number);
    std::vector<std::byte> bytes = imageFileOf(image);
    for (const MaterialData& material : model.materials) {
        for (const TextureData& other : material.textures) {
            if (other.embedded && other.file == texture.file && *other.embedded == bytes)
                texture.embedded = other.embedded;
        }
    }
    if (!texture.embedded) texture.embedded = std::make_shared<const std::vector<std::byte>>(std::move(bytes));
}

std::optional<TextureData> convertTexture(const aiScene& scene, const aiMaterial& material, aiTextureType type,
                                          ModelData& model) {
    const aiString path = propertyOr(material, AI_MATKEY_TEXTURE(type, 0), aiString());
    if (path.length == 0) return std::nullopt;
    const auto wrapOf = [](int mode) {
        if (mode == aiTextureMapMode_Mirror) return Wrap::Mirror;
        return mode == aiTextureMapMode_Clamp || mode == aiTextureMapMode_Decal ? Wrap::Clamp : Wrap::Repeat;
    };
    const int modeU = propertyOr(material, AI_MATKEY_MAPPINGMODE_U(type, 0), 0);
    const int modeV = propertyOr(material, AI_MATKEY_MAPPINGMODE_V(type, 0), 0);
    const aiUVTransform uv = propertyOr(material, AI_MATKEY_UVTRANSFORM(type, 0), aiUVTransform());
    TextureData texture{
        .file = fromAssimp(path),
        .wrapU = wrapOf(modeU),
        .wrapV = wrapOf(modeV),
        .uvOffset = {uv.mTranslation.x, 1 - uv.mScaling.y - uv.mTranslation.y},  // Assimp's V runs upwards.
        .uvScale = {uv.mScaling.x, uv.mScaling.y},
        .uvSet = static_cast<std::uint32_t>(propertyOr(material, AI_MATKEY_UVWSRC(type, 0), 0))};
    if (const aiTexture* image = scene.GetEmbeddedTexture(path.C_Str()); image != nullptr && image->mWidth > 0) {
        embed(scene, *image, model, texture);
    }
    if (uv.mRotation != 0)
        warnOfLoss(model, fmt::format("the rotation of the texture {} is left out", quote(texture.file)));
    return texture;
}

}  // namespace

MaterialData convertMaterial(const aiScene& scene, unsigned index, bool linearColors, ModelData& model) {
    const aiMaterial& source = *scene.mMaterials[index];
    const auto colorOr = [&](const char* key, unsigned type, unsigned slot, float otherwise) {
        const aiColor4D stored = propertyOr(source, key, type, slot, aiColor4D(otherwise));
        const glm::vec3 color = glm::clamp(glm::vec3(stored.r, stored.g, stored.b), 0.0f, 1.0f);
        return linearColors && color != glm::vec3(1) ? glm::convertLinearToSRGB(color) : color;
    };
    const float gloss = std::clamp(propertyOr(source, AI_MATKEY_SHININESS_STRENGTH, 1.0f), 0.0f, 1.0f);
    MaterialData material{.id = fromAssimp(propertyOr(source, AI_MATKEY_NAME, aiString())),
                          .diffuse = colorOr(AI_MATKEY_COLOR_DIFFUSE, 1),
                          .ambient = colorOr(AI_MATKEY_COLOR_AMBIENT, 0),
                          .emissive = colorOr(AI_MATKEY_COLOR_EMISSIVE, 0),
                          .specular = colorOr(AI_MATKEY_COLOR_SPECULAR, 0) * gloss,
                          .shininess = propertyOr(source, AI_MATKEY_SHININESS, 0.0f),
                          .opacity = propertyOr(source, AI_MATKEY_OPACITY, 1.0f),
                          .doubleSided = propertyOr(source, AI_MATKEY_TWOSIDED, 0) != 0};
    for (const auto& [type, usage] : textureUsages) {
        std::optional texture =
            material.texture(usage) == nullptr ? convertTexture(scene, source, type, model) : std::nullopt;
        if (!texture) continue;
        texture->usage = usage;
        material.textures.push_back(std::move(*texture));
    }
    if (source.GetTextureCount(aiTextureType_DIFFUSE) > 1) {
        warnOfLoss(model, fmt::format("the material {} layers textures; only the first is used", quote(material.id)));
    }
    return material;
}

}  // namespace s3d::detail
