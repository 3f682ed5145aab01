#pragma once

#include <sprite3d/formats/model_data.h>

#include "import/fbx/fbx_document.h"

namespace s3d::detail {

/// The material and textures of a polygon, as indices into the lists of the node that instances the mesh.
struct FbxSurface {
    std::uint32_t material;
    /// FBX 6 puts textures on polygons. For each of `FbxGeometry::textureSlots`, an index among the node's textures.
    std::vector<std::uint32_t> textures{};

    friend auto operator<=>(const FbxSurface&, const FbxSurface&) = default;
};

/// A mesh of an FBX file, checked, and with every layer resolved to one value for each corner of each polygon.
struct FbxGeometry {
    struct UvSet {
        std::string name;
        std::vector<float> values;
    };

    struct Cluster {
        const FbxObject* bone;
        glm::mat4 inverseBind;
        std::vector<std::int32_t> points{};
        std::vector<float> weights{};
    };

    std::vector<float> points{};
    /// Indices into `points`. The last index of each polygon has its bits flipped.
    std::vector<std::int32_t> corners{};

    // Each of these layers is empty if the file lacks it.
    std::vector<float> normals{};
    std::vector<float> tangents{};
    std::vector<float> binormals{};
    std::vector<float> colors{};
    std::vector<UvSet> uvSets{};

    std::vector<std::string> textureSlots{};  ///< Properties of a material, such as "DiffuseColor".
    std::vector<FbxSurface> surfaces{};
    std::vector<std::int32_t> polygonSurfaces{};  ///< Indices into `surfaces`.
    std::vector<Cluster> clusters{};
    bool hasShapes = false;
};

/// Converts a number from the file to an index; `noIndex` if it is negative or too large.
[[nodiscard]] std::uint32_t toFbxIndex(double number);

/// `owner` names the mesh in warnings, which go to `model`.
///
/// @throws Error if a polygon names a point that does not exist, or if there are too many vertices.
[[nodiscard]] FbxGeometry readFbxGeometry(const FbxDocument& document, const FbxObject& stored,
                                          const std::string& owner, const Limits& limits, ModelData& model);

}  // namespace s3d::detail
