#include <sprite3d/assets/primitives.h>

#include <cmath>
#include <numbers>
#include <numeric>
#include <stdexcept>

#include <fmt/format.h>
#include <glm/gtc/type_ptr.hpp>

namespace s3d::primitives {
namespace {

constexpr const char* arraysLabel = "vertex arrays";

/// A point of the profile of a surface of revolution about Y. X is the distance from that axis.
struct ProfilePoint {
    glm::vec2 position;
    glm::vec2 normal;
    float v;
};

void addFace(VertexArrays& arrays, glm::vec3 size, glm::vec3 normal, glm::vec3 up) {
    const auto first = static_cast<std::uint32_t>(arrays.positions.size());
    for (const glm::vec2 corner : {glm::vec2(-1, -1), glm::vec2(1, -1), glm::vec2(1, 1), glm::vec2(-1, 1)}) {
        arrays.positions.push_back((normal + glm::cross(up, normal) * corner.x + up * corner.y) * size / 2.0f);
        arrays.normals.push_back(normal);
        arrays.uvs.emplace_back((1 + corner.x) / 2, (1 - corner.y) / 2);
    }
    arrays.indices.insert(arrays.indices.end(), {first, first + 1, first + 2, first, first + 2, first + 3});
}

std::uint32_t checkSegments(int segments) {
    if (segments < 3 || segments > 4096) throw std::invalid_argument("primitives: segments must be from 3 to 4,096");
    return static_cast<std::uint32_t>(segments);
}

/// Adds a surface of revolution. The profile runs from the top down.
void addRevolved(VertexArrays& arrays, const std::vector<ProfilePoint>& profile, std::uint32_t segments) {
    for (std::size_t ring = 0; ring < profile.size(); ++ring) {
        const auto& [position, normal, v] = profile[ring];
        for (std::uint32_t segment = 0; segment <= segments; ++segment) {
            const auto here = static_cast<std::uint32_t>(arrays.positions.size());
            // The seam's two sides must be the same points to the last bit.
            const float angle =
                2 * std::numbers::pi_v<float> * static_cast<float>(segment % segments) / static_cast<float>(segments);
            const glm::vec3 out(-std::sin(angle), 0, -std::cos(angle));
            arrays.positions.push_back(out * position.x + glm::vec3(0, position.y, 0));
            arrays.normals.push_back(out * normal.x + glm::vec3(0, normal.y, 0));
            arrays.uvs.emplace_back(static_cast<float>(segment) / static_cast<float>(segments), v);
            if (ring == 0 || segment == 0) continue;
            const std::uint32_t above = here - segments - 1;
            if (position.x != 0) arrays.indices.insert(arrays.indices.end(), {here - 1, here, above});
            if (profile[ring - 1].position.x != 0)
                arrays.indices.insert(arrays.indices.end(), {here - 1, above, above - 1});
        }
    }
}

}  // namespace

std::shared_ptr<const Model> mesh(const VertexArrays& arrays, const Material& material) {
    const std::size_t count = arrays.positions.size();
    const auto forEachArray = [&arrays](auto visit) {
        visit(arrays.positions, Attribute::Position, "positions");
        if (!arrays.normals.empty()) visit(arrays.normals, Attribute::Normal, "normals");
        if (!arrays.uvs.empty()) visit(arrays.uvs, Attribute::TexCoord0, "texture coordinates");
        if (!arrays.colors.empty()) visit(arrays.colors, Attribute::Color, "colours");
    };
    MeshData data{.parts = {{.id = "mesh", .indices = arrays.indices}}};
    forEachArray([&](const auto& values, Attribute attribute, std::string_view what) {
        data.attributes.push_back(attribute);
        if (values.size() != count)
            throw Error(ErrorCode::Malformed, {.file = arraysLabel},
                        fmt::format("{} {} for {} positions", values.size(), what, count));
    });
    data.vertices.reserve(count * data.stride());
    for (std::size_t i = 0; i < count; ++i) {
        forEachArray([&](const auto& values, Attribute attribute, std::string_view /*what*/) {
            const float* first = glm::value_ptr(values[i]);
            data.vertices.insert(data.vertices.end(), first, first + componentCount(attribute));
        });
    }
    if (std::vector<std::uint32_t>& indices = data.parts[0].indices; indices.empty()) {
        indices.resize(count);
        std::iota(indices.begin(), indices.end(), 0U);
    }
    ModelData model{.file = arraysLabel, .nodes = {{.name = "mesh", .parts = {{}}}}};
    model.meshes.push_back(std::move(data));
    return Model::create(std::move(model), {.defaultMaterial = material});
}

std::shared_ptr<const Model> box(glm::vec3 size, const Material& material) {
    VertexArrays arrays;
    for (const float side : {1.0f, -1.0f}) {
        addFace(arrays, size, {side, 0, 0}, {0, 1, 0});
        addFace(arrays, size, {0, side, 0}, {0, 0, -side});
        addFace(arrays, size, {0, 0, side}, {0, 1, 0});
    }
    return mesh(arrays, material);
}

std::shared_ptr<const Model> plane(glm::vec2 size, const Material& material) {
    VertexArrays arrays;
    addFace(arrays, {size.x, 0, size.y}, {0, 1, 0}, {0, 0, -1});
    return mesh(arrays, material);
}

std::shared_ptr<const Model> sphere(float radius, const Material& material, int segments) {
    const std::uint32_t rings = (checkSegments(segments) + 1) / 2;
    std::vector<ProfilePoint> profile;
    profile.reserve(rings + 1);
    for (std::uint32_t ring = 0; ring <= rings; ++ring) {
        const float v = static_cast<float>(ring) / static_cast<float>(rings);
        const float angle = v * std::numbers::pi_v<float>;
        const glm::vec2 normal(ring == rings ? 0 : std::sin(angle), std::cos(angle));
        profile.push_back({normal * radius, normal, v});
    }
    VertexArrays arrays;
    addRevolved(arrays, profile, checkSegments(segments));
    return mesh(arrays, material);
}

std::shared_ptr<const Model> cylinder(glm::vec2 radii, float height, const Material& material, int segments) {
    const glm::vec2 bottom(radii.x, -height / 2);
    const glm::vec2 top(radii.y, height / 2);
    const glm::vec2 side = top == bottom ? glm::vec2(1, 0) : glm::normalize(glm::vec2(height, radii.x - radii.y));
    VertexArrays arrays;
    addRevolved(arrays, {{{0, top.y}, {0, 1}, 1}, {top, {0, 1}, 0}}, checkSegments(segments));
    addRevolved(arrays, {{top, side, 0}, {bottom, side, 1}}, checkSegments(segments));
    addRevolved(arrays, {{bottom, {0, -1}, 1}, {{0, bottom.y}, {0, -1}, 0}}, checkSegments(segments));
    return mesh(arrays, material);
}

}  // namespace s3d::primitives
