#pragma once

#include <sprite3d/assets/model.h>

namespace s3d {

/// Each array but the positions may be empty, and else has an entry for each position.
struct VertexArrays {
    std::vector<glm::vec3> positions{};
    std::vector<glm::vec3> normals{};  ///< Without them, triangles are shaded flat.
    std::vector<glm::vec2> uvs{};      ///< (0, 0) is the top left of the texture.
    std::vector<glm::vec4> colors{};
    /// Three for each triangle, counter-clockwise from the front. Without them, the positions are taken in order.
    std::vector<std::uint32_t> indices{};
};

/// Models of one mesh. The shapes lie around the origin, and have normals and texture coordinates.
/// Make one and share it: only sprites of the same model are drawn together.
namespace primitives {

/// @throws Error if the arrays differ in length, an index is out of range or a position is not finite.
[[nodiscard]] std::shared_ptr<const Model> mesh(const VertexArrays& arrays, const Material& material = {});

/// Each face has the whole texture.
[[nodiscard]] std::shared_ptr<const Model> box(glm::vec3 size = glm::vec3(1), const Material& material = {});
/// It faces up, and `size` is along X and Z. The top of the texture lies towards −Z.
[[nodiscard]] std::shared_ptr<const Model> plane(glm::vec2 size = glm::vec2(1), const Material& material = {});

// The texture goes once around Y, with its middle towards +Z. `segments` must be from 3 to 4,096.
[[nodiscard]] std::shared_ptr<const Model> sphere(float radius = 0.5f, const Material& material = {},
                                                  int segments = 48);
/// Closed, and upright. `radii` are those of the bottom and the top; one of 0 makes a cone.
[[nodiscard]] std::shared_ptr<const Model> cylinder(glm::vec2 radii = glm::vec2(0.5f), float height = 1,
                                                    const Material& material = {}, int segments = 48);

}  // namespace primitives

}  // namespace s3d
