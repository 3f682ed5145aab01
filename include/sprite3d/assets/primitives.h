#pragma once

#include <sprite3d/assets/model.h>

namespace s3d {

/// The geometry for `primitives::mesh`. `normals`, `uvs` and `colors` are each empty, or have one entry for each
/// position.
struct VertexArrays {
    std::vector<glm::vec3> positions{};  ///< The vertices' positions.
    std::vector<glm::vec3> normals{};    ///< The vertices' normals. Without normals, triangles are shaded flat.
    std::vector<glm::vec2> uvs{};        ///< The vertices' UVs, where (0, 0) is the top left of the texture.
    std::vector<glm::vec4> colors{};     ///< The vertices' colours, in sRGB with straight alpha.
    /// Three vertex indices for each triangle, counter-clockwise from the front. Without indices, the positions are
    /// taken in order.
    std::vector<std::uint32_t> indices{};
};

/// Functions that make a `Model` of one mesh. The shapes are centred on the origin, and have normals and UVs.
///
/// Make a shape one time and share it, since only sprites of the same model share a draw call.
namespace primitives {

/// Makes a model from the program's own vertices.
/// @throws Error if the arrays differ in length, an index is out of range or a position is not finite.
[[nodiscard]] std::shared_ptr<const Model> mesh(const VertexArrays& arrays, const Material& material = {});

/// Makes a box with sides of `size`. Each face shows the whole texture.
[[nodiscard]] std::shared_ptr<const Model> box(glm::vec3 size = glm::vec3(1), const Material& material = {});
/// Makes a rectangle that faces up, with `size` along X and Z. The top of the texture lies towards −Z.
[[nodiscard]] std::shared_ptr<const Model> plane(glm::vec2 size = glm::vec2(1), const Material& material = {});

/// Makes a sphere. The texture wraps around Y, with its middle towards +Z.
/// @throws std::invalid_argument unless `segments` is from 3 to 4,096.
[[nodiscard]] std::shared_ptr<const Model> sphere(float radius = 0.5f, const Material& material = {},
                                                  int segments = 48);
/// Makes a closed cylinder along Y. `radii` are those of the bottom and the top, and a radius of 0 makes a cone. The
/// texture wraps around Y, with its middle towards +Z.
/// @throws std::invalid_argument unless `segments` is from 3 to 4,096.
[[nodiscard]] std::shared_ptr<const Model> cylinder(glm::vec2 radii = glm::vec2(0.5f), float height = 1,
                                                    const Material& material = {}, int segments = 48);

}  // namespace primitives

}  // namespace s3d
