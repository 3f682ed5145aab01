#include "info/cocos_differences.h"

#include <algorithm>
#include <set>
#include <tuple>

#include "animation/model_pose.h"
#include "assets/asset_access.h"
#include "core/diagnostics.h"
#include "core/path.h"
#include "passes/engine_faults.h"

namespace s3d::info {
namespace {

using detail::listNames;
using detail::quote;
using detail::Submesh;

/// A model in one placement, with its submeshes in an order that both placements share.
class Placed {
public:
    Placed(const ModelData& stored, Placement placement) : data_(place(stored, placement)) {
        for (const Submesh& submesh : rig_.submeshes()) submeshes.push_back(&submesh);
        std::ranges::stable_sort(submeshes, {}, [](const Submesh* submesh) {
            return std::tuple(submesh->source->name, submesh->source->mesh, submesh->source->part);
        });
    }

    void pose(std::size_t clip, double time) {
        clocks_.editLayer(0).play({{{clocks_.resolve(clip), 1}}, {.start = time}});
    }

    /// The transform of the stored vertices; for a skin, of those that follow its heaviest bone.
    Affine transformOf(const Submesh& submesh) {
        const detail::Pose& pose = pose_.get();
        if (submesh.boneCount == 0) return submesh.transformIn(pose);
        return submesh.transformIn(pose) * submesh.boneIn(pose, submesh.shape->heaviestBone);
    }

    [[nodiscard]] float diagonal() const { return glm::length(rig_.restBounds().size()); }

    std::vector<const Submesh*> submeshes;

private:
    ModelData data_;
    detail::Rig rig_{data_};
    detail::Clocks clocks_{{std::shared_ptr<void>(), &rig_}};
    detail::ModelPose pose_{rig_, clocks_};
};

void collectMisplaced(Placed& modelled, Placed& cocos, std::set<std::string_view>& names) {
    for (std::size_t i = 0; i < modelled.submeshes.size(); ++i) {
        const Submesh& submesh = *modelled.submeshes[i];
        Affine difference = modelled.transformOf(submesh);
        const Affine other = cocos.transformOf(*cocos.submeshes[i]);
        for (std::size_t row = 0; row < 3; ++row) difference.rows[row] -= other.rows[row];
        const AABB offsets = submesh.shape->box.transformed(difference);
        const float furthest = glm::length(glm::abs(offsets.center()) + offsets.size() / 2.0f);
        if (furthest > 0.005f * modelled.diagonal()) names.insert(submesh.name);
    }
}

/// The names of the materials or textures that have each fault.
struct MaterialFaults {
    void add(const ModelData& data, const MaterialData& stored, const Material& material) {
        if (material.opacity < 1) translucent.insert(stored.id);
        if (material.opacityMap) masked.insert(stored.id);
        const TextureData* diffuse = stored.texture(TextureUsage::Diffuse);
        if (diffuse == nullptr && material.color != glm::vec3(1)) colored.insert(stored.id);
        if (diffuse == nullptr || !material.texture || material.texture->warning()) return;

        const bool asStored = !detail::isAbsolutePath(diffuse->file) && diffuse->file.find('\\') == std::string::npos &&
                              material.texture->name() == detail::joinPath(detail::folderOf(data.file), diffuse->file);
        if (!asStored) foundElsewhere.insert(diffuse->file);
        const bool isObj = data.format == ModelFormat::Obj;
        if (isObj && detail::extensionOf(diffuse->file) == ".tga") upsideDown.insert(diffuse->file);
        const detail::TextureTraits traits = detail::traitsOf(*material.texture);
        if (traits.isDarkened(stored.texture(TextureUsage::Transparency) != nullptr)) darkened.insert(diffuse->file);
        // cocos2d-x clamps every texture of an OBJ file.
        if (!isObj && !traits.isPowerOfTwo && (diffuse->wrapU != Wrap::Clamp || diffuse->wrapV != Wrap::Clamp))
            unrepeatable.insert(diffuse->file);
    }

    std::set<std::string_view> colored;
    std::set<std::string_view> translucent;
    std::set<std::string_view> masked;
    std::set<std::string_view> foundElsewhere;
    std::set<std::string_view> upsideDown;
    std::set<std::string_view> darkened;
    std::set<std::string_view> unrepeatable;
};

}  // namespace

std::vector<Warning> findPlacementDifferences(const ModelData& stored) {
    if (stored.placed || stored.meshes.empty()) return {};
    Placed modelled(stored, Placement::Modelled);
    Placed cocos(stored, Placement::Cocos);
    std::set<std::string_view> names;
    const auto warn = [&](std::string_view when) {
        return Warning{WarningCode::Cocos,
                       {.file = stored.file},
                       fmt::format("cocos2d-x will draw it differently {}: it misplaces {} (see --placement cocos)",
                                   when, listNames(names))};
    };

    collectMisplaced(modelled, cocos, names);
    if (!names.empty()) return {warn("at rest")};
    constexpr std::size_t mostClips = 16;
    for (std::size_t clip = 0; clip < std::min(stored.clips.size(), mostClips); ++clip) {
        for (const double fraction : {0.0, 0.23, 0.5, 0.77, 1.0}) {
            modelled.pose(clip, fraction * stored.clips[clip].duration);
            cocos.pose(clip, fraction * stored.clips[clip].duration);
            collectMisplaced(modelled, cocos, names);
        }
        if (!names.empty()) return {warn("in the clip " + quote(stored.clips[clip].name))};
    }
    return {};
}

std::vector<Warning> findDrawingDifferences(const Model& model) {
    const ModelData& data = model.data();
    if (data.format > ModelFormat::Obj) return {};
    std::set<std::uint32_t> used;
    for (const Submesh& submesh : detail::AssetAccess::rig(model).submeshes()) used.insert(submesh.source->material);
    used.erase(noIndex);

    MaterialFaults faults;
    for (const std::uint32_t index : used) faults.add(data, data.materials[index], model.material(index));
    std::set<std::string_view> jumping;
    for (const ClipData& clip : data.clips) {
        if (detail::hasDistantKeys(clip)) jumping.insert(clip.name);
    }

    std::vector<Warning> warnings;
    const auto warnOf = [&](const std::set<std::string_view>& names, std::string_view start) {
        if (names.empty()) return;
        warnings.push_back({WarningCode::Cocos, {.file = data.file}, fmt::format("{} {}", start, listNames(names))});
    };
    warnOf(faults.colored, "cocos2d-x will draw it differently: it ignores the colour of");
    warnOf(faults.translucent, "cocos2d-x will draw it differently: it ignores the opacity of");
    warnOf(faults.masked,
           "cocos2d-x will draw it differently: it blends by the diffuse texture, not by the transparency map of");
    warnOf(faults.upsideDown, "cocos2d-x will draw it differently: it turns upside down the TGA");
    warnOf(faults.darkened, "cocos2d-x will draw it differently: it darkens by its alpha the PNG");
    warnOf(faults.unrepeatable,
           "cocos2d-x 3 asserts, and 4 clamps: the sides are not powers of two of the repeating texture");
    warnOf(faults.foundElsewhere, "cocos2d-x may draw it without textures: it looks only for the exact path of");
    warnOf(jumping, "unless the game sets QUALITY_HIGH, cocos2d-x jumps between the distant keys of");
    for (std::string& fault : detail::findMeshFaults(data))
        warnings.push_back({WarningCode::Cocos, {.file = data.file}, std::move(fault)});
    return warnings;
}

}  // namespace s3d::info
