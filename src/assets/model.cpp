#include <sprite3d/assets/model.h>

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "animation/foreign_clips.h"
#include "assets/draw_material.h"
#include "assets/stored_material.h"
#include "core/diagnostics.h"
#include "formats/model/channel_sampling.h"
#include "formats/model/validator.h"

namespace s3d {
namespace {

ModelData checkAndPlace(ModelData data, const ModelOptions& options) {
    detail::checkAgain(data.warnings, [&] { detail::validateModel(data, options.limits); });
    return place(std::move(data), options.placement);
}

}  // namespace

struct Model::State {
    State(ModelData placed, const ModelOptions& options) : data(std::move(placed)), rig(data) {
        for (const MaterialData& stored : data.materials)
            materials.emplace_back(detail::makeMaterial(stored, options, data));
        materials.emplace_back(options.defaultMaterial);
    }

    ModelData data;
    detail::Rig rig;
    mutable detail::ForeignClips foreignClips;
    std::vector<detail::DrawMaterial> materials;  // The materials of `data`, and then the default material.
};

std::shared_ptr<const Model> Model::create(ModelData data, const ModelOptions& options) {
    auto state = std::make_unique<const State>(checkAndPlace(std::move(data), options), options);
    return std::shared_ptr<const Model>(new Model(std::move(state)));
}

Model::Model(std::unique_ptr<const State> state) : state_(std::move(state)) {}

Model::~Model() = default;

const ModelData& Model::data() const {
    return state_->data;
}

const Skeleton& Model::skeleton() const {
    return state_->rig.skeleton();
}

std::optional<Clip> Model::findClip(std::string_view name) const {
    return std::ranges::count(clips(), name, &ClipData::name) > 0 ? std::optional(clip(name)) : std::nullopt;
}

Clip Model::clip(const ClipRef& which) const {
    return detail::ClipAccess::resolve(which, {shared_from_this(), &rig()});
}

Clip Model::bindClip(const Model& source, const ClipRef& which, const BindOptions& options) const {
    const Clip original = source.clip(which);
    const std::optional index = original.index();
    if (!index) throw std::invalid_argument("bindClip: the clip is not one of the source's own");
    const Clip whole = state_->foreignClips.bind({shared_from_this(), &rig()},
                                                 {source.shared_from_this(), &source.rig()}, *index, options);
    return detail::ClipAccess::withKeysOf(original, whole);
}

const Material& Model::material(std::uint32_t index) const {
    if (index == noIndex) return state_->materials.back().values;
    if (index >= data().materials.size()) throw std::out_of_range("Model::material: there is none of that index");
    return state_->materials[index].values;
}

const detail::DrawMaterial* Model::drawMaterials() const {
    return state_->materials.data();
}

const AABB& Model::boundingBox() const {
    return state_->rig.shownRestBounds();
}

std::size_t Model::cpuBytes() const {
    const auto bytesOf = [](const auto& values) { return std::span(values).size_bytes(); };
    std::size_t bytes = bytesOf(data().nodes) + rig().cpuBytes();
    for (const MeshData& mesh : data().meshes) {
        bytes += bytesOf(mesh.vertices) + bytesOf(mesh.morphOffsets);
        for (const MeshPartData& part : mesh.parts) bytes += bytesOf(part.indices);
    }
    for (const ClipData& clip : clips()) {
        detail::forEachClipChannel(clip,
                                   [&](const auto& keys) { bytes += bytesOf(keys.times) + bytesOf(keys.values); });
    }
    return bytes;
}

const detail::Rig& Model::rig() const {
    return state_->rig;
}

}  // namespace s3d
