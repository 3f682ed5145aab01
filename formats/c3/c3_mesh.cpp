#include <algorithm>

#include "core/diagnostics.h"
#include "formats/c3/c3_builder.h"
#include "formats/model/vertex_view.h"

namespace s3d::detail {
namespace {

/// Copies each known attribute, cut or padded to the library's number of components.
std::vector<float> repack(const StoredMesh& stored, std::size_t storedStride, const MeshData& mesh) {
    const std::size_t count = stored.vertices.size() / storedStride;
    const std::size_t stride = mesh.stride();
    std::vector<float> vertices(count * stride);
    std::size_t from = 0;
    for (const StoredAttribute& attribute : stored.attributes) {
        if (attribute.meaning) {
            const std::size_t to = mesh.offsetOf(*attribute.meaning).value_or(0);
            const std::size_t components = componentCount(*attribute.meaning);
            const float padding = attribute.meaning == Attribute::Color ? 1.0f : 0.0f;
            for (std::size_t vertex = 0; vertex < count; ++vertex) {
                for (std::size_t k = 0; k < components; ++k) {
                    vertices[vertex * stride + to + k] =
                        k < attribute.components ? stored.vertices[vertex * storedStride + from + k] : padding;
                }
            }
        }
        from += attribute.components;
    }
    return vertices;
}

/// cocos2d-x always uses weight 0, and then stops at the first weight that is not above 0. Files may hold junk in the
/// weights after that one.
void dropUnreadWeights(std::span<float, 4> weights) {
    if (!(weights[1] > 0)) weights[1] = weights[2] = 0;
    if (!(weights[2] > 0)) weights[2] = weights[3] = 0;
    if (!(weights[3] > 0)) weights[3] = 0;
}

/// Flips V and cleans the weights in one pass, since a large mesh does not fit the cache.
void convertVertices(MeshData& mesh) {
    std::vector<std::size_t> offsetsOfV;
    for (const Attribute set : uvAttributes) {
        if (const std::optional offset = mesh.offsetOf(set)) offsetsOfV.push_back(*offset + 1);
    }
    const std::optional weightsAt = mesh.offsetOf(Attribute::BlendWeight);
    const std::size_t stride = mesh.stride();
    for (std::span<float> left = mesh.vertices; !left.empty(); left = left.subspan(stride)) {
        for (const std::size_t v : offsetsOfV) left[v] = 1 - left[v];
        if (weightsAt) dropUnreadWeights(left.subspan(*weightsAt).first<4>());
    }
}

}  // namespace

MeshData convertMesh(StoredMesh stored, const SourceMap& source) {
    const auto malformed = [&](std::string cause) {
        return Error(ErrorCode::Malformed, source.locate(stored.offset), std::move(cause));
    };
    MeshData mesh{.parts = std::move(stored.parts)};
    std::size_t storedStride = 0;
    bool sameLayout = true;
    for (StoredAttribute& attribute : stored.attributes) {
        if (attribute.components < 1 || attribute.components > 4) {
            throw malformed(fmt::format("the attribute {} has {} components; 1 to 4 are allowed", quote(attribute.name),
                                        attribute.components));
        }
        storedStride += attribute.components;
        if (attribute.meaning && mesh.offsetOf(*attribute.meaning)) attribute.meaning.reset();
        if (attribute.meaning) mesh.attributes.push_back(*attribute.meaning);
        sameLayout = sameLayout && attribute.meaning && attribute.components == componentCount(*attribute.meaning);
    }
    if (storedStride == 0) throw malformed("a mesh has no attributes");
    if (stored.vertices.size() % storedStride != 0) {
        throw malformed(
            fmt::format("{} floats do not make whole vertices of {}", stored.vertices.size(), storedStride));
    }
    mesh.vertices = sameLayout ? std::move(stored.vertices) : repack(stored, storedStride, mesh);
    convertVertices(mesh);
    return mesh;
}

}  // namespace s3d::detail
