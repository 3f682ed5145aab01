#include "formats/gltf/read_meshes.h"

#include <numeric>

#include "core/diagnostics.h"
#include "formats/gltf/gltf_extensions.h"

namespace s3d::detail {
namespace {

// glTF's primitive modes. The modes below 4 are points and lines.
constexpr std::size_t triangleList = 4;
constexpr std::size_t triangleStrip = 5;
constexpr std::size_t triangleFan = 6;

std::vector<std::uint32_t> toTriangleList(std::span<const std::uint32_t> corners, std::size_t mode) {
    std::vector<std::uint32_t> list;
    for (std::size_t i = 0; i + 2 < corners.size(); ++i) {
        const std::array triangle = mode == triangleFan
                                        ? std::array{corners[i + 1], corners[i + 2], corners[0]}
                                        : std::array{corners[i], corners[i + 1 + i % 2], corners[i + 2 - i % 2]};
        // Skip the degenerate triangles that join strips.
        if (triangle[0] != triangle[1] && triangle[1] != triangle[2] && triangle[2] != triangle[0])
            list.insert(list.end(), triangle.begin(), triangle.end());
    }
    return list;
}

std::optional<JsonValue> dracoIn(JsonValue primitive) {
    return decodesDraco ? extensionIn(primitive, dracoExtension) : std::nullopt;
}

}  // namespace

GltfMeshReader::GltfMeshReader(GltfFile& file, GltfData& data, SourceMap& source)
    : file_(file),
      data_(data),
      source_(source),
      materials_(file, data, source),
      variants_(extensionIn(file.root(), gltf_extension::variants), "variants") {
    for (const JsonValue variant : variants_) file.model().materialVariants.push_back(file.nameOf(variant));
}

std::vector<NodePartData> GltfMeshReader::partsOf(JsonValue mesh, const GltfMeshUse& use) {
    std::vector<NodePartData> parts;
    for (const JsonValue primitive : mesh["primitives"]) {
        file_.charge(1, sizeof(NodePartData), primitive);
        const auto leaveOut = [&](std::string_view what) {
            const std::string name = file_.nameOf(mesh);
            file_.warn(primitive, fmt::format("{} of {} are left out", what,
                                              quote(name.empty() ? file_.model().nodes[use.node].name : name)));
        };
        const std::size_t mode = sizeOr(primitive, "mode", triangleList);
        if (mode > triangleFan) primitive.fail(fmt::format("{} is not a mode of a primitive", mode));
        if (mode < triangleList) {
            leaveOut(mode == 0 ? "the points" : "the lines");
            continue;
        }
        const std::optional positions = primitive["attributes"].find("POSITION");
        if (!positions || (!dracoIn(primitive) && data_.countOf(*positions) == 0)) {
            leaveOut("primitives without positions");
            continue;
        }
        SharedVertices& vertices = verticesOf(primitive, use);
        parts.push_back({.mesh = vertices.mesh,
                         .part = trianglesOf(primitive, vertices),
                         .material = materials_.materialOf(primitive),
                         .bones = bonesOf(vertices, use, primitive),
                         .variantMaterials = variantsOf(primitive),
                         .extras = file_.extrasOf(primitive)});
    }
    return parts;
}

GltfMeshReader::SharedVertices& GltfMeshReader::verticesOf(JsonValue primitive, const GltfMeshUse& use) {
    const std::optional draco = dracoIn(primitive);
    const std::optional targets = use.targets > 0 ? primitive.find("targets") : std::nullopt;
    const std::string key =
        fmt::format("{}{}{}{}", primitive["attributes"].json(), use.skin.empty(), draco ? draco->json() : "",
                    targets ? fmt::format("{}{}", targets->json(), use.firstTarget) : "");
    file_.charge(key.size(), 1, primitive);
    const auto [entry, isNew] = shared_.try_emplace(key);
    if (!isNew) return entry->second;

    DracoPrimitive decoded = draco ? decodeDraco(primitive, *draco, file_, data_) : DracoPrimitive();
    GltfVertices vertices = readGltfVertices(
        {primitive, draco ? &decoded : nullptr, !use.skin.empty(), use.firstTarget, targets ? use.targets : 0}, file_,
        data_);
    std::vector<MeshData>& meshes = file_.model().meshes;
    entry->second = {static_cast<std::uint32_t>(meshes.size()), std::move(vertices.joints),
                     std::move(decoded.triangles)};
    meshes.push_back(std::move(vertices.mesh));
    source_.meshes.push_back(primitive.offset());
    return entry->second;
}

std::uint32_t GltfMeshReader::trianglesOf(JsonValue primitive, SharedVertices& vertices) {
    MeshData& mesh = file_.model().meshes[vertices.mesh];
    // Draco always gives a list, whatever the primitive says.
    const bool isDraco = dracoIn(primitive).has_value();
    const std::optional indices = isDraco ? std::nullopt : primitive.find("indices");
    const std::size_t mode = isDraco ? triangleList : sizeOr(primitive, "mode", triangleList);
    const auto [entry, isNew] = vertices.parts.try_emplace({indices ? sizeIn(*indices) : noIndex, mode},
                                                           static_cast<std::uint32_t>(mesh.parts.size()));
    if (!isNew) return entry->second;

    std::vector<std::uint32_t> corners = indices ? data_.indices(*indices) : std::move(vertices.dracoTriangles);
    if (!indices && !isDraco) {
        corners.resize(mesh.vertexCount());
        std::iota(corners.begin(), corners.end(), 0U);
    }
    if (mode != triangleList) {
        file_.charge(corners.size(), 3 * sizeof(std::uint32_t), primitive);
        corners = toTriangleList(corners, mode);
    }
    mesh.parts.push_back({.indices = std::move(corners)});
    return entry->second;
}

std::vector<SkinBone> GltfMeshReader::bonesOf(const SharedVertices& vertices, const GltfMeshUse& use, JsonValue place) {
    file_.charge(vertices.joints.size(), sizeof(SkinBone), place);
    std::vector<SkinBone> bones;
    bones.reserve(vertices.joints.size());
    for (const std::uint32_t joint : vertices.joints) {
        bones.push_back(joint < use.skin.size() ? use.skin[joint] : SkinBone{.node = use.node});
        if (joint == noIndex || joint < use.skin.size()) continue;
        file_.warn(place,
                   fmt::format("vertices name joints beyond the {} of their skin, and follow their node instead",
                               use.skin.size()),
                   WarningCode::Repaired);
    }
    return bones;
}

std::vector<VariantMaterial> GltfMeshReader::variantsOf(JsonValue primitive) {
    std::vector<VariantMaterial> found;
    for (const JsonValue mapping : GltfList(extensionIn(primitive, gltf_extension::variants), "mappings")) {
        const std::span<const float> variants = mapping["variants"].numbers();
        file_.charge(variants.size() + 1, sizeof(VariantMaterial), mapping);
        for (const float variant : variants)
            found.push_back({variants_.check(static_cast<double>(variant), mapping), materials_.materialOf(mapping)});
    }
    return found;
}

}  // namespace s3d::detail
