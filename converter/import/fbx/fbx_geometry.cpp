#include "import/fbx/fbx_geometry.h"

#include <algorithm>
#include <array>
#include <map>

#include <glm/gtc/type_ptr.hpp>

#include "core/diagnostics.h"
#include "core/text.h"
#include "import/source_tree.h"

namespace s3d::detail {
namespace {

/// Assimp holds eight UV sets, and the last is needed for the numbers of the control points.
constexpr std::size_t mostUvSets = 7;

/// The material property that a layer of FBX 6 puts its textures on; empty if it is no such layer.
std::string textureSlotOf(std::string_view layer) {
    constexpr std::string_view prefix = "LayerElement";
    constexpr std::string_view suffix = "Textures";
    if (layer == "LayerElementTexture") return "DiffuseColor";
    if (!layer.starts_with(prefix) || !layer.ends_with(suffix)) return {};
    std::string slot(layer.substr(prefix.size(), layer.size() - prefix.size() - suffix.size()));
    std::erase(slot, '_');
    constexpr std::array<std::string_view, 6> colors{"Diffuse",  "Emissive",    "Ambient",
                                                     "Specular", "Transparent", "Reflection"};
    if (std::ranges::count(colors, slot) > 0) return slot + "Color";
    return slot == "Shininess" ? "ShininessExponent" : slot;
}

class FbxGeometryReader {
public:
    FbxGeometryReader(const FbxDocument& document, const FbxObject& stored, const std::string& owner, ModelData& model)
        : document_(document), stored_(stored), record_(*stored.record), name_(quote(owner)), model_(model) {}

    FbxGeometry read(const Limits& limits) {
        readPolygons(limits);
        if (result_.corners.empty()) return {};
        result_.normals = readLayer(record_["LayerElementNormal"], "Normals", "NormalsIndex", 3);
        result_.tangents = readLayer(record_["LayerElementTangent"], "Tangents", "TangentsIndex", 3);
        result_.binormals = readLayer(record_["LayerElementBinormal"], "Binormals", "BinormalsIndex", 3);
        result_.colors = readLayer(record_["LayerElementColor"], "Colors", "ColorIndex", 4, 1);
        readUvSets();
        readSurfaces();
        readDeformers();
        return std::move(result_);
    }

private:
    void readPolygons(const Limits& limits) {
        const std::vector<double> points = document_.numbers(record_["Vertices"]);
        const FbxRecord& list = record_["PolygonVertexIndex"];
        const std::vector<double> corners = document_.numbers(list);
        const std::size_t most = std::min<std::size_t>(limits.vertices, std::numeric_limits<std::int32_t>::max());
        if (const std::size_t count = std::max(points.size() / 3, corners.size()); count > most)
            throw limitError(document_.locate(list), "vertices", count, "vertices", limits.vertices);
        result_.points.resize(points.size() / 3 * 3);
        for (std::size_t i = 0; i < result_.points.size(); ++i) result_.points[i] = static_cast<float>(points[i]);
        result_.corners.reserve(corners.size());
        for (const double& corner : corners) {
            const std::uint32_t point = toFbxIndex(corner < 0 ? -corner - 1 : corner);
            if (point >= points.size() / 3) {
                throw Error(ErrorCode::Malformed, document_.locate(list),
                            fmt::format("a polygon of {} names the vertex {}, and there are {}", name_,
                                        corner < 0 ? -corner - 1 : corner, points.size() / 3));
            }
            const bool isLast = corner < 0 || &corner == &corners.back();
            result_.corners.push_back(static_cast<std::int32_t>(isLast ? ~point : point));
            if (isLast) ++polygonCount_;
        }
    }

    /// Resolves a layer to one value of `width` numbers for each corner. A corner that the layer does not cover gets
    /// `filler`.
    std::vector<float> readLayer(const FbxRecord& layer, std::string_view valuesName, std::string_view indicesName,
                                 std::size_t width, float filler = 0) {
        const std::vector<double> values = document_.numbers(layer[valuesName]);
        const std::string_view mapping = layer["MappingInformationType"].value().text;
        if (values.size() < width || mapping == "NoMappingInformation") return {};
        const bool byCorner = mapping == "ByPolygonVertex";
        const bool byPoint = mapping == "ByVertice" || mapping == "ByVertex" || mapping == "ByControlPoint";
        const bool byPolygon = mapping == "ByPolygon";
        if (!byCorner && !byPoint && !byPolygon && mapping != "AllSame") {
            warnOfLoss(model_,
                       fmt::format("the {} of {} are mapped {}, and are left out", valuesName, name_, quote(mapping)));
            return {};
        }
        const bool isIndexed = layer["ReferenceInformationType"].value().text != "Direct";
        const std::vector<double> indices = isIndexed ? document_.numbers(layer[indicesName]) : std::vector<double>();

        std::vector<float> resolved(result_.corners.size() * width, filler);
        std::size_t polygon = 0;
        bool isShort = false;
        for (std::size_t corner = 0; corner < result_.corners.size(); ++corner) {
            const std::int32_t stored = result_.corners[corner];
            const auto point = static_cast<std::size_t>(stored < 0 ? ~stored : stored);
            const std::size_t element = byCorner ? corner : byPoint ? point : byPolygon ? polygon : 0;
            if (stored < 0) ++polygon;
            // A negative index is how a file says that a corner is not mapped.
            if (element < indices.size() && indices[element] < 0) continue;
            const std::size_t index = indices.empty()            ? element
                                      : element < indices.size() ? toFbxIndex(indices[element])
                                                                 : noIndex;
            if (index >= values.size() / width) {
                isShort = true;
                continue;
            }
            for (std::size_t i = 0; i < width; ++i)
                resolved[corner * width + i] = static_cast<float>(values[index * width + i]);
        }
        if (isShort) {
            addWarning(model_.warnings, WarningCode::Repaired, document_.locate(layer),
                       fmt::format("the {} of {} do not cover all of its corners", valuesName, name_));
        }
        return resolved;
    }

    void readUvSets() {
        std::multimap<std::int64_t, const FbxRecord*> layers;
        for (const FbxRecord& layer : record_.children) {
            if (layer.name == "LayerElementUV") layers.emplace(layer.value().integer, &layer);
        }
        for (const auto& [number, layer] : layers) {
            if (result_.uvSets.size() == mostUvSets) break;
            std::vector<float> values = readLayer(*layer, "UV", "UVIndex", 2);
            if (!values.empty()) result_.uvSets.push_back({toUtf8((*layer)["Name"].value().text), std::move(values)});
        }
    }

    /// Resolves a layer to one index for each polygon.
    [[nodiscard]] std::vector<std::uint32_t> readPolygonLayer(const FbxRecord& layer, std::string_view name,
                                                              std::uint32_t otherwise) const {
        const std::vector<double> stored = document_.numbers(layer[name]);
        const std::string_view mapping = layer["MappingInformationType"].value().text;
        std::vector<std::uint32_t> indices(polygonCount_, otherwise);
        if (stored.empty() || mapping == "NoMappingInformation") return indices;
        for (std::size_t polygon = 0; polygon < polygonCount_; ++polygon)
            indices[polygon] = toFbxIndex(stored[mapping == "AllSame" ? 0 : std::min(polygon, stored.size() - 1)]);
        return indices;
    }

    /// Fills `textureSlots`, and returns for each slot the texture of each polygon.
    std::vector<std::vector<std::uint32_t>> readTextureLayers() {
        constexpr std::size_t mostSlots = 32;
        std::vector<std::vector<std::uint32_t>> layers;
        for (const FbxRecord& layer : record_.children) {
            const std::string slot = document_.isVersion6() ? textureSlotOf(layer.name) : "";
            if (slot.empty() || layers.size() == mostSlots) continue;
            std::vector<std::uint32_t> textures = readPolygonLayer(layer, "TextureId", noIndex);
            if (std::ranges::all_of(textures, [](std::uint32_t texture) { return texture == noIndex; })) continue;
            if (std::ranges::count(result_.textureSlots, slot) > 0) {
                warnOfLoss(model_, fmt::format("{} layers textures; only the first is used", name_));
                continue;
            }
            result_.textureSlots.push_back(slot);
            layers.push_back(std::move(textures));
        }
        return layers;
    }

    void readSurfaces() {
        const std::vector<std::uint32_t> materials = readPolygonLayer(record_["LayerElementMaterial"], "Materials", 0);
        const std::vector<std::vector<std::uint32_t>> textures = readTextureLayers();
        std::map<FbxSurface, std::int32_t> indices;
        FbxSurface surface{0, std::vector<std::uint32_t>(textures.size())};
        for (std::size_t polygon = 0; polygon < polygonCount_; ++polygon) {
            surface.material = materials[polygon];
            for (std::size_t slot = 0; slot < textures.size(); ++slot) surface.textures[slot] = textures[slot][polygon];
            const auto [entry, isNew] = indices.try_emplace(surface, static_cast<std::int32_t>(indices.size()));
            if (isNew) result_.surfaces.push_back(surface);
            result_.polygonSurfaces.push_back(entry->second);
        }
    }

    void readDeformers() {
        for (const FbxObject* deformer : stored_.linked("Deformer")) {
            if (deformer->subkind == "BlendShape") {
                result_.hasShapes = true;
            } else if (deformer->subkind == "VertexCacheDeformer") {
                warnOfLoss(model_, fmt::format("the vertex cache of {} is left out, and its motion with it", name_));
            } else if (deformer->subkind != "Skin") {
                warnOfLoss(model_, fmt::format("the {} deformer of {} is left out", quote(deformer->subkind), name_));
            } else if (!result_.clusters.empty()) {
                warnOfLoss(model_, fmt::format("{} has several skins; only the first is used", name_));
            } else {
                readSkin(*deformer);
            }
        }
    }

    void readSkin(const FbxObject& skin) {
        const std::string_view method = (*skin.record)["SkinningType"].value().text;
        if (method == "DualQuaternion" || method == "Blend")
            warnOfLoss(model_, fmt::format("{} has dual-quaternion skinning, and gets linear skinning", name_));
        for (const FbxObject* stored : skin.linked("Deformer")) {
            const FbxRecord& record = *stored->record;
            const std::vector<double> points = document_.numbers(record["Indexes"]);
            const std::vector<double> weights = document_.numbers(record["Weights"]);
            const std::vector<double> bind = document_.numbers(record["Transform"]);
            const std::vector<const FbxObject*> bones = stored->linked("Model");
            if (bones.empty() || bind.size() != 16 || points.size() != weights.size()) {
                if (points.empty()) continue;
                addWarning(
                    model_.warnings, WarningCode::Repaired, document_.locate(record),
                    fmt::format("a cluster of {} lacks its bone, its bind pose or weights, and is left out", name_));
                continue;
            }
            FbxGeometry::Cluster cluster{bones.front(), glm::make_mat4(bind.data())};
            for (std::size_t i = 0; i < points.size(); ++i) {
                if (toFbxIndex(points[i]) >= result_.points.size() / 3) continue;
                cluster.points.push_back(static_cast<std::int32_t>(points[i]));
                cluster.weights.push_back(static_cast<float>(weights[i]));
            }
            result_.clusters.push_back(std::move(cluster));
        }
    }

    const FbxDocument& document_;
    const FbxObject& stored_;
    const FbxRecord& record_;
    std::string name_;
    ModelData& model_;
    FbxGeometry result_;
    std::size_t polygonCount_ = 0;
};

}  // namespace

std::uint32_t toFbxIndex(double number) {
    return number >= 0 && number < noIndex ? static_cast<std::uint32_t>(number) : noIndex;
}

FbxGeometry readFbxGeometry(const FbxDocument& document, const FbxObject& stored, const std::string& owner,
                            const Limits& limits, ModelData& model) {
    return FbxGeometryReader(document, stored, owner, model).read(limits);
}

}  // namespace s3d::detail
