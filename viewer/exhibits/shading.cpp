#include "exhibits/shading.h"

namespace s3d::viewer {
namespace {

/// A shader that shows one expression as the colour.
std::shared_ptr<const Shader> showing(const std::string& color) {
    return Shader::create("vec4 surfaceColor(Surface surface) { return vec4(" + color + ", surface.alpha); }", color);
}

/// Red grows with U and green with V, so that a flip shows.
Image paintChecker() {
    constexpr int side = 512;
    constexpr int cell = 32;
    Image image = Image::filled({side, side}, Pixel(255));
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const glm::ivec2 place = glm::ivec2(x, y) / cell;
            const glm::vec3 hue(0.35f + 0.65f * glm::vec2(place * cell) / float{side}, 0.7f);
            image.at(x, y) = glm::vec4(hue * ((place.x + place.y) % 2 == 0 ? 255.0f : 130.0f), 255);
        }
    }
    return image;
}

/// Calls `visit(joint, weight)` for each joint that moves a vertex.
template <typename Visitor>
void forEachInfluence(const MeshData& mesh, std::size_t node, const NodePartData& part, std::size_t vertex,
                      Visitor visit) {
    const std::optional weights = mesh.offsetOf(Attribute::BlendWeight);
    const std::optional indices = mesh.offsetOf(Attribute::BlendIndex);
    if (!weights || !indices || part.bones.empty()) return visit(node, 1.0f);
    const std::span values = std::span(mesh.vertices).subspan(vertex * mesh.stride());
    for (std::size_t i = 0; i < 4; ++i) {
        const float bone = values[*indices + i];
        if (bone >= 0 && bone < static_cast<float>(part.bones.size()))
            visit(part.bones[static_cast<std::size_t>(bone)].node, values[*weights + i]);
    }
}

glm::vec4 heat(float weight) {
    if (!(weight > 0)) return {0.42f, 0.44f, 0.5f, 1};
    const float level = 4 * std::min(weight, 1.0f);
    return {glm::clamp(glm::vec3(level - 2, 2 - std::abs(level - 2), 2 - level), 0.0f, 1.0f), 1};
}

/// Adds a colour attribute if the mesh has none, and returns its offset.
std::size_t makeRoomForColors(MeshData& mesh) {
    if (const std::optional offset = mesh.offsetOf(Attribute::Color)) return *offset;
    const std::size_t stride = mesh.stride();
    std::vector<float> widened;
    for (std::size_t first = 0; first < mesh.vertices.size(); first += stride) {
        const std::span vertex = std::span(mesh.vertices).subspan(first, stride);
        widened.insert(widened.end(), vertex.begin(), vertex.end());
        widened.insert(widened.end(), 4, 1.0f);
    }
    mesh.vertices = std::move(widened);
    mesh.attributes.push_back(Attribute::Color);
    return stride;
}

}  // namespace

Shadings::Shadings()
    : channels_{{Shading::Normals, showing("surface.normal * 0.5 + 0.5")},
                {Shading::BaseColor, showing("surface.base")},
                {Shading::Metal, showing("vec3(surface.metallic)")},
                {Shading::Roughness, showing("vec3(surface.roughness)")},
                {Shading::Occlusion, showing("vec3(surface.occlusion)")}} {}

void Shadings::apply(Shading shading, Material& material) {
    const Material plain{.culling = material.culling};
    switch (shading) {
        case Shading::Lit: break;
        case Shading::Unlit: material.unlit = true; break;
        case Shading::UvChecker:
            if (!checker_) checker_ = Texture::create(paintChecker());
            material = plain;
            material.texture = checker_;
            break;
        case Shading::Weights: material = plain; break;
        default:
            material.shader = channels_.at(shading);
            if (material.physical) material.physical->transmission = 0;
    }
}

Material Shadings::wires() {
    return {.color = {0.04f, 0.05f, 0.08f},
            .alphaMode = AlphaMode::Blend,
            .opacity = 0.6f,
            .culling = Culling::Off,
            .wireframe = true,
            .unlit = true,
            .castsShadows = false};
}

std::shared_ptr<const Model> withWeightColors(const Model& model, std::optional<std::size_t> joint) {
    ModelData data = model.data();
    for (std::size_t node = 0; node < data.nodes.size(); ++node) {
        for (const NodePartData& part : data.nodes[node].parts) {
            MeshData& mesh = data.meshes[part.mesh];
            const std::size_t offset = makeRoomForColors(mesh);
            const std::size_t stride = mesh.stride();
            for (const std::uint32_t vertex : mesh.parts[part.part].indices) {
                float sum = 0;
                forEachInfluence(mesh, node, part, vertex,
                                 [&](std::size_t mover, float weight) { sum += joint == mover ? weight : 0; });
                const glm::vec4 color = heat(sum);
                std::copy_n(&color.r, 4, &mesh.vertices[vertex * stride + offset]);
            }
        }
    }
    return Model::create(std::move(data));
}

std::size_t heaviestJoint(const ModelData& model, std::size_t node, const NodePartData& part, std::size_t triangle) {
    const MeshData& mesh = model.meshes[part.mesh];
    std::map<std::size_t, float> sums{{node, 0}};
    for (const std::uint32_t vertex : std::span(mesh.parts[part.part].indices).subspan(3 * triangle, 3))
        forEachInfluence(mesh, node, part, vertex, [&](std::size_t joint, float weight) { sums[joint] += weight; });
    return std::ranges::max_element(sums, {}, [](const auto& entry) { return entry.second; })->first;
}

}  // namespace s3d::viewer
