#include "animation/palette_builder.h"

#include <algorithm>

#include "core/text.h"

namespace s3d::detail {
namespace {

std::string_view bytesOfBones(std::span<const SkinBone> bones) {
    static_assert(sizeof(SkinBone) == sizeof(std::uint32_t) + sizeof(glm::mat4), "padding would be compared too");
    return asText(std::as_bytes(bones));
}

}  // namespace

PalettePlace PaletteBuilder::add(std::span<const SkinBone> bones) {
    const auto [list, isNew] = placeOfList_.try_emplace(bytesOfBones(bones));
    if (isNew) list->second = place(bones);
    return list->second;
}

PalettePlace PaletteBuilder::place(std::span<const SkinBone> bones) {
    const auto isStored = [this](const SkinBone& bone) { return indexOfBone_.contains(bytesOfBones({&bone, 1})); };
    if (bones.size() > boneTableSize || std::ranges::none_of(bones, isStored)) {
        const std::uint32_t first = size();
        for (const SkinBone& bone : bones) append(bone);
        return {.first = first};
    }
    BoneTable& table = tables_->emplace_back();
    for (std::size_t i = 0; i < bones.size(); ++i) {
        if (!isStored(bones[i])) append(bones[i]);
        table[i] = static_cast<std::int32_t>(indexOfBone_.at(bytesOfBones(bones.subspan(i, 1))));
    }
    return {.table = &table};
}

void PaletteBuilder::append(const SkinBone& bone) {
    indexOfBone_.try_emplace(bytesOfBones({&bone, 1}), size());
    layout_->paletteJoints.push_back(bone.node);
    layout_->inverseBinds.push_back(Affine::fromMatrix(bone.inverseBind));
}

}  // namespace s3d::detail
