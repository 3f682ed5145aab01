#include "import/fbx/fbx_morphs.h"

#include <algorithm>

#include <glm/gtc/type_ptr.hpp>

#include "core/diagnostics.h"
#include "formats/model/morphs.h"
#include "import/fbx/fbx_geometry.h"
#include "passes/key_edit.h"
#include "passes/morph_edit.h"

namespace s3d::detail {
namespace {

/// The channel's name without the deformer's, which Maya puts in front: "blendShape1.smile".
std::string channelName(const FbxObject& channel, const FbxObject& deformer) {
    const std::string prefix = deformer.name + '.';
    const std::string name = channel.name.substr(channel.name.starts_with(prefix) ? prefix.size() : 0);
    return name.empty() ? "target" : name;
}

}  // namespace

float FbxMorphs::Target::weightAt(double percent) const {
    if (stops.empty()) return static_cast<float>(percent / peak);
    // Beyond the outermost shapes, the nearest segment is extrapolated.
    const auto end = std::upper_bound(stops.begin() + 1, stops.end() - 1, percent);
    const double fraction = (percent - end[-1]) / (*end - end[-1]);
    return static_cast<float>(*end == peak ? fraction : end[-1] == peak ? 1 - fraction : 0);
}

FbxMorphs::FbxMorphs(const FbxDocument& document, const FbxNode& node, const Limits& limits, ModelData& model)
    : document_(&document) {
    if (node.mesh() == nullptr || node.isCoarserLevel) return;
    UniqueNames names;
    for (const FbxObject* deformer : node.mesh()->linked("Deformer")) {
        if (deformer->subkind != "BlendShape") continue;
        for (const FbxObject* channel : deformer->linked("Deformer")) {
            readChannel(*channel, [&](const std::string& suffix, Target target, const Shape& shape) {
                target.index = addImportedMorphTarget(channelName(*channel, *deformer) + suffix,
                                                      target.weightAt(FbxTake().scalarOf(*channel, 0)), node.index,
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
        const double factor = percentages.size() == points.size() ? percentages[i] / 100 : 1;
        MorphOffset& offset = shape[toFbxIndex(points[i])];
        offset.position += glm::make_vec3(&positions[3 * i]) * factor;
        if (normals.size() == positions.size()) offset.normal += glm::make_vec3(&normals[3 * i]) * factor;
    }
    return shape;
}

void FbxMorphs::readChannel(const FbxObject& channel,
                            const std::function<void(const std::string&, Target, const Shape&)>& add) const {
    const std::vector<const FbxObject*> shapes = channel.linked("Geometry");
    if (shapes.empty()) return;
    const std::vector<double> stored = document_->numbers((*channel.record)["FullWeights"]);
    // In "FullWeights", Blender stores a weight for each vertex, and all other programs the percentage of each shape.
    const bool byVertex = shapes.size() == 1 && (stored.size() > 1 || document_->isFromBlender());
    std::map<double, const FbxObject*> stops;
    for (std::size_t i = 0; i < shapes.size(); ++i) {
        const bool isStated = !byVertex && i < stored.size() && std::isnormal(stored[i]);
        stops[isStated ? stored[i] : 100.0 * static_cast<double>(i + 1) / static_cast<double>(shapes.size())] =
            shapes[i];
    }
    const auto [full, last] = *stops.rbegin();
    const Shape whole = readShape(*last, byVertex ? stored : std::span<const double>());
    add("", {&channel, 0, full, {}}, whole);

    stops[0] = nullptr;
    std::vector<double> percentages;
    percentages.reserve(stops.size());
    for (const auto& [percent, shape] : stops) percentages.push_back(percent);
    for (auto stop = stops.begin(); stop->first < full; ++stop) {
        if (stop->second == nullptr) continue;
        Shape correction = readShape(*stop->second, {});
        const auto factor = static_cast<float>(stop->first / full);
        for (const auto& [point, offset] : whole) {
            correction[point].position -= offset.position * factor;
            correction[point].normal -= offset.normal * factor;
        }
        add(fmt::format("@{:g}", stop->first), {&channel, 0, stop->first, percentages}, correction);
    }
}

void FbxMorphs::bake(const FbxTake& take, FbxSampling sampling, const ModelData& model, ClipData& clip) const {
    for (const Target& target : targets_) {
        if (!take.drives(*target.channel)) continue;
        const MorphTargetData& named = model.morphTargets[target.index];
        MorphTrackData track{named.name, named.mesh};
        // The weight of an in-between shape bends at times where the curve has no key, so it is sampled at every frame.
        const FbxSampling own{sampling.framesPerSecond, sampling.keyTimesOnly && target.stops.empty()};
        for (const double time : fbxSampleTimes(take.curvesOf(*target.channel), take, own)) {
            track.weight.times.push_back(static_cast<float>(time - take.start()));
            track.weight.values.push_back(target.weightAt(take.scalarOf(*target.channel, time)));
        }
        dropRedundantKeys(clip.morphTracks.emplace_back(std::move(track)));
    }
}

std::vector<MorphOffset> FbxMorphs::offsetsFor(std::span<const std::uint32_t> controlPoints) const {
    return gatherOffsets(offsets_, controlPoints);
}

}  // namespace s3d::detail
