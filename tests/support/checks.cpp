#include "support/checks.h"

namespace s3d::test {

Error errorFrom(const std::function<void()>& work) {
    try {
        work();
    } catch (const Error& error) {
        return error;
    }
    throw std::logic_error("an s3d::Error was expected, and none was thrown");
}

std::string textOf(std::span<const Warning> warnings) {
    std::string text;
    for (const Warning& warning : warnings) text += warning.text() + '\n';
    return text;
}

std::span<const std::byte> bytesOf(std::string_view text) {
    return std::as_bytes(std::span(text));
}

AABB drawnBox(Sprite3D& sprite) {
    AABB box;
    for (std::size_t mesh = 0; mesh < sprite.meshCount(); ++mesh) {
        for (const glm::vec3 corner : sprite.mesh(mesh).triangles()) box.expand(corner);
    }
    return box;
}

AABB drawnBox(ModelData data, std::optional<double> time, Placement placement) {
    Sprite3D sprite(Model::create(std::move(data), {.placement = placement}));
    if (time) sprite.animator().play(0, {.repeat = Repeat::Once, .start = time});
    return drawnBox(sprite);
}

}  // namespace s3d::test
