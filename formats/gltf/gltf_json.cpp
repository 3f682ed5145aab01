#include "formats/gltf/gltf_json.h"

#include "core/srgb.h"

namespace s3d::detail {

void GltfJson::declareExtensions() {
    const auto writeName = [this](const std::string& name) { value(name); };
    if (!used_.empty()) array("extensionsUsed", used_, writeName);
    if (!required_.empty()) array("extensionsRequired", required_, writeName);
}

void GltfJson::extras(std::string_view json) {
    if (!json.empty()) key("extras").raw(toUtf8(json));
}

std::string toGltfUri(std::string_view file) {
    constexpr std::string_view plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-._";
    std::string uri;
    for (const char letter : file) {
        const bool isPlain = plain.find(letter) != std::string_view::npos;
        uri += isPlain ? std::string(1, letter) : fmt::format("%{:02X}", static_cast<unsigned char>(letter));
    }
    return uri;
}

glm::vec3 toGltfColor(glm::vec3 color, float greatest) {
    return glm::clamp(srgbToLinear(color), 0.0f, greatest);
}

}  // namespace s3d::detail
