#pragma once

#include <array>
#include <cstring>

#include <sprite3d/formats/model_data.h>

namespace s3d::detail {

/// Reads one attribute of a mesh's interleaved vertices. The mesh must have that attribute.
template <typename Vector>
class VertexView {
public:
    VertexView(const MeshData& mesh, Attribute attribute)
        : floats_(mesh.vertices.data()), offset_(mesh.offsetOf(attribute).value_or(0)), stride_(mesh.stride()) {}

    Vector operator[](std::size_t vertex) const {
        Vector value;
        std::memcpy(&value, floats_ + vertex * stride_ + offset_, sizeof value);
        return value;
    }

private:
    const float* floats_;
    std::size_t offset_;
    std::size_t stride_;
};

/// Replaces each value of an attribute by `change(value)`. Does nothing if the mesh lacks it.
template <typename Vector, typename Change>
void changeAttribute(MeshData& mesh, Attribute attribute, Change change) {
    const std::optional offset = mesh.offsetOf(attribute);
    const std::size_t stride = mesh.stride();
    for (std::size_t at = offset.value_or(mesh.vertices.size()); at < mesh.vertices.size(); at += stride) {
        Vector value;
        std::memcpy(&value, &mesh.vertices[at], sizeof value);
        value = change(value);
        std::memcpy(&mesh.vertices[at], &value, sizeof value);
    }
}

inline constexpr std::array uvAttributes{Attribute::TexCoord0, Attribute::TexCoord1, Attribute::TexCoord2,
                                         Attribute::TexCoord3};

/// Converts all UV sets between V from the top and V from the bottom.
inline void flipV(MeshData& mesh) {
    for (const Attribute set : uvAttributes) {
        changeAttribute<glm::vec2>(mesh, set, [](glm::vec2 uv) { return glm::vec2(uv.x, 1 - uv.y); });
    }
}

}  // namespace s3d::detail
