#include "passes/simplification.h"

#include <meshoptimizer.h>

#include "formats/model/morphs.h"
#include "formats/model/node_transforms.h"
#include "passes/mesh_edit.h"
#include "passes/normals.h"

namespace s3d::detail {
namespace {

/// A fraction of a mesh's size. With no bound, a ratio that seams do not allow would be reached by crushing heads and
/// hands.
constexpr float defaultRelativeError = 0.01f;

/// For each vertex, the positions in `indices` at which the triangles that use it start.
std::vector<std::vector<std::size_t>> trianglesByVertex(std::span<const std::uint32_t> indices, std::size_t vertices) {
    std::vector<std::vector<std::size_t>> triangles(vertices);
    for (std::size_t i = 0; i < indices.size(); ++i) triangles[indices[i]].push_back(i / 3 * 3);
    return triangles;
}

/// The barycentric coordinates of a point of the triangle that is near `point`.
glm::vec3 barycentricNear(glm::vec3 point, const glm::mat3& corners) {
    const glm::dvec3 normal = glm::cross(glm::dvec3(corners[1] - corners[0]), glm::dvec3(corners[2] - corners[0]));
    glm::dvec3 barycentric(0);
    for (int k = 0; k < 3; ++k) {
        const glm::dvec3 area =
            glm::cross(glm::dvec3(corners[(k + 1) % 3] - point), glm::dvec3(corners[(k + 2) % 3] - point));
        barycentric[k] = std::max(glm::dot(normal, area), 0.0);
    }
    const double sum = barycentric.x + barycentric.y + barycentric.z;
    return sum > 0 ? barycentric / sum : glm::dvec3(1, 0, 0);
}

/// meshoptimizer sees only the rest pose, in which a straight arm needs no elbow and a flat cheek no smile. So each
/// result is checked against weights and morph offsets, and the dropped vertices with the largest errors are pinned for
/// another attempt.
class MeshSimplifier {
public:
    explicit MeshSimplifier(MeshData& mesh) : mesh_(mesh), count_(mesh.vertexCount()), original_(indicesOf(mesh)) {
        const VertexView<glm::vec3> positions(mesh, Attribute::Position);
        for (std::size_t i = 0; i < count_; ++i) positions_.push_back(positions[i]);
        size_ = meshopt_simplifyScale(&positions_[0].x, count_, sizeof(glm::vec3));
    }

    /// Returns how far the surface has moved. A `mostError` of 0 stands for the default.
    float run(float ratio, float mostError) {
        constexpr int rounds = 12;
        constexpr float leastMorphError = 0.002f;  // A fraction of the mesh's size.
        const float relativeError = mostError > 0 ? std::min(mostError / size_, 1.0f) : defaultRelativeError;
        const std::size_t triangles = original_.size() / 3;
        const auto wanted = static_cast<std::size_t>(static_cast<double>(triangles) * static_cast<double>(ratio)) * 3;
        std::vector<std::uint32_t>& indices = indicesOf(mesh_);
        float error = 0;
        for (int round = 0; size_ > 0 && round <= rounds; ++round) {
            indices.resize(original_.size());
            indices.resize(meshopt_simplify(indices.data(), original_.data(), original_.size(), &positions_[0].x,
                                            positions_.size(), sizeof(glm::vec3), wanted, relativeError,
                                            meshopt_SimplifyLockBorder, &error));
            if (indices.empty()) {
                indices = original_;
                return 0;
            }
            const float morphTolerance = mostError > 0 ? mostError : std::max(error, leastMorphError) * size_;
            const bool deforms = mesh_.skinned() || !mesh_.morphOffsets.empty();
            if (!deforms || !pinWorstVertices(morphTolerance, round + 3 >= rounds)) break;
        }
        return error * size_;
    }

private:
    static std::vector<std::uint32_t>& indicesOf(MeshData& mesh) { return mesh.parts[0].indices; }

    /// The error in weights and morph offsets when a triangle replaces a dropped vertex, relative to the tolerance:
    /// above 1 is too much.
    [[nodiscard]] float deformErrorOf(std::uint32_t vertex, const std::uint32_t* corners, glm::vec3 barycentric,
                                      float morphTolerance) const {
        constexpr float weightTolerance = 0.25f;
        std::map<std::uint32_t, glm::vec3> offsets;
        std::map<float, float> weights;
        const VertexView<glm::vec4> weightsOf(mesh_, Attribute::BlendWeight);
        const VertexView<glm::vec4> bonesOf(mesh_, Attribute::BlendIndex);
        const auto add = [&](std::uint32_t of, float factor) {
            for (const MorphOffset& offset : offsetsOfVertex(mesh_.morphOffsets, of))
                offsets.try_emplace(offset.target, 0.0f).first->second += offset.position * factor;
            for (int k = 0; k < 4 && mesh_.skinned(); ++k) weights[bonesOf[of][k]] += weightsOf[of][k] * factor;
        };
        add(vertex, -1);
        for (int k = 0; k < 3; ++k) add(corners[k], barycentric[k]);
        float deviation = 0;
        for (const auto& [target, offset] : offsets)
            deviation = std::max(deviation, glm::length(offset) / morphTolerance);
        for (const auto& [bone, weight] : weights) deviation = std::max(deviation, std::abs(weight) / weightTolerance);
        return deviation;
    }

    /// Finds the new triangle that replaces each dropped vertex, as the position of its first index. The search walks
    /// outwards from the kept vertices over the original edges, starting at the triangle that a neighbour has.
    [[nodiscard]] std::map<std::uint32_t, std::size_t> findReplacements() const {
        const std::vector<std::uint32_t>& indices = indicesOf(mesh_);
        const std::vector before = trianglesByVertex(original_, count_);
        const std::vector after = trianglesByVertex(indices, count_);
        std::map<std::uint32_t, std::size_t> replacements;
        std::vector<std::pair<std::uint32_t, std::size_t>> queue;
        for (std::uint32_t vertex = 0; vertex < count_; ++vertex) {
            if (!after[vertex].empty()) queue.emplace_back(vertex, after[vertex].front());
        }
        for (std::size_t next = 0; next < queue.size(); ++next) {
            const auto [from, start] = queue[next];
            for (const std::size_t first : before[from]) {
                for (const std::uint32_t vertex : std::span(original_).subspan(first, 3)) {
                    if (!after[vertex].empty() || replacements.contains(vertex)) continue;
                    queue.emplace_back(vertex, replacements[vertex] = descend(vertex, start, after));
                }
            }
        }
        return replacements;
    }

    [[nodiscard]] glm::mat3 cornersAt(std::size_t first) const {
        const std::uint32_t* corners = &indicesOf(mesh_)[first];
        return {positions_[corners[0]], positions_[corners[1]], positions_[corners[2]]};
    }

    /// Goes from triangle to neighbouring triangle for as long as that gets nearer to the vertex.
    [[nodiscard]] std::size_t descend(std::uint32_t vertex, std::size_t nearest,
                                      std::span<const std::vector<std::size_t>> triangles) const {
        const auto distanceTo = [&](std::size_t first) {
            const glm::mat3 corners = cornersAt(first);
            return glm::distance(positions_[vertex], corners * barycentricNear(positions_[vertex], corners));
        };
        float least = distanceTo(nearest);
        for (std::size_t from = noIndex; from != nearest;) {
            from = nearest;
            for (const std::uint32_t corner : std::span(indicesOf(mesh_)).subspan(from, 3)) {
                for (const std::size_t first : triangles[corner]) {
                    if (const float distance = distanceTo(first); distance < least)
                        std::tie(nearest, least) = std::pair(first, distance);
                }
            }
        }
        return nearest;
    }

    /// Pins every dropped vertex whose error is too large if `pinsAll`, and otherwise only the worst of each triangle.
    /// Returns false if there is none.
    bool pinWorstVertices(float morphTolerance, bool pinsAll) {
        std::map<std::size_t, std::pair<float, std::uint32_t>> worst;
        for (const auto& [vertex, first] : findReplacements()) {
            const glm::vec3 barycentric = barycentricNear(positions_[vertex], cornersAt(first));
            const std::pair deviation(deformErrorOf(vertex, &indicesOf(mesh_)[first], barycentric, morphTolerance),
                                      vertex);
            if (deviation.first <= 1) continue;
            std::pair<float, std::uint32_t>& entry = worst[pinsAll ? vertex : first];
            entry = std::max(entry, deviation);
        }
        // meshoptimizer 0.18 cannot lock vertices, but never moves a position that three vertices share, so add two
        // copies.
        for (const auto& [key, deviation] : worst)
            positions_.insert(positions_.end(), 2, glm::vec3(positions_[deviation.second]));
        return !worst.empty();
    }

    MeshData& mesh_;
    std::size_t count_;
    std::vector<std::uint32_t> original_;
    std::vector<glm::vec3> positions_;  // The vertices' positions, followed by the copies that pin some.
    float size_ = 0;
};

/// True if the mesh is flat-shaded, so that its normals can be computed again. Such normals would make every edge a
/// seam.
bool isFaceted(const MeshData& mesh) {
    const auto turnsNormal = [](const MorphOffset& offset) { return offset.normal != glm::vec3(0); };
    if (!mesh.offsetOf(Attribute::Normal) || mesh.offsetOf(Attribute::Tangent) ||
        std::ranges::any_of(mesh.morphOffsets, turnsNormal))
        return false;
    const VertexView<glm::vec3> normals(mesh, Attribute::Normal);
    const std::vector<std::uint32_t>& indices = mesh.parts[0].indices;
    for (std::size_t i = 0; i < indices.size(); ++i) {
        if (glm::distance(normals[indices[i]], normals[indices[i / 3 * 3]]) > 0.01f) return false;
    }
    return true;
}

/// For each mesh, the largest factor by which its rest transform to model space scales a length.
std::vector<float> findMeshScales(const ModelData& model) {
    const std::vector<glm::mat4> worlds = worldTransforms(model.nodes);
    std::vector<float> scales(model.meshes.size());
    for (std::size_t node = 0; node < worlds.size(); ++node) {
        for (const NodePartData& part : model.nodes[node].parts) {
            const glm::mat3 axes =
                part.bones.empty() ? worlds[node] : worlds[part.bones[0].node] * part.bones[0].inverseBind;
            scales[part.mesh] =
                std::max({scales[part.mesh], glm::length(axes[0]), glm::length(axes[1]), glm::length(axes[2])});
        }
    }
    return scales;
}

}  // namespace

void simplifyMeshes(Draft& draft, const SimplifyOptions& options) {
    const std::vector<float> scales = findMeshScales(draft.model);
    std::size_t before = 0;
    std::size_t after = 0;
    float worst = 0;
    for (std::size_t i = 0; i < scales.size(); ++i) {
        MeshData& mesh = draft.model.meshes[i];
        if (scales[i] == 0) continue;
        before += mesh.parts[0].indices.size() / 3;
        const bool faceted = isFaceted(mesh);
        if (faceted) removeAttributes(mesh, {Attribute::Normal});
        weldVertices(mesh);
        worst = std::max(worst, MeshSimplifier(mesh).run(options.ratio, options.error / scales[i]) * scales[i]);
        weldVertices(mesh);
        if (faceted) completeNormals(mesh);
        after += mesh.parts[0].indices.size() / 3;
    }
    if (before == 0) return;
    const bool fellShort =
        static_cast<double>(after) > 1.1 * static_cast<double>(before) * static_cast<double>(options.ratio);
    draft.changes.push_back(
        fmt::format("Simplified {} triangles to {}; the surface moves by about {:.3g}{}", before, after, worst,
                    fellShort && options.error == 0 ? ". Fewer need a larger --simplify-error" : ""));
}

}  // namespace s3d::detail
