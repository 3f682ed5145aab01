#include "import/fbx/fbx_morphs.h"

#include <algorithm>

#include <assimp/scene.h>
#include <glm/gtc/type_ptr.hpp>

#include "core/diagnostics.h"
#include "formats/model/morphs.h"
#include "passes/key_edit.h"
#include "passes/morph_edit.h"

namespace s3d::detail {
namespace {

std::uint32_t toControlPoint(double number) {
    return number >= 0 && number < noIndex ? static_cast<std::uint32_t>(number) : noIndex;
}

/// Maya writes "blendShape1.smile".
std::string channelName(const FbxObject& channel, const FbxObject& deformer) {
    const std::string prefix = deformer.name + '.';
    const std::string name = channel.name.substr(channel.name.starts_with(prefix) ? prefix.size() : 0);
    return name.empty() ? "target" : name;
}

}  // namespace

float FbxMorphs::Target::weightAt(double percent) const {
    if (!neighbours) return static_cast<float>(percent / peak);
    const double end = percent < peak ? neighbours->first : neighbours->second;
    return static_cast<float>(std::max((percent - end) / (peak - end), 0.0));
}

FbxMorphs::FbxMorphs(const FbxDocument& document, const FbxNode& node, const Limits& limits, ModelData& model)
    : document_(&document) {
    const std::vector<const FbxObject*> geometries = node.object->linked("Geometry");
    if (geometries.empty()) return;
    geometry_ = geometries.front();
    UniqueNames names;
    for (const FbxObject* deformer : geometry_->linked("Deformer")) {
        if (deformer->subkind() != "BlendShape") continue;
        for (const FbxObject* channel : deformer->linked("Deformer")) {
            readChannel(*channel, [&](const std::string& suffix, Target target, const Shape& shape) {
                target.index = addImportedMorphTarget(channelName(*channel, *deformer) + suffix,
                                                      target.weightAt(FbxTake().percentOf(*channel, 0)), node.index,
                                                      names, limits, model);
                targets_.push_back(target);
                for (const auto& [point, offset] : shape) {
                    if (offset.position != glm::vec3(0) || offset.normal != glm::vec3(0))
                        offsets_.push_back({point, target.index, offset.position, offset.normal});
                }
            });
        }
    }
    sortMorphOffsets(offsets_);
}

FbxMorphs::Shape FbxMorphs::readShape(const FbxObject& geometry, std::span<const double> percentages) const {
    const FbxRecord& record = *geometry.record;
    const std::vector<double> points = document_->numbers(record["Indexes"]);
    const std::vector<double> positions = document_->numbers(record["Vertices"]);
    const std::vector<double> normals = document_->numbers(record["Normals"]);
    if (positions.size() != 3 * points.size()) {
        throw Error(ErrorCode::Malformed, document_->locate(record),
                    fmt::format("the shape {} has {} numbers for {} vertices", quote(geometry.name), positions.size(),
                                points.size()));
    }
    Shape shape;
    for (std::size_t i = 0; i < points.size(); ++i) {
        const double share = percentages.size() == points.size() ? percentages[i] / 100 : 1;
        MorphOffset& offset = shape[toControlPoint(points[i])];
        offset.position += glm::make_vec3(&positions[3 * i]) * share;
        if (normals.size() == positions.size()) offset.normal += glm::make_vec3(&normals[3 * i]) * share;
    }
    return shape;
}

void FbxMorphs::readChannel(const FbxObject& channel,
                            const std::function<void(const std::string&, Target, const Shape&)>& add) const {
    const std::vector<const FbxObject*> shapes = channel.linked("Geometry");
    if (shapes.empty()) return;
    const std::vector<double> stored = document_->numbers((*channel.record)["FullWeights"]);
    // Blender keeps there how far each vertex takes part, and everyone else where each shape stands.
    const bool byVertex = shapes.size() == 1 && (stored.size() > 1 || document_->isFromBlender());
    std::map<double, const FbxObject*> stops;
    for (std::size_t i = 0; i < shapes.size(); ++i) {
        const bool isStated = !byVertex && i < stored.size() && std::isnormal(stored[i]);
        stops[isStated ? stored[i] : 100.0 * static_cast<double>(i + 1) / static_cast<double>(shapes.size())] =
            shapes[i];
    }
    const auto [full, last] = *stops.rbegin();
    const Shape whole = readShape(*last, byVertex ? stored : std::span<const double>());
    add("", {&channel, 0, full, std::nullopt}, whole);

    stops[0] = nullptr;
    for (auto stop = stops.begin(); stop->first < full; ++stop) {
        if (stop->second == nullptr) continue;
        Shape correction = readShape(*stop->second, {});
        const auto share = static_cast<float>(stop->first / full);
        for (const auto& [point, offset] : whole) {
            correction[point].position -= offset.position * share;
            correction[point].normal -= offset.normal * share;
        }
        const double before = stop == stops.begin() ? 2 * stop->first : std::prev(stop)->first;
        add(fmt::format("@{:g}", stop->first), {&channel, 0, stop->first, {{before, std::next(stop)->first}}},
            correction);
    }
}

void FbxMorphs::bake(const FbxTake& take, FbxSampling sampling, const ModelData& model, ClipData& clip) const {
    for (const Target& target : targets_) {
        if (!take.drives(*target.channel)) continue;
        const MorphTargetData& named = model.morphTargets[target.index];
        MorphTrackData track{named.name, named.mesh};
        // An in-between shape has corners where the curve has no key.
        const FbxSampling own{sampling.framesPerSecond, sampling.keyTimesOnly && !target.neighbours};
        for (const double time : fbxSampleTimes(take.curvesOf(*target.channel), take, own)) {
            track.weight.times.push_back(static_cast<float>(time - take.start()));
            track.weight.values.push_back(target.weightAt(take.percentOf(*target.channel, time)));
        }
        dropRedundantKeys(clip.morphTracks.emplace_back(std::move(track)));
    }
}

/// Assimp makes a vertex for each corner, and a mesh for each material in the order of first use.
std::vector<std::vector<std::uint32_t>> FbxMorphs::controlPoints(bool byMaterial) const {
    const FbxRecord& record = *geometry_->record;
    const std::vector<double> materials = document_->numbers(record["LayerElementMaterial"]["Materials"]);
    std::vector<std::vector<std::uint32_t>> meshes;
    std::map<std::uint32_t, std::size_t> places;
    std::size_t polygon = 0;
    for (const double corner : document_->numbers(record["PolygonVertexIndex"])) {
        const std::uint32_t material =
            byMaterial && polygon < materials.size() ? toControlPoint(materials[polygon]) : 0;
        const std::size_t place = places.try_emplace(material, meshes.size()).first->second;
        meshes.resize(places.size());
        // The last corner of a polygon has its bits flipped.
        meshes[place].push_back(toControlPoint(corner < 0 ? -corner - 1 : corner));
        if (corner < 0) ++polygon;
    }
    return meshes;
}

std::function<std::vector<MorphOffset>(std::size_t)> FbxMorphs::pairWith(const aiScene& scene,
                                                                         const aiNode& twin) const {
    std::vector<std::vector<std::uint32_t>> meshes = controlPoints(twin.mNumMeshes > 1);
    const auto fits = [&scene](const std::vector<std::uint32_t>& points, unsigned mesh) {
        return mesh < scene.mNumMeshes && scene.mMeshes[mesh]->mNumVertices == points.size();
    };
    if (!std::ranges::equal(meshes, std::span(twin.mMeshes, twin.mNumMeshes), fits)) return {};
    return [this, points = std::move(meshes)](std::size_t place) { return gatherOffsets(offsets_, points[place]); };
}

}  // namespace s3d::detail
