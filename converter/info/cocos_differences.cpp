#include "info/cocos_differences.h"

#include <algorithm>
#include <set>
#include <tuple>

#include "animation/model_pose.h"
#include "assets/asset_access.h"
#include "core/diagnostics.h"
#include "core/path.h"

namespace s3d::info {
namespace {

using detail::listNames;
using detail::Piece;
using detail::quote;

/// A model in one placement, with its pieces in an order that both placements share.
class Placed {
public:
    Placed(const ModelData& stored, Placement placement) : data_(place(stored, placement)) {
        for (const Piece& piece : rig_.pieces()) pieces.push_back(&piece);
        std::ranges::stable_sort(pieces, {}, [](const Piece* piece) {
            return std::tuple(piece->source->name, piece->source->mesh, piece->source->part);
        });
    }

    void pose(std::size_t clip, double time) {
        clocks_.editLayer(0).play({{{clocks_.resolve(clip), 1}}, {.start = time}});
    }

    /// Where the stored vertices go; for a skin, those of its heaviest bone.
    Affine transformOf(const Piece& piece) {
        const detail::Pose& pose = pose_.get();
        if (piece.boneCount == 0) return piece.transformIn(pose);
        return piece.transformIn(pose) * piece.paletteIn(pose)[piece.shape->heaviestBone];
    }

    [[nodiscard]] float diagonal() const { return glm::length(rig_.restBounds().size()); }

    std::vector<const Piece*> pieces;

private:
    ModelData data_;
    detail::Rig rig_{data_};
    detail::Clocks clocks_{{std::shared_ptr<void>(), &rig_}};
    detail::ModelPose pose_{rig_, clocks_};
};

void collectMisplaced(Placed& modelled, Placed& cocos, std::set<std::string_view>& names) {
    for (std::size_t i = 0; i < modelled.pieces.size(); ++i) {
        const Piece& piece = *modelled.pieces[i];
        Affine difference = modelled.transformOf(piece);
        const Affine other = cocos.transformOf(*cocos.pieces[i]);
        for (std::size_t row = 0; row < 3; ++row) difference.rows[row] -= other.rows[row];
        const AABB offsets = piece.shape->box.transformed(difference);
        const float furthest = glm::length(glm::abs(offsets.center()) + offsets.size() / 2.0f);
        if (furthest > 0.005f * modelled.diagonal()) names.insert(piece.name);
    }
}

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

std::vector<Warning> findMaterialDifferences(const Model& model) {
    const ModelData& data = model.data();
    if (data.format > ModelFormat::Obj) return {};
    std::set<std::uint32_t> used;
    for (const Piece& piece : detail::AssetAccess::rig(model).pieces()) used.insert(piece.source->material);
    used.erase(noIndex);

    std::set<std::string_view> colored;
    std::set<std::string_view> translucent;
    std::set<std::string_view> foundElsewhere;
    std::set<std::string_view> upsideDown;
    for (const std::uint32_t index : used) {
        const MaterialData& stored = data.materials[index];
        const Material& material = model.material(index);
        if (material.opacity < 1) translucent.insert(stored.id);
        const TextureData* diffuse = stored.texture(TextureUsage::Diffuse);
        if (diffuse == nullptr) {
            if (material.color != glm::vec3(1)) colored.insert(stored.id);
        } else if (material.texture && !material.texture->warning()) {
            const bool asStored =
                !detail::isAbsolutePath(diffuse->file) && diffuse->file.find('\\') == std::string::npos &&
                material.texture->name() == detail::joinPath(detail::folderOf(data.file), diffuse->file);
            if (!asStored) foundElsewhere.insert(diffuse->file);
            const bool isTga = detail::extensionOf(diffuse->file) == ".tga";
            if (isTga && data.format == ModelFormat::Obj) upsideDown.insert(diffuse->file);
        }
    }

    std::vector<Warning> warnings;
    const auto warnOf = [&](const std::set<std::string_view>& names, std::string_view start) {
        if (names.empty()) return;
        warnings.push_back({WarningCode::Cocos, {.file = data.file}, fmt::format("{} {}", start, listNames(names))});
    };
    warnOf(colored, "cocos2d-x will draw it differently: it ignores the colour of");
    warnOf(translucent, "cocos2d-x will draw it differently: it ignores the opacity of");
    warnOf(upsideDown, "cocos2d-x will draw it differently: it turns upside down the TGA");
    warnOf(foundElsewhere, "cocos2d-x may draw it without textures: it looks only for the exact path of");
    return warnings;
}

}  // namespace s3d::info
