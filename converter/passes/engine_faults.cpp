#include "passes/engine_faults.h"

#include <bit>
#include <set>

#include "core/diagnostics.h"
#include "core/files.h"
#include "formats/image/image_format.h"
#include "formats/model/channel_sampling.h"
#include "formats/model/vertex_view.h"

namespace s3d::detail {
namespace {

constexpr std::size_t pngColorTypeAt = 25;

bool isColorPng(std::span<const std::byte> head) {
    return imageFormatOf(head) == "PNG" && head.size() > pngColorTypeAt &&
           (head[pngColorTypeAt] & std::byte{2}) != std::byte{0};
}

bool hasVisibleColors(const MeshData& mesh) {
    if (!mesh.offsetOf(Attribute::Color)) return false;
    const VertexView<glm::vec4> colors(mesh, Attribute::Color);
    for (std::size_t i = 0, count = mesh.vertexCount(); i < count; ++i) {
        if (glm::any(glm::lessThan(colors[i], glm::vec4(0.99f)))) return true;
    }
    return false;
}

template <typename Value>
bool jumps(const Channel<Value>& channel) {
    float tolerance = 4e-3f;
    if constexpr (std::is_same_v<Value, glm::vec3>) tolerance *= largestComponent(channel.values);
    for (std::size_t key = 1; key < channel.times.size(); ++key) {
        if (static_cast<double>(channel.times[key] - channel.times[key - 1]) * slowestFrameRate > 1.05 &&
            keyDistance(channel.values[key - 1], channel.values[key]) > tolerance)
            return true;
    }
    return false;
}

}  // namespace

TextureTraits traitsOf(const Texture& texture, std::span<const std::byte> head) {
    const glm::uvec2 size(texture.size());
    TextureTraits traits{.isPowerOfTwo = std::has_single_bit(size.x) && std::has_single_bit(size.y),
                         .getsPremultiplied = isColorPng(head),
                         .hasAlpha = texture.hasAlpha()};
    if (const std::shared_ptr image = traits.hasAlpha ? texture.image() : nullptr) {
        const auto isPartial = [](Pixel pixel) { return pixel.a > 8 && pixel.a < 247; };
        traits.isSemitransparent = std::ranges::count_if(image->pixels, isPartial) * 100 > std::ssize(image->pixels);
    }
    return traits;
}

TextureTraits traitsOf(const Texture& texture) {
    std::array<std::byte, pngColorTypeAt + 1> head{};
    if (const std::unique_ptr<File> file = FileSource::disk()->open(texture.name())) readFully(*file, head);
    return traitsOf(texture, head);
}

bool hasUnsafeLayout(const MeshData& mesh) {
    return std::ranges::any_of(mesh.attributes, [](Attribute attribute) {
        return attribute != Attribute::Position && attribute != Attribute::Normal &&
               attribute != Attribute::TexCoord0 && attribute != Attribute::BlendWeight &&
               attribute != Attribute::BlendIndex;
    });
}

std::vector<std::string> findMeshFaults(const ModelData& model) {
    std::vector<bool> isColored;
    isColored.reserve(model.meshes.size());
    for (const MeshData& mesh : model.meshes) isColored.push_back(hasVisibleColors(mesh));
    std::set<std::string_view> colored;
    std::set<std::string_view> unsafe;
    for (const NodeData& node : model.nodes) {
        for (const NodePartData& part : node.parts) {
            const std::string_view name = part.name.empty() ? node.name : part.name;
            if (isColored[part.mesh]) colored.insert(name);
            if (hasUnsafeLayout(model.meshes[part.mesh])) unsafe.insert(name);
        }
    }
    std::vector<std::string> faults;
    if (!colored.empty()) {
        faults.push_back(
            fmt::format("cocos2d-x ignores the vertex colours of {}; s3d-convert --stock moves them into a texture",
                        listNames(colored)));
    }
    if (!unsafe.empty()) {
        faults.push_back(
            fmt::format("cocos2d-x 4.0 may draw meshes as shards, since the vertex layout of {} has colours, "
                        "tangents or several UV sets; s3d-convert --stock leaves those out",
                        listNames(unsafe)));
    }
    return faults;
}

bool hasDistantKeys(const ClipData& clip) {
    return std::ranges::any_of(clip.tracks, [](const TrackData& track) {
        return jumps(track.translation) || jumps(track.rotation) || jumps(track.scale);
    });
}

}  // namespace s3d::detail
