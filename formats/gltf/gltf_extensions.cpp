#include "formats/gltf/gltf_extensions.h"

#include "core/diagnostics.h"
#include "formats/gltf/draco_primitive.h"
#include "formats/gltf/meshopt_view.h"
#include "formats/image/webp.h"
#include "formats/model/physical_properties.h"

namespace s3d::detail {
namespace {

struct OptionalExtension {
    std::string_view name;
    bool built;
    std::string_view option;
};

constexpr auto optionalExtensions = std::to_array<OptionalExtension>({
    {meshoptExtension, decodesMeshopt, "SPRITE3D_MESHOPT"},
    {dracoExtension, decodesDraco, "SPRITE3D_DRACO"},
    {gltf_extension::webp, decodesWebp, "SPRITE3D_WEBP"},
});

/// Why an extension is not read, as the words that follow its name in a message. Empty if it is read.
std::string whyUnread(std::string_view name) {
    using namespace gltf_extension;
    constexpr auto plain =
        std::to_array<std::string_view>({emissiveStrength, instancing, lights, quantization, textureTransform, unlit,
                                         variants, visibility, gltf_group::specularGlossiness});
    if (std::ranges::count(plain, name) + std::ranges::count(gltf_group::tabledExtensions, name) > 0) return "";
    const auto found = std::ranges::find(optionalExtensions, name, &OptionalExtension::name);
    if (found == optionalExtensions.end()) return "is not read";
    return found->built ? "" : fmt::format("is not read by a build without {}", found->option);
}

}  // namespace

void checkExtensions(GltfFile& file) {
    for (const JsonValue name : file.root().listOf("extensionsRequired")) {
        const std::string reason = whyUnread(name.stringView());
        if (reason.empty()) continue;
        throw Error(ErrorCode::Unsupported, name.location(),
                    fmt::format("it requires the extension {}, which {}", quote(name.stringView()), reason));
    }
    const auto check = [&file](std::string_view name, JsonValue place) {
        if (const std::string reason = whyUnread(name); !reason.empty())
            file.warn(place, fmt::format("the extension {} {}; what it adds is left out", quote(name), reason));
    };
    for (const JsonValue extensions : file.root().findAll("extensions", "extras")) {
        if (!extensions.isObject()) continue;
        for (const JsonValue extension : extensions.members()) check(extension.key(), extension);
    }
    for (const JsonValue name : file.root().listOf("extensionsUsed")) check(name.stringView(), name);
}

}  // namespace s3d::detail
