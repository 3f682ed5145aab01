#include "import/fbx/fbx_clean_document.h"

#include <charconv>
#include <cstring>

#include <assimp/scene.h>
#include <fmt/format.h>

#include "formats/model/byte_writer.h"

namespace s3d::detail {
namespace {

/// A control point's number travels as a UV pair, in halves that a float holds exactly.
constexpr std::uint32_t pointNumberBase = 65'536;

/// Writes binary FBX 7.5, whose offsets have 64 bits.
class FbxRecordWriter {
public:
    FbxRecordWriter() {
        out_.bytes.append("Kaydara FBX Binary  \0\x1A\0", 23);
        out_.write(std::uint32_t{7500});
    }

    template <typename... Values>
    void leaf(std::string_view name, const Values&... values) {
        patchEnd(begin(name, values...));
    }

    /// Starts a record whose children follow, up to `close`.
    template <typename... Values>
    void open(std::string_view name, const Values&... values) {
        opened_.push_back(begin(name, values...));
    }

    void close() {
        out_.bytes.append(headerSize, '\0');
        patchEnd(opened_.back());
        opened_.pop_back();
    }

    std::string finish() {
        out_.bytes.append(headerSize, '\0');
        return std::move(out_.bytes);
    }

private:
    static constexpr std::size_t headerSize = 25;

    template <typename... Values>
    std::size_t begin(std::string_view name, const Values&... values) {
        const std::size_t start = out_.bytes.size();
        out_.write(std::uint64_t{0}, std::uint64_t{sizeof...(values)}, std::uint64_t{0},
                   static_cast<std::uint8_t>(name.size()));
        out_.bytes += name;
        (put(values), ...);
        patch(start + 2 * sizeof(std::uint64_t), out_.bytes.size() - start - headerSize - name.size());
        return start;
    }

    void patch(std::size_t at, std::uint64_t value) { std::memcpy(&out_.bytes[at], &value, sizeof value); }
    void patchEnd(std::size_t start) { patch(start, out_.bytes.size()); }

    void put(std::int32_t number) { out_.write('I', number); }
    void put(std::int64_t number) { out_.write('L', number); }
    void put(std::string_view text) {
        out_.write('S');
        out_.writeString(text);
    }

    template <typename Number>
    void put(const std::vector<Number>& array) {
        out_.write(std::is_integral_v<Number> ? 'i' : 'f');
        out_.writeCount(array.size());
        out_.write(std::uint32_t{0});
        out_.writeString({reinterpret_cast<const char*>(array.data()), array.size() * sizeof(Number)});
    }

    ByteWriter out_;
    std::vector<std::size_t> opened_;
};

class CleanFbxWriter {
public:
    std::string write(std::span<const FbxGeometry> geometries) {
        out_.open("FBXHeaderExtension");
        out_.leaf("FBXVersion", 7400);
        out_.close();
        out_.open("Objects");
        for (std::size_t i = 0; i < geometries.size(); ++i) {
            if (!geometries[i].corners.empty()) addMesh(geometries[i], i);
        }
        out_.close();
        out_.open("Connections");
        for (const auto& [source, target] : connections_) out_.leaf("C", "OO", source, target);
        out_.close();
        return out_.finish();
    }

private:
    /// Starts an object's record, which the caller closes, and returns its id.
    std::int64_t openObject(std::string_view kind, std::string_view name, std::string_view subkind) {
        out_.open(kind, ++lastId_, fmt::format("{}{}\1{}", name, '\0', kind), subkind);
        return lastId_;
    }

    /// The id of the material or bone that is named `number`. All meshes share these objects, which stand for nothing
    /// but their number.
    std::int64_t numbered(std::vector<std::int64_t>& ids, std::size_t number, std::string_view kind,
                          std::string_view subkind) {
        while (ids.size() <= number) {
            ids.push_back(openObject(kind, fmt::format("{}", ids.size()), subkind));
            out_.close();
        }
        return ids[number];
    }

    void addMesh(const FbxGeometry& geometry, std::size_t number) {
        const std::int64_t node = openObject("Model", fmt::format("{}", number), "Mesh");
        out_.close();
        const std::int64_t mesh = openObject("Geometry", "", "Mesh");
        out_.leaf("Vertices", geometry.points);
        out_.leaf("PolygonVertexIndex", geometry.corners);
        addLayers(geometry);
        out_.close();
        connections_.insert(connections_.end(), {{node, 0}, {mesh, node}});
        for (std::size_t i = 0; i < geometry.surfaces.size(); ++i)
            connections_.emplace_back(numbered(materials_, i, "Material", ""), node);
        if (!geometry.clusters.empty()) addSkin(geometry, mesh);
    }

    void addLayers(const FbxGeometry& geometry) {
        std::vector<std::pair<std::string_view, std::int32_t>> written;
        const auto add = [&](std::string_view layer, std::string_view name, const auto& values, std::size_t set = 0) {
            if (values.empty()) return;
            const bool byPolygon = name == "Materials";
            written.emplace_back(layer, static_cast<std::int32_t>(set));
            out_.open(layer, written.back().second);
            out_.leaf("MappingInformationType", byPolygon ? "ByPolygon" : "ByPolygonVertex");
            out_.leaf("ReferenceInformationType", byPolygon ? "IndexToDirect" : "Direct");
            out_.leaf(name, values);
            out_.close();
        };
        add("LayerElementMaterial", "Materials", geometry.polygonSurfaces);
        add("LayerElementNormal", "Normals", geometry.normals);
        if (!geometry.normals.empty()) {
            add("LayerElementTangent", "Tangents", geometry.tangents);
            add("LayerElementBinormal", "Binormals", geometry.binormals);
        }
        add("LayerElementColor", "Colors", geometry.colors);
        for (std::size_t set = 0; set < geometry.uvSets.size(); ++set)
            add("LayerElementUV", "UV", geometry.uvSets[set].values, set);
        if (geometry.hasShapes) add("LayerElementUV", "UV", pointNumbersOf(geometry), geometry.uvSets.size());

        out_.open("Layer", 0);
        for (const auto& [layer, set] : written) {
            out_.open("LayerElement");
            out_.leaf("Type", layer);
            out_.leaf("TypedIndex", set);
            out_.close();
        }
        out_.close();
    }

    static std::vector<float> pointNumbersOf(const FbxGeometry& geometry) {
        std::vector<float> halves;
        halves.reserve(2 * geometry.corners.size());
        for (const std::int32_t corner : geometry.corners) {
            const auto point = static_cast<std::uint32_t>(corner < 0 ? ~corner : corner);
            const std::uint32_t high = point / pointNumberBase;
            halves.insert(halves.end(), {static_cast<float>(point % pointNumberBase), static_cast<float>(high)});
        }
        return halves;
    }

    void addSkin(const FbxGeometry& geometry, std::int64_t mesh) {
        // Assimp needs bind poses, but its versions disagree on what to make of them, so the file's own are used.
        const std::vector<float> identity{1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1};
        const std::int64_t skin = openObject("Deformer", "", "Skin");
        out_.close();
        connections_.emplace_back(skin, mesh);
        for (std::size_t i = 0; i < geometry.clusters.size(); ++i) {
            if (geometry.clusters[i].points.empty()) continue;
            const std::int64_t bone = numbered(bones_, i, "Model", "LimbNode");
            const std::int64_t cluster = openObject("Deformer", "", "Cluster");
            out_.leaf("Indexes", geometry.clusters[i].points);
            out_.leaf("Weights", geometry.clusters[i].weights);
            out_.leaf("Transform", identity);
            out_.leaf("TransformLink", identity);
            out_.close();
            connections_.insert(connections_.end(), {{cluster, skin}, {bone, cluster}});
        }
    }

    FbxRecordWriter out_;
    std::int64_t lastId_ = 0;
    std::vector<std::pair<std::int64_t, std::int64_t>> connections_;
    std::vector<std::int64_t> materials_;
    std::vector<std::int64_t> bones_;
};

std::size_t numberIn(const aiString& name) {
    std::size_t number = noIndex;
    std::from_chars(name.C_Str(), name.C_Str() + name.length, number);
    return number;
}

}  // namespace

std::string writeCleanFbx(std::span<const FbxGeometry> geometries) {
    return CleanFbxWriter().write(geometries);
}

std::vector<const aiNode*> findCleanNodes(const aiScene& scene, std::size_t geometryCount) {
    std::vector<const aiNode*> nodes(geometryCount);
    for (const aiNode* node : std::span(scene.mRootNode->mChildren, scene.mRootNode->mNumChildren))
        nodes.at(numberIn(node->mName)) = node;
    return nodes;
}

std::size_t surfaceOf(const aiScene& scene, const aiMesh& mesh) {
    return numberIn(scene.mMaterials[mesh.mMaterialIndex]->GetName());
}

std::size_t clusterOf(const aiBone& bone) {
    return numberIn(bone.mName);
}

std::vector<std::uint32_t> controlPointsOf(const aiMesh& mesh, const FbxGeometry& geometry) {
    std::vector<std::uint32_t> points;
    points.reserve(mesh.mNumVertices);
    for (const aiVector3D& halves : std::span(mesh.mTextureCoords[geometry.uvSets.size()], mesh.mNumVertices))
        points.push_back(static_cast<std::uint32_t>(halves.x) + static_cast<std::uint32_t>(halves.y) * pointNumberBase);
    return points;
}

}  // namespace s3d::detail
