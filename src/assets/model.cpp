#include <sprite3d/assets/model.h>

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "animation/foreign_clips.h"
#include "core/diagnostics.h"
#include "formats/model/validator.h"

namespace s3d {
namespace {

ModelData checkAndPlace(ModelData data, const ModelOptions& options) {
    detail::checkAgain(data.warnings, [&] { detail::validateModel(data, options.limits); });
    return place(std::move(data), options.placement);
}

std::shared_ptr<const Texture> loadTexture(const TextureData& stored, const ModelOptions& options,
                                           std::vector<Warning>& warnings) {
    std::shared_ptr<const Texture> texture = options.loadTexture ? options.loadTexture(stored) : nullptr;
    if (!texture) return nullptr;
    const std::optional<Warning>& warning = texture->warning();
    if (warning && std::ranges::count(warnings, warning->text(), &Warning::text) == 0) {
        detail::addWarning(warnings, warning->code, warning->location, warning->message);
    }
    return texture;
}

Material makeMaterial(const MaterialData& stored, const ModelOptions& options, std::vector<Warning>& warnings) {
    const TextureData* diffuse = stored.texture(TextureUsage::Diffuse);
    const TextureData* transparency = stored.texture(TextureUsage::Transparency);
    const bool translucent = stored.opacity > 0 && stored.opacity < 1;

    Material material{.color = glm::clamp(stored.diffuse, 0.0f, 1.0f),
                      .alphaMode = translucent || transparency != nullptr ? AlphaMode::Blend : AlphaMode::Opaque,
                      .opacity = translucent ? stored.opacity : 1,
                      .culling = stored.doubleSided ? Culling::None : Culling::Back};
    if (stored.alphaCutoff) {
        material.alphaMode = AlphaMode::Test;
        material.alphaCutoff = *stored.alphaCutoff;
    }
    if (diffuse != nullptr) material.texture = loadTexture(*diffuse, options, warnings);
    if (transparency != nullptr) {
        // Usually it names the diffuse file, only to say that its alpha counts. A checkerboard of holes helps nobody.
        std::shared_ptr<const Texture> map = loadTexture(*transparency, options, warnings);
        if (map && map != material.texture && !map->warning()) material.opacityMap = std::move(map);
    }
    if (const TextureData* sampled = diffuse != nullptr ? diffuse : transparency) {
        material.wrapU = sampled->wrapU;
        material.wrapV = sampled->wrapV;
        material.uvOffset = sampled->uvOffset;
        material.uvScale = sampled->uvScale;
    }
    return material;
}

}  // namespace

struct Model::State {
    State(ModelData placed, const ModelOptions& options) : data(std::move(placed)), rig(data) {
        for (const MaterialData& stored : data.materials)
            materials.push_back(makeMaterial(stored, options, data.warnings));
    }

    ModelData data;
    detail::Rig rig;
    mutable detail::ForeignClips foreignClips;
    std::vector<Material> materials;
    Material plainWhite;
};

std::shared_ptr<const Model> Model::create(ModelData data, const ModelOptions& options) {
    return std::make_shared<Model>(std::make_unique<const State>(checkAndPlace(std::move(data), options), options));
}

Model::Model(std::unique_ptr<const State> state) : state_(std::move(state)) {}

Model::~Model() = default;

const ModelData& Model::data() const {
    return state_->data;
}

const Skeleton& Model::skeleton() const {
    return state_->rig.skeleton();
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
    return index == noIndex ? state_->plainWhite : state_->materials.at(index);
}

const AABB& Model::boundingBox() const {
    return state_->rig.restBounds();
}

const detail::Rig& Model::rig() const {
    return state_->rig;
}

}  // namespace s3d
