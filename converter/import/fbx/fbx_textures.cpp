#include "import/fbx/fbx_textures.h"

#include <algorithm>

#include "core/diagnostics.h"
#include "core/text.h"
#include "formats/text/base64.h"
#include "import/source_tree.h"

namespace s3d::detail {
namespace {

/// Textures spell the record "FileName", and videos "Filename".
std::string_view fullPathOf(const FbxRecord& record) {
    const std::string_view path = record["FileName"].value().text;
    return path.empty() ? record["Filename"].value().text : path;
}

std::string_view pathOf(const FbxRecord& record) {
    const std::string_view relative = record["RelativeFilename"].value().text;
    return relative.empty() ? fullPathOf(record) : relative;
}

bool hasContent(const FbxRecord& video) {
    return std::ranges::any_of(video["Content"].values, [](const FbxValue& value) { return !value.text.empty(); });
}

/// FBX scales, rotates and moves UVs whose V runs upwards, so the transform is converted to V from the top.
void readUvTransform(const FbxObject& stored, TextureData& texture) {
    const auto pairOf = [&stored](std::string_view property, std::string_view record, double otherwise) {
        const FbxRecord& older = (*stored.record)[record];
        if (older.values.size() == 2 && stored.ownProperty(property).empty())
            return glm::dvec2(older.value(0).number, older.value(1).number);
        return glm::dvec2(stored.vector(property, otherwise));
    };
    const glm::dvec2 scale = pairOf("Scaling", "ModelUVScaling", 1);
    const double angle = glm::radians(stored.vector("Rotation").z);
    const glm::dmat2 rotation(std::cos(angle), std::sin(angle), -std::sin(angle), std::cos(angle));
    const glm::dvec2 rotationPivot(stored.vector("TextureRotationPivot"));
    const glm::dvec2 scalePivot(stored.vector("TextureScalingPivot"));
    const glm::dvec2 scaledTopLeft = scalePivot + scale * (glm::dvec2(0, 1) - scalePivot);
    const glm::dvec2 topLeft =
        pairOf("Translation", "ModelUVTranslation", 0) + rotationPivot + rotation * (scaledTopLeft - rotationPivot);
    texture.uvScale = scale;
    texture.uvRotation = static_cast<float>(angle);
    texture.uvOffset = glm::dvec2(topLeft.x, 1 - topLeft.y);
}

}  // namespace

bool isFbxTexture(const FbxObject& object) {
    return object.kind == "Texture" || object.kind == "LayeredTexture";
}

FbxTextures::FbxTextures(const FbxDocument& document, ModelData& model) : document_(document), model_(model) {
    for (const FbxObject& video : document.objects()) {
        if (video.kind == "Video" && hasContent(*video.record) && !fullPathOf(*video.record).empty())
            contents_.try_emplace(fullPathOf(*video.record), video.record);
    }
}

const FbxObject* FbxTextures::findImage(const FbxObject& stored) {
    // The limit also ends a cycle of links.
    constexpr int longestChain = 8;
    const auto isInput = [](const FbxObject::Link& link) { return isFbxTexture(*link.source); };
    const FbxObject* texture = &stored;
    for (int step = 0; step < longestChain; ++step) {
        if (!pathOf(*texture->record).empty()) return texture;
        const auto input = std::ranges::find_if(texture->links, isInput);
        if (input == texture->links.end()) break;
        if (std::ranges::count_if(texture->links, isInput) > 1)
            warnOfLoss(model_, fmt::format("{} layers textures; only the first is used", quote(texture->name)));
        texture = input->source;
    }
    return nullptr;
}

FbxTextures::Bytes FbxTextures::embeddedImageOf(const FbxObject& texture) {
    const std::vector<const FbxObject*> videos = texture.linked("Video");
    const FbxRecord* video = videos.empty() ? texture.record : videos.front()->record;
    if (!hasContent(*video)) {
        const auto shared = contents_.find(fullPathOf(*video));
        if (shared == contents_.end()) return nullptr;
        video = shared->second;
    }
    Bytes& bytes = decoded_[video];
    if (bytes) return bytes;
    std::vector<std::byte> whole;
    for (const FbxValue& chunk : (*video)["Content"].values) {
        const std::span raw = std::as_bytes(std::span(chunk.text));
        const std::vector<std::byte> decoded =
            document_.isBinary() ? std::vector(raw.begin(), raw.end()) : decodeBase64(chunk.text);
        whole.insert(whole.end(), decoded.begin(), decoded.end());
    }
    bytes = std::make_shared<const std::vector<std::byte>>(std::move(whole));
    return bytes;
}

std::optional<TextureData> FbxTextures::read(const FbxObject& stored, std::span<const FbxGeometry::UvSet> uvSets) {
    const FbxObject* image = findImage(stored);
    if (image == nullptr) {
        warnOfLoss(model_, fmt::format("the texture {} names no image, and is left out", quote(stored.name)));
        return std::nullopt;
    }
    const auto wrapOf = [image](std::string_view key) { return image->number(key) == 1 ? Wrap::Clamp : Wrap::Repeat; };
    TextureData texture{.file = toUtf8(pathOf(*image->record)),
                        .wrapU = wrapOf("WrapModeU"),
                        .wrapV = wrapOf("WrapModeV"),
                        .embedded = embeddedImageOf(*image)};
    readUvTransform(*image, texture);
    if (image->number("UVSwap") != 0)
        warnOfLoss(model_, fmt::format("the texture {} swaps U and V, which is left out", quote(texture.file)));
    if (const std::span setName = image->property("UVSet"); !setName.empty()) {
        const auto set = std::ranges::find(uvSets, toUtf8(setName.front().text), &FbxGeometry::UvSet::name);
        if (set != uvSets.end()) texture.uvSet = static_cast<std::uint32_t>(set - uvSets.begin());
    }
    return texture;
}

}  // namespace s3d::detail
