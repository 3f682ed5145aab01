#include "formats/model/geometry_warnings.h"

#include <algorithm>
#include <limits>

#include "core/diagnostics.h"
#include "formats/model/vertex_view.h"

namespace s3d::detail {
namespace {

std::array<glm::dvec3, 3> cornersAt(const VertexView<glm::vec3>& positions, const MeshPartData& part,
                                    std::size_t first) {
    return {positions[part.indices[first]], positions[part.indices[first + 1]], positions[part.indices[first + 2]]};
}

bool hasFacesWithoutArea(const ModelData& model) {
    bool hasFaces = false;
    for (const MeshData& mesh : model.meshes) {
        const VertexView<glm::vec3> positions(mesh, Attribute::Position);
        for (const MeshPartData& part : mesh.parts) {
            for (std::size_t first = 0; first < part.indices.size(); first += 3) {
                const auto [a, b, c] = cornersAt(positions, part, first);
                if (glm::cross(b - a, c - a) != glm::dvec3(0)) return false;
                hasFaces = true;
            }
        }
    }
    return hasFaces;
}

/// The spacing of floats at the mesh's coordinates, if for most triangles it exceeds a hundredth of their longest edge.
/// Otherwise 0.
double coarseStepOf(const MeshData& mesh) {
    constexpr std::size_t mostSamples = 32;
    std::size_t triangles = 0;
    for (const MeshPartData& part : mesh.parts) triangles += part.indices.size() / 3;
    const std::size_t stride = 3 * (triangles / mostSamples + 1);
    const VertexView<glm::vec3> positions(mesh, Attribute::Position);
    int coarseLessFine = 0;
    double largestStep = 0;
    std::size_t first = 0;
    for (const MeshPartData& part : mesh.parts) {
        for (; first < part.indices.size(); first += stride) {
            const auto [a, b, c] = cornersAt(positions, part, first);
            const double magnitude = std::max({std::abs(a.x), std::abs(a.y), std::abs(a.z)});
            const double step = magnitude * static_cast<double>(std::numeric_limits<float>::epsilon());
            const double edge = std::max({glm::distance(a, b), glm::distance(b, c), glm::distance(c, a)});
            // Near the origin, a collapsed triangle was collapsed in the file too.
            constexpr double farOut = 1000;
            coarseLessFine += step > edge / 100 && magnitude > farOut ? 1 : -1;
            largestStep = std::max(largestStep, step);
        }
        first -= part.indices.size();
    }
    return coarseLessFine > 0 ? largestStep : 0;
}

}  // namespace

void warnOfDegenerateGeometry(ModelData& model) {
    const auto warn = [&model](std::string message) {
        addWarning(model.warnings, WarningCode::Unsupported, {.file = model.file}, std::move(message));
    };
    if (hasFacesWithoutArea(model)) warn("its faces have no area, so nothing is drawn");
    for (const MeshData& mesh : model.meshes) {
        const double step = coarseStepOf(mesh);
        if (step == 0) continue;
        return warn(
            fmt::format("its vertices lie so far from the origin that their precision is only about {:.2g} "
                        "units; move it to the origin before exporting",
                        step));
    }
}

}  // namespace s3d::detail
