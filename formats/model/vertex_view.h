#pragma once

#include <cstring>

#include <sprite3d/formats/model_data.h>

namespace s3d::detail {

/// Reads one attribute of a mesh that has it.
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

}  // namespace s3d::detail
