#include "scene/spine/skin_set.h"

#include <stdexcept>

#include "assets/asset_access.h"
#include "core/diagnostics.h"

namespace s3d::detail::spine {

void SkinSet::setSkins(const std::vector<std::string_view>& names) {
    std::vector<std::uint32_t> skins;
    for (const std::string_view name : names) {
        // A file leaves the default skin out if it is empty.
        if (name != "default" || model_->data.defaultSkin != noIndex) skins.push_back(model_->skin(name));
    }
    skins_ = std::move(skins);
}

std::vector<std::uint32_t> SkinSet::keysAt(const SpinePlace& place) const {
    const std::uint32_t slot = model_->slot(place.slot);
    if (place.attachment.empty()) return model_->data.slots[slot].keys;
    return {model_->key(slot, place.attachment)};
}

void SkinSet::swapPart(const SpinePlace& place, const SpinePart& part) {
    const std::vector<std::uint32_t> keys = keysAt(place);
    const ModelState& source = part.model ? AssetAccess::state(*part.model) : *model_;
    const std::uint32_t skin = source.skin(part.skin);
    const std::uint32_t slot = source.slot(part.slot.empty() ? place.slot : part.slot);
    std::map<std::string_view, std::uint32_t> offered;
    for (const auto [key, attachment] : source.data.skins[skin].entries) {
        if (source.data.keys[key].slot == slot) offered[source.data.keys[key].name] = attachment;
    }

    std::map<std::uint32_t, SwappedPart> taken;
    for (const std::uint32_t key : keys) {
        const auto found = offered.find(part.attachment.empty() ? model_->data.keys[key].name : part.attachment);
        if (found != offered.end()) taken.emplace(key, take(part, skin, found->second));
    }
    if (taken.empty() && part.attachment.empty() && offered.size() == 1) {
        for (const std::uint32_t key : keys) taken.emplace(key, take(part, skin, offered.begin()->second));
    }
    if (taken.empty()) {
        std::vector<std::string_view> names;
        names.reserve(offered.size());
        for (const auto& [name, attachment] : offered) names.push_back(name);
        throw Error(ErrorCode::NotFound, {.file = source.data.file},
                    fmt::format("the skin {} has no such attachment in the slot {}; it has {} there", quote(part.skin),
                                quote(source.data.slots[slot].name), names.empty() ? "none" : listNames(names, 12)));
    }
    for (auto& [key, one] : taken) {
        swappedParts_.insert_or_assign(key, std::move(one));
        swappedPictures_.erase(key);
    }
}

SkinSet::SwappedPart SkinSet::take(const SpinePart& part, std::uint32_t skin, std::uint32_t attachment) const {
    const ModelState& source = part.model ? AssetAccess::state(*part.model) : *model_;
    SwappedPart taken{nullptr, skin, source.data.attachments[attachment], source.pictures[attachment]};
    if (&source == model_) return taken;

    // The attachment's indices refer to the other skeleton, so they are translated by name.
    taken.owner = part.model;
    Attachment& copy = taken.attachment;
    copy.follows = noIndex;
    if (copy.lastClippedSlot != noIndex)
        copy.lastClippedSlot = model_->slot(source.data.slots[copy.lastClippedSlot].name);
    if (copy.geometry && !copy.geometry->influences.empty()) {
        auto geometry = std::make_shared<Geometry>(*copy.geometry);
        for (Geometry::Influence& influence : geometry->influences)
            influence.bone = model_->bone(source.data.bones[influence.bone].name);
        copy.geometry = std::move(geometry);
    }
    return taken;
}

void SkinSet::swapPicture(const SpinePlace& place, const SpriteFrame& frame, const SwapPictureOptions& options) {
    if (!frame.texture) throw std::invalid_argument("swapPicture: the texture is null");
    for (const std::uint32_t key : keysAt(place))
        swappedPictures_.insert_or_assign(key, SwappedPicture{frame, options.ownSize, Picture::of(frame)});
}

void SkinSet::restore(const SpinePlace& place) {
    for (const std::uint32_t key : keysAt(place)) {
        swappedParts_.erase(key);
        swappedPictures_.erase(key);
    }
}

void SkinSet::restoreAll() {
    swappedParts_.clear();
    swappedPictures_.clear();
}

void SkinSet::resolve() {
    const SkeletonData& data = model_->data;
    resolvedSkin_.attachments.assign(data.keys.size(), nullptr);
    pictures_.assign(data.keys.size(), {});
    resolvedSkin_.activeBones.clear();
    resolvedSkin_.activeConstraints.clear();
    for (const Bone& bone : data.bones)
        resolvedSkin_.activeBones.push_back(!bone.needsSkin &&
                                            (bone.parent == noIndex || resolvedSkin_.activeBones[bone.parent]));
    for (const Constraint& constraint : data.constraints)
        resolvedSkin_.activeConstraints.push_back(!constraint.needsSkin);

    if (data.defaultSkin != noIndex) {
        for (const Skin::Entry& entry : data.skins[data.defaultSkin].entries) applyEntry(entry);
    }
    for (const std::uint32_t index : skins_) {
        const Skin& skin = data.skins[index];
        for (const Skin::Entry& entry : skin.entries) applyEntry(entry);
        for (const std::uint32_t bone : skin.bones) activateBone(bone);
        for (const std::uint32_t constraint : skin.constraints) resolvedSkin_.activeConstraints[constraint] = true;
    }
    for (const auto& [key, part] : swappedParts_) {
        resolvedSkin_.attachments[key] = &part.attachment;
        pictures_[key] = part.pictures;
        activateFor(key, part);
    }
    for (auto& [key, own] : swappedPictures_) applyPicture(key, own);
    for (std::size_t i = 0; i < data.constraints.size(); ++i) {
        if (!resolvedSkin_.activeBones[data.constraints[i].targetBone]) resolvedSkin_.activeConstraints[i] = false;
    }
}

void SkinSet::applyEntry(const Skin::Entry& entry) {
    resolvedSkin_.attachments[entry.key] = &model_->data.attachments[entry.attachment];
    pictures_[entry.key] = model_->pictures[entry.attachment];
}

void SkinSet::activateBone(std::uint32_t bone) {
    for (; bone != noIndex && !resolvedSkin_.activeBones[bone]; bone = model_->data.bones[bone].parent)
        resolvedSkin_.activeBones[bone] = true;
}

/// Activates the bones that a swapped part depends on, and those constraints of the part's skin that move such a bone,
/// if the bone belongs to a skin. Activating the rest of the skin would change the whole figure.
void SkinSet::activateFor(std::uint32_t key, const SwappedPart& part) {
    const SkeletonData& data = model_->data;
    std::vector<bool> needed(data.bones.size());
    const auto need = [&](std::uint32_t bone, const Attachment* on = nullptr) {
        const auto withAncestors = [&](std::uint32_t at) {
            activateBone(at);
            for (; at != noIndex && !needed[at]; at = data.bones[at].parent) needed[at] = true;
        };
        withAncestors(bone);
        if (on == nullptr || !on->geometry) return;
        for (const Geometry::Influence& influence : on->geometry->influences) withAncestors(influence.bone);
    };
    need(data.slots[data.keys[key].slot].bone, &part.attachment);
    if (part.owner) return;

    const Skin& skin = data.skins[part.skin];
    const auto isNeededSkinBone = [&](std::uint32_t bone) {
        return needed[bone] && (data.bones[bone].needsSkin || std::ranges::binary_search(skin.bones, bone));
    };
    // Constraints are visited in reverse order, since each may depend on a bone that an earlier one moves.
    for (auto index = skin.constraints.rbegin(); index != skin.constraints.rend(); ++index) {
        const Constraint& constraint = data.constraints[*index];
        if (std::ranges::none_of(constraint.bones, isNeededSkinBone)) continue;
        resolvedSkin_.activeConstraints[*index] = true;
        need(constraint.targetBone);
        for (const Skin::Entry& entry : skin.entries) {
            if (data.keys[entry.key].slot != constraint.targetSlot) continue;
            if (resolvedSkin_.attachments[entry.key] == nullptr) applyEntry(entry);
            need(constraint.targetBone, resolvedSkin_.attachments[entry.key]);
        }
    }
}

void SkinSet::applyPicture(std::uint32_t key, SwappedPicture& own) {
    const Attachment* below = resolvedSkin_.attachments[key];
    if (below != nullptr && !below->isDrawn()) return;
    own.attachment = below == nullptr ? Attachment{.name = model_->data.keys[key].name} : *below;
    if (below == nullptr || own.ownSize) own.attachment.size = own.frame.layout.sourceSize;
    resolvedSkin_.attachments[key] = &own.attachment;
    pictures_[key] = {&own.picture, 1};
}

}  // namespace s3d::detail::spine
