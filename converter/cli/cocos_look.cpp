#include "cli/cocos_look.h"

#include <map>
#include <utility>

#include "formats/image/pixel_conversion.h"
#include "formats/model/channel_sampling.h"
#include "formats/model/vertex_view.h"
#include "passes/engine_faults.h"

namespace s3d::cli {
namespace {

/// Makes a channel jump to the nearest key: each key takes over halfway from the key before it.
template <typename Value>
void takeNearestKeys(Channel<Value>& channel) {
    for (std::size_t key = channel.times.size(); key-- > 1;)
        channel.times[key] = (channel.times[key - 1] + channel.times[key]) / 2;
    channel.interpolation = Interpolation::Step;
}

/// Misreads the positions as cocos2d-x 4.0 does: at the stride of a mesh that has only the attributes that `--stock`
/// keeps.
void readByPlainLayout(MeshData& mesh) {
    const std::size_t stride = mesh.skinned() ? 16 : 8;
    const std::vector<float> stored = mesh.vertices;
    detail::changeAttribute<glm::vec3>(mesh, Attribute::Position, [&, at = std::size_t{0}](glm::vec3 /*own*/) mutable {
        const std::size_t first = at;
        at += stride;
        return first + 3 > stored.size() ? glm::vec3(0)
                                         : glm::vec3(stored[first], stored[first + 1], stored[first + 2]);
    });
}

/// Rewrites materials, and keeps the textures that they then name.
class CocosMaterials {
public:
    explicit CocosMaterials(bool isObj) : isObj_(isObj) {}

    MaterialData convert(const MaterialData& stored, const Material& loaded) {
        MaterialData material{.id = stored.id,
                              .blended = !isObj_ && stored.texture(TextureUsage::Transparency) != nullptr};
        const TextureData* diffuse = stored.texture(TextureUsage::Diffuse);
        if (diffuse == nullptr || !loaded.texture) return material;

        TextureData& texture = material.textures.emplace_back(*diffuse);
        const detail::TextureTraits traits =
            loaded.texture->warning() ? detail::TextureTraits() : detail::traitsOf(*loaded.texture);
        if (isObj_ || !traits.isPowerOfTwo) texture.wrapU = texture.wrapV = Wrap::Clamp;
        std::shared_ptr<const Texture>& shown = textures_[{texture.folder, texture.file}];
        if (!shown) shown = traits.getsPremultiplied && traits.hasAlpha ? darkened(*loaded.texture) : loaded.texture;

        const TextureData* normals = stored.texture(TextureUsage::Normal);
        if (normals != nullptr && !isObj_) {
            material.textures.push_back(*normals);
            textures_.try_emplace({normals->folder, normals->file}, loaded.normalMap);
        }
        return material;
    }

    [[nodiscard]] std::shared_ptr<const Texture> load(const TextureData& texture) const {
        return textures_.at({texture.folder, texture.file});
    }

private:
    static std::shared_ptr<const Texture> darkened(const Texture& texture) {
        Image image = *texture.image();
        detail::premultiplyAlpha(image);
        return Texture::create(std::move(image), texture.name());
    }

    bool isObj_;
    std::map<std::pair<std::string, std::string>, std::shared_ptr<const Texture>> textures_;
};

}  // namespace

std::shared_ptr<const Model> asCocosDraws(const std::shared_ptr<const Model>& model, bool mixesLayouts) {
    if (model->data().format > ModelFormat::Obj) return model;
    ModelData data = model->data();
    CocosMaterials materials(data.format == ModelFormat::Obj);
    for (std::uint32_t i = 0; i < data.materials.size(); ++i)
        data.materials[i] = materials.convert(data.materials[i], model->material(i));
    // Scrambled meshes depend on what else a game draws, so they always get a warning, but are shown only on request.
    for (std::string& fault : detail::findMeshFaults(data))
        data.warnings.push_back({WarningCode::Cocos, {.file = data.file}, std::move(fault)});
    for (MeshData& mesh : data.meshes) {
        if (mixesLayouts && detail::hasUnsafeLayout(mesh)) readByPlainLayout(mesh);
        detail::changeAttribute<glm::vec4>(mesh, Attribute::Color, [](glm::vec4 /*color*/) { return glm::vec4(1); });
        mesh.morphOffsets.clear();
    }
    for (ClipData& clip : data.clips) detail::forEachClipChannel(clip, [](auto& channel) { takeNearestKeys(channel); });
    return Model::create(std::move(data),
                         {.loadTexture = [&materials](const TextureData& texture) { return materials.load(texture); }});
}

}  // namespace s3d::cli
